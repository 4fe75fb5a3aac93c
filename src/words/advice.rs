//! Hints, verdicts and values, in sentences.

use super::narration::signed;
use super::{Text, say, say_of};
use crate::game::{Hint, Idea, MoveSummary, Prospect, Reason, Seats, Verdict, Why};
use crate::rules::{Hole, Position};
use crate::search::{Outcome, Value};

fn idea(idea: Idea) -> Text {
    say_of!("idea", idea)
}

/// The name of its idea, and what is proved.
pub fn hint_headline(hint: &Hint) -> Option<Text> {
    let proved = hint.outcome.map(|outcome| match outcome {
        Outcome::Win => say!("hint.wins"),
        Outcome::Draw => say!("hint.draws"),
        Outcome::Loss => say!("hint.loses"),
    });
    let named = hint.idea().filter(|&it| it != Idea::Win).map(idea);
    let named = named.map(|idea| if hint.warns_of().is_some() { say!("idea.avoided", idea) } else { idea });
    named.into_iter().chain(proved).reduce(|idea, proved| idea.then("·".into()).then(proved))
}

/// The name of the idea behind a mistake, if it has one that a few moves can show.
pub fn mistaken_idea(name: Option<Idea>) -> Text {
    match name {
        Some(name) if name.is_missed() => say!("idea.missed", idea = idea(name)),
        Some(name) => idea(name),
        None => say!("idea.deep"),
    }
}

fn threatened(holes: &[Hole]) -> Text {
    if let [hole] = holes { hole.name().into() } else { say!("hint.marked") }
}

pub fn hint(hint: &Hint) -> Text {
    let (hole, holes) = (hint.warns_of().unwrap_or(hint.hole).name(), threatened(hint.threatened()));
    match hint.why {
        Why::OnlyMove => say!("hint.only"),
        Why::Solves => say!("hint.solves"),
        Why::EndsHere => say!("hint.ends-here"),
        Why::Because(Reason { idea, counters: n, in_return: own, ref line, .. }) => match idea {
            Idea::Win => say!("hint.win", n = line.len()),
            Idea::Gain => say!("hint.gain", n),
            Idea::Defeat => say!("hint.defeat", hole),
            Idea::Capture => say!("hint.capture", n),
            Idea::Chain => say!("hint.chain", n),
            Idea::Claim => say!("hint.claim"),
            Idea::Preparation => say!("hint.preparation", n),
            Idea::NoMove => say!("hint.no-move", n),
            Idea::Threat | Idea::Gift | Idea::OpenChain => say!("hint.threat", hole, holes, n),
            Idea::Trap => say!("hint.trap", hole, n),
            Idea::Exchange => say!("hint.trade", hole, own, n),
            Idea::SpareMove => say!("hint.spare-move", hole, n),
        },
        Why::Parries { counters: n, left: 0, .. } => say!("hint.stops", holes, n),
        Why::Parries { counters: n, left, .. } => say!("hint.cuts", holes, left, n),
        Why::LooksAhead => say!("hint.looks-ahead"),
        Why::Outlasts { counters: n, .. } => say!("hint.outlasts", hole, n),
        Why::Resists => say!("hint.resists"),
        Why::AsGoodAsAny => say!("hint.even"),
    }
}

/// Why it was a mistake, or else what it cost.
pub fn mistake(verdict: &Verdict) -> Text {
    let hole = verdict.best.first;
    if verdict.was_advised {
        return say!("mistake.advised", hole);
    }
    let Some(ref reason @ Reason { counters: n, in_return: own, .. }) = verdict.reason() else {
        return say!("mistake.later", hole).then(cost(verdict));
    };
    match reason.idea {
        Idea::Win => say!("mistake.win", hole),
        Idea::Gain => say!("mistake.gain", hole, n),
        Idea::Defeat => say!("mistake.defeat", hole),
        Idea::Capture => say!("mistake.capture", hole, n),
        Idea::Chain => say!("mistake.chain", hole, n),
        Idea::Claim => say!("mistake.claim", hole),
        Idea::Preparation => say!("mistake.preparation", hole, n),
        Idea::NoMove => say!("mistake.no-move", hole, n),
        Idea::Threat | Idea::Gift | Idea::OpenChain => {
            say!("mistake.threat", hole, holes = threatened(&reason.threatened), n)
        }
        Idea::Trap => say!("mistake.trap", hole, n),
        Idea::Exchange => say!("mistake.trade", hole, own, n),
        Idea::SpareMove => say!("mistake.spare-move", hole, n),
    }
}

pub fn cost(verdict: &Verdict) -> Text {
    let is_told = |[before, after]: &[Prospect; 2]| before != after && (verdict.has_goal() || verdict.changes_result());
    let is_exact = verdict.best.value.exact && verdict.played.value.exact;
    let n = (verdict.loss().unsigned_abs() + 5) / 10;
    match verdict.prospects().filter(is_told).map(|both| both.map(|it| say_of!("prospect", it))) {
        Some([before, after]) => say!("cost.turns", before, after),
        None if verdict.has_goal() => say!("cost.chances"),
        None if is_exact => say!("cost.exact", n),
        None => say!("cost.about", n),
    }
}

/// A move that was no mistake, and who is proved to win after it.
pub fn no_mistake(seats: Seats, verdict: &Verdict) -> Text {
    let wins = verdict.prospects().and(verdict.played.value.wins);
    let proved =
        wins.map(|wins| say!("review.proved", who = (seats, if wins { verdict.mover() } else { !verdict.mover() })));
    match proved {
        Some(lost) if wins == Some(false) => lost,
        _ => if verdict.is_among_best() { say!("review.sound") } else { say!("review.harmless") }.and(proved),
    }
}

/// Why the rest of the round may be played out along `line`, and what the mover then gets.
pub fn play_out(seats: Seats, position: &Position, line: &[Hole]) -> Option<Text> {
    let (end, mover) = (MoveSummary::of_line(position, line).last()?.after, position.mover());
    let share = end.board().holding(mover) - position.board().holding(mover);
    Some(say!("ending.quiet").then(say!(
        "ending.share",
        who = (seats, mover),
        all = position.board().loose(),
        n = share
    )))
}

/// A move's value, for its hole's tag and for the ear.
pub fn value(position: &Position, value: Value) -> [Text; 2] {
    let (prospect, number) = (Prospect::of(value), signed(value.tenths));
    let is_news = prospect.is_proved() && !value.exact && !position.decisive().is_over();
    if position.variant().goal().is_some() || is_news {
        [say_of!("analysis.tag", prospect), say!("analysis.leads-to", prospect = say_of!("prospect", prospect))]
    } else if value.exact {
        [format!("= {number}").into(), say!("analysis.exact", value = number)]
    } else {
        [number.as_str().into(), say!("analysis.value", value = number)]
    }
}
