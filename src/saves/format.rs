//! What every stored entry is: a title with a version, and then JSON.

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::lines::{self, BadLine, Flaw, Line, SaveError};
use super::migration;
use crate::notation::number;

pub(super) struct Format {
    pub title: &'static str,
    pub version: u32,
}

/// An entry in today's version. Each piece of its JSON has the line that it came from, for messages.
pub(super) struct Entry<'a> {
    pub title: Line<'a>,
    pieces: Vec<(Line<'a>, String)>,
}

impl Format {
    pub fn write(&self, values: impl IntoIterator<Item = String>) -> String {
        let title = format!("{} {}\n", self.title, self.version);
        values.into_iter().fold(title, |text, value| text + &value + "\n")
    }

    pub fn read<'a>(&self, text: &'a str) -> Result<Entry<'a>, SaveError> {
        let mut lines = lines::split(text);
        let title = lines.next().ok_or(SaveError::Damaged)?;
        Ok(self.read_lines(title, &lines.collect::<Vec<_>>())?)
    }

    /// Start-up reads every save, so one that is just as this release wrote it is not split into lines first.
    pub fn parse<T: DeserializeOwned>(&self, text: &str) -> Result<T, SaveError> {
        let json = text.strip_prefix(&self.write([]));
        match json.and_then(|json| serde_json::from_str(json).ok()) {
            Some(value) => Ok(value),
            None => Ok(self.read(text)?.parse()?),
        }
    }

    pub fn read_lines<'a>(&self, title: Line<'a>, lines: &[Line<'a>]) -> Result<Entry<'a>, BadLine> {
        let (name, version) = title.words();
        let pieces = match number::<u32>(&version).filter(|_| name == self.title) {
            None | Some(0) => return Err(title.bad(Flaw::Damaged)),
            Some(version) if version > self.version => return Err(title.bad(Flaw::TooNew)),
            Some(version) if version < self.version => migration::upgrade(title, version, lines)?,
            Some(_) => lines.iter().map(|&line| (line, as_typed(line.text))).collect(),
        };
        Ok(Entry { title, pieces })
    }
}

/// Undoes what editors do to quotation marks and spaces, and what is left of UTF-16. No name has these characters.
fn as_typed(json: &str) -> String {
    if json.is_ascii() && !json.contains('\0') {
        return json.into();
    }
    json.replace('\0', "").replace(['“', '”'], "\"").replace(char::is_whitespace, " ")
}

impl<'a> Entry<'a> {
    /// Reads it as one value. The lines are joined, because a mail program may have broken one anywhere.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, BadLine> {
        serde_json::from_str(&self.json()).map_err(|error| self.blame(&error))
    }

    /// Splits a list, which has an object on each line.
    pub fn items(&self) -> impl Iterator<Item = Entry<'a>> {
        let objects = self.pieces.chunk_by(|(_, line), (_, next)| !(line.ends_with('}') && next.starts_with('{')));
        objects.map(|pieces| Entry { title: pieces[0].0, pieces: pieces.to_vec() })
    }

    /// For an item that this release does not know: its JSON, if that is a whole object.
    pub fn unknown(&self) -> Result<String, BadLine> {
        let json = self.parse::<IgnoredAny>().map(|_| self.json())?;
        if json.starts_with('{') { Ok(json.trim_end().into()) } else { Err(self.title.bad(Flaw::Damaged)) }
    }

    /// The line that has this field.
    pub fn line_of(&self, field: &str) -> Line<'a> {
        let name = format!("\"{field}\"");
        self.pieces.iter().find(|(_, json)| json.contains(&name)).map_or(self.title, |(line, _)| *line)
    }

    fn json(&self) -> String {
        self.pieces.iter().map(|(_, json)| json.as_str()).collect()
    }

    /// serde tells its kinds of error apart only by their words.
    fn blame(&self, error: &serde_json::Error) -> BadLine {
        let message = error.to_string();
        if let Some((field, _)) = message.strip_prefix("missing field `").and_then(|rest| rest.split_once('`')) {
            return self.title.bad(Flaw::Lacks(field.into()));
        }
        let is_damaged = !error.is_data() || message.starts_with("invalid") || message.starts_with("duplicate");
        let (mut at_fault, mut start) = (self.title, 0);
        for (line, json) in &self.pieces {
            if start < error.column() {
                at_fault = *line;
            }
            start += json.len();
        }
        at_fault.bad(if is_damaged { Flaw::Damaged } else { Flaw::Unknown })
    }
}

/// On one line. Writing fails only for a map whose keys are not strings, and no entry has one.
pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTE: Format = Format { title: "gabata-note", version: 1 };

    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Note {
        by: String,
        count: u8,
    }

    fn read(text: &str) -> Result<Note, (usize, Flaw)> {
        let lines: Vec<_> = lines::split(text).collect();
        NOTE.read_lines(lines[0], &lines[1..]).and_then(|entry| entry.parse()).map_err(|line| (line.number, line.flaw))
    }

    #[test]
    fn curled_quotes_odd_spaces_and_broken_lines_change_nothing() {
        let text = "GABATA-NOTE 1\r\n> {“by”:\u{A0}“Zoë K”, \"cou\r\n> nt\": 3}";
        assert_eq!(read(text), Ok(Note { by: "Zoë K".into(), count: 3 }));
    }

    #[test]
    fn each_fault_has_its_line_and_its_kind() {
        let whole = "gabata-note 1\n{\n\"by\": \"Zoë\",\n\"count\": 3\n}";
        for (from, to, line, flaw) in [
            ("note 1", "note 2", 1, Flaw::TooNew),
            ("note 1", "note 0", 1, Flaw::Damaged),
            ("note 1", "save 1", 1, Flaw::Damaged),
            ("\"by\": \"Zoë\",", "", 1, Flaw::Lacks("by".into())),
            ("\"by\"", "\"from\"", 3, Flaw::Unknown),
            ("\"by\"", "by", 3, Flaw::Damaged),
            ("\"count\": 3", "\"by\": \"\"", 4, Flaw::Damaged),
            (": 3", ": 300", 4, Flaw::Damaged),
            ("\n}", "", 4, Flaw::Damaged),
        ] {
            assert_eq!(read(&whole.replace(from, to)), Err((line, flaw)), "{to}");
        }
    }

    #[test]
    fn a_list_is_split_between_objects_and_an_unknown_one_must_be_whole() {
        let entry = NOTE.read("gabata-note 1\n{\"a\":\n{\"b\":1}\n}\n{\"c\":2}\n{\"d\"").unwrap();
        let items: Vec<_> = entry.items().map(|item| item.unknown().ok()).collect();
        assert_eq!(items, [Some(r#"{"a":{"b":1}}"#.into()), Some(r#"{"c":2}"#.into()), None]);
        assert!(NOTE.read("gabata-note 1\n5").unwrap().unknown().is_err());
    }
}
