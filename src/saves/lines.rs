//! The lines of a stored text, however it was saved or mailed, and what can be wrong with one.

use std::borrow::Cow;

use crate::game::ReportError;
use crate::notation::{Quoted, RecordError, has_lost_bytes, tidy};

/// What becomes of an entry on the device that cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    /// A later release may have written it.
    TooNew,
}

/// Where an entry cannot be read, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLine {
    /// From 1.
    pub number: usize,
    pub text: Quoted,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Damaged,
    /// The entry that begins here lacks the field of this name.
    Lacks(String),
    /// A name or a value that is a slip, or a later release's.
    Unknown,
    TooNew,
    NotUtf8,
}

impl From<BadLine> for SaveError {
    fn from(line: BadLine) -> SaveError {
        line.flaw.into()
    }
}

impl From<Flaw> for SaveError {
    fn from(flaw: Flaw) -> SaveError {
        if matches!(flaw, Flaw::Unknown | Flaw::TooNew) { SaveError::TooNew } else { SaveError::Damaged }
    }
}

impl From<RecordError> for Flaw {
    fn from(error: RecordError) -> Flaw {
        if matches!(error, RecordError::Version(_) | RecordError::TooNew) { Flaw::TooNew } else { Flaw::Damaged }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    pub text: &'a str,
}

/// Each line that is not blank, without a mail's quote marks.
pub(super) fn split(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\0' | '\u{FEFF}' | '\u{200B}');
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches(['\r', '\0']).split('\r'));
    let lines = lines.map(move |line| line.trim_start_matches(|c| c == '>' || is_padding(c)).trim_end());
    lines.zip(1..).map(|(text, number)| Line { number, text }).filter(|line| !line.text.is_empty())
}

impl<'a> Line<'a> {
    /// The first word and the rest, both tidied.
    pub fn words(self) -> (Cow<'a, str>, Cow<'a, str>) {
        // Nearly every word is as the game wrote it, and start-up reads a line of each save.
        let tidied = |words: &'a str| if is_plain(words) { words.into() } else { tidy(words).into() };
        let (first, rest) = self.text.split_once(char::is_whitespace).unwrap_or((self.text, ""));
        (tidied(first), tidied(rest))
    }

    pub fn bad(self, flaw: Flaw) -> BadLine {
        let flaw = if has_lost_bytes(self.text) { Flaw::NotUtf8 } else { flaw };
        // A message is plainer without JSON's punctuation.
        BadLine { number: self.number, text: self.text.replace(['"', '{', '}'], "").trim_end_matches(',').into(), flaw }
    }
}

pub(super) fn is_plain(word: &str) -> bool {
    word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

impl From<ReportError> for SaveError {
    fn from(error: ReportError) -> SaveError {
        if error == ReportError::TooNew { SaveError::TooNew } else { SaveError::Damaged }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_numbers_under_any_line_end_or_quote_mark() {
        for text in ["a\n\nb\n", "a\r\n\r\nb", "a\r\rb\r", "\u{FEFF}> a \n>\n> > \tb"] {
            let lines: Vec<_> = split(text).map(|line| (line.number, line.text)).collect();
            assert_eq!(lines, [(1, "a"), (3, "b")], "{text:?}");
        }
    }

    #[test]
    fn words_are_tidied() {
        let line = split("Gabata–Save\u{A0} 5").next().unwrap();
        assert_eq!(line.words(), ("gabata-save".into(), "5".into()));
    }

    #[test]
    fn a_lost_byte_is_the_cause_whatever_else_is_wrong() {
        assert_eq!(split("Zo\u{FFFD}").next().unwrap().bad(Flaw::Unknown).flaw, Flaw::NotUtf8);
    }
}
