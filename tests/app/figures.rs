use crate::app::*;
use crate::board::{Guidance, Point};
use crate::rules::Position;

use super::harness::*;

#[test]
fn a_figure_goes_to_any_step_and_describes_it() {
    let after = RABE_START.parse::<Position>().unwrap().play(hole("a1")).unwrap();
    let reply = after.legal_moves().next().unwrap().name();
    let mut figure = Figure::new(RABE_START, &format!("a1 {reply}"), "c2, d2").unwrap();
    assert_eq!((figure.steps(), figure.current()), (2, RABE_START.into()));

    figure.show_next();
    assert!(figure.is_showing() && figure.current() == after.to_string());
    let description = figure.description().translate(&Texts, "en");
    assert!(description.contains("Marked: c2") && description.ends_with(&format!("Moves to come: {reply}.")));
    figure.jump_to(99);
    assert_eq!((figure.step(), figure.is_showing()), (2, false));
}

#[test]
fn rows_alone_take_any_number_of_counters() {
    for (rows, seeds) in [("6,6,6,6,6,6/6,6,6,6,6,6/6,6,6,6,6,6", 108), ("0,0,0,0,0,0/0,0,0,0,0,0/0,6,0,0,0,0", 6)] {
        let figure = Figure::new(rows, "", "").unwrap();
        let scene = figure.scene(&figure.layout(Point::new(240.0, 120.0)), Guidance::Full, false);
        assert_eq!((figure.current(), scene.seeds.len()), (rows.into(), seeds));
    }
}

#[test]
fn a_bad_value_is_refused_with_its_cause() {
    for ([position, moves, marks], words) in [
        ([RABE_START, "a1 a1", ""], "Move 2, a1, cannot be played."),
        ([RABE_START, "g7", ""], "“moves” cannot be used."),
        ([RABE_START, "", "a1 z"], "“marks” cannot be used."),
        (["1,1,1,1,1,1/1,1,1,1,1,1/1,1,1,1,1,1", "a1", ""], "Moves need a whole position"),
        (["1,1,1/1,1,1", "", ""], "The position cannot be used."),
        (["999,1,1,1,1,1/1,1,1,1,1,1/1,1,1,1,1,1", "", ""], "The position cannot be used."),
    ] {
        let refusal = Figure::new(position, moves, marks).err().unwrap().translate(&Texts, "en");
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn the_fullest_diagram_is_drawn_or_refused_without_a_panic() {
    for count in [14, 15, 99, 255] {
        let rows = vec![vec![count.to_string(); 6].join(","); 3].join("/");
        let Ok(figure) = Figure::new(&rows, "", "a1") else { continue };
        figure.description().translate(&Texts, "en");
        assert_eq!(
            figure.scene(&figure.layout(Point::new(600.0, 300.0)), Guidance::Full, false).counts[hole("a1")],
            count
        );
    }
}
