//! The two lines under the board: how things stand, and why.

use super::controls::Caption;
use super::{exercise, review, study};
use crate::app::App;
use crate::board::{Cue, Showing};
use crate::game::{Activity, Coaching, Opponent, Summary};
use crate::notation::Offer;
use crate::rules::{Event, Phase, Position, QUIET_LIMIT, State, Step, Stop};
use crate::words::{Text, narration, rulebook, say, say_of};

/// A caption that would be gone sooner than this gives way to a count of the laps.
const READABLE_MS: f64 = 300.0;

pub fn caption(app: &App) -> Caption {
    let Caption { headline, detail } = match (app.session().activity(), app.playback().showing()) {
        (Some(activity @ Activity::Demo), _) | (Some(activity), None) => exercise::caption(app, activity),
        (_, Some(showing)) => in_motion(app, showing),
        (None, None) if app.session().review().is_some() => review::caption(app),
        (None, None) => {
            of_offer(app).unwrap_or_else(|| Caption { headline: headline_at_rest(app), detail: detail_at_rest(app) })
        }
    };
    let status = app.notices().status().filter(|_| app.dialog().is_none()).cloned();
    // What is said in passing takes the headline's place, so that the account of the move stays.
    let is_told =
        |hole| app.advised_hole() == Some(hole) || app.session().reviewed_move().is_some_and(|it| it.from == hole);
    let previewed = app.previewed().filter(|summary| !is_told(summary.from));
    let paused = app.is_paused().then(|| say("paused").then(headline.clone()));
    if app.is_showing() {
        return Caption { headline: status.or(paused).unwrap_or(headline), detail };
    }
    // A hint or a verdict is about one hole, and would be taken for this one's.
    let is_judging = app.session().coach().hint().is_some() || app.session().review().is_some();
    let hint = app.session().coach().hint().map(narration::hint);
    let detail = hint.or(detail).filter(|_| !is_judging || previewed.is_none());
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
        (Showing::DrawnRace { arranged }, ..) => {
            (say(if arranged { "race.for-you" } else { "race.by-lots" }), Some(say("race.how-by-lots")))
        }
        (Showing::TapRace, ..) => {
            let counting = app.session().tap_race().is_some_and(|race| race.countdown(app.clock().now).is_some());
            (say(if counting { "race.ready" } else { "race.go" }), Some(say("race.how")))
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

fn move_on_show(app: &App, before: &State) -> Option<Summary> {
    let (Event::Lift { hole, .. } | Event::Gather { hole, .. }) = app.playback().timeline().cues().first()?.event
    else {
        return None;
    };
    Summary::of(before.position(), hole)
}

fn of_offer(app: &App) -> Option<Caption> {
    let game = app.session().game();
    let Some(offer) = game.open_offer() else {
        let headline = say_of("offer.own", game.correspondence().own_offer?.name());
        return Some(Caption { headline, detail: Some(say("link.send")) });
    };
    let settled = game.state().position().settle_by_agreement(&mut ()).ok().filter(|_| offer == Offer::Settle);
    let stores = |position: Position| {
        let [own, friends] = [app.seats().side, !app.seats().side].map(|side| position.board().store(side));
        say("offer.would-give").with("own", own).with("friends", friends)
    };
    let detail = settled.or((offer == Offer::Finish).then(|| *game.state().position())).map(stores);
    Some(Caption { headline: say_of("offer.friends", offer.name()), detail })
}

fn headline_at_rest(app: &App) -> Text {
    let (session, seats) = (app.session(), app.seats());
    match app.session().account().last_move() {
        _ if session.is_computers_turn() && app.playback().is_held() => narration::standing(seats, session.state()),
        _ if session.is_computers_turn() || session.is_weighing_offer() => say("turn.thinking"),
        _ if session.would_try() => narration::standing(seats, session.state()).then(say("study.try")),
        Some(last) if last.plays_again() => narration::about(seats, last.side, "again"),
        _ if app.coaching() == Some(Coaching::Explains) && !seats.are_both_here() => {
            rulebook::aim(session.state().position().variant())
        }
        _ => narration::standing(seats, session.state()),
    }
}

fn detail_at_rest(app: &App) -> Option<Text> {
    let (session, seats) = (app.session(), app.seats());
    let (state, coach) = (session.state(), session.coach());
    let (mover, turn) = (state.position().mover(), session.account().last_turn());
    Some(match state.phase() {
        Phase::Race => say(if app.config().races_by_tap(app.seats()) { "race.how" } else { "race.how-by-lots" }),
        Phase::Settled | Phase::Over(_) => return None,
        Phase::Play if !seats.is_here(mover) && seats.by_link() && !coach.is_analysing() => say("link.send"),
        Phase::Play if coach.is_finding_hint() => say("hint.finding"),
        Phase::Play if coach.is_analysing() => study::depth(app),
        Phase::Play if session.can_offer(Offer::Settle) => {
            say("settle.quiet").with("limit", QUIET_LIMIT).count(state.position().quiet())
        }
        Phase::Play if seats.opponent == Opponent::Unknown && !session.game().is_played() => say("viewing.text"),
        Phase::Play if app.coaching() == Some(Coaching::Explains) => {
            let (rules, told) = (state.position().variant(), narration::last_turn(seats, &turn, true));
            let aim = seats.are_both_here().then(|| rulebook::aim(rules));
            Text::Sentences(told.or(aim).into_iter().chain([rulebook::how_to_gain(&rules.options())]).collect())
        }
        Phase::Play => match (narration::last_turn(seats, &turn, false), session.active().steps().last()) {
            (Some(told), _) => told,
            (_, Some(Step::Deal)) => {
                narration::deal(seats, session.active().record().states()[session.cursor() - 1].position())
            }
            (_, Some(Step::Race(_))) => narration::race_result(seats, session.account().last()?)
                .and(seats.is_here(mover).then(|| say("turn.first"))),
            _ if seats.is_here(mover) => say("turn.first"),
            _ => return None,
        },
    })
}
