//! Short lessons: one idea and one step each, played on the real engine.

use crate::rules::{Board, Hole, Position, Ruleset, Side, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Holes,
    Route,
    Relay,
    Capture,
    Race,
    NextRound,
}

impl Topic {
    pub fn name(self) -> &'static str {
        ["holes", "route", "relay", "capture", "race", "round"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub rules: Ruleset,
    pub topic: Topic,
    /// The learner's side.
    pub side: Side,
}

impl Lesson {
    /// A ruleset's lessons, in order.
    pub fn course(rules: Ruleset, side: Side) -> impl Iterator<Item = Lesson> + Clone {
        let topics = [Topic::Holes, Topic::Route, Topic::Relay, Topic::Capture, Topic::Race, Topic::NextRound];
        let taught = topics.into_iter().filter(move |&topic| topic != Topic::Race || rules.has_race());
        taught.map(move |topic| Lesson { rules, topic, side })
    }

    pub fn next(self) -> Option<Lesson> {
        Lesson::course(self.rules, self.side).skip_while(|lesson| *lesson != self).nth(1)
    }

    /// The hole to play, in the lessons that are a move.
    pub fn hole(self) -> Option<Hole> {
        let hole = Hole::from_index(self.set_piece()?.1)?;
        Some(if self.side == Side::South { hole } else { hole.mirrored() })
    }

    pub fn start(self) -> State {
        let holes = self.set_piece().map_or([0; Hole::COUNT], |(holes, _)| holes);
        let stored = self.rules.total() - holes.iter().sum::<u8>();
        // The learner is the poorer by enough to leave holes bare and one part-filled.
        let own = if self.topic == Topic::NextRound { self.rules.share() * 7 - 1 } else { stored / 2 };
        match Position::new(self.rules, Board::new(holes, [own, stored - own]), Side::South, 0) {
            Ok(position) if self.topic != Topic::Race => {
                State::at(if self.side == Side::South { position } else { position.mirrored() })
            }
            _ => State::new(self.rules),
        }
    }

    /// The holes along the route for a learner at South, and which of them to play.
    fn set_piece(self) -> Option<([u8; Hole::COUNT], usize)> {
        Some(match (self.topic, self.rules) {
            (Topic::Holes, _) => ([3, 1, 2, 0, 2, 3, 2, 3, 2, 3, 2, 0, 3, 2, 3, 2, 3, 2], 0),
            (Topic::Route, _) => ([2, 1, 2, 1, 2, 7, 1, 0, 1, 1, 0, 1, 0, 2, 1, 2, 1, 2], 5),
            (Topic::Relay, Ruleset::Gabata) => ([2, 0, 2, 0, 1, 0, 2, 1, 2, 0, 2, 1, 2, 1, 3, 2, 1, 2], 0),
            (Topic::Relay, Ruleset::GabataCircuit) => ([0, 1, 0, 2, 1, 2, 2, 0, 2, 2, 1, 2, 0, 1, 3, 2, 1, 0], 6),
            (Topic::Relay, _) => ([2, 1, 2, 1, 2, 1, 2, 1, 2, 0, 2, 0, 1, 0, 3, 2, 1, 2], 8),
            (Topic::Capture, Ruleset::Rabe) => ([3, 1, 3, 0, 2, 1, 2, 0, 1, 2, 1, 2, 1, 0, 2, 1, 2, 1], 0),
            (Topic::Capture, _) => ([2, 1, 0, 0, 2, 1, 2, 0, 1, 2, 1, 0, 4, 1, 2, 1, 0, 3], 0),
            (Topic::Race | Topic::NextRound, _) => return None,
        })
    }
}
