//! A teacher's link, as a class meets it.

use crate::app::*;
use crate::board::Mark;
use crate::game::{Command, Effort, Motif, MoveSummary, Puzzle, PuzzleHelp, PuzzleStatus, SetReport};
use crate::rules::Hole;
use crate::saves::Setting;

use super::harness::*;

/// South's a1 relays from c1, and ends in e1.
const RELAY: &str = "gabata 3,1,4,2,5,1/2,1,3,0,2,4/2,3,1,2,0,3 8-7 s 0";

fn report(table: &mut Table) -> SetReport {
    table.act(Dialog::REPORT);
    let Some(Action::Copy(line)) = table.control("report.copy") else { panic!("{}", table.text()) };
    line.parse().unwrap()
}

fn efforts(table: &mut Table) -> Vec<(bool, u32, PuzzleHelp)> {
    report(table).efforts.into_iter().map(|(_, Effort { solved, tries, help })| (solved, tries, help)).collect()
}

fn play(table: &mut Table, rightly: bool) {
    let Puzzle { position, line, .. } = table.app.session().puzzle().unwrap().clone();
    table.act(Action::Hole(position.legal_moves().find(|&hole| (hole == line[0]) == rightly).unwrap()));
    table.settle();
}

#[test]
fn a_set_counts_every_try_and_all_help_and_ends_with_a_card_that_lasts() {
    let (tab, link) = (Tab::default(), "puzzles=1-4&speed=instant");
    let mut table = tab.open(link);
    table.shows("1 of 4");
    play(&mut table, false);
    table.shows("The move ended at");
    assert!(table.app.scene().names_holes);
    // Neither a reload nor a new tab forgets a try.
    let mut table = tab.reload(&table);
    play(&mut table, true);
    table.press("puzzle.next");
    table.act(Command::Hint);
    let mut table = tab.another().open(link);
    table.shows("2 of 4");
    play(&mut table, true);
    table.follow(&["puzzle.next", "puzzle.reveal"]);
    table.settle();
    table.press("puzzle.next");
    play(&mut table, true);
    table.press("report.open");
    table.send(InputMessage::TypedName(None, " Almaz  B ".into()));
    table.shows("no proof against cheating");
    use PuzzleHelp::{Hint, None as Unaided, Solution};
    assert_eq!(efforts(&mut table), [(true, 2, Unaided), (true, 1, Hint), (false, 0, Solution), (true, 1, Unaided)]);
    assert_eq!((&*report(&mut table).name, table.app.config().player_name()), ("Almaz B", ""));

    // Solving it again does not improve the record.
    table.act(attempt(&Puzzle::all()[0]));
    play(&mut table, true);
    assert_eq!(efforts(&mut table)[0], (true, 2, Unaided));

    table.follow(&["report.restart", "report.restart"]);
    table.shows("1 of 4");
    assert_eq!(report(&mut table), SetReport::new(&Puzzle::all()[..4]));
}

#[test]
fn sharing_from_inside_a_set_shares_the_set() {
    let mut table = table("puzzles=3+1+2&labels");
    assert_eq!(table.link(), format!("{SITE}#labels=on&puzzles=3,1,2"));
}

#[test]
fn a_prediction_takes_any_hole_and_then_shows_the_move() {
    for guess in Hole::all() {
        let mut table = table(&format!("predict=a1&position={RELAY}"));
        table.shows("Where will the move from a1 end?");
        table.send(InputMessage::Hover(Some(hole("a1"))));
        table.wait(1000.0);
        assert!(table.app.guides().previewed.is_none() && table.app.scene().names_holes);
        assert_eq!((table.marked(Mark::Advised), table.marked(Mark::Playable)), (vec!["a1"], vec![]));
        table.act(Action::Hole(guess));
        assert!(table.app.playback().is_showing() && table.marked(Mark::Guess) == [guess.name()]);
        table.settle();
        table.shows("The move ended at e1 after 2 laps.");
        let wanted = if guess == hole("e1") { PuzzleStatus::Solved } else { PuzzleStatus::Failed };
        assert_eq!(table.puzzle_status(), Some(wanted));
    }
}

#[test]
fn a_wrong_prediction_has_shown_its_answer_so_the_next_try_is_helped() {
    let [first, second] = [0, 1].map(|nth| Puzzle::all().iter().filter(|it| it.is_prediction()).nth(nth).unwrap());
    let mut table = table(&format!("puzzles={},{}&speed=instant", first.to_text(), second.to_text()));
    let end = first.predicted().unwrap().end;
    table.act(Action::Hole(end.next()));
    assert!(table.control("puzzle.next").is_some() && table.control("tool.redo").is_none());
    table.act(Command::Undo);
    table.act(Command::Redo);
    table.act(Action::Hole(end));
    assert_eq!(efforts(&mut table)[0], (true, 2, PuzzleHelp::Solution));
}

#[test]
fn a_teacher_makes_a_prediction_from_a_board_with_nothing_to_take() {
    let mut maker = table("position=gabata 1,0,0,0,0,0/0,0,0,0,0,0/0,2,0,0,0,0 26-25 s 0");
    maker.set_up();
    maker.act(Action::MakePuzzle);
    let Some(Action::Copy(link)) = maker.control("share.copy-link") else { panic!("{}", maker.text()) };
    let pupil = Tab::default().visit(&link);
    assert_eq!(pupil.app.session().puzzle().unwrap().predicted().unwrap().end, hole("d1"));

    let table = table(&format!("predict=e1&position={RELAY}"));
    table.shows("“predict” cannot be used.");
    assert!(table.app.session().puzzle().is_none());
}

#[test]
fn a_pupil_cannot_turn_on_the_previews_that_a_link_has_turned_off() {
    let mut table = table(&format!("preview=off&position={RELAY}"));
    table.act(Action::Set(Setting::Preview(true)));
    table.act(Dialog::Settings);
    table.lacks("Show where a move will end");
    assert!(!table.app.config().previews() && !table.app.scene().names_holes);
    table.act(Action::Set(Setting::Labels(true)));
    assert!(table.app.scene().names_holes);
}

#[test]
fn a_lesson_can_be_stepped_back() {
    let mut table = table("speed=instant");
    table.press("welcome.learn");
    table.play("a1");
    table.press("tool.undo");
    assert_eq!(table.marked(Mark::Advised), ["a1"]);
}

#[test]
fn each_ready_made_set_has_the_ideas_of_its_plan() {
    let sets: serde_json::Value = serde_json::from_str(include_str!("../../www/site/builder/ready-made.json")).unwrap();
    let puzzles = |name: &str| {
        let list = sets[name].as_str().unwrap();
        assert!(include_str!("../../docs/teachers.md").contains(&format!("#puzzles={}", list.replace(' ', ","))));
        Puzzle::read_list(list, 0).unwrap()
    };
    assert_eq!(Vec::from_iter(puzzles("counting").iter().map(|it| it.predicted().unwrap().laps)), [1, 1, 2, 2, 3, 4]);
    let ideas = Vec::from_iter(puzzles("ahead").iter().map(|it| it.motif()));
    assert_eq!(ideas, [Motif::Capture, Motif::Chain, Motif::Defence].map(|idea| [idea; 2]).concat());
    // The opponent has one reply in the first, and a choice in the others.
    let has_choice = |puzzle: &&Puzzle| {
        let mut positions = MoveSummary::of_line(&puzzle.position, &puzzle.line).map(|played| played.after);
        positions.any(|it| !it.is_over() && it.mover() != puzzle.solver() && it.legal_moves().count() > 1)
    };
    assert!(puzzles("proof").iter().all(|it| it.has(Motif::Preparation)));
    assert_eq!(Vec::from_iter(puzzles("proof").iter().map(has_choice)), [false, true, true, true]);
}
