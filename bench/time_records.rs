//! Times a match of 100 rounds beside one of 1,000. A ratio near the ratio of their steps means linear cost.

use std::hint::black_box;
use std::time::Instant;

use gabata::internal::{Clock, Command, Game, Origin, Save, Seats, Session};
use gabata::notation::{GameId, Record};
use gabata::rules::{Phase, Position, Ruleset, State, Step};

const RUNS: usize = 9;

/// Random play, but a round that would end the match is played again.
fn random_match(rounds: u32) -> Game {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut record = Record::new(State::at(Position::start(Ruleset::Gabata)));
    while record.end().round() <= rounds {
        let dealt = record.steps().len();
        while let Some(hole) = rng.choice(record.end().position().legal_moves().collect::<Vec<_>>()) {
            record.push(Step::Move(hole), &mut ()).expect("the move is legal");
        }
        match record.end().phase() {
            Phase::Settled => record.push(Step::Deal, &mut ()).expect("the round is settled"),
            _ => record.truncate(dealt),
        }
    }
    Game::new(GameId::random(&mut rng), Origin::Here, record, Seats::default(), 0)
}

/// The quickest of several runs, in milliseconds.
fn time<R>(mut work: impl FnMut() -> R) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..RUNS).map(run).fold(f64::MAX, f64::min)
}

fn measure(game: &Game) -> [(&'static str, f64); 7] {
    let save = Save { game: game.clone(), stamp: 0, frame: None };
    let (text, saved) = (game.record().to_string(), save.to_string());
    let mut session = Session::new(game.clone(), Clock::default(), fastrand::Rng::with_seed(0));
    let undo_all = || {
        session.load(game.clone(), false);
        while session.live().can_undo() {
            _ = session.apply(Command::Undo);
            session.take_events();
        }
    };
    let undoing = time(undo_all);
    let review_each_round = || {
        let deals = game.steps().iter().enumerate().filter(|(_, step)| **step == Step::Deal);
        deals.for_each(|(at, _)| _ = session.apply(Command::Review(at)));
        session.take_events()
    };
    [
        ("steps", game.cursor() as f64),
        ("read a record, ms", time(|| text.parse::<Record>().expect("it was just written"))),
        ("write a record, ms", time(|| game.shared().to_string())),
        ("load a save, ms", time(|| saved.parse::<Save>().expect("it was just written"))),
        ("write a save, ms", time(|| save.to_string())),
        ("undo every turn, ms", undoing),
        ("list every round's moves, ms", time(review_each_round)),
    ]
}

fn main() {
    let [short, long] = [100, 1000].map(|rounds| measure(&random_match(rounds)));
    println!("{:30}{:>12}{:>14}{:>8}", "", "100 rounds", "1,000 rounds", "ratio");
    for ((name, short), (_, long)) in short.into_iter().zip(long) {
        println!("{name:30}{short:12.2}{long:14.2}{:8.1}", long / short);
    }
}
