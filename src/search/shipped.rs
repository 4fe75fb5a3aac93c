//! The files that the browser loads when it first needs the judge, for the command line and the tests.

pub const BOOK: &[u8] = include_bytes!("../../www/judge/book.bin");
pub const COSTS: &[u8] = include_bytes!("../../www/judge/costs.bin");
