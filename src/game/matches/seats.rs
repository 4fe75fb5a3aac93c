//! Who plays, and under what names.

use crate::game::Named;
use crate::notation::Players;
use crate::rules::Side;
use crate::search::Level;

pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Computer(Level),
    /// A second person at this screen.
    Human,
    /// A person elsewhere, to whom each turn is sent as a link.
    Link,
    /// The game came without its players. Only a person at this screen moves, for either side.
    Unknown,
}

impl Named for Opponent {
    /// Those that can be asked for.
    const ALL: &[Opponent] = &[
        Opponent::Computer(Level::ALL[0]),
        Opponent::Computer(Level::ALL[1]),
        Opponent::Computer(Level::ALL[2]),
        Opponent::Computer(Level::ALL[3]),
        Opponent::Computer(Level::ALL[4]),
        Opponent::Human,
        Opponent::Link,
    ];
    const NAMES: &[&str] = &["1", "2", "3", "4", "5", "human", "link", "unknown"];

    fn name(self) -> &'static str {
        Self::NAMES[Self::ALL.iter().position(|&other| other == self).unwrap_or(Self::ALL.len())]
    }
}

/// Who sits where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub opponent: Opponent,
    /// The side nearest the person at the screen.
    pub side: Side,
}

impl Default for Seats {
    fn default() -> Seats {
        Seats { opponent: Opponent::Computer(Level::ALL[0]), side: Side::South }
    }
}

impl Seats {
    /// As a record's heading has them.
    pub fn of((side, players): (Side, Players)) -> Seats {
        let opponent = match players {
            Players::Computer(level) => Level::new(level).map_or(Opponent::Unknown, Opponent::Computer),
            Players::TwoPeople => Opponent::Human,
            Players::ByLink(_) => Opponent::Link,
        };
        Seats { opponent, side }
    }

    /// Whether both sides are played at this screen.
    pub fn are_both_here(self) -> bool {
        matches!(self.opponent, Opponent::Human | Opponent::Unknown)
    }

    /// Whether a person at this screen plays `side`.
    pub fn is_here(self, side: Side) -> bool {
        side == self.side || self.are_both_here()
    }

    pub fn by_link(self) -> bool {
        self.opponent == Opponent::Link
    }

    pub fn level(self) -> Option<Level> {
        if let Opponent::Computer(level) = self.opponent { Some(level) } else { None }
    }

    /// The seats to propose for another game.
    pub fn for_next_game(self) -> Seats {
        if self.opponent == Opponent::Unknown { Seats::default() } else { self }
    }
}

/// What a player calls themselves, as every format can hold it: with single spaces, and without what could break a
/// stored line, pass for a lost byte, or turn the words around it back to front.
pub fn player_name(typed: &str) -> String {
    let is_plain = |c: char| {
        !c.is_control() && !matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | char::REPLACEMENT_CHARACTER)
    };
    // A record has it in double quotation marks.
    let plain = typed.replace(|c| !is_plain(c), "").replace(['"', '“', '”'], "'");
    let name: String = plain.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect();
    name.trim_end().to_owned()
}
