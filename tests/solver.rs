//! The solver never guesses, its proofs hold, and the solved endings are perfect.

mod common;
#[path = "common/negamax.rs"]
mod negamax;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use fastrand::Rng;
use gabata::internal::{
    Ask, COSTS, Claim, Level, Outcome, Prover, Question, Report, Search, Solution, SolvedBoard, Solver, Task, TaskKind,
};
use gabata::rules::{Capture, Event, Hole, HouseRule, Position, QUIET_LIMIT, Ruleset, Side, Variant};
use negamax::{Negamax, strewn};

const BOARDS: [&str; 3] = [
    "5,5,1,0,5,1/5,1,4,4,1,5/1,5,0,1,5,5 0-0 s 0",
    "5,5,1,0,5,1/5,1,4,4,0,4/1,5,5,0,4,4 0-0 s 0",
    "4,4,0,5,5,1/4,0,4,4,1,5/1,5,0,1,5,5 0-0 s 0",
];

fn far_off() -> Instant {
    Instant::now() + Duration::from_secs(600)
}

fn solve(solver: &mut Solver) -> Solution {
    solver.solve(far_off()).unwrap().unwrap()
}

/// What the program prints, and whether it succeeds.
fn run(program: &str, arguments: &[&str]) -> (String, bool) {
    let output = Command::new(program).args(arguments).output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), output.status.success())
}

fn cli(arguments: &[&str]) -> String {
    run(env!("CARGO_BIN_EXE_gabata-cli"), arguments).0
}

fn scratch(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = std::fs::remove_file(&path);
    path
}

fn check(name: &str, proof: &[u8]) -> (String, bool) {
    let path = scratch(name);
    std::fs::write(&path, proof).unwrap();
    run(env!("CARGO_BIN_EXE_gabata-check"), &[path.to_str().unwrap()])
}

fn heading_length(proof: &[u8]) -> usize {
    proof.split_inclusive(|&byte| byte == b'\n').take(3).map(<[u8]>::len).sum()
}

fn reworded(proof: &[u8], from: &str, to: &str) -> Vec<u8> {
    let (heading, decisions) = proof.split_at(heading_length(proof));
    [str::from_utf8(heading).unwrap().replace(from, to).as_bytes(), decisions].concat()
}

/// A position with a few loose counters, and holdings that are close.
fn level(rules: Variant, loose: u8, quiet: u8, rng: &mut Rng) -> Position {
    std::iter::repeat_with(|| strewn(rules, loose, quiet, rng))
        .find(|it| it.board().holding(Side::South).abs_diff(it.board().holding(Side::North)) <= 4)
        .unwrap()
}

fn answer(search: &mut Search, position: Position, goal: TaskKind) -> Report {
    while !search.prepare(&Task { position, goal }) {}
    search.start(Task { position, goal });
    search.advance(100);
    search.report().unwrap()
}

const MASTER: TaskKind = TaskKind::Play { level: Level::STRONGEST, seed: 0 };
const GLANCE: TaskKind = TaskKind::Judge(Ask::EVERY_MOVE);

#[test]
fn every_game_is_solved_as_negamax_solves_it_and_each_outcome_has_a_proof() {
    let (mut rng, mut kinds) = (Rng::with_seed(20), [0; 3]);
    let closest = |rules: Variant| rules.with(HouseRule::FirstTo(rules.most_goal())).unwrap();
    let open_ended = common::variants().into_iter().filter(|rules| rules.goal().is_none());
    for rules in open_ended.flat_map(|rules| [rules, closest(rules)]) {
        let mut negamax = Negamax::default();
        for nth in 0..8 {
            let (loose, left) = if nth % 2 == 0 { (3, QUIET_LIMIT) } else { (4, 4) };
            let position = level(rules, loose, QUIET_LIMIT - rng.u8(1..=left), &mut rng);
            // The smallest table is mostly clashes.
            let mut solver = Solver::new(position, if nth < 2 { 1 << 16 } else { 1 << 20 }, 1 + nth % 3).unwrap();
            let (solution, truth) = (solve(&mut solver), negamax.of_position(&position, u8::MAX).signum());
            let (claimed, hole) = match solution {
                Solution::Win(hole) => (1, Some(hole)),
                Solution::Draw(hole) => (0, Some(hole)),
                Solution::Loss => (-1, None),
            };
            assert_eq!(claimed, truth, "{position}");
            assert!(hole.is_none_or(|hole| negamax.of_move(&position, hole, u8::MAX).signum() == truth), "{position}");
            kinds[(truth + 1) as usize] += 1;
            if nth < 4 || truth == 0 && nth % 2 == 1 {
                let claims = [Claim::Wins(!position.mover()), Claim::Draw, Claim::Wins(position.mover())];
                let claim = claims[(truth + 1) as usize];
                let (verdict, holds) =
                    check("small.proof", &solver.proof(claim, nth == 3, far_off()).unwrap().to_bytes());
                assert!(holds && verdict.contains(&claim.to_string()), "{position}: {verdict}");
            }
        }
    }
    assert!(kinds.iter().all(|&count| count >= 10), "{kinds:?} losses, draws and wins");
}

/// One table serves every quiet count and every lead, so a proof that it stretches too far gives a wrong answer.
#[test]
fn a_proof_is_used_again_only_where_it_holds() {
    let mut rng = Rng::with_seed(29);
    for &ruleset in Ruleset::ALL {
        let most_goal = Variant::from(ruleset).most_goal();
        for rules in [ruleset.into(), Variant::from(ruleset).with(HouseRule::FirstTo(most_goal - 1)).unwrap()] {
            let (mut negamax, mut prover) = (Negamax::default(), Prover::new(rules, COSTS, 1 << 22).unwrap());
            for _ in 0..6 {
                let text = level(rules, 4, 0, &mut rng).to_string();
                for _ in 0..12 {
                    let mut words = Vec::from_iter(text.split(' ').map(String::from));
                    words[4] = (QUIET_LIMIT - rng.u8(1..=9)).to_string();
                    let position: Position = words.join(" ").parse().unwrap();
                    let least_lead = if rules.goal().is_some() { rng.i8(0..=1) } else { rng.i8(-6..=6) };
                    let question = Question::new(&position, least_lead);
                    let answer = std::iter::repeat_with(|| prover.good_move(&question)).flatten().next().unwrap();
                    let truth = negamax.of_position(&position, u8::MAX) >= 10 * i16::from(least_lead);
                    assert_eq!(answer.is_some(), truth, "{position}, for a lead of {least_lead}");
                }
            }
        }
    }
}

#[test]
fn each_player_is_proved_sure_of_their_share_and_of_no_more() {
    let mut rng = Rng::with_seed(30);
    for &ruleset in Ruleset::ALL {
        let (position, path) = (level(ruleset.into(), 5, QUIET_LIMIT - 6, &mut rng), scratch("share.proof"));
        let total = position.board().total() as i16;
        let share = (total + Negamax::default().of_position(&position, u8::MAX) / 10) / 2;
        let others = total - share;
        for (asked, answer, side, sure) in
            [(share, "yes ", position.mover(), share), (share + 1, "no ", !position.mover(), others)]
        {
            let options = [format!("--at-least={asked}"), format!("--proof={}", path.display()), "--memory=1".into()];
            assert!(
                cli(&[&options[0], &options[1], &options[2], &format!("solve {position} 9000")]).starts_with(answer)
            );
            let (proof, claim) = (std::fs::read(&path).unwrap(), format!("{side} gets at least {sure}"));
            let (verdict, holds) = check("share-copy.proof", &proof);
            assert!(holds && verdict.contains(&format!("{claim} from {position}")), "{verdict}");
            let more = reworded(&proof, &claim, &format!("{side} gets at least {}", sure + 1));
            assert!(!check("share-copy.proof", &more).1, "{position}");
        }
    }
    for refused in [format!("gabata:first-to-14 {}", BOARDS[0]), format!("gabata {}", BOARDS[0])] {
        assert!(cli(&["--at-least", "55", "solve", &refused, "0"]).contains("--at-least needs a round with no goal"));
    }
}

#[test]
fn shrinking_never_makes_a_proof_larger() {
    let start = Position::start_of(Variant::from(Ruleset::Rabe).quick());
    let [plain, shrunk] = [false, true].map(|shrinks| {
        let mut solver = Solver::new(start, 64 << 20, 1).unwrap();
        solve(&mut solver);
        solver.proof(Claim::Wins(Side::South), shrinks, far_off()).unwrap().to_bytes()
    });
    assert!(shrunk.len() <= plain.len());
}

#[test]
fn a_draw_needs_both_strategies_and_the_version_that_can_say_it() {
    let draw = include_bytes!("samples/proof-3-draw.proof");
    let bound = include_bytes!("samples/proof-3-at-least.proof");
    assert!(check("draw.proof", draw).0.contains("Best play draws rabe "));
    assert!(check("draw.proof", bound).0.contains("South gets at least 28 from rabe "));
    let heading = heading_length(draw);
    for (nth, damaged) in [
        draw[..heading + (draw.len() - heading) * 9 / 10].to_vec(),
        reworded(draw, "Best play draws", "South gets at least 36"),
        reworded(draw, "Best play draws", "South wins"),
        reworded(draw, "proof 3", "proof 2"),
        reworded(bound, "proof 3", "proof 2"),
        reworded(bound, "rabe", "rabe:first-to-28"),
        reworded(bound, "least 28", "least 255"),
        reworded(bound, "least 28", "least -1"),
    ]
    .iter()
    .enumerate()
    {
        let (verdict, holds) = check("draw.proof", damaged);
        assert!(!holds && verdict.contains("error: "), "{nth}: {verdict}");
    }
}

/// Each position of `docs/results.tsv`, with its winning moves, its losing moves and its proof's size.
fn results() -> Vec<(Position, [Vec<Hole>; 2], u32)> {
    let rows = include_str!("../docs/results.tsv").lines().skip(1).map(|row| Vec::from_iter(row.split('\t')));
    let holes = |names: &str| names.split_whitespace().map(|name| name.parse().unwrap()).collect();
    rows.map(|row| (row[0].parse().unwrap(), [holes(row[3]), holes(row[4])], row[5].parse().unwrap())).collect()
}

/// Without Gabata's rare boards, which are not in the book.
fn usual_results() -> Vec<(Position, [Vec<Hole>; 2], u32)> {
    Vec::from_iter(results().into_iter().filter(|(position, ..)| SolvedBoard::at(position).is_some()))
}

#[test]
fn a_sample_of_the_results_is_solved_again_without_the_book() {
    let mut small = Vec::from_iter(results().into_iter().filter(|(.., decisions)| *decisions < 3000));
    Rng::with_seed(26).shuffle(&mut small);
    for is_won in [true, false] {
        let sample = Vec::from_iter(small.iter().filter(|(_, [winning, _], _)| winning.is_empty() != is_won).take(4));
        assert_eq!(sample.len(), 4);
        for (position, [winning, _], _) in sample {
            let proved = winning.first().map_or(*position, |&hole| position.play(hole).unwrap());
            let solution = solve(&mut Solver::new(proved, 8 << 20, 1).unwrap());
            assert_eq!(matches!(solution, Solution::Win(_)), is_won && proved.mover() == Side::South, "{position}");
        }
    }
}

#[test]
fn the_book_has_the_results_of_the_common_boards() {
    let mut search = Search::with_book();
    for (position, [winning, losing], _) in &usual_results() {
        let report = answer(&mut search, *position, GLANCE);
        let wins = |hole: &Hole| report.line_from(*hole).unwrap().value.wins;
        assert!(winning.iter().all(|it| wins(it) == Some(true)) && losing.iter().all(|it| wins(it) == Some(false)));
    }
    let round = answer(&mut search, Position::start_of(Ruleset::Rabe.into()), GLANCE);
    assert_eq!(round.value.outcome(), Some(Outcome::Draw));
}

#[test]
fn the_checker_rejects_a_damaged_proof() {
    let (proof, mut rng) = (include_bytes!("samples/quick-3.proof").to_vec(), Rng::with_seed(3));
    assert!(check("whole.proof", &proof).0.contains(&format!("South wins gabata:first-to-14 {},", BOARDS[2])));
    let (decisions_at, reworded) = (heading_length(&proof), |from, to| reworded(&proof, from, to));
    let mut damaged = vec![
        proof[..proof.len() - 1].to_vec(),
        [&proof[..], &[0]].concat(),
        reworded("South", "North"),
        reworded("first-to-14", "first-to-15"),
        reworded("s 0", "s 59"),
        reworded("proof 1", "proof 4"),
        Vec::new(),
    ];
    // One wrong bit can pick another winning move, but a whole wrong word cannot.
    damaged.extend((0..20).map(|_| {
        let (mut copy, at) = (proof.clone(), rng.usize(decisions_at..proof.len() - 4));
        copy[at..at + 4].iter_mut().for_each(|byte| *byte = !*byte);
        copy
    }));
    for (nth, copy) in damaged.iter().enumerate() {
        let (verdict, holds) = check("damaged.proof", copy);
        assert!(!holds && verdict.contains("error: "), "{nth}: {verdict}");
    }
}

#[test]
fn the_judge_keeps_each_published_win_from_either_side() {
    let (mut search, mut rng) = (Search::with_book(), Rng::with_seed(5));
    let decided = usual_results().into_iter().filter(|(start, ..)| SolvedBoard::at(start).unwrap().drawing.is_empty());
    for (nth, (start, [winning, _], _)) in decided.enumerate() {
        let mut position = if nth % 2 == 0 { start } else { start.mirrored() };
        let winner = if winning.is_empty() { !position.mover() } else { position.mover() };
        let half = u32::from(start.variant().options().total() / 2);
        while !position.is_over() && position.board().holding(winner) <= half {
            let hole = if position.mover() == winner {
                let goal = TaskKind::Judge(Ask { is_won: true, ..Ask::glance_at(None) });
                let report = search.answer(Task { position, goal }).unwrap();
                assert_eq!(report.value.wins, Some(true), "{position}");
                report.best
            } else {
                rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap()
            };
            position = position.play(hole).unwrap();
        }
        assert_eq!(position.leader(), Some(winner), "{position}");
    }
}

#[test]
fn the_command_line_judges_every_hole() {
    let judged = cli(&["judge", &format!("gabata:first-to-14 {}", BOARDS[0])]);
    let mut words = Vec::from_iter(judged.split_whitespace());
    assert!(words[0].ends_with(":win") && words[8] == "nodes" && words.len() == 10, "{judged}");
    words[..8].sort_unstable();
    assert_eq!(words[..8].join(" "), "a1:win b1:win d1:loss d2:loss e1:loss e2:win f1:loss f2:win");
    assert!(cli(&["judge", "gabata 0,0,0,0,0,1/0,0,0,0,0,0/1,0,0,0,0,0 26-26 s 59"]).starts_with("a1:draw nodes "));
    assert!(cli(&["judge", "gabata 0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 30-24 n 0"]).contains("round is over"));
}

#[test]
fn the_command_line_answers_from_the_book_at_once_and_does_not_guess() {
    let quick: Position = format!("gabata:first-to-14 {}", BOARDS[0]).parse().unwrap();
    let solve = |position: Position| cli(&["solve", &position.to_string(), "0"]);
    let round: Position = format!("gabata {}", BOARDS[0]).parse().unwrap();
    assert_eq!([round, round.mirrored()].map(solve), ["win e2 nodes 0\n", "win b2 nodes 0\n"]);
    assert_eq!(solve(quick.play("e2".parse().unwrap()).unwrap()), "loss nodes 0\n");
    assert_eq!(solve(Position::start_of(Ruleset::Rabe.into())), "draw c1 nodes 0\n");
    assert!(solve(format!("gabata:first-to-27 {}", BOARDS[0]).parse().unwrap()).starts_with("unknown nodes "));
    assert!(
        cli(&["--proof", "no/such/folder", "solve", &quick.to_string(), "600000"]).contains("cannot write no/such")
    );
    assert!(
        cli(&["--proof", "one", "--checkpoint", "one", "solve", &quick.to_string(), "0"]).contains("the same file")
    );
    assert_eq!(cli(&["solve", "gabata 0,0,0,0,0,1/0,0,0,0,0,0/1,0,0,0,0,0 26-26 s 59", "0"]), "draw a1 nodes 0\n");
    assert!(cli(&["solve", "gabata 0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 30-24 n 0", "9"]).contains("round is over"));
    assert!(
        cli(&["--threads", "0", "solve", &quick.to_string(), "9"])
            .contains("--threads must be a whole number from 1 to")
    );
}

#[test]
fn a_proof_can_be_stopped_and_resumed_but_not_from_a_damaged_checkpoint() {
    let (checkpoint, proof) = (scratch("resumed.checkpoint"), scratch("resumed.proof"));
    let [checkpoint_name, proof_name] = [&checkpoint, &proof].map(|path| path.to_str().unwrap());
    let options = ["--memory", "8", "--threads", "1", "--checkpoint", checkpoint_name, "--proof", proof_name];
    let stint =
        |goal: u8| cli(&[&options[..], &["solve", &format!("gabata:first-to-{goal} {}", BOARDS[2]), "0"]].concat());
    let stints = (1..100).find(|_| !stint(14).starts_with("unknown")).expect("each run goes on from the last");
    assert!(stints > 2 && check("resumed-copy.proof", &std::fs::read(&proof).unwrap()).1, "{stints}");

    std::fs::remove_file(&proof).unwrap();
    assert!(stint(15).contains("not a gabata-checkpoint for gabata:first-to-15"));
    let mut bytes = std::fs::read(&checkpoint).unwrap();
    bytes[100] ^= 1;
    std::fs::write(&checkpoint, &bytes).unwrap();
    assert!(stint(14).contains("it is damaged"));
    assert_eq!(std::fs::read(&checkpoint).unwrap(), bytes);
}

#[test]
fn a_proof_ends_where_the_lead_is_out_of_reach_and_nowhere_sooner() {
    let proof = scratch("decided.proof");
    let decided = "selus 1,0,0,0,0,0/0,1,0,0,1,0/1,0,0,0,0,0 50-0 s 0";
    assert!(cli(&["--proof", proof.to_str().unwrap(), "solve", decided, "100"]).starts_with("win "));
    let proof = String::from_utf8(std::fs::read(proof).unwrap()).unwrap();
    assert!(check("decided-copy.proof", proof.as_bytes()).0.contains("in 0 decisions"));
    // Four loose counters can change a lead by four, and by two more for each claimed counter that they carry across.
    let holds = |version: &str, board: &str| {
        let proof = format!("gabata-proof {version}\nselus {board} s 0\nSouth wins\n");
        check("decided-copy.proof", proof.as_bytes()).1
    };
    let board = |claimed: u8, lead: u8| {
        format!("1,0,0,0,0,{claimed}s/0,1,0,0,1,0/1,0,0,0,0,0 {}-{}", 25 + lead / 2 - claimed, 25 - lead / 2)
    };
    for (version, claimed, reach) in [("2", 0, 12), ("3", 0, 4), ("3", 2, 8), ("3", 9, 12)] {
        assert!(holds(version, &board(claimed, reach + 2)) && !holds(version, &board(claimed, reach)), "{claimed}");
    }
    assert!(!check("decided-copy.proof", proof.replace("South", "North").as_bytes()).1);
    assert!(
        Solver::new(decided.replace("50-0", "27-23").parse().unwrap(), 1 << 16, 1)
            .is_some_and(|solver| { solver.proof(Claim::Wins(Side::South), false, Instant::now()).is_none() })
    );
}

#[test]
fn a_proof_replaces_only_a_proof_of_its_position_and_none_is_a_failure() {
    let (path, partial) = (scratch("guarded.proof"), scratch("guarded.proof.partial"));
    let prove = |more: &[&str], question: &str| {
        run(env!("CARGO_BIN_EXE_gabata-cli"), &[more, &["--proof", path.to_str().unwrap(), question]].concat())
    };
    let [first, second] = [5, 6].map(|goal| format!("solve gabata:first-to-{goal} {} 60000", BOARDS[0]));
    let other_spelling = path.parent().unwrap().join("../tmp/./guarded.proof");
    assert!(prove(&["--checkpoint", other_spelling.to_str().unwrap()], &first).0.contains("the same file"));
    for file in [&path, &partial] {
        std::fs::write(file, "notes").unwrap();
    }
    assert!(prove(&[], &first).0.contains("is not a proof of this position"));
    assert_eq!(std::fs::read(&path).unwrap(), b"notes");

    std::fs::remove_file(&path).unwrap();
    assert!(prove(&[], &first).1 && prove(&[], &first).1);
    let proof = std::fs::read(&path).unwrap();
    assert!(!prove(&[], &second).1);
    assert_eq!((std::fs::read(&path).unwrap(), std::fs::read(&partial).unwrap()), (proof, b"notes".into()));

    assert!(cli(&["--proof", "--shrink", &first]).contains("missing argument for option '--proof'"));

    std::fs::remove_file(&path).unwrap();
    for (question, answer) in
        [(&format!("solve gabata {} 0", BOARDS[0]), "unknown"), (&format!("perft gabata {} 0", BOARDS[0]), "1")]
    {
        let (printed, succeeds) = prove(&[], question);
        assert!(printed.starts_with(answer) && !succeeds && !path.exists(), "{question}: {printed}");
    }
}

/// With a limit on the size of files, or on the address space.
#[cfg(target_os = "linux")]
#[test]
fn what_the_system_refuses_is_named_and_costs_no_verdict() {
    let limited = |limit: &str, options: &str| {
        let (program, board) = (env!("CARGO_BIN_EXE_gabata-cli"), BOARDS[0]);
        let script =
            format!("trap '' XFSZ; ulimit {limit}; '{program}' {options} solve gabata:first-to-5 {board} 9000 2>&1");
        run("sh", &["-c", &script])
    };
    for file in ["proof", "checkpoint"] {
        let (printed, succeeds) = limited("-f 0", &format!("--memory 1 --{file} '{}'", scratch("refused").display()));
        assert!(printed.contains("cannot write") && printed.contains("\nwin ") && !succeeds, "{printed}");
    }
    let (printed, succeeds) = limited("-v 600000", "--memory 1 --threads 255");
    assert!(printed.contains("error: cannot start 255 threads") && !succeeds, "{printed}");
}

#[test]
fn resuming_with_less_memory_forgets_nothing() {
    let position: Position = format!("gabata:first-to-14 {}", BOARDS[2]).parse().unwrap();
    let saved = |solver: Solver, earlier: Option<&[u8]>| {
        let mut file = Vec::new();
        solver.save(&mut file, earlier).map(|()| file).unwrap()
    };
    let mut large = Solver::new(position, 8 << 20, 1).unwrap();
    solve(&mut large);
    let whole = saved(large, None);
    let small = Solver::new(position, 1 << 10, 1).unwrap().resume(whole.as_slice()).unwrap();
    assert!(whole.len() > 4 << 10);
    assert_eq!(saved(small, Some(&whole)).len(), whole.len());
}

#[test]
fn each_version_of_each_file_still_opens() {
    assert!(check("sample-2.proof", include_bytes!("samples/proof-2.proof")).0.contains("South wins selus"));
    let start = format!("gabata:first-to-7 {}", BOARDS[0]);
    assert!(check("sample.proof", include_bytes!("samples/proof-1.proof")).0.contains(&format!("South wins {start}")));
    let checkpoints: [&[u8]; 2] =
        [include_bytes!("samples/checkpoint-1.checkpoint"), include_bytes!("samples/checkpoint-2.checkpoint")];
    for checkpoint in checkpoints {
        let solver = Solver::new(start.parse().unwrap(), 1 << 20, 1).unwrap().resume(checkpoint).unwrap();
        assert!(solver.nodes() > 0 && solver.progress(Question::WIN).answer() == Some(true));
        let mut saved = Vec::new();
        solver.save(&mut saved, Some(checkpoint)).unwrap();
        assert!(saved.starts_with(b"gabata-checkpoint 2 ") && saved.len() == checkpoint.len());
    }
}

/// By the rules as they are written.
fn can_force_capture(position: &Position, side: Side, known: &mut HashMap<(Position, Side), bool>) -> bool {
    if let Some(&can) = known.get(&(*position, side)) {
        return can;
    }
    let is_own = position.mover() == side;
    let leads_to_one = |hole| {
        let mut events = Vec::new();
        let next = position.play_observed(hole, &mut events).unwrap();
        let captures = events.iter().any(|event| matches!(event, Event::Take { by: Capture::Four, .. }));
        (is_own && captures) || (!next.is_over() && can_force_capture(&next, side, known))
    };
    let can = if is_own { position.legal_moves().any(leads_to_one) } else { position.legal_moves().all(leads_to_one) };
    *known.entry((*position, side)).or_insert(can)
}

#[test]
fn the_solved_endings_agree_with_negamax_and_say_when_no_capture_can_be_forced() {
    let (mut search, mut negamax, mut rng) = (Search::default(), Negamax::default(), Rng::with_seed(8));
    let (mut known, mut quiet_ones) = (HashMap::new(), 0);
    let sizes = [(3, QUIET_LIMIT), (4, QUIET_LIMIT), (5, 20), (7, 10), (8, 10)];
    for (loose, left) in sizes.repeat(40) {
        let position = strewn(Ruleset::Rabe.into(), loose, QUIET_LIMIT - rng.u8(1..=left), &mut rng);
        let report = answer(&mut search, position, GLANCE);
        for line in &report.lines {
            assert!(
                line.value.exact && line.value.tenths == negamax.of_move(&position, line.first, u8::MAX),
                "{position}"
            );
        }
        let (truth, best) = (negamax.of_position(&position, u8::MAX), answer(&mut search, position, MASTER).best);
        assert_eq!(negamax.of_move(&position, best, u8::MAX), truth, "{position}");

        let has_capture = Side::BOTH.into_iter().any(|side| can_force_capture(&position, side, &mut known));
        assert_eq!(report.play_out.is_none(), has_capture, "{position}");
        if let Some(line) = report.play_out {
            let end = line.into_iter().fold(position, |position, hole| position.play(hole).unwrap());
            let [own, others] = [position.mover(), !position.mover()].map(|side| i16::from(end.board().store(side)));
            assert!(end.is_settled() && 10 * (own - others) == truth, "{position}");
            quiet_ones += 1;
        }
    }
    assert!((5..195).contains(&quiet_ones), "{quiet_ones}");
}
