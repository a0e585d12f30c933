//! The five calculators, worked by hand.

use oddsmith_draw_steel::Formulas::{Book, Design, Ladder};
use oddsmith_draw_steel::Organization::{Elite, Horde, Leader, Minion, Platoon, Solo};
use oddsmith_draw_steel::calculators::{
    characteristic, damage, damage_modifier, echelon, ev, extra_stamina, free_strike, potency,
    scale, stamina,
};
use oddsmith_draw_steel::{Attack, Level, Organization, Rank, Role};

fn level(level: i32) -> Level {
    Level::new(level).unwrap()
}

fn rank(at: i32, role: Role, organization: Organization) -> Rank {
    Rank::new(level(at), role, organization).unwrap()
}

#[test]
fn ev_is_twice_the_level_plus_four_times_the_organization() {
    let all: Vec<_> =
        Organization::ALL.iter().map(|&organization| ev(level(3), organization)).collect();
    assert_eq!(all, [5, 5, 10, 20, 20, 60]);
}

#[test]
fn stamina_rounds_up_and_only_minions_get_no_extra() {
    let (minion, solo) = (rank(1, Role::Hexer, Minion), rank(3, Role::Solo, Solo));
    assert_eq!([stamina(minion, Book), stamina(minion, Design), extra_stamina(minion)], [3, 10, 0]);
    assert_eq!([stamina(solo, Book), stamina(solo, Design), extra_stamina(solo)], [300, 360, 12]);
}

#[test]
fn echelons_start_at_different_levels_in_the_two_schemes() {
    let by = |formulas| Level::all().take(11).map(|at| echelon(at, formulas)).collect::<Vec<_>>();
    assert_eq!(by(Book), [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4]);
    assert_eq!(by(Design), [0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3]);
}

#[test]
fn a_leader_at_the_characteristic_cap_gains_potency_instead() {
    let [nine, ten] = [9, 10].map(|at| rank(at, Role::Leader, Leader));
    assert_eq!([characteristic(nine, Book), characteristic(ten, Book)], [5, 5]);
    assert_eq!([potency(nine, Book), potency(ten, Book)], [[3, 4, 5], [4, 5, 6]]);
}

#[test]
fn ten_times_one_point_one_is_eleven() {
    assert_eq!(damage(rank(6, Role::Harrier, Platoon), Attack::NON_STRIKE, Book), [6, 11, 14]);
}

#[test]
fn the_ladder_halves_up_for_a_damage_role_and_down_otherwise() {
    // Both stand on step 3, which is 5 / 8 / 11.
    assert_eq!(damage(rank(2, Role::Brute, Horde), Attack::NON_STRIKE, Ladder), [3, 4, 6]);
    assert_eq!(damage(rank(3, Role::Hexer, Horde), Attack::NON_STRIKE, Ladder), [2, 4, 5]);
}

#[test]
fn on_the_ladder_a_minions_strike_adds_no_characteristic() {
    assert_eq!(damage(rank(3, Role::Hexer, Minion), Attack::STRIKE, Ladder), [2, 4, 5]);
    assert_eq!(damage(rank(3, Role::Hexer, Horde), Attack::STRIKE, Ladder), [4, 6, 7]);
}

#[test]
fn the_ladder_goes_on_by_one_past_its_last_step() {
    assert_eq!(free_strike(rank(20, Role::Solo, Solo), Ladder), 10 + (22 - 12));
}

#[test]
fn an_elite_adds_to_the_damage_of_a_combat_role_only() {
    let modifiers =
        [Role::Brute, Role::Hexer, Role::Elite].map(|role| damage_modifier(rank(1, role, Elite)));
    assert_eq!(modifiers, [2, 1, 1]);
}

#[test]
fn only_the_ladder_rounds_one_target_fewer_down() {
    assert_eq!([1, 2, 3, 4, 9].map(|targets| scale(11, targets, Elite, Book)), [14, 11, 9, 6, 6]);
    assert_eq!([1, 2, 3, 4].map(|targets| scale(11, targets, Elite, Ladder)), [13, 11, 9, 6]);
}

#[test]
fn a_solo_ignores_a_combat_role_and_no_one_else_may_be_a_solo() {
    assert_eq!(rank(1, Role::Hexer, Solo).role(), Role::Solo);
    assert_eq!(Rank::new(level(1), Role::Solo, Leader).unwrap_err().path(), "role");
}
