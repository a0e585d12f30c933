//! Army against army, and the requests that read a player's files.

use oddsmith::internal::core::Job;
use oddsmith::internal::matchups::{Matchups, Stance, headings, shared_ruleset, title};
use oddsmith::internal::ninth_age::{Army, Combat, Ruleset};
use oddsmith::{Scenario, evaluate};
use serde_json::{Value, json};

fn army(ruleset: Option<&str>, strengths: &[u8]) -> Army {
    let unit = |strength| json!({"name": "Band", "models": 5, "points": 90, "strength": strength});
    let units: Vec<_> = strengths.iter().map(unit).collect();
    Army::from_document(json!({"ruleset": ruleset, "units": units})).unwrap()
}

fn cells(table: &Matchups<'_>, path: &str) -> Vec<f64> {
    let measure = Combat::MEASURES.iter().find(|measure| measure.path == path).unwrap();
    let rows = table.batch(measure).rows();
    rows.into_iter().map(|row| table.figure(measure, &row.unwrap()).unwrap()).collect()
}

#[test]
fn each_cell_is_the_combat_that_it_opens() {
    let (ours, theirs) = (&army(None, &[3, 5]), &army(None, &[2, 4, 6]));
    let table = Matchups { ours, theirs, ruleset: Ruleset::Second, stance: Stance::Charging };
    for (index, cell) in cells(&table, "totals.defenderBeaten").into_iter().enumerate() {
        let scenario = table.scenario(index / 3, index % 3).unwrap();
        assert_eq!(scenario["defender"], theirs.units[index % 3].0);
        let report = evaluate(&Scenario::from_value(scenario).unwrap());
        assert_eq!(report.number("totals.defenderBeaten"), Some(cell));
    }
    assert_eq!(table.scenario(2, 0), None);
}

#[test]
fn every_figure_is_read_from_our_side_when_they_charge() {
    // Both charges leave a unit this much stronger ahead, so a figure that was not turned shows.
    let (ours, theirs) = (&army(None, &[10]), &army(None, &[0]));
    let charged = Matchups { ours, theirs, ruleset: Ruleset::Second, stance: Stance::Charged };
    let their_view = Matchups { ours: theirs, theirs: ours, stance: Stance::Charging, ..charged };
    assert_eq!(charged.scenario(0, 0), their_view.scenario(0, 0));
    assert_eq!(
        cells(&charged, "totals.defenderBeaten"),
        cells(&their_view, "totals.attackerBeaten")
    );
    assert!(cells(&charged, "firstRoundScore.mean")[0] > 0.0);
    assert!(cells(&charged, "attacker.pointsTraded")[0] > 0.0);
    for measure in Combat::MEASURES {
        assert!(cells(&charged, measure.path)[0].is_finite());
        assert!(!title(measure).to_lowercase().contains("attacker"));
    }
}

#[test]
fn armies_fight_by_their_edition_unless_they_differ() {
    let [second, third, plain] = [Some("2e"), Some("3e"), None].map(|ruleset| army(ruleset, &[4]));
    assert_eq!(shared_ruleset(&plain, &third), Some(Ruleset::Third));
    assert_eq!(shared_ruleset(&plain, &plain), Some(Ruleset::Standard));
    assert_eq!(shared_ruleset(&second, &third), None);
}

#[test]
fn alike_units_get_different_headings() {
    assert_eq!(headings(&army(None, &[3, 4])), ["5 Band", "5 Band (2)"]);
}

fn ask(request: &Value) -> Value {
    serde_json::from_str::<Value>(&oddsmith::internal::answer(&request.to_string())).unwrap()["ok"]
        .take()
}

#[test]
fn a_template_goes_out_with_the_import_and_comes_back_with_ticks() {
    let catalogue = r#"<catalogue><selectionEntries><selectionEntry name="Ogre" type="unit">
        <selectionEntries><selectionEntry name="Halberd" type="upgrade">
          <costs><cost name="pts" value="15"/></costs>
        </selectionEntry></selectionEntries>
      </selectionEntry></selectionEntries></catalogue>"#;
    let files =
        json!([{"name": "ogres", "content": catalogue}, {"name": "note", "content": "Hello"}]);
    let import =
        ask(&json!({"importUnits": {"files": files, "presets": [{"name": "Ogre", "wounds": 3}]}}));
    assert_eq!(import["refused"][0]["name"], "note");

    let unit = &import["units"][0];
    let ticks = json!({"options": [unit["menu"]["options"][0]["id"]]});
    let ticked = ask(&json!({"configureUnit": {"template": unit["template"], "ticks": ticks}}));
    let expected = json!({"name": "Ogre", "models": 1, "points": 15, "wounds": 3, "specialRules": ["Halberd"]});
    assert_eq!(ticked["profile"], expected);
}
