//! The passing of time: showing what happened, and letting the computer and the kiosk take their turns.

use super::keeping::{commit, note_progress};
use super::notices::{Lasting, Subject};
use super::opening::{begin, note_helped, open_page};
use super::{App, Clock, Effect, HostEvent};
use crate::board::{Showing, Sound};
use crate::game::{Activity, Puzzle, RaceMode, SessionEvent, TakenStep};
use crate::rules::{Phase, Step};
use crate::saves::Speed;
use crate::words::{Text, errors, narration, say};

/// A breath before the computer moves, so that its move is not taken for the end of the last one.
const PAUSE_MS: f64 = 350.0;
/// Where nothing is animated, the breath is the only time in which to read the last move.
const READING_PAUSE_MS: f64 = 1100.0;
const DEMO_RESULT_MS: f64 = 4000.0;

impl App {
    /// Whether every frame needs drawing.
    pub fn is_animating(&self) -> bool {
        self.playback().is_moving()
    }

    /// How things stand, unless that would promise a turn in an exercise that has none.
    pub(super) fn spoken_standing(&self) -> Option<Text> {
        let is_exercise = matches!(self.session.activity(), Some(Activity::Lesson(_) | Activity::Puzzle { .. }));
        (!is_exercise || self.session.awaits_move()).then(|| narration::standing(self.seats(), self.session.state()))
    }

    /// When something next happens by itself. Frames stop in a hidden tab, so a timeline's end is among these.
    pub fn next_wake(&self) -> Option<f64> {
        let now = self.clock.now;
        let wakes = [
            self.is_animating().then(|| now + self.playback().remaining() / rate(self)),
            automatic_step_due(self),
            self.session.tap_race().filter(|_| self.dialog.is_none()).and_then(|race| race.next_change(now)),
            self.attention.next_change(now),
            self.kiosk.next_change(now),
        ];
        wakes.into_iter().flatten().reduce(f64::min)
    }
}

/// Brings the app up to `clock`.
pub fn pass_time(app: &mut App, clock: Clock) {
    let elapsed = (clock.now - app.clock.now).max(0.0) * rate(app);
    let is_counted_in = |app: &App| app.session.tap_race().map(|race| race.countdown(app.clock.now).is_none());
    let was_counted_in = is_counted_in(app);
    app.clock = clock;
    if let Some(sound) = app.presenter.advance(clock.now, elapsed, app.session.tap_race().is_some()) {
        play(app, sound);
    }
    if !app.is_showing() {
        app.notices.showing_ended();
    }
    app.session.run_race(clock.now, app.dialog.is_some());
    if (was_counted_in, is_counted_in(app)) == (Some(false), Some(true)) {
        app.notices.announce(say("race.go"));
    }
    if app.kiosk.has_expired(clock.now) {
        reset_kiosk(app);
    }
    catch_up(app);
}

/// Shows whatever has happened, takes every step that is due, and saves.
pub fn catch_up(app: &mut App) {
    loop {
        let events = app.session.take_events();
        events.iter().for_each(|event| show(app, event));
        if is_instant(app) && app.session.tap_race().is_none() {
            app.presenter.skip();
        }
        if !events.is_empty() {
            commit(app);
            app.effects.push(Effect::Render);
        }
        if automatic_step_due(app).is_none_or(|due| due > app.clock.now) {
            return;
        }
        take_automatic_step(app);
    }
}

fn reset_kiosk(app: &mut App) {
    app.effects.extend(app.kiosk.stay().map(|seconds| Effect::Tell(HostEvent::Reset { seconds })));
    app.config.replace_chosen(Default::default());
    (app.attention, app.notices, app.question, app.practised, app.editor) = Default::default();
    open_page(app);
    app.kiosk.note_reset();
    demonstrate(app);
}

fn demonstrate(app: &mut App) {
    begin(app, Activity::Demo);
    app.session.start(RaceMode::Lots, app.clock.now);
}

fn is_instant(app: &App) -> bool {
    let asked_for = matches!(app.playback().showing(), Some(Showing::Replay(_)));
    app.config.speed() == Speed::Instant && !asked_for && !app.session.is_demonstrating()
}

/// The timeline's milliseconds for each real one.
fn rate(app: &App) -> f64 {
    match app.config.speed() {
        _ if app.is_racing() => 1.0,
        Speed::Slow => 0.6,
        Speed::Normal | Speed::Instant => 1.0,
        // One lap is for counting.
        Speed::Fast if app.playback().is_paused() => 1.0,
        Speed::Fast => 2.5,
    }
}

fn automatic_step_due(app: &App) -> Option<f64> {
    let reading = app.config.env().reduced_motion && !app.config.asks_for_instant();
    let pause = match app.session.automatic_step() {
        _ if app.is_showing() => return None,
        _ if app.session.is_demonstrating() && !app.config.is_in_view() => return None,
        Some(Step::Race(_)) => 0.0,
        _ if app.playback().is_held() => return None,
        // The computer does not move while a dialog hides the board.
        _ if app.dialog.is_some() => return None,
        None if app.session.is_demonstrating() && app.session.state().position().is_over() => DEMO_RESULT_MS,
        None => return None,
        // Nobody could follow a puzzle's solution if it all came at once.
        Some(_) if is_instant(app) && (reading || app.session.activity().is_some()) => READING_PAUSE_MS,
        Some(_) if is_instant(app) => 0.0,
        Some(_) => PAUSE_MS / rate(app),
    };
    Some(app.presenter.rested_at() + pause)
}

fn take_automatic_step(app: &mut App) {
    if app.session.automatic_step().is_none() {
        demonstrate(app);
    } else if let Err(why) = app.session.take_automatic_step() {
        app.notices.raise(Subject::Game, errors::refusal(&why), None);
        app.presenter.rest_until(app.clock.now + READING_PAUSE_MS);
    }
}

fn show(app: &mut App, event: &SessionEvent) {
    app.presenter.show(event, app.clock.now);
    app.notices.board_changed();
    if *event != SessionEvent::HintFound {
        app.attention.board_changed();
    }
    match event {
        SessionEvent::Stepped(taken) => tell_of_step(app, taken),
        SessionEvent::RaceBegan(_) => app.notices.announce(say("race.ready")),
        SessionEvent::Retold => retell(app),
        SessionEvent::HintFound => {
            note_helped(app);
            if let Some(hint) = app.session.coach().hint() {
                app.notices.announce(say("hint.hole").with("hole", hint.hole.name()).then(narration::hint(hint)));
            }
        }
        SessionEvent::OfferDeclined => app.notices.set_status_for(Lasting::UntilBoardChanges, say("settle.declined")),
        &SessionEvent::LessonEnded(lesson) => {
            note_progress(app, &|progress| progress.note_passed(lesson));
            app.effects.extend([Effect::Committed, Effect::Tell(HostEvent::LessonEnd(lesson.topic))]);
        }
        &SessionEvent::PuzzleEnded { number, solved, revealed } => {
            number.filter(|_| solved).into_iter().for_each(|number| note_solved(app, number));
            app.effects.push(Effect::Tell(app.reporter.puzzle_ended(number, solved, revealed)));
        }
        _ => {}
    }
}

fn note_solved(app: &mut App, number: u16) {
    // A day's puzzle may be opened before midnight, and solved after.
    let days = [app.reporter.opened_on(), app.clock.today()];
    let day = days.into_iter().find(|&day| Puzzle::of_the_day(day).number == Some(number));
    note_progress(app, &|progress| {
        progress.note_solved(number);
        day.iter().for_each(|&day| progress.note_daily(day));
    });
    app.effects.push(Effect::Committed);
}

/// Shows and says what a friend did.
fn retell(app: &mut App) {
    let (account, seats) = (app.session.account(), app.seats());
    if app.config.speed() != Speed::Instant {
        app.presenter.show_again(account);
    }
    let told: Vec<_> = account.steps().iter().map(|taken| narration::spoken_step(seats, taken)).collect();
    if !told.is_empty() {
        app.notices.announce(Text::Sentences(told));
    }
}

fn tell_of_step(app: &mut App, taken: &TakenStep) {
    if taken.summary.is_some() && is_instant(app) {
        let mut telling = taken.events.iter().filter_map(|&event| Sound::of(event));
        let telling =
            telling.rfind(|sound| matches!(sound, Sound::Capture | Sound::Claim | Sound::Pinch | Sound::Pass));
        play(app, telling.unwrap_or(Sound::Drop));
    }
    match (app.session.activity(), &taken.summary) {
        (None | Some(Activity::Variation), _) => app.notices.announce(narration::spoken_step(app.seats(), taken)),
        // The caption of a lesson or a puzzle is read out too, and says what came of it.
        (Some(Activity::Demo), _) | (_, None) => {}
        (_, Some(played)) => {
            app.notices.announce(narration::spoken_move(app.seats(), played).and(app.spoken_standing()))
        }
    }
    if app.session.activity().is_none() {
        app.effects.extend(host_events(taken).into_iter().flatten().map(Effect::Tell));
    }
}

fn host_events(taken: &TakenStep) -> [Option<HostEvent>; 3] {
    let position = *taken.after.position();
    [
        taken.summary.as_ref().map(|it| HostEvent::Move { position, hole: it.from, side: it.side, taken: it.taken }),
        taken.round_end().map(|_| HostEvent::RoundEnd { position, round: taken.after.round() }),
        if let Phase::Over(outcome) = taken.after.phase() {
            Some(HostEvent::GameEnd { position, outcome })
        } else {
            None
        },
    ]
}

fn play(app: &mut App, sound: Sound) {
    if app.config.sounds() && app.kiosk.has_visitor() {
        app.effects.push(Effect::Play(sound));
    }
}
