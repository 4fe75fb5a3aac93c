//! Making a backup, and restoring one. Restoring loses nothing that is on the device, and adds nothing twice.

use std::collections::HashMap;

use super::Library;
use crate::app::Action;
use crate::app::context::Context;
use crate::app::output::BannerKind;
use crate::game::{Game, GameHeader, GameKey};
use crate::saves::Backup;
use crate::words::say;

impl Library {
    pub fn backup_text(&mut self) -> String {
        Backup { progress: self.progress.clone(), games: self.saves.games(GameHeader::is_worth_keeping).collect() }
            .to_string()
    }

    pub fn restore_backup(&mut self, backup: Backup, cx: &mut Context) {
        self.change_progress(|progress| progress.merge(&backup.progress));
        let own: HashMap<GameKey, Game> = self.saves.games(|_| true).map(|save| (save.game.key(), save.game)).collect();
        // Another version of a game has another identity, but the same seed.
        let mut by_seed: HashMap<u32, Vec<&Game>> = HashMap::new();
        own.values().for_each(|game| by_seed.entry(game.seed()).or_default().push(game));
        let (mut added, mut refused) = (0_u32, 0_u32);
        for save in backup.games {
            let (same, versions) = (own.get(&save.game.key()), by_seed.get(&save.game.seed()).into_iter().flatten());
            if same.into_iter().chain(versions.copied()).any(|own| includes(own, &save.game)) {
                continue;
            }
            let key = if same.is_some_and(|own| includes(&save.game, own)) {
                self.saves.add(&save);
                save.game.key()
            } else {
                self.add(save)
            };
            refused += u32::from(self.saves.was_refused(key));
            added += 1;
        }
        match self.saves.changed_elsewhere() {
            Some(game) => self.put_on_board(game, false, cx),
            None => self.list_waiting(cx.session.game().key()),
        }
        let report = match refused > 0 || self.saves.was_progress_refused() {
            true => say("backup.no-room").with("stored", added - refused).with("refused", refused),
            false => say("backup.merged").count(added),
        };
        cx.notices.show_banner(BannerKind::Input(None), report, Some(("menu.saved", Action::ListSaved)));
    }
}

/// Whether `later` has all that `earlier` has, and stands at least as far on.
fn includes(later: &Game, earlier: &Game) -> bool {
    let [own, other] = [later, earlier].map(|game| (game.record().start(), game.seats()));
    own == other
        && later.record().steps().starts_with(earlier.record().steps())
        && later.cursor() >= earlier.cursor()
        && later.correspondence().turn >= earlier.correspondence().turn
}
