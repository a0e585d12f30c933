//! Reading players' files. The files here are made up, and as small as each rule allows.

mod catalogues;
mod fuzzing;
mod limits;
mod lists;
mod profiles;
mod rosters;
mod samples;

use std::io::{Cursor, Write};

use oddsmith_ninth_age::import::{File, Import, ImportedUnit, import};
use serde_json::Value;

fn read_with(contents: &[&[u8]], presets: &[Value]) -> Import {
    let files: Vec<_> = contents.iter().map(|&bytes| File { name: "file", bytes }).collect();
    import(&files, presets)
}

#[track_caller]
fn read(contents: &[&str]) -> Import {
    let import = read_with(&contents.iter().map(|text| text.as_bytes()).collect::<Vec<_>>(), &[]);
    assert_eq!(import.refused, []);
    import
}

#[track_caller]
fn assert_refused(content: impl AsRef<[u8]>, words: &str) {
    let import = read_with(&[content.as_ref()], &[]);
    let message = import.refused.first().map(|refused| refused.error.to_string());
    assert!(message.as_ref().is_some_and(|message| message.contains(words)), "{message:?}");
    assert_eq!(import.units, []);
}

#[track_caller]
fn unit<'a>(import: &'a Import, name: &str) -> &'a ImportedUnit {
    import.units.iter().find(|unit| unit.name == name).unwrap()
}

/// A catalogue's unit with these options ticked.
#[track_caller]
fn with(unit: &ImportedUnit, models: Option<u32>, options: &[&str]) -> ImportedUnit {
    let template = unit.template.as_ref().unwrap();
    template.configure(&template.ticks(models, options).unwrap()).unwrap()
}

/// The names of a part's rules.
fn rules(part: &Value) -> Vec<&str> {
    let rules = part["specialRules"].as_array().into_iter().flatten();
    rules.map(|rule| rule.as_str().or(rule["name"].as_str()).unwrap()).collect()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, content) in files {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A profile from its values, written `3|4|Hatred`. Each characteristic's name is its id too.
fn profile(name: &str, kind: &str, values: &str) -> String {
    let names = match kind.chars().next() {
        Some('0') => "Height Type Base",
        Some('1') => "Adv Dis Rules",
        Some('2') => "HP Def Res Arm Rules Aeg",
        _ => "Att Off Str AP Agi Rules",
    };
    let value = |(name, value)| {
        format!(r#"<characteristic name="{name}" typeId="{name}">{value}</characteristic>"#)
    };
    let values: String = names.split(' ').zip(values.split('|')).map(value).collect();
    format!(
        r#"<profiles><profile name="{name}" typeName="{kind}"><characteristics>{values}</characteristics></profile></profiles>"#
    )
}

/// A model's size, global and defensive profiles.
fn body(size: &str, global: &str, defensive: &str) -> String {
    let kinds = [("0 Size", size), ("1 Global", global), ("2 Defensive", defensive)];
    kinds.map(|(kind, values)| profile(kind, kind, values)).concat()
}

fn part(name: &str, values: &str) -> String {
    profile(&format!("{name} Offensive"), "3 Offensive", values)
}

/// Ordinary infantry with these defensive and offensive rules.
fn soldier(defensive: &str, offensive: &str) -> String {
    body("Standard|Infantry|20×20", "4\"|7", &format!("1|3|3|0|{defensive}"))
        + &part("Soldier", &format!("1|3|3|0|3|{offensive}"))
}

fn cost(points: i32) -> String {
    format!(r#"<costs><cost name="pts" typeId="points" value="{points}"/></costs>"#)
}

/// A selection entry, whose name is its id too.
fn entry(kind: &str, name: &str, points: i32, inside: &str) -> String {
    format!(
        r#"<selectionEntries><selectionEntry id="{name}" name="{name}" type="{kind}">{inside}{}</selectionEntry></selectionEntries>"#,
        cost(points)
    )
}

fn link(list: &str, target: &str, inside: &str) -> String {
    format!(r#"<{list}s><{list} name="{target}" targetId="{target}">{inside}</{list}></{list}s>"#)
}

fn catalogue(inside: &str) -> String {
    format!(
        r#"<catalogue name="Marsh" gameSystemId="game" xmlns="urn:made-up">{inside}</catalogue>"#
    )
}

fn game_system(edition: &str, inside: &str) -> String {
    format!(
        r#"<gameSystem id="game" name="Fantasy Battles {edition} Edition">{inside}</gameSystem>"#
    )
}

/// The one unit of a second-edition catalogue.
#[track_caller]
fn only_unit(inside: &str) -> ImportedUnit {
    let file = catalogue(&entry("unit", "Unit", 100, inside));
    read(&[&file, &game_system("2nd", "")]).units.remove(0)
}
