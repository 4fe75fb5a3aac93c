//! Routes what a control asks for.

use std::rc::Rc;

use super::App;
use super::app::context;
use crate::app::games::{Import, message_to_friend, read_import};
use crate::app::output::{BannerKind, StatusLifetime};
use crate::app::{Action, Dialog, Effect, GameAction, ImportError};
use crate::board::{Showing, Sound};
use crate::game::{BestTurn, Command, Explorer, Mode, Refusal, SetReport};
use crate::rules::{Hole, Phase};
use crate::saves::{Setting, Speed};
use crate::search::Proving;
use crate::words::{errors, say};

impl App {
    pub(super) fn act(&mut self, action: Action) {
        self.notices.player_acted();
        if !action.keeps_dialog() {
            self.dialog = None;
        }
        // Whoever goes on past the name field has been asked, and is not asked again.
        let sends = matches!(action, Action::Send | Action::Copy(_)) && self.session.live().seats().by_link();
        let invites = matches!(action, Action::Game(GameAction::New(chosen)) if chosen.seats.by_link());
        if (sends || invites) && !self.config.has_asked_name() {
            self.choose(Setting::Name(String::new()));
        }
        if matches!(action, Action::Game(_) | Action::Begin(_)) && !action.keeps_dialog() {
            self.notices.player_went_on();
        }
        match action {
            Action::Session(command) => self.command(command),
            // Another tab has deleted it.
            Action::Game(GameAction::Resume(key)) if !self.library.saves().has(key) => self.act(Action::ListSaved),
            Action::Game(action) => self.library.update(action, context!(self)),
            Action::Begin(mode) => self.begin_for_player(Rc::unwrap_or_clone(mode)),
            Action::Playback(action) => self.animator.update(action, &self.session),
            Action::Hole(hole) => self.press_hole(hole),
            Action::Set(setting) => self.choose(setting),
            Action::NextSpeed => {
                self.choose(Setting::Speed(self.config.next_speed()));
                if self.config.speed() == Speed::Instant {
                    self.animator.skip();
                }
            }

            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::Restore(backup) => self.library.restore_backup(Rc::unwrap_or_clone(backup), context!(self)),
            Action::Close | Action::Wait => {}
            Action::Dismiss => self.notices.dismiss(),
            Action::ListSaved => {
                self.dialog = Some(Dialog::Saved { games: self.library.list(self.session.game().key()), pages: 1 });
                self.ask_to_persist(true);
            }
            Action::MakePuzzle => {
                self.dialog = Some(Dialog::MakePuzzle(BestTurn::of(self.session.live().state().position()), None))
            }
            Action::RestartSet => {
                self.library
                    .change_report(&self.config, |report| *report = SetReport::new(&self.config.asked().puzzles));
                self.session.return_to_match();
                self.open_asked_activity();
            }
            Action::ShowBackup => self.dialog = Some(Dialog::Backup(self.library.backup_text())),
            Action::OpenPasted => {
                if let Some(Dialog::Import { pasted, .. }) = self.dialog.clone() {
                    self.import(&pasted);
                }
            }

            Action::DownloadRecord => self.download("gabata-game.txt", self.session.game().written().to_string()),
            Action::DownloadBackup => {
                let text = self.library.backup_text();
                self.download("gabata-backup.txt", text);
            }
            Action::DownloadProof => {
                if let Some(Proving::Checked(_, file)) = self.session.find().and_then(Explorer::proof) {
                    self.download("gabata.proof", file.clone());
                }
            }
            Action::Copy(text) => {
                if self.session.live().seats().by_link() && text.ends_with(&self.config.game_link(self.session.game()))
                {
                    self.session.game_mut().note_sent();
                }
                self.effects.push(Effect::Copy(text));
            }
            Action::Send => {
                let [message, link] = message_to_friend(self.session.game(), &self.config);
                self.effects.push(Effect::Share { message, link });
            }
            Action::Print => self.effects.push(Effect::Print),
        }
    }

    pub(super) fn choose(&mut self, setting: Setting) {
        self.config.choose(setting.clone());
        self.library.save_setting(setting);
    }

    pub(super) fn import(&mut self, text: &str) {
        let import = match read_import(text, self.session.clock().today()) {
            Ok(import) => import,
            Err(cause) => return self.refuse_import(cause),
        };
        self.dialog = None;
        self.notices.hide_banners_like(&BannerKind::Input(None));
        match import {
            Import::Backup(backup) => return self.library.restore_backup(backup, context!(self)),
            Import::Activity(mode) => self.begin_for_player(*mode),
            Import::Game(asked) => self.library.import_game(*asked, context!(self)),
        }
        self.notices.show_house_rules(&self.session);
    }

    pub(super) fn refuse_import(&mut self, refusal: ImportError) {
        match &mut self.dialog {
            Some(Dialog::Import { error, .. }) => *error = Some(refusal),
            dialog => *dialog = Some(Dialog::Import { pasted: String::new(), error: Some(refusal) }),
        }
    }

    /// Asks the browser not to evict the saves, once there is work in them. Some browsers put that to the player, which
    /// is in order only `on_request`.
    pub(super) fn ask_to_persist(&mut self, on_request: bool) {
        let has_work = self.library.saves().storage_key().is_some() && self.library.has_work(self.session.game());
        if has_work && (!std::mem::replace(&mut self.has_asked_to_persist, true) || on_request) {
            self.effects.push(Effect::Persist { may_prompt: on_request });
        }
    }

    fn download(&mut self, name: &'static str, contents: impl Into<Vec<u8>>) {
        self.effects.push(Effect::Download { name, contents: contents.into() });
    }

    fn begin_for_player(&mut self, mode: Mode) {
        if mode.activity().features().shows_values && !self.session.game().allows_advice() {
            return self.notices.set_status(errors::refusal(&Refusal::NoAdvice));
        }
        self.notices.hide_banners_about_game();
        self.session.begin(mode);
        self.session.note_person_acted();
    }

    fn press_hole(&mut self, hole: Hole) {
        match self.playback().showing() {
            Some(Showing::Step(_) | Showing::Replay(_)) => {
                self.notices.set_status_for(StatusLifetime::WhileShowing, say!("refused.showing"));
            }
            Some(Showing::DrawnRace { .. } | Showing::TapRace) => {}
            None if self.session.live().state().phase() == Phase::Race => self.act(GameAction::StartQuick(None).into()),
            None => self.command(Command::Play(hole)),
        }
    }

    fn command(&mut self, command: Command) {
        // These bear on the match, and need not wait for the last move to be shown.
        let is_decision = matches!(command, Command::Take(_) | Command::Offer(_) | Command::Answer { .. });
        if is_decision {
            self.animator.skip();
        } else if command == Command::Hint && self.playback().is_showing() {
            return;
        }
        let is_move =
            matches!(command, Command::Play(_) | Command::RaceTap(_) | Command::ReviewWorst | Command::Review(_))
                || matches!(command, Command::RetryWorst | Command::Restart | Command::Reveal | Command::Edit(_));
        match self.session.apply(command) {
            Ok(()) if is_decision || is_move => self.notices.player_went_on(),
            Ok(()) => {}
            Err(why) => {
                self.notices.set_status(errors::refused_hole(&why));
                self.animator.nudge();
                self.play(Sound::Refusal);
            }
        }
    }
}
