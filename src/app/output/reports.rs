//! What a screen reader and the host are told of what happened in the session.

use crate::app::{Configuration, Holdings, HostEvent};
use crate::game::{Named, Session, SessionEvent, Speech, TakenStep};
use crate::rules::{Phase, Side};
use crate::words::{Text, advice, narration, say};

pub fn announcement(event: &SessionEvent, session: &Session) -> Option<Text> {
    let seats = session.live().seats();
    Some(match event {
        SessionEvent::Stepped(taken) => match session.features().speech {
            Speech::EveryStep => narration::spoken_step(seats, taken),
            Speech::MovesOnly => narration::spoken_move(seats, taken.summary.as_ref()?).and(spoken_turn(session)),
            Speech::Nothing => return None,
        },
        SessionEvent::Undone => say!("played.undone").and(spoken_turn(session)),
        SessionEvent::Redone => say!("played.redone").and(spoken_turn(session)),
        SessionEvent::RaceBegan(_) if seats.are_both_here() => say!("race.touch"),
        SessionEvent::RaceBegan(_) => say!("race.ready"),
        SessionEvent::HoleEdited(hole) => narration::hole(seats, &session.live().board(), *hole),
        SessionEvent::RaceOpened => say!("race.go"),
        SessionEvent::TurnReceived => session
            .live()
            .recent_steps()
            .steps()
            .iter()
            .map(|taken| narration::spoken_step(seats, taken))
            .reduce(Text::then)?,
        SessionEvent::HintFound => {
            let hint = session.live().coach().hint()?;
            say!("hint.hole", hole = hint.hole).and(advice::hint_headline(hint)).then(advice::hint(hint))
        }
        _ => return None,
    })
}

/// Whose turn it is, or who has won, unless that would promise a turn in an exercise that has ended.
pub fn spoken_turn(session: &Session) -> Option<Text> {
    let has_ended = session.features().speech == Speech::MovesOnly && !session.awaits_move();
    (!has_ended).then(|| narration::turn_or_result(session.live().seats(), session.live().state()))
}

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
    let stores =
        Holdings { south: position.board().holding(Side::South), north: position.board().holding(Side::North) };
    let outcome = if let Phase::Over(outcome) = taken.after.phase() { Some(outcome) } else { None };
    [
        taken.summary.as_ref().map(|it| HostEvent::Move { position, hole: it.from, side: it.side, taken: it.taken }),
        taken.round_end().map(|_| HostEvent::RoundEnd { position, round, stores, winner: position.leader() }),
        outcome.map(|outcome| HostEvent::GameEnd { position, stores, winner: outcome.winner }),
    ]
}
