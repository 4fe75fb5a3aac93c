//! Short lessons: one idea each, played on the real engine.

use crate::game::{Game, Named, Puzzle, Topic};
use crate::rules::{Board, Hole, Position, Relay, Side, State, Taking, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub rules: Variant,
    pub topic: Topic,
    /// The learner's side.
    pub side: Side,
}

/// The boards on which an idea is asked for, once it has been shown.
const PRACTICE_BOARDS: usize = 3;

/// For a learner at South: the holes along the route, those that either side plays, and any claims.
type SetPiece = ([u8; Hole::COUNT], &'static [usize], &'static [(usize, Side)]);

impl Lesson {
    /// A game's lessons, in order: its rules, and then how to play it well.
    pub fn all(rules: Variant, side: Side) -> impl Iterator<Item = Lesson> + Clone {
        Topic::ALL.iter().filter(move |topic| topic.is_in(rules)).map(move |&topic| Lesson { rules, topic, side })
    }

    /// Those on the rules alone.
    pub fn course(rules: Variant, side: Side) -> impl Iterator<Item = Lesson> + Clone {
        Lesson::all(rules, side).filter(|lesson| !lesson.is_strategy())
    }

    /// The lessons of this one's kind.
    pub fn series(self) -> impl Iterator<Item = Lesson> + Clone {
        Lesson::all(self.rules, self.side).filter(move |other| other.is_strategy() == self.is_strategy())
    }

    pub fn is_strategy(self) -> bool {
        self.topic.motif().is_some()
    }

    pub fn next(self) -> Option<Lesson> {
        Lesson::all(self.rules, self.side).skip_while(|lesson| *lesson != self).nth(1)
    }

    /// The hole to play after so many moves, in the lessons that are moves.
    pub fn hole(self, played: usize) -> Option<Hole> {
        let hole = match self.example() {
            Some(puzzle) => *puzzle.line.get(played)?,
            None => Hole::from_index(*self.set_piece()?.1.get(played)?)?,
        };
        Some(if self.side == Side::South { hole } else { hole.mirrored() })
    }

    /// The easiest puzzles on its idea, but for the one that shows it.
    pub fn practice(self) -> Vec<Puzzle> {
        self.puzzles().into_iter().skip(self.example().iter().count()).take(PRACTICE_BOARDS).cloned().collect()
    }

    /// The easiest and shortest first.
    fn puzzles(self) -> Vec<&'static Puzzle> {
        let Some(motif) = self.topic.motif() else { return Vec::new() };
        let own = Puzzle::all().iter().filter(|it| it.position.rules() == self.rules.ruleset() && it.has(motif));
        let mut own = Vec::from_iter(own);
        own.sort_unstable_by_key(|puzzle| (puzzle.grade, puzzle.line.len(), puzzle.number));
        own
    }

    /// Rab'e's ideas are shown on a puzzle, and have no set piece.
    fn example(self) -> Option<&'static Puzzle> {
        (self.rules.options().taking == Taking::Fours).then(|| self.puzzles().first().copied())?
    }

    pub fn is_over(self, attempt: &Game) -> bool {
        attempt.cursor() > 0 && self.hole(attempt.cursor()).is_none()
    }

    pub fn is_passed(self, attempt: &Game) -> bool {
        let [before, now] =
            [attempt.record().start(), attempt.state()].map(|it| it.position().board().holding(self.side));
        self.is_over(attempt) && (self.topic != Topic::Unaided || now > before)
    }

    pub fn start(self) -> State {
        // A goal would have been reached already, with so many counters in the stores.
        let rules = self.rules.full();
        let (holes, _, claims) = self.set_piece().unwrap_or(([0; Hole::COUNT], &[], &[]));
        let stored = rules.options().total() - holes.iter().sum::<u8>();
        // The learner is the poorer by enough to leave holes bare and one part-filled.
        let own = if self.topic == Topic::NextRound { rules.options().share * 7 - 1 } else { stored / 2 };
        let claims = claims.iter().filter_map(|&(index, side)| Some((Hole::from_index(index)?, side)));
        let board =
            claims.fold(Board::new(holes, [own, stored - own]), |board, (hole, side)| board.with_claim(hole, side));
        match self.example().map_or_else(|| Position::of(rules, board, Side::South, 0), |it| Ok(it.position)) {
            Ok(position) if self.topic != Topic::Race => {
                State::at(if self.side == Side::South { position } else { position.mirrored() })
            }
            _ => State::of(rules),
        }
    }

    fn set_piece(self) -> Option<SetPiece> {
        use Side::{North, South};
        let options = self.rules.options();
        Some(match (self.topic, options.relay) {
            // With three counters, a guarded first hole could not be played.
            (Topic::Holes, _) if options.claiming().is_some() => {
                ([1, 3, 1, 2, 0, 3, 2, 3, 2, 3, 2, 0, 3, 2, 3, 2, 3, 2], &[1], &[])
            }
            (Topic::Holes, _) => ([3, 1, 2, 0, 2, 3, 2, 3, 2, 3, 2, 0, 3, 2, 3, 2, 3, 2], &[0], &[]),
            (Topic::Route, _) => ([2, 1, 2, 1, 2, 7, 1, 0, 1, 1, 0, 1, 0, 2, 1, 2, 1, 0], &[5], &[]),
            (Topic::Relay, Relay::OwnHoles) => ([2, 0, 2, 0, 1, 0, 2, 1, 2, 0, 2, 1, 2, 1, 3, 2, 1, 2], &[0], &[]),
            (Topic::Relay, Relay::OwnCircuit) => ([0, 1, 0, 2, 1, 2, 2, 0, 2, 2, 1, 2, 0, 1, 3, 2, 1, 0], &[6], &[]),
            (Topic::Relay, Relay::Anywhere) => ([2, 1, 2, 1, 2, 1, 2, 1, 2, 0, 2, 0, 1, 0, 3, 2, 0, 2], &[8], &[]),
            (Topic::Capture, _) if options.taking == Taking::Fours => {
                ([3, 1, 3, 0, 2, 1, 2, 0, 1, 2, 1, 2, 1, 0, 2, 1, 2, 1], &[0], &[])
            }
            // The last counter falls in the opponent's own empty hole.
            (Topic::Capture, _) if matches!(options.taking, Taking::Column { anywhere: true, .. }) => {
                ([2, 1, 0, 1, 2, 1, 2, 1, 4, 2, 1, 1, 0, 1, 2, 1, 2, 3], &[8], &[])
            }
            (Topic::Capture, _) => ([2, 1, 0, 0, 2, 1, 2, 0, 1, 2, 1, 0, 4, 1, 2, 1, 0, 3], &[0], &[]),
            (Topic::Claim, _) => ([2, 1, 2, 0, 2, 1, 2, 1, 3, 1, 0, 3, 2, 1, 2, 0, 2, 1], &[8], &[]),
            (Topic::Take, _) => {
                ([1, 2, 1, 5, 2, 1, 2, 1, 0, 1, 2, 4, 2, 1, 2, 0, 2, 1], &[1], &[(3, North), (11, South)])
            }
            (Topic::Gambit, _) => ([options.share; Hole::COUNT], &[0], &[]),
            (Topic::Settling, _) => (
                [0, 0, 11, 0, 9, 0, 0, 0, 1, 14, 0, 0, 12, 0, 0, 7, 0, 0],
                &[8],
                &[(2, North), (4, North), (9, South), (12, South), (15, South)],
            ),
            (Topic::Unaided, _) => match options.taking {
                Taking::Column { .. } => ([1, 0, 2, 0, 0, 3, 0, 0, 2, 0, 5, 0, 0, 0, 0, 0, 0, 2], &[2], &[]),
                Taking::Fours => ([1, 0, 2, 0, 3, 0, 0, 0, 2, 1, 0, 2, 1, 0, 2, 1, 2, 1], &[2], &[]),
                Taking::Claims(_) => ([1, 0, 2, 0, 0, 1, 0, 3, 1, 0, 3, 2, 1, 0, 2, 1, 2, 1], &[7], &[]),
            },
            (Topic::Threat, _) => ([0, 5, 0, 0, 0, 0, 0, 3, 0, 0, 0, 2, 0, 0, 0, 4, 0, 3], &[1, 11], &[]),
            (Topic::Chain, _) => ([1, 1, 1, 0, 0, 0, 3, 0, 0, 2, 0, 3, 2, 4, 3, 0, 0, 2], &[2, 1, 0], &[]),
            (Topic::SpareMove, _) => ([0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 1, 0], &[4, 16, 5, 17, 6], &[]),
            (Topic::NoMove, _) => ([1, 0, 0, 2, 0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0], &[0, 3], &[]),
            (Topic::Race | Topic::NextRound | Topic::Counting | Topic::LongRelay | Topic::Preparation, _) => {
                return None;
            }
        })
    }
}
