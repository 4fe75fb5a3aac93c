//! A friend's turn, arriving as a link.

use std::rc::Rc;

use super::keeping::{keep_beside, list_waiting, make_game, put_on_board, save, switch_to, with_identity};
use super::notices::Subject;
use super::{Action, App};
use crate::game::{Arrival, Game, Opponent, Origin, Seats};
use crate::notation::{GameId, Offer, Record, SharedGame, fingerprint};
use crate::rules::{Side, Step};
use crate::saves::Save;
use crate::words::{Text, narration, say};

/// `side` is the recipient's. Whatever the link, this device is left with one live copy of the game.
pub fn receive(app: &mut App, link: &SharedGame, side: Side, sender: &str) {
    let games: Vec<_> = app.saves.games(|game| game.seats.by_link()).collect();
    let played_at = |side: Side| {
        let copies = games.iter().filter(|save| save.game.seats().side == side && save.game.is_game_of(link));
        copies.min_by_key(|save| Some(save.game.id()) != link.heading.id).cloned()
    };
    match (played_at(side), played_at(!side)) {
        (Some(own), _) => go_on(app, own, link),
        (None, Some(sender)) => {
            switch_to(app, sender.game, false);
            let choice = ("link.take-side", Action::TakeFriendsSide(Rc::new(link.clone())));
            app.notices.raise(Subject::Game, say("link.own"), Some(choice));
        }
        (None, None) => join(app, link, side),
    }
    if app.seats().side == side && !sender.is_empty() {
        app.session.name_friend(sender);
    }
}

/// Takes a seat in a game that is new to this device.
pub fn join(app: &mut App, link: &SharedGame, side: Side) {
    let seats = Seats { opponent: Opponent::Link, side };
    let game = make_game(app, Origin::Invited(side), Record::new(*link.record.start()), seats);
    let id = link.heading.id.unwrap_or_else(|| GameId::stand_in(fingerprint(&link.compact())));
    let game = with_identity(app, game, Some(id));
    take_turn(app, &game, link);
}

/// Another tab may have opened the friend's next link.
pub fn follow_other_tab(app: &mut App) {
    if let Some(game) = app.saves.changed_elsewhere().filter(|game| game.seats().by_link())
        && app.session.is_playing_match()
    {
        put_on_board(app, game, false);
    }
}

fn go_on(app: &mut App, own: Save, link: &SharedGame) {
    match own.game.arrival(link) {
        Arrival::Current => {
            switch_to(app, own.game, false);
            app.session.retell();
        }
        Arrival::Older => {
            switch_to(app, own.game, false);
            app.notices.raise(Subject::Game, say("link.older"), None);
        }
        Arrival::Continues => take_turn(app, &own.game, link),
        Arrival::Diverges => {
            take_turn(app, &own.game, link);
            keep_other_version(app, own, "link.differs");
        }
        Arrival::Crosses => {
            switch_to(app, own.game.clone(), false);
            keep_other_version(app, Save { game: own.game.after_link(link), ..own }, "link.crossed");
        }
    }
}

fn keep_other_version(app: &mut App, other: Save, why: &str) {
    let look = Action::Resume(keep_beside(app, other));
    list_waiting(app);
    app.notices.raise(Subject::Game, say(why), Some(("link.other-version", look)));
}

fn take_turn(app: &mut App, before: &Game, link: &SharedGame) {
    put_on_board(app, before.clone(), false);
    app.session.load(before.after_link(link), false);
    save(app);
    app.session.retell();
    let (seats, steps) = (app.seats(), app.session.account().steps());
    let mut news: Vec<Text> = answer_to_offer(before, link).into_iter().collect();
    // The board and its card show how things stand, but not a round that has been and gone.
    for (taken, next) in steps.iter().zip(steps.iter().skip(1)).filter(|(taken, _)| taken.round_end().is_some()) {
        news.extend(taken.summary.iter().map(|summary| narration::spoken_move(seats, summary)));
        news.extend((next.step == Step::Deal).then(|| narration::round_result(seats, &taken.after)));
    }
    let dealt = steps.iter().rfind(|taken| taken.step == Step::Deal);
    news.extend(dealt.map(|taken| say("link.dealt").with("round", taken.after.round())));
    if !news.is_empty() {
        app.notices.raise(Subject::Game, Text::Sentences(news), None);
    }
}

fn answer_to_offer(before: &Game, link: &SharedGame) -> Option<Text> {
    let (own, theirs) = (before.steps(), link.record.steps());
    let agreed = match before.correspondence().own_offer? {
        Offer::Settle => theirs.get(own.len()) == Some(&Step::Settle),
        Offer::Finish => theirs.get(own.len()) == Some(&Step::Finish),
        Offer::Reopen => !theirs.starts_with(own),
    };
    Some(say(if agreed { "offer.agreed" } else { "offer.declined" }))
}
