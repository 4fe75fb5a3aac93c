//! A puzzle: what it asks, what it is about, and how an attempt at it stands.

use std::collections::VecDeque;

use crate::game::{BestTurn, Game, MoveSummary, Named, named_enum};
use crate::rules::{Capture, Hole, Position, Side, Step};

/// From this many laps, a relay is hard to follow by eye.
const LONG_RELAY: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Only the game's own puzzles have one.
    pub number: Option<u16>,
    /// From 1 to [`Puzzle::HARDEST`], by how often the lower levels miss it, or a prediction's laps; 0 without a number.
    pub grade: u8,
    /// Its maker's wording.
    pub question: Option<String>,
    pub position: Position,
    pub aim: Aim,
    /// The solution, with the opponent's best replies.
    pub line: Vec<Hole>,
    /// The most that can be gained, if its maker has asked for more.
    pub falls_short_at: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    Gain {
        turns: u8,
        target: u8,
    },
    /// To let the opponent gain no more than this, from the solver's move and their own next turn together.
    Defend {
        most: u8,
    },
    /// To find one of the `sound` moves, where a mistake was `played`.
    Improve {
        played: Hole,
        sound: Vec<Hole>,
    },
    /// To say, before it is played, where the move from this hole will end.
    Predict {
        from: Hole,
    },
}

named_enum!(
    /// A puzzle's themes. One that has no other is a plain capture.
    Motif {
        Capture = "capture",
        LongRelay = "relay",
        DoubleColumn = "column",
        Chain = "chain",
        Claim = "claim",
        Preparation = "preparation",
        Defence = "defence",
        /// The opponent has to sow their last counters across.
        SpareMove = "spare-move",
        /// The solver takes the opponent's last counters, and sows none back.
        NoMove = "no-move",
        Prediction = "prediction"
    }
);

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStatus {
    /// Play goes on. This is the next move of the solution, while it has been kept to, or the reply to a poor defence.
    Open(Option<Hole>),
    Solved,
    Failed,
}

/// Whether an attempt can still succeed.
pub enum NextMove {
    Move(Hole),
    Blocked,
    /// There are too many moves to try them all.
    Unknown,
}

impl Puzzle {
    /// In characters. With more, a link's QR code would be too dense.
    pub const LONGEST_QUESTION: usize = 200;
    pub const HARDEST: u8 = 5;

    pub fn new(position: Position, aim: Aim, line: Vec<Hole>) -> Puzzle {
        Puzzle { number: None, grade: 0, question: None, position, aim, line, falls_short_at: None }
    }

    /// Someone's own: to gain `target` in one turn.
    pub fn own(position: Position, best: BestTurn, target: u8, question: Option<String>) -> Puzzle {
        let falls_short_at = (best.is_proved() && best.gain < target).then_some(best.gain);
        Puzzle { question, falls_short_at, ..Puzzle::new(position, Aim::Gain { turns: 1, target }, best.line) }
    }

    /// None unless the hole can be played.
    pub fn prediction(position: Position, from: Hole, question: Option<String>) -> Option<Puzzle> {
        position.play(from).ok()?;
        Some(Puzzle { question, ..Puzzle::new(position, Aim::Predict { from }, vec![from]) })
    }

    /// The move to be predicted, if that is the aim.
    pub fn predicted(&self) -> Option<MoveSummary> {
        if let Aim::Predict { from } = self.aim { MoveSummary::of(&self.position, from) } else { None }
    }

    pub fn is_prediction(&self) -> bool {
        matches!(self.aim, Aim::Predict { .. })
    }

    pub fn solver(&self) -> Side {
        self.position.mover()
    }

    /// The counters to gain, if that is the aim.
    pub fn target(&self) -> Option<u8> {
        if let Aim::Gain { target, .. } = self.aim { Some(target) } else { None }
    }

    pub fn is_solitaire(&self) -> bool {
        self.number.is_some() && self.target() == Some(self.position.rules().total())
    }

    pub fn has(&self, motif: Motif) -> bool {
        let moves = || MoveSummary::of_line(&self.position, &self.line);
        let mut own_moves = moves().filter(|played| played.side == self.solver());
        match motif {
            Motif::Prediction => self.is_prediction(),
            _ if self.is_prediction() => false,
            Motif::Capture => !Motif::ALL[1..].iter().any(|&other| self.has(other)),
            Motif::LongRelay => own_moves.any(|played| played.laps >= LONG_RELAY),
            Motif::DoubleColumn => own_moves.any(|it| it.by == Some(Capture::Column) && it.captured.len() > 1),
            Motif::Chain => own_moves.any(|played| played.plays_again()) && own_moves.next().is_some(),
            Motif::Claim => own_moves.any(|played| played.claimed.is_some()),
            Motif::Preparation => matches!(self.aim, Aim::Gain { turns: 2.., .. }),
            Motif::Defence => matches!(self.aim, Aim::Defend { .. }),
            Motif::SpareMove | Motif::NoMove => {
                let last_reply = moves().filter(|played| played.side != self.solver()).last();
                let has_sown_all = last_reply.is_some_and(|it| it.after.board().in_holes(it.side) == 0);
                let runs_out = own_moves.any(|played| played.runs_out.is_some_and(|(side, _)| side != played.side));
                runs_out && has_sown_all == (motif == Motif::SpareMove)
            }
        }
    }

    /// Its most telling theme.
    pub fn motif(&self) -> Motif {
        Motif::ALL.iter().copied().rfind(|&motif| self.has(motif)).unwrap_or(Motif::Capture)
    }

    /// The holes that its solution takes from, or that the opponent would if the solver passed.
    pub fn at_stake(&self) -> Vec<Hole> {
        let reply_to = |position: Position| (position, BestTurn::of(&position).line);
        let (from, line) = match self.aim {
            Aim::Gain { .. } => (self.position, self.line.clone()),
            Aim::Defend { .. } => self.position.passed().map_or((self.position, Vec::new()), reply_to),
            Aim::Improve { .. } | Aim::Predict { .. } => return Vec::new(),
        };
        let gains = MoveSummary::of_line(&from, &line).filter(|played| played.side == from.mover());
        gains.flat_map(|played| played.captured.into_iter().chain(played.claimed)).collect()
    }

    /// What a player's holding has gained since the start.
    pub fn gained(&self, now: &Position, side: Side) -> u8 {
        now.board().holding(side).saturating_sub(self.position.board().holding(side)) as u8
    }

    /// A puzzle of one turn may have more answers than its line.
    pub fn next_move(&self, attempt: &Game) -> NextMove {
        let now = attempt.state().position();
        match (self.status(attempt), &self.aim) {
            (PuzzleStatus::Open(Some(next)), _) => NextMove::Move(next),
            (PuzzleStatus::Open(None), &Aim::Gain { turns: 1, target }) => match BestTurn::of(now) {
                best if self.gained(now, self.solver()) + best.gain >= target => NextMove::Move(best.line[0]),
                best if best.is_proved() => NextMove::Blocked,
                _ => NextMove::Unknown,
            },
            _ => NextMove::Blocked,
        }
    }

    /// Every way to solve it, with the opponent's replies. The solitaire has too many, and gives one.
    pub fn solutions(&self) -> Vec<Vec<Hole>> {
        if self.is_solitaire() || self.is_prediction() {
            return vec![self.line.clone()];
        }
        let (mut found, mut open) = (Vec::new(), VecDeque::from([(self.position, Vec::new())]));
        while let Some((now, line)) = open.pop_front() {
            let steps: Vec<_> = line.iter().copied().map(Step::Move).collect();
            match self.status_after(&now, &steps) {
                PuzzleStatus::Solved => found.push(line),
                PuzzleStatus::Failed => {}
                PuzzleStatus::Open(reply) => {
                    let holes = now.legal_moves().filter(|&hole| now.mover() == self.solver() || reply == Some(hole));
                    open.extend(holes.map(|hole| (now.after(hole, &mut ()), [&line[..], &[hole]].concat())));
                }
            }
        }
        found
    }

    pub fn status(&self, attempt: &Game) -> PuzzleStatus {
        self.status_after(attempt.state().position(), attempt.steps())
    }

    fn status_after(&self, now: &Position, steps: &[Step]) -> PuzzleStatus {
        let kept_to_line = steps.iter().zip(&self.line).all(|(step, hole)| *step == Step::Move(*hole));
        let next = self.line.get(steps.len()).copied().filter(|_| kept_to_line);
        let has_move = now.mover() == self.solver() && !now.is_over();
        match &self.aim {
            Aim::Gain { target, .. } if self.gained(now, self.solver()) >= *target => PuzzleStatus::Solved,
            Aim::Improve { sound, .. } if sound.iter().any(|&hole| steps == [Step::Move(hole)]) => PuzzleStatus::Solved,
            // Only the attempt knows what was predicted.
            Aim::Predict { .. } if !steps.is_empty() => PuzzleStatus::Solved,
            // The opponent shows what was left for them.
            &Aim::Defend { most } if now.mover() != self.solver() && !now.is_over() => {
                let reply = BestTurn::of(now);
                match reply.line.first() {
                    _ if self.gained(now, !self.solver()) + reply.gain <= most => PuzzleStatus::Solved,
                    Some(&hole) => PuzzleStatus::Open(Some(hole)),
                    None => PuzzleStatus::Failed,
                }
            }
            _ if next.is_some() => PuzzleStatus::Open(next),
            Aim::Gain { .. } if has_move => PuzzleStatus::Open(None),
            _ => PuzzleStatus::Failed,
        }
    }
}
