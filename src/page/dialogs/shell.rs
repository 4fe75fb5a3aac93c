//! The frame of every dialog, and those that only ask for a yes.

use super::{
    decisions, games, history, home, known, menu, new_game, printable, progress, puzzles, report, review, rules, saved,
    settings, setup, share,
};
use crate::app::{Action, App, Dialog, GameAction, GameChoices};
use crate::game::{Command, LiveGame, Seats};
use crate::notation::Offer;
use crate::page::controls::{body, button, paragraph, primary, row, slot, tool};
use crate::page::widget::{Widget, el, line};
use crate::rules::{Board, Position, Side, Step};
use crate::words::{narration, say};

/// Below this width, a flat diagram's counters cannot be counted.
const NARROW: f64 = 500.0;

pub fn dialog(app: &App, dialog: &Dialog) -> Widget {
    let (session, config, library) = (app.session(), app.config(), app.library());
    let (live, game, is_narrow) = (session.live(), session.game(), app.layout().size.x < NARROW);
    let (title, body) = match *dialog {
        Dialog::Menu => (say!("tool.menu"), menu::menu(session, config, library)),
        Dialog::Home(game) => (say!("menu.home"), home::home(game, session, config, library)),
        Dialog::NewGame(chosen) => (say!("menu.new"), new_game::form(chosen, session, config, library)),
        Dialog::Games(chosen) => (say!("games.title"), games::games(chosen, config)),
        Dialog::Settings => (say!("menu.settings"), settings::form(live, config)),
        Dialog::Rules(rules) => (say!("menu.rules"), rules::rules(rules, is_narrow, session, config, library)),
        Dialog::History => (say!("menu.history"), history::history(live.state().position().variant(), config)),
        Dialog::Decisions => (say!("decisions.title"), decisions::decisions()),
        Dialog::Known => (say!("menu.known"), known::known(session, config)),
        Dialog::Printable(rules) => (say!("menu.print"), printable::preview(rules, session, config)),
        Dialog::Puzzles { rules, motif } => {
            (say!("menu.puzzles"), puzzles::list(rules, motif, session, config, library))
        }
        Dialog::Progress(rules) => (say!("menu.progress"), progress::progress(rules, session, config, library)),
        Dialog::Label => (say!("menu.label"), body().child(slot("label"))),
        Dialog::SetupRules => (say!("new.game"), setup::rulesets()),
        Dialog::SetupDone => (say!("setup.done"), setup::uses(live)),
        Dialog::Report { confirms_restart: true } => (say!("report.restart"), report::confirm_restart()),
        Dialog::Report { .. } => {
            (say!("report.title"), report::card(&library.report(config).unwrap_or_default(), config))
        }
        Dialog::MakePuzzle(ref best, predict) => {
            (say!("setup.puzzle"), setup::make_puzzle(best, predict, session, config))
        }
        Dialog::Share { position_only } => {
            (share::title(session, config), share::share(position_only, session, config))
        }
        Dialog::Backup(ref text) => (say!("backup.text"), share::backup(text)),
        Dialog::Import { ref error, .. } => (say!("menu.open"), share::import(error.as_ref(), config)),
        Dialog::Saved { ref games, pages } => (say!("menu.saved"), saved::list(games, pages, config, library.saves())),
        Dialog::Resign => (say!("menu.resign"), resign(live.seats())),
        Dialog::Review => (say!("review.summary"), body().maybe(session.find().map(|it| review::summary(it, game)))),
        Dialog::Finish(next) => (say!("finish.title"), finish(next, live)),
        Dialog::Settle => (say!("settle.offer"), settle(live.state().position(), live.seats())),
    };
    let wide = matches!(
        dialog,
        Dialog::Rules(_) | Dialog::History | Dialog::Decisions | Dialog::Known | Dialog::Printable(_) | Dialog::Label
    );
    let roomy = matches!(dialog, Dialog::Puzzles { .. }) && config.has_full_controls()
        || matches!(dialog, Dialog::Games(_) | Dialog::Report { confirms_restart: false });
    let head = el("div.head").child(line("h2", title.clone()).attr("id", "sheet"));
    // A long text may have no control in it, and must still scroll by keyboard.
    let body = body.attr("tabindex", if wide { "0" } else { "-1" });
    let card = el("div.card.sheet")
        .key(title.key())
        .attr("role", "dialog")
        .attr("aria-labelledby", "sheet")
        .attr("tabindex", "-1")
        .flag("data-wide", wide || roomy)
        .child(head.child(tool(say!("tool.close"), Action::Close)))
        .child(if wide { body.attr("role", "region").attr("aria-labelledby", "sheet") } else { body })
        .maybe(app.notices().status().map(|status| line("p.status", status.clone())));
    el("div.veil").child(el("div.backdrop").on(Action::Close)).child(card)
}

fn resign(seats: Seats) -> Widget {
    let sides = Side::BOTH.into_iter().filter(|&side| seats.is_here(side));
    let choices = sides.map(|side| primary(say!("resign", who = (seats, side)), Command::Take(Step::Resign(side))));
    body().child(paragraph(say!("resign.explained"))).child(or_keep_playing(choices))
}

fn finish(next: Option<GameChoices>, live: &LiveGame) -> Widget {
    let choices = or_keep_playing([primary(say!("finish.title"), GameAction::FinishFor(next))]);
    body().child(paragraph(say!("finish.explained"))).children(stores(live.seats(), &live.board())).child(choices)
}

fn settle(position: &Position, seats: Seats) -> Widget {
    let label = match seats {
        _ if seats.by_link() => say!("offer.settle"),
        _ if seats.are_both_here() => say!("settle.agree"),
        _ => say!("settle.offer"),
    };
    let settled = position.settle_by_agreement(&mut ());
    body()
        .maybe(narration::claims_kept(position).map(paragraph))
        .child(paragraph(say!("settle.explained")))
        .children(settled.map_or(Vec::new(), |settled| stores(seats, settled.board()).into()))
        .child(or_keep_playing([primary(label, Command::Offer(Offer::Settle))]))
}

fn stores(seats: Seats, board: &Board) -> [Widget; 2] {
    Side::BOTH.map(|side| paragraph(narration::store(seats, board, side)))
}

fn or_keep_playing(choices: impl IntoIterator<Item = Widget>) -> Widget {
    row().children(choices).child(button(say!("keep-playing"), Action::Close))
}
