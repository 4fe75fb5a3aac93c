//! The settings.

use crate::app::{Action, App};
use crate::game::{Named, Opponent};
use crate::page::controls::{choices, option, switch};
use crate::page::miniature::miniature;
use crate::page::widget::{Widget, line};
use crate::saves::{Material, Setting};
use crate::words::say_of;

pub fn form(app: &App) -> Vec<Widget> {
    let toggle = |key, on: bool, setting: fn(bool) -> Setting| switch(key, on, Action::Set(setting(!on)));
    let mut form = vec![
        languages(app),
        pick("settings.speed", "speed", app.config().speed(), Setting::Speed),
        pick("settings.race", "race.mode", app.config().race_mode(), Setting::Race),
        materials(app),
        pick("settings.theme", "theme", app.config().theme(), Setting::Theme),
        toggle("settings.sound", app.config().sounds(), Setting::Sound),
        toggle("settings.preview", app.config().previews(), Setting::Preview),
    ];
    if app.seats().opponent == Opponent::Human {
        form.push(toggle("settings.face-to-face", app.is_face_to_face(), Setting::FaceToFace));
    }
    form
}

fn pick<C: Named>(legend: &str, family: &str, picked: C, setting: fn(C) -> Setting) -> Widget {
    let choice = |&choice: &C| option(say_of(family, choice.name()), choice == picked, Action::Set(setting(choice)));
    choices("fieldset.chips", legend, C::ALL.iter().map(choice).collect::<Vec<_>>())
}

fn materials(app: &App) -> Widget {
    let board = *app.session().state().position().board();
    let choice = |&material: &Material| {
        let picked = material == app.config().material();
        option(say_of("material", material.name()), picked, Action::Set(Setting::Material(material)))
            .attr("data-material", material.name())
            .child(miniature(&board, app.seats().side, None, &[]))
    };
    choices("fieldset.cards", "settings.material", Material::ALL.iter().map(choice))
}

/// Each language is named in itself, with a note on who translated it.
fn languages(app: &App) -> Widget {
    let (catalogue, current) = (&app.config().env().catalogue, app.config().language());
    let options = catalogue.languages().into_iter().map(|tag| {
        let name = catalogue.lookup(&tag, "language.name").unwrap_or_else(|| tag.clone());
        let note = catalogue.lookup(&tag, "language.note").filter(|note| !note.is_empty());
        let choice = option(name.into(), tag == current, Action::Set(Setting::Language(tag.clone())));
        choice.attr("lang", tag).maybe(note.map(|note| line("small", note.into())))
    });
    choices("fieldset.list", "tool.language", options)
}
