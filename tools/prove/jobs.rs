//! What is to be proved in each game.

use std::collections::BTreeMap;

use gabata::internal::{Claim, Listings, Outcome, Question, RACES};
use gabata::rules::{Hole, PackedPosition, Position, Ruleset, Side, Variant, place_of};

use crate::common::first_round;
use crate::proving::{Attempt, Checked, Fallible, after};
use crate::top::top_of;

/// On these commonest boards of Gabata, every first move of the quick game is proved, and one of the full round.
const COMMON_BOARDS: usize = 3;
/// In the full round a first move takes minutes, so only these are tried, one for each board. Any that lost would fail.
const ROUND_MOVES: [&str; COMMON_BOARDS] = ["e2", "c1", "a1"];
const ROUND_MEGABYTES: [usize; COMMON_BOARDS] = [4000, 2000, 200];
/// The book has every move of the quick game for so many moves from each of those boards.
const LISTED_MOVES: u8 = 3;
/// Of a long proof, the book has the positions after which more than so many decisions can follow.
const LEAST_LISTED_IN_ROUND: usize = 5000;
const LEAST_LISTED: usize = 1000;
/// The other quick games are solved from the commonest boards, until those come from so many of the races.
const USUAL_RACES: u32 = RACES / 100 * 95;
/// The one first move that is tried in Rab'e's round. If it lost, or if any move won, the proof would fail.
const RABE_MOVE: &str = "c1";
/// Each of its other first moves gets so many.
const NODES_FOR_A_LOSS: u64 = 50_000_000;

/// What a piece of work has found.
pub struct Findings {
    pub row: String,
    pub listings: Option<(Position, Listings)>,
}

pub type Job = Box<dyn FnOnce() -> Fallible<Findings> + Send>;

/// Gives a game's jobs.
pub type Plan = fn(Variant) -> Vec<Job>;

/// In the order of the results and of the book.
pub fn games() -> Vec<(Variant, Plan)> {
    let [gabata, rabe] = [Ruleset::Gabata, Ruleset::Rabe].map(Variant::from);
    let mut games: Vec<(Variant, Plan)> =
        vec![(gabata, gabata_round), (rabe.quick(), rabe_quick), (gabata.quick(), gabata_quick), (rabe, rabe_round)];
    let others = Ruleset::ALL.iter().map(|&it| Variant::from(it)).filter(|rules| ![gabata, rabe].contains(rules));
    games.extend(others.map(|rules| (rules.quick(), usual_starts as Plan)));
    games
}

fn gabata_round(rules: Variant) -> Vec<Job> {
    let boards = race_boards(rules).into_iter().zip(ROUND_MOVES).zip(ROUND_MEGABYTES);
    let job = |(((board, races), tried), megabytes): ((_, &str), _)| {
        one_move(board, races, tried.parse().ok(), megabytes, Some(LEAST_LISTED_IN_ROUND))
    };
    boards.map(job).collect()
}

fn gabata_quick(rules: Variant) -> Vec<Job> {
    let job = |(nth, (board, races))| match nth {
        0..COMMON_BOARDS => every_move(board, races, LISTED_MOVES, None),
        _ => one_move(board, races, None, 64, None),
    };
    race_boards(rules).into_iter().enumerate().map(job).collect()
}

fn rabe_quick(rules: Variant) -> Vec<Job> {
    vec![every_move(Position::start_of(rules), 0, 1, Some(LEAST_LISTED))]
}

fn rabe_round(rules: Variant) -> Vec<Job> {
    RABE_MOVE.parse().into_iter().map(|hole| draw(Position::start_of(rules), hole, 4000)).collect()
}

fn usual_starts(rules: Variant) -> Vec<Job> {
    let mut covered = 0;
    let is_needed = |&(_, races): &(Position, u32)| {
        covered += races;
        covered - races < USUAL_RACES
    };
    let boards = if rules.options().has_race() { race_boards(rules) } else { vec![(Position::start_of(rules), 0)] };
    let job = |(board, races)| one_move(board, races, None, 1000, Some(LEAST_LISTED));
    boards.into_iter().take_while(is_needed).map(job).collect()
}

/// The boards that the races leave, with the winner at South and the commonest first. Each drop is as likely to be
/// either player's.
fn race_boards(rules: Variant) -> Vec<(Position, u32)> {
    let (mut rng, mut boards) = (fastrand::Rng::with_seed(1), BTreeMap::<String, (Position, u32)>::new());
    for _ in 0..RACES {
        let end = first_round(rules, || rng.usize(..2));
        let board = if end.mover() == Side::South { end } else { end.mirrored() };
        boards.entry(board.to_string()).or_insert((board, 0)).1 += 1;
    }
    let mut boards: Vec<_> = boards.into_values().collect();
    boards.sort_by_key(|&(_, races)| std::cmp::Reverse(races));
    boards
}

/// The first moves that are proved.
#[derive(Default)]
struct Moves {
    winning: Vec<Hole>,
    losing: Vec<Hole>,
    drawing: Vec<Hole>,
}

fn row(position: &Position, races: u32, Moves { winning, losing, drawing }: Moves, decisions: usize) -> String {
    let value = match (&winning[..], &drawing[..]) {
        ([], []) => "loss",
        ([], _) => "draw",
        _ => "win",
    };
    let [winning, losing, drawing] =
        [winning, losing, drawing].map(|holes| holes.iter().map(|hole| hole.name()).collect::<Vec<_>>().join(" "));
    format!("{position}\t{races}\t{value}\t{winning}\t{losing}\t{decisions}\t{drawing}\n")
}

fn keep(position: &Position, checked: &Checked) -> Fallible<()> {
    let name = position.to_string().replace(['/', ':', ' '], "_");
    std::fs::write(format!("target/proofs/{name}.proof"), &checked.file).map_err(|why| why.to_string())
}

/// Who wins, by one move. With `least_listed`, the top of its proof goes in the book.
fn one_move(position: Position, races: u32, tried: Option<Hole>, megabytes: usize, least_listed: Option<usize>) -> Job {
    Box::new(move || {
        let mut attempt = Attempt::new(&position, megabytes)?;
        let winning = if tried.is_some() { tried } else { attempt.good_move(&position, Question::WIN)? };
        let winner = if winning.is_some() { Side::South } else { Side::North };
        let checked = attempt.prove(&position, Claim::Wins(winner), winning)?;
        keep(&position, &checked)?;
        drop(attempt);
        let losing = position.legal_moves().filter(|_| winning.is_none()).collect();
        let moves = Moves { winning: Vec::from_iter(winning), losing, drawing: Vec::new() };
        Ok(Findings {
            row: row(&position, races, moves, checked.decisions),
            listings: least_listed.map(|least| (position, top_of(&checked, &position, winning.is_some(), least))),
        })
    })
}

/// Every first move, each by a proof of its own. The row has the size of the smallest that wins. The book gets every move
/// for `listed_moves` moves, and with `least_listed` the top of that proof.
fn every_move(position: Position, races: u32, listed_moves: u8, least_listed: Option<usize>) -> Job {
    Box::new(move || {
        let (mut attempt, mut winning, mut moves) = (Attempt::new(&position, 1000)?, Vec::new(), Moves::default());
        for hole in position.legal_moves() {
            let (claim, list) = match attempt.outcome(&position, hole)? {
                Outcome::Win => {
                    winning.push((attempt.prove(&position, Claim::Wins(Side::South), Some(hole))?, hole));
                    continue;
                }
                Outcome::Draw => (Claim::Draw, &mut moves.drawing),
                Outcome::Loss => (Claim::Wins(Side::North), &mut moves.losing),
            };
            attempt.prove(&after(&position, hole)?, claim, None)?;
            list.push(hole);
        }
        winning.sort_by_key(|(checked, _)| checked.decisions);
        let (smallest, _) = winning.first().ok_or(format!("{position} is lost"))?;
        keep(&position, smallest)?;
        moves.winning = winning.iter().map(|(_, hole)| *hole).collect();
        let mut listings = Listings::new();
        if let Some(least) = least_listed {
            listings.extend(winning.iter().flat_map(|(checked, _)| top_of(checked, &position, true, least)));
        }
        attempt.list_all(&position, listed_moves, &mut listings)?;
        let row = row(&position, races, moves, smallest.decisions);
        Ok(Findings { row, listings: Some((position, listings)) })
    })
}

/// A draw, by one move, and the other first moves that are soon proved to lose. Where either player strays, its strategies
/// show only that their moves do not lose, so the book gets just one line of best play.
fn draw(position: Position, hole: Hole, megabytes: usize) -> Job {
    Box::new(move || {
        let mut attempt = Attempt::new(&position, megabytes)?;
        let checked = attempt.prove(&position, Claim::Draw, Some(hole))?;
        keep(&position, &checked)?;
        let (mut listings, mut losing) = (attempt.drawn_line(position, hole)?, Vec::new());
        let first = listings.entry(PackedPosition::with_holdings(&position)).or_default();
        for other in position.legal_moves().filter(|&other| other != hole) {
            if attempt.outcome_within(&position, other, NODES_FOR_A_LOSS) == Some(Outcome::Loss) {
                attempt.prove(&after(&position, other)?, Claim::Wins(Side::North), None)?;
                *first = first.with(place_of(other, position.mover()), Outcome::Loss);
                losing.push(other);
            }
        }
        let row = row(&position, 0, Moves { winning: Vec::new(), losing, drawing: vec![hole] }, checked.decisions);
        Ok(Findings { row, listings: Some((position, listings)) })
    })
}
