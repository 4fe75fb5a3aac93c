//! What is proved about the costly top of the tree. `scripts/prove` writes it, and the solver does the rest on the device.
//!
//! The file has a part for each game: a line of starting positions with `;` between them, a line with a count of bytes,
//! and those bytes. They hold a half-byte for each move of each listed position, in the order of [`walk`].

use std::collections::HashMap;

use super::node::Node;
use super::task::Outcome;
use crate::rules::{Hole, Place, Position, Variant};

/// In a move's half-byte, above its outcome: whether the position after it is listed too.
const LEADS_ON: u8 = 4;

/// What the book says of one position. If it has any of the moves, it has a best one.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Listing {
    /// Two bits for each place.
    outcomes: u64,
    /// Whether the mover wins, even if the move is left for the solver to find.
    pub is_won: bool,
}

impl Listing {
    pub fn outcome(self, place: Place) -> Option<Outcome> {
        [None, Some(Outcome::Loss), Some(Outcome::Draw), Some(Outcome::Win)]
            [(self.outcomes >> (2 * place)) as usize % 4]
    }

    pub fn is_drawn(self) -> bool {
        !self.is_won && (0..Hole::COUNT).any(|place| self.outcome(place) == Some(Outcome::Draw))
    }

    pub fn with(self, place: Place, outcome: Outcome) -> Listing {
        Listing {
            outcomes: self.outcomes | (outcome as u64 + 1) << (2 * place),
            is_won: self.is_won || outcome == Outcome::Win,
        }
    }
}

pub type Listings = HashMap<Node, Listing>;

#[derive(Default)]
pub struct Book {
    file: Vec<u8>,
    /// One game's part, unpacked.
    open: Option<(Variant, Listings)>,
}

impl Book {
    pub fn new(file: Vec<u8>) -> Book {
        Book { file, open: None }
    }

    /// Unpacks the part for these rules, in place of any other.
    pub fn open_at(&mut self, rules: Variant) {
        let rules = rules.decisive();
        if self.open.as_ref().is_none_or(|(open, _)| *open != rules) {
            self.open = Some((rules, unpack(&self.file, rules).unwrap_or_default()));
        }
    }

    /// It says nothing unless the book is open at this position's game.
    pub fn listing(&self, position: &Position) -> Listing {
        self.listing_of(position.variant(), &Node::with_holdings(position))
    }

    pub fn listing_of(&self, rules: Variant, node: &Node) -> Listing {
        let listings = self.open.as_ref().filter(|(open, _)| *open == rules.decisive());
        listings.and_then(|(_, listings)| listings.get(node).copied()).unwrap_or_default()
    }

    /// Empty if the file has none for these rules.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn part_of(file: &[u8], rules: Variant) -> &[u8] {
        find_part(file, rules.decisive()).map_or(&[], |part| part.whole)
    }

    /// A part of the file: those of the `listings` that can be reached from `starts`, which are of one game.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn write_part(starts: &[Position], listings: &Listings) -> Vec<u8> {
        let mut codes = Vec::new();
        walk(starts, &mut |node, place, to| {
            let leads_on = to.is_some_and(|to| listings.contains_key(to));
            codes.push((listings.get(node)?.outcomes >> (2 * place)) as u8 % 4 + LEADS_ON * u8::from(leads_on));
            codes.last().copied()
        });
        let bytes: Vec<u8> = codes.chunks(2).map(|pair| pair.iter().rfold(0, |byte, code| byte << 4 | code)).collect();
        let starts: Vec<_> = starts.iter().map(|start| start.decisive().to_string()).collect();
        [format!("{}\n{}\n", starts.join(";"), bytes.len()).into_bytes(), bytes].concat()
    }
}

/// None if there is no such part, or it is cut short.
fn unpack(file: &[u8], rules: Variant) -> Option<Listings> {
    let Part { starts, codes, .. } = find_part(file, rules)?;
    let mut codes = codes.iter().flat_map(|byte| [byte % 16, byte >> 4]);
    walk(&starts, &mut |_, _, _| codes.next())
}

struct Part<'a> {
    starts: Vec<Position>,
    codes: &'a [u8],
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only scripts/prove copies a part"))]
    whole: &'a [u8],
}

fn find_part(mut file: &[u8], rules: Variant) -> Option<Part<'_>> {
    loop {
        let mut lines = file.splitn(3, |&byte| byte == b'\n');
        let mut line = || str::from_utf8(lines.next()?).ok();
        let starts: Vec<Position> = line()?.split(';').map(|start| start.parse().ok()).collect::<Option<_>>()?;
        let length = line()?.parse().ok()?;
        let (codes, rest) = lines.next()?.split_at_checked(length)?;
        if starts[0].variant() == rules {
            return Some(Part { starts, codes, whole: &file[..file.len() - rest.len()] });
        }
        file = rest;
    }
}

/// Gives a move's half-byte, from its position, its place, and the position after it unless the round is over.
type Coder<'a> = dyn FnMut(&Node, Place, Option<&Node>) -> Option<u8> + 'a;

/// Visits each listed position once. The positions just beyond them get what their last move's outcome implies.
fn walk(starts: &[Position], code_of: &mut Coder) -> Option<Listings> {
    let (options, mut listed, mut implied) = (starts[0].variant().decisive_options(), Listings::new(), Vec::new());
    let mut open: Vec<_> = starts.iter().map(Node::with_holdings).collect();
    while let Some(node) = open.pop() {
        if listed.contains_key(&node) {
            continue;
        }
        let mut listing = Listing::default();
        for place in node.playable_in_order(&options) {
            let played = node.play(&options, place);
            let code = code_of(&node, place, (!played.ends_round).then_some(&played.to))?;
            let outcome = Listing { outcomes: code.into(), is_won: false }.outcome(0);
            listing = outcome.map_or(listing, |outcome| listing.with(place, outcome));
            if code & LEADS_ON != 0 {
                open.push(played.to);
            } else if !played.ends_round
                && outcome == Some(if played.moves_again { Outcome::Win } else { Outcome::Loss })
            {
                implied.push(played.to);
            }
        }
        listed.insert(node, listing);
    }
    for node in implied {
        listed.entry(node).or_default().is_won = true;
    }
    Some(listed)
}
