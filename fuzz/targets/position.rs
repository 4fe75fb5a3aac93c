#![no_main]

use gabata::notation::find_position;
use gabata::rules::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let found = find_position(text).and_then(Result::ok);
    let Some(position) = text.parse::<Position>().ok().or(found) else { return };
    assert_eq!(position.to_string().parse(), Ok(position));
    for after in position.legal_moves().map(|hole| position.play(hole).unwrap()) {
        assert_eq!(after.to_string().parse(), Ok(after));
    }
    // `perft` sows the packed way.
    let replies = position.legal_moves().map(|hole| position.play(hole).unwrap().legal_moves().count() as u64);
    assert_eq!(position.perft(2), replies.sum::<u64>());
});
