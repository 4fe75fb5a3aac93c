//! What a host is told of a visit.

use crate::app::*;
use crate::board::Point;
use crate::game::Lesson;
use crate::rules::Side;

use super::harness::*;

fn reports(table: &mut Table) -> Vec<HostEvent> {
    table.settle();
    table.events().into_iter().filter(|event| !matches!(event, HostEvent::Move { .. })).collect()
}

fn start(activity: &'static str) -> HostEvent {
    HostEvent::Start { activity, language: "en".into() }
}

#[test]
fn a_game_starts_once_when_a_person_acts_and_not_again_after_a_reload() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe&speed=instant");
    assert_eq!(reports(&mut table), []);
    table.play_any();
    table.play_any();
    assert_eq!(reports(&mut table), [start("game")]);

    let mut table = tab.open("rules=rabe&speed=instant");
    table.play_any();
    assert_eq!(reports(&mut table), []);
}

#[test]
fn a_lesson_starts_and_ends() {
    let mut table = table("rules=rabe");
    table.press("welcome.learn");
    table.act(Action::Hole(Lesson::course("rabe".parse().unwrap(), Side::South).next().unwrap().hole(0).unwrap()));
    assert_eq!(reports(&mut table), [start("lesson"), HostEvent::LessonEnd { lesson: "holes" }]);
}

#[test]
fn a_puzzle_counts_its_tries_and_any_help() {
    let end = |solved, tries, helped| HostEvent::PuzzleEnd { puzzle: Some(2), solved, tries, helped };
    let mut table = table("puzzle=2");
    table.play("d2");
    assert_eq!(reports(&mut table), [start("puzzle"), end(false, 1, false)]);
    table.press("puzzle.retry");
    table.play("b1");
    assert_eq!(reports(&mut table), [end(true, 2, false)]);

    let mut table = self::table("puzzle=2");
    table.press("puzzle.reveal");
    assert_eq!(reports(&mut table), [HostEvent::PuzzleHelp { puzzle: Some(2) }, start("puzzle"), end(false, 0, true)]);
}

#[test]
fn a_kiosk_reports_a_stay_from_the_first_touch_to_the_last_and_nothing_of_an_empty_room() {
    let mut table = table("kiosk=60&rules=rabe");
    table.wait(100_000.0);
    assert_eq!(table.events(), []);
    for _ in 0..2 {
        table.touch(None, Point::default());
        table.wait(25_000.0);
    }
    table.wait(35_000.0);
    assert_eq!(table.events(), [start("game"), HostEvent::Reset { seconds: 25 }]);
    table.wait(600_000.0);
    assert_eq!(table.events(), []);
}
