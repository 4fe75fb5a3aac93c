//! The one way in.

use super::bookmark::{keep_bookmark, open_bookmark};
use super::correspondence::follow_other_tab;
use super::importing::{import, refuse_as_too_large};
use super::keeping::{commit, list_waiting, tell_of_unreadable};
use super::opening::{offer_backup_from_browser, open_page, restore};
use super::progress::{catch_up, pass_time};
use super::{
    Action, App, Attributes, Clock, Configuration, Dialog, Effect, Environment, Message, Snapshot, host, input,
};
use crate::game::{Game, Origin, Seats, Session};
use crate::notation::GameId;
use crate::saves::Saves;
use crate::words::say;

impl App {
    /// The effects of starting come with those of the first update.
    pub fn new(env: Environment, clock: Clock, attributes: &[[String; 2]], snapshot: Option<Snapshot>) -> App {
        let mut rng = fastrand::Rng::with_seed(env.seed);
        let (config, refused) = Configuration::new(env, attributes, clock.today());
        let blank =
            Game::new(GameId::random(&mut rng), Origin::Here, Attributes::default().record(), Seats::default(), 0);
        let mut app = App {
            config,
            session: Session::new(blank),
            saves: Saves::for_this_visit(),
            presenter: Default::default(),
            notices: Default::default(),
            kiosk: Default::default(),
            attention: Default::default(),
            taps: Default::default(),
            reporter: Default::default(),
            experience: Default::default(),
            progress: Default::default(),
            waiting: Vec::new(),
            dialog: None,
            question: String::new(),
            practised: None,
            retrying: Vec::new(),
            editor: Default::default(),
            stage_size: Default::default(),
            clock,
            rng,
            effects: Vec::new(),
        };
        refused.into_iter().for_each(|refused| host::refuse(&mut app, refused));
        open_page(&mut app);
        open_bookmark(&mut app);
        snapshot.iter().for_each(|snapshot| restore(&mut app, snapshot));
        offer_backup_from_browser(&mut app);
        catch_up(&mut app);
        keep_bookmark(&app);
        app
    }

    /// Brings the app up to `clock`, and then takes the message.
    pub fn update(&mut self, clock: Clock, message: Message) -> Vec<Effect> {
        let (had_dialog, was_animating) = (self.dialog.is_some(), self.is_animating());
        let milestones = |app: &App| (app.playback().showing(), app.playback().has_made_four());
        let passed = milestones(self);
        let was_due = self.next_wake().is_some_and(|wake| wake <= clock.now);
        self.saves.forget_listing();
        pass_time(self, clock);
        if take(self, message) {
            catch_up(self);
            commit(self);
            keep_bookmark(self);
            self.effects.push(Effect::Render);
        } else if was_due || was_animating != self.is_animating() || passed != milestones(self) {
            self.effects.push(Effect::Render);
        }
        if self.notices.has_new_announcements() {
            let mut notices = std::mem::take(&mut self.notices);
            notices.fix_announcements(&self.wording());
            self.notices = notices;
            self.effects.push(Effect::Render);
        }
        tell_of_unreadable(self);
        if had_dialog && self.dialog.is_none() {
            // Games may have been deleted to make room.
            self.saves.retry();
        }
        // Many browsers deny every frame its storage, which is no news to a visitor. The menu still says so.
        self.notices.follow_storage(self.saves.is_failing() && !self.config.env().framed);
        // A game in a frame or in a host's page leaves the history to its host.
        if had_dialog != self.dialog.is_some() && self.config.env().is_alone() {
            self.effects.push(Effect::CatchBack(!had_dialog));
        }
        std::mem::take(&mut self.effects)
    }
}

/// Tells whether anything may have changed.
fn take(app: &mut App, message: Message) -> bool {
    match message {
        Message::Tick => return false,
        Message::Hover(hole) => return input::hover(app, hole),
        Message::Measured { size, focused, by_keyboard } => {
            return (std::mem::replace(&mut app.stage_size, size) != size) | app.attention.focus(focused, by_keyboard);
        }

        Message::Press(press) => input::press(app, &press),
        Message::Release => input::release(app),
        Message::Click { action, by } => input::click(app, action, by),
        Message::Key(key) => input::key(app, key),
        Message::FocusMoved => app.taps.focus_moved(),
        Message::Scrolled => _ = input::wake(app, None),
        Message::Typed(text) => input::typed(app, text),
        Message::FileRead(text) => import(app, &text),
        Message::FileTooLarge { bytes } => refuse_as_too_large(app, bytes),
        Message::Back if app.dialog.is_some() => app.dialog = None,
        Message::Back => host::reopen_address(app),
        Message::NotShared => app.dialog = Some(Dialog::Share { position_only: false }),
        Message::Copied { succeeded: true } => app.notices.set_status(say("share.copied")),
        Message::Copied { succeeded: false } => app.notices.set_status(say("share.not-copied")),

        Message::Searched { request, report, finished } => app.session.take_report(&request, report, finished),
        Message::StorageChanged => {
            follow_other_tab(app);
            list_waiting(app);
            app.progress = app.saves.progress();
        }
        Message::Address(address) => host::follow_address(app, address),
        Message::Languages(languages) => app.config.set_languages(languages),
        Message::ReducedMotion(reduced) => app.config.set_reduced_motion(reduced),
        Message::InView(in_view) => app.config.set_in_view(in_view),
        Message::Labelled(labelled) => host::set_labelled(app, labelled),
        Message::OfflineReady(ready) => app.config.set_offline_ready(ready),

        Message::Attribute { name, value } => host::set_attribute(app, &name, value.as_deref()),
        Message::Play(hole) => host::play(app, &hole),
        Message::Undo => host::press(app, Action::Undo),
        Message::Redo => host::press(app, Action::Redo),
        Message::NewGame => host::press(app, Action::PlayAgain),
    }
    true
}
