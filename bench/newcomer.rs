//! Times a stranger's first quick game, in the whole app with a pretend clock. See docs/benchmarks.md.
//!
//! `cargo run --release --example newcomer -- [GAMES [RULES…]]`
//!
//! The newcomer presses Play, and never skips. They think for 2.5 seconds, and follow the finger while there is one. After
//! that they take the most that they can half the time, and otherwise play at random.
//! RULES can name another goal, as in `rabe:first-to-20`.

use std::error::Error;
use std::rc::Rc;

use fastrand::Rng;
use gabata::internal::{
    Action, App, Catalogue, ClickSource, Clock, Environment, GameAction, InputMessage, Message, MoveSummary, Page,
    Search, Storage, StorageError,
};
use gabata::rules::{Hole, Phase, Ruleset, Variant};

const THINKING_MS: f64 = 2500.0;

/// Has no words, and keeps nothing.
struct Blank;

impl Catalogue for Blank {
    fn languages(&self) -> Vec<String> {
        Vec::new()
    }

    fn language_for(&self, _: &str) -> Option<String> {
        None
    }

    fn lookup(&self, _: &str, _: &str) -> Option<String> {
        None
    }

    fn plural_form(&self, _: &str, _: u32) -> String {
        String::new()
    }

    fn date(&self, _: &str, _: u64) -> String {
        String::new()
    }
}

impl Storage for Blank {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: &str) -> Result<(), StorageError> {
        Ok(())
    }

    fn remove(&self, _: &str) {}

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The times are seconds from the press.
#[derive(Default)]
struct Visit {
    first_choice: Option<f64>,
    first_gain: Option<f64>,
    result: f64,
    own_moves: u32,
    won: bool,
    computer_gained: bool,
}

fn first_screen(rules: Variant, seed: u64) -> App {
    let env = Environment {
        page: Page { address: format!("https://example.org/#rules={rules}"), ..Page::default() },
        catalogue: Rc::new(Blank),
        device_storage: Rc::new(Blank),
        tab_storage: Rc::new(Blank),
        seed,
    };
    App::new(env, Clock::default(), &[], None)
}

fn choose(app: &App, rng: &mut Rng) -> Hole {
    let (position, mut holes) = (app.session().live().state().position(), app.guides().playable);
    if let Some(hole) = app.guides().marks.advised {
        return hole;
    }
    rng.shuffle(&mut holes);
    let gain = |&hole: &Hole| MoveSummary::of(position, hole).map_or(0, |summary| summary.gain());
    if rng.bool() { holes.into_iter().max_by_key(gain).expect("there is a move") } else { holes[0] }
}

fn visit(rules: Variant, seed: u64, search: &mut Search) -> Visit {
    let (mut app, mut rng, mut visit) = (first_screen(rules, seed), Rng::with_seed(!seed), Visit::default());
    let click = |action| Message::Input(InputMessage::Click { action: Some(action), by: ClickSource::Proxy });
    let (mut now, mut message) = (0.0, click(GameAction::StartQuick(None).into()));
    loop {
        app.update(Clock { now, wall: 0 }, message);
        let (side, seconds) = (app.session().live().seats().side, now / 1000.0);
        if visit.first_gain.is_none() && app.scene().counts.holding(side) > 0 {
            visit.first_gain = Some(seconds);
        }
        message = match (app.session().request(), app.next_wake(), app.session().live().state().phase()) {
            (Some(request), ..) => Message::Searched {
                request,
                report: search.answer(request.task).expect("it has a move"),
                finished: true,
            },
            (_, Some(wake), _) => {
                // In short steps until the first seed has been seen to land in the store.
                now = if visit.first_gain.is_some() { wake } else { wake.min(now + 250.0) }.max(now + 1.0);
                Message::Tick
            }
            (.., Phase::Over(outcome)) => {
                let computer_gained = app.session().live().board().holding(!side) > 0;
                return Visit { result: seconds, won: outcome.winner == Some(side), computer_gained, ..visit };
            }
            _ => {
                visit.first_choice.get_or_insert(seconds);
                (visit.own_moves, now) = (visit.own_moves + 1, now + THINKING_MS);
                click(Action::Hole(choose(&app, &mut rng)))
            }
        };
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let games: u64 = arguments.next().map_or(Ok(1000), |count| count.parse())?;
    let mut variants = arguments.map(|rules| rules.parse()).collect::<Result<Vec<Variant>, _>>()?;
    if variants.is_empty() {
        variants.extend(Ruleset::ALL.iter().copied().map(Variant::plain));
    }
    println!(
        "| rules | first choice, 9 in 10 | first capture | result | result, 9 in 10 | own moves | five or more | won | computer scored |"
    );
    println!("{}|", "| --- ".repeat(9));
    let mut search = Search::with_book();
    for rules in variants {
        let visits: Vec<_> = (0..games.max(1)).map(|seed| visit(rules, seed, &mut search)).collect();
        let at = |percent: usize, measure: &dyn Fn(&Visit) -> Option<f64>| {
            let mut measures: Vec<_> = visits.iter().map(|visit| measure(visit).unwrap_or(f64::INFINITY)).collect();
            measures.sort_by(f64::total_cmp);
            measures[measures.len() * percent / 100]
        };
        let share =
            |holds: &dyn Fn(&Visit) -> bool| 100 * visits.iter().filter(|visit| holds(visit)).count() / visits.len();
        println!(
            "| {} | {:.0} s | {:.0} s | {:.0} s | {:.0} s | {} | {}% | {}% | {}% |",
            rules.quick(),
            at(90, &|visit| visit.first_choice),
            at(50, &|visit| visit.first_gain),
            at(50, &|visit| Some(visit.result)),
            at(90, &|visit| Some(visit.result)),
            at(50, &|visit| Some(visit.own_moves.into())),
            share(&|visit| visit.own_moves >= 5),
            share(&|visit| visit.won),
            share(&|visit| visit.computer_gained),
        );
    }
    Ok(())
}
