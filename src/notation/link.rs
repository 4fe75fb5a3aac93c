//! The parameters of a page's address.

use percent_encoding::percent_decode_str;

use super::tidy;

/// The names and values after a link's `?` and `#`, in order. Names are in lower case.
pub fn parameters(link: &str) -> Vec<(String, String)> {
    // What follows a blank line is the rest of the message.
    let lines = link.split_inclusive('\n').skip_while(|line| !line.contains(['?', '#']));
    let link: String = lines.take_while(|line| !line.trim().is_empty()).collect();
    // Chat programs take a sentence's last marks for part of the link.
    let link = link.trim_end_matches(|c: char| c.is_whitespace() || ".,;:!)]>\"'’”…".contains(c));
    // Trackers add `?` after `#` as readily as before it.
    let pieces = link.split(['?', '#', '&']).skip(1).filter(|piece| !piece.is_empty());
    pieces.map(parameter).collect()
}

fn parameter(piece: &str) -> (String, String) {
    let (name, value) = piece.split_once('=').unwrap_or((piece, ""));
    let name = tidy(&unescape(name));
    // `&amp;` is what a page's HTML leaves of `&`.
    let name = name.strip_prefix("amp;").unwrap_or(&name);
    let cut_short = !piece.contains('=') && !name.is_empty() && "record".starts_with(name);
    (if cut_short { "record" } else { name }.to_owned(), unescape(value))
}

fn unescape(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}
