//! Hints, verdicts and values, in sentences.

use super::narration::{about, signed};
use super::{Text, say, say_of};
use crate::game::{Hint, Idea, MoveSummary, Named, Prospect, Seats, Verdict, Why};
use crate::rules::{Hole, Position};
use crate::search::Value;

fn idea(idea: Idea) -> Text {
    say_of("idea", idea.name())
}

/// The name of its idea, and what is proved.
pub fn hint_headline(hint: &Hint) -> Option<Text> {
    let proved = hint.wins.map(|wins| say(if wins { "hint.wins" } else { "hint.loses" }));
    hint.idea().map(idea).into_iter().chain(proved).reduce(|idea, proved| idea.then("·".into()).then(proved))
}

/// The name of the idea behind a mistake.
pub fn mistaken_idea(name: Idea) -> Text {
    if name.is_missed() { say("idea.missed").with("idea", idea(name)) } else { idea(name) }
}

fn threatened(holes: &[Hole]) -> Text {
    if let [hole] = holes { hole.name().into() } else { say("hint.marked") }
}

pub fn hint(hint: &Hint) -> Text {
    let told = match &hint.why {
        Why::OnlyMove => say("hint.only"),
        Why::Solves => say("hint.solves"),
        Why::Because(reason) => {
            let other = hint.warns_of().unwrap_or(hint.hole);
            say_of("hint", reason.idea.name()).with("hole", other.name()).count(reason.counters)
        }
        Why::Parries { counters, left: 0, .. } => say("hint.stops").count(*counters),
        Why::Parries { counters, left, .. } => say("hint.cuts").with("left", *left).count(*counters),
        Why::LooksAhead => say("hint.looks-ahead"),
        Why::Outlasts { other, counters } => say("hint.outlasts").with("hole", other.name()).count(*counters),
        Why::AsGoodAsAny => say("hint.even"),
    };
    told.with("holes", threatened(hint.threatened()))
}

/// Why it was a mistake, or else what it cost.
pub fn mistake(verdict: &Verdict) -> Text {
    let better = verdict.best.first.name();
    match &verdict.reason {
        Some(reason) => say_of("mistake", reason.idea.name())
            .with("hole", better)
            .with("holes", threatened(&reason.threatened))
            .count(reason.counters),
        None => say("mistake.later").with("hole", better).then(cost(verdict)),
    }
}

pub fn cost(verdict: &Verdict) -> Text {
    let is_told = |[before, after]: &[Prospect; 2]| {
        before != after && (verdict.has_goal() || before.is_proved() && after.is_proved())
    };
    let is_exact = verdict.best.value.exact && verdict.played.value.exact;
    match verdict.prospects().filter(is_told).map(|both| both.map(|it| say_of("prospect", it.name()))) {
        Some([before, after]) => say("cost.turns").with("before", before).with("after", after),
        None if verdict.has_goal() => say("cost.chances"),
        None => say(if is_exact { "cost.exact" } else { "cost.about" })
            .count(u32::from(verdict.loss().unsigned_abs() + 5) / 10),
    }
}

/// A move that was no mistake, and who is proved to win after it.
pub fn no_mistake(seats: Seats, verdict: &Verdict) -> Text {
    let wins = verdict.prospects().and(verdict.played.value.wins);
    let proved = wins.map(|wins| about(seats, if wins { verdict.mover() } else { !verdict.mover() }, "review.proved"));
    match proved {
        Some(lost) if wins == Some(false) => lost,
        _ => say(if verdict.is_among_best() { "review.sound" } else { "review.harmless" }).and(proved),
    }
}

/// Why the rest of the round may be played out along `line`, and what the mover then gets.
pub fn play_out(seats: Seats, position: &Position, line: &[Hole]) -> Option<Text> {
    let (end, mover) = (MoveSummary::of_line(position, line).last()?.after, position.mover());
    let share = end.board().holding(mover) - position.board().holding(mover);
    Some(
        say("ending.quiet")
            .then(about(seats, mover, "ending.share").with("all", position.board().loose()).count(share)),
    )
}

/// A move's value, for its hole's tag and for the ear.
pub fn value(position: &Position, value: Value) -> [Text; 2] {
    let (prospect, number) = (Prospect::of(value), signed(value.tenths));
    let is_news = prospect.is_proved() && !value.exact && !position.decisive().is_over();
    if position.variant().goal().is_some() || is_news {
        [
            say_of("analysis.tag", prospect.name()),
            say("analysis.leads-to").with("prospect", say_of("prospect", prospect.name())),
        ]
    } else if value.exact {
        [format!("= {number}").into(), say("analysis.exact").with("value", number)]
    } else {
        [number.as_str().into(), say("analysis.value").with("value", number)]
    }
}
