//! Putting a match on the board, and keeping it saved. The one that it replaces stays among the saved games.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::output::{BannerKind, Notices};
use crate::app::{Configuration, GameAction};
use crate::game::{Experience, Game, GameHeader, GameKey, Opponent, Origin, Puzzle, Seats, SessionEvent};
use crate::notation::{GameId, Record};
use crate::rules::{Phase, Side};
use crate::saves::{Progress, Save, SaveError, Saves, Setting, Settings};
use crate::words::{Text, say};

/// The player's games and progress.
pub struct Library {
    pub(super) saves: Saves,
    pub(super) progress: Progress,
    /// From the games other than the one on the board.
    experience: Experience,
    /// The other games by link in which the player has the move.
    waiting: Vec<Game>,
    pub(super) rng: fastrand::Rng,
    /// Whether the match, the settings or the progress have changed since the last commit.
    has_changed: bool,
}

impl Library {
    pub fn new(rng: fastrand::Rng) -> Library {
        let (progress, experience, waiting) = Default::default();
        Library { saves: Saves::in_memory(), progress, experience, waiting, rng, has_changed: false }
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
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
            None => self.saves = Saves::in_memory(),
        }
        self.saves.set_page(cx.config.page_id());
        let settings = self.saves.settings();
        self.progress = self.saves.progress();
        settings
    }

    /// Saves the match if it has changed. Returns whether anything has, since the last commit.
    pub fn commit(&mut self, cx: &mut Context) -> bool {
        self.save_if_changed(cx);
        let why =
            |error: &SaveError| say(if *error == SaveError::TooNew { "storage.too-new" } else { "storage.damaged" });
        if let Some(text) = self.saves.take_unreadable().iter().map(why).reduce(Text::then) {
            cx.notices.show_banner(BannerKind::UnreadableSave, text, None);
        }
        // Many browsers deny every frame its storage, which is no news to a visitor. The menu still says so.
        cx.notices.set_storage_failing(self.saves.is_failing() && !cx.config.page().framed);
        // Another tab may write before the next message.
        self.saves.forget_listing();
        std::mem::take(&mut self.has_changed)
    }

    pub fn save(&mut self, cx: &mut Context) {
        self.saves.set_page(cx.config.page_id());
        // If another tab has gone on with the same game, this one becomes a copy.
        while self.saves.save(cx.session.game(), cx.clock.wall).is_err() {
            let other = GameAction::Resume(cx.session.game().key()).into();
            cx.session.set_game_id(GameId::random(&mut self.rng));
            cx.notices.show_banner(BannerKind::Game, say("storage.apart"), Some(("link.other-version", other)));
        }
    }

    pub fn save_setting(&mut self, setting: Setting) {
        self.saves.save_setting(setting);
        self.has_changed = true;
    }

    /// Offers the device again what it had no room for.
    pub fn retry_refused(&mut self) {
        self.saves.retry();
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
        match self.saves.changed_elsewhere().filter(|game| game.seats().by_link() && cx.session.is_playing_match()) {
            Some(game) => self.put_on_board(game, false, cx),
            None => self.list_waiting(cx.session.game().key()),
        }
        self.progress = self.saves.progress();
    }

    /// Adds a lesson that was passed, or a puzzle that was solved, to the progress.
    pub fn note_event(&mut self, event: &SessionEvent, today: u32) {
        match *event {
            SessionEvent::LessonPassed(lesson) => self.change_progress(|progress| progress.note_passed(lesson)),
            SessionEvent::PuzzleEnded { number: Some(number), solved: true, opened_on, .. } => {
                // A day's puzzle may be opened before midnight, and solved after.
                let is_its_day = |&day: &u32| Puzzle::numbered(number).is_some_and(|puzzle| puzzle.is_of_the_day(day));
                let day = [opened_on, today].into_iter().find(is_its_day);
                self.change_progress(|progress| {
                    progress.note_solved(number);
                    day.into_iter().for_each(|day| progress.note_daily(day));
                });
            }
            _ => {}
        }
    }

    /// Adds to what is stored now, which another tab may have changed.
    pub(super) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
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
        let is_pair = seats.opponent == Opponent::Human && origin == Origin::Here;
        if is_pair { game.with_names(&Side::BOTH.map(|side| config.name_at(side).into())) } else { game }
    }

    /// `game` under the identity that it came with, unless another on this device has that.
    pub(super) fn with_identity(&self, game: Game, id: Option<GameId>) -> Game {
        id.map(|id| game.copy_as(id)).filter(|named| !self.saves.has(named.key())).unwrap_or(game)
    }

    /// Gives the board to a game that is as it was saved, or that is not worth saving until it changes.
    pub(super) fn put_on_board(&mut self, game: Game, welcome: bool, cx: &mut Context) {
        self.save_if_changed(cx);
        self.saves.set_page(cx.config.page_id());
        self.saves.open(&game);
        self.experience = self.experience_besides(game.header());
        self.list_waiting(game.key());
        self.has_changed = true;
        cx.session.load(game, welcome);
        cx.notices.hide_banners_about_game();
    }

    /// As [`Library::put_on_board`], and makes it the latest game on the device.
    pub(super) fn switch_to(&mut self, game: Game, welcome: bool, cx: &mut Context) {
        self.put_on_board(game, welcome, cx);
        self.save(cx);
    }

    /// Saves a game that is not in play. If another has its identity, it gets a new one.
    pub(super) fn add(&mut self, save: Save) -> GameKey {
        let is_taken = self.saves.has(save.game.key());
        let game = if is_taken { save.game.copy_as(GameId::random(&mut self.rng)).superseded() } else { save.game };
        let key = game.key();
        self.saves.add(&Save { game, ..save });
        key
    }

    pub(super) fn delete(&mut self, key: GameKey, notices: &mut Notices) {
        self.saves.delete(key);
        self.waiting.retain(|game| game.key() != key);
        notices.hide_banners_offering(&GameAction::Resume(key).into());
        notices.announce(say("saved.deleted"));
    }

    pub(super) fn list_waiting(&mut self, open: GameKey) {
        let by_link = self.saves.games(|game| game.seats.by_link() && game.key != open);
        self.waiting = by_link.map(|save| save.game).filter(Game::awaits_answer).collect();
    }

    fn save_if_changed(&mut self, cx: &mut Context) {
        if self.saves.has_unsaved_changes(cx.session.game()) {
            self.has_changed = true;
            self.save(cx);
            let game = cx.session.game();
            if game.is_played() && matches!(game.state().phase(), Phase::Over(_)) {
                self.change_progress(|progress| progress.note_result(game));
            }
        }
    }

    fn experience_besides(&mut self, game: GameHeader) -> Experience {
        let has_seen_race = self.saves.summaries().iter().any(|save| save.has_raced && save.game.key != game.key);
        let teaches = |other: &GameHeader| {
            other.key != game.key && other.is_played && Experience::are_alike(other.rules, game.rules)
        };
        Experience::from_games(has_seen_race, self.saves.games(teaches).map(|save| save.game))
    }
}
