//! Two people on two devices.

use crate::app::*;
use crate::game::Command;
use crate::game::Opponent;
use crate::notation::Record;
use crate::rules::{Phase, Side, Step};
use crate::saves::Storage;

use super::harness::*;

const QUIET: &str = "rabe 3,3,3,3,1,1/0,0,0,0,0,0/1,0,0,0,0,0 29-28 s 20";

/// Both devices, and the page of whoever last opened a link.
struct Friends {
    devices: [Tab; 2],
    holder: Side,
    table: Table,
    links: Vec<String>,
}

impl Friends {
    fn start(parameters: &str) -> Friends {
        let devices = [Tab::default(), Tab::default()];
        let table = devices[0].open(&format!("{parameters}&opponent=link"));
        Friends { devices, holder: Side::South, table, links: Vec::new() }
    }

    /// The link opens in a new tab, as it does from a chat.
    fn send(&mut self) {
        let offered = ["link.get", "link.invite", "offer.send", "offer.send-answer"]
            .iter()
            .any(|key| self.table.control(key).is_some());
        assert!(offered, "nothing says to send:\n{}", self.table.text());
        let (link, record) = (self.table.link(), self.table.record());
        self.holder = !self.holder;
        self.table = self.devices[self.holder].another().visit(&link);
        assert_eq!((self.table.record(), self.table.app.session().live().seats().side), (record, self.holder));
        self.links.push(link);
    }

    fn send_and_watch(&mut self) {
        self.send();
        self.table.settle();
    }

    fn play_turns(&mut self, turns: usize) {
        for _ in 0..turns {
            self.table.play_any();
            self.send_and_watch();
        }
    }
}

#[test]
fn each_device_has_the_live_game_once() {
    let mut friends = Friends::start("rules=rabe");
    for _ in 0..12 {
        friends.table.play_any();
        friends.send();
        assert!(friends.table.app.playback().is_showing() && !friends.table.app.session().live().can_undo());
        friends.table.settle();
        friends.table.shows("Your turn.");
    }
    for device in &friends.devices {
        assert_eq!(device.games().len(), 1);
        assert_eq!(device.visit(SITE).game().cursor(), 12);
    }
}

#[test]
fn two_games_with_the_same_first_move_are_two_games() {
    let (starter, friend) = (Tab::default(), Tab::default());
    let mut table = starter.open("rules=rabe&opponent=link");
    for _ in 0..2 {
        table.play("a1");
        let mut opened = friend.visit(&table.link());
        opened.settle();
        assert_eq!(opened.game().cursor(), 1);
        opened.play_any();
        assert_eq!(starter.another().visit(&opened.link()).game().id(), table.game().id());
        table.send(HostMessage::NewGame);
    }
    assert_eq!(friend.games().len(), 2);
}

#[test]
fn the_friend_sees_the_end_of_a_round_that_has_been_gone_on_from() {
    let mut friends = Friends::start(&format!("position={LAST_MOVE}"));
    friends.table.play("b1");
    friends.table.settle();
    friends.table.act(Command::Take(Step::Deal));
    friends.table.settle();
    friends.send();
    let table = &mut friends.table;
    assert_eq!(table.app.scene().counts, *LAST_MOVE.parse::<crate::rules::Position>().unwrap().board());
    let mut seen = String::new();
    while table.app.playback().is_showing() {
        seen += &table.text();
        table.wait(200.0);
    }
    assert!(["Friend is sowing", "The round is over", "Laying out round 2"].iter().all(|words| seen.contains(words)));
    table.shows("Friend took 2 counters. Friend wins round 1. The stores were 22–32. Round 2 has been laid out.");
}

#[test]
fn a_result_is_to_be_sent_by_the_player_who_brought_it_about() {
    let mut friends = Friends::start(&format!("position={LAST_MOVE}"));
    friends.play_turns(1);
    assert!(friends.table.control("link.get").is_none() && friends.table.control("offer.finish").is_some());
}

#[test]
fn settling_is_an_offer() {
    for (answer, phase, news) in [("offer.agree", Phase::Settled, "agreed"), ("offer.decline", Phase::Play, "declined")]
    {
        let mut friends = Friends::start(&format!("position={QUIET}"));
        friends.table.press("settle.offer");
        friends.table.press("offer.settle");
        assert!(friends.table.phase() == Phase::Play && !friends.table.app.session().awaits_move());
        friends.send_and_watch();
        friends
            .table
            .shows("Your friend offers to settle the round.\nThat would end it with 42 counters to you, and 30 to your friend.");
        friends.table.press(answer);
        friends.table.settle();
        friends.send_and_watch();
        friends.table.shows(&format!("Your friend {news}."));
        assert_eq!((friends.table.phase(), friends.table.app.session().awaits_move()), (phase, phase == Phase::Play));
    }
}

#[test]
fn finishing_is_an_offer_and_so_is_undoing_it() {
    let mut friends = Friends::start(&format!("position={LAST_MOVE}"));
    friends.table.play_any();
    friends.table.press("offer.finish");
    friends.table.press("offer.withdraw");
    friends.table.press("offer.finish");
    assert_eq!(friends.table.phase(), Phase::Settled);
    friends.send_and_watch();
    friends.table.press("offer.agree");
    friends.send_and_watch();
    friends.table.shows("You win the match!");

    for (answer, reopened) in [("offer.decline", false), ("offer.agree", true)] {
        friends.table.press("tool.undo");
        assert_ne!(friends.table.phase(), Phase::Settled);
        friends.send_and_watch();
        friends.table.shows("Your friend asks to take back the ending.");
        friends.table.press(answer);
        friends.send_and_watch();
        assert_eq!(friends.table.phase() == Phase::Settled, reopened);
    }
    assert!(friends.devices.iter().all(|device| device.games().len() == 1));
}

#[test]
fn a_link_cut_anywhere_is_the_friends_turn_or_a_message() {
    let mut table = table("rules=rabe&opponent=link");
    table.play("a1");
    let of_release_1 =
        format!("{SITE}#record={}&opponent=link&side=north", table.record().parse::<Record>().unwrap().compact());
    for link in [table.link(), of_release_1] {
        for length in link.find('#').unwrap() + 2..=link.len() {
            let (mut opened, mut pasted) = (Tab::default().visit(&link[..length]), super::harness::table(""));
            pasted.paste(&link[..length]);
            for table in [&mut opened, &mut pasted] {
                table.settle();
                let (text, seats) = (table.text(), table.app.session().live().seats());
                let is_told =
                    ["cut short", "is not a value", "does not say who is playing"].iter().any(|it| text.contains(it));
                assert!(is_told || (seats.opponent, seats.side) == (Opponent::Link, Side::North), "{length}: {text}");
                assert!(table.game().cursor() <= 1);
            }
        }
    }
}

#[test]
fn the_text_of_a_turn_does_as_well_as_its_link() {
    let mut tables = [table("rules=rabe&opponent=link"), table("")];
    for turn in 0..4 {
        tables[turn % 2].play_any();
        let text = tables[turn % 2].copy("share.copy-text", false);
        let friend = &mut tables[(turn + 1) % 2];
        friend.paste(&text);
        friend.settle();
        assert!(friend.app.session().awaits_move() && friend.game().cursor() == turn + 1);
    }
}

#[test]
fn an_older_link_of_either_player_gives_a_warning_and_the_live_game() {
    let mut friends = Friends::start("rules=rabe");
    friends.play_turns(4);
    let (device, live) = (&friends.devices[0], friends.table.game());
    for (link, warning) in [(0, "one that you sent"), (2, "one that you sent"), (1, "gone further than that link")] {
        let table = device.visit(&friends.links[link]);
        table.shows(warning);
        assert_eq!(table.game(), live);
    }
    device.visit(&friends.links[3]).lacks("link");
    assert_eq!(device.games().len(), 1);
}

#[test]
fn both_sides_can_be_played_on_one_device() {
    let tab = Tab::default();
    let mut south = tab.open("rules=rabe&opponent=link");
    south.play_any();
    let mut north = tab.another().visit(&south.link());
    north.press("link.take-side");
    north.settle();
    north.play_any();
    let south = tab.visit(&north.link());
    assert_eq!(
        (south.app.session().live().seats().side, south.game().cursor(), tab.games().len()),
        (Side::South, 2, 2)
    );
}

#[test]
fn an_answer_to_a_move_that_was_taken_back_loses_neither_game() {
    let mut friends = Friends::start("rules=rabe");
    friends.play_turns(1);
    let mut south = friends.devices[0].visit(SITE);
    south.press("tool.undo");
    south.play("c1");
    friends.play_turns(1);
    friends.table.shows("leaves out a step");
    let kept = friends.devices[0].games();
    assert!(kept.len() == 2 && kept.iter().any(|game| game.steps() == south.game().steps()));
    friends.table.set_up();
    assert!(friends.table.app.notices().banners().is_empty());
}

#[test]
fn links_that_cross_leave_both_players_with_one_game() {
    let mut friends = Friends::start(&format!("position={LAST_MOVE}"));
    friends.table.play_any();
    friends.table.press("offer.finish");
    friends.send_and_watch();
    friends.table.press("offer.agree");
    let mut south = friends.devices[0].visit(SITE);
    south.press("offer.withdraw");
    south.act(Command::Take(Step::Deal));
    let north = friends.devices[1].visit(&south.link());
    north.shows("Your answer stands");
    friends.send_and_watch();
    assert_eq!(friends.table.record(), north.record());
    friends.table.press("link.other-version");
    assert_eq!(friends.table.record(), south.record());
}

#[test]
fn a_reply_comes_before_the_turn_that_it_quotes() {
    let mut friends = Friends::start("rules=rabe");
    friends.table.play_any();
    let quoted = friends.table.copy("share.copy-text", false).replace('\n', "\n> ");
    friends.send_and_watch();
    friends.table.play_any();
    let mut south = friends.devices[0].visit(SITE);
    south.paste(&format!("Here is my move: {}\n\n> {quoted}", friends.table.link()));
    assert_eq!(south.record(), friends.table.record());
}

#[test]
fn a_tab_left_open_follows_the_game() {
    let mut friends = Friends::start("rules=rabe");
    friends.play_turns(1);
    let mut left_open = friends.devices[0].visit(SITE);
    friends.play_turns(1);
    left_open.send(Message::StorageChanged);
    assert_eq!(left_open.game(), friends.table.game());
}

#[test]
fn a_game_by_link_from_release_1_goes_on() {
    let mut friends = Friends::start("rules=rabe");
    friends.play_turns(2);
    let compact = friends.table.record().parse::<Record>().unwrap().compact();
    for (device, side) in friends.devices.iter().zip(["south", "north"]) {
        let save = format!(
            "gabata-save 1\nstamp 5\norigin 77\nopponent link\nside {side}\nseed 1\ncursor 2\nrecord {compact}\n"
        );
        device.device.entries.borrow_mut().clear();
        device.device.set("gabata:game:1", &save).unwrap();
    }
    friends.table = friends.devices[0].visit(SITE);
    assert!(!friends.table.app.session().live().can_undo());
    friends.play_turns(4);
    friends.table.act(Action::ListSaved);
    friends.table.shows("No other games");
}
