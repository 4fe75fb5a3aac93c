//! What a screen reader is told, and in what order.

use crate::app::*;
use crate::game::Command;
use crate::game::{Lesson, Topic};
use crate::rules::Side;
use crate::saves::Setting;

use super::harness::*;

#[test]
fn undo_and_redo_say_where_they_lead_and_a_new_language_says_nothing_again() {
    let mut table = table("rules=rabe&opponent=human&speed=instant");
    table.play("a1");
    table.press("tool.undo");
    table.act(Command::Undo);
    table.press("tool.redo");
    let said = table.announcements();
    assert_eq!(said[1..], ["Undone. South’s turn.", "Redone. North’s turn."]);
    table.act(Action::Set(Setting::Language("am".into())));
    assert_eq!(table.announcements(), said);
}

#[test]
fn the_race_is_counted_in() {
    let mut table = table("opponent=human");
    table.press("welcome.full");
    table.get_ready();
    assert_eq!(table.announcements(), ["Each touch your own side to start"]);
    (0..50).for_each(|_| table.wait(100.0));
    assert_eq!(table.announcements()[1..], ["Go! Tap, tap, tap"]);
}

#[test]
fn an_exercise_announces_a_turn_only_when_there_is_one_and_a_race_once() {
    for rules in ["gabata", "selus"] {
        for lesson in Lesson::course(rules.parse().unwrap(), Side::South) {
            let mut table = table("speed=instant&race=lots");
            table.act(Action::begin(lesson));
            match lesson.hole(0) {
                Some(hole) => table.act(Action::Hole(hole)),
                None => table.press(if lesson.topic == Topic::Race { "race.start" } else { "lesson.deal" }),
            }
            table.settle();
            assert!(!table.announcements().concat().contains("turn."), "{lesson:?}");
            assert_eq!(table.text().matches("won the race").count(), usize::from(lesson.topic == Topic::Race));
        }
    }
    let mut table = table("puzzle=7&speed=instant");
    table.play("a1");
    table.play("b1");
    assert_eq!(table.announcements().iter().map(|it| it.ends_with("Your turn.")).collect::<Vec<_>>(), [true, false]);
}
