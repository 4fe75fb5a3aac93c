#![no_main]

use gabata::notation::decode;
use gabata::rules::Position;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(position) = decode(bytes).parse::<Position>() else { return };
    assert_eq!(position.to_string().parse(), Ok(position));
    for after in position.legal_moves().map(|hole| position.play(hole).unwrap()) {
        assert_eq!(after.to_string().parse(), Ok(after));
    }
});
