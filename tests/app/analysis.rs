//! Exploring, the best line, and mistakes as puzzles.

use crate::app::*;
use crate::game::PuzzleStatus;
use crate::game::{Command, Review};
use crate::rules::{Phase, Step};

use super::harness::*;

/// A few poor moves against a good player, under review.
fn reviewed(tab: &Tab) -> Table {
    let mut table = tab.open("rules=rabe&opponent=3&seed=5&speed=instant");
    (0..6).for_each(|_| table.play_any());
    table.press("tool.menu");
    table.follow(&["menu.study", "tool.earlier"]);
    table.settle();
    table
}

#[test]
fn any_move_can_be_tried_in_a_review_and_the_match_is_untouched() {
    let tab = Tab::default();
    let mut table = reviewed(&tab);
    let (saved, at, verdicts) = (
        tab.games(),
        table.app.session().live().cursor(),
        table.app.session().find::<Review>().unwrap().verdicts().count(),
    );
    table.events();
    let tried: Vec<_> = (0..3)
        .map(|_| {
            let hole = table.app.guides().playable[0];
            table.act(Action::Hole(hole));
            hole.name()
        })
        .collect();
    table.shows(&format!("{} · ", tried.join(" ")));
    assert!(table.app.scene().names_holes);
    table.press("tool.earlier");
    assert_eq!(table.app.session().live().cursor(), at + 2);

    table.press("review.back");
    let review = table.app.session().find::<Review>().unwrap();
    assert_eq!((review.at(), review.verdicts().count()), (at, verdicts));
    assert_eq!((tab.games(), table.events()), (saved, vec![]));
}

#[test]
fn analysis_lists_the_best_line_and_plays_it_out_beside_the_match() {
    let mut table = table("rules=rabe&speed=instant");
    table.play_any();
    let game = table.game().clone();
    table.explore();
    table.think(100_000);
    let line = table.app.session().live().best_line().to_vec();
    assert!(line.len() >= 4 && line[0] == table.app.session().live().values().unwrap().best, "{line:?}");
    table.shows(&crate::words::narration::moves(game.state().position(), &line));

    table.act(Command::PlayBestLine);
    assert!(
        table.app.session().live().game().steps()[game.cursor()..].iter().cloned().eq(line.into_iter().map(Step::Move))
    );
    table.key(Key::Escape);
    assert!(*table.game() == game);
    table.play_any();
    assert!(table.game().cursor() > game.cursor());
}

#[test]
fn a_verdict_has_the_line_that_was_better() {
    let mut table = reviewed(&Tab::default());
    let at = table.app.session().find::<Review>().unwrap().turning_points()[0];
    table.act(Command::Review(at));
    assert_eq!(table.app.session().live().best_line().first().copied(), table.app.guides().marks.advised);
    assert!(table.app.session().live().best_line().len() >= 4);
}

#[test]
fn my_mistakes_become_puzzles_one_after_another_and_lead_back_to_the_review() {
    let mut table = reviewed(&Tab::default());
    let (mistakes, game) = (table.app.session().find::<Review>().unwrap().mistakes(table.game()), table.game().clone());
    assert!(mistakes.len() > 1 && mistakes.iter().all(|puzzle| puzzle.solver() == game.seats().side));
    table.follow(&["review.summary", "review.retry"]);
    for (nth, puzzle) in mistakes.iter().enumerate() {
        let at = game.record().states().iter().position(|state| *state.position() == puzzle.position).unwrap();
        let Step::Move(played) = game.steps()[at] else { unreachable!() };
        table.shows(&format!("Find a better move than {played}."));
        table.act(Action::Hole(played));
        assert_eq!(table.puzzle_status(), Some(PuzzleStatus::Failed));
        table.press("puzzle.retry");
        table.act(Action::Hole(puzzle.line[0]));
        table.shows("Solved!");
        table.press(if nth + 1 < mistakes.len() { "puzzle.next" } else { "puzzle.leave" });
    }
    assert!(table.app.session().live().is_looking_back() && *table.game() == game);
}

#[test]
fn review_opens_the_round_in_play_and_leaves_out_undone_moves() {
    let mut table = table(&format!("position={LAST_MOVE}&opponent=human&speed=instant"));
    table.play("b1");
    table.act(Command::Take(Step::Deal));
    (0..3).for_each(|_| table.play_any());
    (0..2).for_each(|_| table.press("tool.undo"));
    table.press("tool.menu");
    table.follow(&["menu.study", "tool.earlier"]);
    let (session, state) = (table.app.session(), table.app.session().live().state());
    assert_eq!((session.find::<Review>().unwrap().moves(), state.round(), state.phase()), (2..3, 2, Phase::Play));
    table.press("tool.later");
    assert_eq!((table.app.session().activity().marks(table.game()).traced, table.control("tool.later")), (None, None));
}
