use crate::board::{Layout, Point, Timeline, Tray};
use crate::rules::{Event, Position};

use super::harness::*;

/// Moves of 12, 91 and 1,000 laps.
const RELAYS: [(&str, &str); 3] = [
    ("abalalae 5,5,1,0,5,1/5,1,4,4,1,5/1,5,0,1,5,5 0-0 n 0", "b2"),
    ("abalalae 2,1,5,1,2,1/10,1,2,1,6,4/3,0,1,7,1,0 6-0 s 7", "e2"),
    ("abalalae 1,0,1,2,3,0/3,3,0,1,0,1/1,0,2,1,0,2 4-29 n 9", "a2"),
];

#[test]
fn a_first_lap_drops_three_a_second_and_no_move_takes_over_eleven() {
    for (position, from) in RELAYS {
        let (position, mut events) = (position.parse::<Position>().unwrap(), Vec::new());
        position.play_observed(hole(from), &mut events).unwrap();
        let timeline = Timeline::in_turn(Tray::default().arranged(position.board()), &events);
        let first_drop = timeline.cues().iter().find(|cue| matches!(cue.event, Event::Drop { .. })).unwrap().span;
        assert_eq!(first_drop.end - first_drop.start, 330.0);
        assert!((6000.0..11_400.0).contains(&timeline.duration()), "{}", timeline.duration());
    }
}

#[test]
fn every_frame_has_every_seed_on_the_board_and_the_last_is_the_position() {
    for (position, from) in RELAYS {
        let mut table = table(&format!("position={position}&opponent=human"));
        table.play(from);
        while table.app.is_animating() {
            let scene = table.app.scene();
            assert_eq!(scene.seeds.len(), 54);
            assert!(
                scene.seeds.iter().all(|seed| (0.0..1200.0).contains(&seed.at.x) && (0.0..600.0).contains(&seed.at.y))
            );
            table.wait(90.0);
        }
        assert_eq!(table.app.scene().counts, *table.app.session().state().position().board());
        assert_eq!(table.app.next_wake(), None);
    }
}

#[test]
fn pause_holds_the_picture_and_a_step_shows_one_lap() {
    let (position, from) = RELAYS[0];
    let mut table = table(&format!("position={position}&opponent=human"));
    table.play(from);
    table.wait(500.0);
    table.press("tool.pause");
    let paused = table.app.scene();
    table.wait(60_000.0);
    assert_eq!(table.app.scene(), paused);
    let mut steps = 0;
    while table.app.is_showing() {
        table.press("tool.step");
        table.wait(60_000.0);
        steps += 1;
    }
    assert_eq!(steps, 12);
}

#[test]
fn the_persons_store_is_at_the_bottom_on_any_screen_and_the_board_fits() {
    for size in [(320.0, 380.0), (360.0, 450.0), (640.0, 240.0), (3840.0, 1900.0)].map(|(x, y)| Point::new(x, y)) {
        for near in crate::rules::Side::BOTH {
            let layout = Layout::new(size, near);
            assert!(layout.plaque(near).y > layout.plaque(!near).y);
            let Point { x, y } = layout.extent();
            let corners = [(-x, -y), (x, -y), (x, y), (-x, y)].map(|(x, y)| layout.place(Point::new(x, y)));
            assert!(corners.iter().all(|at| (0.0..size.x).contains(&at.x) && (0.0..size.y).contains(&at.y)));
        }
    }
}
