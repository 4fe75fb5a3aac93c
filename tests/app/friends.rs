//! Sending a turn, names, and the games that wait for a move.

use crate::app::*;
use crate::game::{Opponent, Seats};
use crate::rules::{Ruleset, Side};

use super::harness::*;

/// Makes the first move of a game by link, under this name.
fn first_turn(tab: &Tab, name: &str) -> (Table, String) {
    let mut table = tab.open("rules=rabe&opponent=link&speed=instant");
    table.play_any();
    table.act(Dialog::Share { position_only: false });
    table.send(InputMessage::TypedName(None, name.into()));
    let link = table.link();
    (table, link)
}

#[test]
fn a_turn_is_one_press_where_there_is_a_share_sheet_and_a_dialog_where_that_fails() {
    let tab = Tab { has_share_sheet: true, ..Tab::default() };
    let (mut table, link) = first_turn(&tab, "");
    table.press("link.get");
    let message = "Come and play Rab’e, a mancala game, with me. Open the link, make your move, and send it back.";
    assert!(table.effects.contains(&Effect::Share { message: message.into(), link }) && table.app.dialog().is_none());
    table.send(Message::Shared { succeeded: false });
    assert!(table.control("share.copy-link").is_some());

    let (mut table, _) = first_turn(&Tab::default(), "");
    table.press("link.get");
    assert!(table.control("share.copy-link").is_some());
}

#[test]
fn names_travel_in_the_link_and_stay_with_their_own_game() {
    let (friend, own) = (Tab::default(), Tab::default());
    for (typed, shown) in
        [(" <b>አልማዝ</b> & #1 ", "<b>አልማዝ</b> & #1"), ("A\n\u{202E}b", "Ab"), (&"x".repeat(99), &"x".repeat(24))]
    {
        let (_, link) = first_turn(&friend.another(), typed);
        let mut pasted = table("");
        pasted.paste(&format!("Your turn! {link} See you soon"));
        for table in [own.another().visit(&link), own.another().visit(SITE), pasted] {
            table.shows(&format!("{shown}’s store"));
        }
        friend.device.entries.borrow_mut().retain(|key, _| !key.contains("match"));
    }
    let (_, unnamed) = first_turn(&Tab::default(), "");
    let mut table = own.another().visit(&unnamed);
    table.shows("Friend’s store");
    table.act(Action::ListSaved);
    table.shows("Rab’e (You, Ab)");
}

#[test]
fn ones_own_link_does_not_rename_the_friend_and_a_cut_in_the_name_is_noticed() {
    let tab = Tab::default();
    let (_, link) = first_turn(&tab, "Almaz");
    tab.another().visit(&link).lacks("Almaz");
    for length in SITE.len() + 2..link.len() {
        Tab::default().visit(&link[..length]).shows("cut short");
    }
}

#[test]
fn games_that_wait_for_a_move_are_on_the_first_screen_until_it_is_made() {
    let tab = Tab::default();
    for name in ["Almaz", "Berhe"] {
        tab.another().visit(&first_turn(&Tab::default(), name).1);
    }
    tab.another().visit(SITE).shows("Your move: Almaz, Rab’e");

    let mut table = tab.another().open("rules=selus&speed=instant");
    table.shows("Your move: Berhe, Rab’e\nMore");
    table.press("tool.menu");
    table.shows("Your move: Berhe, Rab’e\nYour move: Almaz, Rab’e");
    table.act(GameAction::Resume(table.app.library().waiting()[0].key()));
    table.play_any();
    table.link();
    let table = tab.another().open("rules=selus");
    table.shows("Your move: Almaz");
    table.lacks("Berhe");
}

#[test]
fn a_game_that_was_sent_before_any_move_stays_and_knows_its_own_link() {
    let tab = Tab::default();
    let mut table = tab.visit(SITE);
    let seats = Seats { opponent: Opponent::Link, side: Side::North };
    let draft = GameChoices { rules: Ruleset::Rabe.into(), seats, allows_advice: false, lists_house_rules: false };
    table.act(GameAction::New(draft));
    assert!(table.control("link.invite").is_some() && table.control("link.get").is_none());
    let link = table.link();
    table.act(GameAction::New(GameChoices { seats: Seats::default(), ..draft }));
    tab.another().visit(&link).shows("one that you sent");
}
