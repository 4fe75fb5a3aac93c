use gabata::game::Storage;
use gabata::view::app::{Action, Sheet};

use crate::table::*;

const RECORD_1: &str = include_str!("../samples/record-1.txt");
const LINK_1: &str = include_str!("../samples/link-1.txt");

fn link(table: &mut Table, position_only: bool) -> String {
    table.act(Action::Open(Sheet::Share { position_only }));
    let Some(Action::Copy(link)) = table.control("share.copy-link") else { panic!("no link") };
    table.act(Action::Close);
    link
}

fn paste(table: &mut Table, text: &str) {
    table.press("tool.menu");
    table.press("menu.open");
    table.with(|app| app.type_record(text.into()));
    table.press("open.go");
}

#[test]
fn version_1_links_open_as_their_records() {
    let from_position = include_str!("../samples/record-1-from-position.txt");
    for (link, record) in [(LINK_1, RECORD_1), (include_str!("../samples/link-1-from-position.txt"), from_position)] {
        assert_eq!(*Tab::default().visit(link).app.session().game().record(), record.parse().unwrap());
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
        paste(&mut pasted, &altered);
        assert_eq!([opened.record(), pasted.record()], [RECORD_1; 2], "{altered}");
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
    table.press("welcome.play");
    while table.app.session().game().cursor() < 210 {
        if table.app.legal_moves().is_empty() {
            table.act(Action::Take(gabata::rules::Step::Deal))
        } else {
            table.play_any()
        }
    }
    let (whole, position) = (link(&mut table, false), link(&mut table, true));
    assert!(whole.len() < 500);
    assert_eq!(Tab::default().visit(&whole).record(), table.record());
    assert_eq!(Tab::default().visit(&position).position(), table.position());
}

#[test]
fn two_people_play_by_sending_links() {
    let tabs = [Tab::default(), Tab::default()];
    let mut table = tabs[0].open("rules=rabe&opponent=link");
    let mut links = Vec::new();
    for turn in 1..6 {
        table.play_any();
        assert!(table.control("link.get").is_some() && !table.app.session().awaits_move());
        let (sent, record) = (link(&mut table, false), table.record());
        table = tabs[turn % 2].visit(&sent);
        assert!(table.app.is_showing() && !table.app.session().can_undo());
        table.settle();
        table.shows("Your turn.");
        assert_eq!(table.record(), record);
        links.push(sent);
    }
    assert_eq!(tabs[1].device.keys().len(), 1, "each turn takes the place of the last");
    tabs[0].visit(&links[4]).shows("This is the link that you sent");
    tabs[1].visit(&links[0]).shows("has gone further than this link");
}

#[test]
fn a_friends_move_is_not_animated_under_reduced_motion() {
    let mut tab = Tab::default();
    tab.reduced_motion = true;
    let table = tab.open("record=g120suubrk&opponent=link&side=north");
    assert!(!table.app.is_showing() && table.control("tool.again").is_some());
}

#[test]
fn a_result_by_link_is_to_be_sent_by_the_player_who_brought_it_about() {
    let mut table = table(&format!("position={LAST_MOVE}&opponent=link&speed=instant"));
    table.play("b1");
    assert!(table.control("link.get").is_some());
    let mut received = Tab::default().visit(&link(&mut table, false));
    received.settle();
    assert!(received.control("link.get").is_none() && received.control("round.finish").is_some());
}

#[test]
fn what_is_pasted_may_have_the_rest_of_a_message_around_it() {
    let signed =
        |text: &str| ["\n\nThanks", "\r\n\r\n-- \r\nClass 5"].map(|end| format!("Our game:\n\n{}{end}", text.trim()));
    for text in signed(LINK_1).into_iter().chain(signed(RECORD_1)).chain([RECORD_1.replace("f2 e3 d1", "f2, e3, d1,")])
    {
        let mut table = table("");
        paste(&mut table, &text);
        assert_eq!(table.record(), RECORD_1, "{text}");
    }
    for ambiguous in [RECORD_1.repeat(2), format!("{RECORD_1} a1")] {
        let mut table = table("");
        paste(&mut table, &ambiguous);
        table.shows("goes on after its result");
    }
    let mut table = table("");
    paste(&mut table, &format!("{SITE}#puzzle=5"));
    table.shows("Puzzle 5");
}

#[test]
fn a_bad_record_names_the_move_and_replaces_nothing() {
    let mut table = table("rules=rabe");
    table.play_any();
    let before = table.record();
    paste(&mut table, &RECORD_1.replace("f2 e3 d1 d3", "f2 e3 d3 d3"));
    table.shows("move 3 of round 1, “d3”. d3 is North’s hole");
    assert_eq!(table.record(), before);
}

#[test]
fn a_position_can_be_pasted_and_a_file_from_notepad_opened() {
    let mut table = table("");
    paste(&mut table, "Rab’e 4, 4,4,4,4,4 / 4,4,4,4,4,4 / 4,4,4,4,4,4\u{a0}0–0 S 0\r\n");
    assert_eq!(table.position(), RABE_START);
    let text = format!("\u{feff}Our game\r\n\r\n{}", RECORD_1.replace('\n', "\r\n"));
    table.with(|app| app.open_file(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()));
    assert_eq!(table.record(), RECORD_1);
}
