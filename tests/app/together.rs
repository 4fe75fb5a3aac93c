//! Two people at one screen, and an invitation to a friend elsewhere.

use super::harness::*;
use crate::app::*;
use crate::game::{Coaching, Command};
use crate::rules::{HouseRule, Ruleset, Side, Step, Variant};
use crate::saves::{Setting, Storage};

fn begin_together(tab: &Tab, names: Option<[&str; 2]>) -> Table {
    let mut table = tab.another().open("rules=rabe&speed=instant");
    table.act(Dialog::NewGame(GameChoices {
        rules: "rabe:first-to-32".parse().unwrap(),
        seats: pair(),
        allows_advice: false,
        lists_house_rules: false,
    }));
    for (side, name) in Side::BOTH.into_iter().zip(names.into_iter().flatten()) {
        table.send(InputMessage::TypedName(Some(side), name.into()));
    }
    table.press("new.start");
    table
}

fn pair() -> crate::game::Seats {
    crate::game::Seats { opponent: crate::game::Opponent::Human, side: Side::South }
}

#[test]
fn the_first_screen_offers_both_ways_to_play_a_friend() {
    for (key, by_link) in [("who.together", false), ("who.far-away", true)] {
        let mut table = table("rules=gabata");
        table.follow(&[key, "new.start"]);
        assert_eq!(
            (table.app.session().live().seats().by_link(), table.app.session().live().seats().level()),
            (by_link, None)
        );
    }
    assert_eq!(table("kiosk").control("who.far-away"), None);
}

#[test]
fn names_are_remembered_and_each_pair_has_its_own_tally() {
    let tab = Tab::default();
    let resign = |table: &mut Table, side| table.act(Command::Take(Step::Resign(side)));
    let mut table = begin_together(&tab, Some(["Zoë", "Abebe"]));
    table.shows("Zoë’s store");
    resign(&mut table, Side::North);
    table.shows("Games won: 1–0");
    // A game counts once, by its last ending.
    table.act(Command::Undo);
    resign(&mut table, Side::South);
    table.shows("Games won: 0–1");
    table.act(Command::Undo);
    resign(&mut table, Side::North);
    table.press("match.again");
    resign(&mut table, Side::North);
    table.shows("Games won: 2–0");
    begin_together(&tab, None).shows("Games won: 2–0");
    begin_together(&tab, Some(["abebe", "Zoë"])).shows("Games won: 0–2");
    begin_together(&tab, Some(["Almaz", "Zoë"])).lacks("Games won");
}

#[test]
fn the_pairs_settings_open_whole() {
    let (tab, sample) = (Tab::default(), include_str!("../samples/settings-2-two-people.txt"));
    tab.device.set("gabata:settings", sample).unwrap();
    let config = tab.open("").app;
    assert_eq!(
        (Side::BOTH.map(|it| config.config().name_at(it)), config.config().coached()),
        (["Zoë", "አበበ"], Some(Side::North))
    );
}

#[test]
fn one_of_them_can_have_the_coaching_alone() {
    let mut table = begin_together(&Tab::default(), None);
    table.act(Action::Set(Setting::Coached(Some(Side::North))));
    while table.game().state().phase() == crate::rules::Phase::Play {
        let is_norths = table.game().state().position().mover() == Side::North;
        assert_eq!(matches!(table.app.guides().coaching, Some(Coaching::Explains | Coaching::ShowsGains)), is_norths);
        table.play_any();
    }
}

#[test]
fn their_race_waits_until_both_have_touched_their_own_end() {
    let mut table = table("opponent=human");
    table.press("welcome.full");
    for _ in 0..40 {
        table.key(Key::Letter('a'));
        table.wait(1000.0);
    }
    table.shows("Each touch your own side");
    assert_eq!((table.app.scene().counts.total(), table.app.next_wake()), (48, None));
    table.key(Key::Letter('l'));
    table.shows("Get ready");
}

#[test]
fn a_link_says_who_invites_and_each_player_is_asked_for_a_name_once() {
    let phone = || Tab { has_share_sheet: true, ..Tab::default() };
    let sent = |table: &mut Table| match std::mem::take(&mut table.effects)
        .into_iter()
        .rfind(|it| matches!(it, Effect::Share { .. }))
    {
        Some(Effect::Share { message, link }) => (message, link),
        _ => panic!("nothing was sent"),
    };
    let (zoes, friends) = (phone(), phone());
    let mut zoe = zoes.open("rules=rabe&speed=instant");
    zoe.press("who.far-away");
    zoe.send(InputMessage::TypedName(None, "Zoë".into()));
    zoe.press("new.start");
    zoe.play_any();
    zoe.press("link.get");
    let (message, link) = sent(&mut zoe);
    assert!(message.starts_with("Zoë invites you to play Rab’e"), "{message}");

    let mut friend = friends.visit(&link);
    friend.settle();
    friend.shows("Zoë invites you to play Rab’e.\nPlay one of your own holes");
    assert!(friend.control("tool.language").is_some());
    friend.play_any();
    friend.press("link.get");
    friend.shows("Your name");
    friend.press("link.send-now");
    let mut zoe = zoes.visit(&sent(&mut friend).1);
    zoe.settle();
    zoe.lacks("invites");
    zoe.play_any();
    zoe.press("link.get");

    let mut friend = friends.visit(&sent(&mut zoe).1);
    friend.settle();
    friend.play_any();
    friend.press("link.get");
    assert_eq!((friend.app.dialog().cloned(), &sent(&mut friend).0[..15]), (None, "I have answered"));
}

#[test]
fn a_tally_follows_how_the_games_stand_and_outlives_their_deletion() {
    let tab = Tab::default();
    let mut table = begin_together(&tab, Some(["Sam", "Sam"]));
    table.act(Command::Take(Step::Resign(Side::North)));
    table.shows("Games won: 1–0");
    table.shows("Sam (South) wins");
    let before_undo = table.download(Action::DownloadBackup);
    table.act(Command::Undo);
    table.lacks("Games won");
    tab.reload(&table).lacks("Games won");
    table.act(Command::Take(Step::Resign(Side::South)));
    table.send(Message::FileRead(before_undo));
    table.act(Command::Undo);
    table.act(Command::Redo);
    table.shows("Games won: 0–1");

    table.press("match.again");
    tab.games().iter().filter(|game| game.is_played()).for_each(|game| table.act(GameAction::Delete(game.key())));
    begin_together(&tab, None).shows("Games won: 0–1");
}

#[test]
fn two_people_race_in_their_first_game_and_no_finger_helps_either() {
    for &rules in Ruleset::ALL {
        let mut table = table(&format!("rules={}&opponent=human&speed=instant", rules.name()));
        table.press("welcome.play");
        assert_eq!(table.app.session().live().tap_race().is_some(), rules.options().has_race(), "{rules:?}");
        table.act(Command::DrawLots);
        table.settle();
        assert_eq!(table.app.guides().marks.advised, None, "{rules:?}");
    }
}

#[test]
fn two_people_take_turns_to_open_every_game_that_has_no_race() {
    let without_race =
        Ruleset::ALL.iter().map(|&it| Variant::plain(it)).map(|it| it.with(HouseRule::NoRace).unwrap_or(it));
    for (rules, opponent) in without_race.flat_map(|rules| [(rules, "human"), (rules, "link")]) {
        let tab = Tab::default();
        let mut table = tab.open(&format!("rules={rules}&opponent={opponent}&speed=instant"));
        table.press("welcome.play");
        for opener in [Side::South, Side::North, Side::South, Side::North] {
            assert_eq!(table.game().state().position().mover(), opener, "{rules} {opponent}");
            table.send(HostMessage::NewGame);
            assert_eq!(table.game().state().position().mover(), opener);
            table.act(Command::Take(Step::Resign(Side::South)));
            table = tab.reload(&table);
            table.press("match.again");
        }
        assert_eq!(table.text().contains("Games won: 0–4"), opponent == "human", "{rules}");
    }
    let mut table = begin_together(&Tab::default(), None);
    table.play_any();
    table.follow(&["tool.menu", "menu.new", "new.start"]);
    table.shows("North’s turn");
}
