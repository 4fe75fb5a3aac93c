//! Moves what earlier releases kept under other keys. Nothing is removed until the device has it in its new place.

use crate::saves::storage::{Entries, GAMES, PROGRESS, SETTINGS, game_entry};
use crate::saves::{Fact, Progress, Save, SaveSummary, Setting, Settings};

pub fn move_old_entries(entries: &mut Entries) {
    for old in entries.names("game:") {
        let Some(save) = entries.read::<Save>(&old) else { continue };
        let new = game_entry(save.game.key());
        if entries.get(&new).is_none() {
            entries.set(&new, save.to_string());
        }
        if !entries.was_refused(&new) {
            entries.remove(&old);
        }
    }
    move_settings(entries);
}

/// Some were under a second key, and version 1 has the solved puzzles among them.
fn move_settings(entries: &mut Entries) {
    let mut settings: Settings = entries.read(SETTINGS).unwrap_or_default();
    let second: Option<Settings> = entries.read("settings:2");
    let solved: Vec<u16> = settings.unknown.iter().filter_map(|json| solved_puzzle(json)).collect();
    if second.is_none() && solved.is_empty() && !is_before(entries, SETTINGS, 3) {
        return;
    }
    if !solved.is_empty() {
        let mut progress: Progress = entries.read(PROGRESS).unwrap_or_default();
        solved.into_iter().for_each(|puzzle| progress.add(Fact::Solved(puzzle)));
        if entries.replace(PROGRESS, &progress) {
            settings.unknown.retain(|json| solved_puzzle(json).is_none());
        }
    }
    if let Some(second) = &second {
        second.iter().for_each(|setting| settings.set(setting.clone()));
        settings.unknown.extend_from_slice(&second.unknown);
    }
    for setting in settings.iter() {
        if let Setting::Name(name) = setting {
            add_own_name(entries, name);
        }
    }
    if entries.replace(SETTINGS, &settings) && second.is_some() {
        entries.remove("settings:2");
    }
}

fn solved_puzzle(json: &str) -> Option<u16> {
    json.strip_prefix(r#"{"solved":"#)?.strip_suffix('}')?.parse().ok()
}

/// Before version 4, a game by link took its own player's name from the settings, where it may now change.
fn add_own_name(entries: &mut Entries, name: &str) {
    for entry in entries.names(GAMES) {
        if is_before(entries, &entry, 4)
            && entries.read::<SaveSummary>(&entry).is_some_and(|save| save.game.seats.by_link())
            && let Some(mut save) = entries.read::<Save>(&entry).filter(|save| save.game.own_name().is_empty())
        {
            save.game.name(save.game.seats().side, name);
            entries.set(&entry, save.to_string());
        }
    }
}

fn is_before(entries: &Entries, entry: &str, version: u32) -> bool {
    let stored = entries.get(entry).and_then(|text| text.split_whitespace().nth(1)?.parse::<u32>().ok());
    stored.is_some_and(|stored| stored < version)
}
