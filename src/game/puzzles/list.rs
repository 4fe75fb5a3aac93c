//! The numbered puzzles, as `tools/find_puzzles` writes them.
//!
//! A line is `RULES HOLES STORE QUIET TURNS TARGET GRADE SOLUTION`, with South to move. Each hole is a digit in base 36,
//! in the order of the route, and then `S` or `N` if it is claimed. The store is South's. A defence has 0 turns,
//! and its target is the most that the opponent may gain. A prediction has `-` for both, and its move for a solution.

use std::sync::LazyLock;

use crate::game::{Aim, BestTurn, Puzzle};
use crate::notation::{number, tidy};
use crate::rules::{Board, Hole, Position, Relay, Ruleset, Side, Variant};

/// Links and saved progress go by a puzzle's number, which is its line's.
static LIST: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| include_str!("puzzles.txt").lines().zip(1..).filter_map(parse).collect());

impl Puzzle {
    pub fn all() -> &'static [Puzzle] {
        &LIST
    }

    pub fn numbered(number: u16) -> Option<&'static Puzzle> {
        LIST.get(usize::from(number).checked_sub(1)?)
    }

    /// Reads a list as a teacher types it: `3, 07 10-12; 20 to 25 and today`. Refuses the first part that is no puzzle.
    pub fn read_list(text: &str, today: u32) -> Result<Vec<&'static Puzzle>, String> {
        let text = tidy(text).replace(" to ", "-").replace("..", "-");
        let words = text.split([' ', ',', ';', '&', '#', '.', '፣', '፤']).filter(|word| !["", "and"].contains(word));
        let (mut puzzles, mut is_listed) = (Vec::new(), vec![false; LIST.len() + 1]);
        for word in words {
            let known = |digits| number(digits).filter(|&nth| Puzzle::numbered(nth).is_some());
            let ends = match word.split_once('-') {
                Some((first, last)) => known(first).zip(known(last)).filter(|(first, last)| first <= last),
                None if word == "today" => Puzzle::of_the_day(today, Ruleset::default()).number.map(|nth| (nth, nth)),
                None => known(word).map(|nth| (nth, nth)),
            };
            let (first, last) = ends.ok_or(word)?;
            let new = (first..=last).filter(|&nth| !std::mem::replace(&mut is_listed[usize::from(nth)], true));
            puzzles.extend(new.filter_map(Puzzle::numbered));
        }
        Ok(puzzles)
    }

    /// A game's puzzle for a day, counted from 1970-01-01. Each comes once before any comes again.
    pub fn of_the_day(day: u32, rules: Ruleset) -> &'static Puzzle {
        // A prime stride, so that one day's grade is not the last day's.
        const STRIDE: u64 = 101;
        let rules = if rules.options().relay == Relay::OwnCircuit { Ruleset::default() } else { rules };
        let own: Vec<_> = LIST.iter().filter(|it| it.position.rules() == rules && !it.is_prediction()).collect();
        own[(u64::from(day) * STRIDE % own.len() as u64) as usize]
    }

    pub fn is_of_the_day(&self, day: u32) -> bool {
        self.number.is_some() && Puzzle::of_the_day(day, self.position.rules()).number == self.number
    }

    /// For a tab to find it again after a reload: its number, or `POSITION;gain;TARGET;QUESTION`, or
    /// `POSITION;predict;HOLE;QUESTION`, or `POSITION;improve;PLAYED BEST SOUND…;`.
    pub fn to_text(&self) -> String {
        let (position, question) = (self.position, self.question.as_deref().unwrap_or_default());
        match (self.number, &self.aim) {
            (Some(nth), _) => nth.to_string(),
            (None, Aim::Improve { played, sound }) => {
                let holes: Vec<_> = [played].into_iter().chain(&self.line).chain(sound).map(|it| it.name()).collect();
                format!("{position};improve;{};", holes.join(" "))
            }
            (None, Aim::Predict { from }) => format!("{position};predict;{from};{question}"),
            (None, _) => format!("{position};gain;{};{question}", self.target().unwrap_or_default()),
        }
    }

    pub fn from_text(text: &str) -> Option<Puzzle> {
        let [position, kind, aim, question] = text.splitn(4, ';').collect::<Vec<_>>()[..] else {
            return Puzzle::numbered(number(text)?).cloned();
        };
        let (position, question) = (position.parse().ok()?, (!question.is_empty()).then(|| question.to_owned()));
        match kind {
            "gain" => return Some(Puzzle::own(position, BestTurn::of(&position), number(aim)?, question)),
            "predict" => return Puzzle::prediction(position, aim.parse().ok()?, question),
            _ => {}
        }
        let holes: Vec<Hole> = aim.split(' ').map(|hole| hole.parse().ok()).collect::<Option<_>>()?;
        let [played, best, ref sound @ ..] = holes[..] else { return None };
        Some(Puzzle::new(position, Aim::Improve { played, sound: sound.to_vec() }, vec![best]))
    }
}

fn parse((line, nth): (&str, u16)) -> Option<Puzzle> {
    let mut words = line.split(' ');
    let (rules, mut board, mut holes) = (words.next()?.parse::<Variant>().ok()?, Board::default(), Hole::all());
    let mut hole = Side::South.first_hole();
    for symbol in words.next()?.chars() {
        match symbol {
            'S' | 'N' => board = board.with_claim(hole, Side::BOTH[usize::from(symbol == 'N')]),
            count => {
                hole = holes.next()?;
                board[hole] = count.to_digit(36)? as u8;
            }
        }
    }
    let [store, quiet, turns, target, grade] = [(); 5].map(|()| words.next().and_then(number::<u8>));
    let board = board.with_stores([store?, rules.options().total() - board.total() as u8 - store?]);
    let position = Position::of(rules, board, Side::South, quiet?).ok()?;
    let line: Vec<_> = words.map(|hole| hole.parse().ok()).collect::<Option<_>>()?;
    let aim = match turns {
        None => Aim::Predict { from: *line.first()? },
        Some(0) => Aim::Defend { most: target? },
        Some(turns) => Aim::Gain { turns, target: target? },
    };
    Some(Puzzle { number: Some(nth), grade: grade?, ..Puzzle::new(position, aim, line) })
}
