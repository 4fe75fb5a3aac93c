//! The two lines under the board: how things stand, and why.

use crate::app::Guides;
use crate::board::{Cue, Playback, Showing};
use crate::game::{LiveGame, MoveSummary, Seats, Session};
use crate::rules::{Event, State, Stop};
use crate::words::{Text, advice, narration, rulebook, say};

/// A caption that would be gone sooner than this gives way to a count of the laps.
const READABLE_MS: f64 = 300.0;

#[derive(Clone)]
pub struct Caption {
    pub headline: Text,
    pub detail: Option<Text>,
}

impl Caption {
    pub fn new(headline: Text, detail: impl Into<Option<Text>>) -> Caption {
        Caption { headline, detail: detail.into() }
    }

    /// The activity's own caption, under any hint, preview or status.
    pub fn at_rest(self, live: &LiveGame, guides: &Guides, status: Option<&Text>, is_paused: bool) -> Caption {
        let (hint, marks) = (live.coach().hint(), &guides.marks);
        let is_told = |hole| [marks.advised, marks.traced.as_ref().map(|traced| traced.from)].contains(&Some(hole));
        let previewed = guides.previewed.as_ref().filter(|summary| !is_told(summary.from));
        let paused = is_paused.then(|| say!("paused").then(self.headline.clone()));
        let headline = previewed
            .map(narration::preview)
            .or(paused)
            .or(hint.map(|it| advice::hint_headline(it).unwrap_or(say!("tool.hint"))));
        // A hint or a verdict is about one hole, and would be taken for the previewed one's.
        let would_mislead = previewed.is_some() && (hint.is_some() || live.is_looking_back());
        let detail = hint.map(advice::hint).or(self.detail).filter(|_| !would_mislead);
        Caption::new(headline.unwrap_or(self.headline), status.cloned().or(detail))
    }

    /// None at rest. What is said in passing takes the headline's place, so that the account of the move stays.
    pub fn in_motion(session: &Session, playback: &Playback, status: Option<&Text>) -> Option<Caption> {
        let Caption { headline, detail } = of_showing(playback.showing()?, session, playback);
        let paused = playback.is_held().then(|| say!("paused").then(headline.clone()));
        Some(Caption::new(status.cloned().or(paused).unwrap_or(headline), detail))
    }
}

fn of_showing(showing: Showing, session: &Session, playback: &Playback) -> Caption {
    let (live, seats, event) = (session.live(), session.live().seats(), playback.cue().map(|cue| cue.event));
    match (showing, playback.race_winner()) {
        (Showing::Step(before) | Showing::Replay(before), _) => {
            let headline = match event {
                Some(Event::Lay { .. } | Event::Annex { .. }) => say!("deal.title", round = before.round() + 1),
                _ if playback.has_ended_round() && before.position().variant().goal().is_some() => say!("game.ending"),
                _ if playback.has_ended_round() => say!("round.ending"),
                _ => say!("sowing", who = (seats, before.position().mover())),
            };
            Caption::new(headline, playback.cue().map(|cue| of_cue(cue, &before, seats, playback)))
        }
        (_, Some(winner)) => {
            let won_just_now = matches!(event, Some(Event::Stop { why: Stop::WonRace, .. }));
            let detail = if won_just_now { say!("stop.race") } else { say!("race.played-on") };
            Caption::new(say!("race.won", who = (seats, winner)), detail)
        }
        (Showing::DrawnRace { arranged: true }, _) => Caption::new(rulebook::aim(live.game().header().rules), None),
        (Showing::DrawnRace { .. }, _) => Caption::new(say!("race.by-lots"), say!("race.how-by-lots")),
        (Showing::TapRace, _) => {
            let headline = match live.tap_race() {
                Some(race) if race.is_waiting() => say!("race.touch"),
                Some(race) if race.countdown(session.clock().now).is_some() => say!("race.ready"),
                _ => say!("race.go"),
            };
            Caption::new(headline, say!("race.how"))
        }
    }
}

fn of_cue(cue: &Cue, before: &State, seats: Seats, playback: &Playback) -> Text {
    let is_fleeting = cue.lap > 1 && cue.span.end - cue.span.start < READABLE_MS && !playback.is_paused();
    let particular = match (cue.event, playback.timeline().cues().first().map(|first| first.event)) {
        (Event::Lift { .. }, _) if is_fleeting => Some(say!("cue.lap", lap = cue.lap)),
        (Event::Stop { .. }, Some(Event::Lift { hole, .. } | Event::Gather { hole, .. })) => {
            MoveSummary::of(before.position(), hole).as_ref().map(narration::stop)
        }
        _ => None,
    };
    particular.unwrap_or_else(|| narration::event(seats, before, cue.event, cue.lap, cue.taken))
}
