//! The strip under the board: the caption, and the few controls that the moment calls for.

use super::caption::{Caption, caption};
use super::widgets::{button, row, tool};
use super::{exercise, new_game, review};
use crate::game::{Activity, Choice, Lesson, Opponent, Setting, Speed};
use crate::rules::{Phase, Side};
use crate::view::app::{Action, App, Sheet};
use crate::view::board::Showing;
use crate::view::node::{Node, el, line};
use crate::view::words::{narration, say, say_of};

pub fn near(app: &App) -> Node {
    if app.welcoming && app.session.activity().is_none() && !app.is_showing() {
        return welcome(app);
    }
    // An exercise's words are not about a move, so nothing else would read them out.
    let speaks = !app.is_showing() && app.session.activity().is_some() || app.session.coach().review().is_some();
    let thinking = !app.is_showing() && (app.session.is_computers_turn() || app.session.is_weighing_offer());
    let words =
        words(caption(app)).attr("aria-live", if speaks { "polite" } else { "off" }).flag("data-thinking", thinking);
    el("div.dock").flag("data-exercise", app.session.activity().is_some()).child(words).child(controls(app))
}

/// The far player's own strip, on a table screen.
pub fn far(app: &App) -> Option<Node> {
    let pad = (app.playback.showing() == Some(Showing::TapRace)).then(|| race_pad(app, !app.seats().side));
    let invitation = Caption { headline: say("title"), detail: Some(say("tagline")) };
    let words = words(if app.welcoming { invitation } else { caption(app) }).attr("aria-hidden", "true");
    app.is_face_to_face().then(|| el("div.dock.far").child(words).child(row().maybe(pad)))
}

fn words(Caption { headline, detail }: Caption) -> Node {
    el("div.caption")
        .attr("id", "caption")
        .child(line("p.headline", headline))
        .maybe(detail.map(|text| line("p.detail", text)))
}

fn welcome(app: &App) -> Node {
    let game = app.session.game();
    let first_lesson = Lesson::course(game.state().position().rules(), game.seats.side).next();
    let against =
        say_of("welcome.against", if game.seats.level().is_some() { "computer" } else { game.seats.opponent.name() });
    let words = el("div.caption")
        .child(line("p.headline", say("tagline")))
        .child(line("p.detail", against.with("level", narration::opponent(game.seats.opponent))));
    let controls = row()
        .child(button("button.primary", "welcome.play", Action::Start).flag("data-first", true))
        .maybe(first_lesson.map(|lesson| button("button", "welcome.learn", Action::Learn(lesson))))
        .child(button("button", "welcome.choose", new_game::open(app)));
    el("div.dock.welcome").child(words).child(controls)
}

fn controls(app: &App) -> Node {
    let session = &app.session;
    match (app.playback.showing(), session.activity()) {
        (_, Some(Activity::Demo)) => row().child(button("button.primary", "welcome.play", Action::Start)),
        (Some(Showing::TapRace), _) => race_controls(app),
        (Some(_), _) => playback_controls(app),
        (None, Some(activity)) => exercise::controls(app, activity),
        (None, None) if session.coach().review().is_some() => review::controls(app),
        (None, None) if session.state().phase() == Phase::Race => start_race(app),
        (None, None) => match_controls(app),
    }
}

pub fn start_race(app: &App) -> Node {
    row()
        .child(button("button.primary", "race.start", Action::Start).flag("data-first", true))
        .maybe(app.races_by_tap().then(|| button("button", "race.lots", Action::DrawLots)))
}

fn race_controls(app: &App) -> Node {
    let seats = app.seats();
    let second_pad = seats.opponent == Opponent::Human && !app.is_face_to_face();
    row()
        .child(race_pad(app, seats.side).flag("data-first", true).attr("aria-describedby", "caption"))
        .maybe(second_pad.then(|| race_pad(app, !seats.side)))
        .child(
            button("button.quiet", "race.lots", Action::DrawLots)
                .flag("aria-disabled", app.session.tap_race().is_none()),
        )
}

fn race_pad(app: &App, side: Side) -> Node {
    let key = line("kbd", if side == app.seats().side { "A" } else { "L" }.into());
    let label = line("span", narration::about(app.seats(), side, "race.tap"));
    el("button.primary.pad")
        .key(side.name())
        .attr("data-race", side.name())
        .on(Action::RaceTap(side))
        .child(label)
        .child(key)
}

fn playback_controls(app: &App) -> Node {
    let next_speed = Speed::ALL[(app.speed() as usize + 1) % 3];
    let speed = say_of("speed", app.speed().name());
    let speed = line("button.quiet", speed.clone()).attr("aria-label", say("speed.now").with("speed", speed));
    row()
        .child(tool(if app.playback.is_paused() { "resume" } else { "pause" }, Action::Pause).key("pause"))
        .child(tool("step", Action::StepLap))
        .child(speed.on(Action::Set(Setting::Speed(next_speed))))
        .child(tool("skip", Action::Skip))
}

fn match_controls(app: &App) -> Node {
    let (session, seats) = (&app.session, app.seats());
    let in_play = session.state().phase() == Phase::Play;
    let friends_turn = seats.opponent == Opponent::Link && in_play && !session.awaits_move();
    row()
        .maybe(friends_turn.then(send_move))
        .maybe(session.can_offer_to_settle().then(|| button("button", "settle.offer", Action::Open(Sheet::Settle))))
        .maybe(session.coach().is_analysing().then(|| button("button.quiet", "analysis.stop", Action::Analyse(false))))
        .maybe(show_again(app).filter(|_| !session.is_computers_turn()))
}

pub fn send_move() -> Node {
    button("button.primary", "link.get", Action::Open(Sheet::Share { position_only: false }))
}

pub fn show_again(app: &App) -> Option<Node> {
    app.session.active().last_turn().map(|_| tool("again", Action::ShowAgain))
}
