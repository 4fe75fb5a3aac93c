//! The two lines under the board: how things stand, and why.

use super::activity::view_of;
use super::controls::Caption;
use crate::app::App;
use crate::board::{Cue, Showing};
use crate::game::MoveSummary;
use crate::rules::{Event, State, Stop};
use crate::words::{Text, advice, narration, rulebook, say};

/// A caption that would be gone sooner than this gives way to a count of the laps.
const READABLE_MS: f64 = 300.0;

pub fn caption(app: &App) -> Caption {
    let Caption { headline, detail } =
        app.playback().showing().map_or_else(|| view_of(app).caption(app), |showing| in_motion(app, showing));
    let status = app.notices().status().filter(|_| app.dialog().is_none()).cloned();
    // What is said in passing takes the headline's place, so that the account of the move stays.
    let traced = app.session().activity().traced_move(app.session().active()).map(|traced| traced.from);
    let is_told = |hole| [app.advised_hole(), traced].contains(&Some(hole));
    let previewed = app.previewed().filter(|summary| !is_told(summary.from));
    let paused = app.is_paused().then(|| say("paused").then(headline.clone()));
    if app.is_showing() {
        return Caption { headline: status.or(paused).unwrap_or(headline), detail };
    }
    // A hint or a verdict is about one hole, and would be taken for this one's.
    let hint = app.session().coach().hint();
    let is_judging = hint.is_some() || app.session().is_reviewing();
    let headline = hint.and_then(advice::hint_headline).unwrap_or(headline);
    let detail = hint.map(advice::hint).or(detail).filter(|_| !is_judging || previewed.is_none());
    let headline = previewed.as_ref().map(narration::preview).or(paused).unwrap_or(headline);
    Caption { headline, detail: status.or(detail) }
}

fn in_motion(app: &App, showing: Showing) -> Caption {
    let (seats, cue) = (app.seats(), app.playback().cue());
    let (headline, detail) = match (showing, cue.map(|cue| cue.event), app.playback().race_winner()) {
        (Showing::Step(before) | Showing::Replay(before), event, _) => {
            let headline = match event {
                Some(Event::Lay { .. } | Event::Annex { .. }) => say("deal.title").with("round", before.round() + 1),
                _ if app.playback().has_ended_round() && before.position().variant().goal().is_some() => {
                    say("game.ending")
                }
                _ if app.playback().has_ended_round() => say("round.ending"),
                _ => narration::about(seats, before.position().mover(), "sowing"),
            };
            (headline, cue.map(|cue| of_cue(app, &before, cue)))
        }
        (_, event, Some(winner)) => {
            let won_just_now = matches!(event, Some(Event::Stop { why: Stop::WonRace, .. }));
            (
                narration::about(seats, winner, "race.won"),
                Some(say(if won_just_now { "stop.race" } else { "race.played-on" })),
            )
        }
        (Showing::DrawnRace { arranged: true }, ..) => {
            (rulebook::aim(app.session().state().position().variant()), None)
        }
        (Showing::DrawnRace { .. }, ..) => (say("race.by-lots"), Some(say("race.how-by-lots"))),
        (Showing::TapRace, ..) => {
            let headline = match app.session().tap_race() {
                Some(race) if race.is_waiting() => "race.touch",
                Some(race) if race.countdown(app.clock().now).is_some() => "race.ready",
                _ => "race.go",
            };
            (say(headline), Some(say("race.how")))
        }
    };
    Caption { headline, detail }
}

fn of_cue(app: &App, before: &State, cue: &Cue) -> Text {
    let is_fleeting = cue.lap > 1 && cue.span.end - cue.span.start < READABLE_MS && !app.playback().is_paused();
    let particular = match cue.event {
        Event::Lift { .. } if is_fleeting => Some(say("cue.lap").with("lap", cue.lap)),
        Event::Stop { .. } => move_on_show(app, before).as_ref().map(narration::stop),
        _ => None,
    };
    particular.unwrap_or_else(|| narration::event(app.seats(), before, cue.event, cue.lap, cue.taken))
}

fn move_on_show(app: &App, before: &State) -> Option<MoveSummary> {
    let (Event::Lift { hole, .. } | Event::Gather { hole, .. }) = app.playback().timeline().cues().first()?.event
    else {
        return None;
    };
    MoveSummary::of(before.position(), hole)
}
