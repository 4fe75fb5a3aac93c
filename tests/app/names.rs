//! A record says who played, and only a live game waits for a move.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::app::*;
use crate::game::Command;
use crate::notation::SharedGame;
use crate::rules::{Side, Step};
use crate::saves::{Save, Storage};

use super::harness::*;

const RECORD_3: &str = include_str!("../samples/record-3.txt");
const SAVE_3: &str = include_str!("../samples/save-3.txt");

fn named(tab: &Tab, address: &str, name: &str) -> Table {
    let mut table = tab.visit(address);
    table.give_name(name);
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
    assert_eq!((&*zoe.game().names()[!zoe.app.session().live().seats().side], zoe.game().cursor()), ("Abebe", 0));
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
    assert_eq!(save.game.names(), &["Abebe", "Zoë"]);
    let tab = Tab::default();
    tab.device.set(&format!("gabata:match:{}", save.game.key()), SAVE_3).unwrap();
    let mut table = tab.visit(SITE);
    table.lacks("Your move");
    table.act(Action::ListSaved);
    table.shows("Rab’e (Zoë, Abebe) · other version");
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

#[test]
fn a_game_keeps_its_own_players_name_whoever_has_the_phone_next() {
    let tab = Tab::default();
    let [_, mut zoe] = correspondents(&tab);
    let (key, record) = (zoe.game().key(), zoe.download(Action::DownloadRecord));
    zoe.follow(&["tool.menu", "menu.new"]);
    zoe.send(InputMessage::TypedName(None, "Kim".into()));
    zoe.press("new.start");
    assert!(zoe.link().contains("sender=Kim"));
    let mut elsewhere = table("");
    elsewhere.send(Message::FileRead(zoe.download(Action::DownloadBackup)));
    for mut table in [zoe, elsewhere] {
        table.act(GameAction::Resume(key));
        assert_eq!(table.download(Action::DownloadRecord), record);
        assert!(record.contains("Zoë") && table.link().contains("sender=Zo"));
    }
}

#[test]
fn a_game_from_before_version_4_takes_the_devices_name_once() {
    let (tab, save) = (Tab::default(), include_str!("../samples/save-2.txt"));
    tab.device.set("gabata:match:k3v9a0c2m7-north", save).unwrap();
    tab.device.set("gabata:settings", "gabata-settings 2\nname \"Zoë\"\n").unwrap();
    tab.another().open("rules=selus").act(Action::Set(crate::saves::Setting::Name("Kim".into())));
    assert_eq!(tab.another().visit(SITE).game().own_name(), "Zoë");
}

#[test]
fn each_answer_to_one_invitation_is_a_game_of_its_own() {
    for (names, moves) in [(["Zoë", "Kim"], ["f3", "a3"]), (["", ""], ["f3", "a3"]), (["", ""], ["f3", "f3"])] {
        let tab = Tab::default();
        let mut host = named(&tab, &format!("{SITE}#rules=rabe&opponent=link&speed=instant"), "Abebe");
        host.play("b1");
        let invitation = host.link();
        let mut friends = names.map(|name| named(&Tab::default(), &invitation, name));
        for (friend, hole) in friends.iter_mut().zip(moves) {
            let legal = friend.app.session().game().legal_moves();
            friend.act(Action::Hole(legal[usize::from(hole == "a3")]));
            friend.settle();
        }
        for _ in 0..3 {
            for (friend, name) in friends.iter_mut().zip(names) {
                host.paste(&friend.link());
                host.lacks("changed their turn");
                assert_eq!((host.record(), host.game().names()), (friend.record(), &["Abebe", name].map(String::from)));
                host.play_any();
                friend.paste(&host.link());
                friend.settle();
                friend.play_any();
            }
        }
        assert_eq!(tab.games().len(), 2);
        friends[0].paste(&invitation);
        friends[0].shows("gone further than that link");
        let elsewhere = Tab::default();
        elsewhere.visit(SITE).send(Message::FileRead(host.download(Action::DownloadBackup)));
        assert_eq!(elsewhere.games(), tab.games());
    }
}

#[test]
fn saved_games_give_the_names_in_the_order_of_the_score() {
    for (near, far) in [("Zoë", "Abebe"), ("ليلى", "عمر")] {
        let mut table = table("");
        table.paste(&format!(
            "gabata-record 3 north person \"{near}\" south person \"{far}\" rules abalalae start {LAST_MOVE} round 1 result unfinished"
        ));
        table.set("rules", "selus");
        table.act(Action::ListSaved);
        let isolated = |name: &str| {
            if name.is_ascii() || name == "Zoë" { name.into() } else { format!("\u{2068}{name}\u{2069}") }
        };
        table.shows(&format!("({}, {})", isolated(near), isolated(far)));
        table.shows("stores 22–28");
    }
}

/// Any characters, among the words and marks that mean something in one of the formats.
fn any_name() -> impl Strategy<Value = String> {
    let loaded = [
        "gabata-end",
        "gabata-backup 1",
        "gabata-progress",
        "gabata-record 3",
        "gabata-save 5",
        "}",
        "\\",
        "person",
        "> ",
        ">",
        "#0",
        "\u{FFFD}",
        "\"",
        "'",
        " ",
        "\u{A0}",
        "\u{FEFF}",
        "\n",
        "#record=g2",
        "?puzzle=3",
        "&",
        "1,1/1",
        "rules",
        "g2000000000",
        "%",
        "+",
        "http://a",
        "ل",
    ];
    let piece = prop_oneof![3 => prop::sample::select(loaded.to_vec()).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 1..4).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1893), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_written_with_any_name_is_read(typed in any_name()) {
        let tab = Tab::default();
        let mut writer = named(&tab, &format!("{SITE}#rules=rabe&opponent=link&speed=instant"), &typed);
        writer.play_any();
        let names = writer.game().names().clone();
        let written = [
            writer.download(Action::DownloadRecord),
            writer.download(Action::DownloadBackup),
            writer.link(),
            message_to_friend(writer.game(), writer.app.config()).join("\n"),
        ];
        for text in written {
            let elsewhere = Tab::default();
            elsewhere.visit(SITE).paste(&text);
            prop_assert_eq!(Vec::from_iter(elsewhere.games().iter().map(|game| game.names().clone())), vec![names.clone()], "{}", text);
        }
        let (followed, reloaded) = (Tab::default().visit(&writer.link()), tab.reload(&writer));
        prop_assert_eq!([followed.game().names(), reloaded.game().names()], [&names; 2]);
        prop_assert_eq!(reloaded.app.config().player_name(), &names[0]);
    }
}
