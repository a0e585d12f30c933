//! The score at the end of a game.

use leptos::prelude::*;
use oddsmith::internal::ninth_age::{Army, Match};
use serde_json::{Value, json};

use super::import::{Target, Use, importer};
use crate::controls::{
    Side, card, control, entries, fields, name_input, problem, remove_entry, segments,
    stepper_input, strip,
};
use crate::engine::Engine;
use crate::later::later;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page, View};
use crate::results;
use crate::state::address::Visit;
use crate::state::{Calculator, Place};

pub(crate) const PAGE: Page = Page {
    mode: "match",
    game: Game::NinthAge,
    label: "Match",
    title: "Match score",
    lede: "Victory points, battle points, and how far the next band is.",
    view: later!(units, view: View),
};

fn example() -> Value {
    let unit = |name: &str, points: u32, status: &str| json!({"name": name, "points": points, "status": status});
    json!({
        "gameSize": 1500,
        "player1": {"units": [unit("Knights", 620, "alive"), unit("Spears", 480, "half"), unit("General", 400, "alive")]},
        "player2": {"units": [unit("Brutes", 700, "half"), unit("Great beast", 450, "dead"), unit("Chief", 350, "alive")]},
    })
}

fn view(visit: &Visit) -> AnyView {
    let calculator = Calculator::new::<Match>(Engine::NinthAge, visit.scenario_or(example));
    let players = [calculator.at("player1"), calculator.at("player2")];
    let target = |player: Place| Target {
        name: player.field().label,
        unit: None,
        army: Some(Callback::new(move |army: Army| player.set(army.match_player()))),
    };
    let inputs = (
        strip("The game", fields(calculator.at(""), &["gameSize", "primary"])),
        player_card(players[0], Side::First),
        view! { <div class="actions centred">{importer(Use { targets: players.map(target), ruleset: None })}</div> },
        player_card(players[1], Side::Second),
    );
    Frame::new(calculator, || json!({})).show(
        visit,
        inputs,
        results::details(calculator.explanation),
    )
}

fn player_card(player: Place, side: Side) -> AnyView {
    let (title, units) = (player.field().label, player.at("units"));
    let unit = move |unit: Place, index: usize| {
        let name = format!("Unit {}", index + 1);
        view! {
            <div class="scored" role="group" aria-label=name.clone()>
                {name_input(unit.at("name"), format!("{name} name"), &name)}
                {remove_entry(units, unit, &name)}
                {stepper_input(unit.at("points"), format!("{name} points"))}
                {segments(unit.at("status"))}
                {problem(unit.at("points"))}
            </div>
        }
        .into_any()
    };
    let body = (
        name_input(player.at("name"), format!("{title} name"), "Name (optional)"),
        control(player.at("secondary")),
        entries(units, "Add unit", || json!({"points": 200}), unit),
    );
    card(side, title, (), body)
}
