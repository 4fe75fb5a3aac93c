//! Reads a record or a shared link from standard input, and draws the board after each step:
//! `cargo run --example random_game | cargo run --example replay`.

use std::error::Error;
use std::io::{read_to_string, stdin};

use gabata::notation::Record;
use gabata::rules::{Board, Hole, Side, Step};

/// As South sees it, with row 1 at the bottom.
fn draw(board: &Board) {
    for row in (0..3).rev() {
        for hole in (0..6).filter_map(|column| Hole::at(column, row)) {
            print!("{:3}", board[hole]);
        }
        println!();
    }
    println!("South holds {}, and North {}.\n", board.holding(Side::South), board.holding(Side::North));
}

fn main() -> Result<(), Box<dyn Error>> {
    // Parsing plays every step, so a record that breaks the rules is refused here.
    let record: Record = read_to_string(stdin())?.parse().map_err(|error| format!("{error}"))?;

    draw(record.start().position().board());
    for (step, states) in record.steps().iter().zip(record.states().windows(2)) {
        let (before, after) = (states[0].position(), states[1].position());
        match step {
            Step::Move(hole) => println!("{} plays {hole}.", before.mover()),
            Step::Race(_) => println!("{} wins the race.", after.mover()),
            Step::Deal => println!("Round {} begins.", states[1].round()),
            _ => continue,
        }
        draw(after.board());
    }
    Ok(())
}
