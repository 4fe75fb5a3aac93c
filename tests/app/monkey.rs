//! Anything, in any order, at any moment.

use gabata::game::Choice;
use gabata::rules::{Hole, Ruleset};
use gabata::view::app::{Action, Key, Press};
use gabata::view::board::Point;

use crate::table::*;

const ATTRIBUTES: [(&str, &[&str]); 9] = [
    ("rules", &["gabata", "rabe", "abalalae", "gabata-circuit", "go"]),
    ("opponent", &["1", "3", "human", "link"]),
    ("side", &["south", "north"]),
    ("speed", &["slow", "normal", "instant", "instant"]),
    ("race", &["tap", "lots"]),
    ("kiosk", &["40"]),
    ("puzzle", &["today", "30", "73"]),
    ("lang", &["en", "am"]),
    ("position", &[LAST_MOVE, "rabe 0,0,0,0,1,1/0,0,0,0,0,0/1,0,1,0,0,0 36-32 s 55", "rabe"]),
];

fn meddle(table: &mut Table, rng: &mut fastrand::Rng) {
    let any_hole = Hole::from_index(rng.usize(..Hole::COUNT)).unwrap();
    let point = Point::new(rng.f64() * 2000.0, rng.f64() * 2000.0);
    match rng.u8(..40) {
        0..=11 => {
            let mut actions: Vec<_> = table.controls().into_iter().filter_map(|node| node.action).collect();
            actions.retain(|action| !matches!(action, Action::Hole(_)));
            table.act(rng.choice(actions).expect("no control to use"));
        }
        12..=20 => {
            let legal: Vec<_> = table.app.session().state().position().legal_moves().collect();
            let hole = rng.choice(legal).unwrap_or(any_hole);
            if table.control("tool.close").is_none() {
                table.act(Action::Hole(hole));
            }
        }
        21..=26 => table.wait([16.0, 400.0, 3000.0, 13_000.0][rng.usize(..4)]),
        27..=31 => _ = table.think(200),
        32 => _ = table.with(|app| app.resize(point * f64::from(rng.u8(..2)))),
        33 => table.with(|app| app.hover(rng.bool().then_some(any_hole))),
        34 => {
            table
                .with(|app| app.press(Press { action: Some(Action::Hole(any_hole)), at: Some(point), by_touch: true }));
            table.wait(rng.f64() * 800.0);
            table.with(|app| app.release());
        }
        35 => {
            let keys =
                [Key::Escape, Key::Letter('a'), Key::Letter('b'), Key::Letter('m'), Key::Arrow(Point::new(1.0, 0.0))];
            table.with(|app| app.key(rng.choice(keys).unwrap()));
        }
        36 => _ = table.with(|app| app.play_named(any_hole.name())),
        37 => table.with(|app| if rng.bool() { app.undo() } else { app.redo() }),
        38 if rng.u8(..4) == 0 => table.with(|app| app.new_game()),
        _ => {
            let (name, values) = rng.choice(ATTRIBUTES).unwrap();
            table.with(|app| app.set_attribute(name, rng.choice(values).copied().filter(|_| rng.u8(..3) > 0)));
        }
    }
}

fn check(table: &mut Table) {
    let (app, session) = (&table.app, table.app.session());
    let (position, scene) = (session.state().position(), app.scene());
    assert_eq!(scene.seeds.len(), usize::from(position.rules().total()));
    assert!(scene.seeds.iter().all(|seed| seed.at.x.is_finite() && seed.at.y.is_finite()));
    assert!(app.is_showing() || scene.counts == *position.board(), "{}", table.text());
    table.text();

    // Unless the game goes on by itself, a person has a way to make it.
    let goes_on = session.task().is_some() || app.next_wake().is_some();
    let leads_on = |node: gabata::view::node::Node| {
        use Action::*;
        matches!(node.action, Some(Start | RaceTap(_) | Skip | Take(_) | PlayAgain | BackToMatch | Close))
    };
    assert!(
        goes_on
            || session.awaits_move()
            || table.control("link.get").is_some()
            || table.controls().into_iter().any(leads_on)
    );
    table.app.take_effects();
}

#[test]
fn the_counters_always_add_up_and_the_game_is_never_stuck() {
    for seed in 0..40 {
        println!("seed {seed}");
        let (mut rng, tab) = (fastrand::Rng::with_seed(seed), Tab::default());
        let parameters = format!("rules={}", Choice::name(Ruleset::ALL[seed as usize % 4]));
        let mut table = tab.open(&parameters);
        for step in 1..=800 {
            meddle(&mut table, &mut rng);
            check(&mut table);
            if step % 300 == 0 {
                table = tab.open(&parameters);
            }
        }
    }
}
