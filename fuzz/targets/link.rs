#![no_main]

use gabata::game::Options;
use gabata::notation::{decode, link};
use gabata_fuzz::{check_record, with_true_checksum};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = Options::default();
    for (name, value) in link::parameters(&decode(bytes)) {
        _ = options.set(&name, Some(&value), 20_000);
        check_record(&with_true_checksum(&value));
    }
    assert_eq!(options.record().compact().parse(), Ok(options.record()));
});
