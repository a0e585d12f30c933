//! An encounter's difficulty in words.

use oddsmith_core::{Block, Explanation, Note, Step, words};

use super::{
    CREATURES, Difficulty, Encounter, EncounterReport, Foes, PARTY_STRENGTH, TOTAL_EV, VICTORIES,
    Warning,
};

impl Warning {
    pub(crate) fn note(self) -> Note {
        Note::new(self.value(), self.help())
    }
}

pub(super) fn explain(encounter: &Encounter, report: &EncounterReport) -> Explanation {
    let figures = [
        (TOTAL_EV, report.total_ev),
        (PARTY_STRENGTH, report.party_strength),
        (CREATURES, report.creatures),
        (VICTORIES, report.victories_awarded),
    ];
    let monsters = (!encounter.monsters.is_empty()).then(|| monsters(encounter));
    Explanation {
        headline: headline(encounter, report),
        figures: figures.map(|(measure, value)| measure.of(f64::from(value))).into(),
        blocks: [budget(report)].into_iter().chain(monsters).chain([malice(report)]).collect(),
        steps: Vec::new(),
        notes: report.warnings.iter().map(|&warning| note(encounter, warning)).collect(),
    }
}

fn note(encounter: &Encounter, warning: Warning) -> Note {
    match words::list(encounter.too_high(warning).map(Foes::title), "and").as_str() {
        "" => warning.note(),
        names => Note::new(warning.value(), format!("{names}: {}", warning.help())),
    }
}

fn headline(encounter: &Encounter, report: &EncounterReport) -> String {
    let standard = report.budget.band_in_words(Difficulty::Standard);
    if encounter.monsters.is_empty() {
        return format!("A standard encounter for this party has EV {standard}.");
    }
    let (difficulty, total) = (report.difficulty.label(), report.total_ev);
    format!("{difficulty} encounter: EV {total}, where {standard} is standard.")
}

fn budget(report: &EncounterReport) -> Block {
    let row = |&difficulty: &Difficulty| {
        let here = if difficulty == report.difficulty { " (this one)" } else { "" };
        let victories = difficulty.victories_awarded().to_string();
        vec![
            [difficulty.label(), here].concat(),
            report.budget.band_in_words(difficulty),
            victories,
        ]
    };
    Block::table(
        "Budget",
        &["Difficulty", "Total EV", "Victories"],
        Difficulty::ALL.iter().map(row),
    )
}

fn monsters(encounter: &Encounter) -> Block {
    let row = |foes: &Foes| {
        let numbers = [foes.level.get(), foes.creatures(), foes.ev(), foes.cost()];
        [foes.title()].into_iter().chain(numbers.map(|number| number.to_string())).collect()
    };
    let columns = ["Monster", "Level", "Count", "EV", "Cost"];
    Block::table("Monsters", &columns, encounter.monsters.iter().map(row))
}

fn malice(report: &EncounterReport) -> Block {
    let gained = ["Gained".to_owned()].into_iter().chain(report.malice.map(|n| n.to_string()));
    Block::table("Malice", &["Round", "1", "2", "3"], [gained.collect()])
}

pub(super) fn steps(encounter: &Encounter, report: &EncounterReport) -> Vec<Step> {
    let (party, hero) = (encounter.party, report.hero_strength);
    let heroes = match party.victories / 2 {
        0 => format!("{} heroes", party.heroes),
        more => format!("({} heroes + {more} for {} Victories)", party.heroes, party.victories),
    };
    let costs: Vec<_> = report.costs.iter().map(i32::to_string).collect();
    let sum = if costs.len() > 1 { costs.join(" + ") + " = " } else { String::new() };
    let (difficulty, band) =
        (report.difficulty.value(), report.budget.band_in_words(report.difficulty));
    vec![
        Step::new(
            "heroStrength",
            "Hero strength",
            format!("Each hero is worth 4 + 2 × level {} = {hero}.", party.hero_level),
        ),
        Step::new(
            "partyStrength",
            "Party strength",
            format!("The party is worth {hero} × {heroes} = {}.", report.party_strength),
        ),
        Step::new(
            "totalEv",
            "Encounter value",
            format!("The monsters cost {sum}{}.", report.total_ev),
        ),
        Step::new("difficulty", "Difficulty", format!("A total of {band} is {difficulty}.")),
    ]
}
