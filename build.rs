//! Turns two data files into Rust: the messages for `src/words/text.rs`, and the results for `src/search/results.rs`.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::{env, fs};

const ENGLISH: &str = "www/texts/en.json";
const RESULTS: &str = "docs/results.tsv";
/// Of a million races.
const RARE: std::ops::Range<u32> = 1..20_000;

type Arguments<'a> = BTreeSet<&'a str>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}\ncargo::rerun-if-changed={RESULTS}");
    fs::write(env::var("OUT_DIR")? + "/messages.rs", message_types()?)?;
    Ok(fs::write(env::var("OUT_DIR")? + "/results.rs", results()?)?)
}

/// The common boards one by one, and the rare ones as totals.
fn results() -> Result<String, Box<dyn Error>> {
    let (mut boards, mut count, mut lost, mut lost_races) = (String::new(), 0, 0, 0);
    for row in fs::read_to_string(RESULTS)?.lines().skip(1) {
        let [position, races, value, winning, _, decisions, drawing] = Vec::from_iter(row.split('\t'))[..] else {
            return Err(format!("{RESULTS} has a bad row: {row}").into());
        };
        let races: u32 = races.parse()?;
        if RARE.contains(&races) {
            let is_lost = u32::from(value == "loss");
            (count, lost, lost_races) = (count + 1, lost + is_lost, lost_races + is_lost * races);
        } else {
            let moves = format!("winning: {winning:?}, drawing: {drawing:?}");
            let fields = format!("position: {position:?}, races: {races}, {moves}, decisions: {decisions}");
            writeln!(boards, "SolvedBoard {{ {fields} }},")?;
        }
    }
    let rare = format!("RareBoards {{ count: {count}, lost: {lost}, lost_races: {lost_races} }}");
    Ok(format!("const SOLVED_BOARDS: &[SolvedBoard] = &[{boards}]; pub const RARE_BOARDS: RareBoards = {rare};"))
}

/// A type for each message, with a field for each placeholder, so that one that is missing does not compile.
fn message_types() -> Result<String, Box<dyn Error>> {
    let english: BTreeMap<String, String> = serde_json::from_str(&fs::read_to_string(ENGLISH)?)?;
    let (mut types, mut by_key) = (String::new(), String::new());
    let mut families: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (key, arguments) in messages(&english) {
        let name: String = key.split(['.', '-']).map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let (fields, fillings): (String, String) = arguments.iter().copied().map(field_and_filling).unzip();
        writeln!(types, "pub struct {name} {{ {fields} }}")?;
        let text = format!("Text::Message(Message::new({key:?}){fillings})");
        writeln!(types, "impl {name} {{ pub fn text(self) -> Text {{ {text} }} }}")?;
        writeln!(by_key, "({key:?}, $fields:tt) => {{ $crate::words::messages::{name} $fields }};")?;
        if let Some((family, member)) = key.rsplit_once('.').filter(|_| arguments.is_empty()) {
            families.entry(family).or_default().push(format!("b{member:?}"));
        }
    }
    let by_family = families.iter().map(|(family, members)| {
        format!("({family:?}, $name:expr) => {{ matches!($name.as_bytes(), {}) }};\n", members.join(" | "))
    });
    let by_family: String = by_family.collect();
    Ok(format!("{types} macro_rules! message {{ {by_key} }} macro_rules! is_member {{ {by_family} }}"))
}

/// The plural forms of a message count as one, and so do its forms for "you" and for a named player.
fn messages(english: &BTreeMap<String, String>) -> BTreeMap<&str, Arguments<'_>> {
    let mut messages: BTreeMap<&str, Arguments> = BTreeMap::new();
    for (key, words) in english {
        let mut arguments: Arguments = words.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect();
        let mut key = key.as_str();
        if let Some((stem, "one" | "other")) = key.rsplit_once('.') {
            key = stem;
            arguments.insert("n");
        }
        let has = |start: String| english.keys().any(|key| key.starts_with(&start));
        if let Some((stem, "you" | "named")) = key.rsplit_once('.')
            && has(format!("{stem}.you"))
            && has(format!("{stem}.named"))
        {
            key = stem;
            arguments.remove("name");
            arguments.insert("who");
        }
        messages.entry(key).or_default().extend(arguments);
    }
    messages
}

fn field_and_filling(argument: &str) -> (String, String) {
    match argument {
        "n" => ("pub n: Count,".into(), ".count(self.n)".into()),
        "who" => ("pub who: Who,".into(), ".about(self.who)".into()),
        _ => (format!("pub r#{argument}: Text,"), format!(".with({argument:?}, self.r#{argument})")),
    }
}
