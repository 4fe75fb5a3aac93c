//! What a player by link calls themselves.

pub const LONGEST_NAME: usize = 24;

/// Without what could break a stored line, or turn the words around it back to front.
pub fn player_name(typed: &str) -> String {
    let is_plain = |c: &char| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    // A record has it in double quotation marks.
    typed
        .trim()
        .replace(['"', '“', '”'], "'")
        .chars()
        .filter(is_plain)
        .take(LONGEST_NAME)
        .collect::<String>()
        .trim()
        .to_owned()
}
