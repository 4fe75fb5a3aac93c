#![no_main]

use gabata::internal::Attributes;
use gabata::notation::link;
use gabata_fuzz::{check_record, with_true_checksum};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut attributes = Attributes::default();
    for (name, value) in link::parameters(text) {
        _ = attributes.set(&name, Some(&value), 20_000);
        check_record(&with_true_checksum(&value));
    }
    assert_eq!(attributes.game().compact().parse(), Ok(attributes.game()));
});
