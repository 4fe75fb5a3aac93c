//! Properties that hold for every step of every match.

mod common;

use common::{any_step, variants};
use gabata::rules::{
    Board, Ending, Event, Hole, LAP_LIMIT, Outcome, PackedPosition, Phase, Position, Race, Ruleset, Side, State, Step,
    Stop, hole_at,
};
use proptest::prelude::*;

/// Any valid position under any rules, whether or not play could reach it.
fn position() -> impl Strategy<Value = Position> {
    (prop::sample::select(variants()), any::<u64>()).prop_filter_map("valid", |(variant, seed)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        common::strewn(variant, rng.u8(1..=variant.options().total()), rng.u8(..60), &mut rng)
    })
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
            Event::Gather { side, hole } => (hands[side], board[hole]) = (hands[side] + 1, board[hole] - 1),
            Event::Claim { side, hole } => board = board.with_claim(hole, side),
            Event::Annex { side, hole } => {
                assert_eq!(board.owner(hole), !side);
                board = board.with_territory(side, board.territory(side) + 1);
                assert_eq!(board.owner(hole), side);
            }
            Event::Clear => board = board.cleared(),
            _ => {}
        }
    }
    assert_eq!(hands, [0, 0]);
    common::with_marks_of(
        Board::new(std::array::from_fn(|index| board[Hole::from_index(index).unwrap()]), stores),
        &board,
    )
}

fn laps(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Lift { .. })).count()
}

fn agrees_when_packed(position: &Position) {
    let (options, packed, mover) = (position.variant().options(), PackedPosition::new(position), position.mover());
    let mut places: Vec<_> = packed.playable(&options).collect();
    places.sort();
    assert!(places.iter().map(|&place| hole_at(place, mover)).eq(position.legal_moves()), "{position}");
    let lead = |position: &Position| position.board().holding(mover) as i32 - position.board().holding(!mover) as i32;
    for place in places {
        let (quick, plain) = (packed.play(&options, place), position.play(hole_at(place, mover)).unwrap());
        let at_the_end = if quick.ends_round { quick.to.surplus(&options) } else { 0 };
        let gain = quick.gain + if quick.moves_again { at_the_end } else { -at_the_end };
        assert_eq!((quick.ends_round, gain), (plain.is_over(), lead(&plain) - lead(position)), "{position} {place}");
        if !plain.is_over() {
            assert_eq!(
                (quick.to, quick.moves_again),
                (PackedPosition::new(&plain), plain.mover() == mover),
                "{position} {place}"
            );
        }
    }
}

#[test]
fn the_packed_sowing_agrees_on_every_position_of_the_vectors() {
    let files = [
        include_str!("vectors/edges.txt"),
        include_str!("vectors/more-edges.txt"),
        include_str!("vectors/more-matches.txt"),
    ];
    let questions =
        files.iter().flat_map(|file| file.lines()).filter_map(|line| line.strip_prefix("play ")?.split_once(" => "));
    let positions: Vec<Position> =
        questions.map(|(question, _)| question.rsplit_once(' ').unwrap().0.parse().unwrap()).collect();
    assert!(positions.len() > 1000);
    positions.iter().for_each(agrees_when_packed);
}

proptest! {
    #![proptest_config(common::seeded(1500))]

    #[test]
    fn every_move_ends_keeps_the_counters_and_is_told_whole(position in position()) {
        for hole in position.legal_moves() {
            let mut events = Vec::new();
            let after = position.play_observed(hole, &mut events).unwrap();
            prop_assert!(laps(&events) <= LAP_LIMIT as usize);
            prop_assert_eq!(Position::of(after.variant(), *after.board(), after.mover(), after.quiet()), Ok(after));
            prop_assert_eq!(&replay(position.board(), &events), after.board());
            prop_assert_eq!(position.play(hole), Ok(after));
        }
    }

    #[test]
    fn the_packed_sowing_agrees_with_the_plain_one(position in position()) {
        agrees_when_packed(&position);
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
    fn every_step_of_a_match_replays_to_its_result(rules in prop::sample::select(variants()), seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut state = State::of(rules);
        while state.round() < 4 && !matches!(state.phase(), Phase::Over(_)) {
            let mut events = Vec::new();
            let next = state.apply(&any_step(&state, &mut rng), &mut events).unwrap();
            prop_assert_eq!(&replay(state.position().board(), &events), next.position().board());
            prop_assert_eq!(next.position().board().total(), u32::from(rules.options().total()));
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

#[test]
fn a_match_also_ends_by_a_goal_by_its_only_round_or_for_want_of_a_hole() {
    let settled = "0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0";
    for (position, winner, by) in [
        (format!("selus {settled} 1-53 s 0"), Some(Side::North), Ending::NoHoleLeft),
        (format!("sulus-aidi {settled} 27-27 s 0"), None, Ending::OnlyRound),
        (format!("gabata:first-to-28 {settled} 27-27 s 0"), None, Ending::OnlyRound),
        ("selus:first-to-5 3,3,3,3,3,3/3,3,3,3,3,3/5n,1,3,3,3,3 0-0 n 0".into(), Some(Side::North), Ending::Goal),
    ] {
        assert_eq!(at(&position).phase(), Phase::Over(Outcome { winner, by }), "{position}");
    }
    assert_eq!(at(&format!("selus {settled} 2-52 s 0")).phase(), Phase::Settled);
}

#[test]
fn an_abalalae_race_is_played_on_unless_its_order_stops_at_the_winning_drop() {
    let race = Race::of(Ruleset::Abalalae.into(), &mut ()).unwrap();
    let (order, won) = (race.complete(&[], &mut || Side::South, &mut ()), 29);
    assert!(order.len() > won + 1 && order[won..].iter().all(|&side| side == Side::North));
    let run = |rules, drops| Race::run(rules, &order[..drops], &mut ()).map(|position| *position.board());
    assert_eq!(run(Ruleset::Abalalae, won), run(Ruleset::Gabata, won));
    assert_eq!(run(Ruleset::Abalalae, order.len()), run(Ruleset::SulusAidi, order.len()));
    assert_ne!(run(Ruleset::Abalalae, won), run(Ruleset::Abalalae, order.len()));
    assert!(run(Ruleset::Abalalae, won + 1).is_err() && run(Ruleset::SulusAidi, won).is_err());
}

#[test]
fn a_new_race_is_played_on_and_a_refused_one_sends_no_events() {
    let rules = Ruleset::Abalalae;
    assert_eq!(Race::start(rules, &mut ()), Race::of(rules.into(), &mut ()));
    for drops in [3, 999] {
        let mut events = Vec::new();
        assert!(Race::run(rules, &vec![Side::South; drops], &mut events).is_err());
        assert_eq!(events, []);
    }
}

#[test]
fn a_goal_that_is_too_large_is_refused_and_not_made_smaller() {
    for goal in ["256", "999", "99999999999999999999999"] {
        let refusal = format!("first-to-{goal}").parse::<gabata::rules::HouseRule>().unwrap_err();
        assert_eq!(refusal.to_string(), "the goal must be from 1 to 37");
    }
}
