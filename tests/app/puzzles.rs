use crate::app::*;
use crate::game::Command;
use crate::game::{Aim, Motif, Named, Puzzle, PuzzleAttempt, PuzzleStatus};
use crate::rules::{Hole, Position, Ruleset};
use crate::saves::Fact;
use crate::search::Search;

use super::harness::*;

#[path = "../../tools/find_puzzles/grading.rs"]
mod grading;
#[path = "../../tools/find_puzzles/proof.rs"]
mod proof;

const SOLITAIRE: u16 = 73;

fn on_board(table: &Table) -> Puzzle {
    table.app.session().puzzle().unwrap().clone()
}

fn solve(table: &mut Table) {
    while let Some(PuzzleStatus::Open(Some(hole))) = table.puzzle_status() {
        table.act(Action::Hole(hole));
        table.settle();
    }
    table.shows("Solved!");
}

#[test]
fn each_real_game_has_fifty_more_puzzles_in_every_grade_and_several_themes() {
    let all = Puzzle::all();
    assert_eq!(all.len(), include_str!("../../src/game/puzzles/puzzles.txt").lines().count());
    for &rules in Ruleset::ALL.iter().filter(|rules| rules.name() != "gabata-circuit") {
        let own: Vec<_> =
            all[SOLITAIRE.into()..].iter().filter(|it| it.position.rules() == rules && !it.is_prediction()).collect();
        let motifs = Motif::ALL.iter().filter(|&&motif| own.iter().any(|it| it.has(motif)));
        assert!(own.len() >= 50 && motifs.count() >= 4, "{rules:?}");
        assert!((1..=Puzzle::HARDEST).all(|grade| own.iter().any(|it| it.grade == grade)), "{rules:?}");
    }
    assert!(Motif::ALL.iter().all(|&motif| all.iter().filter(|it| it.has(motif)).count() >= 10));
}

#[test]
fn the_grades_are_how_often_the_lower_levels_miss() {
    let mut search = Search::default();
    for puzzle in Puzzle::all().iter().step_by(7) {
        assert_eq!(grading::grade(puzzle, &mut search), puzzle.grade, "run find_puzzles: {:?}", puzzle.number);
    }
}

#[test]
fn every_puzzle_of_a_real_game_has_its_day_before_any_comes_again() {
    for rules in crate::words::rulebook::groups().into_iter().flat_map(|(_, games)| games) {
        let own: Vec<_> = Puzzle::all()
            .iter()
            .filter(|it| it.position.rules() == rules && !it.is_prediction())
            .map(|it| it.number)
            .collect();
        let mut daily: Vec<_> =
            (0..own.len() as u32).map(|day| Puzzle::of_the_day(20_000 + day, rules).number).collect();
        daily.sort();
        assert_eq!(daily, own);
    }
}

#[test]
fn the_first_releases_puzzles_keep_their_numbers() {
    let now = Puzzle::all().iter().take(SOLITAIRE.into()).map(|puzzle| {
        let Aim::Gain { turns, target } = puzzle.aim else { panic!("{puzzle:?}") };
        let line: Vec<_> = puzzle.line.iter().map(|hole| hole.name()).collect();
        format!("{} | {} | {turns} | {target} | {}", puzzle.number.unwrap(), puzzle.position, line.join(" "))
    });
    assert!(now.eq(include_str!("../samples/puzzles-1.txt").lines().skip(1)));
}

#[test]
fn search_proves_each_puzzles_wording_and_that_a_gain_has_one_answer() {
    for puzzle in Puzzle::all().iter().filter(|puzzle| !puzzle.is_solitaire() && !puzzle.is_prediction()) {
        let (solver, mut position, number) = (puzzle.solver(), puzzle.position, puzzle.number);
        let Aim::Gain { mut turns, target } = puzzle.aim else {
            let threats = proof::threats(&position, &mut 50_000_000).unwrap();
            let least = threats.iter().map(|(_, threat)| *threat).min().unwrap();
            assert_eq!(puzzle.aim, Aim::Defend { most: least }, "puzzle {number:?}");
            let safe: Vec<_> = threats.iter().filter(|(_, threat)| *threat == least).map(|(hole, _)| *hole).collect();
            assert!(safe == puzzle.line || least > 0 && safe.contains(&puzzle.line[0]), "puzzle {number:?}");
            continue;
        };
        let goal = proof::holding(&position, solver) + target;
        for &next in &puzzle.line {
            let outcomes = proof::outcomes(&position, solver, turns, &mut 50_000_000).unwrap();
            let reaching: Vec<_> = outcomes.iter().filter(|(_, holding)| *holding >= goal).copied().collect();
            if position.mover() == solver {
                assert_eq!(reaching, [(next, goal)], "puzzle {number:?}");
            } else {
                assert_eq!(reaching.len(), outcomes.len(), "puzzle {number:?}");
            }
            let after = position.play(next).unwrap();
            (turns, position) = (proof::turns_after(&position, &after, solver, turns), after);
        }
        assert_eq!(proof::holding(&position, solver), goal);
    }
}

#[test]
fn following_the_hints_solves_every_puzzle_and_progress_is_kept() {
    let tab = Tab::default();
    let mut table = tab.open("speed=instant");
    for puzzle in Puzzle::all() {
        table.act(attempt(puzzle));
        while table.puzzle_status() != Some(PuzzleStatus::Solved) {
            (0..2).for_each(|_| table.act(Command::Hint));
            table.act(Action::Hole(table.app.session().live().coach().hint().unwrap().hole));
            table.settle();
        }
    }
    let table = tab.another().open("");
    assert!(Puzzle::all().iter().all(|puzzle| table.app.library().has_solved(puzzle)));
}

#[test]
fn a_hint_in_the_solitaire_never_throws_away_an_attempt_that_can_win() {
    fn winning(position: &Position, line: &mut Vec<Hole>, found: &mut Vec<Vec<Hole>>) -> bool {
        let mut wins = false;
        for hole in position.legal_moves() {
            let after = position.play(hole).unwrap();
            line.push(hole);
            let goes_on = after.mover() == position.mover() && !after.is_over() && line.len() < 5;
            wins |= proof::holding(&after, position.mover()) == 54 || goes_on && winning(&after, line, found);
            line.pop();
        }
        found.extend(wins.then(|| line.clone()));
        wins
    }
    let mut attempts = Vec::new();
    winning(&Puzzle::numbered(SOLITAIRE).unwrap().position, &mut Vec::new(), &mut attempts);
    assert!(attempts.contains(&["e1", "d1", "b1", "b1"].map(hole).into()));
    for attempt in attempts {
        let mut table = table("puzzle=73&speed=instant");
        attempt.iter().for_each(|&hole| table.act(Action::Hole(hole)));
        (0..2).for_each(|_| table.press("tool.hint"));
        table.settle();
        assert_eq!(
            (table.app.session().live().cursor(), table.app.guides().marks.advised.is_some()),
            (attempt.len(), true)
        );
    }
}

#[test]
fn a_wrong_move_fails_and_a_solution_that_was_shown_cannot_be_redone_as_ones_own() {
    let mut table = table("puzzle=2");
    table.play("d2");
    table.settle();
    table.shows("Not that way.");
    table.press("puzzle.reveal");
    table.settle();
    table.shows("That captures 12 counters. Two of their holes lay across");
    table.press("tool.undo");
    table.act(Command::Redo);
    table.lacks("Solved!");
    assert!(!table.app.library().progress().has(Fact::Solved(2)));
    solve(&mut table);
    assert!(table.app.library().progress().has(Fact::Solved(2)));
}

#[test]
fn a_poor_defence_is_shown_the_opponents_reply() {
    for puzzle in Puzzle::all().iter().filter(|puzzle| puzzle.aim == Aim::Defend { most: 0 }).step_by(4) {
        let mut table = table(&format!("puzzle={}&speed=instant", puzzle.number.unwrap()));
        table.act(Action::Hole(puzzle.position.legal_moves().find(|hole| *hole != puzzle.line[0]).unwrap()));
        table.settle();
        table.shows("That let your opponent gain");
        assert!(puzzle.gained(table.app.session().live().state().position(), !puzzle.solver()) >= 2);
    }
}

#[test]
fn the_next_puzzle_is_harder_after_a_success_and_easier_after_help() {
    let mut table = table("puzzle=2&speed=instant");
    for grade in [2, 3, 4] {
        solve(&mut table);
        table.press("puzzle.next");
        assert_eq!((on_board(&table).grade, on_board(&table).position.rules()), (grade, Ruleset::Gabata));
    }
    let puzzle = on_board(&table);
    while table.puzzle_status() != Some(PuzzleStatus::Failed) {
        let wrong = table.app.guides().playable.into_iter().find(|hole| *hole != puzzle.line[0]).unwrap();
        table.act(Action::Hole(wrong));
        table.settle();
    }
    table.press("puzzle.retry");
    solve(&mut table);
    table.press("puzzle.next");
    assert_eq!(on_board(&table).grade, 4);

    table.press("puzzle.reveal");
    table.settle();
    table.press("puzzle.next");
    assert!(on_board(&table).grade == 3 && !table.app.library().has_solved(&on_board(&table)));
}

#[test]
fn the_list_goes_by_game_and_theme_and_follows_another_tab() {
    let tab = Tab::default();
    let mut first = tab.open("");
    first.act(Dialog::Puzzles { rules: Ruleset::Selus, motif: Some(Motif::Defence) });
    let listed = first.controls().into_iter().filter(|it| it.attribute("aria-label").is_some());
    let listed: Vec<_> =
        listed
            .filter_map(|it| {
                if let Some(Action::Begin(mode)) = it.action { mode.activity().puzzle().cloned() } else { None }
            })
            .collect();
    assert!(
        listed.len() > 5 && listed.iter().all(|it| it.has(Motif::Defence) && it.position.rules() == Ruleset::Selus)
    );

    let number = listed[0].number.unwrap();
    solve(&mut tab.another().open(&format!("puzzle={number}")));
    first.send(Message::StorageChanged);
    assert_eq!(first.text().matches(", solved").count(), 1);

    first.act(Action::begin(PuzzleAttempt::new(&listed[1], Some(Motif::Defence), &[])));
    for _ in 0..3 {
        solve(&mut first);
        first.press("puzzle.next");
        assert!(on_board(&first).has(Motif::Defence));
    }
}

#[test]
fn a_defence_that_must_give_something_says_so_and_takes_every_move_that_costs_no_more() {
    for (hole, verdict) in [("a1", "no more than 2 in all"), ("f1", "no more than 2 in all"), ("c1", "opponent gain 3")]
    {
        let mut table = table("puzzle=257&speed=instant");
        table.shows("gain no more than 2,");
        table.play(hole);
        table.settle();
        table.shows(verdict);
    }
}

#[test]
fn a_list_of_puzzles_is_read_as_a_teacher_types_it() {
    let read = |list| Puzzle::read_list(list, 0).map(|all| all.iter().filter_map(|it| it.number).collect::<Vec<_>>());
    for list in ["1 2 3 10", "01 02 03 10", "1-3,10", "1 TO 3 and 10.", "1 – 3; #10, 2", "1..3\t10\n"] {
        assert_eq!(read(list), Ok(vec![1, 2, 3, 10]), "{list}");
    }
    for part in ["650-660", "0", "5-3", "1-2-3", "seven", "99999999999999999999"] {
        assert_eq!(read(part), Err(part.into()));
    }
    table("puzzles=1+650-660").shows("from 1 to 658, or ranges such as 1-10, not “650-660”");
}

#[test]
fn the_days_puzzle_belongs_to_the_day_on_which_it_was_opened() {
    let tab = Tab::default();
    let mut table = tab.open("speed=instant");
    let day = table.clock.today();
    table.act(attempt(Puzzle::of_the_day(day, Ruleset::Gabata)));
    let mut table = Tab { day: 1, ..tab }.reload(&table);
    solve(&mut table);
    assert_eq!([day - 1, day, day + 1, day + 2].map(|day| table.app.library().progress().streak(day)), [0, 1, 1, 0]);
}

#[test]
fn the_days_puzzle_is_the_chosen_games_and_is_marked_only_if_solved_that_day() {
    let (mut tab, rules) = (Tab::default(), crate::rules::Ruleset::Rabe);
    let is_marked = |table: &mut Table, rules| {
        table.act(Dialog::Puzzles { rules, motif: None });
        table.overlay("button.primary", "data-solved").is_some()
    };
    let mut table = tab.open("speed=instant");
    let puzzle = Puzzle::of_the_day(table.clock.today(), rules);
    assert!(!is_marked(&mut table, rules));
    table.press("puzzle.today");
    assert_eq!(table.app.session().puzzle(), Some(puzzle));
    while table.app.session().awaits_move() {
        table.act(Action::Hole(puzzle.line[table.app.session().live().cursor()]));
        table.settle();
    }
    assert!(is_marked(&mut table, rules) && !is_marked(&mut table, Default::default()));
    tab.day = (1..).find(|days| Puzzle::of_the_day(table.clock.today() + days, rules) == puzzle).unwrap().into();
    assert!(!is_marked(&mut tab.another().visit(SITE), rules));

    let mut pasted = tab.another().visit(SITE);
    pasted.paste(&format!("{SITE}#rules=rabe&puzzle=today"));
    assert_eq!(pasted.app.session().puzzle(), Some(puzzle));
}

#[test]
fn a_worksheet_has_every_answer_and_the_rule_for_a_round_that_ends() {
    for puzzle in Puzzle::all() {
        let solutions = puzzle.solutions();
        assert!(solutions.iter().any(|line| puzzle.line.starts_with(line)), "{:?}", puzzle.number);
        assert_eq!(
            solutions.len() > 1,
            [257, 263].contains(&puzzle.number.unwrap()),
            "{:?} {solutions:?}",
            puzzle.number
        );
        let rules = crate::words::Text::Sentences(crate::words::rulebook::for_puzzle(puzzle)).translate(&Texts, "en");
        let ends_round = puzzle.has(Motif::SpareMove) || puzzle.has(Motif::NoMove);
        assert!(!(ends_round || puzzle.is_solitaire()) || rules.contains("A round ends"), "{:?}", puzzle.number);
    }
}
