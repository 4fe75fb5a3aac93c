//! What the search promises: true proofs, repeatable answers, and real pauses.

mod common;
#[path = "common/negamax.rs"]
mod negamax;

use std::collections::HashSet;

use common::variants;
use fastrand::Rng;
use gabata::internal::{Ask, Level, Limits, Report, Search, Task, TaskKind, Value};
use gabata::rules::{HouseRule, Phase, Position, QUIET_LIMIT, Relay, Ruleset, Side, State, Variant};
use negamax::{Negamax, strewn};

/// Positions of every variant and stage, half of them close to the quiet limit.
fn positions(count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(1971);
    variants().into_iter().cycle().take(count).map(move |rules| {
        let most = if rng.bool() { 10 } else { rules.options().total() };
        let quiet = if rng.bool() { rng.u8(..QUIET_LIMIT) } else { rng.u8(QUIET_LIMIT - 8..QUIET_LIMIT) };
        strewn(rules, rng.u8(2..=most), quiet, &mut rng)
    })
}

fn finish(search: &mut Search, slice: u32) -> Report {
    while !search.advance(slice) {}
    search.report().unwrap()
}

fn answer(position: Position, goal: TaskKind) -> Report {
    let mut search = Search::default();
    search.start(Task { position, goal });
    finish(&mut search, u32::MAX)
}

/// The judge's report after its first so many nodes.
fn first_look(search: &mut Search, position: Position, nodes: u32) -> Report {
    search.start(Task { position, goal: TaskKind::Judge(Ask::EVERY_MOVE) });
    search.advance(nodes);
    search.report().unwrap()
}

fn play(level: u8, seed: u32) -> TaskKind {
    TaskKind::Play { level: Level::new(level).unwrap(), seed }
}

#[test]
fn without_its_inexact_prunings_it_gives_plain_negamax() {
    let mut search = Search::default();
    for position in positions(160) {
        let depth = if position.board().loose() <= 10 { 9 } else { 4 };
        let mut negamax = Negamax::default();
        let limits = Limits { depth, prunes: false, ..Limits::UNLIMITED };

        if position.legal_moves().count() > 1 {
            search.start_within(position, limits);
            let choice = finish(&mut search, 100);
            assert_eq!(choice.value.tenths, negamax.of_position(&position, depth), "{position}");
            assert_eq!(choice.value.tenths, negamax.of_move(&position, choice.best, depth), "{position}");
        }
    }
}

#[test]
fn whatever_is_called_exact_is_the_value_of_best_play() {
    let mut rng = Rng::with_seed(1893);
    let (mut proved, mut unproved) = (0, 0);
    // The largest goal is still open when few counters are left.
    let closest = |rules: Variant| rules.with(HouseRule::FirstTo(rules.most_goal()));
    for rules in
        variants().into_iter().filter(|rules| rules.goal().is_none()).flat_map(|rules| [rules, closest(rules).unwrap()])
    {
        let mut negamax = Negamax::default();
        for _ in 0..8 {
            let position = strewn(rules, rng.u8(3..=4), rng.u8(..QUIET_LIMIT), &mut rng);
            let looks = [30, 300].map(|nodes| first_look(&mut Search::default(), position, nodes));
            let goals = (1..=5).map(|level| play(level, rng.u32(..))).chain([TaskKind::Judge(Ask::glance_at(None))]);
            for (goal, report) in looks.into_iter().chain(goals.map(|goal| answer(position, goal))).enumerate() {
                if report.value.exact {
                    assert_eq!(report.value.tenths, negamax.of_position(&position, u8::MAX), "{position} {goal:?}");
                }
                for (hole, value) in
                    report.lines.iter().map(|it| (it.first, it.value)).chain([(report.best, report.value)])
                {
                    *(if value.exact { &mut proved } else { &mut unproved }) += 1;
                    if let Some(wins) = value.wins {
                        let truth = negamax.of_move(&position, hole, u8::MAX).signum();
                        assert_eq!(truth, if wins { 1 } else { -1 }, "{position} {goal:?}");
                    }
                    if value.exact {
                        assert_eq!(value.tenths, negamax.of_move(&position, hole, u8::MAX), "{position} {goal:?}");
                    }
                }
            }
        }
    }
    assert!(proved > 500 && unproved > 500, "{proved} proved and {unproved} not");
}

#[test]
fn an_answer_depends_on_neither_the_slices_nor_earlier_tasks() {
    let mut used = Search::default();
    for (seed, position) in (0..).zip(positions(60)) {
        for goal in (1..=4).map(|level| play(level, seed)) {
            used.start(Task { position, goal: play(5, seed) });
            used.advance(3000);
            used.start(Task { position, goal });
            assert_eq!(finish(&mut used, 1 + seed * seed), answer(position, goal), "{position} {goal:?}");
        }
    }
}

#[test]
fn the_judge_says_the_same_however_fast_the_device() {
    for position in positions(12) {
        let (mut search, goal) = (Search::default(), TaskKind::Judge(Ask::glance_at(None)));
        search.start(Task { position, goal });
        assert_eq!(finish(&mut search, 77), answer(position, goal), "{position}");
    }
}

#[test]
fn it_pauses_promptly_and_always_has_a_legal_move() {
    let mut search = Search::default();
    for position in positions(80) {
        for goal in [play(1, 0), play(5, 0), TaskKind::Judge(Ask::EVERY_MOVE)] {
            search.start(Task { position, goal });
            let mut before = 0;
            for slice in [0, 1, 50, 2000] {
                search.advance(slice);
                let report = search.report().unwrap();
                assert!(report.nodes <= before + u64::from(slice) + 17, "{position}");
                assert!(position.play(report.best).is_ok());
                before = report.nodes;
            }
        }
    }
}

#[test]
fn a_forced_move_is_made_at_once_and_a_settled_round_has_none() {
    let forced = "rabe 4,4,4,4,4,4/4,4,4,0,0,0/0,0,5,0,0,0 15-16 s 0".parse().unwrap();
    let report = answer(forced, play(5, 0));
    assert_eq!((report.best.name(), report.nodes), ("c1", 1));

    let mut search = Search::default();
    search.start(Task { position: forced, goal: play(5, 0) });
    let position = "gabata 0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 30-24 n 0".parse().unwrap();
    search.start(Task { position, goal: play(5, 0) });
    assert!(search.advance(1));
    assert_eq!(search.report(), None);
}

#[test]
fn it_finds_the_first_players_sweep_of_the_nine_hole_circuit() {
    let order = [Side::South, Side::North].repeat(100);
    let raced = |drops| gabata::rules::Race::run(Ruleset::GabataCircuit, &order[..drops], &mut ()).ok();
    let mut search = Search::default();
    search.start(Task { position: (1..order.len()).find_map(raced).unwrap(), goal: play(5, 0) });
    assert!(search.advance(3_000_000));
    assert_eq!(search.report().unwrap().value, Value { tenths: 540, exact: true, wins: Some(true) });
}

#[test]
fn seeds_vary_the_game_at_every_level() {
    for level in 1..=5 {
        let opening = |seed| {
            let mut search = Search::default();
            (0..16).try_fold(Position::start(Ruleset::Rabe), |position, _| {
                search.start(Task { position, goal: play(level, seed) });
                search.advance(20_000);
                position.play(search.report()?.best).ok()
            })
        };
        assert!((0..12).map(opening).collect::<HashSet<_>>().len() > 1, "level {level}");
    }
}

/// The start or a drawn race and four random moves, kept if a search finds them within four counters of level.
fn level_openings(rules: Variant) -> Vec<Position> {
    let (mut rng, mut search) = (Rng::with_seed(652), Search::default());
    let opening = |_| {
        let mut state = State::of(rules);
        for _ in 0..4 + u8::from(rules.options().has_race()) {
            state = state
                .apply(&common::any_step(&state, &mut rng), &mut ())
                .ok()
                .filter(|next| next.phase() == Phase::Play)?;
        }
        (first_look(&mut search, *state.position(), 3000).value.tenths.abs() <= 40).then_some(*state.position())
    };
    (0..).filter_map(opening).take(100).collect()
}

/// The first player's score in percent, from both seats of each opening. Level 0 plays at random.
fn score(openings: &[Position], levels: [u8; 2]) -> usize {
    let (mut rng, mut search, mut half_points) = (Rng::with_seed(1394), Search::default(), 0);
    for &opening in openings {
        for seat in Side::BOTH {
            let mut position = opening;
            while !position.is_over() {
                let hole = match levels[usize::from(position.mover() != seat)] {
                    0 => rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap(),
                    level => {
                        search.start(Task { position, goal: play(level, rng.u32(..)) });
                        finish(&mut search, u32::MAX).best
                    }
                };
                position = position.play(hole).unwrap();
            }
            half_points += position.leader().map_or(1, |leader| if leader == seat { 2 } else { 0 });
        }
    }
    half_points * 25 / openings.len()
}

/// Where relays keep to one side, the first player can take everything, and so the seat decides. Without
/// its race, a game is the same game.
fn fair_games() -> impl Iterator<Item = Variant> {
    let quick = Ruleset::ALL.iter().map(|&rules| Variant::plain(rules).quick());
    let all = variants().into_iter().chain(quick);
    all.filter(|rules| rules.options().relay != Relay::OwnCircuit && !rules.has(HouseRule::NoRace))
}

#[test]
fn it_plays_for_the_goal_and_not_for_the_most_counters() {
    let mut differing = 0;
    for position in positions(400).filter(|position| position.variant().goal().is_some()) {
        let wins = |hole| position.play(hole).unwrap().match_winner() == Some(position.mover());
        if position.legal_moves().any(wins) {
            let report = first_look(&mut Search::default(), position, 3000);
            assert_eq!(report.value, Value { tenths: Value::WIN, exact: true, wins: Some(true) }, "{position}");
            assert!((3..=5).all(|level| wins(answer(position, play(level, 1)).best)), "{position}");
            differing += usize::from(!position.legal_moves().all(wins));
        }
    }
    assert!(differing > 10, "{differing}");
}

#[test]
#[ignore = "plays 27,000 rounds; `scripts/test --all` runs it"]
fn in_every_fair_game_each_level_outscores_the_one_below() {
    fair_games().for_each(check_levels);
}

#[test]
fn level_1_is_little_better_than_chance_and_each_level_outscores_the_one_below() {
    [Ruleset::Gabata, Ruleset::Rabe].map(Variant::plain).into_iter().for_each(check_levels);
}

/// Level 5 takes too long, so the benchmark measures it.
fn check_levels(rules: Variant) {
    let openings = level_openings(rules);
    let scores = [1, 2, 3, 4].map(|level| score(&openings, [level, level - 1]));
    // With a goal, level 1 plays for a close game. Then 50 is its due, and 200 rounds may stray from that by ten.
    let least = if rules.goal().is_some() { 40 } else { 50 };
    assert!(scores[0] >= least && scores[1..].iter().all(|&score| score >= 60), "{rules}: {scores:?}");
    assert!(scores[0] < 70 || rules.house_rules().next().is_some(), "{rules}: {scores:?}");
}
