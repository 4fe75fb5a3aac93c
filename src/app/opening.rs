//! Which game a page opens with, and the ways to begin another.

use super::correspondence::receive;
use super::keeping::{commit, make_game, put_on_board, save, switch_to, with_identity};
use super::notices::Subject;
use super::{Action, App, Attributes, Dialog, Effect, HostEvent, Snapshot};
use crate::game::{Activity, Game, Origin, RaceMode, Seats};
use crate::notation::{GameId, Record};
use crate::rules::{Phase, State};
use crate::saves::{Save, Saves};
use crate::words::{rulebook, say};

/// Opens what the page asks for: the game saved from it if there is one, and otherwise a new one.
pub fn open_page(app: &mut App) {
    open_saves(app);
    let asked = app.config.asked().clone();
    let seats = asked.seats(Seats::default());
    let (link, is_fresh) = (asked.shared_game().filter(|_| seats.by_link()), app.config.is_following_link());
    let is_named = |game: &Game| link.is_none() && asked.fits()(&game.header());
    match (app.saves.this_tabs_game().filter(|game| !is_fresh || is_named(game)), link) {
        (Some(game), _) => resume(app, game),
        (None, Some(link)) => receive(app, link, seats.side, asked.sender()),
        (None, None) => match app.saves.latest(&asked.fits()).filter(|game| !is_last_visitors(app, game)) {
            Some(game) => resume(app, game),
            None => {
                let game = given_game(app, &asked, asked.origin(), seats);
                put_on_board(app, game, !asked.gives_game());
            }
        },
    }
    open_puzzle(app);
    tell_of_waiting(app);
    if is_fresh {
        tell_of_house_rules(app);
    }
}

/// For a game that someone else has chosen. By link, that is news only in the first turn.
pub fn tell_of_house_rules(app: &mut App) {
    let rules = app.session.state().position().variant();
    if let Some(text) = rulebook::house_rules(rules.full()).filter(|_| app.session.active().correspondence().turn <= 1)
    {
        app.notices.raise(Subject::HouseRules, text, Some(("menu.rules", Action::Open(Dialog::Rules(rules)))));
    }
}

/// A Home Screen app on iOS starts with empty storage, whatever was played in Safari.
pub fn offer_backup_from_browser(app: &mut App) {
    let is_apart = app.config.env().on_home_screen == Some(true) && app.config.env().is_alone();
    let is_new = app.session.is_welcoming() && app.saves.storage_key().is_some() && app.saves.summaries().is_empty();
    if is_apart && is_new && app.config.has_full_controls() {
        let open = Action::Open(Dialog::Import { pasted: String::new(), error: None });
        app.notices.raise(Subject::Game, say("backup.from-safari"), Some(("menu.open", open)));
    }
}

/// The first screen lists them all, but a returning player goes straight to their latest game.
fn tell_of_waiting(app: &mut App) {
    let is_due = app.session.is_playing_match() && app.config.env().is_alone() && !app.config.address_gives_game();
    if let Some(game) = app.waiting.first().filter(|_| is_due) {
        let (text, open) = (app.waiting_words(game), Action::Resume(game.key()));
        app.notices.raise(Subject::Game, text, Some(("open.go", open)));
    }
}

/// A link is for whoever opens it next, and they want its position, not how the last game from there ended.
fn is_last_visitors(app: &App, game: &Game) -> bool {
    let has_ended = matches!(game.state().phase(), Phase::Settled | Phase::Over(_));
    has_ended && game.is_played() && app.config.address_gives_game() && app.config.has_full_controls()
}

fn resume(app: &mut App, game: Game) {
    // The first screen's buttons say nothing of house rules, or of a board that was set up.
    let rules = game.header().rules.full();
    let is_usual =
        rules == rules.ruleset().into() || rules == app.config.asked().record().start().position().variant().full();
    let welcome = game.origin() == Origin::Here && is_usual && !game.record().has_own_start();
    put_on_board(app, game, welcome);
    offer_fresh_start(app);
}

/// Says so, if the game on the board has gone on from where the address starts it.
fn offer_fresh_start(app: &mut App) {
    let game = app.session.game();
    if game.is_played() && game.origin() == app.config.asked().origin() && app.config.address_gives_game() {
        app.notices.raise(Subject::Game, say("resumed.text"), Some(("resumed.again", Action::StartAgain)));
    }
}

pub fn open_saves(app: &mut App) {
    commit(app);
    app.kiosk.arm(app.config.asked().kiosk(), app.clock.now);
    let env = app.config.env();
    match app.config.asked().storage_key() {
        key if key == app.saves.storage_key() && !app.config.is_kiosk() => {}
        Some(key) => app.saves = Saves::on_device(env.device_storage.clone(), env.tab_storage.clone(), key),
        None => app.saves = Saves::for_this_visit(),
    }
    app.saves.set_visit(app.config.visit());
    app.config.replace_stored(app.saves.settings());
    app.progress = app.saves.progress();
}

/// Of a set, the first one unsolved.
pub fn open_puzzle(app: &mut App) {
    let set = app.config.puzzle_set();
    let of_set = || set.iter().find(|puzzle| !app.has_solved(puzzle)).or(set.first()).cloned();
    let Some(puzzle) = app.config.asked().puzzle().or_else(of_set) else { return app.session.return_to_match() };
    let subject = Subject::Input(Some("goal".into()));
    app.notices.lower(&subject);
    if let Some(most) = puzzle.falls_short_at {
        let why = say("puzzle.out-of-reach").with("target", puzzle.target().unwrap_or_default()).with("most", most);
        app.notices.raise(subject, why.clone(), None);
        app.effects.push(Effect::Tell(HostEvent::Error(why)));
    }
    begin(app, Activity::Puzzle { puzzle, revealing: false });
}

pub fn begin(app: &mut App, activity: Activity) {
    if !matches!(&activity, Activity::Puzzle { puzzle, .. } if app.session.puzzle() == Some(puzzle)) {
        app.reporter.exercise_opened(app.clock.today());
    }
    app.notices.lower_about_board();
    let is_revealing = matches!(activity, Activity::Puzzle { revealing: true, .. });
    app.session.begin(activity, app.rng.u32(..));
    if is_revealing {
        note_helped(app);
    }
}

/// Tells the host, if this is the first hint or solution of the puzzle on the board.
pub fn note_helped(app: &mut App) {
    app.effects.extend(app.reporter.helped(app.session.puzzle()).map(Effect::Tell));
}

pub fn begin_by_choice(app: &mut App, activity: Activity) {
    begin(app, activity);
    note_acted(app);
}

/// Tells the host, if this is the first that a person has done in what has the board.
pub fn note_acted(app: &mut App) {
    app.effects.extend(app.reporter.acted(app.session.activity()).map(Effect::Tell));
}

pub fn restore(app: &mut App, snapshot: &Snapshot) {
    app.config.replace_chosen(snapshot.settings.parse().unwrap_or_default());
    app.progress.merge(&snapshot.progress.parse().unwrap_or_default());
    let Ok(Save { game, .. }) = snapshot.save.parse() else { return };
    if game != *app.session.game() {
        let stored = app.saves.load(game.key()).map(|save| save.game);
        // A saved game that is not this one as it stands is left as it is.
        let game =
            if stored.is_some_and(|stored| stored != game) { game.copy_as(GameId::random(&mut app.rng)) } else { game };
        switch_to(app, game, app.session.is_welcoming());
    }
}

/// The game that `asked` gives, with the identity that its record has.
pub fn given_game(app: &mut App, asked: &Attributes, origin: Origin, seats: Seats) -> Game {
    let names = asked.shared_game().map(|shared| shared.names.clone()).unwrap_or_default();
    let game = make_game(app, origin, asked.record(), seats).with_names(&names);
    with_identity(app, game, asked.shared_game().and_then(|shared| shared.heading.id))
}

/// A new match from where the attributes say.
pub fn start_as_asked(app: &mut App, seats: Seats) {
    let asked = app.config.asked().clone();
    match asked.shared_game().filter(|shared| seats.by_link() && shared.heading.id.is_some()) {
        Some(link) => receive(app, link, seats.side, asked.sender()),
        None => {
            let game = given_game(app, &asked, asked.origin(), seats);
            switch_to(app, game, !app.session.has_begun() && !asked.gives_game());
        }
    }
}

pub fn new_match(app: &mut App, origin: Origin, from: State, seats: Seats) {
    let game = make_game(app, origin, Record::new(from), seats);
    switch_to(app, game, false);
    start(app);
}

/// Leaves the first screen, and starts the race if there is one. In a quick game, a newcomer only watches it.
pub fn start(app: &mut App) {
    if app.session.is_welcoming() {
        // So that a reload finds it, though it has no step yet.
        save(app);
    }
    let game = app.session.game();
    let is_quick = app.session.activity().is_none() && game.state().position().variant().goal().is_some();
    let is_first = !app.experience.has_seen_race && !app.config.insists_on_racing();
    if is_quick && is_first && game.seats().level().is_some() {
        app.session.leave_welcome();
        app.session.run_first_race();
    } else if is_quick && is_first {
        app.session.start(RaceMode::Lots, app.clock.now);
    } else {
        app.session.start(app.config.race_mode(), app.clock.now);
    }
    note_acted(app);
}

/// What the first screen's main button does.
pub fn start_quick(app: &mut App) {
    let game = app.session.game();
    let rules = game.state().position().variant();
    if app.session.is_welcoming() && app.config.offers_both_lengths() && rules.goal().is_none() {
        new_match(app, Origin::Here, State::of(rules.quick()), game.seats());
    } else {
        start(app);
    }
}

/// Plays again from where this match started.
pub fn play_again(app: &mut App) {
    let game = app.session.game();
    let origin = if let given @ Origin::Given(_) = game.origin() { given } else { Origin::Here };
    rematch(app, origin, *game.record().start());
}

/// Another game between the same players.
pub fn rematch(app: &mut App, origin: Origin, from: State) {
    let (seats, names) = (app.session.game().seats().for_next_game(), app.session.game().names().clone());
    let game = make_game(app, origin, Record::new(from), seats).with_names(&names);
    switch_to(app, game, false);
    start(app);
}

/// Leaves a review for a new game from the position on the board. The match itself stays as it was.
pub fn play_on_from_here(app: &mut App) {
    let (game, cursor) = (app.session.game(), app.session.cursor());
    if cursor == game.cursor() {
        return app.session.return_to_match();
    }
    let seed = app.config.asked().seed().unwrap_or_else(|| app.rng.u32(..));
    let (branch, back) = (game.branch(GameId::random(&mut app.rng), cursor, seed), Action::Resume(game.key()));
    // Even a match that nobody here has played in must be there to go back to.
    save(app);
    app.saves.close();
    switch_to(app, branch, false);
    app.notices.raise(Subject::Game, say("branched.text"), Some(("branched.back", back)));
}
