//! The strip under the board: the caption, and the few controls that the moment calls for.

use super::caption::Caption;
use super::controls::{button_as, icon, row, tool};
use super::widget::{Widget, el, line};
use crate::app::{Action, Configuration, PlaybackAction};
use crate::board::Playback;
use crate::game::{Command, LiveGame, Named, Seats, Session, Speech};
use crate::rules::{Capture, Side};
use crate::saves::Speed;
use crate::words::{say, say_of};

/// `controls` are the activity's, for when the board is at rest.
pub fn near(
    caption: Caption,
    controls: Widget,
    session: &Session,
    config: &Configuration,
    playback: &Playback,
) -> Widget {
    // Playback's controls stay between one move and the computer's, so that a pause can begin there.
    let awaits_computer = session.is_computers_turn() && config.speed() != Speed::Instant;
    let controls = if playback.is_racing() {
        race_controls(session.live(), config)
    } else if playback.is_showing() || is_paused(session, playback) || awaits_computer {
        playback_controls(session, playback, config.speed())
    } else {
        controls
    };
    el("div.dock")
        .flag("data-exercise", session.in_exercise())
        .flag("data-racing", playback.is_racing())
        .flag("data-editing", session.live().draft_mover().is_some())
        .child(spoken_caption(caption, session, playback))
        .child(controls)
}

/// The far player's own strip, on a table screen.
pub fn far(caption: Caption, seats: Seats, playback: &Playback) -> Widget {
    let pad = playback.is_racing().then(|| race_pad(seats, !seats.side));
    let words = lines(caption).attr("aria-hidden", "true");
    el("div.dock.far").flag("data-racing", playback.is_racing()).child(words).child(row().maybe(pad))
}

/// Whether a pause is holding anything back. At the end of a lesson or a puzzle, it is not.
pub fn is_paused(session: &Session, playback: &Playback) -> bool {
    playback.is_held() && (playback.is_showing() || !session.in_exercise() || session.automatic_step().is_some())
}

pub fn spoken_caption(caption: Caption, session: &Session, playback: &Playback) -> Widget {
    // The words of an exercise or an offer are not about a move, so nothing else would read them out.
    let speaks = !playback.is_showing() && session.features().speech != Speech::EveryStep
        || session.game().has_offer_waiting()
        || session.live().is_looking_back();
    let busy = session.is_computers_turn() || session.live().is_weighing_offer();
    lines(caption)
        .maybe(call_on_four(session.live(), playback))
        .attr("id", "caption")
        .attr("aria-live", if speaks { "polite" } else { "off" })
        .flag("data-thinking", busy && !playback.is_showing() && !playback.is_held())
}

pub fn lines(Caption { headline, detail }: Caption) -> Widget {
    el("div.caption").child(line("p.headline", headline)).maybe(detail.map(|text| line("p.detail", text)))
}

/// What Rab'e players call out on making four.
fn call_on_four(live: &LiveGame, playback: &Playback) -> Option<Widget> {
    let last = live.recent_steps().last_move().filter(|it| it.by == Some(Capture::Four) && !it.after.is_over());
    let at_rest = last.map(|last| last.side).filter(|_| !live.is_looking_back() && live.coach().hint().is_none());
    let side = if playback.is_showing() { playback.last_four() } else { at_rest }?;
    let words = line("i", "lahemay walidateliy!".into()).attr("translate", "no");
    let call = el("p.call").key(side.name()).flag("data-near", side == live.seats().side);
    Some(call.child(icon("cow")).child(words).child(line("span", say!("cry.meaning"))))
}

fn race_controls(live: &LiveGame, config: &Configuration) -> Widget {
    let seats = live.seats();
    let has_second_pad = seats.are_both_here() && !config.is_face_to_face(seats);
    row()
        .child(race_pad(seats, seats.side).flag("data-first", true).attr("aria-describedby", "caption"))
        .maybe(has_second_pad.then(|| race_pad(seats, !seats.side)))
        .child(button_as("button.quiet.apart", say!("race.lots"), Command::DrawLots).enabled(live.tap_race().is_some()))
}

fn race_pad(seats: Seats, side: Side) -> Widget {
    let pad = el("button.primary.pad").key(side.name()).attr("data-race", side.name()).on(Command::RaceTap(side));
    let key = line("kbd", if side == seats.side { "A" } else { "L" }.into());
    pad.child(line("span", say!("race.tap", who = (seats, side)))).child(key)
}

fn playback_controls(session: &Session, playback: &Playback, speed: Speed) -> Widget {
    let has_lap = playback.is_showing() || session.is_computers_turn() || session.automatic_step().is_some();
    let (is_paused, speed) = (playback.is_paused(), say_of!("speed", speed));
    let speed = line("button.quiet.speed", speed.clone()).attr("aria-label", say!("speed.now", speed));
    // The grid has a place for each, so Pause and Skip stay where they are when the others appear.
    row()
        .flag("data-tools", true)
        .maybe(is_paused.then(|| tool(say!("tool.step"), PlaybackAction::StepLap).enabled(has_lap)))
        .child(
            tool(if is_paused { say!("tool.resume") } else { say!("tool.pause") }, PlaybackAction::Pause).key("pause"),
        )
        .child(tool(say!("tool.skip"), PlaybackAction::Skip).enabled(playback.is_showing()))
        .maybe(is_paused.then(|| speed.on(Action::NextSpeed)))
}
