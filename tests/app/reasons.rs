//! Hints and reviews say why, and the lessons on playing well say what is true.

use crate::app::*;
use crate::board::Mark;
use crate::game::{BestTurn, Command, Idea, Lesson, Motif, MoveSummary, Review, Topic, Why};
use crate::rules::{Phase, Position, Side};
use crate::search::{Ask, Task, TaskKind};

use super::harness::*;

/// North's d3 would end in b3, and take b1's nine.
const THREATENED: &str = "gabata 0,0,0,2,0,0/4,0,3,0,3,0/1,9,0,0,0,0 16-16 s 0";
/// Small steps win the last four, and d2 loses them.
const TEMPO: &str = "gabata 0,0,0,0,0,0/0,1,0,2,0,0/0,0,0,0,1,0 25-25 s 0";

fn hinted(position: &str) -> Table {
    let mut table = table(&format!("position={position}&speed=instant"));
    table.press("tool.hint");
    table.settle();
    table
}

/// Plays these holes and then anything, against level 4, and opens the review.
fn reviewed(position: &str, holes: &[&str]) -> Table {
    let mut table = table(&format!("position={position}&opponent=4&speed=instant"));
    for hole in holes {
        table.play(hole);
        table.settle();
    }
    while table.phase() == Phase::Play {
        table.press("tool.hint");
        table.settle();
        table.act(Action::Hole(table.app.guides().marks.advised.unwrap()));
        table.settle();
    }
    table.press("tool.review");
    table.shows("Looking for the move that mattered most");
    table.settle();
    table
}

#[test]
fn a_hint_marks_the_threatened_hole() {
    let table = hinted(THREATENED);
    table.shows("A threat");
    table.shows("Your opponent could gain 10 from the marked holes.");
    assert_eq!((table.marked(Mark::Advised), table.marked(Mark::Taken)), (vec!["a1"], vec!["b1"]));
}

#[test]
fn a_hint_does_not_warn_of_what_its_own_move_allows() {
    for board in [
        "4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0",
        "0,1,2,0,5,1/3,0,1,2,0,1/1,0,6,2,0,3 20-24 s 7",
        "1,0,0,0,1,0/2,1,3,1,2,1/2,0,0,1,0,1 32-24 s 0",
    ] {
        hinted(&format!("rabe {board}")).lacks("your opponent would");
    }
}

#[test]
fn a_hint_names_a_threatened_hole_that_its_pointer_hides() {
    let named = (0..200).find_map(|seed| {
        let mut table = table(&format!("rules=gabata:no-race&opponent=1&seed={seed}&speed=instant"));
        for _ in 0..=seed % 8 {
            table.play_any();
            table.settle();
        }
        table.press("tool.hint");
        table.settle();
        let &[hole] = table.app.session().live().coach().hint()?.threatened() else { return None };
        Some((table, hole))
    });
    let (table, hole) = named.unwrap();
    table.shows(&format!("from {hole}."));
    assert!(table.app.scene().names_holes);
}

#[test]
fn a_hint_says_who_runs_out_of_moves() {
    hinted(TEMPO).shows("No move left · A proved win\nPlay at the pointer. Your opponent runs out of moves first, and you take the last 4.");
}

#[test]
fn most_hints_name_an_idea_and_what_they_say_can_be_played() {
    let (mut rng, mut ideas) = (fastrand::Rng::with_seed(14), Vec::new());
    for seed in 0..6 {
        let mut table = table(&format!("opponent=2&race=lots&speed=instant&seed={seed}"));
        table.act(GameAction::Start);
        table.settle();
        while table.phase() == Phase::Play {
            table.press("tool.hint");
            table.settle();
            let (hint, position) =
                (table.app.session().live().coach().hint().unwrap().clone(), *table.game().state().position());
            if let Why::Because(reason) = &hint.why {
                let end = reason.line.iter().fold(position, |position, &hole| position.play(hole).unwrap());
                let side = if hint.warns_of().is_some() { !position.mover() } else { position.mover() };
                let gain = end.board().store(side) - position.board().store(side);
                assert!(gain >= reason.counters || reason.idea == Idea::Exchange, "{position} {hint:?}");
            }
            ideas.extend((hint.why != Why::OnlyMove).then_some(hint.idea()));
            let any = rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap();
            table.act(Action::Hole(if rng.bool() { hint.hole } else { any }));
            table.settle();
        }
    }
    let count = |idea| ideas.iter().filter(|it| **it == idea).count();
    assert!(5 * count(None) < ideas.len(), "{ideas:?}");
    assert!([Idea::Capture, Idea::Chain, Idea::Threat, Idea::NoMove].iter().all(|&idea| count(Some(idea)) > 0));
}

#[test]
fn a_review_opens_on_the_worst_move_marks_the_threat_and_plays_the_reply() {
    let mut table = reviewed(THREATENED, &["e2"]);
    table.shows("Move 1: you played e2 · A threat\nThis lets the other side gain");
    assert!(table.app.session().find::<Review>().unwrap().reason().unwrap().threatened.contains(&hole("b1")));

    let game = table.game().clone();
    table.press("study.why");
    table.settle();
    assert!(
        table.app.session().live().board()[hole("b1")] < 9
            && table.app.session().live().board().store(Side::North) >= 25
    );
    table.shows("A threat\nComputer took");
    table.press("review.back");
    assert!(
        table.app.session().live().is_looking_back()
            && table.app.session().live().cursor() == 0
            && *table.game() == game
    );
}

#[test]
fn a_review_says_when_a_side_ran_out_of_moves() {
    let mut table = reviewed(TEMPO, &["d2"]);
    table.shows("you played d2 · A spare move\nThis side now runs out of moves first, and loses the last");
    table.press("review.summary");
    table.shows("It turns a proved win into a proved loss.");
    for at in [table.game().cursor() - 1, table.game().cursor()] {
        table.act(Command::Review(at));
        table.shows("You had no counters left to sow. Computer took the last");
    }
}

#[test]
fn a_review_stays_where_its_reader_has_gone() {
    let mut table = table(&format!("position={TEMPO}&opponent=human&speed=instant"));
    ["d2", "b2"].iter().for_each(|hole| table.play(hole));
    table.act(Command::ReviewWorst);
    table.act(Command::Review(1));
    table.settle();
    assert_eq!(table.app.session().live().cursor(), 1);
}

#[test]
fn the_lessons_on_playing_well_follow_the_rules_and_each_leads_to_its_puzzles() {
    for side in ["south", "north"] {
        let tab = Tab::default();
        let mut table = tab.open(&format!("side={side}&speed=instant"));
        let last = Lesson::course(Default::default(), table.app.session().live().seats().side).last().unwrap();
        table.act(Action::begin(last));
        table.act(Action::Hole(last.hole(0).unwrap()));
        table.press("lesson.more");
        for (nth, motif) in [Motif::Defence, Motif::Chain, Motif::SpareMove, Motif::NoMove].into_iter().enumerate() {
            table.shows(&format!("{} of 4", nth + 1));
            while let Some(hole) = table.app.guides().marks.advised {
                table.act(Action::Hole(hole));
                table.settle();
                table.wait(2000.0);
            }
            table.lacks("Be the first");
            let lesson = *table.app.session().find::<Lesson>().unwrap();
            table.press("lesson.practice");
            assert!(table.app.session().puzzle().unwrap().has(motif));
            table.act(Action::begin(lesson.next().unwrap_or(lesson)));
        }
    }
}

#[test]
fn the_lessons_on_playing_well_are_true() {
    let lesson = |topic| Lesson { rules: Default::default(), topic, side: Side::South };
    let played = |topic| {
        let mut position = *lesson(topic).start().position();
        let play = |hole| MoveSummary::of(&position, hole).inspect(|it| position = it.after).unwrap();
        (0..).map_while(|nth| lesson(topic).hole(nth)).map(play).collect::<Vec<_>>()
    };
    let threat = BestTurn::of(&lesson(Topic::Threat).start().position().passed().unwrap());
    assert_eq!((threat.gain, BestTurn::of(&played(Topic::Threat)[0].after).gain), (5, 0));
    assert!(played(Topic::Chain).iter().map(|it| it.taken > 0).eq([true; 3]));
    assert_eq!(played(Topic::NoMove).last().unwrap().runs_out, Some((Side::North, 7)));
    assert_eq!(played(Topic::SpareMove).last().unwrap().runs_out, Some((Side::North, 4)));

    let position: Position = *lesson(Topic::SpareMove).start().position();
    let request = crate::game::Request {
        purpose: crate::game::Purpose::Hint,
        task: Task { position, goal: TaskKind::Judge(Ask::EVERY_MOVE) },
    };
    let lines = table("").answer(request, 1_000_000).lines;
    assert_eq!(
        lines.iter().map(|it| (it.first.name(), it.value.wins)).collect::<Vec<_>>(),
        [("e1", Some(true)), ("d2", Some(false))]
    );
}
