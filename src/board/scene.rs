//! One frame: everything that lies on the board.

use super::{Hand, Point};
use crate::game::MoveSummary;
use crate::rules::{Board, Capture, Hole, Side};

/// A preview numbers the ends of this many laps, and of the last.
const LAPS_NUMBERED: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// From the bottom of the heaps up.
    pub seeds: Vec<Seed>,
    /// The seeds that have landed, with the claims and the territory so far.
    pub counts: Board,
    pub hands: Vec<Hand>,
    /// A hole wears one mark at most.
    pub rings: [Option<Ring>; Hole::COUNT],
    /// The steps of the route that are lit.
    pub glows: Vec<Trail>,
    /// From the hole in which a move ends, to those that it takes.
    pub arrows: Vec<Trail>,
    /// Whose score is lit.
    pub turn: Option<Side>,
    /// Whether the far player's numbers face them.
    pub face_to_face: bool,
    pub names_holes: bool,
    pub guidance: Guidance,
    /// A diagram of the rows alone has nothing to say of the stores.
    pub hides_scores: bool,
}

/// How much is laid over the board at rest, to teach it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Guidance {
    /// The tint of each field, every arrow of the route, the emblems and the sockets.
    #[default]
    Full,
    /// A fainter tint, the arrows that lead from one row to another, and the sockets.
    Faint,
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seed {
    pub id: u8,
    pub at: Point,
    /// 0 at rest, about 1 in the hand.
    pub height: f64,
    /// Less than 1 in a small cup.
    pub size: f64,
}

/// A line in a player's colour from one hole to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trail {
    pub side: Side,
    pub from: Hole,
    pub to: Hole,
    pub strength: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub mark: Mark,
    /// Whose colour it has.
    pub side: Side,
    /// The lap that ends here.
    pub number: Option<u32>,
    /// From 0 to 1 as a passing ring fades; a lasting one stays at 0.
    pub age: f64,
}

/// What a ring around a hole means. Each has a shape of its own, and gives way to any later in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// Where the last move began.
    WasFrom,
    /// Where it ended.
    WasEnd,
    /// The last turn took from it.
    WasTaken,
    Playable,
    /// A lap ends here, and another begins.
    Relay,
    From,
    End,
    /// Its owner has no move.
    Pass,
    /// Someone has predicted that the move ends here.
    Guess,
    /// It has just changed hands.
    Annex,
    Taken,
    Claim,
    Advised,
}

impl Scene {
    pub fn mark(&mut self, hole: Hole, side: Side, mark: Mark) {
        self.wear(hole, Ring { mark, side, number: None, age: 0.0 });
    }

    /// Marks, faintly, all that a turn's moves took, and where the last of them began and ended.
    pub fn mark_turn(&mut self, moves: &[&MoveSummary]) {
        let Some(last) = moves.last() else { return };
        moves.iter().flat_map(|played| &played.captured).for_each(|&hole| self.mark(hole, last.side, Mark::WasTaken));
        self.mark(last.from, last.side, Mark::WasFrom);
        self.mark(last.end, last.side, Mark::WasEnd);
    }

    /// Marks the move that ended a round, and all that its turn took.
    pub fn mark_ending(&mut self, moves: &[&MoveSummary]) {
        self.mark_turn(moves);
        if let Some(last) = moves.last() {
            self.mark_outcome(last);
            self.mark(last.end, last.side, Mark::End);
        }
    }

    /// Shows what a move would do: its first lap lit, the ends of its laps numbered, and what it wins.
    pub fn trace_move(&mut self, summary: &MoveSummary) {
        let side = summary.side;
        self.light_route(&summary.first_lap, side);
        self.mark_outcome(summary);
        let relays = (1..).zip(&summary.relays).take(LAPS_NUMBERED).map(|(lap, &hole)| (lap, hole, Mark::Relay));
        for (lap, hole, mark) in relays.chain([(summary.laps, summary.end, Mark::End)]) {
            self.mark(hole, side, mark);
            if let Some(ring) =
                self.rings[hole.index()].as_mut().filter(|ring| ring.number.is_none() || mark == Mark::End)
            {
                ring.number = (summary.laps > 1).then_some(lap);
            }
        }
    }

    pub fn light_route(&mut self, holes: &[Hole], side: Side) {
        self.glows = holes.windows(2).map(|step| Trail { side, from: step[0], to: step[1], strength: 1.0 }).collect();
    }

    /// Where a move begins, and what it wins.
    fn mark_outcome(&mut self, summary: &MoveSummary) {
        let is_across = |to: &&Hole| to.column() == summary.end.column() && **to != summary.end;
        let across = summary.captured.iter().filter(|_| summary.by == Some(Capture::Column)).filter(is_across);
        self.arrows = across.map(|&to| Trail { side: summary.side, from: summary.end, to, strength: 1.0 }).collect();
        self.mark(summary.from, summary.side, Mark::From);
        summary.captured.iter().for_each(|&hole| self.mark(hole, summary.side, Mark::Taken));
        if let Some(hole) = summary.claimed {
            self.mark(hole, summary.side, Mark::Claim);
        }
    }

    pub(super) fn wear(&mut self, hole: Hole, ring: Ring) {
        let worn = &mut self.rings[hole.index()];
        if worn.is_none_or(|worn| worn.mark < ring.mark) {
            *worn = Some(ring);
        }
    }
}
