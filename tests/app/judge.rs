//! The advice is true, and never contradicts itself.

use fastrand::Rng;

use crate::app::*;
use crate::game::{Command, Explorer, Hint, Idea, Reason, Review, Why};
use crate::rules::{Hole, Phase, Position, Ruleset, Side};
use crate::search::{Ask, Knowledge, Outcome, Search, SolvedBoard, Task, TaskKind};

use super::common::variants;
use super::harness::*;

fn at(position: &str, opponent: &str) -> Table {
    let side = if position.contains(" n ") { "north" } else { "south" };
    let mut table = table(&format!("position={position}&opponent={opponent}&side={side}&speed=instant"));
    table.is_prepared = true;
    table
}

fn board_1() -> String {
    SolvedBoard::challenges().next().unwrap().position(Side::South).to_string()
}

fn hint(table: &mut Table) -> Hint {
    table.press("tool.hint");
    table.settle();
    table.app.session().live().coach().hint().unwrap().clone()
}

fn review(table: &mut Table) -> Review {
    table.act(Command::Review(0));
    table.settle();
    table.app.session().find::<Review>().unwrap().clone()
}

#[test]
fn the_hints_keep_the_win_after_any_winning_first_move_and_the_review_agrees() {
    for first in ["b1", "f2"] {
        let mut table = at(&board_1(), "4");
        table.play(first);
        table.settle();
        while table.phase() == Phase::Play {
            let Hint { hole, outcome, .. } = hint(&mut table);
            assert_eq!(outcome, Some(Outcome::Win));
            table.act(Action::Hole(hole));
            table.settle();
        }
        table.shows("You win!");
        assert_eq!(review(&mut table).turning_points(), [0; 0]);
    }
}

#[test]
fn rabes_round_is_a_proved_draw_all_along_its_best_line() {
    let mut table = at(&Position::start_of(Ruleset::Rabe.into()).to_string(), "human");
    table.act(Action::begin(Explorer::at(Position::start_of(Ruleset::Rabe.into()))));
    for _ in 0..6 {
        table.settle();
        table.shows("From here, best play draws.");
        let report = table.app.session().live().values().unwrap();
        assert!(report.lines.iter().all(|line| line.value.tenths <= 0));
        table.act(Action::Hole(report.best));
    }
    table.settle();
    table.act(Dialog::Known);
    table.shows("a full round of Rab’e is a draw");
    table.shows("This page writes only proofs of wins.");
}

#[test]
fn a_review_names_the_move_that_lost_and_no_other() {
    let mut table = at(&board_1(), "human");
    "e2 e3 a1 b1".split(' ').for_each(|hole| table.play(hole));
    assert_eq!(review(&mut table).turning_points(), [3]);
    table.act(Dialog::Review);
    table.shows("It turns a proved win into a proved loss.");
}

#[test]
fn a_hinted_move_is_no_mistake_in_the_review() {
    let mut table = at("gabata 0,6,0,1,6,2/6,2,1,5,2,0/3,7,1,0,6,6 0-0 s 3", "human");
    let hole = hint(&mut table).hole;
    table.act(Action::Hole(hole));
    table.play_any();
    assert!(!review(&mut table).verdict(0).unwrap().is_mistake());
}

#[test]
fn an_advised_move_is_blamed_only_by_a_proof_and_the_review_says_so() {
    // The search is cut short, so these hints are poor.
    let blamed = (0..40).find_map(|seed| {
        let mut table = table(&format!("length=quick&opponent=human&race=lots&speed=instant&seed={seed}"));
        table.act(GameAction::Start);
        table.settle();
        while table.phase() == Phase::Play {
            table.press("tool.hint");
            table.think(50);
            table.act(Action::Hole(table.app.guides().marks.advised.unwrap()));
        }
        let review = review(&mut table);
        assert!(review.verdicts().all(|(_, verdict)| verdict.was_advised && !verdict.is_suspicion()));
        table.act(Command::Review(*review.turning_points().first()?));
        Some(table)
    });
    blamed.unwrap().shows("This move was advised, but a proof has since refuted it.");
}

#[test]
fn a_hint_sees_a_win_at_once_and_counts_no_capture_from_its_own_claim() {
    let mut table = at("gabata:first-to-14 1,1,0,4,2,0/3,1,3,11,7,4/0,0,0,1,2,0 12-2 s 2", "human");
    hint(&mut table);
    table.shows("The hole with the pointer wins at once.");
    let mut table = at("gabata-aksum 0,0,7s,0,0,11s/0,0,0,1,0,1/8n,1,0,8n,1,2 2-12 s 0", "human");
    let (position, hint) = (*table.game().state().position(), hint(&mut table));
    if let Why::Because(reason) = &hint.why {
        check_numbers(&position, reason);
    }
    table.lacks("takes 2 counters");
}

#[test]
fn a_hint_beside_a_proved_win_warns_only_of_a_proved_mistake() {
    let mut table = at("gabata:first-to-14 1,0,1,0,3,5/1,3,4,1,3,1/1,1,3,4,7,6 5-4 s 3", "human");
    assert_ne!(hint(&mut table).warns_of(), Some(hole("b1")));
}

#[test]
fn a_lines_marks_add_up_to_its_sentence() {
    let mut table = at("sulus-aidi:first-to-18 5s,2,1,0,0,7/0,2,1,0,7n,2/2,5,1,8,0,11 0-0 s 0", "human");
    ["f2", "f3", "a1"].iter().for_each(|hole| table.play(hole));
    table.act(Command::Review(1));
    table.settle();
    table.shows("gain 5 from the marked holes");
    table.shows("f3+1−1 a1+4−1");
}

#[test]
fn the_first_games_finger_never_throws_away_a_win() {
    for seed in 0..3 {
        let mut table = table(&format!("speed=instant&seed={seed}"));
        table.is_prepared = true;
        table.act(GameAction::StartQuick(None));
        table.settle();
        let mut taught = 0;
        while let Some(hole) = table.app.guides().guided {
            table.act(Action::Hole(hole));
            table.settle();
            taught += 1;
        }
        let (side, review) = (table.game().seats().side, review(&mut table));
        assert!(taught > 0 && review.verdicts().all(|(_, it)| it.mover() != side || !it.is_mistake()), "{seed}");
    }
}

/// Each number is what the line does to the holdings.
fn check_numbers(start: &Position, reason: &Reason) {
    let play = |moves: &[Hole]| moves.iter().fold(*start, |position, &hole| position.play(hole).unwrap());
    let (end, mover) = (play(&reason.line), start.mover());
    let from = match reason.idea {
        Idea::NoMove | Idea::SpareMove => play(&reason.line[..reason.line.len() - 1]),
        _ => *start,
    };
    let gain = |side| end.board().holding(side).saturating_sub(from.board().holding(side)) as u8;
    let gainer = if reason.idea.is_missed() { mover } else { !mover };
    assert_eq!(reason.counters, gain(gainer), "{start} {reason:?}");
    match reason.idea {
        Idea::Win | Idea::Defeat => assert!(end.decisive().is_over() && end.leader() == Some(gainer), "{start}"),
        Idea::Exchange => assert_eq!(reason.in_return, gain(mover), "{start} {reason:?}"),
        Idea::Capture | Idea::Chain => {
            assert!(end.board().store(mover) >= start.board().store(mover) + reason.counters)
        }
        Idea::Claim => {}
        _ => assert!(reason.counters > 0, "{start} {reason:?}"),
    }
}

#[test]
fn under_all_rules_every_number_is_what_its_line_does_to_the_holdings() {
    let (mut rng, mut ideas) = (Rng::with_seed(26), Vec::new());
    for rules in variants().into_iter().flat_map(|rules| [rules, rules.quick()]) {
        let mut table = table(&format!("rules={rules}&opponent=human&race=lots&speed=instant"));
        table.act(GameAction::Start);
        table.settle();
        for nth in 0..24 {
            let position = *table.game().state().position();
            let Some(any) = rng.choice(table.game().legal_moves()).filter(|_| table.phase() == Phase::Play) else {
                break;
            };
            if nth % 3 == 0
                && let Why::Because(reason) = hint(&mut table).why
            {
                check_numbers(&position, &reason);
            }
            table.act(Action::Hole(any));
        }
        for (at, verdict) in review(&mut table).verdicts() {
            let Some(reason) = verdict.reason() else { continue };
            check_numbers(table.game().record().states()[at].position(), &reason);
            ideas.push(reason.idea);
        }
    }
    let count = |idea| ideas.iter().filter(|it| **it == idea).count();
    let unseen = Vec::from_iter(<Idea as crate::game::Named>::ALL.iter().filter(|&&idea| count(idea) == 0));
    assert!(unseen.len() <= 2 && 3 * count(Idea::Threat) < ideas.len(), "{unseen:?}");
}

#[test]
fn under_all_rules_a_proof_is_kept_and_a_parent_agrees_with_its_children() {
    let (mut rng, mut search, mut agreed) = (Rng::with_seed(27), Search::default(), [0; 2]);
    for rules in variants().into_iter().flat_map(|rules| [rules, rules.quick()]) {
        let mut table = table(&format!("rules={rules}&opponent=human&race=lots&speed=instant"));
        table.act(GameAction::Start);
        table.settle();
        while table.phase() == Phase::Play {
            table.act(Action::Hole(rng.choice(table.game().legal_moves()).unwrap()));
        }
        let states = table.game().record().states().iter().rev().skip(1).filter(|it| it.phase() == Phase::Play);
        let positions = Vec::from_iter(states.map(|state| *state.position()).take(14));
        let (mut knowledge, mut proved) = (Knowledge::default(), Vec::<(Position, Hole, Outcome)>::new());
        // In any order, more than once, and each time with another budget.
        for _ in 0..2 * positions.len() {
            let position = positions[rng.usize(..positions.len())];
            search.start(Task { position, goal: TaskKind::Judge(Ask::EVERY_MOVE) });
            search.advance(1 << rng.u32(..14));
            knowledge.learn(position, Ask::EVERY_MOVE, search.report().unwrap(), true);
            let outcome = |position, hole| knowledge.report(position)?.line_from(hole)?.value.outcome();
            assert!(proved.iter().all(|(position, hole, was)| outcome(position, *hole) == Some(*was)), "{position}");
            let now = positions
                .iter()
                .flat_map(|it| it.legal_moves().filter_map(move |hole| Some((*it, hole, outcome(it, hole)?))));
            proved = now.collect();
        }
        for pair in positions.windows(2) {
            let (Some(child), Some(parent)) = (knowledge.report(&pair[0]), knowledge.report(&pair[1])) else {
                continue;
            };
            let line = parent.lines.iter().find(|line| pair[1].play(line.first) == Ok(pair[0])).unwrap();
            let value = if pair[0].mover() == pair[1].mover() { child.value } else { -child.value };
            match (line.value.outcome(), value.outcome()) {
                // Which move keeps a proved result may not be known yet.
                (Some(_), None) => {
                    assert!(child.lines.iter().any(|line| line.value.outcome().is_none()), "{}", pair[1])
                }
                (Some(own), childs) => assert_eq!(Some(own), childs, "{}", pair[1]),
                (None, _) => assert_eq!(line.value, value, "{}", pair[1]),
            }
            agreed[usize::from(line.value.outcome().is_some())] += 1;
        }
    }
    assert!(agreed.iter().all(|&count| count > 50), "{agreed:?}");
}
