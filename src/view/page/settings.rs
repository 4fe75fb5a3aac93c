//! The settings.

use super::widgets::{choices, option, switch, tool};
use crate::game::{Choice, Opponent, Setting};
use crate::view::app::{Action, App, Sheet};
use crate::view::node::{Node, line};
use crate::view::words::say_of;

/// The way to the languages from the first screen, for someone who cannot read it.
pub fn language_switch(app: &App) -> Option<Node> {
    (app.env.catalogue.languages().len() > 1).then(|| tool("language", Action::Open(Sheet::Settings)))
}

pub fn form(app: &App) -> Vec<Node> {
    let toggle = |key, on: bool, setting: fn(bool) -> Setting| switch(key, on, Action::Set(setting(!on)));
    let mut form = vec![
        languages(app),
        pick("settings.speed", "speed", app.speed(), Setting::Speed),
        pick("settings.race", "race.mode", app.race_mode(), Setting::Race),
        pick("settings.theme", "theme", app.theme(), Setting::Theme),
        toggle("settings.sound", app.sounds(), Setting::Sound),
        toggle("settings.preview", app.previews(), Setting::Preview),
    ];
    if app.seats().opponent == Opponent::Human {
        form.push(toggle("settings.face-to-face", app.is_face_to_face(), Setting::FaceToFace));
    }
    form
}

fn pick<C: Choice>(legend: &str, family: &str, picked: C, setting: fn(C) -> Setting) -> Node {
    let choice = |&choice: &C| option(say_of(family, choice.name()), choice == picked, Action::Set(setting(choice)));
    choices("fieldset.chips", legend, C::ALL.iter().map(choice).collect::<Vec<_>>())
}

/// Each language is named in itself, with a note on who translated it.
fn languages(app: &App) -> Node {
    let (catalogue, current) = (&app.env.catalogue, app.language());
    let options = catalogue.languages().into_iter().map(|tag| {
        let name = catalogue.lookup(&tag, "language.name").unwrap_or_else(|| tag.clone());
        let note = catalogue.lookup(&tag, "language.note").filter(|note| !note.is_empty());
        let choice = option(name.into(), tag == current, Action::Set(Setting::Language(tag.clone())));
        choice.attr("lang", tag).maybe(note.map(|note| line("small", note.into())))
    });
    choices("fieldset.list", "tool.language", options)
}
