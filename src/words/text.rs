//! Messages, which become words only when a language is chosen for them.

use crate::game::Named;
use crate::rules::{Hole, Side};

pub const FALLBACK_LANGUAGE: &str = "en";

/// The messages of every language.
pub trait Catalogue {
    fn languages(&self) -> Vec<String>;
    /// The language for a tag: `am` for `am-ET`, unless there is `am-et` itself.
    fn language_for(&self, tag: &str) -> Option<String>;
    fn lookup(&self, language: &str, key: &str) -> Option<String>;
    /// The CLDR plural category of a count, such as `one` or `other`.
    fn plural_form(&self, language: &str, count: u32) -> String;
    /// The date and time of day, given as for [`Text::Date`].
    fn date(&self, language: &str, time: u64) -> String;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    /// The same in every language.
    Plain(String),
    Message(Message),
    Sentences(Vec<Text>),
    /// A player, and what to call them unless their name is known.
    Player(Side, Box<Text>),
    /// Milliseconds since 1970, by the local clock.
    Date(u64),
}

/// Only `say!` and `say_of!` make one, so it is in the English file, and has all its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: String,
    count: Option<u32>,
    fillings: Vec<(&'static str, Text)>,
}

/// Fills `{n}`, and picks the plural form.
pub struct Count(u32);

/// Fills `{name}`, and picks the form for "you" or for a named player.
pub struct Who {
    pub name: Text,
    pub is_you: bool,
}

/// Written by `build.rs`.
#[expect(dead_code, reason = "the scripts and `say_of!` use messages by key")]
pub mod messages {
    use super::{Count, Message, Text, Who};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
    pub(crate) use {is_member, message};
}

/// The message with this key in `www/texts/en.json`. Its arguments are named as in `format!`:
/// `say!("error.total", found, wanted = 54)`.
macro_rules! say {
    ($key:tt $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::messages::message!($key, { $($name: $crate::words::say!(@value $name $($value)?).into()),* })
            .text()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// The message `FAMILY.NAME` for a [`Named`] value. It builds only if every value of that type has one.
macro_rules! say_of {
    ($family:tt, $member:expr) => {{
        fn text<T: $crate::game::Named>(member: T) -> $crate::words::Text {
            const {
                let mut names = T::NAMES;
                while let [name, rest @ ..] = names {
                    assert!($crate::words::messages::is_member!($family, name), concat!($family, " lacks a message"));
                    names = rest;
                }
            }
            $crate::words::Text::member($family, member)
        }
        text($member)
    }};
}

pub(crate) use {say, say_of};

impl From<&str> for Text {
    fn from(text: &str) -> Text {
        Text::Plain(text.to_owned())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Text {
        Text::Plain(text)
    }
}

impl From<Hole> for Text {
    fn from(hole: Hole) -> Text {
        hole.name().into()
    }
}

macro_rules! from_numbers {
    ($($number:ty),+) => {
        $(impl From<$number> for Text {
            fn from(number: $number) -> Text {
                Text::Plain(number.to_string())
            }
        }

        impl From<$number> for Count {
            fn from(number: $number) -> Count {
                Count(number as u32)
            }
        })+
    };
}

from_numbers!(u8, u16, u32, usize, i32);

fn is_right_to_left(c: char) -> bool {
    matches!(u32::from(c), 0x590..=0x8FF | 0x200F | 0xFB1D..=0xFEFC | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
}

impl Text {
    /// What someone has typed. A right-to-left script is isolated, or it would turn the names and numbers beside it round.
    pub fn typed(words: &str) -> Text {
        if words.contains(is_right_to_left) { format!("\u{2068}{words}\u{2069}").into() } else { words.into() }
    }

    /// For `say_of!`, which has checked the family.
    pub fn member(family: &str, member: impl Named) -> Text {
        Text::Message(Message::new(&[family, member.name()].join(".")))
    }

    /// Empty unless it is a single message.
    pub fn key(&self) -> &str {
        if let Text::Message(message) = self { &message.key } else { "" }
    }

    pub fn then(self, next: Text) -> Text {
        Text::Sentences(vec![self, next])
    }

    pub fn and(self, next: Option<Text>) -> Text {
        match next {
            Some(next) => self.then(next),
            None => self,
        }
    }

    /// The same, with the players under these names, where they are not empty. Namesakes are told apart.
    pub fn naming(&self, names: &[String; 2]) -> Text {
        match self {
            Text::Player(side, unnamed) if names[*side].is_empty() => (**unnamed).clone(),
            Text::Player(side, unnamed) if names[0] == names[1] => {
                say!("player.namesake", name = Text::typed(&names[*side]), side = (**unnamed).clone())
            }
            Text::Player(side, _) => Text::typed(&names[*side]),
            Text::Message(Message { key, count, fillings }) => {
                let fillings = fillings.iter().map(|(place, filling)| (*place, filling.naming(names))).collect();
                Text::Message(Message { key: key.clone(), count: *count, fillings })
            }
            Text::Sentences(all) => Text::Sentences(all.iter().map(|one| one.naming(names)).collect()),
            Text::Plain(_) | Text::Date(_) => self.clone(),
        }
    }

    /// A message that a language lacks comes in English.
    pub fn translate(&self, catalogue: &dyn Catalogue, language: &str) -> String {
        match self {
            Text::Plain(text) => text.clone(),
            Text::Player(_, unnamed) => unnamed.translate(catalogue, language),
            Text::Date(time) => catalogue.date(language, *time),
            Text::Sentences(all) => all
                .iter()
                .map(|one| one.translate(catalogue, language))
                .filter(|words| !words.is_empty())
                .collect::<Vec<_>>()
                .join(" "),
            Text::Message(Message { key, count, fillings }) => {
                let template = template(catalogue, language, key, *count)
                    .or_else(|| template(catalogue, FALLBACK_LANGUAGE, key, *count))
                    .unwrap_or_default();
                let filling =
                    |name: &str| Some(fillings.iter().find(|(own, _)| *own == name)?.1.translate(catalogue, language));
                fill(&template, &filling)
            }
        }
    }
}

impl Message {
    fn new(key: &str) -> Message {
        Message { key: key.to_owned(), count: None, fillings: Vec::new() }
    }

    fn with(mut self, name: &'static str, filling: Text) -> Message {
        self.fillings.push((name, filling));
        self
    }

    fn count(self, Count(n): Count) -> Message {
        Message { count: Some(n), ..self.with("n", n.into()) }
    }

    fn about(mut self, who: Who) -> Message {
        self.key += if who.is_you { ".you" } else { ".named" };
        self.with("name", who.name)
    }
}

fn template(catalogue: &dyn Catalogue, language: &str, key: &str, count: Option<u32>) -> Option<String> {
    let form = |form: &str| catalogue.lookup(language, &[key, form].join("."));
    let plural = count.and_then(|count| form(&catalogue.plural_form(language, count)).or_else(|| form("other")));
    plural.or_else(|| catalogue.lookup(language, key))
}

/// One pass, so that braces in a filling are never taken for placeholders.
fn fill(template: &str, filling: &dyn Fn(&str) -> Option<String>) -> String {
    let mut pieces = template.split('{');
    let mut words = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((filling(name)?, rest))) {
            Some((filled, rest)) => words.extend([&filled, rest]),
            None => words.extend(["{", piece]),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Ruleset;
    use crate::tests::harness::Texts;

    #[test]
    fn a_message_takes_its_form_from_the_player_and_the_count() {
        let took = |is_you, n: u8| say!("took", who = Who { name: "Almaz".into(), is_you }, n).translate(&Texts, "en");
        assert_eq!([took(true, 1), took(false, 0)], ["You took 1 counter.", "Almaz took 0 counters."]);
    }

    #[test]
    fn a_family_has_a_message_for_each_value() {
        assert_eq!(say_of!("name", Ruleset::Rabe).translate(&Texts, "en"), "Rab’e");
        assert_eq!(say_of!("name", Ruleset::Rabe), say!("name.rabe"));
    }

    #[test]
    fn braces_in_a_filling_and_unknown_placeholders_stay_as_they_are() {
        let filling = |name: &str| (name == "a").then(|| "{a}{b}".to_owned());
        assert_eq!(fill("{a} {b} {", &filling), "{a}{b} {b} {");
    }

    #[test]
    fn namesakes_are_told_apart_by_their_sides() {
        let player = Text::Player(Side::North, say!("side.north").into());
        let called = |names: [&str; 2]| player.naming(&names.map(String::from)).translate(&Texts, "en");
        assert_eq!([["Al", ""], ["Al", "Bo"], ["Al", "Al"]].map(called), ["North", "Bo", "Al (North)"]);
    }
}
