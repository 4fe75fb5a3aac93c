//! The element's attributes and methods, and the page's address.

use super::attributes::Change;
use super::configuration::Refused;
use super::controls::act;
use super::input::note_visitor;
use super::keeping::save;
use super::notices::Subject;
use super::opening::{note_acted, open_page, open_puzzle, open_saves, start_as_asked};
use super::progress::catch_up;
use super::{Action, App, Dialog, Effect, HostEvent};
use crate::words::{Text, errors};

pub fn set_attribute(app: &mut App, name: &str, value: Option<&str>) {
    let change = match app.config.set_attribute(name, value, app.clock.today()) {
        Ok(change) => change,
        Err(refused) => return refuse(app, refused),
    };
    app.notices.lower(&Subject::Input(Some(name.to_owned())));
    let (asked, game) = (app.config.asked(), app.session.game());
    match change {
        // A new start keeps the players, unless its record names its own.
        Change::Start if asked.recorded_seats().is_none() => start_as_asked(app, game.seats().for_next_game()),
        Change::Start => start_as_asked(app, asked.seats(game.seats())),
        Change::Players => app.session.reseat(asked.with_players(game.seats()), asked.seed().unwrap_or(game.seed())),
        Change::Puzzle => open_puzzle(app),
        Change::Keeping if !app.session.has_begun() => open_page(app),
        Change::Keeping => {
            app.dialog = None;
            open_saves(app);
            save(app);
        }
        Change::Passive => {}
    }
    if change == Change::Start && app.config.asked().sets_goal() {
        open_puzzle(app);
    }
}

pub fn set_labelled(app: &mut App, labelled: bool) {
    app.config.set_labelled(labelled);
    app.dialog.take_if(|dialog| *dialog == Dialog::Label && !labelled);
}

/// The page's address has changed without a reload.
pub fn follow_address(app: &mut App, address: String) {
    match app.config.follow_address(address, app.clock.today()) {
        Ok(None) => {}
        Ok(Some(change)) => {
            app.notices.lower_any(&Subject::Input(None));
            if change == Change::Start { open_page(app) } else { open_puzzle(app) }
        }
        Err(refused) => {
            app.notices.lower(&Subject::Game);
            refused.into_iter().for_each(|refused| refuse(app, refused));
        }
    }
}

/// Someone has gone again to the address that the page has already.
pub fn reopen_address(app: &mut App) {
    app.config.note_navigation();
    if app.config.is_following_link() {
        open_page(app);
    }
}

pub fn play(app: &mut App, name: &str) {
    turn_to_match(app);
    if app.seats().level().is_some() && !app.seats().is_here(app.session.state().position().mover()) {
        // The host has no first screen to press, and is waiting for the computer.
        app.session.leave_welcome();
    }
    let played = name.parse().map_err(|error| errors::word(&error)).and_then(|hole| {
        app.session.check(hole).map_err(|why| errors::refusal(&why))?;
        catch_up(app);
        app.presenter.skip();
        app.session.play(hole).map_err(|why| errors::refusal(&why))
    });
    match played {
        Ok(()) => note_acted(app),
        Err(why) => {
            app.effects.push(Effect::Refuse(why.clone()));
            tell_of_error(app, None, why);
        }
    }
}

/// For a method that does what a control does.
pub fn press(app: &mut App, action: Action) {
    turn_to_match(app);
    act(app, action);
}

/// Every method concerns the players' match.
fn turn_to_match(app: &mut App) {
    note_visitor(app);
    app.dialog = None;
    app.session.return_to_match();
}

pub fn refuse(app: &mut App, (name, why): Refused) {
    tell_of_error(app, Some(name), why);
}

fn tell_of_error(app: &mut App, attribute: Option<String>, error: Text) {
    app.notices.raise(Subject::Input(attribute), error.clone(), None);
    app.effects.push(Effect::Tell(HostEvent::Error(error)));
}
