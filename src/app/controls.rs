//! What each control does.

use super::carrying::backup_text;
use super::correspondence::join;
use super::importing::import;
use super::keeping::{choose, delete, switch_to, undelete};
use super::notices::{Lasting, Subject};
use super::opening::{
    begin, begin_by_choice, new_match, note_acted, play_again, play_on_from_here, rematch, start, start_as_asked,
    start_quick,
};
use super::progress::catch_up;
use super::{Action, App, Dialog, Draft, Effect};
use crate::board::Showing;
use crate::game::{Account, Activity, BestTurn, Edit, Editor, Opponent, Origin, Refusal, Seats, Session};
use crate::notation::Offer;
use crate::rules::{Hole, Phase, State, Variant};
use crate::saves::{Setting, Speed};
use crate::words::{errors, narration, say};

const SAVED_GAMES_AT_A_TIME: usize = 20;

pub fn act(app: &mut App, action: Action) {
    let now = app.clock.now;
    app.notices.clear_status();
    if let (Some(Dialog::Puzzles { motif, .. }), Action::Puzzle { .. }) = (&app.dialog, &action) {
        app.practised = *motif;
    }
    if !action.keeps_dialog() {
        app.dialog = None;
    }
    match action {
        Action::Hole(hole) => play_hole(app, hole),
        Action::RaceTap(side) => app.session.tap(side, now),
        Action::Start => start(app),
        Action::StartQuick(language) => {
            language.into_iter().for_each(|tag| choose(app, Setting::Language(tag)));
            start_quick(app);
        }
        Action::DrawLots => {
            app.session.draw_lots();
            note_acted(app);
        }
        Action::Undo if app.session.setup().is_some() => edit_setup(app, Editor::undo),
        Action::Redo if app.session.setup().is_some() => edit_setup(app, Editor::redo),
        Action::Undo => retrace(app, "played.undone", &|session| session.undo(now)),
        Action::Redo => retrace(app, "played.redone", &Session::redo),
        Action::Hint if app.is_showing() => {}
        Action::Hint => app.session.ask_hint(),

        Action::Pause => app.presenter.toggle_pause(),
        Action::StepLap => app.presenter.step_lap(),
        Action::NextSpeed => next_speed(app),
        Action::Skip => app.presenter.skip(),
        Action::ShowAgain => app.presenter.show_again(app.session.account()),
        Action::ShowAgainFrom(at) => app.presenter.show_again(&Account::since(app.session.game(), at)),

        Action::Take(step) => decide(app, &|app| app.session.take(step.clone())),
        Action::Offer(offer) => decide(app, &|app| app.session.offer(offer)),
        Action::Answer { agreed } => decide(app, &|app| app.session.answer(agreed)),
        Action::WithdrawOffer => app.session.withdraw_offer(),

        Action::PlayAgain => play_again(app),
        Action::Rematch(rules) => rematch(app, Origin::Here, State::of(rules)),
        Action::StartAgain => start_as_asked(app, app.config.asked().seats(Seats::default())),
        Action::NewGame(Draft { rules, seats, .. }) => new_match(app, Origin::Here, State::of(rules), seats),
        Action::FinishFor(draft) => {
            decide(app, &|app| app.session.offer(Offer::Finish));
            // The host hears of the ending while it is still the match's.
            catch_up(app);
            act(app, draft.map_or(Action::PlayAgain, Action::NewGame));
        }
        Action::SitAt(side) => app.session.reseat(Seats { side, ..Seats::default() }, app.session.game().seed()),
        Action::TakeFriendsSide(link) => join(app, &link, !app.session.game().seats().side),

        Action::Set(setting) => choose(app, setting),
        Action::Open(dialog) => app.dialog = Some(dialog),
        Action::Close | Action::Wait => {}
        Action::Dismiss(nth) => app.notices.dismiss(nth),

        Action::Analyse(on) => app.session.set_analysing(on),
        Action::Review(at) => app.session.review_at(at),
        Action::StepReview { forwards } => app.session.step_review(forwards),
        Action::StopReview(stopped) => app.session.stop_review(stopped),
        Action::PlayOnFromHere => play_on_from_here(app),
        Action::PlayBestLine => {
            _ = app.session.best_line().to_vec().into_iter().try_for_each(|it| app.session.press(it))
        }

        Action::Learn(lesson) => begin_by_choice(app, Activity::Lesson(lesson)),
        Action::Puzzle { puzzle, revealing } => {
            if app.session.review().is_some() {
                app.retrying = app.session.mistakes();
            }
            begin_by_choice(app, Activity::Puzzle { puzzle: (*puzzle).clone(), revealing })
        }
        Action::SetUp => open_setup(app),
        Action::Edit(edit) => {
            edit_setup(app, |editor| editor.edit(edit));
            if let Edit::Use(_, hole) = edit {
                app.notices.announce(narration::hole(app.seats(), app.session.board(), hole));
            }
        }
        Action::PlaySetup { analysing } => play_setup(app, analysing),
        Action::MakePuzzle => {
            let best = BestTurn::of(app.session.state().position());
            app.dialog = Some(Dialog::MakePuzzle(best));
        }
        Action::Graduate(rules) => graduate(app, rules),
        Action::Leave if app.is_trying_setup() => edit_setup(app, |_| {}),
        Action::Leave => app.session.leave(),

        Action::ListSaved => list_saved(app),
        Action::ListMore => {
            if let Some(Dialog::Saved { listed, .. }) = &mut app.dialog {
                *listed += SAVED_GAMES_AT_A_TIME;
            }
        }
        Action::Resume(key) => match app.saves.load(key) {
            Some(save) => switch_to(app, save.game, false),
            None => list_saved(app),
        },
        Action::Delete(key) => delete(app, key),
        Action::Undelete(key) => undelete(app, key),

        Action::OpenPasted => {
            if let Some(Dialog::Import { pasted, .. }) = app.dialog.clone() {
                import(app, &pasted);
            }
        }
        Action::Copy(text) => app.effects.push(Effect::Copy(text)),
        Action::DownloadRecord => {
            app.effects.push(Effect::Download { name: "gabata-game.txt", text: app.written_record() })
        }
        Action::DownloadBackup => {
            let text = backup_text(app);
            app.effects.push(Effect::Download { name: "gabata-backup.txt", text });
        }
        Action::ShowBackup => app.dialog = Some(Dialog::Backup(backup_text(app))),
        Action::Send(link) => app.effects.push(Effect::Share(link)),
        Action::Print => app.effects.push(Effect::Print),
    }
}

/// Undo and redo show no move, so they say where they have led.
fn retrace(app: &mut App, done: &str, go: &dyn Fn(&mut Session)) {
    let before = app.session.active().cursor();
    go(&mut app.session);
    if app.session.active().cursor() != before {
        app.notices.announce(say(done).and(app.spoken_standing()));
    }
}

fn next_speed(app: &mut App) {
    let (speeds, speed) = (app.config.speeds(), app.config.speed());
    let next = speeds[(speed as usize + 1) % speeds.len()];
    choose(app, Setting::Speed(next));
    if next == Speed::Instant {
        app.presenter.skip();
    }
}

fn play_hole(app: &mut App, hole: Hole) {
    match app.playback().showing() {
        Some(Showing::Step(_) | Showing::Replay(_)) => {
            app.notices.set_status_for(Lasting::WhileShowing, say("refused.showing"))
        }
        Some(Showing::DrawnRace { .. } | Showing::TapRace) => {}
        None if app.session.state().phase() == Phase::Race => start_quick(app),
        None => match app.session.press(hole) {
            Ok(()) => {
                app.notices.lower(&Subject::Game);
                note_acted(app);
            }
            Err(why) => app.notices.set_status(errors::refused_hole(&why)),
        },
    }
}

fn open_setup(app: &mut App) {
    let position = app.session.puzzle().map_or(*app.session.state().position(), |puzzle| puzzle.position);
    let has_set_draft_aside = app.editor.open(&position);
    edit_setup(app, |_| {});
    if has_set_draft_aside {
        // Showing a new board clears the status.
        catch_up(app);
        app.notices.set_status(say("setup.earlier"));
    }
}

/// Puts the editor's board on show, after a change to it.
fn edit_setup(app: &mut App, change: impl FnOnce(&mut Editor)) {
    change(&mut app.editor);
    app.editor.current().into_iter().for_each(|setup| begin(app, Activity::Setup(setup)));
}

/// The person has the move. To analyse, they have both sides.
fn play_setup(app: &mut App, analysing: bool) {
    let (from, seats) = (*app.session.state(), app.session.game().seats().for_next_game());
    let seats = match analysing {
        true => Seats { opponent: Opponent::Human, ..seats },
        false if seats.are_both_here() => seats,
        false => Seats { side: from.position().mover(), ..seats },
    };
    new_match(app, Origin::Here, from, seats);
    app.session.set_analysing(analysing);
}

/// Something other than a move that bears on the match, and that need not wait for the last move to be shown.
fn decide(app: &mut App, decision: &dyn Fn(&mut App) -> Result<(), Refusal>) {
    app.presenter.skip();
    match decision(app) {
        Ok(()) => app.notices.lower(&Subject::Game),
        Err(why) => app.notices.set_status(errors::refusal(&why)),
    }
}

/// Any match under way stays among the saved ones. With simple controls, the host says where every game starts.
fn graduate(app: &mut App, rules: Variant) {
    let seats = app.session.game().seats().for_next_game();
    if app.config.asked().gives_game() && !app.config.has_full_controls() {
        return start_as_asked(app, seats);
    }
    let is_quick = app.config.offers_both_lengths() && !app.session.has_begun();
    new_match(app, Origin::Here, State::of(if is_quick { rules.quick() } else { rules }), seats);
}

fn list_saved(app: &mut App) {
    let open = app.session.game().key();
    let mut games: Vec<_> = app.saves.games(|game| game.key != open).collect();
    for save in app.saves.deleted() {
        games.insert(games.partition_point(|other| other.stamp > save.stamp), save.clone());
    }
    app.dialog = Some(Dialog::Saved { games, listed: SAVED_GAMES_AT_A_TIME });
}
