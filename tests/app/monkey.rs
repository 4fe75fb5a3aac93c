//! Anything, in any order, at any moment.

use std::collections::BTreeMap;

use crate::app::*;
use crate::board::Point;
use crate::game::Command;
use crate::game::Game;
use crate::page::Widget;
use crate::rules::{Hole, Step};

use super::harness::*;

const ATTRIBUTES: [(&str, &[&str]); 11] = [
    ("rules", &["gabata", "rabe", "abalalae:first-to-5", "gabata-circuit", "selus", "sulus-nishtaw", "go"]),
    ("opponent", &["1", "3", "human", "link"]),
    ("side", &["south", "north"]),
    ("speed", &["slow", "normal", "instant", "instant"]),
    ("race", &["tap", "lots"]),
    ("kiosk", &["40"]),
    ("puzzle", &["today", "30", "73"]),
    ("puzzles", &["3 1", "0"]),
    ("goal", &["2", "50"]),
    ("lang", &["en", "am"]),
    (
        "position",
        &[LAST_MOVE, "rabe 0,0,0,0,1,1/0,0,0,0,0,0/1,0,1,0,0,0 36-32 s 55", "rabe", super::claims::LAST_LOOSE],
    ),
];

struct Monkey {
    rng: fastrand::Rng,
    tab: Tab,
    address: String,
    table: Table,
    /// Those it has made, and the answers of a friend on another device.
    links: Vec<String>,
    friend: Tab,
    /// Every game on the device that a person has played in, by its key.
    played: BTreeMap<String, Game>,
}

impl Monkey {
    fn any_control(&mut self) -> Action {
        let mut actions: Vec<_> = self.table.controls().into_iter().filter_map(|widget| widget.action).collect();
        actions.retain(|action| !matches!(action, Action::Hole(_)));
        self.rng.choice(actions).expect("no control to use")
    }

    fn meddle(&mut self) {
        let (table, rng) = (&mut self.table, &mut self.rng);
        let any_hole = Hole::from_index(rng.usize(..Hole::COUNT)).unwrap();
        let point = Point::new(rng.f64() * 2000.0, rng.f64() * 2000.0);
        match rng.u8(..46) {
            0..=11 => {
                let action = self.any_control();
                self.table.act(action);
            }
            12..=20 => {
                let legal: Vec<_> = table.app.session().live().state().position().legal_moves().collect();
                if table.app.dialog().is_none() {
                    table.act(Action::Hole(rng.choice(legal).unwrap_or(any_hole)));
                }
            }
            21..=26 => table.wait([16.0, 400.0, 3000.0, 13_000.0][rng.usize(..4)]),
            27..=31 => _ = table.think(200),
            32 => table.resize(point * f64::from(rng.u8(..2))),
            33 => _ = table.send(InputMessage::Hover(rng.bool().then_some(any_hole))),
            34 => {
                table.touch(Some(Action::Hole(any_hole)), point);
                table.wait(rng.f64() * 800.0);
                table.send(InputMessage::Release);
            }
            35 => {
                let keys =
                    ['a', 'b', 'm'].map(Key::Letter).into_iter().chain([Key::Escape, Key::Arrow(Point::new(1.0, 0.0))]);
                table.key(rng.choice(keys.collect::<Vec<_>>()).unwrap());
            }
            36 => _ = table.send(HostMessage::Play(any_hole.name().into())),
            37 => _ = table.send(rng.choice([HostMessage::Undo, HostMessage::Redo, HostMessage::Back]).unwrap()),
            38 if rng.u8(..4) == 0 => _ = table.send(HostMessage::NewGame),
            38 | 39 => {
                let (name, values) = rng.choice(ATTRIBUTES).unwrap();
                let value = rng.choice(values).filter(|_| rng.u8(..3) > 0).map(|value| value.to_string());
                table.send(HostMessage::Attribute { name: name.into(), value });
            }
            40..=42 => self.press_twice(point),
            43 => self.make_link(),
            44 => self.open_link(),
            _ if rng.bool() => self.table = self.tab.visit(&self.address),
            _ => self.table = self.tab.another().visit(SITE),
        }
    }

    /// The second press lands on whatever has come to be there, and may only repeat the first.
    fn press_twice(&mut self, at: Point) {
        let first = self.any_control();
        self.table.tap(first.clone(), at);
        let (second, before) = (self.any_control(), (self.table.game().clone(), self.table.app.dialog().cloned()));
        if second != first && !matches!(second, Action::Session(Command::RaceTap(_))) {
            self.table.tap(second, at);
            assert_eq!((self.table.game().clone(), self.table.app.dialog().cloned()), before);
        }
    }

    fn make_link(&mut self) {
        let (config, game) = (self.table.app.config(), self.table.game());
        let position_link = config.position_link(self.table.app.session().live().state(), game.seats());
        let link = if self.rng.u8(..4) == 0 { position_link } else { config.game_link(game) };
        let mut friend = self.friend.visit(&link);
        friend.settle();
        if friend.game().open_offer().is_some() {
            friend.act(Command::Answer { agreed: self.rng.bool() });
        } else if friend.app.session().awaits_move() {
            friend.play_any();
        }
        self.links.extend([link, friend.app.config().game_link(friend.game())]);
    }

    fn open_link(&mut self) {
        let Some(link) = self.rng.choice(self.links.iter().rev().take(4)).cloned() else { return };
        let before = self.tab.games();
        match self.rng.u8(..3) {
            0 => _ = self.table.send(Message::FileRead(link)),
            1 => _ = self.table.send(HostMessage::Address(link)),
            _ => (self.table, self.address) = (self.tab.visit(&link), link),
        }
        // Not a move of any game is lost to a link. An ending may be, which the friend has agreed to take back.
        let after = self.tab.games();
        for game in before.iter().filter(|game| game.is_played()) {
            let moves = &game.steps()
                [..game.steps().iter().rposition(|step| matches!(step, Step::Move(_))).map_or(0, |at| at + 1)];
            assert!(after.iter().any(|kept| kept.steps().starts_with(moves)), "{}", game.shared());
        }
    }

    fn check(&mut self) {
        let (table, app, session) = (&self.table, &self.table.app, self.table.app.session());
        let (position, scene) = (session.live().state().position(), app.scene());
        let (board, total) = (table.setup().map_or(*position.board(), |it| it.board), position.rules().total());
        // A board that is being set up may have too many.
        assert!(scene.seeds.len() == usize::from(total) || table.setup().is_some() && board.total() > total.into());
        assert!(scene.seeds.iter().all(|seed| seed.at.x.is_finite() && seed.at.y.is_finite()));
        assert!(app.playback().is_showing() || scene.counts == board, "{}", table.text());
        table.text();

        // A caption names a hole only while the board labels them.
        let captions = table.widgets().into_iter().filter(|it| ["p.headline", "p.detail"].contains(&it.selector));
        for words in captions.filter_map(|it| it.text).map(|text| app.wording()(&text)) {
            let names_hole =
                words.split(|c: char| !c.is_alphanumeric()).any(|word| word.parse::<crate::rules::Hole>().is_ok());
            assert!(!names_hole || scene.names_holes, "{words}");
        }

        // Unless the game goes on by itself, a person has a way to make it.
        let goes_on = session.request().is_some() || app.next_wake().is_some() || session.awaits_move();
        let leads_on = |widget: Widget| match widget.action {
            Some(Action::Session(command)) => {
                use Command::*;
                matches!(command, RaceTap(_) | Take(_) | Answer { .. } | WithdrawOffer | Restart | Leave)
            }
            Some(Action::Game(action)) => {
                matches!(
                    action,
                    GameAction::Start | GameAction::StartQuick(_) | GameAction::New(_) | GameAction::PlayAgain
                )
            }
            Some(Action::Begin(mode)) => mode.activity().puzzle().is_some() || mode.activity().features().is_kept,
            Some(Action::Playback(action)) => matches!(action, PlaybackAction::Pause | PlaybackAction::Skip),
            action => action == Some(Action::Close),
        };
        assert!(
            goes_on
                || ["link.get", "link.invite", "offer.send-answer"].iter().any(|key| table.control(key).is_some())
                || table.controls().into_iter().any(leads_on),
            "{}",
            table.text()
        );
        self.table.effects.clear();
        self.check_that_no_played_game_has_vanished();
    }

    fn check_that_no_played_game_has_vanished(&mut self) {
        let (games, saves) = (self.tab.games(), self.table.app.library().saves());
        for deleted in saves.deleted() {
            self.played.remove(&deleted.game.key().to_string());
        }
        for (key, game) in &self.played {
            assert!(games.iter().any(|kept| kept.key().to_string() == *key), "{}", game.shared());
        }
        let in_play = self.table.game();
        let must_be_saved = in_play.is_played() && saves.storage_key().is_some();
        assert!(!must_be_saved || games.contains(in_play), "{}", in_play.shared());
        self.played = games.into_iter().filter(Game::is_played).map(|game| (game.key().to_string(), game)).collect();
    }
}

#[test]
fn the_counters_add_up_the_game_is_never_stuck_and_no_played_game_vanishes() {
    for (seed, rules) in (0..).zip(super::common::variants()) {
        println!("seed {seed}");
        let (tab, opponent) = (Tab::default(), ["1", "link", "human"][seed as usize % 3]);
        let address = format!("{SITE}#rules={rules}&opponent={opponent}");
        let (rng, table) = (fastrand::Rng::with_seed(seed), tab.visit(&address));
        let (links, friend, played) = Default::default();
        let mut monkey = Monkey { rng, tab, address, table, links, friend, played };
        for _ in 0..600 {
            monkey.meddle();
            monkey.check();
        }
    }
}
