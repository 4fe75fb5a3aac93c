//! The shape that every stored format has: a title with a version, and then `name value` lines.
//!
//! Each line is tidied as a record's words are, so a file reads the same however it was saved or mailed.

use std::borrow::Cow;

use crate::notation::{number, tidy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    /// A later release wrote it.
    TooNew,
}

pub(super) struct Field<'a> {
    pub name: Cow<'a, str>,
    pub value: Cow<'a, str>,
    /// The value with its letter case and quotation marks, as a person's name needs.
    pub as_written: &'a str,
}

/// Each line that is not blank.
pub(super) fn split(text: &str) -> Vec<Field<'_>> {
    let mut fields: Vec<Field> = Vec::new();
    for line in text.split('\n').flat_map(|line| line.split('\r')) {
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '>' | '\0' | '\u{FEFF}'));
        let (name, as_written) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let field = Field { name: tidied(name), value: tidied(as_written), as_written: as_written.trim() };
        match fields.last_mut() {
            _ if field.name.is_empty() && field.value.is_empty() => {}
            // Only a record is long enough for a mail program to wrap.
            Some(last) if last.name == "record" && field.value.is_empty() && !field.is_title() => {
                last.value += field.name
            }
            _ => fields.push(field),
        }
    }
    fields
}

/// Nearly every word is as the game wrote it, and start-up reads each line of each save.
fn tidied(words: &str) -> Cow<'_, str> {
    if is_plain(words) { words.into() } else { tidy(words).into() }
}

fn is_plain(word: &str) -> bool {
    word.as_bytes().iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

impl Field<'_> {
    pub fn is_title(&self) -> bool {
        self.name.starts_with("gabata-")
    }

    fn is_well_formed(&self) -> bool {
        is_plain(&self.name)
            && !self.as_written.is_empty()
            && (is_plain(&self.value) || !self.value.contains(char::is_control))
    }
}

/// The version, up to `newest`, and the fields under the title.
pub(super) fn read<'a, 'b>(
    entry: &'b [Field<'a>],
    title: &str,
    newest: u32,
) -> Result<(u32, &'b [Field<'a>]), SaveError> {
    let (first, fields) = entry.split_first().filter(|(first, _)| first.name == title).ok_or(SaveError::Damaged)?;
    match number(&first.value) {
        Some(version) if version > newest => Err(SaveError::TooNew),
        Some(version @ 1..) if fields.iter().all(Field::is_well_formed) => Ok((version, fields)),
        _ => Err(SaveError::Damaged),
    }
}
