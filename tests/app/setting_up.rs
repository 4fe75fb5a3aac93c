//! Setting up a board, and puzzles of one's own.

use crate::app::*;
use crate::board::Point;
use crate::game::{Aim, BestTurn, Command, Edit, Named, Puzzle, PuzzleStatus, Setup, Tool};
use crate::page::Widget;
use crate::rules::{Hole, Position, Ruleset, Side};

use super::common::variants;
use super::harness::*;

/// South's b1 takes 7, and nothing takes more.
const PUZZLE: &str = "gabata 5,2,7,1,4,0/1,0,0,3,1,2/0,1,0,1,5,1 7-13 s 0";

fn setting_up(parameters: &str) -> Table {
    let mut table = table(parameters);
    table.press("tool.menu");
    table.follow(&["menu.new", "menu.setup"]);
    table
}

fn press(table: &mut Table, name: &str) {
    let is_it = |widget: &Widget| widget.attribute("data-hole") == Some(&name.into());
    table.act(table.controls().into_iter().find(is_it).unwrap().action.unwrap());
}

fn board(table: &Table) -> String {
    table.setup().unwrap().position().unwrap().to_string()
}

#[test]
fn an_impossible_board_says_why_until_it_is_a_position_and_the_rest_goes_to_the_stores() {
    let mut table = setting_up("rules=rabe");
    table.shows("to remove a counter");
    table.act(Command::Edit(Edit::Pick(Tool::Add)));
    press(&mut table, "a1");
    table.shows("Its counters add up to 73, not 72.");
    assert_eq!(table.control("setup.done"), None);

    table.press("setup.empty");
    table.shows("There is nothing to sow yet.");
    ["a1", "a1", "f3"].into_iter().for_each(|hole| press(&mut table, hole));
    assert_eq!(board(&table), "rabe 0,0,0,0,0,1/0,0,0,0,0,0/2,0,0,0,0,0 35-34 s 0");

    table.act(Command::Edit(Edit::Pick(Tool::Remove)));
    press(&mut table, "f3");
    assert_eq!(table.control("setup.done"), None);
}

#[test]
fn keys_add_and_remove_at_the_focused_hole() {
    let mut table = setting_up("rules=rabe");
    table.send(Message::Measured {
        size: Point::new(1200.0, 600.0),
        room: 1200.0,
        focused: Some(hole("b1")),
        by_keyboard: true,
    });
    ['-', '-', '-', '+'].into_iter().for_each(|sign| table.key(Key::Letter(sign)));
    assert_eq!(board(&table), "rabe 4,4,4,4,4,4/4,4,4,4,4,4/4,2,4,4,4,4 1-1 s 0");
}

#[test]
fn claims_territory_and_the_mover_are_set_where_the_rules_have_them() {
    let mut table = setting_up("rules=rabe");
    table.lacks("Claim");
    table.act(Command::Edit(Edit::Rules("selus".parse().unwrap())));
    table.shows("Add\nRemove\nClaim\nTerritory");
    table.press("setup.empty");
    table.press("setup.fill");
    table.act(Command::Edit(Edit::Pick(Tool::Claim)));
    press(&mut table, "a3");
    table.act(Command::Edit(Edit::Pick(Tool::Territory)));
    press(&mut table, "c2");
    table.act(Command::Edit(Edit::OtherMover));
    assert_eq!(board(&table), "selus 3s,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 n 0 10:8");
}

#[test]
fn whatever_is_pressed_the_board_is_refused_or_is_a_position_that_can_be_written_and_played() {
    let mut rng = fastrand::Rng::with_seed(12);
    for rules in variants() {
        let (mut setup, mut sound) = (Setup::of(&Position::start_of(rules)), 0);
        for _ in 0..1500 {
            let tools: Vec<_> = Tool::ALL.iter().filter(|tool| tool.is_for(setup.rules)).collect();
            setup = setup.edited(match rng.u8(..100) {
                0 => Edit::Empty,
                1 => Edit::Fill,
                2 => Edit::Rules((*rng.choice(Ruleset::ALL).unwrap()).into()),
                3..8 => Edit::OtherMover,
                _ => Edit::Use(*rng.choice(tools).unwrap(), Hole::from_index(rng.usize(..Hole::COUNT)).unwrap()),
            });
            let Ok(position) = setup.position() else { continue };
            assert_eq!(position.to_string().parse(), Ok(position));
            assert!(position.legal_moves().next().is_some(), "{position}");
            sound += 1;
        }
        assert!(sound > 100, "{rules}: {sound}");
    }
}

#[test]
fn a_board_is_played_as_a_new_game_and_the_old_one_is_kept() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe&speed=instant");
    table.play_any();
    let old = table.game().clone();
    table.set_up();
    table.press("setup.empty");
    ["a1", "a1", "f3", "f3", "c3"].into_iter().for_each(|hole| press(&mut table, hole));
    table.act(Command::Edit(Edit::OtherMover));
    let made = board(&table);
    assert_eq!(*table.game(), old);

    table.press("setup.done");
    table.press("welcome.play");
    assert_eq!((table.position(), table.app.session().live().seats().side), (made, Side::North));
    table.play_any();
    assert!(tab.games().len() == 2 && tab.games().contains(&old));
}

#[test]
fn the_best_turn_is_the_one_that_each_numbered_puzzle_was_proved_to_have() {
    for puzzle in Puzzle::all().iter().filter(|it| matches!(it.aim, Aim::Gain { turns: 1, .. }) && !it.is_solitaire()) {
        let best = BestTurn::of(&puzzle.position);
        assert!(best.is_proved());
        assert_eq!((Some(best.gain), best.ways, &best.line), (puzzle.target(), 1, &puzzle.line));
    }
}

#[test]
fn a_puzzle_travels_by_link_with_its_makers_question() {
    let question = "<b>ሰባት</b> & 100% #1?";
    let mut maker = setting_up(&format!("position={PUZZLE}"));
    maker.press("setup.done");
    maker.press("setup.puzzle");
    maker.shows("The best turn gains 7, by playing b1. That is the only answer.");
    maker.send(InputMessage::Typed(question.into()));
    maker.press("setup.try");
    maker.set_up();
    maker.act(Action::MakePuzzle);
    let Some(Action::Copy(link)) = maker.control("share.copy-link") else { panic!("no link") };

    let (mut by_address, mut by_paste) = (Tab::default().visit(&link), table(""));
    by_paste.paste(&link);
    for pupil in [&mut by_address, &mut by_paste] {
        pupil.shows(question);
        pupil.play("b1");
        pupil.settle();
        assert_eq!(pupil.puzzle_status(), Some(PuzzleStatus::Solved));
    }
}

#[test]
fn the_maker_is_told_of_several_answers_and_of_none() {
    for (position, words) in [
        ("abalalae 1,2,0,0,2,0/0,0,0,0,0,0/1,0,0,1,0,0 24-23 s 0", "answers, and any of them counts."),
        ("rabe 0,0,0,0,0,1/0,0,0,0,0,0/1,0,0,0,0,0 35-35 s 0", "Where a1 ends (1 lap)"),
    ] {
        let mut table = setting_up(&format!("position={position}"));
        table.press("setup.done");
        table.press("setup.puzzle");
        table.shows(words);
    }
}

#[test]
fn a_goal_that_cannot_be_reached_or_read_is_refused_with_the_cause() {
    for (parameters, words) in [
        ("goal=8".to_owned(), "asks for 8, but no more than 7"),
        ("goal=0".to_owned(), "goal"),
        (format!("goal=7&question={}", "x".repeat(201)), "no more than 200 characters"),
    ] {
        let mut table = table(&format!("position={PUZZLE}&{parameters}"));
        table.shows(words);
        assert!(matches!(table.events()[..], [HostEvent::Error { .. }]), "{parameters}");
    }
}

#[test]
fn a_set_offers_its_own_puzzles_in_its_own_order_and_goes_on_where_it_was_left() {
    let tab = Tab::default();
    let mut table = tab.open("puzzles=3 1 2");
    table.play("d1");
    table.settle();
    table.press("puzzle.next");
    table.shows("Puzzle 1");
    assert_eq!(table.control("puzzle.leave"), None);
    tab.another().open("puzzles=3 1 2").shows("Puzzle 1");
}

#[test]
fn a_board_that_was_set_up_outlasts_trying_it_leaving_it_emptying_it_and_a_reload() {
    let tab = Tab::default();
    let mut table = tab.open(&format!("position={LAST_MOVE}&opponent=human&speed=instant"));
    let board = |table: &Table| table.setup().map(|setup| (setup.board, setup.mover));
    table.set_up();
    table.act(Command::Edit(Edit::Use(Tool::Add, hole("b3"))));
    let made = board(&table);

    table.act(Action::MakePuzzle);
    table.press("setup.try");
    table = tab.reload(&table);
    table.press("setup.back");
    assert_eq!(board(&table), made);

    table.press("setup.empty");
    assert_eq!(board(&tab.reload(&table)), board(&table));
    table.press("tool.undo");
    assert_eq!(board(&table), made);

    table.press("puzzle.leave");
    table.set_up();
    assert_eq!(board(&table), made);

    table.press("puzzle.leave");
    table.play("e1");
    table.set_up();
    table.shows("Undo brings back");
    table.press("tool.undo");
    assert_eq!(board(&table), made);
}
