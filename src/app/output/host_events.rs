//! The element's events for what happened in the session.

use crate::app::{Configuration, HostEvent};
use crate::game::{Session, SessionEvent, TakenStep};
use crate::rules::{Phase, Side};

pub fn host_events(event: &SessionEvent, session: &Session, config: &Configuration) -> Vec<HostEvent> {
    match *event {
        SessionEvent::Stepped(ref taken) if !session.in_exercise() => of_step(taken).into_iter().flatten().collect(),
        SessionEvent::Started(activity) => vec![HostEvent::Start { activity, language: config.language() }],
        SessionEvent::LessonPassed(lesson) => vec![HostEvent::LessonEnd { lesson: lesson.topic.name() }],
        SessionEvent::PuzzleHelped(puzzle) => vec![HostEvent::PuzzleHelp { puzzle }],
        SessionEvent::PuzzleEnded { number: puzzle, solved, tries, helped, .. } => {
            vec![HostEvent::PuzzleEnd { puzzle, solved, tries, helped }]
        }
        _ => Vec::new(),
    }
}

fn of_step(taken: &TakenStep) -> [Option<HostEvent>; 3] {
    let (position, round) = (*taken.after.position(), taken.after.round());
    let stores = Side::BOTH.map(|side| position.board().holding(side)).into();
    let outcome = if let Phase::Over(outcome) = taken.after.phase() { Some(outcome) } else { None };
    [
        taken.summary.as_ref().map(|it| HostEvent::Move { position, hole: it.from, side: it.side, taken: it.taken }),
        taken.round_end().map(|_| HostEvent::RoundEnd { position, round, stores, winner: position.leader() }),
        outcome.map(|outcome| HostEvent::GameEnd { position, stores, winner: outcome.winner }),
    ]
}
