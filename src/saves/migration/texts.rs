//! Saves 1 to 4, settings 1 and 2, and progress 1 and 2 are `name value` lines. Each line is rewritten as today's JSON,
//! which is then checked like any other.

use std::borrow::Cow;

use crate::game::Named;
use crate::notation::{GameId, Record, SharedGame, fingerprint, number, start_of_compact};
use crate::rules::{Side, State};
use crate::saves::lines::{BadLine, Flaw, Line, is_plain};

struct Field<'a> {
    line: Line<'a>,
    name: Cow<'a, str>,
    value: Cow<'a, str>,
}

/// The JSON for an entry of an earlier version, in pieces, each with the line that it came from.
pub fn upgrade<'a>(title: Line<'a>, version: u32, lines: &[Line<'a>]) -> Result<Vec<(Line<'a>, String)>, BadLine> {
    let mut fields: Vec<Field> = Vec::new();
    for &line in lines {
        let (name, value) = line.words();
        match fields.last_mut() {
            // Only a record is long enough for a mail program to wrap.
            Some(last) if last.name == "record" && value.is_empty() => last.value += name,
            _ => fields.push(Field { line, name, value }),
        }
    }
    let item = match &*title.words().0 {
        "gabata-save" => return save(title, version, fields),
        "gabata-settings" => setting,
        _ => fact,
    };
    Ok(fields.iter().map(|field| (field.line, item(field))).collect())
}

fn save<'a>(title: Line<'a>, version: u32, mut fields: Vec<Field<'a>>) -> Result<Vec<(Line<'a>, String)>, BadLine> {
    // The record is last, so its checksum tells a save that was cut short from one with an unknown word.
    let record = fields.iter().find(|field| field.name == "record");
    let record = record.ok_or_else(|| title.bad(Flaw::Lacks("record".into())))?;
    let start = start_of_compact(&record.value).map_err(|error| record.line.bad(error.into()))?;
    let made_up = |name: &'a str, value: String| Field { line: title, name: name.into(), value: value.into() };
    if version == 1 {
        let moves = record.value.parse::<Record>().map_err(|error| record.line.bad(error.into()))?;
        let added = added_by_version_2(&fields, moves);
        fields.retain(|field| added.iter().all(|(name, _)| field.name != *name));
        fields.extend(added.into_iter().map(|(name, value)| made_up(name, value)));
    }
    if version <= 2 && value_of(&fields, "origin") == "here" && start == State::of(start.position().variant()) {
        fields.push(made_up("counts-as", value_of(&fields, "game").into()));
    }
    let friends_side = if value_of(&fields, "side") == "south" { "north" } else { "south" };
    let mut pieces = Vec::new();
    for field in &fields {
        let name = if field.name == "friend" { friends_side } else { &field.name };
        let before = if pieces.is_empty() { "{" } else { "," };
        pieces.push((field.line, [before, &member(name, field, &save_value(name, field))].concat()));
    }
    pieces.push((title, "}".into()));
    Ok(pieces)
}

fn save_value(name: &str, field: &Field) -> String {
    let value = &*field.value;
    let is_number = number::<u64>(value).is_some();
    match name {
        "game" | "known-as" | "counts-as" | "record" => quote(value),
        "south" | "north" => quote(as_written(field)),
        "origin" if is_number => object("given", value),
        "origin" if value == "south" || value == "north" => object("invited", value),
        "opponent" if is_number => object("computer", value),
        "asked" if value != "answered" => object("open", value),
        _ => words(value),
    }
}

/// In version 1, `origin` is 0, or the fingerprint of the record that it was opened from: by link, the friend's last.
fn added_by_version_2(fields: &[Field], record: Record) -> Vec<(&'static str, String)> {
    let text: String = fields.iter().map(|field| format!("{} {}\n", field.name, field.value)).collect();
    let id = GameId::stand_in(fingerprint(&format!("gabata-save 1\n{text}")));
    let mut added = vec![("game", id.to_string()), ("played", (!record.steps().is_empty()).to_string())];
    let (began_here, side) = (value_of(fields, "origin") == "0", value_of(fields, "side"));
    let is_by_link = value_of(fields, "opponent") == "link";
    if began_here || is_by_link {
        added.push(("origin", if began_here { "here" } else { side }.into()));
    }
    if is_by_link {
        let cursor = number(value_of(fields, "cursor")).unwrap_or(0).min(record.steps().len());
        let mover = |at: usize| record.states()[at].position().mover();
        let is_friends = |&at: &usize| record.steps()[at].is_move() && Some(mover(at)) != Side::named(side);
        let received = (0..cursor).rfind(is_friends).map_or(0, |at| at + 1);
        let mut link = SharedGame::new(Default::default(), record);
        link.record.truncate(received);
        added.push((
            "turn",
            format!("{} {} {received} {received}", u8::from(!began_here), fingerprint(&link.compact())),
        ));
    }
    added
}

fn setting(field: &Field) -> String {
    let person = quote(as_written(field).trim_matches('"'));
    let (name, value) = match &*field.name {
        "name" => ("name", person),
        "south-name" => ("name-at", format!(r#"["south",{person}]"#)),
        "north-name" => ("name-at", format!(r#"["north",{person}]"#)),
        "coached" if field.value == "both" => ("coached", "null".into()),
        name => (name, words(&field.value)),
    };
    format!("{{{}}}", member(name, field, &value))
}

fn fact(field: &Field) -> String {
    let values: Vec<_> = field.value.splitn(6, ' ').collect();
    let (id, revision, counts_as, score) = match (field.name.split_once('-'), &values[..]) {
        (Some(("result", id)), [revision, counts_as, score @ ..]) => (id, *revision, *counts_as, score),
        // Version 1 has one line for a game and all its branches.
        (Some(("pair", id)), [revision, score @ ..]) => (id, *revision, id, score),
        (Some(("game", id)), score) => (id, "0", id, score),
        _ => return format!("{{{}}}", member(&field.name, field, &words(&field.value))),
    };
    let score = match score {
        [winner, "beat", loser] => object("beat", &format!("{winner} {loser}")),
        [word] => quote(word),
        _ => object("against_computer", &score.join(" ")),
    };
    let (id, revision, counts_as) = (quote(id), words(revision), quote(counts_as));
    format!(r#"{{"result":[{id},{{"revision":{revision},"counts_as":{counts_as},"score":{score}}}]}}"#)
}

/// `"name":value`. A line that no release could have written is left without a value, so that it reads as damaged.
fn member(name: &str, field: &Field, json: &str) -> String {
    let is_whole = is_plain(name) && !as_written(field).is_empty() && !field.value.contains(char::is_control);
    if is_whole { ["\"", &name.replace('-', "_"), "\":", json].concat() } else { ":".into() }
}

fn object(name: &str, value: &str) -> String {
    format!(r#"{{"{name}":{}}}"#, words(value))
}

/// A number, a switch or a string, or a list if there are several words.
fn words(value: &str) -> String {
    match (value, number::<u64>(value)) {
        (_, Some(number)) => number.to_string(),
        ("on" | "true", _) => "true".into(),
        ("off" | "false", _) => "false".into(),
        // No list is longer than a turn's four numbers.
        _ if (1..4).contains(&value.matches(' ').count()) => {
            format!("[{}]", value.split(' ').map(words).collect::<Vec<_>>().join(","))
        }
        _ => quote(value),
    }
}

fn quote(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

/// The value with its letter case, as a person's name needs.
fn as_written<'a>(field: &Field<'a>) -> &'a str {
    field.line.text.split_once(char::is_whitespace).map_or("", |(_, value)| value.trim())
}

fn value_of<'a>(fields: &'a [Field], name: &str) -> &'a str {
    fields.iter().find(|field| field.name == name).map_or("", |field| &field.value)
}
