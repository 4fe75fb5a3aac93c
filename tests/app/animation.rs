use crate::board::{Layout, Mark, Point, Scene, Timeline, Tray};
use crate::rules::{Board, Event, Hole, Position, Side};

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
        while table.app.playback().is_moving() {
            let scene = table.app.scene();
            assert_eq!(scene.seeds.len(), 54);
            assert!(
                scene.seeds.iter().all(|seed| (0.0..1200.0).contains(&seed.at.x) && (0.0..600.0).contains(&seed.at.y))
            );
            table.wait(90.0);
        }
        assert_eq!(table.app.scene().counts, *table.app.session().live().state().position().board());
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
    while table.app.playback().is_showing() {
        table.press("tool.step");
        table.wait(60_000.0);
        steps += 1;
    }
    assert_eq!(steps, 12);
}

#[test]
fn the_persons_store_is_at_the_bottom_on_any_screen_and_the_board_fits() {
    let sizes = [(320.0, 380.0), (360.0, 450.0), (640.0, 240.0), (1280.0, 430.0), (500.0, 1400.0), (3840.0, 1900.0)];
    for size in sizes.map(|(x, y)| Point::new(x, y)) {
        for near in crate::rules::Side::BOTH {
            let layout = Layout::new(size, near);
            assert!(layout.plaque(near, false)[0].y > layout.plaque(!near, false)[0].y);
            let Point { x, y } = layout.whole_extent();
            let corners = [(-x, -y), (x, -y), (x, y), (-x, y)].map(|(x, y)| layout.place(Point::new(x, y)));
            let is_inside = |at: Point, by: f64| (by..size.x - by).contains(&at.x) && (by..size.y - by).contains(&at.y);
            assert!(corners.iter().all(|&at| is_inside(at, 0.0)));
            for (side, turned) in [(near, false), (!near, false), (!near, true)] {
                assert!(is_inside(layout.plaque(side, turned)[0], 0.3 * layout.unit), "a score is cut at {size:?}");
            }
        }
    }
}

#[test]
fn a_capture_shows_the_last_seed_alone_and_then_only_the_holes_that_it_takes() {
    // The last seed falls in f1. South's own f2 lies between it and f3.
    let mut table = table("position=gabata 3,3,3,3,3,5/3,3,3,3,3,4/3,3,3,3,1,0 0-2 s 0&opponent=human");
    table.play("e1");
    let mut stages = Vec::new();
    while table.app.playback().is_showing() {
        let scene = table.app.scene();
        assert!(scene.rings.iter().flatten().all(|ring| ring.side == Side::South));
        stages.push((table.marked(Mark::End), table.marked(Mark::Taken), scene.counts.store(Side::South) == 5));
        table.wait(40.0);
    }
    stages.dedup();
    let expected = [
        (vec![], vec![], false),
        (vec!["f1"], vec![], false),
        (vec!["f1"], vec!["f3"], false),
        (vec!["f1"], vec!["f3"], true),
    ];
    assert_eq!(stages[..4], expected);
}

#[test]
fn an_empty_hand_waits_over_a_relays_hole_and_then_scoops_it() {
    let (position, from) = RELAYS[0];
    let mut table = table(&format!("position={position}&opponent=human"));
    table.play(from);
    while table.app.playback().cue().unwrap().lap < 2 {
        table.wait(10.0);
    }
    let hand = table.app.scene().hands[0];
    assert_eq!((hand.count, hand.dip, hand.opacity), (0, 0.0, 1.0));
    while table.app.scene().hands[0].dip < 1.0 {
        table.wait(10.0);
    }
    assert_eq!(table.app.playback().cue().unwrap().lap, 2);
    assert!(table.app.scene().hands[0].count > 0);
}

#[test]
fn however_many_seeds_there_are_they_lie_inside_their_hollow_and_clear_of_its_count() {
    for size in [(320.0, 400.0), (390.0, 499.0), (744.0, 287.0), (1240.0, 560.0)].map(|(x, y)| Point::new(x, y)) {
        let layout = Layout::new(size, Side::South);
        let offsets = |board: Board, centre: Point| {
            let seeds = Scene::still(&board, &layout).seeds.into_iter();
            seeds.map(move |seed| ((seed.at - centre) * layout.unit.recip(), 0.08 * seed.size))
        };
        let mut in_cup = offsets(Board::default().with_stores([0, 72]), layout.cup(Side::North));
        assert!(in_cup.all(|(at, radius)| at.length() + radius < layout.cup_hollow()), "{size:?}");
        for hole in Hole::all() {
            let counts = std::array::from_fn(|nth| if nth == hole.index() { 72 } else { 0 });
            for (at, radius) in offsets(Board::new(counts, [0; 2]), layout.hole(hole)) {
                assert!(at.length() + radius < 0.43 && (at.y + radius < 0.19 || at.x.abs() - radius > 0.15), "{at:?}");
            }
        }
    }
}

#[test]
fn the_route_is_lit_ahead_of_the_hand_as_far_as_its_lap_goes() {
    let mut table = table("position=gabata 3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 s 0&opponent=human&guides=off");
    table.play("a1");
    table.wait(100.0);
    assert_eq!(Vec::from_iter(table.app.scene().glows.iter().map(|glow| glow.to.name())), ["b1", "c1", "d1"]);
}

#[test]
fn every_lit_step_points_the_way_of_its_own_arrow() {
    for (size, near) in [(Point::new(390.0, 499.0), Side::North), (Point::new(1240.0, 560.0), Side::South)] {
        let layout = Layout::new(size, near);
        for hole in Hole::all() {
            let ([from, to], shift) = layout.step_like(hole, hole.next());
            let corners = layout.chevron(from, to).into_iter().zip(layout.chevron(hole, hole.next()));
            assert!(corners.into_iter().all(|(lit, own)| (lit + shift - own).length() < 0.01), "{hole}");
        }
    }
}

#[test]
fn the_count_on_a_hand_never_leaves_the_canvas() {
    let relay = "abalalae 2,1,5,1,2,1/10,1,2,1,6,4/3,0,1,7,1,0 6-0 s 7";
    for (size, side) in
        [(320.0, 404.0), (360.0, 476.0), (468.0, 267.0)].into_iter().flat_map(|it| [(it, "south"), (it, "north")])
    {
        let mut table = table(&format!("position={relay}&opponent=human&side={side}"));
        table.resize(Point::new(size.0, size.1));
        table.play("e2");
        let layout = table.app.layout();
        while table.app.playback().is_showing() {
            for Point { x, y } in table.app.scene().hands.iter().map(|hand| hand.cuff(&layout)) {
                assert!([x, y, size.0 - x, size.1 - y].iter().all(|&room| room > 0.2 * layout.unit), "{x} {y}");
            }
            table.wait(40.0);
        }
    }
}
