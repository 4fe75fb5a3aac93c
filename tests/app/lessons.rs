use crate::app::*;
use crate::board::Mark;
use crate::game::Command;
use crate::game::{BestTurn, Editor, Lesson, MoveSummary, Named, Puzzle, Topic};
use crate::rules::{Event, Side, Taking, Variant};

use super::common::variants;
use super::harness::*;

fn every_course() -> impl Iterator<Item = (Variant, Side)> {
    variants().into_iter().flat_map(|rules| Side::BOTH.map(|side| (rules, side)))
}

#[test]
fn every_course_plays_through_from_either_seat_with_a_capture_inside_a_minute() {
    // Time to read a lesson's two captions, at 200 words a minute.
    const READING_MS: f64 = 10_000.0;
    for (rules, side) in every_course() {
        let mut table = table(&format!("rules={rules}&side={}&race=lots", side.name()));
        let untouched = table.record();
        table.press("welcome.learn");
        for lesson in Lesson::course(rules, side) {
            table.wait(READING_MS);
            table.text();
            match (lesson.hole(0), lesson.topic) {
                (Some(hole), _) => table.act(Action::Hole(hole)),
                (None, Topic::Race) => table.press("race.start"),
                (None, _) => table.press("lesson.deal"),
            }
            table.settle();
            assert!(
                !matches!(lesson.topic, Topic::Capture | Topic::Claim) || table.clock.now < 60_000.0,
                "{}",
                table.clock.now
            );
            assert_eq!((table.record(), table.app.session().live().cursor()), (untouched.clone(), 1));
            table.text();
            table.press(if lesson.topic != Topic::Unaided { "lesson.next" } else { "lesson.play" });
        }
        assert!(!table.app.session().in_exercise());
    }
}

#[test]
fn each_lessons_move_shows_its_one_idea() {
    for lesson in every_course().flat_map(|(rules, side)| Lesson::course(rules, side)) {
        let Some(from) = lesson.hole(0).filter(|_| lesson.topic != Topic::Unaided) else { continue };
        let position = *lesson.start().position();
        let MoveSummary { laps, taken, end, claimed, is_gambit, after, .. } = MoveSummary::of(&position, from).unwrap();
        assert_eq!((claimed.is_some(), is_gambit), (lesson.topic == Topic::Claim, lesson.topic == Topic::Gambit));
        assert_eq!(after.is_over(), lesson.topic == Topic::Settling);
        assert_eq!(from.owner(), lesson.side);
        match lesson.topic {
            Topic::Holes => assert_eq!((laps, taken, end.owner()), (1, 0, lesson.side)),
            Topic::Route => assert_eq!((position.board()[from], laps, taken, end.owner()), (7, 1, 0, !lesson.side)),
            Topic::Relay => {
                let mut events = Vec::new();
                position.play_observed(from, &mut events).unwrap();
                let lifts =
                    events.iter().filter_map(|e| if let Event::Lift { count, .. } = e { Some(*count) } else { None });
                assert_eq!((lifts.collect::<Vec<_>>(), taken), (vec![2, 3], 0));
            }
            Topic::Capture if end.owner() != lesson.side && taken == 3 => {
                assert!(matches!(lesson.rules.options().taking, Taking::Column { anywhere: true, .. }))
            }
            Topic::Capture => assert_eq!(taken, if lesson.rules.options().taking == Taking::Fours { 4 } else { 7 }),
            Topic::Take => assert_eq!((taken, position.board().claimer(end)), (2, Some(!lesson.side))),
            Topic::Settling => {}
            _ => assert_eq!(taken, 0),
        }
    }
}

#[test]
fn the_last_lesson_gives_no_help_and_passes_only_the_move_that_gains() {
    for (rules, side) in every_course() {
        let lesson = Lesson::course(rules, side).last().unwrap();
        let (position, mut table) = (*lesson.start().position(), table("speed=instant"));
        let (gaining, others): (Vec<_>, Vec<_>) =
            position.legal_moves().partition(|&hole| MoveSummary::of(&position, hole).unwrap().gain() > 0);
        assert!(gaining.contains(&lesson.hole(0).unwrap()) && others.len() >= 2, "{rules}: {gaining:?}");
        table.act(Action::begin(lesson));
        table.send(InputMessage::Hover(lesson.hole(0)));
        assert_eq!((table.app.guides().marks.advised, table.app.guides().previewed), (None, None));

        table.act(Action::Hole(others[0]));
        table.shows("That gained nothing.");
        assert!(!table.events().contains(&HostEvent::LessonEnd { lesson: "unaided" }));
        table.press("puzzle.retry");
        table.act(Action::Hole(gaining[0]));
        table.shows("You found it.");
        assert!(table.events().contains(&HostEvent::LessonEnd { lesson: "unaided" }));
    }
}

fn lesson(rules: &str, topic: Topic) -> Action {
    Action::begin(Lesson { rules: rules.parse().unwrap(), topic, side: Side::South })
}

#[test]
fn the_capture_lesson_shows_the_landing_hole_and_its_column() {
    let mut table = table("speed=instant");
    table.act(lesson("gabata", Topic::Capture));
    for _ in ["before", "after"] {
        assert_eq!((table.marked(Mark::End), table.marked(Mark::Taken)), (vec!["c1"], vec!["c3", "c2"]));
        assert_eq!(table.app.scene().arrows.iter().map(|arrow| arrow.to.name()).collect::<Vec<_>>(), ["c3", "c2"]);
        table.play("a1");
    }
}

#[test]
fn the_laying_out_adds_up_for_someone_who_counts() {
    for (rules, words, board) in [
        (
            "gabata",
            "Your 20 filled six holes with 3 each, and put 2 in a seventh. Your opponent topped that up with 1. \
             They filled seven holes with 21 of their 34, and keep 12.",
            "3,3,3,3,3,3/3,0,0,0,0,3/3,3,3,3,3,3 0-12",
        ),
        (
            "rabe",
            "Your 27 filled six holes with 4 each, and put 3 in a seventh. That hole stays short. \
             They filled seven holes with 28 of their 45, and keep 17.",
            "4,4,4,4,4,4/4,0,0,0,0,3/4,4,4,4,4,4 0-17",
        ),
    ] {
        let mut table = table("speed=instant");
        table.act(lesson(rules, Topic::NextRound));
        table.press("lesson.deal");
        table.shows(words);
        assert!(table.app.session().live().state().position().to_string().contains(board));
    }
}

#[test]
fn play_a_game_starts_one_of_the_rules_just_learnt_and_keeps_the_older_match() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe&speed=instant&race=lots");
    table.play_any();
    let older = table.game().clone();
    table.act(lesson("selus", Topic::Unaided));
    table.play("e2");
    table.press("lesson.play");
    assert!(table.position().starts_with("selus ") && table.app.session().shows_match());
    assert!(tab.games().contains(&older));
}

#[test]
fn a_reload_returns_to_the_lesson_the_puzzle_or_the_board_that_was_open() {
    for address in ["", "puzzle=2"] {
        let tab = Tab::default();
        let own =
            Puzzle::own(LAST_MOVE.parse().unwrap(), BestTurn::of(&LAST_MOVE.parse().unwrap()), 2, Some("Two?".into()));
        let numbered = attempt(Puzzle::numbered(300).unwrap());
        for action in [
            lesson("rabe:first-to-9", Topic::Relay),
            numbered,
            attempt(&own),
            Action::begin(Editor::open(&RABE_START.parse().unwrap(), None)),
            Command::Leave.into(),
        ] {
            let mut table = tab.open(address);
            table.act(action);
            assert_eq!(tab.reload(&table).text(), table.text());
        }
        tab.open("puzzle=5").shows("Puzzle 5");
    }
}
