//! Follows one move lap by lap, as an animation would: `cargo run --example follow_move`.

use std::error::Error;

use gabata::rules::{Event, Position};

fn main() -> Result<(), Box<dyn Error>> {
    let before: Position = "rabe 4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0".parse()?;
    let mut events = Vec::new();
    let after = before.play_observed("a1".parse()?, &mut events)?;

    println!("{before}");
    for event in events {
        match event {
            Event::Lift { side, hole, count } => println!("{side} lifts {count} from {hole}"),
            Event::Drop { hole, .. } => println!("  and drops one in {hole}"),
            Event::Take { side, hole, count, .. } => println!("{side} takes {count} from {hole}"),
            Event::Stop { hole, why, .. } => println!("The sowing stops in {hole}: {why:?}"),
            _ => {}
        }
    }
    println!("{after}");
    Ok(())
}
