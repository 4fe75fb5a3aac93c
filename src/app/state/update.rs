//! The one way in: let time pass, route the message, and finish by showing and saving what happened.

use super::App;
use super::app::context;
use crate::app::games::{Library, too_large};
use crate::app::output::{StatusLifetime, announcement, host_events};
use crate::app::start_up::{Arrival, kept_activity, lands_at_home, remember};
use crate::app::{Configuration, Dialog, Effect, Environment, Guides, InputMessage, Message, Snapshot};
use crate::board::{Layout, Point, Sound};
use crate::game::{Clock, Command, Game, Origin, Seats, Session, SessionEvent};
use crate::notation::{GameId, Record};
use crate::rules::{State, Variant};
use crate::saves::{Save, Speed};
use crate::words::say;

impl App {
    /// The effects of starting come with those of the first update.
    pub fn new(env: Environment, clock: Clock, attributes: &[[String; 2]], snapshot: Option<Snapshot>) -> App {
        let mut rng = fastrand::Rng::with_seed(env.seed);
        let (config, bad_values) = Configuration::new(env, attributes, clock.today());
        let blank = Record::new(State::of(Variant::default()));
        let game = Game::new(GameId::random(&mut rng), Origin::Here, blank, Seats::default(), 0);
        let mut app = App {
            config,
            session: Session::new(game, clock, rng.clone().fork()),
            library: Library::new(rng),
            animator: Default::default(),
            notices: Default::default(),
            debouncer: Default::default(),
            pointed: Default::default(),
            idle: Default::default(),
            dialog: None,
            stage: Default::default(),
            has_asked_to_persist: false,
            shown_address: None,
            effects: Vec::new(),
        };
        let carried = snapshot.as_ref().and_then(|it| it.save.parse().ok()).map(|save: Save| save.game);
        let is_plain_start = snapshot.is_none() && bad_values.is_empty();
        app.open_page(Arrival::Load(carried));
        app.session.set_kept(kept_activity(app.library.saves()));
        if let Some(snapshot) = snapshot {
            app.config.set_chosen(snapshot.settings.parse().unwrap_or_default());
            app.library.change_progress(|progress| progress.merge(&snapshot.progress.parse().unwrap_or_default()));
            if app.library.carry_report(&snapshot.report, &app.config) && app.session.puzzle().is_some() {
                app.open_asked_activity();
            }
        }
        bad_values.into_iter().for_each(|(name, why)| app.refuse(Some(name), why));
        app.finish_update(true, false);
        if is_plain_start && lands_at_home(&app.session, &app.config, &app.library) {
            app.dialog = Some(Dialog::Home(app.session.game().header().rules.ruleset()));
            app.finish_update(false, false);
        }
        app
    }

    /// Brings the app up to `clock`, and then takes the message.
    pub fn update(&mut self, clock: Clock, message: Message) -> Vec<Effect> {
        // The page is built again only at these points of an animation, and not for every frame.
        let stage = |app: &App| (app.playback().is_moving(), app.playback().showing(), app.playback().last_four());
        let (old_stage, had_dialog) = (stage(self), self.dialog.is_some());
        let was_due =
            self.next_wake().is_some_and(|wake| wake <= clock.now) || clock.today() != self.session.clock().today();
        self.pass_time(clock);
        let may_have_changed = self.route(message);
        if self.finish_update(may_have_changed, had_dialog) || was_due || stage(self) != old_stage {
            self.effects.push(Effect::Render);
        }
        std::mem::take(&mut self.effects)
    }

    /// Returns false if the message has certainly changed nothing.
    fn route(&mut self, message: Message) -> bool {
        match message {
            Message::Tick => return false,
            Message::Input(InputMessage::Hover(hole)) if self.pointed.hovered() == hole => return false,
            Message::Measured { size, room, focused, by_keyboard } => {
                let stage = (size, Layout::is_tall(Point::new(room, size.y)));
                return (std::mem::replace(&mut self.stage, stage) != stage) | self.pointed.focus(focused, by_keyboard);
            }
            Message::Input(message) => self.take_input(message),
            Message::Host(message) => self.take_from_host(message),
            Message::Page(change) => self.follow_page(change),
            Message::Searched { request, report, finished } => self.session.take_report(&request, report, finished),
            Message::FileRead(text) => self.import(&text),
            Message::FileTooLarge { bytes } => self.refuse_import(too_large(bytes).into()),
            Message::StorageChanged => self.library.reload(context!(self)),
            Message::Shared { succeeded: true } => self.session.game_mut().note_sent(),
            Message::Shared { succeeded: false } => self.dialog = Some(Dialog::Share { position_only: false }),
            Message::Copied { succeeded } => {
                self.notices.set_status(if succeeded { say!("share.copied") } else { say!("share.not-copied") });
            }
        }
        true
    }

    /// Shows what has happened, takes every step that is due, and saves. Returns whether the page has changed.
    fn finish_update(&mut self, mut has_changed: bool, had_dialog: bool) -> bool {
        loop {
            for event in self.session.take_events() {
                self.dispatch(&event);
                has_changed = true;
            }
            if self.is_instant() && self.session.live().tap_race().is_none() {
                self.animator.skip();
            }
            if !self.take_step_if_due() {
                break;
            }
        }
        if has_changed && Guides::wants_finger(&self.session, &self.config, self.library.experience()) {
            _ = self.session.apply(Command::Guide);
        }
        if let Some(tune) = self.animator.take_ending() {
            self.play(tune);
        }
        if had_dialog && self.dialog.is_none() {
            // Games may have been deleted to make room.
            self.library.saves_mut().retry();
        }
        // A game in a frame or in a host's page leaves the browser's history to its host.
        if had_dialog != self.dialog.is_some() && self.config.page().owns_window() {
            self.effects.push(Effect::CatchBack(!had_dialog));
        }
        if has_changed {
            self.effects.extend(self.library.commit(context!(self)).then_some(Effect::Committed));
            self.ask_to_persist(false);
            self.show_address();
            remember(&self.session, &self.config, self.library.saves());
            self.notices.publish_announcements(self.config.wording(self.session.live().game().names()));
        }
        has_changed
    }

    fn show_address(&mut self) {
        let address = self.config.address_with(self.session.activity().shared_line());
        if self.config.page().owns_window() && address != self.address() {
            self.effects.push(Effect::ShowAddress(address.clone()));
            self.shown_address = Some(address);
        }
    }

    /// Passes an event to each part that follows the session.
    fn dispatch(&mut self, event: &SessionEvent) {
        self.animator.show(event, &self.session, self.session.clock().now);
        self.library.note_event(event, &self.session);
        self.library.note_effort(event, &self.session, &self.config);
        self.effects.extend(host_events(event, &self.session, &self.config).into_iter().map(Effect::Emit));
        if let Some(text) = announcement(event, &self.session) {
            self.notices.announce(text);
        }
        self.notices.board_changed();
        if !matches!(event, SessionEvent::HintFound | SessionEvent::PuzzleHelped(_)) {
            self.pointed.board_changed();
        }
        match event {
            SessionEvent::Loaded => self.dialog = None,
            SessionEvent::OfferDeclined => {
                self.notices.set_status_for(StatusLifetime::UntilBoardChanges, say!("settle.declined"));
            }
            SessionEvent::TurnReceived if self.config.speed() != Speed::Instant => {
                self.animator.show_again(self.session.live().recent_steps());
            }
            SessionEvent::Stepped(taken) if taken.summary.is_some() && self.is_instant() => {
                self.play(Sound::of_whole_move(&taken.events));
            }
            _ => {}
        }
    }
}
