//! Coming back: the home screen, the path, and mistakes that return.

use crate::app::*;
use crate::board::Mark;
use crate::game::{Command, Lesson, Motif, Puzzle, PuzzleStatus};
use crate::rules::{Phase, Ruleset, Side, Step};
use crate::saves::{Fact, Storage};

use super::harness::*;

const DAY: u64 = 86_400_000;

fn visit(tab: &Tab) -> Table {
    let mut table = tab.visit(SITE);
    table.is_prepared = true;
    table
}

fn follow_hints(table: &mut Table) {
    while table.app.session().awaits_move() {
        for _ in 0..2 {
            table.act(Command::Hint);
            table.settle();
        }
        table.act(Action::Hole(table.app.guides().marks.advised.unwrap()));
        table.settle();
        table.wait(2000.0);
    }
}

fn next_step(table: &Table, game: Ruleset) -> Option<PathStep> {
    table.app.library().path(game, Side::South).unwrap().next()
}

#[test]
fn only_a_player_who_comes_back_with_no_game_in_hand_lands_at_home() {
    let (tab, is_home) = (Tab::default(), |table: &Table| matches!(table.app.dialog(), Some(Dialog::Home(_))));
    let mut table = visit(&tab);
    assert!(!is_home(&table));
    table.press("welcome.play");
    table.settle();
    table.play_any();
    assert!(!is_home(&visit(&tab)));
    table.act(Command::Take(Step::Resign(Side::South)));
    assert!(is_home(&visit(&tab)));
    assert!(!is_home(&tab.open("puzzle=3")) && !is_home(&tab.open("kiosk")));
}

#[test]
fn each_games_path_can_be_walked_by_its_offers_as_far_as_level_2() {
    for game in Path::GAMES {
        let mut table = visit(&Tab::default());
        let steps = table.app.library().path(game, Side::South).unwrap().steps();
        assert_eq!((steps.len(), next_step(&table, game)), (10, Some(PathStep::Rules)));
        table.act(table.app.library().path(game, Side::South).unwrap().open(steps[1]));
        table.settle();
        assert_eq!(table.game().record().states()[0].position().mover() == Side::North, game == Ruleset::Rabe);
        assert!(table.app.guides().guided.is_some());
        follow_hints(&mut table);
        table.shows("You win!");
        table.press("home.next");
        follow_hints(&mut table);
        table.press("lesson.practice");
        for nth in 1..=3 {
            table.shows(&format!("{nth} of 3: Your turn"));
            assert_eq!(table.app.guides().marks.advised, None);
            follow_hints(&mut table);
            table.press(if nth < 3 { "puzzle.next" } else { "home.next" });
        }
        assert_eq!((next_step(&table, game), table.game().seats().level().unwrap().number()), (Some(steps[3]), 2));
    }
}

#[test]
fn a_lesson_that_an_earlier_release_stored_as_passed_counts() {
    let tab = Tab::default();
    tab.device.set("gabata:progress", "gabata-progress 3\n{\"lesson\":[\"gabata\",\"threat\"]}\n").unwrap();
    let table = visit(&tab);
    let path = table.app.library().path(Ruleset::Gabata, Side::South).unwrap();
    assert_eq!(
        path.steps().into_iter().map(|step| path.is_done(step)).take(4).collect::<Vec<_>>(),
        [false, false, true, false]
    );
}

#[test]
fn every_idea_has_three_new_boards_and_a_wrong_try_is_refuted() {
    let lessons = Path::GAMES.into_iter().flat_map(|game| Lesson::all(game.into(), Side::South));
    let mut refuted = 0;
    for lesson in lessons.filter(|lesson| lesson.is_strategy()) {
        let practice = lesson.practice();
        assert!(practice.len() == 3 && practice.iter().all(|it| it.position != *lesson.start().position()));
        let (mut table, puzzle) = (table("speed=instant"), &practice[0]);
        table.act(Action::begin(crate::game::PuzzleAttempt::new(puzzle, None, &practice)));
        table.act(Action::Hole(puzzle.position.legal_moves().find(|&hole| hole != puzzle.line[0]).unwrap()));
        table.settle();
        if table.control("puzzle.retry").is_some() {
            table.shows("Not that way.");
            assert!(table.app.session().live().cursor() > 1 || table.app.session().live().state().position().is_over());
            refuted += 1;
        }
    }
    assert!(refuted >= 6, "{refuted}");
}

#[test]
fn the_last_step_counts_only_a_win_with_no_help() {
    let (tab, mut moves) = (Tab::default(), Vec::new());
    for is_helped in [true, false] {
        let mut table = tab.open("speed=instant&seed=1");
        table.is_prepared = true;
        table.act(table.app.library().path(Ruleset::Gabata, Side::South).unwrap().open(PathStep::Challenge));
        for nth in 0.. {
            if table.phase() != Phase::Play {
                break;
            } else if is_helped {
                table.press("tool.hint");
                table.settle();
                moves.push(table.app.guides().marks.advised.unwrap());
            } else {
                // The same judge, asked behind the game's back.
                let position = *table.game().state().position();
                let task = crate::search::Task { position, goal: crate::search::TaskKind::Judge(Default::default()) };
                moves.insert(
                    nth,
                    table.answer(crate::game::Request { purpose: crate::game::Purpose::Hint, task }, 0).best,
                );
            }
            table.act(Action::Hole(moves[nth]));
            table.settle();
        }
        table.shows("You win!");
        assert_eq!(table.app.library().progress().has(Fact::Unaided(Ruleset::Gabata)), !is_helped);
    }
}

#[test]
fn a_loss_offers_its_mistake_which_comes_back_until_it_is_put_right_on_a_later_day() {
    let tab = Tab::default();
    let mut table = visit(&tab);
    table.act(table.app.library().path(Ruleset::Gabata, Side::South).unwrap().open(PathStep::Challenge));
    table.play("d1");
    table.settle();
    while table.phase() == Phase::Play {
        table.play_any();
        table.settle();
    }
    table.press("match.retry");
    table.settle();
    table.shows("Find a better move than d1.");
    table.play("e2");
    table.settle();
    table.act(Command::Leave);
    table.act(Dialog::Home(Ruleset::Gabata));
    table.lacks("Mistakes to retry");

    table.clock.wall += DAY;
    table.wait(1.0);
    table.press("home.mistakes");
    table.play("b1");
    table.settle();
    assert_eq!(table.puzzle_status(), Some(PuzzleStatus::Solved));
    assert!(table.app.library().mistakes_due(table.clock.today()).is_none());
}

#[test]
fn a_first_hint_marks_what_is_at_stake_and_the_next_puzzle_is_on_the_idea_that_was_missed() {
    let is_such = |it: &&Puzzle| it.position.rules() == Ruleset::Gabata && it.motif() == Motif::Chain;
    let (mut table, puzzle) = (table("speed=instant"), Puzzle::all().iter().find(is_such).unwrap());
    table.act(attempt(puzzle));
    table.act(Command::Hint);
    assert!(table.marked(Mark::Taken).len() > 1 && table.marked(Mark::Advised).is_empty());
    follow_hints(&mut table);
    table.shows("Each capture earned the move for the next.");
    table.press("puzzle.next");
    assert!(table.app.session().puzzle().unwrap().has(Motif::Chain));
    for game in Path::GAMES {
        let count = |motif| Puzzle::all().iter().filter(|it| it.position.rules() == game && it.has(motif)).count();
        assert!(Lesson::all(game.into(), Side::South).filter_map(|it| it.topic.motif()).all(|it| count(it) >= 10));
    }
}

#[test]
fn a_first_race_waits_for_its_player_and_a_later_one_does_not() {
    let mut table = table("length=full");
    table.press("welcome.play");
    (0..60).for_each(|_| table.wait(1000.0));
    assert!(table.phase() == Phase::Race && table.overlay("div.keep-tapping", "aria-hidden").is_some());
    table.act(Command::RaceTap(Side::South));
    table.send(HostMessage::NewGame);
    (0..60).for_each(|_| table.wait(1000.0));
    assert_eq!(table.phase(), Phase::Play);
}

#[test]
fn between_rounds_a_gain_is_celebrated_whoever_has_more() {
    let (mut seen, mut table) = ([false; 2], table("rules=rabe&opponent=1&seed=3&speed=instant"));
    while seen != [true; 2] && table.game().cursor() < 3000 && !matches!(table.phase(), Phase::Over(_)) {
        if table.phase() == Phase::Settled {
            assert!(table.overlay("div.tug", "aria-label").is_some());
            if let [.., before, now] = table.game().shares()[..] {
                let told = if now > before { format!("You gain {}!", now - before) } else { "gains".into() };
                table.shows(&told);
                assert_eq!(table.overlay("div.dock.ending", "data-ours").is_some(), now > before);
                seen[usize::from(now > before)] = true;
            }
            table.act(Command::Take(Step::Deal));
        } else {
            table.play_any();
        }
        table.settle();
    }
    assert_eq!(seen, [true; 2]);
}
