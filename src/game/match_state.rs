//! One match: what it is, who plays it, and how far back undo has gone.

use std::fmt;

use super::{Correspondence, FriendsOffer, LinkStatus, Named, Opponent, Seats, player_name};
use crate::notation::{GameId, Heading, Offer, Players, Record, RecordError, SharedGame};
use crate::rules::{Event, Phase, Side, State, Step, Variant};
use crate::search::{Level, SolvedBoard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    id: GameId,
    origin: Origin,
    seats: Seats,
    /// Decides the lots and the computer's chance choices.
    seed: u32,
    record: Record,
    /// How many of the record's steps stand. The rest can be redone.
    cursor: usize,
    correspondence: Correspondence,
    /// Whether a person has taken a step in it since it came here.
    played: bool,
    /// South's and North's, each empty if it is not known.
    names: [String; 2],
    lineage: Lineage,
}

/// How a game stands to those that it was branched or copied from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineage {
    /// The game under whose identity its result goes on the ladder, so that it counts once. None if it does not count.
    pub counts_as: Option<GameId>,
    /// By link, whether it is a version that play has gone on without.
    pub is_superseded: bool,
}

/// What tells whether a saved game is one to resume. It can be read without playing the game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameHeader {
    pub key: GameKey,
    pub origin: Origin,
    pub seats: Seats,
    pub seed: u32,
    pub rules: Variant,
    pub is_played: bool,
}

impl GameHeader {
    /// Whether it could not simply be made again. A game by link may have been sent before its first move.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_played || self.origin == Origin::Imported || self.seats.by_link()
    }
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Here,
    /// The position or record that a page or its address gave, by its fingerprint.
    Given(u32),
    /// A file, or pasted text.
    Imported,
    /// A friend's link, which seated this device at that side.
    Invited(Side),
}

/// Tells apart the games on one device, which may hold both sides of a game by link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameKey(GameId, Option<Side>);

impl GameKey {
    pub fn new(id: GameId, origin: Origin) -> GameKey {
        GameKey(id, if let Origin::Invited(side) = origin { Some(side) } else { None })
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)?;
        self.1.map_or(Ok(()), |side| write!(f, "-{}", side.name()))
    }
}

impl Game {
    pub fn new(id: GameId, origin: Origin, record: Record, seats: Seats, seed: u32) -> Game {
        let cursor = record.steps().len();
        let correspondence = Correspondence::from_step(if seats.by_link() { cursor } else { 0 });
        let counts = origin == Origin::Here && !record.has_own_start();
        let lineage = Lineage { counts_as: counts.then_some(id), is_superseded: false };
        Game {
            id,
            origin,
            seats,
            seed,
            record,
            cursor,
            correspondence,
            played: false,
            names: Default::default(),
            lineage,
        }
    }

    pub fn with_names(self, names: &[String; 2]) -> Game {
        Game { names: names.each_ref().map(|name| player_name(name)), ..self }
    }

    pub fn with_lineage(self, lineage: Lineage) -> Game {
        Game { lineage, ..self }
    }

    /// A new game that has this one's first `steps` steps, its players and its origin.
    pub fn branch(&self, id: GameId, steps: usize, seed: u32) -> Game {
        let lineage = Lineage { is_superseded: false, ..self.lineage };
        Game::new(id, self.origin, self.record_to(steps), self.seats, seed)
            .with_names(&self.names)
            .with_lineage(lineage)
    }

    /// As it was saved; none if the step counts do not fit the record.
    pub fn resumed(self, cursor: usize, correspondence: Correspondence, played: bool) -> Option<Game> {
        let fits = [correspondence.known, correspondence.received, cursor, self.record.steps().len()].is_sorted();
        fits.then_some(Game { cursor, correspondence, played, ..self })
    }

    /// The same in all but identity.
    pub fn copy_as(&self, id: GameId) -> Game {
        Game { id, ..self.clone() }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn key(&self) -> GameKey {
        GameKey::new(self.id, self.origin)
    }

    pub fn header(&self) -> GameHeader {
        let Game { origin, seats, seed, played: is_played, .. } = *self;
        GameHeader { key: self.key(), origin, seats, seed, rules: self.state().position().variant(), is_played }
    }

    pub fn lineage(&self) -> Lineage {
        self.lineage
    }

    pub fn names(&self) -> &[String; 2] {
        &self.names
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Whether a person has been set on a solved board, against the strongest defence.
    pub fn is_challenge(&self) -> bool {
        let (seats, start) = (self.seats(), self.record().start().position());
        seats.level() == Some(Level::STRONGEST) && SolvedBoard::ALL.iter().any(|it| it.position(seats.side) == *start)
    }

    pub fn is_played(&self) -> bool {
        self.played
    }

    pub fn state(&self) -> &State {
        &self.record.states()[self.cursor]
    }

    /// Every step, the undone ones too.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The steps that stand.
    pub fn steps(&self) -> &[Step] {
        &self.record.steps()[..self.cursor]
    }

    /// The record of the first `steps` steps.
    pub fn record_to(&self, steps: usize) -> Record {
        let mut record = self.record.clone();
        record.truncate(steps);
        record
    }

    /// The game as it goes out in a link. By link, that is the next message to the friend.
    pub fn shared(&self) -> SharedGame {
        let Seats { opponent, side } = self.seats;
        let players = match opponent {
            Opponent::Computer(level) => Some((side, Players::Computer(level.number()))),
            Opponent::Human => Some((side, Players::TwoPeople)),
            Opponent::Link => Some((!side, Players::ByLink(self.correspondence.next_turn()))),
            Opponent::Unknown => None,
        };
        SharedGame::new(Heading { id: Some(self.id), players }, self.record_to(self.cursor))
    }

    /// The game as it goes in a file, with its players. `own_name` is the one that this player gives by link.
    pub fn written(&self, own_name: &str) -> SharedGame {
        let mut written = SharedGame { names: self.names.clone(), ..self.shared() };
        if self.seats.by_link() {
            written.heading.players = Some((self.seats.side, Players::TwoPeople));
            written.names[self.seats.side] = own_name.into();
        }
        written
    }

    pub(super) fn reseat(&mut self, seats: Seats, seed: u32) {
        if seats != self.seats {
            self.correspondence = Correspondence::from_step(if seats.by_link() { self.cursor } else { 0 });
            self.names = Default::default();
            // The moves so far were another opponent's.
            self.lineage.counts_as.take_if(|_| self.record.steps().iter().any(Step::is_move));
        }
        (self.seats, self.seed) = (seats, seed);
    }

    /// Takes a step, in place of any undone ones. A refused step changes nothing.
    pub(super) fn take(&mut self, step: Step, by_person: bool, events: &mut Vec<Event>) -> Result<(), RecordError> {
        if self.cursor < self.record.steps().len() {
            self.state().apply(&step, &mut ()).map_err(|cause| self.record.fault(&step, cause))?;
            self.forget_undone();
        }
        self.record.push(step, events)?;
        self.go_to(self.cursor + 1);
        self.played |= by_person;
        self.lineage.is_superseded &= !by_person;
        Ok(())
    }

    pub(super) fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.record.steps().len());
        self.correspondence.own_offer = None;
    }

    pub(super) fn forget_undone(&mut self) {
        self.record.truncate(self.cursor);
    }

    /// Where undo leads: the last time a person here had something to do. They can resign at any time.
    pub fn undo_target(&self) -> Option<usize> {
        let resigned = |at: usize| matches!(self.record.steps()[at], Step::Resign(_));
        (self.correspondence.received..self.cursor).rfind(|&at| self.waits_for_person(at) || resigned(at))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.record.steps().len();
        (self.cursor + 1..=end).find(|&at| at == end || self.waits_for_person(at))
    }

    /// Who made the step at `at`, if it is a move.
    pub(super) fn mover_at(&self, at: usize) -> Option<Side> {
        self.record.steps()[at].is_move().then(|| self.record.states()[at].position().mover())
    }

    /// A seed for a chance choice here, which is the same however the game came to be here.
    pub fn seed_here(&self) -> u32 {
        fastrand::Rng::with_seed(u64::from(self.seed) << 32 | self.cursor as u64).u32(..)
    }

    fn waits_for_person(&self, at: usize) -> bool {
        let state = &self.record.states()[at];
        state.phase() != Phase::Play || self.seats.is_here(state.position().mover())
    }
}

/// Play by link.
impl Game {
    pub fn correspondence(&self) -> &Correspondence {
        &self.correspondence
    }

    pub fn name_friend(&mut self, name: &str) {
        self.names[!self.seats.side] = player_name(name);
    }

    /// As a version that is kept beside the live game, and waits for nobody.
    pub fn superseded(self) -> Game {
        let lineage = Lineage { is_superseded: self.seats.by_link(), ..self.lineage };
        self.with_lineage(lineage)
    }

    /// Whether the friend's last link has yet to be answered with a move, or a yes or a no.
    pub fn awaits_answer(&self) -> bool {
        let is_to_move = self.state().phase() != Phase::Play || self.seats.is_here(self.state().position().mover());
        let is_open = !matches!(self.state().phase(), Phase::Over(_)) && is_to_move;
        let is_due = self.correspondence.turn > 0 && self.correspondence.own_offer.is_none() && is_open;
        self.seats.by_link() && !self.lineage.is_superseded && (is_due || self.open_offer().is_some())
    }

    pub fn has_news_for_friend(&self) -> bool {
        self.seats.by_link() && self.correspondence.has_news(self.cursor)
    }

    /// The friend's offer, while it waits for an answer.
    pub fn open_offer(&self) -> Option<Offer> {
        let FriendsOffer::Open(offer) = self.correspondence.friends_offer else { return None };
        (self.cursor == self.correspondence.received).then_some(offer)
    }

    /// Whether either player's offer waits for an answer.
    pub fn has_offer_waiting(&self) -> bool {
        self.open_offer().or(self.correspondence.own_offer).is_some()
    }

    /// Whether `link` is a turn of this game, from either side. Without identities, only the steps can tell.
    pub fn is_game_of(&self, link: &SharedGame) -> bool {
        let (own, theirs) = (self.steps(), link.record.steps());
        let lacks_identity = self.id.is_stand_in() && link.heading.id.is_none_or(GameId::is_stand_in);
        let looks_alike = own.starts_with(theirs) || theirs.starts_with(own);
        let is_same = link.heading.id == Some(self.id) || (lacks_identity && looks_alike);
        self.seats.by_link() && self.record.start() == link.record.start() && is_same
    }

    pub fn link_status(&self, link: &SharedGame) -> LinkStatus {
        self.correspondence.link_status(self.steps(), link)
    }

    /// The game as the friend's link has it.
    pub fn after_link(&self, link: &SharedGame) -> Game {
        let (record, cursor) = (link.record.clone(), link.record.steps().len());
        let mut game = Game { record, cursor, played: true, names: self.names.clone(), ..*self };
        let in_common = self.steps().iter().zip(game.steps()).take_while(|(own, theirs)| own == theirs).count();
        // On a device that is new to the game, the player still knows their own moves.
        let is_known =
            |at: &usize| game.mover_at(*at) == Some(self.seats.side) || matches!(game.steps()[*at], Step::Race(_));
        let known = (in_common..cursor).rfind(is_known).map_or(in_common, |at| at + 1);
        game.correspondence = self.correspondence.after(link, known);
        game
    }

    pub(super) fn set_own_offer(&mut self, offer: Option<Offer>) {
        self.correspondence.own_offer = offer;
        self.played = true;
    }

    pub(super) fn note_answer(&mut self) {
        self.correspondence.friends_offer = FriendsOffer::Answered;
    }

    /// Takes back the last step, though both players have seen it.
    pub(super) fn reopen(&mut self) {
        self.go_to(self.cursor.saturating_sub(1));
        self.forget_undone();
        (self.correspondence.known, self.correspondence.received) = (self.cursor, self.cursor);
    }
}
