//! `gabata-cli` as a program, against the reference's answers.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};

const RABE: &str = "rabe 4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0";

fn cli() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gabata-cli"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

fn printed(output: Output) -> String {
    String::from_utf8(output.stdout).unwrap()
}

fn ask(input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut child = cli().spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    std::thread::spawn(move || stdin.write_all(&input));
    printed(child.wait_with_output().unwrap()).lines().map(String::from).collect()
}

/// Each question of a vector file, with what follows its `=>` and with the program's answer.
fn answered(vectors: &str) -> Vec<(&str, &str, String)> {
    let pairs: Vec<_> = vectors.lines().filter(|line| !line.starts_with('#')).collect();
    let pairs: Vec<_> = pairs.iter().map(|line| line.split_once(" => ").unwrap()).collect();
    let answers = ask(pairs.iter().map(|(question, _)| format!("{question}\n")).collect::<String>());
    assert!(pairs.len() >= 20);
    assert_eq!(answers.len(), pairs.len());
    pairs.into_iter().zip(answers).map(|((question, expected), answer)| (question, expected, answer)).collect()
}

fn assert_agrees(vectors: &str) {
    for (question, expected, answer) in answered(vectors) {
        assert_eq!(answer, expected, "{question}");
    }
}

#[test]
fn agrees_with_the_stored_vectors() {
    assert_agrees(include_str!("vectors/matches.txt"));
    assert_agrees(include_str!("vectors/edges.txt"));
    assert_agrees(include_str!("vectors/more-matches.txt"));
    assert_agrees(include_str!("vectors/more-edges.txt"));
}

#[test]
fn agrees_with_fresh_output_of_the_reference() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/bench/baseline/vectors.mjs");
    let output = Command::new("node").args([script, "2718", "8"]).output().expect("this test needs Node.js");
    assert_agrees(&printed(output));
}

#[test]
fn bad_questions_name_their_cause() {
    let causes = [
        "a3 is North's hole",
        "no hole \"g1\"",
        "a1 is empty",
        "73 counters, not 72",
        "72 counters, not 54",
        "no ruleset \"oware\"",
        "3 rows, not 2",
        "\"260\" is not a possible count",
        "\"-4\" is not a possible count",
        "settled after 60 quiet moves",
        "North has no counters",
        "no hole given",
        "round is not over",
        "match is over",
        "poorer player",
        "quiet count must be 0",
        "rabe has no race",
        "not finished",
        "goes on after the winning drop",
        "no move to make",
    ];
    assert_refuses(include_str!("vectors/errors.txt"), &causes);
}

#[test]
fn so_do_those_about_claims_and_house_rules() {
    let causes = [
        "no claims",
        "no territory",
        "no territory",
        "add up to 18",
        "North has no hole",
        "d2 is North's hole",
        "claimed by its own owner",
        "a1 is claimed",
        "has no move",
        "no counter is loose",
        "needs four",
        "opens with the gambit",
        "match is over",
        "no-race is not for rabe",
        "given twice",
        "from 1 to 28",
        "from 1 to 28",
        "no house rule \"backwards\"",
        "match is over",
        "match is over",
        "selus has no race",
        "gabata:no-race has no race",
    ];
    assert_refuses(include_str!("vectors/more-errors.txt"), &causes);
}

fn assert_refuses(vectors: &str, causes: &[&str]) {
    let answers = answered(vectors);
    assert_eq!(answers.len(), causes.len());
    for ((question, _, answer), cause) in answers.into_iter().zip(causes) {
        assert!(answer.starts_with("error: ") && answer.contains(cause), "{question} => {answer}");
    }
}

#[test]
fn a_question_in_arguments_sets_the_exit_status() {
    let good = cli().args(["perft", RABE, "1"]).output().unwrap();
    assert!(good.status.success());
    assert_eq!(printed(good), "9\n");
    let bad = cli().args(["perft", RABE, "-1"]).output().unwrap();
    assert!(!bad.status.success());
    assert_eq!(printed(bad), "error: \"-1\" is negative\n");
}

#[test]
fn help_and_version() {
    assert!(printed(cli().arg("--help").output().unwrap()).contains("perft POSITION DEPTH"));
    assert_eq!(
        printed(cli().arg("--version").output().unwrap()),
        format!("gabata-cli {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(printed(cli().arg("--fast").output().unwrap()).starts_with("error: invalid option '--fast'"));
}

#[test]
fn an_option_that_is_mistyped_or_has_no_use_is_named() {
    let mistyped = cli().args(["solve", RABE, "500", "-proof", "file"]).output().unwrap();
    assert!(printed(mistyped).starts_with("error: invalid option '-p'"));
    assert!(printed(cli().args(["--memory", "1G"]).output().unwrap()).contains("in megabytes"));
    let unused = cli().args(["perft", RABE, "1", "--at-least", "36"]).output().unwrap();
    assert!(!unused.status.success() && unused.stderr.ends_with(b"--at-least needs a solve question\n"));
}

#[test]
fn each_answer_comes_before_the_next_question() {
    let mut child = cli().spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (depth, count) in [(0, "1"), (1, "9")] {
        writeln!(stdin, "perft {RABE} {depth}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), count);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn questions_survive_editors() {
    let typed = "\u{FEFF}PERFT\tRab’e 4, 4,4,4,4,4 / 4,4,4,4,4,4/4,4,4,4,4,4\u{A0}0–0 S 0 1\r\n\r\n".repeat(2);
    assert_eq!(ask(typed.clone()), ["9", "9"]);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(ask(typed.encode_utf16().flat_map(order).collect::<Vec<_>>()), ["9", "9"]);
    }
}

#[test]
fn a_line_that_is_not_utf_8_is_refused_as_that_and_spoils_no_other() {
    let question = format!("perft {} 1", RABE.replace("rabe", "Rab’e"));
    assert_eq!(
        ask([question.as_bytes(), b" \xE9\n", question.as_bytes()].concat()),
        ["error: this text is not UTF-8: save it as UTF-8", "9"]
    );
}

#[test]
fn limits_are_refused_and_the_next_question_is_answered() {
    let answers = ask(format!("{}\nperft {RABE} 13\nbest {RABE} 600001\nperft {RABE} 1", "x".repeat(1 << 20)));
    assert!(answers[0].contains("longer than 65536"));
    assert!(answers[1].contains("from 0 to 12"));
    assert!(answers[2].contains("from 0 to 600000"));
    assert_eq!(answers[3], "9");
}

#[test]
fn a_line_that_is_too_long_is_refused_before_it_ends() {
    let mut child = cli().spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(&[b'a'; 65_537]).unwrap();
    let answer = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(answer, "error: the line is longer than 65536 characters");
    assert!(child.wait().unwrap().success());
}

#[test]
fn best_takes_the_last_counters() {
    let answer = &ask("best gabata 0,0,0,9,0,0/0,0,0,0,0,0/1,0,1,0,0,0 20-23 s 0 50")[0];
    assert!(answer.starts_with("c1 score 8 depth "), "{answer}");
}
