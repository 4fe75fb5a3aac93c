//! No game is lost, or mistaken for another.

use crate::app::*;
use crate::game::Command;
use crate::game::Opponent;
use crate::rules::{Side, Step};

use super::harness::*;

const RECORD_1: &str = include_str!("../samples/record-1.txt");
/// North, a person, has lost to the computer.
const RECORD_2: &str = include_str!("../samples/record-2.txt");

/// The record cut to its first `steps` steps, as text of version 1.
fn beginning(steps: usize) -> String {
    let mut record: crate::notation::Record = RECORD_1.parse().unwrap();
    record.truncate(steps);
    record.to_string()
}

#[test]
fn playing_on_from_a_review_makes_a_new_game_beside_the_old() {
    for opponent in ["3", "human", "link"] {
        let tab = Tab::default();
        let mut table = tab.open(&format!("record={RECORD_1}&opponent={opponent}&side=north&speed=instant"));
        let old = table.game().clone();
        table.act(Command::Review(3));
        table.follow(&["review.summary", "review.play-on"]);
        table.settle();
        if table.app.session().awaits_move() {
            table.play_any();
        }
        assert_ne!(table.game().id(), old.id());
        assert!(table.game().steps().starts_with(&old.steps()[..3]) && table.game().cursor() < 9);
        assert!(tab.games().contains(&old) && tab.games().contains(table.game()), "{opponent}");
    }
}

#[test]
fn the_old_game_can_be_gone_back_to_even_where_nothing_is_stored() {
    let mut table = table("rules=rabe&opponent=human&speed=instant&storage-key=");
    (0..4).for_each(|_| table.play_any());
    let old = table.game().clone();
    table.act(Command::Review(1));
    table.follow(&["review.summary", "review.play-on"]);
    table.press("branched.back");
    assert_eq!(*table.game(), old);
}

#[test]
fn opened_records_push_out_nothing() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe");
    table.play_any();
    let own = table.game().clone();
    (1..=45).for_each(|steps| _ = table.send(Message::FileRead(beginning(steps))));
    assert_eq!(tab.games().len(), 46);
    assert_eq!(*tab.another().visit(SITE).game(), own);

    table.act(Action::ListSaved);
    for listed in [20, 40, 45] {
        assert_eq!(table.text().matches("day 20812").count(), listed);
        table.control("new.more").into_iter().for_each(|more| table.act(more));
    }
}

#[test]
fn a_game_that_nobody_played_in_is_not_kept() {
    let tab = Tab::default();
    let mut table = tab.open("race=lots&speed=instant");
    for _ in 0..5 {
        table.send(HostMessage::NewGame);
        table.settle();
    }
    assert_eq!(tab.games(), [table.game().clone()]);
}

#[test]
fn a_deleted_game_keeps_its_row_and_can_be_brought_back() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe&opponent=human&speed=instant");
    for moves in [1, 2, 3] {
        (0..moves).for_each(|_| table.play_any());
        table.send(HostMessage::NewGame);
    }
    let before = tab.games();
    table.act(Action::ListSaved);
    table.shows("day 20812 · 3 moves");
    table.press("tool.discard");
    table.shows("Game deleted.");
    assert_eq!(tab.games().len(), before.len() - 1);

    table.press("tool.close");
    table.act(Action::ListSaved);
    table.press("tool.undo");
    assert_eq!(tab.games(), before);
}

#[test]
fn a_record_says_who_played() {
    let mut table = table("rules=rabe&opponent=4&side=north&speed=instant");
    table.press("welcome.full");
    table.settle();
    table.play_any();
    let (seats, waiting) = (table.app.session().live().seats(), table.copy("share.copy-text", false));
    table.act(Command::Take(Step::Resign(Side::North)));
    let lost = table.copy("share.copy-text", false);

    let mut elsewhere = super::harness::table("speed=instant");
    elsewhere.send(Message::FileRead(waiting));
    elsewhere.settle();
    assert_eq!((elsewhere.app.session().live().seats(), elsewhere.game().cursor()), (seats, table.game().cursor() - 1));
    elsewhere.send(Message::FileRead(lost));
    elsewhere.shows("Computer wins the match.");
}

#[test]
fn a_record_opened_twice_is_one_game_and_another_state_of_it_is_a_second() {
    let tab = Tab::default();
    let mut table = tab.open("");
    for text in [RECORD_2, RECORD_2] {
        table.send(Message::FileRead(text.into()));
    }
    assert_eq!(tab.games().len(), 1);
    table.send(Message::FileRead(format!("{}result unfinished", RECORD_2.split_once("finish").unwrap().0)));
    assert_eq!(tab.games().len(), 2);
}

#[test]
fn what_does_not_say_who_played_opens_for_viewing() {
    let north_to_move = LAST_MOVE.replace(" s ", " n ");
    for text in [&beginning(2), &beginning(3), &north_to_move, &format!("{SITE}#position={north_to_move}")] {
        let mut table = table("opponent=3&speed=instant");
        table.paste(text);
        let opened = table.record();
        table.settle();
        table.shows("nobody moves but you");
        assert_eq!((table.record(), table.app.session().live().seats().opponent), (opened.clone(), Opponent::Unknown));
        table.act(Command::SitAt(!table.game().state().position().mover()));
        table.settle();
        assert_ne!(table.record(), opened);
    }
    let mut table = table("");
    table.paste(RECORD_1);
    table.shows("South wins the match.");
}

#[test]
fn each_frame_keeps_its_own_game_and_leaves_the_sites_alone() {
    let site = Tab::default();
    let mut frames = site.clone();
    frames.frame = 1;
    let mut main = site.open("race=lots&speed=instant");
    main.press("welcome.full");
    main.settle();
    main.play_any();

    let snippets = ["controls=simple", "rules=rabe&controls=simple", "rules=rabe", "rules=rabe&lang=am", ""];
    let mut games = Vec::new();
    for snippet in snippets {
        let mut table = frames.open(snippet);
        assert_eq!(table.game().cursor(), 0, "{snippet}");
        table.act(Command::DrawLots);
        table.settle();
        table.play_any();
        games.push(table.game().clone());
    }
    for frames in [frames.clone(), frames.another()] {
        assert_eq!(snippets.map(|snippet| frames.open(snippet).game().clone())[..], games);
    }
    assert_eq!(site.another().visit(SITE).game(), main.game());
}

#[test]
fn so_do_frames_with_the_same_snippet() {
    let mut frames = [(); 3].map({
        let tab = Tab::default();
        move |()| tab.clone()
    });
    frames.iter_mut().zip(1..).for_each(|(tab, nth)| tab.frame = nth);
    let load = || frames.each_ref().map(|frame| frame.open("rules=rabe&opponent=human"));
    let mut tables = load();
    tables[0].play("a1");
    tables[1].play("c1");
    assert_eq!(load().map(|table| table.record()), tables.map(|table| table.record()));
}

#[test]
fn simple_controls_never_resume_other_rules() {
    let tab = Tab::default();
    tab.open("rules=rabe").play_any();
    assert!(tab.another().open("controls=simple").position().starts_with("gabata "));
}

#[test]
fn a_teachers_link_gives_the_next_pupil_the_position_or_the_choice() {
    let link = table(&format!("position={LAST_MOVE}")).copy("share.copy-link", true);
    for link in [link, format!("{SITE}#position={LAST_MOVE}")] {
        let tab = Tab::default();
        let mut first = tab.visit(&link);
        first.play("e1");
        first.send(HostMessage::Back);
        first.shows("Start again");
        let mut second = tab.another().visit(&link);
        second.shows("Go on with it, or start again.");
        assert_eq!(second.game(), first.game());
        second.press("resumed.again");
        assert_eq!(second.position(), LAST_MOVE);

        second.play("b1");
        second.settle();
        assert_eq!(tab.another().visit(&link).position(), LAST_MOVE);
        tab.visit(&link).shows("Start again");
        assert!(tab.games().contains(first.game()) && tab.games().contains(second.game()));
    }
}

#[test]
fn a_game_resumed_in_a_second_tab_without_a_move_is_still_one_game() {
    for opponent in ["human", "link"] {
        let tab = Tab::default();
        let mut first = tab.open(&format!("rules=rabe&opponent={opponent}&speed=instant"));
        first.play_any();
        let mut second = tab.another().visit(SITE);
        second.act(GameAction::Resume(first.game().key()));
        first.press("tool.undo");
        first.lacks("Another tab");
        assert_eq!(tab.games(), [first.game().clone()]);
    }
}
