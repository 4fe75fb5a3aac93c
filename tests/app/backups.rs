//! Nothing is dropped unasked, and nothing is called saved that is not.

use crate::app::*;
use crate::game::Command;
use crate::notation::GameId;
use crate::saves::{Backup, Save, Storage};

use super::harness::*;

const BACKUP_1: &str = include_str!("../samples/backup-1.txt");

/// With this many games, each under its own identity.
fn backup_of(games: u64) -> String {
    let mut table = table("rules=rabe&opponent=human&speed=instant");
    (0..4).for_each(|_| table.play_any());
    let save = |nth| Save {
        game: table.game().copy_as(GameId::random(&mut fastrand::Rng::with_seed(nth))),
        stamp: nth,
        frame: Some(0),
    };
    Backup { progress: Default::default(), games: (0..games).map(save).collect() }.to_string()
}

fn restore(tab: &Tab, text: &str) -> Table {
    let mut table = tab.visit(SITE);
    table.send(Message::FileRead(text.into()));
    table
}

#[test]
fn restoring_counts_only_the_games_that_were_written() {
    let tab = Tab::default();
    tab.device.quota.set(Some(1000));
    let mut table = restore(&tab, &backup_of(20));
    let stored = tab.games().len();
    assert!((1..20).contains(&stored));
    table.shows(&format!("Games saved: {stored}. Games that last only until you leave this page: {}.", 20 - stored));
    table.act(Action::ListSaved);
    assert_eq!(table.text().matches("Not saved").count(), 20 - stored);
}

#[test]
fn with_storage_full_a_deleted_games_room_waits_for_undo_and_then_goes_to_the_game_in_play() {
    let tab = Tab::default();
    let mut table = restore(&tab, &backup_of(2));
    let old = tab.games();
    tab.device.quota.set(Some(tab.device.used() + 50));
    table.set("rules", "rabe");
    table.play_any();
    table.act(Action::ListSaved);
    table.act(GameAction::Delete(old[0].key()));
    table.press("tool.undo");
    table.act(Action::Close);
    assert_eq!(tab.games(), old);

    table.act(Action::ListSaved);
    table.act(GameAction::Delete(old[0].key()));
    table.act(Action::Close);
    assert!(tab.games().contains(table.game()));
    table.lacks("not being saved");
}

#[test]
fn a_backup_reads_the_same_however_it_was_saved_or_mailed() {
    let read = |text: &str| Backup::find_in(text).unwrap().ok().map(|backup| (backup.progress, backup.games.len()));
    let wrapped: String = BACKUP_1
        .lines()
        .flat_map(|line| line.as_bytes().chunks(60))
        .map(|it| format!("{}\n", str::from_utf8(it).unwrap()))
        .collect();
    for text in [
        BACKUP_1.replacen("gabata", "Gabata", 1),
        BACKUP_1.to_uppercase(),
        BACKUP_1.replace(' ', "\u{A0}"),
        BACKUP_1.replace(' ', " \t").replace('\n', " \r\n\r\n"),
        BACKUP_1.replace('-', "–"),
        BACKUP_1.replace('\n', "\n> "),
        BACKUP_1.chars().flat_map(|c| [c, '\0']).collect(),
        format!("\u{FEFF}My games, from gabata-backup.txt: {BACKUP_1}\n-- \nZo\u{FFFD}"),
        wrapped,
    ] {
        assert_eq!(read(&text), Some(read(BACKUP_1).unwrap()), "{text}");
    }
    restore(&Tab::default(), BACKUP_1.split_once('\n').unwrap().1).shows("damaged or cut short");
    restore(&Tab::default(), &BACKUP_1.replace('\n', " ")).shows("damaged or cut short");
}

#[test]
fn starting_and_restoring_read_each_entry_a_few_times_at_most() {
    let (tab, backup) = (Tab::default(), backup_of(300));
    for _ in 0..2 {
        tab.device.reads.set(0);
        restore(&tab, &backup);
        assert!(tab.device.reads.get() < 6 * 300 && tab.games().len() == 300);
    }
    tab.device.reads.set(0);
    tab.another().visit(SITE);
    assert!(tab.device.reads.get() < 300 + 50);
}

#[test]
fn a_backup_that_stands_further_on_replaces_a_copy_that_was_undone() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe&opponent=human&speed=instant");
    (0..10).for_each(|_| table.play_any());
    let (backup, record) = (table.download(Action::DownloadBackup), table.record());
    (0..8).for_each(|_| table.act(Command::Undo));
    table.send(Message::FileRead(backup));
    assert_eq!((table.record(), tab.games().len()), (record, 1));
}

#[test]
fn a_damaged_entry_is_announced_beside_one_that_is_too_new() {
    for texts in [["gabata-save 9\n", "gabata-save 2\nst"], ["gabata-save 2\nst", "gabata-save 9\n"]] {
        let tab = Tab::default();
        texts
            .iter()
            .zip(["gabata:match:a", "gabata:match:b"])
            .for_each(|(text, key)| tab.device.set(key, text).unwrap());
        let table = tab.visit(SITE);
        table.shows("set aside");
        table.shows("needs a newer Gabata");
    }
}

#[test]
fn a_refusal_names_the_limit_or_the_encoding() {
    let long = format!("{BACKUP_1}{}", " ".repeat(8_200_000));
    restore(&Tab::default(), &long).shows("progress has been added");
    let mut table = table("");
    table.send(Message::FileTooLarge { bytes: 20_500_000 });
    table.shows("This file is 21 MB, and the limit is 20 MB.");

    let record = include_str!("../samples/record-3.txt");
    for text in [
        record.replace('ë', "\u{FFFD}"),
        LAST_MOVE.replace('-', "\u{FFFD}"),
        BACKUP_1.replace("seed", "friend Zo\u{FFFD}\nseed"),
    ] {
        let tab = Tab::default();
        restore(&tab, &text).shows("not UTF-8");
        assert_eq!(tab.games(), []);
    }
}

#[test]
fn a_backup_can_be_carried_as_text_and_is_offered_to_a_new_home_screen_app() {
    let safari = Tab { on_home_screen: Some(false), ..Tab::default() };
    let mut table = safari.open("rules=rabe");
    table.play_any();
    table.act(Dialog::Progress(Default::default()));
    table.shows("Home Screen");
    table.press("backup.show");
    let Some(Action::Copy(text)) = table.control("share.copy-text") else { panic!() };

    let app = Tab { on_home_screen: Some(true), ..Tab::default() };
    let mut table = app.visit(SITE);
    table.press("menu.open");
    table.paste(&text);
    assert_eq!(app.games(), safari.games());
    app.another().visit(SITE).lacks("Safari");
    Tab::default().visit(SITE).lacks("Safari");
}

#[test]
fn a_line_that_cannot_be_read_is_named_and_the_rest_can_be_added() {
    let backup = backup_of(3);
    let line_of =
        |word: &str| 1 + backup.lines().position(|line| line.trim_start_matches([' ', '"']).starts_with(word)).unwrap();
    for (from, to, told, games) in [
        ("south", "suth", format!("Line {} of this file, “side: suth”, cannot be read", line_of("side")), 2),
        ("seed", "sed", format!("Line {} ", line_of("seed")), 2),
        ("\"played\": true,", "", format!("begins at line {} of this file has no “played”", line_of("gabata-save")), 2),
        ("\"seed", "\"side\": \"north\",\n\"seed", format!("Line {} ", line_of("side") + 1), 2),
        ("\"g2", "\"g", format!("Line {} ", line_of("record")), 2),
        ("gabata-save 5", "gabata-save 9", "“gabata-save 9”, needs a newer Gabata".into(), 2),
        ("gabata-save", "gabatasave", format!("Line {} ", line_of("gabata-save")), 2),
        ("progress 3", "progress 3\n{\"solvd\":3}", "Line 4 ".into(), 3),
        ("\"cursor", "\"south\": \"Zo\u{FFFD}\",\n\"cursor", "not UTF-8".into(), 3),
        ("gabata-end", "", "cut short".into(), 3),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let tab = Tab::default();
            let mut table = restore(&tab, &backup.replacen(from, to, 1).replace('\n', line_end));
            table.shows(&told);
            assert_eq!(tab.games(), []);
            let rest =
                table.controls().into_iter().filter_map(|it| it.action).find(|it| matches!(it, Action::Restore(_)));
            table.act(rest.unwrap());
            assert_eq!(tab.games().len(), games, "{to}");
        }
    }
}

#[test]
fn every_backup_in_a_file_is_read() {
    let tab = Tab::default();
    restore(&tab, &[BACKUP_1, &backup_of(2), BACKUP_1].join("\nAnd from the tablet:\n"));
    assert_eq!(tab.games().len(), 3);
}

#[test]
fn games_that_began_from_one_link_stay_apart() {
    let mut teacher = table("rules=rabe&opponent=human&speed=instant");
    teacher.play_any();
    for link in [format!("{SITE}#rules=rabe&opponent=human&seed=5"), teacher.link() + "&seed=5"] {
        let tab = Tab::default();
        for moves in [2, 1, 3] {
            let mut pair = Tab::default().visit(&link);
            (0..moves).for_each(|_| pair.play_any());
            let backup = pair.download(Action::DownloadBackup);
            (0..2).for_each(|_| _ = restore(&tab, &backup));
        }
        assert_eq!(tab.games().len(), 3, "{link}");
    }
}

#[test]
fn versions_that_have_parted_are_each_kept_once_however_backups_go_back_and_forth() {
    let tabs = [Tab::default(), Tab::default()];
    let mut first = tabs[0].open("rules=rabe&opponent=human&speed=instant");
    first.play("a1");
    let mut second = restore(&tabs[1], &first.download(Action::DownloadBackup));
    second.act(GameAction::Resume(first.game().key()));
    second.act(Command::Undo);
    second.play("b1");
    for _ in 0..3 {
        first.send(Message::FileRead(second.download(Action::DownloadBackup)));
        second.send(Message::FileRead(first.download(Action::DownloadBackup)));
        second.play_any();
    }
    assert_eq!(tabs.map(|tab| tab.games().len()), [2, 2]);
}

#[test]
fn one_text_opened_three_times_is_one_game() {
    let samples = [
        include_str!("../samples/record-1.txt"),
        include_str!("../samples/record-3.txt"),
        include_str!("../samples/link-2.txt"),
    ];
    for text in samples.into_iter().chain([LAST_MOVE]) {
        let (tab, mut elsewhere) = (Tab::default(), table(""));
        (0..3).for_each(|_| tab.another().visit(SITE).paste(text));
        elsewhere.paste(text);
        restore(&tab, &elsewhere.download(Action::DownloadBackup));
        assert_eq!(tab.games().len(), 1, "{text}");
    }
}

#[test]
fn a_deleted_game_of_an_earlier_version_fits_back_into_full_storage() {
    let (tab, save) = (Tab::default(), include_str!("../samples/save-2.txt"));
    tab.device.set("gabata:match:k3v9a0c2m7-north", save).unwrap();
    tab.device.quota.set(Some(tab.device.used()));
    let (games, mut table) = (tab.games(), tab.open("rules=selus"));
    table.act(Action::ListSaved);
    table.act(GameAction::Delete(games[0].key()));
    table.press("tool.undo");
    assert_eq!(tab.games(), games);
}
