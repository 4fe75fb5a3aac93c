//! What the game makes of its proofs and its solved endings.

use crate::app::*;
use crate::game::Command;
use crate::rules::{Phase, Side};
use crate::search::SolvedBoard;

use super::harness::*;

fn prepared(parameters: &str) -> Table {
    let mut table = table(&format!("{parameters}&speed=instant"));
    table.is_prepared = true;
    table
}

#[test]
fn the_challenge_can_be_won_by_following_the_hints_from_either_seat() {
    for side in ["south", "north"] {
        let mut table = prepared(&format!("side={side}"));
        table.act(Command::Analyse(true));
        table.follow(&["tool.menu", "menu.puzzles", "challenge.title"]);
        table.shows("The race is yours: can you win it?\nYou can force a win, first to 14");
        while table.phase() == Phase::Play {
            table.press("tool.hint");
            table.settle();
            table.shows("A proved win");
            table.act(Action::Hole(table.app.guides().marks.advised.unwrap()));
            table.settle();
        }
        table.shows("You win!");
        table.press("match.again");
        table.shows("The race is yours");
    }
}

#[test]
fn analysis_of_a_game_with_a_goal_speaks_of_winning_and_tells_proof_from_estimate() {
    let mut table = prepared(&format!("position={}", SolvedBoard::ALL[0].position(Side::South)));
    table.act(Command::Analyse(true));
    table.settle();
    assert_eq!(table.text().matches("Leads to a proved win.").count(), 4);
    assert_eq!(table.text().matches("Leads to a proved loss.").count(), 4);
    assert_eq!(table.app.session().best_line()[0], hole("e2"));
    table.play("a1");
    table.settle();
    table.shows("Leads to a likely");
    table.lacks("lead:");
}

#[test]
fn analysis_of_a_full_round_shows_a_proved_win_beside_its_estimates() {
    let position = SolvedBoard::ALL[2].position(Side::North).to_string().replace(":first-to-14", "");
    let mut table = prepared(&format!("position={position}&side=north"));
    table.act(Command::Analyse(true));
    table.settle();
    table.shows("Leads to a proved win.");
    table.shows("Expected lead:");
}

#[test]
fn each_figure_of_what_is_known_keeps_to_a_shipped_proof() {
    let mut table = prepared("opponent=human");
    table.follow(&["tool.menu", "menu.rules", "menu.known"]);
    table.shows("nobody else has reviewed them");
    assert_eq!(table.text().lines().filter(|line| line.ends_with('%')).count(), 4 * crate::rules::Ruleset::ALL.len());
    for board in &SolvedBoard::ALL {
        table.paste(&board.position(Side::South).to_string());
        assert!(board.winning_moves.contains(&board.line[..2]));
        for name in board.line.split(' ') {
            table.press("tool.hint");
            table.settle();
            assert_eq!(
                table.app.session().live().coach().hint().unwrap().wins,
                Some(table.app.session().live().state().position().mover() == Side::South)
            );
            table.act(Command::Play(hole(name)));
        }
        assert_eq!(table.game().state().round_result(), Some(Some(Side::South)));
    }
}

#[test]
fn an_ending_with_no_capture_to_force_can_be_played_out_at_once() {
    let mut table = prepared("position=rabe 1,0,0,0,0,0/0,2,0,0,1,0/1,0,1,1,0,1 32-32 s 0");
    table.settle();
    table.lacks("Play out the rest");

    table.paste("rabe 0,0,0,1,0,1/1,0,0,0,1,1/1,0,0,0,1,1 36-28 s 0");
    table.settle();
    table.lacks("Play out the rest");
    table.act(Command::SitAt(Side::South));
    table.settle();
    table.shows("Neither side can force another capture. Best play gives you 0 of the last 8.");
    table.press("ending.play-out");
    table.settle();
    assert_eq!((table.phase(), table.app.session().live().board().stores()), (Phase::Settled, [36, 36]));
    assert!(table.game().steps().iter().all(|step| step.is_move()));
    table.press("tool.undo");
    assert_eq!(table.game().cursor(), 0);
}
