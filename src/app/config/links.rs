//! The links that lead to this game.

use super::Configuration;
use super::attributes::LINK_PARAMETERS;
use crate::game::{Aim, Game, Origin, Puzzle, Seats};
use crate::notation::{Heading, Players, Record, SharedGame, link};
use crate::rules::State;

/// A longer record would make a QR code too dense to read off a screen at once.
const LONGEST_TAKEN_HOME: usize = 160;

impl Configuration {
    /// Whether the page has an address that a link could open.
    pub fn can_link(&self) -> bool {
        ["http:", "https:", "file:"].iter().any(|scheme| self.page().address.starts_with(scheme))
    }

    pub fn offers_play_by_link(&self) -> bool {
        self.has_full_controls() && self.can_link() && !self.is_kiosk()
    }

    /// Whether a turn can go straight to the device's share sheet. A link to a file is of no use to the friend.
    pub fn can_send(&self) -> bool {
        self.page().has_share_sheet && self.can_link() && self.page().address.starts_with("http")
    }

    /// The players are inside the record, so that a link cut anywhere is noticed.
    pub fn game_link(&self, game: &Game) -> String {
        let (by_link, language) = (game.seats().by_link(), self.language());
        // The guest's answers leave the language of whoever invited them alone.
        let is_host = by_link && !matches!(game.origin(), Origin::Invited(_));
        self.link(&[
            ("speaks", if is_host { &language } else { "" }),
            ("advice", if game.correspondence().allows_advice { "on" } else { "" }),
            ("sender", if by_link { game.own_name() } else { "" }),
            ("record", &game.shared().compact()),
        ])
    }

    /// Whoever opens it has the move, in a game of their own.
    pub fn position_link(&self, state: &State, seats: Seats) -> String {
        let players = seats.level().map_or(Players::TwoPeople, |level| Players::Computer(level.number()));
        let heading = Heading { id: None, players: Some((state.position().mover(), players)) };
        self.link(&[("record", &SharedGame::new(heading, Record::new(*state)).compact())])
    }

    /// The curator's address for a kiosk's visitor to play at home, with this game if the address has room for it.
    pub fn take_home_link(&self, game: &Game) -> Option<String> {
        let (address, record) =
            (self.asked().take_home.as_deref().filter(|_| self.is_kiosk())?, game.shared().compact());
        let has_room = !address.contains('#') && record.len() <= LONGEST_TAKEN_HOME;
        Some(if has_room { [address, "#record=", &record].concat() } else { address.into() })
    }

    /// None for a puzzle that no link can give. The position comes last, because a cut in that is noticed.
    pub fn puzzle_link(&self, puzzle: &Puzzle) -> Option<String> {
        if let Some(number) = puzzle.number {
            return Some(self.link(&[("puzzle", &u32::from(number).to_string())]));
        }
        let aim = match puzzle.aim {
            Aim::Predict { from } => ("predict", from.to_string()),
            _ => ("goal", puzzle.target()?.to_string()),
        };
        let question = puzzle.question.as_deref().unwrap_or_default();
        Some(self.link(&[("question", question), (aim.0, &aim.1), ("position", &puzzle.position.to_string())]))
    }

    /// The page's whole set of puzzles, if it has one.
    pub fn set_link(&self) -> Option<String> {
        let numbers = Vec::from_iter(self.asked().puzzles.iter().map(Puzzle::to_text));
        let labels = if self.names_holes() && !self.page().is_host_page() { "on" } else { "" };
        (numbers.len() > 1).then(|| self.link(&[("labels", labels), ("puzzles", &numbers.join(","))]))
    }

    pub fn line_link(&self, line: &Record) -> String {
        self.link(&[("known", &line.compact())])
    }

    /// The page's own address, leading to this line or to none. A line takes the place of any game in it.
    pub fn address_with(&self, line: Option<&Record>) -> String {
        let address = &self.page().address;
        if line.is_none() && self.asked().known.is_none() {
            return address.clone();
        }
        let (page, pieces) = address.split_once('#').unwrap_or((address, ""));
        let is_kept =
            |piece: &&str| piece.split('=').next().is_some_and(|it| !it.is_empty() && !LINK_PARAMETERS.contains(&it));
        let known = line.map(|line| ["known=", &line.compact()].concat());
        let pieces = Vec::from_iter(pieces.split('&').filter(is_kept).chain(known.as_deref())).join("&");
        [page, if pieces.is_empty() { "" } else { "#" }, &pieces].concat()
    }

    /// Those that are empty are left out.
    fn link(&self, parameters: &[(&str, &str)]) -> String {
        let given = Vec::from_iter(parameters.iter().copied().filter(|(_, value)| !value.is_empty()));
        link::with_parameters(&self.page().address, &self.parameter_prefix(), &given)
    }
}
