//! The settings.

use crate::app::{Action, Configuration};
use crate::game::{LiveGame, Named, Opponent};
use crate::page::controls::{body, choices, corrections, option, switch};
use crate::page::drawing::miniature;
use crate::page::widget::{Widget, line};
use crate::saves::{GuideMode, Material, Setting};
use crate::words::{Text, say, say_of};

pub fn form(live: &LiveGame, config: &Configuration) -> Widget {
    let toggle = |label, on: bool, setting: fn(bool) -> Setting| switch(label, on, Action::Set(setting(!on)));
    let face_to_face = toggle(say!("settings.face-to-face"), config.is_face_to_face(live.seats()), Setting::FaceToFace);
    body()
        .maybe((config.languages().len() > 1).then(|| languages(config)))
        .maybe(corrections(config))
        .child(pick(say!("settings.speed"), |it| say_of!("speed", it), config.speed(), Setting::Speed))
        .child(pick(say!("settings.race"), |it| say_of!("race.mode", it), config.race_mode(), Setting::Race))
        .child(materials(live, config.material()))
        .child(guides(config))
        .child(pick(say!("settings.theme"), |it| say_of!("theme", it), config.theme(), Setting::Theme))
        .child(toggle(say!("settings.sound"), config.sounds(), Setting::Sound))
        .maybe(config.allows_previews().then(|| toggle(say!("settings.preview"), config.previews(), Setting::Preview)))
        .child(toggle(say!("settings.labels"), config.names_holes(), Setting::Labels))
        .maybe((live.seats().opponent == Opponent::Human).then_some(face_to_face))
}

fn pick<C: Named>(legend: Text, label: fn(C) -> Text, picked: C, setting: fn(C) -> Setting) -> Widget {
    let choice = |&choice: &C| option(label(choice), choice == picked, Action::Set(setting(choice)));
    choices("fieldset.chips", legend, C::ALL.iter().map(choice))
}

/// A kiosk remembers nobody, so its guides never fade.
fn guides(config: &Configuration) -> Widget {
    let modes = &GuideMode::ALL[usize::from(config.is_kiosk())..];
    let picked = Some(config.guide_mode()).filter(|mode| modes.contains(mode)).unwrap_or(GuideMode::On);
    let choice =
        |&mode: &GuideMode| option(say_of!("guides", mode), mode == picked, Action::Set(Setting::Guides(mode)));
    choices("fieldset.chips", say!("settings.guides"), modes.iter().map(choice))
}

fn materials(live: &LiveGame, picked: Material) -> Widget {
    let choice = |&material: &Material| {
        option(say_of!("material", material), material == picked, Action::Set(Setting::Material(material)))
            .attr("data-material", material.name())
            .child(miniature(live.state().position().board(), live.seats().side, None))
    };
    choices("fieldset.cards", say!("settings.material"), Material::ALL.iter().map(choice))
}

/// Each language is named in itself, with a note on who translated it.
fn languages(config: &Configuration) -> Widget {
    let (catalogue, current) = (&config.env().catalogue, config.language());
    let options = config.languages().into_iter().map(|tag| {
        let name = catalogue.lookup(&tag, say!("language.name").key()).unwrap_or_else(|| tag.clone());
        let note = catalogue.lookup(&tag, say!("language.note").key()).filter(|note| !note.is_empty());
        let choice = option(name.into(), tag == current, Action::Set(Setting::Language(tag.clone())));
        choice.attr("lang", tag).maybe(note.map(|note| line("small.note", note.into())))
    });
    choices("fieldset.list", say!("tool.language"), options)
}
