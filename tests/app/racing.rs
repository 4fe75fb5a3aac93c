use crate::app::*;
use crate::game::Command;
use crate::rules::{Phase, Side};

use super::harness::*;

const COUNTDOWN: f64 = 4200.0;

#[test]
fn each_tap_after_the_countdown_drops_one_counter_and_the_race_is_committed_whole() {
    let mut table = table("opponent=human");
    let start = table.position();
    table.press("welcome.full");
    table.get_ready();
    table.key(Key::Letter('l'));
    table.wait(COUNTDOWN);
    for _ in 0..28 {
        table.key(Key::Letter('a'));
    }
    assert_eq!((table.position(), table.app.session().game().legal_moves()), (start, vec![]));
    table.key(Key::Letter('a'));
    assert!(table.record().contains(&format!("race {}\n", "s".repeat(29))));
}

#[test]
fn trails_and_rings_fade_while_nobody_taps() {
    let mut table = table("opponent=human");
    table.press("welcome.full");
    table.get_ready();
    table.wait(COUNTDOWN);
    (0..3).for_each(|_| table.act(Command::RaceTap(Side::South)));
    table.wait(5000.0);
    let scene = table.app.scene();
    assert!(scene.rings.iter().all(Option::is_none) && scene.glows.is_empty());
}

#[test]
fn undo_starts_a_race_under_way_again() {
    let mut table = table("opponent=human");
    table.press("welcome.full");
    table.get_ready();
    table.wait(COUNTDOWN);
    table.act(Command::RaceTap(Side::North));
    table.send(HostMessage::Undo);
    table.get_ready();
    table.shows("Get ready");
    table.wait(COUNTDOWN);
    (0..29).for_each(|_| table.act(Command::RaceTap(Side::South)));
    assert!(table.record().contains(&"s".repeat(29)) && !table.record().contains("race n"));
}

#[test]
fn higher_levels_race_faster() {
    let times = [1, 2, 3, 4, 5].map(|level| {
        let mut table = table(&format!("opponent={level}&seed=1&race=tap"));
        table.press("welcome.full");
        while table.phase() == Phase::Race {
            table.wait(10.0);
        }
        table.clock.now
    });
    assert!(times.is_sorted_by(|slower, faster| slower > faster), "{times:?}");
}

#[test]
fn reduced_motion_draws_lots_and_animates_nothing() {
    let tab = Tab { reduced_motion: true, ..Tab::default() };
    let mut table = tab.open("");
    table.press("welcome.full");
    assert_eq!((table.phase(), table.app.playback().is_moving()), (Phase::Play, false));
}

#[test]
fn a_race_waits_under_a_dialog_and_is_counted_in_again() {
    let mut table = table("opponent=5");
    table.press("welcome.full");
    table.wait(COUNTDOWN);
    (0..2).for_each(|_| table.act(Command::RaceTap(Side::South)));
    table.press("tool.menu");
    (0..100).for_each(|_| table.wait(1000.0));
    table.press("tool.close");
    table.shows("Get ready");
    table.wait(COUNTDOWN);
    (0..27).for_each(|_| table.act(Command::RaceTap(Side::South)));
    assert!(table.record().contains(&format!("race {}\n", "s".repeat(29))));
}

#[test]
fn lots_decide_only_the_rest_of_a_race() {
    let mut table = table("opponent=human");
    table.press("welcome.full");
    table.get_ready();
    table.wait(COUNTDOWN);
    (0..12).for_each(|_| table.act(Command::RaceTap(Side::North)));
    table.press("race.lots");
    table.settle();
    assert!(table.record().contains(&format!("race {}", "n".repeat(12))), "{}", table.record());
}
