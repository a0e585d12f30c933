//! `oddsmith eval`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use oddsmith::internal::MOST_SCENARIO_BYTES;

use crate::{Folder, run};

fn named(name: impl std::fmt::Display) -> String {
    format!("{{\"kind\": \"ninth-age/dice\", \"name\": \"{name}\", \"lines\": [{{}}]}}\n")
}

#[test]
fn reports_keep_the_order_of_many_scenarios() {
    let names: Vec<_> = (0..1500).map(|number| number.to_string()).collect();
    let reports =
        Folder::new().feed("eval -", names.iter().map(named).collect::<String>()).json_lines();
    assert_eq!(
        reports.iter().map(|report| report["name"].as_str().unwrap()).collect::<Vec<_>>(),
        names
    );
}

#[test]
fn a_refused_scenario_stands_in_its_place_and_the_rest_go_on() {
    let file = named("a")
        + "\n{\"kind\": \"ninth-age/dice\", \"lines\": [{\"toHti\": 3}]}\n{\n"
        + &named("b");
    let ran = Folder::new().with("s.jsonl", file).run("eval s.jsonl gone.json");
    ran.fails(1, "s.jsonl:3: lines.0.toHti: unknown field; did you mean \"toHit\"?");
    let lines = ran.json_lines();
    assert_eq!(lines[1]["error"]["path"], "lines.0.toHti");
    assert_eq!(lines[3]["name"], "b");
    assert_eq!(lines[4]["error"]["message"], "no such file");
}

#[test]
fn json_lines_stream_past_the_size_limit_of_a_file_even_after_a_bad_line() {
    let padded = named("a").replace('\n', &(" ".repeat(MOST_SCENARIO_BYTES / 2) + "\n"));
    let ran = Folder::new().feed("eval -", "My attacks\n".to_owned() + &padded.repeat(70));
    ran.fails(1, "standard input:1: not valid JSON");
    assert_eq!(ran.json_lines().iter().filter(|report| report["name"] == "a").count(), 70);
}

#[test]
fn an_overlong_line_is_refused_alone() {
    let file = named("a") + &named("x".repeat(2 * MOST_SCENARIO_BYTES)) + &named("b");
    let ran = Folder::new().feed("eval -", file);
    ran.fails(1, "standard input:2: longer than the limit");
    assert_eq!(ran.json_lines()[2]["name"], "b");
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let folder = Folder::new();
    let mut child =
        folder.command("eval -").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for name in ["first", "second"] {
        child.stdin.as_ref().unwrap().write_all(named(name).as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(name));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let folder = Folder::new().with("s.jsonl", named("a").repeat(2000));
    for arguments in ["eval s.jsonl", "show s.jsonl", "schema", "completions bash"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn a_wrong_call_has_status_two() {
    run("eval").fails(2, "<FILE>");
    run("evaluate x").fails(2, "eval");
}
