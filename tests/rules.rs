//! Properties that hold for every step of every match.

mod common;

use common::any_step;
use gabata::rules::{Board, Event, Hole, LAP_LIMIT, Phase, Position, Ruleset, Side, State, Step, Stop};
use proptest::prelude::*;

/// Any valid position, whether or not play could reach it.
fn position() -> impl Strategy<Value = Position> {
    let places = prop::collection::vec(0..24_usize, 72);
    (prop::sample::select(Ruleset::ALL), places, 2..24_usize, any::<bool>(), 0..60_u8).prop_filter_map(
        "valid",
        |(rules, places, spread, north, quiet)| {
            let (mut holes, mut stores) = ([0; 18], [0; 2]);
            for place in &places[..usize::from(rules.total())] {
                match place % spread * 7 % 24 {
                    hole @ 0..18 => holes[hole] += 1,
                    store => stores[store % 2] += 1,
                }
            }
            Position::new(rules, Board::new(holes, stores), Side::BOTH[usize::from(north)], quiet).ok()
        },
    )
}

fn replay(before: &Board, events: &[Event]) -> Board {
    let (mut board, mut stores, mut hands) = (*before, before.stores(), [0_u8; 2]);
    for event in events {
        match *event {
            Event::Lift { side, hole, count } => {
                assert_eq!((std::mem::take(&mut board[hole]), hands[side]), (count, 0));
                hands[side] = count;
            }
            Event::Drop { side, hole } => (hands[side], board[hole]) = (hands[side] - 1, board[hole] + 1),
            Event::Take { side, hole, count, .. } => {
                (board[hole], stores[side]) = (board[hole] - count, stores[side] + count)
            }
            Event::Lay { side, hole, count } => {
                (board[hole], stores[side]) = (board[hole] + count, stores[side] - count)
            }
            _ => {}
        }
    }
    assert_eq!(hands, [0, 0]);
    Board::new(std::array::from_fn(|index| board[Hole::from_index(index).unwrap()]), stores)
}

fn laps(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Lift { .. })).count()
}

proptest! {
    #![proptest_config(common::seeded(256))]

    #[test]
    fn every_move_ends_keeps_the_counters_and_is_told_whole(position in position()) {
        for hole in position.legal_moves() {
            let mut events = Vec::new();
            let after = position.play_observed(hole, &mut events).unwrap();
            prop_assert!(laps(&events) <= LAP_LIMIT as usize);
            prop_assert_eq!(Position::new(after.rules(), *after.board(), after.mover(), after.quiet()), Ok(after));
            prop_assert_eq!(&replay(position.board(), &events), after.board());
            prop_assert_eq!(position.play(hole), Ok(after));
        }
    }

    #[test]
    fn the_rules_are_the_same_from_both_seats(position in position()) {
        for hole in position.legal_moves() {
            prop_assert_eq!(position.mirrored().play(hole.mirrored()).unwrap().mirrored(), position.play(hole).unwrap());
        }
    }

    #[test]
    fn position_text_round_trips(position in position()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn every_step_of_a_match_replays_to_its_result(rules in prop::sample::select(Ruleset::ALL), seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut state = State::new(rules);
        while state.round() < 4 && !matches!(state.phase(), Phase::Over(_)) {
            let mut events = Vec::new();
            let next = state.apply(&any_step(&state, &mut rng), &mut events).unwrap();
            prop_assert_eq!(&replay(state.position().board(), &events), next.position().board());
            prop_assert_eq!(next.position().board().total(), u32::from(rules.total()));
            prop_assert_eq!(next.position().to_string().parse(), Ok(*next.position()));
            state = next;
        }
    }
}

fn at(text: &str) -> State {
    State::at(text.parse().unwrap())
}

fn winner(state: State, step: Step) -> Option<Side> {
    match state.apply(&step, &mut ()).unwrap().phase() {
        Phase::Over(outcome) => outcome.winner,
        phase => panic!("still in {phase:?}"),
    }
}

#[test]
fn a_match_ends_by_finishing_resigning_or_holding_every_counter() {
    assert_eq!(winner(at("gabata 0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 30-24 n 0"), Step::Finish), Some(Side::South));
    assert_eq!(winner(at("gabata 0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 27-27 n 0"), Step::Finish), None);
    assert_eq!(winner(State::new(Ruleset::Gabata), Step::Resign(Side::South)), Some(Side::North));
    let last_move = Step::Move("c1".parse().unwrap());
    assert_eq!(winner(at("abalalae 0,0,0,2,0,0/0,0,0,0,0,0/0,0,1,0,0,0 51-0 s 0"), last_move), Some(Side::South));
    assert!(State::new(Ruleset::Rabe).apply(&Step::Finish, &mut ()).is_err());
}

#[test]
fn settling_needs_twenty_quiet_moves_and_gives_each_their_own_holes() {
    let quiet = |moves| at(&format!("rabe 0,0,2,0,0,0/0,0,0,0,0,0/0,3,0,0,3,0 30-34 s {moves}"));
    assert!(quiet(19).apply(&Step::Settle, &mut ()).is_err());
    let settled = quiet(20).apply(&Step::Settle, &mut ()).unwrap();
    assert_eq!(settled.position().to_string(), "rabe 0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 36-36 s 0");
}

#[test]
fn an_endless_relay_stops_after_exactly_the_lap_limit() {
    let endless = include_str!("vectors/edges.txt").lines().filter_map(|line| {
        let (position, hole) = line.strip_prefix("play ")?.split_once(" => ")?.0.rsplit_once(' ')?;
        let mut events = Vec::new();
        position.parse::<Position>().unwrap().play_observed(hole.parse().unwrap(), &mut events).unwrap();
        events.iter().any(|event| matches!(event, Event::Stop { why: Stop::LapLimit, .. })).then(|| laps(&events))
    });
    assert_eq!(endless.clone().min(), Some(1000));
    assert_eq!(endless.max(), Some(1000));
}
