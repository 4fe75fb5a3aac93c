//! Making a backup, and restoring one. Restoring loses nothing that is on the device, and adds nothing twice.

use std::collections::HashMap;

use super::import::is_copy_of;
use super::{Context, Library};
use crate::app::Action;
use crate::app::output::BannerKind;
use crate::game::{Game, GameHeader, Origin};
use crate::saves::{Backup, Save};
use crate::words::say;

impl Library {
    pub fn backup_text(&mut self) -> String {
        Backup { progress: self.progress.clone(), games: self.saves.games(GameHeader::is_worth_keeping).collect() }
            .to_string()
    }

    pub fn restore_backup(&mut self, backup: Backup, cx: &mut Context) {
        self.change_progress(|progress| progress.merge(&backup.progress));
        let mut families: HashMap<_, Vec<Game>> = HashMap::new();
        let mut imports = Vec::new();
        for Save { game, .. } in self.saves.games(|_| true) {
            imports.extend(is_untouched_import(&game).then(|| game.clone()));
            families.entry(game.key().family()).or_default().push(game);
        }
        let (mut added, mut refused, mut merged) = (0_u32, 0_u32, Vec::new());
        for save in backup.games {
            let (game, versions) = (&save.game, families.entry(save.game.key().family()).or_default());
            merged.extend((!versions.is_empty()).then(|| game.key().family()));
            let is_imported_twice = is_untouched_import(game) && imports.iter().any(|own| is_copy_of(game, own));
            if is_imported_twice || versions.iter().any(|own| includes(own, game)) {
                continue;
            }
            let game = match versions.iter().position(|own| includes(game, own)) {
                Some(shorter) => game.in_place_of(&versions.swap_remove(shorter)),
                None => self.with_free_identity(game.clone()),
            };
            self.saves.add(&Save { game: game.clone(), ..save });
            refused += u32::from(self.saves.was_refused(game.key()));
            added += 1;
            versions.push(game);
        }
        // The file's results were for its own version of these games.
        merged.iter().flat_map(|family| &families[family]).for_each(|game| self.note_result(game));
        self.follow(self.saves.changed_elsewhere(), cx);
        let report = match refused > 0 || self.saves.was_progress_refused() {
            true => say!("backup.no-room", stored = added - refused, refused),
            false => say!("backup.merged", n = added),
        };
        cx.notices.show_banner(BannerKind::Input(None), report, Some((say!("menu.saved"), Action::ListSaved)));
    }
}

fn is_untouched_import(game: &Game) -> bool {
    game.origin() == Origin::Imported && !game.is_played()
}

/// Of two games in one family, whether `later` has all that `earlier` has, and stands at least as far on.
fn includes(later: &Game, earlier: &Game) -> bool {
    let [own, other] = [later, earlier].map(|game| (game.record().start(), game.seats()));
    // Two answers to one invitation are two games, even with the same moves.
    let is_answered = |game: &Game| game.correspondence().turn > 0 && !game.lineage().is_superseded;
    let has_other_friend = is_answered(later) && is_answered(earlier) && later.shared_id() != earlier.shared_id();
    own == other
        && !has_other_friend
        && later.record().steps().starts_with(earlier.record().steps())
        && later.cursor() >= earlier.cursor()
        && later.correspondence().turn >= earlier.correspondence().turn
}
