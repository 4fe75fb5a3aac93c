//! The two lines under the board: how things stand, and why.

use super::{exercise, review};
use crate::game::{Activity, Opponent};
use crate::rules::{Event, Phase, QUIET_LIMIT, Step, Stop};
use crate::view::app::App;
use crate::view::board::Showing;
use crate::view::words::{Text, narration, say};

pub struct Caption {
    pub headline: Text,
    pub detail: Option<Text>,
}

pub fn caption(app: &App) -> Caption {
    let Caption { headline, detail } = match (app.session.activity(), app.playback.showing()) {
        (Some(activity @ Activity::Demo), _) | (Some(activity), None) => exercise::caption(app, activity),
        (_, Some(showing)) => in_motion(app, showing),
        (None, None) if app.session.coach().review().is_some() => review::caption(app),
        (None, None) => Caption { headline: headline_at_rest(app), detail: detail_at_rest(app) },
    };
    let hint = app.session.coach().hint().filter(|_| !app.is_showing()).map(narration::hint);
    let remark = app.remark.clone().filter(|_| app.sheet.is_none());
    let previewed = app.previewed().filter(|summary| app.advised_hole() != Some(summary.from));
    Caption { headline, detail: remark.or(previewed.as_ref().map(narration::preview)).or(hint).or(detail) }
}

fn in_motion(app: &App, showing: Showing) -> Caption {
    let (seats, cue) = (app.seats(), app.playback.cue());
    let (headline, detail) = match (showing, cue.map(|cue| cue.event)) {
        (Showing::Step(before) | Showing::Replay(before), event) => {
            let headline = match event {
                Some(Event::Lay { .. }) => say("deal.title").with("round", before.round() + 1),
                _ if app.playback.has_ended_round() => say("round.ending"),
                _ => narration::about(seats, before.position().mover(), "sowing"),
            };
            (headline, cue.map(|cue| narration::cue(seats, &before, cue)))
        }
        (_, Some(Event::Stop { side, why: Stop::WonRace, .. })) => {
            (narration::about(seats, side, "race.won"), Some(say("stop.race")))
        }
        (Showing::DrawnRace, _) => (say("race.by-lots"), Some(say("race.how-by-lots"))),
        (Showing::TapRace, _) => {
            let counting = app.session.tap_race().is_some_and(|race| race.countdown(app.clock.now).is_some());
            (say(if counting { "race.ready" } else { "race.go" }), Some(say("race.how")))
        }
    };
    Caption { headline, detail }
}

fn headline_at_rest(app: &App) -> Text {
    let (session, seats) = (&app.session, app.seats());
    match app.last_move() {
        _ if session.is_computers_turn() || session.is_weighing_offer() => say("turn.thinking"),
        Some(last) if last.plays_again() => narration::about(seats, last.from.owner(), "again"),
        // The card on the board says who won.
        _ if session.state().phase() == Phase::Settled => say("round.ending"),
        _ if matches!(session.state().phase(), Phase::Over(_)) => say("error.match-over"),
        _ => narration::standing(seats, session.state()),
    }
}

fn detail_at_rest(app: &App) -> Option<Text> {
    let (session, seats) = (&app.session, app.seats());
    let (state, coach) = (session.state(), session.coach());
    let mover = state.position().mover();
    Some(match state.phase() {
        Phase::Race => say(if app.races_by_tap() { "race.how" } else { "race.how-by-lots" }),
        Phase::Settled | Phase::Over(_) => return None,
        Phase::Play if !seats.is_here(mover) && seats.opponent == Opponent::Link => say("link.send"),
        Phase::Play if coach.is_finding_hint() => say("hint.finding"),
        Phase::Play if coach.is_analysing() => match coach.analysis() {
            Some(report) => say("analysis.depth").count(report.depth),
            None => say("analysis.waiting"),
        },
        Phase::Play if session.can_offer_to_settle() => {
            say("settle.quiet").with("limit", QUIET_LIMIT).count(state.position().quiet())
        }
        Phase::Play => match (app.last_move(), session.active().steps().last()) {
            (Some(last), _) => narration::last_move(seats, &last),
            (_, Some(Step::Deal)) => {
                narration::deal(seats, session.active().record().states()[session.place() - 1].position())
            }
            (_, Some(Step::Race(_))) if seats.is_here(mover) => {
                narration::about(seats, mover, "race.won").then(say("turn.first"))
            }
            (_, Some(Step::Race(_))) => narration::about(seats, mover, "race.won"),
            _ if seats.is_here(mover) => say("turn.first"),
            _ => return None,
        },
    })
}
