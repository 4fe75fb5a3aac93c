//! What is said and shown of a turn, during it and after.

use crate::app::*;
use crate::board::{Mark, Point};
use crate::game::Command;
use crate::rules::{Event, Phase, Side, Step};
use crate::saves::Speed;

use super::harness::*;

const LONG_RELAY: &str = "abalalae 2,1,5,1,2,1/10,1,2,1,6,4/3,0,1,7,1,0 6-0 s 7";

fn focus(table: &mut Table, name: &str) {
    table.send(Message::Measured {
        size: Point::new(1200.0, 600.0),
        room: 1200.0,
        focused: Some(hole(name)),
        by_keyboard: true,
    });
}

#[test]
fn the_whole_turn_is_told_and_its_captures_stay_marked_after_a_reload() {
    let (tab, parameters) = (Tab::default(), "opponent=4&race=lots&speed=instant&seed=3&length=full");
    let (mut table, mut chains) = (tab.open(parameters), 0);
    table.press("welcome.play");
    table.settle();
    while table.phase() == Phase::Play {
        let before = table.game().state().position().board().store(Side::North);
        table.play_any();
        let taken = table.game().state().position().board().store(Side::North) - before;
        let moves = table.app.session().live().recent_steps().last_turn();
        let captures = moves.iter().filter(|it| it.taken > 0).count();
        if captures > 1 && table.phase() == Phase::Play {
            chains += 1;
            for table in [&table, &tab.open(parameters)] {
                table.shows(&format!("Computer took {taken} counters in {captures} moves."));
                // A hole that has been sown into since may be played, and wears that mark alone.
                let marked = [Mark::WasTaken, Mark::Playable].map(|mark| table.marked(mark));
                assert!(!marked[0].is_empty());
                assert!(moves.iter().flat_map(|it| &it.captured).all(|at| marked.concat().contains(&at.name())));
            }
        }
    }
    assert!(chains > 0);
}

#[test]
fn one_lap_runs_at_counting_pace_however_late_and_at_any_speed() {
    for speed in ["normal", "fast"] {
        let mut table = table(&format!("position={LONG_RELAY}&opponent=human&speed={speed}"));
        table.play("e2");
        table.press("tool.pause");
        for _ in 0..36 {
            table.press("tool.step");
            table.settle();
        }
        table.shows("Paused.");
        let Event::Lift { count, .. } = table.app.playback().cue().unwrap().event else { panic!("no lap begins") };
        let began = table.clock.now;
        table.press("tool.step");
        table.wait(640.0 + 330.0 + 1.0);
        assert_eq!(table.app.scene().hands[0].count, count - 1);
        table.settle();
        assert!((table.clock.now - began - 640.0 - 330.0 * f64::from(count)).abs() < 2.0);
    }
}

#[test]
fn a_pause_holds_through_the_last_lap_and_before_the_computers_move() {
    let mut table = table("rules=rabe&seed=1");
    table.play("a1");
    assert_eq!(table.control("tool.step"), None);
    table.press("tool.pause");
    let step = |table: &mut Table| {
        table.press("tool.step");
        table.think(1000);
        (0..3).for_each(|_| table.wait(60_000.0));
    };
    while table.app.playback().is_showing() {
        step(&mut table);
    }
    table.shows("Paused. Computer’s turn.");
    assert_eq!(table.game().cursor(), 1);
    step(&mut table);
    assert!(table.game().cursor() == 2 && table.app.playback().is_showing() && !table.app.playback().is_moving());
    table.press("tool.resume");
    table.settle();
    table.lacks("Paused.");

    // One's own move can be seen again, and the board then comes back to the present.
    let present = table.app.scene().counts;
    table.press("tool.own-again");
    table.shows("You are sowing");
    table.settle();
    assert_eq!(table.app.scene().counts, present);
}

#[test]
fn neither_a_preview_nor_a_hasty_tap_replaces_the_account() {
    let mut table = table(&format!("position={RABE_START}&opponent=human"));
    table.play("a1");
    table.play("b1");
    table.shows("Wait for this move, or press Skip.\nLifts 4 counters");
    table.settle();
    focus(&mut table, "f3");
    assert!(table.app.guides().previewed.is_some());
    table.shows("South sowed 4 counters.");
}

#[test]
fn a_preview_numbers_where_laps_end_and_lights_only_the_first() {
    let mut table = table(&format!("position={LONG_RELAY}&opponent=human"));
    focus(&mut table, "e2");
    let (scene, summary) = (table.app.scene(), table.app.guides().previewed.unwrap());
    let number = |hole: crate::rules::Hole| scene.rings[hole.index()].unwrap().number;
    assert_eq!((scene.glows.len(), number(summary.relays[0]), number(summary.end)), (6, Some(1), Some(91)));
}

#[test]
fn a_refusal_to_settle_stays_until_the_board_changes() {
    let mut table = table("position=abalalae 0,1,1,0,1,1/1,0,1,0,0,0/9,0,0,0,0,0 20-19 s 20&opponent=5");
    table.act(Command::Offer(crate::notation::Offer::Settle));
    table.settle();
    focus(&mut table, "a1");
    table.send(InputMessage::Hover(Some(hole("b1"))));
    table.key(Key::Arrow(Point::new(1.0, 0.0)));
    table.shows("The computer expects to do better");
    table.play("a1");
    table.settle();
    assert_eq!(table.app.notices().status(), None);
}

#[test]
fn the_computer_waits_for_the_first_screen_to_be_left() {
    let mut table = table("rules=rabe&side=north");
    table.settle();
    assert_eq!(table.position(), RABE_START);
    table.press("welcome.full");
    table.settle();
    assert_eq!(table.game().cursor(), 1);
}

#[test]
fn under_reduced_motion_the_speed_button_comes_back_to_instant() {
    let tab = Tab { reduced_motion: true, ..Tab::default() };
    let mut table = tab.open("rules=rabe&opponent=human");
    table.play("a1");
    table.press("tool.again");
    let speeds = [(); 4].map(|()| {
        table.act(Action::NextSpeed);
        table.app.config().speed()
    });
    assert_eq!(speeds, [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant]);
}

#[test]
fn undo_after_resigning_on_the_computers_turn_takes_back_only_the_resignation() {
    let mut table = table("rules=rabe");
    table.play("a1");
    table.act(Command::Take(Step::Resign(Side::South)));
    table.press("tool.undo");
    assert_eq!(table.game().steps(), [Step::Move(hole("a1"))]);
}
