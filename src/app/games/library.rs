//! Putting a match on the board, and keeping it saved. The one that it replaces stays among the saved games.

use std::rc::Rc;

use crate::app::output::{BannerKind, Notices};
use crate::app::{Configuration, GameAction};
use crate::game::{Experience, Game, GameHeader, GameKey, Lesson, Opponent, Origin, Puzzle, Seats, Session};
use crate::notation::{GameId, Record};
use crate::rules::{Side, Variant};
use crate::saves::{Fact, Progress, Save, SaveError, Saves, Setting, Settings};
use crate::words::{Text, narration, say};

/// What the library may use while it handles a message.
pub struct Context<'a> {
    pub config: &'a Configuration,
    pub session: &'a mut Session,
    pub notices: &'a mut Notices,
}

/// The player's games and progress.
pub struct Library {
    pub(super) saves: Saves,
    pub(super) progress: Progress,
    /// From the games other than the one on the board.
    experience: Experience,
    /// The other games by link in which the player has a move to make or to send.
    waiting: Vec<Game>,
    has_other_games: bool,
    pub(super) rng: fastrand::Rng,
    /// Whether the match, the settings, the progress or a report have changed since the last commit.
    pub(super) has_changed: bool,
}

impl Library {
    pub fn new(rng: fastrand::Rng) -> Library {
        let (progress, experience, waiting, has_other_games) = Default::default();
        Library { saves: Saves::default(), progress, experience, waiting, has_other_games, rng, has_changed: false }
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    pub fn saves_mut(&mut self) -> &mut Saves {
        &mut self.saves
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        puzzle.number.is_some_and(|number| self.progress.has(Fact::Solved(number)))
    }

    /// The first lesson that has not been passed, or else the first of all.
    pub fn lesson_to_learn(&self, rules: Variant, side: Side) -> Option<Lesson> {
        let mut course = Lesson::all(rules, side);
        course.clone().find(|&lesson| !self.has_learnt(lesson)).or(course.next())
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn experience(&self) -> Experience {
        self.experience
    }

    pub fn waiting(&self) -> &[Game] {
        &self.waiting
    }

    /// Switches to the storage that the configuration names, and returns the settings in it.
    pub fn open_storage(&mut self, cx: &mut Context) -> Settings {
        self.save_if_changed(cx);
        let env = cx.config.env();
        match cx.config.storage_key() {
            key if key == self.saves.storage_key() && !cx.config.is_kiosk() => {}
            Some(key) => self.saves = Saves::on_device(env.device_storage.clone(), env.tab_storage.clone(), key),
            None => self.saves = Saves::default(),
        }
        self.saves.set_page(cx.config.page_id());
        let settings = self.saves.settings();
        (self.progress, self.has_changed) = (self.saves.progress(), true);
        settings
    }

    /// Saves the match if it has changed. Returns whether anything has, since the last commit.
    pub fn commit(&mut self, cx: &mut Context) -> bool {
        self.save_if_changed(cx);
        let why = |error: &SaveError| {
            if *error == SaveError::TooNew { say!("storage.too-new") } else { say!("storage.damaged") }
        };
        if let Some(text) = self.saves.take_unreadable().iter().map(why).reduce(Text::then) {
            cx.notices.show_banner(BannerKind::UnreadableSave, text, None);
        }
        // Many browsers deny every frame its storage, which is no news to a visitor until there is something to lose.
        if !self.saves.is_failing() || !cx.config.page().framed || self.has_work(cx.session.game()) {
            cx.notices.set_storage_failing(self.saves.is_failing());
        }
        if cx.session.shows_match() {
            cx.notices.hide_banners_offering(&GameAction::Resume(cx.session.game().key()).into());
        }
        // Another tab may write before the next message.
        self.saves.forget_listing();
        std::mem::take(&mut self.has_changed)
    }

    /// Whether the player has done anything that they would miss.
    pub fn has_work(&self, open: &Game) -> bool {
        open.header().is_worth_keeping() || self.has_other_games || self.progress != Progress::default()
    }

    pub fn save(&mut self, cx: &mut Context) {
        self.saves.set_page(cx.config.page_id());
        // If another tab has gone on with the same game, this one becomes a copy.
        while !self.saves.save(cx.session.game(), cx.session.clock().wall) {
            let other = GameAction::Resume(cx.session.game().key()).into();
            let id = cx.session.game().id().relative(&mut self.rng);
            *cx.session.game_mut() = cx.session.game().copy_as(id);
            cx.notices.show_banner(BannerKind::Game, say!("storage.apart"), Some((say!("link.other-version"), other)));
        }
    }

    pub fn save_setting(&mut self, setting: Setting) {
        self.saves.save_setting(setting);
        self.has_changed = true;
    }

    /// The games other than `open`, the latest first, with those deleted during this visit in their places.
    pub fn list(&mut self, open: GameKey) -> Rc<[Save]> {
        let mut games: Vec<_> = self.saves.games(|game| game.key != open).collect();
        for save in self.saves.deleted() {
            games.insert(games.partition_point(|other| other.stamp > save.stamp), save.clone());
        }
        games.into()
    }

    /// Another tab has written to the device. It may have opened the friend's next link.
    pub fn reload(&mut self, cx: &mut Context) {
        self.follow(self.saves.changed_elsewhere().filter(|game| game.seats().by_link()), cx);
        self.progress = self.saves.progress();
    }

    /// Takes up the match as it has been stored by something else. An exercise keeps the board.
    pub(super) fn follow(&mut self, changed: Option<Game>, cx: &mut Context) {
        match changed {
            Some(game) if cx.session.in_exercise() => {
                self.saves.open(&game);
                self.has_changed = true;
                remind_of(&game, cx.notices);
                self.list_waiting(game.key());
                cx.session.replace_waiting_match(game);
            }
            Some(game) => self.put_on_board(game, false, cx),
            None => self.list_waiting(cx.session.game().key()),
        }
    }

    /// Adds to what is stored now, which another tab may have changed.
    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let stored = self.saves.progress();
        self.progress.merge(&stored);
        change(&mut self.progress);
        if self.progress != stored {
            self.saves.save_progress(&self.progress);
        }
        self.has_changed = true;
    }

    pub(super) fn new_seed(&mut self, config: &Configuration) -> u32 {
        config.asked().seed.unwrap_or_else(|| self.rng.u32(..))
    }

    pub(super) fn make_game(&mut self, origin: Origin, record: Record, seats: Seats, config: &Configuration) -> Game {
        let seed = self.new_seed(config);
        let game = Game::new(GameId::random(&mut self.rng), origin, record, seats, seed);
        // The settings only suggest the names. From here on they are the game's.
        let name = |side| match seats.opponent {
            Opponent::Human if origin == Origin::Here => config.name_at(side),
            Opponent::Link if side == seats.side => config.player_name(),
            _ => "",
        };
        game.with_names(&Side::BOTH.map(|side| name(side).into()))
    }

    /// Gives the board to a game that is as it was saved, or that is not worth saving until it changes.
    pub(super) fn put_on_board(&mut self, game: Game, welcome: bool, cx: &mut Context) {
        self.save_if_changed(cx);
        self.saves.set_page(cx.config.page_id());
        self.saves.open(&game);
        self.experience = self.experience_besides(game.header());
        self.list_waiting(game.key());
        self.has_changed = true;
        let left = self.waiting.iter().find(|it| it.key() == cx.session.game().key() && it.has_unsent_turn());
        cx.session.load(game, welcome);
        cx.notices.hide_banners_about_game();
        if let Some(left) = left {
            remind_of(left, cx.notices);
        }
    }

    /// As [`Library::put_on_board`], and makes it the latest game on the device.
    pub(super) fn switch_to(&mut self, game: Game, welcome: bool, cx: &mut Context) {
        self.put_on_board(game, welcome, cx);
        self.save(cx);
    }

    /// Saves a game that is not in play. If another has its identity, it gets a new one.
    pub(super) fn add(&mut self, save: Save) -> GameKey {
        let game = self.with_free_identity(save.game);
        let key = game.key();
        self.saves.add(&Save { game, ..save });
        key
    }

    pub(super) fn with_free_identity(&mut self, game: Game) -> Game {
        if self.saves.has(game.key()) { game.copy_as(game.id().relative(&mut self.rng)).superseded() } else { game }
    }

    pub(super) fn delete(&mut self, key: GameKey, notices: &mut Notices) {
        self.saves.delete(key);
        self.waiting.retain(|game| game.key() != key);
        notices.hide_banners_offering(&GameAction::Resume(key).into());
        notices.announce(say!("saved.deleted"));
    }

    pub(super) fn list_waiting(&mut self, open: GameKey) {
        let by_link = self.saves.games(|game| game.seats.by_link() && game.key != open);
        self.waiting = by_link.map(|save| save.game).filter(Game::waits_for_player).collect();
        self.has_other_games = self.saves.summaries().iter().any(|save| save.game.is_worth_keeping());
    }

    fn save_if_changed(&mut self, cx: &mut Context) {
        if self.saves.has_unsaved_changes(cx.session.game()) {
            self.has_changed = true;
            self.save(cx);
            self.note_result(cx.session.game());
        }
    }

    /// Brings the tallies into line with a saved game and its branches, as they stand now.
    pub(super) fn note_result(&mut self, game: &Game) {
        if self.progress.results.is_behind(game) {
            let is_branch = |other: &GameHeader| other.counts_as == game.lineage().counts_as && other.key != game.key();
            let branches: Vec<_> = self.saves.games(is_branch).map(|save| save.game).collect();
            self.change_progress(|progress| {
                branches.iter().rev().chain([game]).for_each(|it| progress.results.note(it))
            });
        }
    }

    fn experience_besides(&mut self, game: GameHeader) -> Experience {
        let has_seen_race = self.saves.summaries().iter().any(|save| save.has_raced && save.game.key != game.key);
        let is_played = |other: &GameHeader| other.key != game.key && other.is_played;
        let teaches = |other: &GameHeader| is_played(other) && Experience::are_alike(other.rules, game.rules);
        let games = self.saves.summaries().iter().filter(|save| is_played(&save.game)).count();
        Experience::from_games(has_seen_race, games, self.saves.games(teaches).map(|save| save.game))
    }
}

/// Says so, if a friend is waiting for the player in a game that does not have the board.
pub(super) fn remind_of(game: &Game, notices: &mut Notices) {
    if game.waits_for_player() {
        let open = (say!("open.go"), GameAction::Resume(game.key()).into());
        notices.show_banner(BannerKind::Waiting, narration::waiting(game), Some(open));
    }
}
