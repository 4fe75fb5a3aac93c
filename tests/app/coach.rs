use crate::board::Mark;
use crate::game::Command;

use super::harness::*;

/// b1 takes twelve counters, and no other move takes any.
const TWELVE: &str = "gabata 0,0,3,3,9,5/2,0,9,3,1,2/6,1,0,3,7,0 0-0 s 9";

fn advised(table: &Table) -> Vec<&'static str> {
    table.marked(Mark::Advised)
}

#[test]
fn a_hint_marks_the_hole_and_says_what_it_gains() {
    let mut table = table(&format!("position={TWELVE}"));
    table.press("tool.hint");
    table.settle();
    assert_eq!(advised(&table), ["b1"]);
    table.shows("A capture\nThe hole with the pointer takes 12 counters.");
}

#[test]
fn analysis_values_every_legal_hole_and_marks_what_is_exact() {
    let mut table = table("position=rabe 0,0,0,0,1,1/0,0,0,0,0,0/1,0,1,0,0,0 36-32 s 58");
    table.explore();
    table.settle();
    assert_eq!(table.text().matches("Exact lead: +4.").count(), 2);
}

#[test]
fn a_review_finds_the_missed_capture_can_be_stopped_and_plays_on_from_there() {
    let mut table = table(&format!("position={TWELVE}&opponent=human&speed=instant"));
    table.play("d2");
    table.play_any();
    let played = table.position();
    table.press("tool.menu");
    table.follow(&["menu.study", "tool.earlier"]);
    table.follow(&["review.summary", "review.stop"]);
    assert_eq!(table.app.session().request(), None);
    table.press("review.go-on");
    table.settle();
    table.act(Command::Review(0));
    table.shows("b1, at the pointer, would have taken 12 counters.");
    assert_eq!((advised(&table), table.position()), (vec!["b1"], played));
    table.follow(&["review.summary", "review.play-on"]);
    assert_eq!(table.position(), TWELVE);
}
