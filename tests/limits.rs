//! What is over a limit is refused, without first being worked through. Time and memory are capped to show it.

use std::alloc::System;
use std::sync::mpsc;
use std::time::Duration;

use cap::Cap;
use gabata::internal::Backup;
use gabata::notation::{LONGEST_RACE, LONGEST_TEXT, MOST_STEPS, Record, RecordError, find_position};
use gabata::rules::{Position, Ruleset, Side, State, Step};

/// An allocation past this aborts the tests.
#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, 200 << 20);
/// Many times what the slowest case needs, and far short of what quadratic work would.
const PATIENCE: Duration = Duration::from_secs(30);

#[track_caller]
fn in_time<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, answer) = mpsc::channel();
    std::thread::spawn(move || sender.send(work()));
    answer.recv_timeout(PATIENCE).expect("it took too long")
}

#[track_caller]
fn refusal(text: String) -> RecordError {
    in_time(move || text.parse::<Record>().map(|record| record.steps().len()).unwrap_err())
}

/// Random play, but a round that would end the match is played again.
fn longest_record() -> Record {
    let (mut rng, mut record) = (fastrand::Rng::with_seed(1), Record::new(State::at(Position::start(Ruleset::Gabata))));
    let mut dealt = 0;
    while record.steps().len() < MOST_STEPS {
        let step = rng.choice(record.end().position().legal_moves().collect::<Vec<_>>()).map_or(Step::Deal, Step::Move);
        match record.push(step.clone(), &mut ()) {
            Ok(()) if step == Step::Deal => dealt = record.steps().len(),
            Ok(()) => {}
            Err(_) => record.truncate(dealt),
        }
    }
    record
}

/// One test, so that its cases do not add up against the cap.
#[test]
fn what_is_too_long_is_refused_within_the_caps() {
    assert_eq!(refusal("a".repeat(LONGEST_TEXT + 1)), RecordError::TooLong);

    let long_race =
        format!("gabata-record 1 rules gabata round 1 race {} result unfinished", "sn".repeat(LONGEST_RACE));
    assert_eq!(refusal(long_race), RecordError::RaceTooLong);

    let mut record = longest_record();
    let text = record.to_string();
    assert_eq!(record.push(Step::Resign(Side::South), &mut ()), Err(RecordError::TooManySteps));
    assert_eq!(refusal(text.replace("result", "resign south result")), RecordError::TooManySteps);
    assert_eq!(in_time(move || text.parse::<Record>()), Ok(record));

    // The worst that fits: everything looks like the start of something.
    for piece in ["#record=g1 ", "#r\n", "?", "g1aaaaaaa ", "gabata-record ", "1,1/", "> ", "x\n"] {
        let text = piece.repeat(LONGEST_TEXT / piece.len());
        assert_ne!(refusal(text.clone()), RecordError::TooLong);
        assert!(in_time(move || find_position(&text).is_none_or(|found| found.is_err())));
    }

    // A file may be five times as long, and is looked through for a backup first.
    let titles = ["", "gabata-progress 2", "gabata-progress 3", "gabata-save 4", "gabata-save 5"];
    for start in titles.map(|title| format!("gabata-backup 1\n{title}\n")).into_iter().chain([String::new()]) {
        let text = start + &"x\n".repeat(Backup::MOST_BYTES / 2 - 30);
        assert!(in_time(move || Backup::find_in(&text).is_none_or(|found| found.is_err())));
    }
}
