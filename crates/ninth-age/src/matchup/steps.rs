//! The working behind each number of a matchup.

use oddsmith_core::{Step, words};

use super::{MOST_ARMOR, Matchup, as_save, as_strike};
use crate::attack::Ability;
use crate::line::SpecialSaveType;
use crate::roll::{Roll, Target};
use crate::rules::{Effect, LibraryRule, Reroll, Subject};

const SPECIAL_SAVE: &str = "calculated.specialSave";

impl Matchup<'_> {
    /// Each step, in the order that the numbers are found.
    pub(crate) fn steps(&self) -> Vec<Step> {
        let mut steps = self.rule_steps(Some(Subject::Attacks));
        self.stat_steps(&mut steps);
        self.strike_steps(&mut steps);
        self.save_steps(&mut steps);
        steps.extend(self.rule_steps(None));
        if self.striker.multiple_wounds.as_fixed() != Some(1) {
            let (each, cap) = (*self.striker.multiple_wounds, self.target.wounds);
            let sentence = format!("Each unsaved wound costs {each} HP, up to the model's {cap}.");
            steps.push(Step::new("expected.wounds", "Multiple Wounds", sentence));
        }
        steps
    }

    fn stat_steps(&self, steps: &mut Vec<Step>) {
        let (striker, target, effective) = (self.striker, self.target, self.effective);
        for (subject, printed, modified) in [
            (Subject::OffensiveSkill, striker.offensive_skill, effective.offensive_skill),
            (Subject::Strength, striker.strength, effective.strength),
            (Subject::ArmorPenetration, striker.armor_penetration, effective.armor_penetration),
            (Subject::Agility, striker.agility, effective.agility),
            (Subject::DefensiveSkill, target.defensive_skill, effective.defensive_skill),
            (Subject::Resilience, target.resilience, effective.resilience),
            (Subject::Armor, target.armor, effective.armor),
        ] {
            let (field, name) = (field(subject), subject.name());
            steps.extend(self.rule_steps(Some(subject)));
            if subject == Subject::DefensiveSkill && self.rules.parried {
                let sentence =
                    "Parry: Defensive Skill +1, or up to the Offensive Skill if that is more.";
                steps.push(Step::new(field, LibraryRule::Parry.label(), sentence));
            }
            if i64::from(printed) != modified {
                let capped = subject == Subject::Armor && modified == MOST_ARMOR;
                let end = if capped { ", the most that it can be" } else { "" };
                steps.push(Step::new(
                    field,
                    name,
                    format!("{name} {printed} becomes {modified}{end}."),
                ));
            }
        }
    }

    fn strike_steps(&self, steps: &mut Vec<Step>) {
        let stats = self.effective;
        let (off, def, gap) = (stats.offensive_skill, stats.defensive_skill, stats.skill_gap());
        let base = as_strike(self.ruleset.to_hit(gap));
        let sentence = format!("Off {off} − Def {def} = {}, so {base} to hit.", signed(gap));
        steps.push(Step::new(field(Subject::Hit), "To hit", sentence));
        self.modified_steps(steps, Subject::Hit, base, self.attack.hit);

        let (strength, resilience) = (stats.strength, stats.resilience);
        let (gap, base) = (signed(strength - resilience), as_strike(stats.to_wound()));
        let sentence = format!("Str {strength} − Res {resilience} = {gap}, so {base} to wound.");
        steps.push(Step::new(field(Subject::Wound), "To wound", sentence));
        self.modified_steps(steps, Subject::Wound, base, self.attack.wound);
    }

    fn save_steps(&self, steps: &mut Vec<Step>) {
        let (armor, penetration) = (self.effective.armor, self.effective.armor_penetration);
        let base = as_save(self.effective.armor_save());
        let left = armor - penetration;
        let sentence = if base == Target::None {
            format!("Arm {armor} − AP {penetration} leaves no armor save.")
        } else {
            format!("Arm {armor} − AP {penetration} = {left}, so a {base} armor save.")
        };
        steps.push(Step::new(field(Subject::ArmorSave), "Armor save", sentence));
        self.modified_steps(steps, Subject::ArmorSave, base, self.attack.armor_save);

        for (subject, printed, roll) in [
            (Subject::Aegis, self.target.aegis_save, self.attack.aegis),
            (Subject::Regeneration, self.target.regeneration_save, self.regeneration),
        ] {
            self.modified_steps(steps, subject, printed.map_or(Target::None, Target::Face), roll);
        }
        steps.push(Step::new(SPECIAL_SAVE, "Special save", self.special_save_sentence()));
    }

    fn special_save_sentence(&self) -> String {
        let Some(taken) = self.save_type else {
            return "The target has no special save.".to_owned();
        };
        let both = ![self.attack.aegis.target, self.regeneration.target].contains(&Target::None);
        let why = match self.target.prefer_aegis {
            Some(_) if both => ", as chosen",
            None if both => ", the best of its two saves",
            _ => "",
        };
        let falls_back = both
            && taken == SpecialSaveType::Regeneration
            && self.attack.abilities.has(Ability::LethalStrike);
        let lethal = if falls_back { " Against a Lethal Strike it takes Aegis." } else { "" };
        format!("The target takes {} ({}){why}.{lethal}", taken.label(), self.attack.special_save)
    }

    /// The rules on a roll, and its number if they change that.
    fn modified_steps(&self, steps: &mut Vec<Step>, subject: Subject, base: Target, roll: Roll) {
        steps.extend(self.rule_steps(Some(subject)));
        if let Target::Face(_) = roll.target
            && roll.target != base
        {
            let sentence =
                format!("After modifiers, the {} needs {}.", subject.name(), roll.target);
            steps.push(Step::new(field(subject), "Modifiers", sentence));
        }
    }

    /// A step for each effect on `subject`, or for each ability.
    fn rule_steps(&self, subject: Option<Subject>) -> Vec<Step> {
        let acting = self.rules.all.iter().filter(|acting| acting.effect.subject() == subject);
        acting
            .map(|acting| {
                let sentence = format!("{}: {}.", acting.rule, acting.effect.phrase());
                Step::new(explained_by(acting.effect), acting.rule, sentence)
            })
            .collect()
    }
}

fn signed(number: i64) -> String {
    let sign = if number > 0 { "+" } else { "" };
    format!("{sign}{}", words::decimal(number as f64, 0))
}

/// The report field that holds a subject.
fn field(subject: Subject) -> &'static str {
    match subject {
        Subject::Attacks => "expected.attacks",
        Subject::OffensiveSkill => "effective.offensiveSkill",
        Subject::Strength => "effective.strength",
        Subject::ArmorPenetration => "effective.armorPenetration",
        Subject::Agility => "effective.agility",
        Subject::DefensiveSkill => "effective.defensiveSkill",
        Subject::Resilience => "effective.resilience",
        Subject::Armor => "effective.armor",
        Subject::Hit => "calculated.toHit",
        Subject::Wound => "calculated.toWound",
        Subject::ArmorSave => "calculated.armorSave",
        Subject::Aegis | Subject::Regeneration => SPECIAL_SAVE,
    }
}

/// The report field that an effect shows in.
fn explained_by(effect: Effect) -> String {
    match effect {
        Effect::Modify(subject, _) => field(subject).to_owned(),
        Effect::Reroll(subject, dice) => {
            let roll = match subject {
                Subject::Hit => "Hit",
                Subject::Wound => "Wound",
                Subject::ArmorSave => "ArmorSave",
                _ => "SpecialSave",
            };
            let dice = if dice == Reroll::Successful { "Successes" } else { "Failures" };
            format!("calculated.reroll{roll}{dice}")
        }
        Effect::Grant(Ability::RedFury) => field(Subject::Attacks).to_owned(),
        Effect::Grant(Ability::Fury) => "expected.hits".to_owned(),
        Effect::Grant(Ability::Poison | Ability::PoisonOn5Plus) => {
            "expected.woundingHits".to_owned()
        }
        Effect::Grant(Ability::LethalStrike) => "expected.unsaved".to_owned(),
    }
}
