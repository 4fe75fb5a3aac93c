//! What is happening on the board, in sentences.

use super::rulebook::lap_limit;
use super::{Text, Who, say, say_of};
use crate::game::{Effort, Game, MoveSummary, Opponent, PuzzleHelp, Seats, TakenStep};
use crate::rules::{
    Board, Capture, Ending, Event, Hole, NextRound, Phase, Position, QUIET_LIMIT, RoundEnd, Side, State, Step, Stop,
    Taking,
};

pub fn name(seats: Seats, side: Side) -> Text {
    match seats.opponent {
        Opponent::Human | Opponent::Unknown => Text::Player(side, say_of!("side", side).into()),
        _ if side == seats.side => say!("player.you"),
        Opponent::Computer(_) => say!("player.computer"),
        Opponent::Link => Text::Player(side, say!("player.friend").into()),
    }
}

impl From<(Seats, Side)> for Who {
    fn from((seats, side): (Seats, Side)) -> Who {
        Who { name: name(seats, side), is_you: side == seats.side && !seats.are_both_here() }
    }
}

pub fn opponent(opponent: Opponent) -> Text {
    say_of!("opponent", opponent)
}

/// Names a game by link in which the player has a move to make or to send.
pub fn waiting(game: &Game) -> Text {
    let name = name(game.seats(), !game.seats().side).naming(game.names());
    let rules = say_of!("name", game.header().rules.ruleset());
    if game.has_unsent_turn() { say!("link.unsent", name, rules) } else { say!("link.waiting", name, rules) }
}

pub fn hole(seats: Seats, board: &Board, hole: Hole) -> Text {
    let owner = board.owner(hole);
    let nth = holes_of(board, owner).take_while(|&other| other != hole).count() + 1;
    let told = say!("hole", who = (seats, owner), nth, hole, n = board[hole]);
    told.and(board.claimer(hole).map(|claimer| say!("claimed-by", who = (seats, claimer))))
}

fn holes_of(board: &Board, side: Side) -> impl Iterator<Item = Hole> {
    side.holes().chain((!side).holes()).filter(move |&hole| board.owner(hole) == side)
}

pub fn names(holes: &[Hole]) -> String {
    holes.iter().map(|hole| hole.name()).collect::<Vec<_>>().join(", ")
}

/// Each move's hole, with what it gains and what it gives the other side: `b1+4 c1−1 f3`.
pub fn moves(start: &Position, holes: &[Hole]) -> String {
    let mut before = *start;
    let marked = MoveSummary::of_line(start, holes).map(|played| {
        let mark = |sign: char, side: Side| match played
            .after
            .board()
            .holding(side)
            .saturating_sub(before.board().holding(side))
        {
            0 => String::new(),
            gain => format!("{sign}{gain}"),
        };
        let name = [played.from.name(), &mark('+', played.side), &mark('−', !played.side)].concat();
        before = played.after;
        name
    });
    Vec::from_iter(marked).join(" ")
}

pub fn store(seats: Seats, board: &Board, side: Side) -> Text {
    let claims = say!("store.claims", claimed = board.claimed(side), holding = board.holding(side));
    say!("store", who = (seats, side), n = board.store(side)).and((board.claimed(side) > 0).then_some(claims))
}

/// Every count on the board, the near player's first.
pub fn counts(seats: Seats, board: &Board, with_stores: bool) -> Text {
    let half = |side: Side| {
        let counts: Vec<_> = holes_of(board, side).map(|hole| format!("{hole}: {}", board[hole])).collect();
        let claims: Vec<_> = Hole::all().filter(|&hole| board.claimer(hole) == Some(side)).collect();
        let claims = (!claims.is_empty()).then(|| say!("read.claims", who = (seats, side), holes = names(&claims)));
        let store = with_stores.then(|| store(seats, board, side));
        say!("read", who = (seats, side), holes = counts.join(", ")).and(claims).and(store)
    };
    half(seats.side).then(half(!seats.side))
}

/// Whose turn it is, or who has won.
pub fn turn_or_result(seats: Seats, state: &State) -> Text {
    let position = state.position();
    match (state.phase(), position.leader()) {
        (Phase::Race, _) => say!("race.title"),
        (Phase::Play, _) => say!("turn", who = (seats, position.mover())),
        (Phase::Settled, Some(side)) => say!("round.won", who = (seats, side), round = state.round()),
        (Phase::Settled, None) => say!("round.drawn", round = state.round()),
        (Phase::Over(outcome), _) if position.variant().goal().is_some() => {
            outcome.winner.map_or(say!("game.drawn"), |side| say!("game.won", who = (seats, side)))
        }
        (Phase::Over(outcome), _) => {
            outcome.winner.map_or(say!("match.drawn"), |side| say!("match.won", who = (seats, side)))
        }
    }
}

pub fn ending(seats: Seats, by: Ending, winner: Option<Side>) -> Text {
    match (by, winner) {
        (Ending::Resignation, Some(winner)) => say!("match.resigned", who = (seats, !winner)),
        (Ending::EveryCounter, _) => say!("match.every-counter"),
        (Ending::NoHoleLeft, Some(winner)) => say!("match.no-hole", who = (seats, !winner)),
        (Ending::Goal, _) => say!("match.goal"),
        (Ending::OnlyRound, _) => say!("match.only-round"),
        _ => say!("match.finished"),
    }
}

pub fn round_end(seats: Seats, position: &Position, why: RoundEnd) -> Text {
    match why {
        RoundEnd::Bare(side) => say!("round.bare", who = (seats, side)),
        RoundEnd::QuietLimit => say!("round.quiet", quiet = QUIET_LIMIT).and(claims_kept(position)),
        RoundEnd::Agreed => say!("round.agreed").and(claims_kept(position)),
        RoundEnd::NothingLoose => say!("round.nothing-loose"),
        RoundEnd::Goal => say!("match.goal"),
    }
}

/// What a move cost the player whom it left with nothing to sow.
pub fn ran_out(seats: Seats, played: &MoveSummary) -> Option<Text> {
    let (side, counters) = played.runs_out?;
    Some(
        say!("round.bare", who = (seats, side))
            .and((counters > 0).then(|| say!("round.rest", who = (seats, !side), n = counters))),
    )
}

/// What must be added, in a claim game, to saying that each player keeps what is in their own holes.
pub fn claims_kept(position: &Position) -> Option<Text> {
    position.variant().options().claiming().map(|_| say!("round.claims-kept"))
}

/// How the round after `settled` is laid out.
pub fn deal(seats: Seats, settled: &Position) -> Text {
    let (poorer, share) = (settled.mover(), settled.rules().share());
    let next_round = settled.variant().options().next_round;
    if let (NextRound::Territory, Ok(dealt)) = (next_round, settled.deal(&mut ())) {
        let holes = dealt.board().territory(poorer);
        return say!("deal.territory", who = (seats, poorer), counters = settled.board().store(poorer), n = holes);
    }
    let laying = say!("deal", who = (seats, poorer), share, n = settled.board().store(poorer));
    let topped_up = next_round == NextRound::ToppedUp && !settled.board().store(poorer).is_multiple_of(share);
    laying.then(if topped_up { say!("deal.matched-and-topped-up") } else { say!("deal.matched") })
}

/// Why a move ended. It promises another move only if there is one.
pub fn stop(played: &MoveSummary) -> Text {
    let rules = played.after.variant();
    match played.why {
        Stop::ChooseAgain if played.after.is_over() && rules.goal().is_some() => say!("preview.ends-game"),
        Stop::ChooseAgain if played.after.is_over() => say!("preview.ends-round"),
        Stop::ChooseAgain if !played.plays_again() => say!("stop.no-move"),
        Stop::ChooseAgain if rules.options().claiming().is_some() => say!("stop.earned"),
        Stop::EmptyHole => say!("stop.empty"),
        Stop::OpponentsHole => say!("stop.opponents"),
        Stop::MadeFour => say!("stop.four"),
        Stop::ChooseAgain => say!("stop.again"),
        Stop::LapLimit => say!("stop.limit", laps = lap_limit()),
        Stop::WonRace => say!("stop.race"),
        Stop::Claimed => say!("stop.claimed"),
        Stop::InClaim => say!("stop.in-claim"),
    }
}

/// The caption for an event of a step taken from `before`, in its `lap`. `taken` is the whole of a capture. A move's
/// last event has its own, in [`stop`].
pub fn event(seats: Seats, before: &State, event: Event, lap: u32, taken: u8) -> Text {
    let captures_anywhere =
        matches!(before.position().variant().options().taking, Taking::Column { anywhere: true, .. });
    match event {
        Event::Lift { count, .. } if lap == 1 => say!("cue.lift", n = count),
        Event::Lift { count: 1, .. } => say!("cue.carry"),
        Event::Lift { count, .. } => say!("cue.relay", n = count),
        Event::Take { by: Capture::Column, .. } if captures_anywhere => say!("cue.column-anywhere", n = taken),
        Event::Take { by: Capture::Column, .. } => say!("cue.column", n = taken),
        Event::Take { by: Capture::Four, .. } => say!("cue.four"),
        Event::Take { by: Capture::FromClaim, count, .. } => say!("cue.take", n = count),
        Event::Take { by: Capture::LastHole, .. } => say!("cue.last-hole"),
        Event::Take { .. } | Event::Clear if before.position().variant().options().claiming().is_some() => {
            say!("cue.settling.claims")
        }
        Event::Take { .. } | Event::Clear => say!("cue.settling"),
        Event::Gather { .. } => say!("cue.gambit"),
        Event::Claim { .. } => say!("cue.claim"),
        Event::Pass { side } => say!("passes", who = (seats, side)),
        Event::Annex { side, .. } => say!("cue.annex", who = (seats, side)),
        Event::Stop { .. } => say!("stop.race"),
        Event::RoundEnd(why) => round_end(seats, before.position(), why),
        Event::Lay { .. } | Event::Drop { .. } => deal(seats, before.position()),
    }
}

/// What a turn's moves did, for the eye, which has the marks to go by.
pub fn last_turn(seats: Seats, moves: &[&MoveSummary]) -> Option<Text> {
    let (last, taken) = (moves.last()?, moves.iter().map(|played| played.taken).sum::<u8>());
    let claims = moves.iter().filter(|played| played.claimed.is_some()).count();
    let captures = moves.iter().filter(|played| played.taken > 0).count();
    let who = (seats, last.side);
    let took = match captures {
        0 => None,
        1 => Some(say!("took", who, n = taken)),
        moves => Some(say!("took-in", who, moves, n = taken)),
    };
    let claimed = (claims > 0).then(|| say!("claimed-holes", who, n = claims));
    let told = match took.into_iter().chain(claimed).reduce(Text::then) {
        Some(gains) => gains,
        None if last.is_gambit => say!("gambit", who),
        None if last.laps > 1 => say!("sowed", who, n = last.lifted).then(say!("preview.laps", n = last.laps)),
        None => say!("sowed", who, n = last.lifted).then(stop(last)),
    };
    Some(told.and(last.passer.map(|side| say!("passes", who = (seats, side)))))
}

/// Whether a puzzle of a set was solved, the tries if there were any, and the help if there was any.
pub fn effort(effort: Effort) -> [Option<Text>; 3] {
    let outcome = match effort {
        Effort { solved: true, .. } => say!("report.solved"),
        _ if effort == Effort::default() => say!("report.untried"),
        _ => say!("report.unsolved"),
    };
    let help = match effort.help {
        PuzzleHelp::None => None,
        PuzzleHelp::Hint => Some(say!("report.hint")),
        PuzzleHelp::Solution => Some(say!("report.solution")),
    };
    [Some(outcome), (effort.tries > 0).then(|| say!("report.tries", n = effort.tries)), help]
}

/// A whole move, for the ear.
pub fn spoken_move(seats: Seats, summary: &MoveSummary) -> Text {
    let who = (seats, summary.side);
    let played = if summary.is_gambit { say!("gambit", who) } else { say!("played", who, hole = summary.from) };
    let played = played.then(say!("played.ended", hole = summary.end, n = summary.laps));
    let claimed = summary.claimed.map(|hole| say!("claimed", who, hole));
    let gains = claimed.or((summary.taken > 0).then(|| say!("took", who, n = summary.taken)));
    played.and(gains).and(summary.passer.map(|side| say!("passes", who = (seats, side))))
}

/// A step and how things then stand, for the ear.
pub fn spoken_step(seats: Seats, taken: &TakenStep) -> Text {
    let standing = turn_or_result(seats, &taken.after);
    match (&taken.step, &taken.summary) {
        (_, Some(summary)) => spoken_move(seats, summary).then(standing),
        (Step::Race(_), _) if taken.after.phase() == Phase::Play => race_result(seats, taken),
        (Step::Deal, _) => {
            let annexed = taken.events.iter().filter_map(|event| match *event {
                Event::Annex { side, hole } => Some(say!("annexes", who = (seats, side), hole)),
                _ => None,
            });
            deal(seats, taken.before.position()).then(Text::Sentences(annexed.collect())).then(standing)
        }
        _ => standing,
    }
}

/// Who won a race, and so moves first unless they have no move.
pub fn race_result(seats: Seats, race: &TakenStep) -> Text {
    let mover = race.after.position().mover();
    let passes = race.events.contains(&Event::Pass { side: !mover });
    say!("race.won", who = (seats, if passes { !mover } else { mover }))
        .and(passes.then(|| say!("passes", who = (seats, !mover))))
}

/// How a round came out, for someone who was not there.
pub fn round_result(seats: Seats, settled: &State) -> Text {
    let score = say!("round.score", score = score(seats, settled.position()));
    turn_or_result(seats, settled).then(score)
}

/// The holdings, the near player's first.
pub fn score(seats: Seats, position: &Position) -> String {
    format!("{}–{}", position.board().holding(seats.side), position.board().holding(!seats.side))
}

pub fn preview(summary: &MoveSummary) -> Text {
    let gain = match summary.taken {
        _ if summary.claimed.is_some() => say!("preview.claims"),
        0 => say!("preview.nothing"),
        taken if summary.plays_again() => say!("preview.takes-again", n = taken),
        taken => say!("preview.takes", n = taken),
    };
    let laps = (summary.laps > 1 && summary.gain() == 0).then(|| say!("preview.laps", n = summary.laps));
    let ends =
        if summary.after.variant().goal().is_some() { say!("preview.ends-game") } else { say!("preview.ends-round") };
    gain.and(laps).and(summary.after.is_over().then_some(ends))
}

/// Tenths of a counter as `+3.5` or `−2`.
pub fn signed(tenths: i16) -> String {
    let sign = match tenths {
        ..0 => "−",
        0 => "",
        1.. => "+",
    };
    match (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10) {
        (whole, 0) => format!("{sign}{whole}"),
        (whole, tenth) => format!("{sign}{whole}.{tenth}"),
    }
}
