//! The small things that every format is made of, read as people really type and save them.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Hole, HouseRule, HouseRuleError, Position, Ruleset, Side, Variant};

/// A piece of someone's input, cut short enough to show in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(String);

impl From<&str> for Quoted {
    fn from(text: &str) -> Quoted {
        const LONGEST: usize = 24;
        let printable = |c: char| match c {
            _ if c.is_whitespace() => ' ',
            _ if c.is_control() => char::REPLACEMENT_CHARACTER,
            _ => c,
        };
        let shown = text.chars().take(LONGEST).map(printable);
        Quoted(shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect())
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

/// A word that is not what its place calls for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// It is not the [`name`](Ruleset::name) of a ruleset.
    #[error("there is no ruleset {0}; use one of {names}", names = ruleset_names())]
    Ruleset(Quoted),
    /// It is not one of `a1` to `f3`.
    #[error("there is no hole {0}; holes run from a1 to f3")]
    Hole(Quoted),
    /// It is not `s`, `n`, `south` or `north`.
    #[error("{0} is not a player; use s for South or n for North")]
    Side(Quoted),
    /// A race order has something besides `s`, `n` and spaces.
    #[error("{0} is not a race order, which has only the letters s and n")]
    Order(Quoted),
    /// It is not the [`name`](HouseRule::name) of a house rule, or `first-to` lacks its number.
    #[error("there is no house rule {0}; use one of {names}", names = house_rule_names())]
    HouseRule(Quoted),
    /// The house rule is known, but cannot be added to these rules.
    #[error(transparent)]
    Variant(#[from] HouseRuleError),
}

/// For messages, with commas between.
pub fn ruleset_names() -> String {
    Ruleset::ALL.iter().map(|rules| rules.name()).collect::<Vec<_>>().join(", ")
}

/// For messages, with commas between.
pub fn house_rule_names() -> String {
    HouseRule::SWITCHES.iter().map(|rule| rule.name()).chain(["first-to-N"]).collect::<Vec<_>>().join(", ")
}

/// Lower-case words with single spaces between them, plain hyphens, no quotation marks, and no space around
/// `,`, `/` or `-`.
pub fn tidy(text: &str) -> String {
    let joins = |c| matches!(c, ',' | '/' | '-');
    let mut tidied = String::with_capacity(text.len());
    let mut gap = false;
    for c in text.chars() {
        let c = match c {
            // What is left of UTF-16 with no byte-order mark.
            '\0' => continue,
            '\u{FEFF}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => continue,
            '\'' | '‘' | '’' | 'ʼ' | '`' | '´' | '"' | '“' | '”' => continue,
            '\u{2010}'..='\u{2015}' | '−' => '-',
            // Full-width forms, from East Asian keyboards.
            '！'..='～' if !matches!(c, '＂' | '＇' | '｀') => char::from((u32::from(c) - 0xFEE0) as u8),
            _ if c.is_whitespace() => {
                gap = true;
                continue;
            }
            _ => c,
        };
        if std::mem::take(&mut gap) && !joins(c) && tidied.ends_with(|last| !joins(last)) {
            tidied.push(' ');
        }
        tidied.push(c.to_ascii_lowercase());
    }
    tidied
}

/// Whether a text was decoded from bytes that were not UTF-8, and has lost some of them.
pub fn has_lost_bytes(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

/// A number written in digits alone; `str::parse` would also take a sign.
pub fn number<N: TryFrom<u64>>(word: &str) -> Option<N> {
    let value: u64 = word.parse().ok().filter(|_| !word.starts_with('+'))?;
    value.try_into().ok()
}

/// Reads a race order such as `snsnns`.
///
/// ```
/// use gabata::notation::parse_order;
/// use gabata::rules::Side::{North, South};
///
/// assert_eq!(parse_order("SN n")?, [South, North, North]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse_order(text: &str) -> Result<Vec<Side>, WordError> {
    let side = |c| Side::BOTH.into_iter().find(|&side| letter(side) == c);
    let order: Option<_> = tidy(text).chars().filter(|&c| c != ' ').map(side).collect();
    order.ok_or_else(|| WordError::Order(text.into()))
}

/// Links are written in base 32.
pub(super) const DIGIT_BITS: usize = 5;

/// The low bits of `digit`, from `0` to `v`.
pub(super) fn symbol(digit: u8) -> char {
    char::from_digit(u32::from(digit) % (1 << DIGIT_BITS), 1 << DIGIT_BITS).unwrap_or_default()
}

/// The CRC-32 of a text.
pub fn fingerprint(text: &str) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(text.as_bytes())
}

/// In lower case, as records have it.
pub fn side_name(side: Side) -> &'static str {
    ["south", "north"][side]
}

pub(super) fn letter(side: Side) -> char {
    ['s', 'n'][side]
}

impl FromStr for Ruleset {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Ruleset, WordError> {
        // People also type a game's name as the page shows it.
        let typed = tidy(text).replace(" of ", " ").replace([' ', ','], "-");
        let name = match typed.as_str() {
            "gabata-nine-hole-circuit" => "gabata-circuit",
            "selus-massawa" => "selus",
            name => name,
        };
        Ruleset::ALL.iter().copied().find(|rules| rules.name() == name).ok_or_else(|| WordError::Ruleset(text.into()))
    }
}

impl FromStr for HouseRule {
    type Err = WordError;

    fn from_str(text: &str) -> Result<HouseRule, WordError> {
        let name = tidy(text);
        let is_number = |digits: &&str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        if let Some(digits) = name.strip_prefix("first-to-").filter(is_number) {
            let most = Ruleset::ALL.iter().map(|&rules| Variant::plain(rules).most_goal()).fold(0, u8::max);
            return Ok(HouseRule::FirstTo(number(digits).ok_or(HouseRuleError::GoalOutOfRange { most })?));
        }
        let switch = HouseRule::SWITCHES.iter().copied().find(|rule| rule.name() == name);
        switch.ok_or_else(|| WordError::HouseRule(text.into()))
    }
}

impl FromStr for Variant {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Variant, WordError> {
        let mut words = text.split([':', '：']);
        let plain = Variant::plain(words.next().unwrap_or_default().parse()?);
        words.try_fold(plain, |variant, word| match word.parse() {
            Err(WordError::Variant(_)) => Err(HouseRuleError::GoalOutOfRange { most: plain.most_goal() }.into()),
            rule => Ok(variant.with(rule?)?),
        })
    }
}

impl FromStr for Hole {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Hole, WordError> {
        let name = tidy(text);
        Hole::all().find(|hole| hole.name() == name).ok_or_else(|| WordError::Hole(text.into()))
    }
}

impl FromStr for Side {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Side, WordError> {
        match tidy(text).as_str() {
            "s" | "south" => Ok(Side::South),
            "n" | "north" => Ok(Side::North),
            _ => Err(WordError::Side(text.into())),
        }
    }
}

/// Serde writes each of these as its text, so that JavaScript and JSON see what a person would type.
macro_rules! serde_as_text {
    ($kind:ty, $text:expr, $parse:expr) => {
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&$text(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $parse(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(super) use serde_as_text;

serde_as_text!(Position, std::convert::identity, str::parse);
serde_as_text!(Ruleset, Ruleset::name, str::parse);
serde_as_text!(Hole, Hole::name, str::parse);
serde_as_text!(Side, side_name, str::parse);
