use gabata::game::{Save, Setting, Settings, Speed, Storage, Theme};
use gabata::view::app::Action;

use crate::table::*;

const SAVE_1: &str = include_str!("../samples/save-1.txt");
const SETTINGS_1: &str = include_str!("../samples/settings-1.txt");

#[test]
fn version_1_of_the_save_and_the_settings_opens_whole() {
    let tab = Tab::default();
    tab.device.set("gabata:game:5", SAVE_1).unwrap();
    tab.device.set("gabata:settings", SETTINGS_1).unwrap();
    let table = tab.visit(SITE);
    let (app, game) = (&table.app, table.app.session().game());
    assert_eq!(table.position(), include_str!("../samples/position.txt").trim());
    assert_eq!(*game.record(), include_str!("../samples/record-1.txt").parse().unwrap());
    assert_eq!(
        (game.seats.level().unwrap().number(), game.seats.side, game.seed),
        (3, gabata::rules::Side::North, 1971)
    );
    assert_eq!((app.speed(), app.theme(), app.language()), (Speed::Fast, Theme::Dark, "ti".into()));
    assert!(!app.sounds() && !app.previews() && !app.races_by_tap() && app.has_solved(1) && app.has_solved(73));
}

#[test]
fn a_save_cut_short_anywhere_is_refused() {
    assert!((0..SAVE_1.trim_end().len()).all(|length| SAVE_1[..length].parse::<Save>().is_err()));
    assert!("gabata-settings 1\nspeed".parse::<Settings>().is_err());
}

#[test]
fn a_reload_in_the_middle_of_a_move_has_the_move_and_the_settings() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe");
    table.act(Action::Set(Setting::Speed(Speed::Slow)));
    table.play("a1");
    let reloaded = tab.open("rules=rabe");
    assert_eq!((reloaded.record(), reloaded.app.speed()), (table.record(), Speed::Slow));
    assert!(reloaded.app.session().is_computers_turn());
}

#[test]
fn full_storage_is_reported_once_and_play_goes_on() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe");
    tab.device.full.set(true);
    table.play_any();
    table.shows("This game is not being saved");
    table.press("tool.dismiss");
    table.play_any();
    assert!(!table.text().contains("not being saved"));
    tab.device.full.set(false);
    table.play_any();
    assert_eq!(tab.open("rules=rabe").record(), table.record());
}

#[test]
fn a_save_that_cannot_be_read_is_never_overwritten() {
    let newer = SAVE_1.replace("save 1", "save 2");
    for (unreadable, message) in [("gabata-save 1\nstamp x", "set aside"), (&newer, "newer Gabata")] {
        let tab = Tab::default();
        tab.device.set("gabata:game:5", unreadable).unwrap();
        let mut table = tab.open("rules=rabe");
        table.shows(message);
        table.play_any();
        assert!(tab.device.entries.borrow().values().any(|text| text == unreadable));
    }
}

#[test]
fn two_tabs_that_go_on_with_one_game_keep_both() {
    let first_tab = Tab::default();
    let second_tab = first_tab.another();
    let mut first = first_tab.open("rules=rabe");
    first.play_any();
    let mut second = second_tab.open("rules=rabe");
    first.play_any();
    second.act(Action::Hole(*second.app.legal_moves().last().unwrap()));
    second.shows("Another tab");
    assert_ne!(first.record(), second.record());
    assert_eq!(first_tab.open("rules=rabe").record(), first.record());
    assert_eq!(second_tab.open("rules=rabe").record(), second.record());
}

#[test]
fn no_number_of_links_displaces_the_game_begun_here() {
    let tab = Tab::default();
    let mut own = tab.open("rules=rabe");
    own.play_any();
    for quiet in 0..45 {
        tab.open(&format!("position={}{quiet}", RABE_START.trim_end_matches('0'))).play_any();
    }
    assert_eq!(tab.visit(SITE).record(), own.record());
    assert_eq!(tab.device.keys().len(), 21);
}

#[test]
fn a_clock_that_is_set_back_still_resumes_the_latest_game() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe");
    table.play_any();
    table.clock.wall = 5;
    table.wait(1.0);
    table.with(|app| app.new_game());
    table.play("c1");
    assert_eq!(tab.another().visit(SITE).record(), table.record());
}
