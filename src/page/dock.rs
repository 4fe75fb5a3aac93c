//! The strip under the board: the caption, and the few controls that the moment calls for.

use super::caption::caption;
use super::controls::{Caption, button, row, send, show_again, start_race, tool};
use super::widget::{Widget, el, line};
use super::{exercise, result, review, study, welcome};
use crate::app::{Action, App, Dialog};
use crate::board::Showing;
use crate::game::{Account, Coaching, Named, Opponent};
use crate::notation::Offer;
use crate::rules::{Phase, Side};
use crate::saves::Speed;
use crate::words::{narration, say, say_of};

pub fn near(app: &App) -> Widget {
    match app.session() {
        session if session.is_demonstrating() => welcome::invitation(app),
        session if session.is_welcoming() && !app.is_showing() => welcome::first_screen(app),
        _ if result::is_due(app) => result::ending(app),
        session => {
            el("div.dock").flag("data-exercise", session.activity().is_some()).child(words(app)).child(controls(app))
        }
    }
}

/// The caption, which is all of the page that changes in the course of a move.
pub fn words(app: &App) -> Widget {
    let session = app.session();
    // The words of an exercise or an offer are not about a move, so nothing else would read them out.
    let speaks = !app.is_showing() && session.activity().is_some() && !session.is_in_variation()
        || session.game().has_offer_waiting()
        || session.review().is_some();
    let busy = session.is_computers_turn() || session.is_weighing_offer();
    lines(caption(app))
        .attr("id", "caption")
        .attr("aria-live", if speaks { "polite" } else { "off" })
        .flag("data-thinking", busy && !app.is_showing() && !app.playback().is_held())
}

/// The far player's own strip, on a table screen.
pub fn far(app: &App) -> Option<Widget> {
    let pad = app.is_racing().then(|| race_pad(app, !app.seats().side));
    let invitation = Caption { headline: say("title"), detail: Some(say("tagline")) };
    let words = lines(if app.session().is_welcoming() { invitation } else { caption(app) }).attr("aria-hidden", "true");
    (app.is_face_to_face() && !app.session().is_demonstrating())
        .then(|| el("div.dock.far").child(words).child(row().maybe(pad)))
}

fn lines(Caption { headline, detail }: Caption) -> Widget {
    el("div.caption").child(line("p.headline", headline)).maybe(detail.map(|text| line("p.detail", text)))
}

fn controls(app: &App) -> Widget {
    let session = app.session();
    match (app.playback().showing(), session.activity()) {
        (Some(Showing::TapRace), _) => race_controls(app),
        (Some(_), _) => playback_controls(app),
        // They stay for the moment between one move and the computer's, so that a pause can begin there.
        (None, _) if app.is_paused() => playback_controls(app),
        (None, None) if session.is_computers_turn() && app.config().speed() != Speed::Instant => playback_controls(app),
        (None, Some(activity)) => exercise::controls(app, activity),
        (None, None) if session.review().is_some() => review::controls(app),
        (None, None) if session.state().phase() == Phase::Race => start_race(app),
        (None, None) => match_controls(app),
    }
}

fn race_controls(app: &App) -> Widget {
    let seats = app.seats();
    let second_pad = seats.are_both_here() && !app.is_face_to_face();
    row()
        .child(race_pad(app, seats.side).flag("data-first", true).attr("aria-describedby", "caption"))
        .maybe(second_pad.then(|| race_pad(app, !seats.side)))
        .child(
            button("button.quiet.apart", "race.lots", Action::DrawLots)
                .flag("aria-disabled", app.session().tap_race().is_none()),
        )
}

fn race_pad(app: &App, side: Side) -> Widget {
    let key = line("kbd", if side == app.seats().side { "A" } else { "L" }.into());
    let label = line("span", narration::about(app.seats(), side, "race.tap"));
    el("button.primary.pad")
        .key(side.name())
        .attr("data-race", side.name())
        .on(Action::RaceTap(side))
        .child(label)
        .child(key)
}

fn playback_controls(app: &App) -> Widget {
    let has_lap = app.is_showing() || app.session().is_computers_turn() || app.session().automatic_step().is_some();
    let speed = say_of("speed", app.config().speed().name());
    let speed = line("button.quiet.speed", speed.clone()).attr("aria-label", say("speed.now").with("speed", speed));
    row()
        .flag("data-tools", true)
        .child(tool(if app.playback().is_paused() { "resume" } else { "pause" }, Action::Pause).key("pause"))
        .child(tool("step", Action::StepLap).flag("aria-disabled", !has_lap))
        .child(speed.on(Action::NextSpeed))
        .child(tool("skip", Action::Skip).flag("aria-disabled", !app.is_showing()))
}

fn match_controls(app: &App) -> Widget {
    let (session, seats) = (app.session(), app.seats());
    if let Some(controls) = offer_controls(app) {
        return controls;
    }
    if session.coach().is_analysing() {
        return el("div.row.study").child(study::best_line(app)).child(button(
            "button",
            "analysis.stop",
            Action::Analyse(false),
        ));
    }
    let tip = tip(app);
    let in_play = session.state().phase() == Phase::Play;
    let is_to_send = seats.by_link() && in_play && !session.awaits_move();
    let share = Action::Open(Dialog::Share { position_only: false });
    let sit_at = |side: Side| {
        line("button", say("viewing.sit").with("side", say_of("side", side.name()))).on(Action::SitAt(side))
    };
    row()
        .children(Side::BOTH.into_iter().filter(|_| in_play && seats.opponent == Opponent::Unknown).map(sit_at))
        .maybe(is_to_send.then(|| send(app)))
        .maybe((is_to_send && app.can_send()).then(|| button("button.quiet", "link.more", share)))
        .maybe(session.can_offer(Offer::Settle).then(|| button("button", "settle.offer", Action::Open(Dialog::Settle))))
        .flag("data-tip", tip.is_some())
        .maybe(tip)
        .maybe(show_again(app).filter(|_| !session.is_computers_turn()))
        .maybe(Account::start_of_own_turn(session.game()).map(|at| tool("own-again", Action::ShowAgainFrom(at))))
}

/// How to see a move before making it, until the newcomer has. The style sheet picks the words for their device.
fn tip(app: &App) -> Option<Widget> {
    let is_new = matches!(app.coaching(), Some(Coaching::Explains | Coaching::ShowsGains)) && !app.has_previewed();
    is_new.then(|| {
        el("p.tip").child(line("span.by-touch", say("coach.hold"))).child(line("span.by-pointer", say("coach.point")))
    })
}

fn offer_controls(app: &App) -> Option<Widget> {
    let game = app.session().game();
    let [main, other] = match (game.open_offer(), game.correspondence().own_offer) {
        (Some(_), _) => [("button.primary", "offer.agree", true), ("button", "offer.decline", false)]
            .map(|(selector, key, agreed)| button(selector, key, Action::Answer { agreed })),
        (None, Some(_)) => [send(app), button("button", "offer.withdraw", Action::WithdrawOffer)],
        (None, None) => return None,
    };
    Some(row().child(main.flag("data-claim", true)).child(other))
}
