//! Reading and writing files.

use std::fs::{self, File};

use oddsmith::internal::core::text::MOST_BYTES;

use crate::Folder;

const SAVE: &str = "ninth-age dice --line att=3 --save";

#[test]
fn a_saved_scenario_gives_the_same_report() {
    let folder = Folder::new();
    let report = folder.run(&format!("{SAVE} new/s.json --json")).json();
    assert_eq!(folder.run("eval new/s.json").json(), report);
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let folder = Folder::new().with("s.json", "mine");
    folder.run(&format!("{SAVE} s.json")).fails(1, "s.json already exists; pass --force");
    assert_eq!(folder.read("s.json"), "mine");
    folder.run(&format!("{SAVE} s.json --force")).ok();
    assert!(folder.read("s.json").contains("numAttacks"));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_place_that_cannot_be_written_is_named() {
    let folder = Folder::new().with("file", "").with("folder/inner", "");
    folder
        .run(&format!("{SAVE} file/s.json"))
        .fails(1, "cannot be written: file is a file, not a folder");
    folder.run(&format!("{SAVE} folder --force")).fails(1, "folder is a folder");
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let folder = Folder::new();
    File::create(folder.path("huge.json")).unwrap().set_len(MOST_BYTES as u64 + 1).unwrap();
    folder.run("show huge.json").fails(1, "huge.json: larger than the limit of 32 MB");
}

#[test]
fn what_is_no_scenario_file_is_named_for_what_it_is() {
    let folder =
        Folder::new().with("empty", "\n").with("notes", "Buy dice\n").with("png", b"\x89PNG\0\0");
    folder.run("show empty").fails(1, "empty: it is empty");
    folder.run("show notes").fails(1, "notes:1: not a scenario");
    folder.run("show png").fails(1, "png: not a text file");
    folder.run("show .").fails(1, "this is a folder");
}

#[test]
fn every_file_is_written_though_the_reader_leaves() {
    let hound = fs::read(crate::root().join("examples/monsters/cinder-hound.json")).unwrap();
    let folder = (0..60).fold(Folder::new(), |all, n| all.with(&format!("in/{n}.json"), &hound));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = folder.command("draw-steel relevel in --level 5 --out out");
    assert!(command.stdout(writer).output().unwrap().status.success());
    assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), 60);
}

#[test]
fn a_folder_of_armies_may_hold_other_files() {
    let folder = Folder::new().with("data/README.md", "Hello").with("data/LIST.TXT", "100 - Witch");
    assert_eq!(folder.run("ninth-age import data --json").json()["units"][0]["name"], "Witch");
    folder.run("ninth-age import data/README.md").fails(1, "not a catalogue");
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_a_failure() {
    for call in ["--help", "--version", "legion -h", "help eval", "completions bash", "legion 2r"] {
        let full = File::create("/dev/full").unwrap();
        let ran = Folder::new().command(call).stdout(full).output().unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.code() == Some(1) && said.contains("cannot write"), "{call}: {said}");
    }
}
