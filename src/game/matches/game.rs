//! One match: what it is, who plays it, and how far back undo has gone.

use std::fmt;

use crate::game::{Correspondence, FriendsOffer, LinkStatus, Named, Opponent, Seats, is_invitation, player_name};
use crate::notation::{GameId, Heading, Offer, Players, Record, RecordError, SharedGame};
use crate::rules::{Board, Event, Hole, Phase, QUIET_TO_SETTLE, Side, State, Step, Variant};
use crate::search::{Level, SolvedBoard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Its identity on this device, and in backups.
    id: GameId,
    /// The identity that it has in links and records, if that is another.
    known_as: Option<GameId>,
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
    pub counts_as: Option<GameId>,
}

impl GameHeader {
    /// Whether it could not simply be made again. A game by link may have been sent before its first move.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_played || self.origin == Origin::Imported || self.seats.by_link()
    }
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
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

    /// The same for every copy that has parted from the game.
    pub fn family(self) -> (u64, Option<Side>) {
        (self.0.family(), self.1)
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)?;
        self.1.map_or(Ok(()), |side| write!(f, "-{}", side.name()))
    }
}

/// Whether it starts as the rules say, or so with North to open.
fn has_usual_start(record: &Record) -> bool {
    let start = record.start().position();
    !record.has_own_start() || State::at(start.mirrored()) == State::of(start.variant())
}

impl Game {
    pub fn new(id: GameId, origin: Origin, record: Record, seats: Seats, seed: u32) -> Game {
        let cursor = record.steps().len();
        let correspondence = Correspondence::from_step(if seats.by_link() { cursor } else { 0 });
        let counts = origin == Origin::Here && has_usual_start(&record);
        let lineage = Lineage { counts_as: counts.then_some(id), is_superseded: false };
        Game {
            id,
            known_as: None,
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

    pub fn known_as(self, id: Option<GameId>) -> Game {
        Game { known_as: id.filter(|&id| id != self.id), ..self }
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
            .with_advice(self.correspondence.allows_advice)
    }

    /// As it was saved; none if the step counts do not fit the record.
    pub fn resumed(self, cursor: usize, correspondence: Correspondence, played: bool) -> Option<Game> {
        let fits = [correspondence.known, correspondence.received, cursor, self.record.steps().len()].is_sorted();
        fits.then_some(Game { cursor, correspondence, played, ..self })
    }

    /// The same in all but identity.
    pub fn copy_as(&self, id: GameId) -> Game {
        Game { id, known_as: None, ..self.clone() }
    }

    /// The same under the identity of `shorter`, which is an earlier version of it.
    pub fn in_place_of(&self, shorter: &Game) -> Game {
        if self.id == shorter.id {
            return self.clone();
        }
        self.copy_as(shorter.id).with_lineage(shorter.lineage).known_as(Some(shorter.shared_id()))
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    /// The identity that it has in links and records.
    pub fn shared_id(&self) -> GameId {
        self.known_as.unwrap_or(self.id)
    }

    pub fn key(&self) -> GameKey {
        GameKey::new(self.id, self.origin)
    }

    pub fn header(&self) -> GameHeader {
        let Game { origin, seats, seed, played: is_played, .. } = *self;
        let (rules, counts_as) = (self.state().position().variant(), self.lineage.counts_as);
        GameHeader { key: self.key(), origin, seats, seed, rules, is_played, counts_as }
    }

    pub fn lineage(&self) -> Lineage {
        self.lineage
    }

    pub fn names(&self) -> &[String; 2] {
        &self.names
    }

    /// That of the player nearest the screen.
    pub fn own_name(&self) -> &str {
        &self.names[self.seats.side]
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
        seats.level() == Some(Level::STRONGEST)
            && start.variant().goal().is_some()
            && SolvedBoard::all_in(start.variant()).any(|it| it.position(seats.side) == *start)
    }

    pub fn is_played(&self) -> bool {
        self.played
    }

    pub fn state(&self) -> &State {
        &self.record.states()[self.cursor]
    }

    /// The counters after so many steps. The rules clear the territory when a round ends, but no hole changes hands
    /// until the next is laid out.
    pub fn board_at(&self, cursor: usize) -> Board {
        let states = &self.record.states()[..=cursor];
        let last_in_play = states.iter().rfind(|state| !state.position().is_settled()).unwrap_or(&states[0]);
        let territory = last_in_play.position().board().territory(Side::South);
        states[cursor].position().board().with_territory(Side::South, territory)
    }

    /// Where the players' next game starts under `rules`. Two people take turns to open one that has no race.
    pub fn next_start(&self, rules: Variant) -> State {
        let (usual, start) = (State::of(rules), self.record.start());
        let is_pair = matches!(self.seats.opponent, Opponent::Human | Opponent::Link);
        let takes_turns =
            is_pair && has_usual_start(&self.record) && [usual, *start].iter().all(|it| it.phase() == Phase::Play);
        let opener = if self.played { !start.position().mover() } else { start.position().mover() };
        if takes_turns && opener == Side::North { State::at(usual.position().mirrored()) } else { usual }
    }

    pub fn has_usual_start(&self) -> bool {
        has_usual_start(&self.record)
    }

    /// The near side's counters at the end of each round so far.
    pub fn shares(&self) -> Vec<u8> {
        let states = self.record.states()[..=self.cursor].windows(2);
        let ends = states.filter(|pair| pair[0].phase() == Phase::Play && pair[1].position().is_settled());
        ends.map(|pair| pair[1].position().board().store(self.seats.side)).collect()
    }

    /// Between rounds, and after the first: who has gained on the round before, and how many.
    pub fn swing(&self) -> Option<(Side, u8)> {
        let [.., before, now] = self.shares()[..] else { return None };
        let gainer = if now > before { self.seats.side } else { !self.seats.side };
        (self.state().phase() == Phase::Settled).then_some((gainer, now.abs_diff(before)))
    }

    /// The winner, or between rounds whoever has gained on the round before, even if they still have fewer.
    pub fn celebrated(&self) -> Option<Side> {
        self.swing()
            .map_or(self.state().round_result().flatten(), |(gainer, counters)| (counters > 0).then_some(gainer))
    }

    /// As [`Game::next_start`], for a rematch, which starts from a set position if this game did.
    pub fn rematch_start(&self) -> State {
        if has_usual_start(&self.record) { self.next_start(self.header().rules) } else { *self.record.start() }
    }

    /// The holes that the mover can play, whoever that is.
    pub fn legal_moves(&self) -> Vec<Hole> {
        self.state().position().legal_moves().filter(|_| self.state().phase() == Phase::Play).collect()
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

    /// The index of the last move among them; 0 if there is none.
    pub fn last_move_at(&self) -> usize {
        self.steps().iter().rposition(Step::is_move).unwrap_or_default()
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
        SharedGame::new(Heading { id: Some(self.shared_id()), players }, self.record_to(self.cursor))
    }

    /// The game as it goes in a file, with its players.
    pub fn written(&self) -> SharedGame {
        let mut written = SharedGame { names: self.names.clone(), ..self.shared() };
        if self.seats.by_link() {
            written.heading.players = Some((self.seats.side, Players::TwoPeople));
        }
        written
    }

    pub(in crate::game) fn reseat(&mut self, seats: Seats, seed: u32) {
        if seats != self.seats {
            self.correspondence = Correspondence::from_step(if seats.by_link() { self.cursor } else { 0 });
            self.names = Default::default();
            // The moves so far were another opponent's.
            self.lineage.counts_as.take_if(|_| self.record.steps().iter().any(Step::is_move));
        }
        (self.seats, self.seed) = (seats, seed);
    }

    /// Takes a step, in place of any undone ones. A refused step changes nothing.
    pub(in crate::game) fn take(
        &mut self,
        step: Step,
        by_person: bool,
        events: &mut Vec<Event>,
    ) -> Result<(), RecordError> {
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

    pub(in crate::game) fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.record.steps().len());
        (self.correspondence.own_offer, self.correspondence.is_unsent) = (None, self.seats.by_link());
    }

    pub(in crate::game) fn forget_undone(&mut self) {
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
    pub(in crate::game) fn mover_at(&self, at: usize) -> Option<Side> {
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

    pub fn name(&mut self, side: Side, name: &str) {
        self.names[side] = player_name(name);
    }

    /// As the invitation has it. It means nothing in any other game.
    pub fn with_advice(mut self, is_allowed: bool) -> Game {
        self.correspondence.allows_advice = is_allowed && self.seats.by_link();
        self
    }

    /// Whether the player may have hints and values. A friend would not know of them, so by link they wait for the end,
    /// and for that to be sent: until then it can be undone.
    pub fn allows_advice(&self) -> bool {
        let has_ended = matches!(self.state().phase(), Phase::Over(_)) && !self.correspondence.is_unsent;
        !self.seats.by_link() || self.correspondence.allows_advice || has_ended
    }

    /// As a version that is kept beside the live game, and waits for nobody.
    pub fn superseded(self) -> Game {
        let lineage = Lineage { is_superseded: self.seats.by_link(), ..self.lineage };
        self.with_lineage(lineage)
    }

    /// Whether the friend's last link has yet to be answered with a move, or a yes or a no.
    pub fn awaits_answer(&self) -> bool {
        let is_open = !matches!(self.state().phase(), Phase::Over(_)) && self.waits_for_person(self.cursor);
        let is_due = self.correspondence.turn > 0 && self.correspondence.own_offer.is_none() && is_open;
        self.seats.by_link() && !self.lineage.is_superseded && (is_due || self.open_offer().is_some())
    }

    pub fn has_news_for_friend(&self) -> bool {
        self.seats.by_link() && self.correspondence.has_news(self.cursor)
    }

    /// Whether the player has done their part, and has neither sent nor copied the link.
    pub fn has_unsent_turn(&self) -> bool {
        let has_move = self.state().phase() == Phase::Play && self.seats.is_here(self.state().position().mover());
        let is_done = self.played && (!has_move || self.correspondence.own_offer.is_some());
        self.correspondence.is_unsent && is_done && self.has_news_for_friend() && !self.lineage.is_superseded
    }

    /// Whether the friend is waiting for this player.
    pub fn waits_for_player(&self) -> bool {
        self.awaits_answer() || self.has_unsent_turn()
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

    /// Whether the rules allow it now. By link, an offer may have been made by hand, and ask for anything.
    pub(in crate::game) fn allows(&self, offer: Offer) -> bool {
        match offer {
            Offer::Settle => self.state().phase() == Phase::Play && self.state().position().quiet() >= QUIET_TO_SETTLE,
            Offer::Finish => self.state().phase() == Phase::Settled,
            Offer::Reopen => matches!(self.steps().last(), Some(Step::Settle | Step::Finish | Step::Resign(_))),
        }
    }

    /// Whether `link` is a turn of this game, from either side. Without identities, only the steps can tell.
    pub fn is_game_of(&self, link: &SharedGame) -> bool {
        let (own, theirs) = (self.steps(), link.record.steps());
        let lacks_identity = self.id.is_stand_in() && link.heading.id.is_none_or(GameId::is_stand_in);
        let looks_alike = own.starts_with(theirs) || theirs.starts_with(own);
        // Whoever answers an invitation gives their game an identity in its family, so each answer is a game of its own.
        let has_invitation = is_invitation(link) || (self.correspondence.turn == 0 && self.known_as.is_none());
        let is_same = link.heading.id == Some(self.shared_id())
            || (has_invitation && self.is_related_to(link) && !self.lineage.is_superseded)
            || (lacks_identity && looks_alike);
        self.seats.by_link() && self.record.start() == link.record.start() && is_same
    }

    /// Whether this game and the link's come from one invitation.
    pub fn is_related_to(&self, link: &SharedGame) -> bool {
        link.heading.id.is_some_and(|id| !id.is_stand_in() && id.family() == self.id.family())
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
        let is_first_answer = self.correspondence.turn == 0 && self.is_related_to(link) && !is_invitation(link);
        if is_first_answer { game.known_as(link.heading.id) } else { game }
    }

    pub fn note_sent(&mut self) {
        self.correspondence.is_unsent = false;
    }

    pub(in crate::game) fn set_own_offer(&mut self, offer: Option<Offer>) {
        (self.correspondence.own_offer, self.correspondence.is_unsent) = (offer, true);
        self.played = true;
    }

    pub(in crate::game) fn note_answer(&mut self) {
        (self.correspondence.friends_offer, self.correspondence.is_unsent) = (FriendsOffer::Answered, true);
    }

    /// Takes back the last step, though both players have seen it.
    pub(in crate::game) fn reopen(&mut self) {
        self.go_to(self.cursor.saturating_sub(1));
        self.forget_undone();
        (self.correspondence.known, self.correspondence.received) = (self.cursor, self.cursor);
    }
}
