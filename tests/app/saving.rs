use crate::app::*;
use crate::game::Command;
use crate::game::Origin;
use crate::notation::fingerprint;
use crate::saves::{Fact, Material, Save, SaveError, Setting, Settings, Speed, Storage, Theme};

use super::harness::*;

const SAVE_1: &str = include_str!("../samples/save-1.txt");
const SAVE_2: &str = include_str!("../samples/save-2.txt");
const SAVE_5: &str = include_str!("../samples/save-5.txt");
const SETTINGS_1: &str = include_str!("../samples/settings-1.txt");

#[test]
fn version_1_of_the_save_and_the_settings_opens_whole() {
    let tab = Tab::default();
    tab.device.set("gabata:game:5", SAVE_1).unwrap();
    tab.device.set("gabata:settings", SETTINGS_1).unwrap();
    let table = tab.visit(SITE);
    let (app, game) = (&table.app, table.game());
    assert_eq!(table.position(), include_str!("../samples/position.txt").trim());
    assert_eq!(*game.record(), include_str!("../samples/record-1.txt").parse().unwrap());
    assert_eq!(
        (game.seats().level().unwrap().number(), game.seats().side, game.seed()),
        (3, crate::rules::Side::North, 1971)
    );
    assert_eq!(
        (app.config().speed(), app.config().theme(), app.config().language()),
        (Speed::Fast, Theme::Dark, "ti".into())
    );
    assert!(
        !app.config().sounds()
            && !app.config().previews()
            && !app.config().races_by_tap(game.seats())
            && app.library().progress().has(Fact::Solved(1))
            && app.library().progress().has(Fact::Solved(73))
    );
}

#[test]
fn a_save_cut_short_anywhere_is_refused() {
    assert!((0..SAVE_1.trim_end().len()).all(|length| SAVE_1[..length].parse::<Save>().is_err()));
    assert!((0..SAVE_2.trim_end().len()).all(|length| SAVE_2[..length].parse::<Save>() == Err(SaveError::Damaged)));
    assert!("gabata-settings 1\nspeed".parse::<Settings>().is_err());
}

#[test]
fn a_reload_in_the_middle_of_a_move_has_the_move_and_the_settings() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe");
    table.act(Action::Set(Setting::Speed(Speed::Slow)));
    table.play("a1");
    let reloaded = tab.open("rules=rabe");
    assert_eq!((reloaded.record(), reloaded.app.config().speed()), (table.record(), Speed::Slow));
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
fn version_2_of_the_save_opens_whole() {
    let tab = Tab::default();
    tab.device.set("gabata:match:k3v9a0c2m7-north", SAVE_2).unwrap();
    let mut table = tab.visit(SITE);
    table.shows("Your friend offers to finish the match here.");
    table.press("offer.agree");
    assert_eq!((table.record(), tab.games().len()), (rewritten(include_str!("../samples/record-1.txt")), 1));
    assert!(table.game().shared().to_string().contains("game k3v9a0c2m7\nsouth recipient\nnorth sender\nturn 42\n"));
}

#[test]
fn a_game_of_version_1_is_migrated_once() {
    let tab = Tab::default();
    tab.device.set("gabata:game:5", SAVE_1).unwrap();
    let mut table = tab.visit(SITE);
    table.play_any();
    assert_eq!(tab.another().visit(SITE).record(), table.record());
    assert_eq!((tab.device.get("gabata:game:5"), tab.games().len()), (None, 1));
    // The last release left it beside its later self.
    tab.device.set("gabata:game:5", SAVE_1).unwrap();
    let mut table = tab.visit(SITE);

    let key = table.game().key();
    table.send(HostMessage::NewGame);
    table.act(Action::ListSaved);
    assert_eq!(table.text().matches(" moves").count(), 1);
    table.act(GameAction::Delete(key));
    assert_eq!(tab.device.get("gabata:game:5"), None);
}

#[test]
fn a_damaged_save_is_set_aside() {
    let (tab, damaged) = (Tab::default(), "gabata-save 1\nstamp x");
    tab.device.set("gabata:game:5", damaged).unwrap();
    let mut table = tab.open("rules=rabe");
    table.shows("set aside");
    table.play_any();
    assert_eq!([tab.device.get("gabata:game:5"), tab.device.get("gabata:aside:1")], [None, Some(damaged.into())]);
}

/// A compact record with these digits, and the checksum that they call for.
fn compact(digits: &str) -> String {
    let sum = fingerprint(digits);
    digits.chars().chain((0..6).map(|place| char::from_digit(sum >> (5 * place) & 31, 32).unwrap())).collect()
}

#[test]
fn what_a_later_release_saved_stays_in_its_place() {
    let with_record = |save: &str, record: &str| format!("{}record {record}\n", save.split_once("record ").unwrap().0);
    for (key, newer) in [
        ("gabata:match:k3v9a0c2m7-north", SAVE_2.replace("save 2", "save 6")),
        ("gabata:match:k3v9a0c2m7-north", SAVE_2.replace("cursor", "clock 300\ncursor")),
        ("gabata:match:k3v9a0c2m7-north", SAVE_2.replace("asked finish", "asked rematch")),
        ("gabata:match:k3v9a0c2m7-north", SAVE_5.replace("settle", "rematch")),
        ("gabata:game:5", SAVE_1.replace("opponent 3", "opponent 6")),
        ("gabata:game:5", with_record(SAVE_1, &compact("g1u"))),
        ("gabata:game:5", with_record(SAVE_1, &compact("g12v"))),
        ("gabata:game:5", with_record(SAVE_1, &compact("g92"))),
        ("gabata:settings", SETTINGS_1.replace("settings 1", "settings 4")),
    ] {
        let tab = Tab::default();
        tab.device.set(key, &newer).unwrap();
        let mut table = tab.open("rules=rabe");
        table.shows("needs a newer Gabata");
        table.play_any();
        table.act(Action::Set(Setting::Speed(Speed::Slow)));
        table.act(Action::ListSaved);
        table.lacks("not being saved");
        assert_eq!(tab.device.get(key), Some(newer));
        assert_eq!(tab.device.get("gabata:aside:1"), None);
    }
}

#[test]
fn older_settings_are_migrated_once_with_their_puzzles_and_any_unknown_line() {
    for is_full in [false, true] {
        let (tab, old) = (Tab::default(), "gabata-settings 1\nsolved 73\nspeed slow\ntheme sepia\n");
        tab.device.set("gabata:settings", old).unwrap();
        tab.device.set("gabata:settings:2", include_str!("../samples/settings-2.txt")).unwrap();
        let before = tab.device.entries.borrow().clone();
        tab.device.full.set(is_full);
        for table in [tab.open("rules=rabe"), tab.open("rules=rabe")] {
            table.shows("needs a newer Gabata");
            assert!(table.app.library().progress().has(Fact::Solved(73)));
            assert_eq!((table.app.config().speed(), table.app.config().material()), (Speed::Slow, Material::Stone));
        }
        let migrated = [
            ("gabata:progress", "gabata-progress 3\n{\"solved\":73}\n"),
            (
                "gabata:settings",
                "gabata-settings 3\n{\"speed\":\"slow\"}\n{\"material\":\"stone\"}\n{\"theme\":\"sepia\"}\n",
            ),
        ];
        let migrated = migrated.map(|(key, text)| (key.into(), text.into())).into();
        assert_eq!(*tab.device.entries.borrow(), if is_full { before } else { migrated });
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
    second.act(Action::Hole(*second.app.session().game().legal_moves().last().unwrap()));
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
}

#[test]
fn a_clock_that_is_set_back_still_resumes_the_latest_game() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe");
    table.play_any();
    table.clock.wall = 5;
    table.wait(1.0);
    table.send(HostMessage::NewGame);
    table.play("c1");
    assert_eq!(tab.another().visit(SITE).record(), table.record());
}

#[test]
fn a_game_that_an_older_release_began_from_a_link_is_resumed_by_that_link() {
    let (tab, link) = (Tab::default(), include_str!("../samples/link-1-from-position.txt").trim());
    let compact = link.split(['=', '&']).nth(1).unwrap();
    let address = format!("record={compact}&opponent=human");
    let mut table = tab.open(&address);
    table.act(Command::Undo);
    table.play_any();
    // Older releases took the origin's fingerprint from the compact record of version 1.
    let Origin::Given(origin) = table.game().origin() else { panic!("it has no origin") };
    let older = crate::notation::fingerprint(compact);
    for entry in tab.device.entries.borrow_mut().values_mut() {
        *entry = entry.replace(&origin.to_string(), &older.to_string());
    }
    let again = tab.another().open(&address);
    assert_eq!((again.game().origin(), again.record()), (Origin::Given(older), table.record()));
    assert_ne!(origin, older);
}
