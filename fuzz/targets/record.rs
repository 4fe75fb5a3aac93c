#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gabata_fuzz::check_record(&gabata::notation::decode(bytes)));
