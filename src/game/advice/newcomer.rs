//! Help for a newcomer: the board that a first game starts from, the moves that a finger points to, and when it stops.

use std::mem::discriminant;

use crate::game::{Game, MoveSummary};
use crate::rules::{Hole, Position, Race, Side, Step, Variant};

const RACES_TRIED: u32 = 100;
/// The finger gives up on a player who goes their own way for this many steps.
const GUIDED_STEPS: usize = 12;
/// The finger points to no move that is longer, and so harder to follow.
const MOST_LAPS: u32 = 3;
/// A first move that is easy to count.
const MOST_DROPS: u8 = 3;

/// The moves that the finger could point to, the shortest first: those that gain, then the relays, and then none.
/// While no relay is sound, a plain move leads on to one.
/// Between two people at one screen, it would favour whoever moves first.
pub(super) fn taught_holes(game: &Game) -> Vec<Hole> {
    let steps = game.steps();
    if steps.len() >= GUIDED_STEPS || game.seats().are_both_here() {
        return Vec::new();
    }
    let played = steps.iter().zip(game.record().states()).filter_map(|(step, before)| match *step {
        Step::Move(hole) => MoveSummary::of(before.position(), hole).filter(|it| game.seats().is_here(it.side)),
        _ => None,
    });
    let (has_gained, has_relayed) =
        played.fold((false, false), |so_far, it| (so_far.0 || it.gain() > 0, so_far.1 || it.laps > 1));
    let is_wanted = |it: &MoveSummary| it.laps <= MOST_LAPS && if has_gained { !has_relayed } else { it.gain() > 0 };
    let mut taught = shortest_first(game.state().position(), is_wanted);
    // With nothing to take yet, a first move is still shown.
    if taught.is_empty() && (0..steps.len()).all(|at| game.mover_at(at) != Some(game.seats().side)) {
        taught = shortest_first(game.state().position(), |_| true);
    }
    let (plain, relays): (Vec<_>, Vec<_>) = taught.into_iter().partition(|it| it.laps == 1);
    let in_order = if has_gained { [relays, plain] } else { [plain, relays] };
    in_order.iter().flatten().map(|it| it.from).collect()
}

/// The order of a real race, in which one hand may be the faster, that leaves the best board to learn on.
pub(in crate::game) fn race_for_newcomer(game: &Game) -> Option<Vec<Side>> {
    let (rules, mut rng) = (game.header().rules, fastrand::Rng::with_seed(game.seed().into()));
    let mut best: Option<(u8, Vec<Side>)> = None;
    for _ in 0..RACES_TRIED {
        let odds = rng.u8(20..=80);
        let order = Race::of(rules, &mut ()).ok()?.complete(
            &[],
            &mut || Side::BOTH[usize::from(rng.u8(..100) < odds)],
            &mut (),
        );
        let met = conditions_met(&Race::run_of(rules, &order, &mut ()).ok()?, game.seats().side);
        let Err(met) = met else { return Some(order) };
        if best.as_ref().is_none_or(|(most, _)| met > *most) {
            best = Some((met, order));
        }
    }
    best.map(|(_, order)| order)
}

/// If a board is not ideal, how many of these conditions it meets before the first that it fails.
fn conditions_met(start: &Position, side: Side) -> Result<(), u8> {
    let require = |holds: bool, met: u8| if holds { Ok(()) } else { Err(met) };
    require(start.mover() == side, 0)?;
    let gain = shortest(start, |it| it.gain() > 0).ok_or(1)?;
    require(gain.laps == 1, 2)?;
    // The first turn must not decide the game.
    require(greedy_turn(start) <= start.variant().goal().unwrap_or(u8::MAX) / 2, 3)?;
    if gain.plays_again() {
        let relay = shortest(&gain.after, |it| (2..=MOST_LAPS).contains(&it.laps)).ok_or(4)?;
        // The opponent then has something to take too.
        require(!relay.plays_again() && shortest(&relay.after, |it| it.gain() > 0).is_some(), 5)?;
    }
    require(gain.lifted <= MOST_DROPS, 6)
}

/// What the mover gains by always taking the most, for as long as that earns another move.
fn greedy_turn(position: &Position) -> u8 {
    let best = position.legal_moves().filter_map(|hole| MoveSummary::of(position, hole)).max_by_key(MoveSummary::gain);
    best.map_or(0, |best| best.gain() + if best.plays_again() { greedy_turn(&best.after) } else { 0 })
}

fn shortest(position: &Position, is_wanted: impl Fn(&MoveSummary) -> bool) -> Option<MoveSummary> {
    shortest_first(position, is_wanted).into_iter().next()
}

fn shortest_first(position: &Position, is_wanted: impl Fn(&MoveSummary) -> bool) -> Vec<MoveSummary> {
    let moves = position.legal_moves().filter_map(|hole| MoveSummary::of(position, hole));
    let mut moves = Vec::from_iter(moves.filter(is_wanted));
    moves.sort_by_key(|it| (it.laps, it.lifted));
    moves
}

/// The gains after which the coaching waits for a hesitation, and after which it stops.
const GAINS_TO_FADE: u8 = 3;
const GAINS_TO_STOP: u8 = 6;
/// Bounds the work at start-up.
const GAMES_READ: usize = 30;

/// How much of the game a player knows, judged from the games that they have played. Nothing more is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Experience {
    pub has_seen_race: bool,
    /// How many other games they have played, of any rules.
    pub games: usize,
    /// The moves with which they have won counters, in games that are won in the same way as the one in hand.
    gains: u8,
}

/// How much help a player gets unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    /// Until the first gain: how to win counters, and the holes that do.
    Explains,
    ShowsGains,
    /// The same, once the player hesitates.
    Waits,
}

impl Experience {
    /// From the latest games that were played and [are alike](Self::are_alike), which are read only as far as needed.
    pub fn from_games(has_seen_race: bool, games: usize, alike: impl Iterator<Item = Game>) -> Experience {
        let (mut experience, mut games) = (Experience { has_seen_race, games, gains: 0 }, alike.take(GAMES_READ));
        while experience.gains < GAINS_TO_STOP
            && let Some(game) = games.next()
        {
            experience = experience.including(&game);
        }
        experience
    }

    /// Whether counters are won in the same way in both.
    pub fn are_alike(one: Variant, other: Variant) -> bool {
        discriminant(&one.options().taking) == discriminant(&other.options().taking)
    }

    /// With what `game` has taught.
    pub fn including(self, game: &Game) -> Experience {
        let is_gain = |&at: &usize| {
            let holding = |at: usize, side| game.record().states()[at].position().board().holding(side);
            game.mover_at(at)
                .is_some_and(|side| game.seats().is_here(side) && holding(at + 1, side) > holding(at, side))
        };
        let to_come = if game.is_played() { GAINS_TO_STOP - self.gains } else { 0 };
        Experience { gains: self.gains + (0..game.cursor()).filter(is_gain).take(to_come.into()).count() as u8, ..self }
    }

    pub fn coaching(self) -> Option<Coaching> {
        match self.gains {
            0 => Some(Coaching::Explains),
            1..GAINS_TO_FADE => Some(Coaching::ShowsGains),
            GAINS_TO_FADE..GAINS_TO_STOP => Some(Coaching::Waits),
            _ => None,
        }
    }
}
