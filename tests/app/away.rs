//! Nothing is lost unasked, and nothing goes stale while the player is elsewhere.

use crate::app::*;
use crate::board::Point;
use crate::game::{Command, Editor, Puzzle};
use crate::rules::{Phase, Ruleset, Side, Step};

use super::harness::*;

#[test]
fn steady_taps_on_skip_finish_no_match() {
    let (mut table, spot) = (table(&format!("position={LAST_MOVE}")), Point::new(600.0, 640.0));
    table.play("b1");
    table.tap(PlaybackAction::Skip, spot);
    let finish = table.control("round.finish-for-another").unwrap();
    for _ in 0..4 {
        table.wait(600.0);
        table.tap(finish.clone(), spot);
        assert_eq!(table.app.dialog(), None);
    }
    table.wait(2000.0);
    table.tap(finish, spot);
    assert_eq!(table.phase(), Phase::Settled);
    table.press("finish.title");
    assert_eq!(table.position(), LAST_MOVE);
}

#[test]
fn the_deciding_move_can_be_shown_again() {
    for position in [LAST_MOVE.to_owned(), LAST_MOVE.replace("28-22", "50-0")] {
        let mut table = table(&format!("position={position}&speed=instant"));
        table.play("b1");
        table.press("tool.again");
        assert!(table.app.playback().is_showing());
        table.settle();
        table.shows("You win");
    }
}

#[test]
fn a_move_that_was_not_sent_is_recalled_until_it_is() {
    let tab = Tab { has_share_sheet: true, ..Tab::default() };
    let mut table = tab.open(&format!("position={}&opponent=link&speed=instant", LAST_MOVE.replace("28-22", "50-0")));
    table.give_name("Zoë");
    table.play("b1");
    table.press("match.again");
    table.shows("Not sent yet");
    let mut table = tab.reload(&table);
    table.shows("Not sent yet");
    tab.another().open("rules=selus").shows("Not sent yet");
    table.follow(&["open.go", "link.get"]);
    // The share sheet was closed.
    tab.another().open("rules=selus").shows("Not sent yet");
    table.send(Message::Shared { succeeded: true });
    table.press("match.again");
    table.lacks("Not sent yet");
}

#[test]
fn a_friends_turn_reaches_a_tab_whatever_it_is_doing() {
    let activities: [&[Action]; 4] = [
        &[Command::Review(0).into()],
        &[Command::Review(0).into(), Action::Hole(hole("c1"))],
        &[attempt(&Puzzle::all()[0])],
        &[Action::begin(Editor::open(&RABE_START.parse().unwrap(), None))],
    ];
    for (actions, news) in
        activities.into_iter().flat_map(|it| [(it, Message::StorageChanged), (it, PageChange::Hidden(false).into())])
    {
        let tab = Tab::default();
        let mut own = tab.open("rules=rabe&opponent=link&speed=instant");
        own.play_any();
        let mut friend = Tab::default().visit(&own.link());
        friend.settle();
        friend.play_any();
        actions.iter().for_each(|action| own.act(action.clone()));
        tab.another().visit(&friend.link());
        own.send(news);
        assert_eq!(own.record(), friend.record());
        if own.app.session().in_exercise() {
            own.shows("Your move");
            own.act(Command::Leave);
        }
        assert!(own.app.notices().banners().is_empty());
        own.play_any();
        assert_ne!(own.record(), friend.record());
        assert_eq!(tab.games(), [own.game().clone()]);
    }
}

#[test]
fn the_race_waits_for_a_player_who_is_away() {
    for (away, back) in
        [(PageChange::Hidden(true), PageChange::Hidden(false)), (PageChange::InView(false), PageChange::InView(true))]
    {
        let mut table = table("opponent=5");
        table.press("welcome.full");
        table.send(away);
        (0..100).for_each(|_| table.wait(500.0));
        table.send(back);
        table.shows("Get ready");
    }
}

#[test]
fn after_midnight_the_days_puzzle_is_the_new_days() {
    let mut tab = Tab::default();
    let mut table = tab.visit(SITE);
    table.follow(&["tool.menu", "menu.puzzles", "puzzle.today"]);
    table.shows("Puzzle of the day");
    tab.day = 1;
    tab.reload(&table).lacks("Puzzle of the day");

    for parameter in ["puzzle", "puzzles"] {
        let mut kiosk = tab.open(&format!("kiosk=60&{parameter}=today"));
        kiosk.clock.wall += 86_400_000;
        kiosk.wait(61_000.0);
        kiosk.act(Action::Wait);
        assert_eq!(kiosk.app.session().puzzle(), Some(Puzzle::of_the_day(kiosk.clock.today(), Ruleset::Gabata)));
    }
}

#[test]
fn a_game_that_the_device_refuses_is_announced_in_a_frame_too_and_outlives_a_reload() {
    for frame in [0, 1] {
        let tab = Tab { frame, ..Tab::default() };
        tab.device.full.set(true);
        let mut table = tab.open("rules=rabe&opponent=human&speed=instant");
        table.press("welcome.play");
        assert_eq!(table.text().contains("not being saved"), frame == 0);
        table.play_any();
        table.shows("not being saved");
        let mut reloaded = tab.reload(&table);
        assert_eq!(reloaded.record(), table.record());
        tab.device.full.set(false);
        reloaded.play_any();
        assert_eq!((tab.games().len(), tab.reload(&reloaded).record()), (1, reloaded.record()));
    }
}

#[test]
fn a_teachers_question_outlives_a_reload() {
    let tab = Tab::default();
    let mut table = tab.open(&format!("position={LAST_MOVE}"));
    table.follow(&["tool.menu", "menu.new", "menu.setup", "setup.done", "setup.puzzle"]);
    table.send(InputMessage::Typed("Which hole?".into()));
    let mut table = tab.reload(&table);
    table.follow(&["setup.done", "setup.puzzle", "setup.try"]);
    table.shows("Take 4 counters this turn.\nWhich hole?");
}

#[test]
fn persistence_is_asked_for_wherever_there_is_work_and_promised_only_if_it_is_granted() {
    let asks = |table: &Table| table.effects.contains(&Effect::Persist { may_prompt: false });
    let works: [&dyn Fn(&mut Table); 4] = [
        &|table| table.play_any(),
        &|table| table.paste(include_str!("../samples/backup-1.txt")),
        &|table| table.paste(LAST_MOVE),
        &|table| {
            table.press("welcome.learn");
            table.act(Action::Hole(table.app.guides().marks.advised.unwrap()));
        },
    ];
    for (work, frame) in works.into_iter().flat_map(|work| [(work, 0), (work, 1)]) {
        let tab = Tab { frame, ..Tab::default() };
        let mut table = tab.open("rules=rabe");
        assert!(!asks(&table));
        work(&mut table);
        assert!(asks(&table) && asks(&tab.another().open("rules=selus")));
        table.act(Action::ListSaved);
        table.shows("may delete");
        table.send(PageChange::Persistent(true));
        table.shows("Games stay on this device");
    }
}

#[test]
fn a_notice_makes_way_when_the_player_goes_on() {
    let goings_on: [&dyn Fn(&mut Table); 3] =
        [&|table| table.play_any(), &|table| table.follow(&["tool.menu", "welcome.learn"]), &|table| {
            table.act(Command::Take(Step::Resign(Side::South)))
        }];
    for go_on in goings_on {
        let mut table = table("rules=gabata:no-race:relay-anywhere&theme=pink");
        table.paste(include_str!("../samples/backup-1.txt"));
        table.set("speed", "warp");
        assert_eq!(table.app.notices().banners().len(), 2);
        go_on(&mut table);
        assert!(table.app.notices().banners().is_empty());
    }
}
