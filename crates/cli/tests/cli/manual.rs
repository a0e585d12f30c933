//! The manual tells the truth.
//!
//! Each `oddsmith` command in an `sh` or `console` block is run beside a copy of `examples/`. It
//! must print each line that a `console` block shows under it, and fail only if one is an error.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::{Folder, PROGRAM, root, run};

struct Shown<'a> {
    command: &'a str,
    output: Vec<&'a str>,
}

#[test]
fn every_command_in_the_manual_does_what_it_shows() {
    let pages = files_in("docs").into_iter().chain(files_in(""));
    let mut faults = Vec::new();
    let mut commands = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|ending| ending == "md")) {
        let text = fs::read_to_string(&page).unwrap().replace("\\\n", "");
        let folder = Folder::new();
        let copy =
            Command::new("cp").arg("-R").arg(root().join("examples")).arg(folder.path("")).status();
        assert!(copy.unwrap().success());
        for shown in commands_in(&text) {
            commands += 1;
            faults.extend(
                fault(&shown, &folder)
                    .map(|fault| format!("{}: {}\n{fault}", page.display(), shown.command)),
            );
        }
    }
    assert!(commands > 0 && faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn every_example_is_answered() {
    for example in files_in("examples") {
        run(&format!("show '{}'", example.display())).ok();
    }
}

#[test]
fn the_field_reference_is_current() {
    let page = fs::read_to_string(root().join("docs/fields.md")).unwrap();
    assert!(
        page == run("schema --markdown").ok(),
        "run `cargo run -- schema --markdown > docs/fields.md`"
    );
}

fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(root().join(folder)).unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect()
}

fn commands_in(page: &str) -> Vec<Shown<'_>> {
    let mut found = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n') {
            Some(("sh", lines)) => {
                found.extend(lines.lines().map(|command| Shown { command, output: Vec::new() }));
            }
            Some(("console", lines)) => {
                for line in lines.lines() {
                    match line.strip_prefix("$ ") {
                        Some(command) => found.push(Shown { command, output: Vec::new() }),
                        None => found.last_mut().expect("a command first").output.push(line.trim()),
                    }
                }
            }
            _ => {}
        }
    }
    found.retain(|shown| {
        shown.command.starts_with("oddsmith ") && !shown.command.starts_with("oddsmith serve")
    });
    found
}

fn fault(shown: &Shown<'_>, folder: &Folder) -> Option<String> {
    let path = format!("{}:{}", Path::new(PROGRAM).parent()?.display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell
        .args(["-c", shown.command])
        .current_dir(folder.path(""))
        .env("PATH", path)
        .env("NO_COLOR", "1");
    let ran = shell.output().unwrap();
    let printed = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
    if ran.status.success() == shown.output.iter().any(|line| line.starts_with("error:")) {
        return Some(format!("ended with {}:\n{printed}", ran.status));
    }
    let is_printed = |line: &str| printed.lines().any(|real| real.trim() == line);
    let missing =
        shown.output.iter().find(|line| !matches!(**line, "" | "…") && !is_printed(line))?;
    Some(format!("does not print {missing:?}, but:\n{printed}"))
}
