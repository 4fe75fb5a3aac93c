//! A record says who played, and only a live game waits for a move.

use crate::app::*;
use crate::game::Command;
use crate::notation::SharedGame;
use crate::rules::{Side, Step};
use crate::saves::{Save, Setting, Storage};

use super::harness::*;

const RECORD_3: &str = include_str!("../samples/record-3.txt");
const SAVE_3: &str = include_str!("../samples/save-3.txt");

fn named(tab: &Tab, address: &str, name: &str) -> Table {
    let mut table = tab.visit(address);
    table.act(Action::Set(Setting::Name(name.into())));
    table.settle();
    table
}

/// Abebe has sent a first move, and Zoë has opened it.
fn correspondents(zoes: &Tab) -> [Table; 2] {
    let mut abebe = named(&Tab::default(), &format!("{SITE}#rules=rabe&opponent=link"), "Abebe");
    abebe.play_any();
    let zoe = named(zoes, &abebe.link(), "Zoë");
    [abebe, zoe]
}

#[test]
fn a_game_by_link_is_downloaded_with_both_names_and_opens_with_its_winner() {
    let [mut abebe, mut zoe] = correspondents(&Tab::default());
    zoe.play_any();
    abebe.paste(&zoe.link());
    abebe.act(Command::Take(Step::Resign(Side::South)));
    zoe.paste(&abebe.link());
    let record = zoe.download(Action::DownloadRecord);
    assert!(record.contains("north person \"Zoë\"\nsouth person \"Abebe\"\nrules"), "{record}");

    let tab = Tab::default();
    let mut reader = tab.visit(SITE);
    reader.send(Message::FileRead(record.clone()));
    let mut reader = tab.reload(&reader);
    reader.shows("Zoë wins");
    assert_eq!(reader.download(Action::DownloadRecord), record);

    zoe.settle();
    zoe.press("match.again");
    assert_eq!((&*zoe.game().names()[!zoe.app.seats().side], zoe.game().cursor()), ("Abebe", 0));
}

#[test]
fn version_3_of_the_record_and_the_save_open_whole() {
    let game: SharedGame = RECORD_3.parse().unwrap();
    assert_eq!((game.to_string(), &game.names), (RECORD_3.into(), &["አበበ", "Zoë O'Neill"].map(String::from)));
    let quoted_lines: String = RECORD_3.lines().map(|line| format!("\"{}\"\r\n", line.replace('"', "\"\""))).collect();
    for typed in [
        RECORD_3.replace("Zoë ", "Zoë\n> ").replace("person", "PERSON"),
        RECORD_3.replace(" \"", "\u{A0}“").replace("\"\n", "”\n"),
        RECORD_3.replace('\n', " "),
        quoted_lines,
    ] {
        assert_eq!(typed.parse().as_ref(), Ok(&game), "{typed}");
    }

    let save: Save = SAVE_3.parse().unwrap();
    // The sample's record is in the compact form of version 1.
    let rewritten = SAVE_3.replace("g120suubrk", "g20020b23m3g");
    assert_eq!((save.to_string(), save.game.names()), (rewritten, &["Abebe", "Zoë"].map(String::from)));
    let tab = Tab::default();
    tab.device.set(&format!("gabata:match:{}", save.game.key()), SAVE_3).unwrap();
    let mut table = tab.visit(SITE);
    table.lacks("Your move");
    table.act(Action::ListSaved);
    table.shows("Rab’e (Abebe, Zoë) · other version");
}

#[test]
fn a_version_that_the_friend_has_changed_waits_for_nobody() {
    let tab = Tab::default();
    let [mut abebe, mut zoe] = correspondents(&tab);
    abebe.act(Command::Undo);
    abebe.play("c1");
    abebe.settle();
    zoe.paste(&abebe.link());
    zoe.play_any();
    let mut later = tab.another().visit(SITE);
    assert_eq!((later.record(), later.app.library().waiting().len()), (zoe.record(), 0));
    later.act(Action::ListSaved);
    later.shows("other version");
    later.lacks("Your turn");
}

#[test]
fn a_deleted_game_waits_for_nobody_unless_it_is_brought_back() {
    let tab = Tab::default();
    let [_, zoe] = correspondents(&tab);
    let mut table = tab.another().open("rules=selus");
    table.play_any();
    table = tab.another().visit(SITE);
    table.shows("Your move: Abebe");
    table.act(GameAction::Delete(zoe.game().key()));
    table.act(Action::Open(crate::app::Dialog::Menu));
    assert!(table.app.notices().banners().is_empty());
    table.lacks("Your move");
    table.act(GameAction::Undelete(zoe.game().key()));
    table.shows("Your move: Abebe");
}
