//! Putting a game on the board, and keeping it saved. The game that it replaces stays among the saved ones.

use super::notices::Subject;
use super::{Action, App, Effect};
use crate::game::{Experience, Game, GameHeader, GameKey, Origin, Seats};
use crate::notation::{GameId, Record};
use crate::rules::Phase;
use crate::saves::{Progress, Save, SaveError, Setting};
use crate::words::{Text, say};

pub fn make_game(app: &mut App, origin: Origin, record: Record, seats: Seats) -> Game {
    let seed = app.config.asked().seed().unwrap_or_else(|| app.rng.u32(..));
    Game::new(GameId::random(&mut app.rng), origin, record, seats, seed)
}

/// `game` under the identity that it came with, unless another on this device has that.
pub fn with_identity(app: &mut App, game: Game, id: Option<GameId>) -> Game {
    let named = id.map(|id| game.copy_as(id));
    named.filter(|named| !app.saves.has(named.key())).unwrap_or(game)
}

/// Gives the board to a game that is as it was saved, or that is not worth saving until it changes.
pub fn put_on_board(app: &mut App, game: Game, welcome: bool) {
    commit(app);
    app.saves.set_visit(app.config.visit());
    app.saves.open(&game);
    app.experience = experience_besides(app, game.header());
    app.reporter.match_loaded(game.is_played());
    app.session.load(game, welcome);
    list_waiting(app);
    app.dialog = None;
    app.notices.lower_about_board();
    app.effects.push(Effect::Committed);
}

fn experience_besides(app: &mut App, game: GameHeader) -> Experience {
    let has_seen_race = app.saves.summaries().iter().any(|save| save.has_raced && save.game.key != game.key);
    let teaches =
        |other: &GameHeader| other.key != game.key && other.is_played && Experience::are_alike(other.rules, game.rules);
    Experience::from_games(has_seen_race, app.saves.games(teaches).map(|save| save.game))
}

pub fn list_waiting(app: &mut App) {
    let key = app.session.game().key();
    let by_link = app.saves.games(|game| game.seats.by_link() && game.key != key);
    app.waiting = by_link.map(|save| save.game).filter(Game::awaits_answer).collect();
}

/// As [`put_on_board`], and makes it the latest game on the device.
pub fn switch_to(app: &mut App, game: Game, welcome: bool) {
    put_on_board(app, game, welcome);
    save(app);
}

/// Saves the match and tells the host, if it has changed.
pub fn commit(app: &mut App) {
    if app.saves.is_behind(app.session.game()) {
        app.effects.push(Effect::Committed);
        save(app);
        let game = app.session.game();
        if game.is_played() && matches!(game.state().phase(), Phase::Over(_)) {
            let game = game.clone();
            note_progress(app, &|progress| progress.note_result(&game));
        }
    }
}

pub fn save(app: &mut App) {
    app.saves.set_visit(app.config.visit());
    while app.saves.keep(app.session.game(), app.clock.wall).is_err() {
        let other = Action::Resume(app.session.game().key());
        app.session.rename(GameId::random(&mut app.rng));
        app.notices.raise(Subject::Game, say("storage.apart"), Some(("link.other-version", other)));
    }
}

/// Keeps a game that is not in play, beside any that has its identity.
pub fn keep_beside(app: &mut App, save: Save) -> GameKey {
    let is_taken = app.saves.has(save.game.key());
    let game = if is_taken { save.game.copy_as(GameId::random(&mut app.rng)).superseded() } else { save.game };
    let key = game.key();
    app.saves.add(&Save { game, ..save });
    key
}

pub fn delete(app: &mut App, key: GameKey) {
    app.saves.delete(key);
    list_waiting(app);
    app.notices.withdraw(&Action::Resume(key));
    app.notices.announce(say("saved.deleted"));
}

pub fn undelete(app: &mut App, key: GameKey) {
    if let Some(save) = app.saves.take_deleted(key) {
        keep_beside(app, save);
        list_waiting(app);
    }
}

pub fn choose(app: &mut App, setting: Setting) {
    app.config.choose(setting.clone());
    app.saves.keep_setting(setting);
    app.effects.push(Effect::Committed);
}

/// Adds to what is stored now, which another tab may have changed.
pub fn note_progress(app: &mut App, change: &dyn Fn(&mut Progress)) {
    let stored = app.saves.progress();
    let mut progress = stored.clone();
    progress.merge(&app.progress);
    change(&mut progress);
    if progress != stored {
        app.saves.keep_progress(&progress);
    }
    app.progress = progress;
}

pub fn tell_of_unreadable(app: &mut App) {
    let told = |error: &SaveError| say(if *error == SaveError::TooNew { "storage.too-new" } else { "storage.damaged" });
    if let Some(text) = app.saves.take_unreadable().iter().map(told).reduce(Text::then) {
        app.notices.raise(Subject::Unreadable, text, None);
    }
}
