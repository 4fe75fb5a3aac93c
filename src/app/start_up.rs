//! What a page opens with: one function from its address, its attributes and what is stored to a match and an activity.

use serde::{Deserialize, Serialize};

use super::Configuration;
use super::games::{FirstGame, Library};
use crate::game::{Game, Mode, Origin, Puzzle, PuzzleAttempt, Seats, Session};
use crate::notation::fingerprint;
use crate::rules::Phase;
use crate::saves::Saves;

/// The names of a tab's entries: which page they are for, the match if it has begun, and those of [`Session::save`].
const ENTRIES: [&str; 5] = ["page", "begun", "over-match", "exercise", "kept"];

/// Enough to go on from the last move in a new instance, after a fault or a spell out of the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub save: String,
    pub settings: String,
    pub progress: String,
    /// Empty unless the page asks for a set of puzzles.
    pub report: String,
}

/// How a page comes to be opened.
pub enum Arrival {
    /// It has been loaded. An earlier instance in the same element may have left its match.
    Load(Option<Game>),
    /// Its address or its attributes have changed, or a kiosk has been reset.
    Change,
}

pub struct Opening {
    pub game: FirstGame,
    /// Whether the first screen is shown, if the game has no steps.
    pub welcome: bool,
    /// Each is given the board in turn. With none, the match has it.
    pub activities: Vec<Mode>,
}

pub fn opening(arrival: Arrival, config: &Configuration, library: &mut Library) -> Opening {
    let (asked, is_following_link) = (config.asked(), config.resolved().is_following_link);
    let [page, begun, over_match, exercise, _] = ENTRIES.map(|name| library.saves().tab_entry(name));
    let activity = asked_activity(config, library);

    // After a reload, the tab's memory wins. Otherwise a link wins over it, and so does an activity that is asked for.
    let remembers = matches!(arrival, Arrival::Load(_))
        && (config.page().reloaded || !(is_following_link || activity.is_some()))
        && page == Some(page_fingerprint(config));
    let mut activities = match remembers {
        true => [over_match, exercise].iter().flatten().filter_map(|text| Mode::restore(text)).collect(),
        false => Vec::from_iter(activity),
    };

    // The tab's own game, or else the friend's link, or else the latest saved game that fits, or else a new one.
    let (fits, has_link) = (asked.fits(), asked.record.is_some() && asked.seats(Seats::default()).by_link());
    let is_wanted = |game: &Game| !is_following_link || (!has_link && fits(&game.header()));
    let saved = match library.saves_mut().this_tabs_game().filter(is_wanted) {
        None if !has_link => library.saves_mut().latest(&fits).filter(|game| !is_spent_link(game, config)),
        own => own,
    };
    let is_begun = |game: &Game| remembers && begun == Some(game.key().to_string());
    let (welcome, game) = match (arrival, saved) {
        // An earlier instance knows better than any of those.
        (Arrival::Load(Some(game)), saved) if saved.as_ref() != Some(&game) => {
            activities.retain(|_| !game.is_played());
            (!asked.gives_game(), FirstGame::Carried(game))
        }
        (_, Some(game)) => (is_usual(&game, config) && !is_begun(&game), FirstGame::Saved(game)),
        (_, None) if has_link => (false, FirstGame::FriendsLink),
        (_, None) => (!asked.gives_game(), FirstGame::New),
    };
    Opening { game, welcome, activities }
}

/// The line to explore or the puzzle that the page asks for. Of a set, the first that is unsolved.
pub fn asked_activity(config: &Configuration, library: &Library) -> Option<Mode> {
    let of_set = || library.next_unsolved(None, config).or(config.asked().puzzles.first()).cloned();
    let explorer = config.asked().explorer().filter(|_| config.has_full_controls());
    let puzzle = || Some(PuzzleAttempt::new(&config.asked().single_puzzle().or_else(of_set)?, None, &[]).into());
    explorer.map(Mode::from).or_else(puzzle)
}

/// Whether a player has come back to the site itself, with no link to follow and no game to go on with.
pub fn lands_at_home(session: &Session, config: &Configuration, library: &Library) -> bool {
    let is_plain_visit = config.page().owns_window() && !config.page().reloaded && !config.resolved().is_following_link;
    let is_idle =
        session.awaits_start() || (session.shows_match() && matches!(session.game().state().phase(), Phase::Over(_)));
    is_plain_visit
        && config.has_home()
        && is_idle
        && !session.game().has_news_for_friend()
        && library.has_work(session.game())
}

/// Stores what the tab has open, for [`opening`] to find after a reload.
pub fn remember(session: &Session, config: &Configuration, saves: &Saves) {
    if saves.storage_key().is_some() {
        let page = [Some(page_fingerprint(config)), session.has_begun().then(|| session.game().key().to_string())];
        for (name, text) in ENTRIES.into_iter().zip(page.into_iter().chain(session.save())) {
            saves.set_tab_entry(name, &text.unwrap_or_default());
        }
    }
}

/// Work in progress comes back whatever the page asks for.
pub fn kept_activity(saves: &Saves) -> Option<Mode> {
    Mode::restore(&saves.tab_entry(ENTRIES.last()?)?)
}

/// The tab's memory holds only where the page still asks for the same game and puzzles.
fn page_fingerprint(config: &Configuration) -> String {
    let asked = config.asked();
    let puzzles: Vec<_> = asked.single_puzzle().iter().chain(&asked.puzzles).map(Puzzle::to_text).collect();
    format!("{} {}", asked.fingerprint(), fingerprint(&puzzles.join("|")))
}

/// The first screen's buttons say nothing of house rules, or of a board that was set up.
fn is_usual(game: &Game, config: &Configuration) -> bool {
    let rules = game.header().rules;
    let usual = [rules.ruleset().into(), config.asked().game().start().position().variant().full()];
    game.origin() == Origin::Here && usual.contains(&rules.full()) && !game.record().has_own_start()
}

/// Whoever opens a link wants its position, and not the end of the last game that was played from there.
fn is_spent_link(game: &Game, config: &Configuration) -> bool {
    let has_ended = matches!(game.state().phase(), Phase::Settled | Phase::Over(_));
    has_ended && game.is_played() && config.resolved().address_gives_game && config.has_full_controls()
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::app::games::Context;
    use crate::app::{Environment, Page};
    use crate::game::Command;
    use crate::tests::harness::{SITE, Tab, Texts, table};

    /// Where the match comes from, whether it has the first screen, and the activities' saved names.
    fn open(tab: &Tab, parameters: &str, reloaded: bool, arrival: Arrival) -> (&'static str, bool, Vec<&'static str>) {
        let page = Page { address: format!("{SITE}#{parameters}"), reloaded, ..Page::default() };
        let (device_storage, tab_storage) = (tab.device.clone(), tab.own.clone());
        let env = Environment { page, catalogue: Rc::new(Texts), device_storage, tab_storage, seed: 0 };
        let (config, _) = Configuration::new(env, &[["storage-key".into(), "gabata".into()]], 0);
        let rng = fastrand::Rng::with_seed(0);
        let session = &mut Session::new(table("").game().clone(), Default::default(), rng.clone());
        let mut library = Library::new(rng);
        library.open_storage(&mut Context { config: &config, session, notices: &mut Default::default() });
        let Opening { game, welcome, activities } = opening(arrival, &config, &mut library);
        let source = match game {
            FirstGame::Carried(_) => "carried",
            FirstGame::Saved(_) => "saved",
            FirstGame::FriendsLink => "link",
            FirstGame::New => "new",
        };
        let kind = |mode: &Mode| mode.activity().features().reported_as.unwrap_or("other");
        (source, welcome, activities.iter().map(kind).collect())
    }

    #[test]
    fn a_first_visit_has_a_new_game_and_any_puzzle_that_is_asked_for() {
        assert_eq!(open(&Tab::default(), "", false, Arrival::Load(None)), ("new", true, vec![]));
        assert_eq!(open(&Tab::default(), "puzzle=3", false, Arrival::Load(None)), ("new", true, vec!["puzzle"]));
    }

    #[test]
    fn only_a_reload_brings_back_what_was_open_over_a_link() {
        let (tab, parameters) = (Tab::default(), "rules=rabe&opponent=human");
        let mut table = tab.open(parameters);
        table.play("a1");
        table.act(Command::Review(0));
        assert_eq!(open(&tab, parameters, true, Arrival::Load(None)), ("saved", false, vec!["other"]));
        assert_eq!(open(&tab, parameters, false, Arrival::Load(None)).2, [""; 0]);
        assert_eq!(open(&tab, parameters, true, Arrival::Change).2, [""; 0]);
    }

    #[test]
    fn an_earlier_instances_match_wins_and_keeps_the_asked_activity_unless_it_was_played() {
        let mut earlier = table("rules=rabe&opponent=human");
        let open = |game: &Game| open(&Tab::default(), "puzzle=3", false, Arrival::Load(Some(game.clone())));
        assert_eq!(open(earlier.game()), ("carried", true, vec!["puzzle"]));
        earlier.play("a1");
        assert_eq!(open(earlier.game()), ("carried", true, vec![]));
    }

    #[test]
    fn a_friends_link_wins_over_the_latest_game() {
        let tab = Tab::default();
        tab.open("rules=rabe&opponent=human").play("a1");
        let link = table("rules=rabe&opponent=link").link();
        assert_eq!(open(&tab, link.split_once('#').unwrap().1, false, Arrival::Load(None)).0, "link");
    }
}
