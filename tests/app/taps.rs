//! A press does only what it was aimed at. `tests/browser/taps.spec.mjs` has the same at real coordinates.

use crate::app::*;
use crate::board::Point;
use crate::game::Command;
use crate::rules::{Phase, Side};

use super::harness::*;

const HERE: Point = Point::new(300.0, 300.0);
const ELSEWHERE: Point = Point::new(400.0, 300.0);

fn press_key(table: &mut Table, action: Action) {
    table.send(InputMessage::Click { action: Some(action), by: ClickSource::Key });
}

fn first_move(table: &Table) -> Action {
    Action::Hole(table.app.session().game().legal_moves()[0])
}

#[test]
fn a_run_of_taps_means_nothing_new_until_it_ends() {
    let mut table = table(&format!("position={LAST_MOVE}&speed=instant"));
    table.play("b1");
    table.press("round.finish-for-another");
    table.tap(table.control("finish.title").unwrap(), HERE);
    for _ in 0..10 {
        table.wait(300.0);
        table.tap(Action::Hole(hole("b1")), HERE);
    }
    assert_eq!(table.position(), LAST_MOVE);
    table.wait(500.0);
    table.tap(Action::Hole(hole("b1")), HERE);
    table.shows("You win round 1!");
}

#[test]
fn deliberate_play_is_never_held_up() {
    let mut table = table("rules=rabe&opponent=human&speed=instant");
    for at in [HERE, ELSEWHERE, HERE, ELSEWHERE] {
        table.tap(first_move(&table), at);
    }
    assert_eq!(table.game().cursor(), 4);
    (0..3).for_each(|_| table.tap(Command::Undo, HERE));
    assert_eq!(table.game().cursor(), 1);
}

#[test]
fn a_hole_tapped_too_early_is_played_by_the_first_tap_in_time() {
    let mut table = table("rules=rabe&opponent=human");
    table.play("a1");
    while table.app.playback().is_showing() {
        table.tap(first_move(&table), HERE);
        table.wait(200.0);
    }
    assert_eq!(table.game().cursor(), 1);
    table.tap(first_move(&table), HERE);
    assert_eq!(table.game().cursor(), 2);
}

#[test]
fn a_press_acts_only_on_what_it_began_on() {
    for began_on in [Some(PlaybackAction::Skip.into()), Some(Action::Hole(hole("f3"))), None] {
        let mut table = table("rules=rabe&opponent=human&storage-key=");
        table.act(Action::Set(crate::saves::Setting::Preview(false)));
        table.play("a1");
        table.touch(began_on, HERE);
        table.settle();
        assert!(table.app.session().game().legal_moves().contains(&hole("f3")));
        table.lift(Some(Action::Hole(hole("f3"))));
        assert_eq!(table.game().cursor(), 1);
    }
}

#[test]
fn taps_and_keys_left_over_from_the_race_do_nothing() {
    let by_finger: fn(&mut Table, Action, Point) = |table, action, at| table.tap(action, at);
    for press in [by_finger, |table, action, _| press_key(table, action)] {
        let mut table = table("opponent=human");
        table.press("welcome.full");
        table.get_ready();
        while table.phase() == Phase::Race || table.app.playback().is_racing() {
            press(&mut table, Command::RaceTap(Side::South).into(), HERE);
            table.wait(600.0);
        }
        for _ in 0..4 {
            let hole = first_move(&table);
            press(&mut table, hole, ELSEWHERE);
            table.wait(600.0);
        }
        assert_eq!(table.game().cursor(), 1);
        table.wait(300.0);
        let hole = first_move(&table);
        press(&mut table, hole, ELSEWHERE);
        assert_eq!(table.game().cursor(), 2);
    }
}

#[test]
fn a_second_press_of_the_key_that_skipped_plays_nothing_unless_focus_was_moved() {
    let mut table = table("rules=rabe&opponent=human");
    table.play("a1");
    let next = first_move(&table);
    press_key(&mut table, PlaybackAction::Skip.into());
    table.wait(150.0);
    press_key(&mut table, next.clone());
    assert_eq!(table.game().cursor(), 1);
    table.send(InputMessage::FocusMoved);
    press_key(&mut table, next);
    assert_eq!(table.game().cursor(), 2);
}

#[test]
fn the_touch_that_answers_a_kiosk_does_nothing_else() {
    let mut table = table("kiosk=60&rules=rabe&opponent=human");
    table.play_any();
    table.wait(45_000.0);
    table.touch(None, HERE);
    table.lacks("Are you still there?");
    table.lift(Some(first_move(&table)));
    table.tap(first_move(&table), HERE);
    assert_eq!(table.game().cursor(), 1);
}

#[test]
fn someone_who_never_stops_tapping_after_the_race_soon_plays() {
    let mut table = table("opponent=human&speed=instant");
    table.press("welcome.full");
    table.get_ready();
    while table.phase() == Phase::Race || table.app.playback().is_racing() {
        table.tap(Command::RaceTap(Side::South), HERE);
        table.wait(200.0);
    }
    let (before, mut taps) = (table.position(), 0);
    while table.position() == before && taps < 20 {
        table.tap(first_move(&table), HERE);
        table.wait(700.0);
        taps += 1;
    }
    assert_eq!(taps, 5);
}
