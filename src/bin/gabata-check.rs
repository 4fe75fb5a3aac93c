//! Checks proof files. `src/search/checker.rs` does the work.

use std::error::Error;
use std::process::ExitCode;

use gabata::internal::Checker;

/// Gives what the file proves, or the first thing that is wrong with it.
fn check(file: &[u8]) -> Result<String, Box<dyn Error>> {
    let mut checker = Checker::new(file)?;
    while !checker.advance(usize::MAX)? {}
    Ok(format!("{} {}, in {} decisions", what(&checker.claim), checker.start, checker.decisions()))
}

/// The claim, worded to go before its position.
fn what(claim: &str) -> String {
    if claim.contains(" gets ") { format!("{claim} from") } else { claim.into() }
}

fn main() -> ExitCode {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    if paths.is_empty() || paths.iter().any(|path| path.as_encoded_bytes().starts_with(b"-")) {
        eprintln!("Checks that each proof holds against every defence.\n\nUsage: gabata-check PROOF...");
        return if paths == ["--help"] { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    let mut status = ExitCode::SUCCESS;
    for path in paths {
        match std::fs::read(&path).map_err(Into::into).and_then(|file| check(&file)) {
            Ok(claim) => println!("{}: {claim}", path.display()),
            Err(error) => {
                println!("{}: error: {error}", path.display());
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}
