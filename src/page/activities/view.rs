//! What the page asks of an activity.

use crate::app::{Action, Configuration, Dialog};
use crate::board::Playback;
use crate::game::{Command, Session};
use crate::page::caption::Caption;
use crate::page::controls::tool;
use crate::page::widget::{Widget, line};
use crate::rules::Side;
use crate::saves::Setting;
use crate::words::{Text, say};

pub struct View {
    /// In the bar, after the game's name.
    pub title: Vec<Widget>,
    /// In the bar, before the menu.
    pub tools: Vec<Widget>,
    /// Under the board, while no move is being shown.
    pub caption: Caption,
    pub controls: Widget,
    /// In place of the whole bar.
    pub own_bar: Option<Widget>,
    /// In place of the caption and the controls, at all times.
    pub own_dock: Option<Widget>,
    /// The side whose win is shown on the board.
    pub winner: Option<Side>,
}

impl View {
    pub fn new(title: impl Into<Option<Text>>, tools: Vec<Widget>, caption: Caption, controls: Widget) -> View {
        let title = Vec::from_iter(title.into().map(|title| line("span", title)));
        View { title, tools, caption, controls, own_bar: None, own_dock: None, winner: None }
    }
}

/// A tool that cannot be used keeps its place, so that its neighbours keep theirs.
pub fn undo_redo_and_hint(session: &Session, playback: &Playback) -> Vec<Widget> {
    let undo = tool(say!("tool.undo"), Command::Undo).enabled(session.live().can_undo());
    let redo = tool(say!("tool.redo"), Command::Redo).enabled(session.live().can_redo());
    [undo, redo].into_iter().chain(hint(session, playback)).collect()
}

/// None in a game that allows no advice.
pub fn hint(session: &Session, playback: &Playback) -> Option<Widget> {
    let hint = tool(say!("tool.hint"), Command::Hint).enabled(session.awaits_move() && !playback.is_showing());
    session.live().game().allows_advice().then_some(hint)
}

/// The way to the languages, for someone who cannot read this one.
pub fn language_tool(config: &Configuration) -> Vec<Widget> {
    let named = config.other_language().and_then(|tag| {
        let name = config.env().catalogue.lookup(&tag, say!("language.name").key())?;
        Some(line("button.tool.language", name.into()).attr("lang", &*tag).on(Action::Set(Setting::Language(tag))))
    });
    Vec::from_iter(
        named.or_else(|| (config.languages().len() > 1).then(|| tool(say!("tool.language"), Dialog::Settings))),
    )
}
