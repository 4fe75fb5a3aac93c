//! The words say what happened, under the rules that are in force.

use crate::app::*;
use crate::game::Command;
use crate::game::{Lesson, MoveSummary, Review, Topic};
use crate::rules::Side;

use super::harness::*;

/// Everything that is written while a move is shown.
fn watch(table: &mut Table, hole: &str) -> String {
    table.play(hole);
    let mut seen = String::new();
    while table.app.playback().is_showing() {
        seen += &table.text();
        table.wait(40.0);
    }
    seen
}

#[test]
fn capturing_anywhere_is_told_taught_and_tabled_as_that() {
    let rules = "gabata:capture-anywhere".parse().unwrap();
    let lesson = Lesson { rules, topic: Topic::Capture, side: Side::South };
    let (position, from) = (*lesson.start().position(), lesson.hole(0).unwrap());
    let played = MoveSummary::of(&position, from).unwrap();
    assert!(played.taken > 0 && played.end.owner() == Side::North);

    let mut table = table(&format!("position={position}&opponent=human"));
    table.shows("House rule: Capture from an empty hole on either side.");
    let seen = watch(&mut table, from.name());
    assert!(seen.contains("Ending in any empty hole") && !seen.contains("own empty hole"));
    table.act(Dialog::Rules("gabata:capture-anywhere:first-to-9".parse().unwrap()));
    table.press("differences.title");
    table.shows("As in this game");
    table.shows("Across from any empty hole");
    table.shows("The mover has none, or a player holds 9");
}

#[test]
fn a_winning_capture_promises_no_other_move() {
    let position = "3,3,3,3,3,3/3,3,3,3,3,3/1,0,3,3,3,3 2-3 s 0&opponent=human";
    let seen = |rules| watch(&mut table(&format!("position={rules} {position}")), "a1");
    assert!(seen("gabata").contains("earns another move"));
    let winning = seen("gabata:first-to-5");
    assert!(winning.contains("That ends the game.") && !winning.contains("earns another move"));
}

#[test]
fn a_game_whose_round_ends_before_its_goal_says_why() {
    let mut table = table("position=rabe:first-to-32 9,6,0,0,0,0/0,0,0,1,0,0/0,0,0,0,0,0 28-28 s 0");
    table.play("d2");
    table.settle();
    table.shows("Computer wins");
    table.shows("You had no counters left to sow. Computer took the last 16 counters. So the round is over, and whoever holds more wins.");
}

#[test]
fn a_verdict_stays_only_under_its_own_move_and_the_best_line_is_spoken_whole() {
    let mut table = table("rules=rabe&opponent=human&speed=instant");
    (0..12).for_each(|_| table.play_any());
    table.act(Command::Review(0));
    table.settle();
    let review = table.app.session().find::<Review>().unwrap();
    let sound = review.moves().find(|&at| review.verdict(at).is_some_and(|it| !it.is_mistake())).unwrap();
    table.act(Command::Review(sound));
    let played = table.app.session().activity().marks(table.game()).traced.unwrap().from;
    for hole in table.app.guides().playable {
        table.send(InputMessage::Hover(Some(hole)));
        assert_eq!(table.text().contains("A sound move"), hole == played);
    }

    let line = table.app.session().live().best_line().to_vec();
    table.act(Command::PlayBestLine);
    let spoken = table.announcements();
    assert!(line.len() > 4 && spoken.len() >= line.len());
    assert!(line.iter().rev().zip(spoken.iter().rev()).all(|(hole, words)| words.contains(hole.name())), "{spoken:?}");
}
