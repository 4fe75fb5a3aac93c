//! The ways to begin a match, or to go back to a saved one.

use super::library::remind_of;
use super::{Context, Library};
use crate::app::output::BannerKind;
use crate::app::{Attributes, Configuration, Dialog, GameAction, GameChoices};
use crate::game::{Command, Game, Opponent, Origin, RaceMode, Seats};
use crate::notation::{GameId, Offer, Record};
use crate::rules::{Ruleset, Side, State, Variant};
use crate::saves::Fact;
use crate::search::Level;
use crate::words::say;

/// Where the match that a page opens with comes from.
pub enum FirstGame {
    /// An earlier instance in the same element.
    Carried(Game),
    Saved(Game),
    FriendsLink,
    New,
}

impl Library {
    pub fn open(&mut self, first: FirstGame, welcome: bool, cx: &mut Context) {
        let (asked, seats) = (cx.config.asked(), cx.config.asked().seats(Seats::default()));
        match (first, &asked.record) {
            (FirstGame::Carried(mut game), _) => {
                // A saved game that is not this one as it stands is left as it is.
                if self.saves.load(game.key()).is_some_and(|stored| stored.game != game) {
                    game = game.copy_as(game.id().relative(&mut self.rng));
                }
                self.switch_to(game, welcome, cx);
            }
            (FirstGame::Saved(game), _) => {
                let is_from_link = cx.config.resolved().address_gives_game && asked.origins().contains(&game.origin());
                self.put_on_board(game, welcome, cx);
                if is_from_link && cx.session.game().is_played() {
                    let again = (say!("resumed.again"), GameAction::StartAgain.into());
                    cx.notices.show_banner(BannerKind::Game, say!("resumed.text"), Some(again));
                }
            }
            (FirstGame::FriendsLink, Some(link)) => self.receive(link, seats.side, asked, cx),
            _ => {
                let game = self.given_game(asked, asked.origins()[0], seats, cx);
                self.put_on_board(game, welcome, cx);
            }
        }
    }

    /// Says what a player who has just arrived should know.
    pub fn greet(&mut self, cx: &mut Context) {
        let (page, resolved) = (cx.config.page(), cx.config.resolved());
        // The first screen lists the waiting games, but a returning player goes straight to their latest.
        let is_own_page = page.owns_window() && !(resolved.address_gives_game && resolved.is_following_link);
        let is_on_board = cx.session.has_begun() && !cx.session.in_exercise();
        if let Some(game) = self.waiting().first().filter(|_| is_own_page && is_on_board) {
            remind_of(game, cx.notices);
        }
        if resolved.is_following_link {
            cx.notices.show_house_rules(cx.session);
        }
        // A Home Screen app on iOS starts with empty storage, whatever was played in Safari.
        let is_apart = page.on_home_screen == Some(true) && page.owns_window() && cx.config.has_full_controls();
        if is_apart
            && cx.session.awaits_start()
            && self.saves.storage_key().is_some()
            && self.saves.summaries().is_empty()
        {
            let open = (say!("menu.open"), Dialog::EMPTY_IMPORT.into());
            cx.notices.show_banner(BannerKind::Game, say!("backup.from-safari"), Some(open));
        }
    }

    pub fn update(&mut self, action: GameAction, cx: &mut Context) {
        let game = cx.session.game();
        match action {
            GameAction::Start => self.start(cx),
            GameAction::StartQuick(_) => self.start_quick(cx),
            GameAction::New(GameChoices { rules, seats, allows_advice, .. }) => {
                let is_same_pair = [seats, game.seats()].iter().all(|seats| seats.opponent == Opponent::Human)
                    && Side::BOTH.into_iter().all(|side| game.names()[side] == cx.config.name_at(side));
                self.start_new(if is_same_pair { game.next_start(rules) } else { State::of(rules) }, seats, cx);
                *cx.session.game_mut() = cx.session.game().clone().with_advice(allows_advice);
            }
            GameAction::Challenge(position) => {
                let seats = Seats { opponent: Opponent::Computer(Level::STRONGEST), side: position.mover() };
                self.start_new(State::at(position), seats, cx);
            }
            GameAction::PlayAgain | GameAction::Restart => {
                let origin = if let given @ Origin::Given(_) = game.origin() { given } else { Origin::Here };
                let from = if action == GameAction::Restart {
                    *game.record().start()
                } else {
                    self.opening(game.rematch_start(), game.seats(), cx.config)
                };
                self.rematch(origin, from, cx);
            }
            GameAction::Rematch(rules) => self.rematch(Origin::Here, game.next_start(rules), cx),
            GameAction::StartAgain => self.start_as_asked(cx.config.asked().seats(Seats::default()), cx),
            GameAction::FinishFor(choices) => {
                _ = cx.session.apply(Command::Offer(Offer::Finish));
                self.update(choices.map_or(GameAction::PlayAgain, GameAction::New), cx);
            }
            GameAction::PlayOnFromHere => self.branch(cx),
            GameAction::PlaySetup => self.play_setup(cx),
            GameAction::PlayAfterLessons(rules) => self.play_after_lessons(rules, cx),
            GameAction::TakeFriendsSide(link) => {
                self.join(&link, !game.seats().side, "", game.correspondence().allows_advice, cx)
            }
            GameAction::Resume(key) => {
                if let Some(save) = self.saves.load(key) {
                    self.switch_to(save.game, false, cx);
                }
            }
            GameAction::Delete(key) => self.delete(key, cx.notices),
            GameAction::Undelete(key) => {
                if let Some(save) = self.saves.undelete(key) {
                    self.add(save);
                }
                self.list_waiting(game.key());
            }
        }
    }

    /// A new match from where the attributes say.
    pub fn start_as_asked(&mut self, seats: Seats, cx: &mut Context) {
        let asked = cx.config.asked();
        match asked.record.as_ref().filter(|link| seats.by_link() && link.heading.id.is_some()) {
            Some(link) => self.receive(link, seats.side, asked, cx),
            None => {
                let game = self.given_game(asked, asked.origins()[0], seats, cx);
                self.switch_to(game, !cx.session.has_begun() && !asked.gives_game(), cx);
            }
        }
    }

    /// The game that `asked` gives, with the identity and the names that its record has.
    pub(super) fn given_game(&mut self, asked: &Attributes, origin: Origin, seats: Seats, cx: &Context) -> Game {
        let game = self.make_game(origin, asked.game(), seats, cx.config);
        let Some(record) = &asked.record else { return game };
        let game = if seats.by_link() { game } else { game.with_names(&record.names) };
        game.known_as(record.heading.id)
    }

    /// Leaves the first screen, and starts the race if there is one. In a quick game against the computer, a newcomer
    /// starts from its outcome.
    fn start(&mut self, cx: &mut Context) {
        if cx.session.awaits_start() {
            // So that a reload finds it, though it has no step yet.
            self.save(cx);
            cx.session.begin_match();
        }
        let game = cx.session.game();
        let is_quick = !cx.session.in_exercise() && game.header().rules.goal().is_some();
        let is_newcomer = game.seats().level().is_some() && !self.experience().has_seen_race;
        let is_arranged = is_quick && is_newcomer && !cx.config.insists_on_racing();
        let is_first_race = game.seats().level() == Some(Level::ALL[0])
            && !self.progress.has(Fact::Raced(game.header().rules.ruleset()));
        _ = cx.session.apply(match cx.config.race_mode() {
            _ if is_arranged => Command::FirstRace,
            RaceMode::Tap if is_first_race && !cx.config.insists_on_racing() => Command::PatientRace,
            mode => Command::StartRace(mode),
        });
        cx.session.note_person_acted();
    }

    /// What the first screen's main button does.
    fn start_quick(&mut self, cx: &mut Context) {
        let game = cx.session.game().header();
        if cx.session.awaits_start() && cx.config.offers_both_lengths() && game.rules.goal().is_none() {
            self.start_new(State::of(game.rules.quick()), game.seats, cx);
        } else {
            self.start(cx);
        }
    }

    fn start_new(&mut self, from: State, seats: Seats, cx: &mut Context) {
        let game = self.make_game(Origin::Here, Record::new(self.opening(from, seats, cx.config)), seats, cx.config);
        self.switch_to(game, false, cx);
        self.start(cx);
    }

    /// Between casual players, whoever opens Rab'e's quick game mostly loses it. So level 1 opens until it is beaten.
    fn opening(&self, from: State, seats: Seats, config: &Configuration) -> State {
        let usual = State::of(Variant::from(Ruleset::Rabe).quick());
        let is_newcomer = seats.level().is_some_and(|level| {
            level == Level::ALL[0] && self.progress.results.next_rung(Ruleset::Rabe) == Some(level)
        });
        let is_persons = from == usual && seats.side == usual.position().mover();
        if is_newcomer && is_persons && config.page().owns_window() && !config.is_kiosk() {
            State::at(usual.position().mirrored())
        } else {
            from
        }
    }

    /// Another game between the same players.
    fn rematch(&mut self, origin: Origin, from: State, cx: &mut Context) {
        let last = cx.session.game();
        let game = self.make_game(origin, Record::new(from), last.seats().for_next_game(), cx.config);
        self.switch_to(game.with_names(last.names()).with_advice(last.correspondence().allows_advice), false, cx);
        self.start(cx);
    }

    /// Leaves a review for a new game from the position on the board. The match itself stays as it was.
    fn branch(&mut self, cx: &mut Context) {
        let (game, cursor) = (cx.session.game(), cx.session.live().cursor());
        if cursor == game.cursor() {
            return cx.session.return_to_match();
        }
        let seed = self.new_seed(cx.config);
        let (branch, back) = (game.branch(GameId::random(&mut self.rng), cursor, seed), GameAction::Resume(game.key()));
        // Even a match that nobody here has played in must be there to go back to.
        self.save(cx);
        self.saves.close();
        if branch.is_challenge() {
            self.change_progress(|progress| progress.add(Fact::Helped(branch.id())));
        }
        self.switch_to(branch, false, cx);
        cx.notices.show_banner(BannerKind::Game, say!("branched.text"), Some((say!("branched.back"), back.into())));
    }

    /// The person has the move.
    fn play_setup(&mut self, cx: &mut Context) {
        let (from, seats) = (*cx.session.live().state(), cx.session.game().seats().for_next_game());
        let side = if seats.are_both_here() { seats.side } else { from.position().mover() };
        self.start_new(from, Seats { side, ..seats }, cx);
    }

    /// With simple controls, the host says where every game starts.
    fn play_after_lessons(&mut self, rules: Variant, cx: &mut Context) {
        let seats = cx.session.game().seats().for_next_game();
        if cx.config.asked().gives_game() && !cx.config.has_full_controls() {
            return self.start_as_asked(seats, cx);
        }
        let is_quick = cx.config.offers_both_lengths() && !cx.session.has_begun();
        self.start_new(State::of(if is_quick { rules.quick() } else { rules }), seats, cx);
    }
}
