//! Carrying games and progress to another device. Nothing that is there already is lost, and nothing comes twice.

use std::collections::HashMap;

use super::keeping::{keep_beside, list_waiting, note_progress, put_on_board};
use super::notices::Subject;
use super::{Action, App};
use crate::game::{Game, GameHeader, GameKey};
use crate::saves::Backup;
use crate::words::say;

pub fn backup_text(app: &mut App) -> String {
    let games = app.saves.games(GameHeader::is_worth_keeping).collect();
    Backup { progress: app.progress.clone(), games }.to_string()
}

pub fn merge_backup(app: &mut App, backup: Backup) {
    note_progress(app, &|progress| progress.merge(&backup.progress));
    let own: HashMap<GameKey, Game> = app.saves.games(|_| true).map(|save| (save.game.key(), save.game)).collect();
    // A version that was kept beside its twin has another identity, but the same seed.
    let mut twins: HashMap<u32, Vec<&Game>> = HashMap::new();
    own.values().for_each(|game| twins.entry(game.seed()).or_default().push(game));
    let (mut added, mut refused) = (0_u32, 0_u32);
    for save in backup.games {
        let (same, twins) = (own.get(&save.game.key()), twins.get(&save.game.seed()).into_iter().flatten().copied());
        if same.into_iter().chain(twins).any(|own| includes(own, &save.game)) {
            continue;
        }
        let key = if same.is_some_and(|own| includes(&save.game, own)) {
            app.saves.add(&save);
            save.game.key()
        } else {
            keep_beside(app, save)
        };
        refused += u32::from(app.saves.was_refused(key));
        added += 1;
    }
    match app.saves.changed_elsewhere() {
        Some(game) => put_on_board(app, game, false),
        None => list_waiting(app),
    }
    app.dialog = None;
    let told = match refused > 0 || app.saves.was_progress_refused() {
        true => say("backup.no-room").with("stored", added - refused).with("refused", refused),
        false => say("backup.merged").count(added),
    };
    app.notices.raise(Subject::Input(None), told, Some(("menu.saved", Action::ListSaved)));
}

/// Whether `later` has all that `earlier` has, and stands at least as far on.
fn includes(later: &Game, earlier: &Game) -> bool {
    let [own, other] = [later, earlier].map(|game| (game.record().start(), game.seats()));
    own == other
        && later.record().steps().starts_with(earlier.record().steps())
        && later.cursor() >= earlier.cursor()
        && later.correspondence().turn >= earlier.correspondence().turn
}
