use crate::app::*;
use crate::game::Command;

use super::harness::*;

const RECORD_1: &str = include_str!("../samples/record-1.txt");
const LINK_1: &str = include_str!("../samples/link-1.txt");

#[test]
fn version_1_links_open_as_their_records() {
    let from_position = include_str!("../samples/record-1-from-position.txt");
    for (link, record) in [(LINK_1, RECORD_1), (include_str!("../samples/link-1-from-position.txt"), from_position)] {
        assert_eq!(*Tab::default().visit(link).game().record(), record.parse().unwrap());
    }
}

#[test]
fn a_link_survives_what_chat_and_mail_do_to_it() {
    let link = LINK_1.trim();
    let tracked = link.replace('#', "?utm_source=chat&fbclid=Ab_1#");
    for altered in [
        link.to_uppercase(),
        format!("{link}."),
        format!("{link}?utm_medium=mail"),
        tracked,
        link.replace('&', "&amp;"),
    ] {
        let (opened, mut pasted) = (Tab::default().visit(&altered), table(""));
        pasted.paste(&altered);
        assert_eq!([opened.record(), pasted.record()], [rewritten(RECORD_1), rewritten(RECORD_1)], "{altered}");
    }
}

#[test]
fn a_link_cut_short_is_noticed_and_leaves_the_saved_game_in_play() {
    let tab = Tab::default();
    let mut own = tab.open("rules=rabe");
    own.play_any();
    for length in LINK_1.find('#').unwrap() + 2..LINK_1.find('&').unwrap() {
        let table = tab.visit(&LINK_1[..length]);
        table.shows("cut short");
        assert_eq!(table.record(), own.record());
    }
}

#[test]
fn a_game_of_two_hundred_moves_has_a_link_under_five_hundred_characters() {
    let mut table = table("opponent=human&race=lots&speed=instant");
    table.press("welcome.full");
    while table.game().cursor() < 210 {
        if table.app.session().game().legal_moves().is_empty() {
            table.act(Command::Take(crate::rules::Step::Deal))
        } else {
            table.play_any()
        }
    }
    let (whole, position) = (table.link(), table.copy("share.copy-link", true));
    assert!(whole.len() < 500);
    assert_eq!(Tab::default().visit(&whole).record(), table.record());
    assert_eq!(Tab::default().visit(&position).position(), table.position());
}

#[test]
fn a_friends_move_is_not_animated_under_reduced_motion() {
    let tab = Tab { reduced_motion: true, ..Tab::default() };
    let table = tab.open("record=g120suubrk&opponent=link&side=north");
    assert!(!table.app.playback().is_showing() && table.control("tool.again").is_some());
}

#[test]
fn version_2_records_and_links_open_with_their_players() {
    for text in [include_str!("../samples/record-2.txt"), include_str!("../samples/link-2.txt")] {
        let mut table = table("");
        table.paste(text);
        assert_eq!(table.record(), rewritten(RECORD_1));
        assert_eq!(table.copy("share.copy-text", false), rewritten(include_str!("../samples/record-2.txt")));
    }
    for text in [include_str!("../samples/record-2-by-link.txt"), include_str!("../samples/link-2-by-link.txt")] {
        let mut table = table("speed=instant");
        table.paste(text);
        table.press("offer.agree");
        assert_eq!(
            (table.record(), table.app.session().live().seats().side),
            (rewritten(RECORD_1), crate::rules::Side::North)
        );
    }
}

/// What people write around a link or a record, which goes where the `@` is.
const MESSAGES: [&str; 12] = [
    "Your turn! @ See you soon",
    "Shall we play?\n\n@",
    "Our game:\n\n@\n\nThanks",
    "Q&A #2, right?\r\n@\r\n\r\n-- \r\nClass 5",
    "@\n- A.",
    "@\nThanks",
    "@ – sent from my phone",
    "Look (@).",
    "@ 🙂",
    "@\n\nPuzzle of the day: https://example.org/gabata/?puzzle=today",
    "@\nhttps://shop.example/?myrecord=1&inside=north&opponent=5",
    "G2 is my class. #rec #gabata @",
];

#[test]
fn the_game_is_found_in_what_people_really_paste() {
    let link = LINK_1.trim();
    let wrapped = link.as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join("\n> ");
    let in_host = link
        .replace("#record", "?side=south&record=17#gabata2-record")
        .replace("&opponent=link&", "&gabata2-opponent=link&gabata2-");
    for message in MESSAGES {
        for game in [link, &wrapped, &in_host] {
            let mut table = table("");
            table.paste(&message.replace('@', game));
            assert_eq!(table.record(), rewritten(RECORD_1), "{message} {game}");
            assert_eq!(
                (table.app.session().live().seats().by_link(), table.app.session().live().seats().side),
                (true, crate::rules::Side::North)
            );
        }
        let mut table = table("");
        table.paste(&message.replace('@', RECORD_1.trim()));
        assert_eq!((table.record(), table.app.session().in_exercise()), (rewritten(RECORD_1), false), "{message}");
        assert_eq!(table.app.session().live().seats().opponent, crate::game::Opponent::Unknown);
    }
}

#[test]
fn so_is_a_position_or_a_puzzle() {
    for message in &MESSAGES[..9] {
        let links = [LAST_MOVE.replace(' ', "%20"), LAST_MOVE.into()].map(|value| format!("{SITE}#position={value}"));
        for position in [LAST_MOVE, &links[0], &links[1]] {
            let mut table = table("");
            table.paste(&message.replace('@', position));
            assert_eq!(table.position(), LAST_MOVE, "{message} {position}");
        }
        let mut table = table("");
        table.paste(&message.replace('@', &format!("{SITE}#puzzle=5")));
        assert_eq!(table.app.session().puzzle().unwrap().number, Some(5));
    }
}

#[test]
fn a_parameter_counts_only_by_its_whole_name() {
    let mut table = table("");
    table.paste("https://example.org/?jigsawpuzzle=5");
    table.shows("This is not a game record");
    table.paste(&LINK_1.replace("&opponent", "&noopponent"));
    assert_eq!((table.record(), table.app.session().live().seats().by_link()), (rewritten(RECORD_1), false));
}

#[test]
fn rich_text_is_to_be_saved_as_plain_text() {
    let rtf = format!("{{\\rtf1\\ansi {}}}", RECORD_1.replace('\n', "\\par\n"));
    let html = format!("<!DOCTYPE html><p>{}", RECORD_1.replace('\n', "<br>"));
    for file in [&rtf, &html, "PK\u{3}\u{4}word/document.xml", "%PDF-1.7"] {
        let mut table = table("");
        table.send(Message::FileRead(file.into()));
        table.shows("save it as plain text");
    }
}

#[test]
fn a_second_record_or_a_move_after_the_result_is_refused() {
    for ambiguous in [RECORD_1.repeat(2), format!("{RECORD_1} a1")] {
        let mut table = table("");
        table.paste(&ambiguous);
        table.shows("goes on after its result");
    }
}

#[test]
fn a_bad_record_names_the_move_and_replaces_nothing() {
    let mut table = table("rules=rabe");
    table.play_any();
    let before = table.record();
    table.paste(&RECORD_1.replace("f2 e3 d1 d3", "f2 e3 d3 d3"));
    table.shows("move 3 of round 1, “d3”. d3 is North’s hole");
    assert_eq!(table.record(), before);
}

#[test]
fn a_position_can_be_pasted_and_a_file_from_notepad_opened() {
    let mut table = table("");
    table.paste("Rab’e 4, 4,4,4,4,4 / 4,4,4,4,4,4 / 4,4,4,4,4,4\u{a0}0–0 S 0\r\n");
    assert_eq!(table.position(), RABE_START);
    let text = format!("\u{feff}Our game\r\n\r\n{}", RECORD_1.replace('\n', "\r\n"));
    table.send(Message::FileRead(text));
    assert_eq!(table.record(), rewritten(RECORD_1));
}
