//! What a screen reader is told of what happened in the session.

use crate::game::{Session, SessionEvent, Speech};
use crate::words::{Text, advice, narration, say};

pub fn announcement(event: &SessionEvent, session: &Session) -> Option<Text> {
    let seats = session.seats();
    Some(match event {
        SessionEvent::Stepped(taken) => match session.activity().features().speech {
            Speech::EveryStep => narration::spoken_step(seats, taken),
            Speech::MovesOnly => narration::spoken_move(seats, taken.summary.as_ref()?).and(spoken_turn(session)),
            Speech::Nothing => return None,
        },
        SessionEvent::Undone => say("played.undone").and(spoken_turn(session)),
        SessionEvent::Redone => say("played.redone").and(spoken_turn(session)),
        SessionEvent::RaceBegan(_) if seats.are_both_here() => say("race.touch"),
        SessionEvent::RaceBegan(_) => say("race.ready"),
        SessionEvent::RaceOpened => say("race.go"),
        SessionEvent::TurnReceived => session
            .recent_steps()
            .steps()
            .iter()
            .map(|taken| narration::spoken_step(seats, taken))
            .reduce(Text::then)?,
        SessionEvent::HintFound => {
            let hint = session.coach().hint()?;
            say("hint.hole").with("hole", hint.hole.name()).and(advice::hint_headline(hint)).then(advice::hint(hint))
        }
        _ => return None,
    })
}

/// Whose turn it is, or who has won, unless that would promise a turn in an exercise that has ended.
pub fn spoken_turn(session: &Session) -> Option<Text> {
    let has_ended = session.activity().features().speech == Speech::MovesOnly && !session.awaits_move();
    (!has_ended).then(|| narration::turn_or_result(session.seats(), session.state()))
}
