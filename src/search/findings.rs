//! What a search has found, together with what the book and the endings know, as a report.

use super::analysis::Analysis;
use super::book::Book;
use super::choice::Choice;
use super::endings::Endings;
use super::node::Node;
use super::score::Score;
use super::tree::Tree;
use super::{Line, Report, Value};
use crate::rules::{Hole, Place, Position, hole_at};

const LONGEST_LINE: usize = 16;

pub struct Findings<'a> {
    pub root: Position,
    pub tree: &'a Tree,
    pub book: &'a Book,
}

impl Findings<'_> {
    pub fn of_choice(&self, choice: &Choice) -> Report {
        let (best, value) = self.valued(choice.best(self.tree));
        Report { best, value, lines: Vec::new(), play_out: None, depth: choice.depth, nodes: self.tree.nodes() }
    }

    pub fn of_analysis(&self, analysis: &Analysis) -> Option<Report> {
        let line = |(first, value)| Line { first, value, moves: self.line_from(first, analysis.depth) };
        let lines: Vec<Line> = analysis.scores().map(|score| line(self.valued(score))).collect();
        let (favourite, whole) = analysis.best();
        let favourite = self.known_move(&self.root).unwrap_or(hole_at(favourite, self.root.mover()));
        // A proved win comes before a move that only seems better, and a proved loss after one that only seems worse.
        let rank = |line: &&Line| {
            (line.value.wins.map_or(1, |wins| 2 * u8::from(wins)), line.value.tenths, line.first == favourite)
        };
        let Line { first: best, value, .. } = *lines.iter().max_by_key(rank)?;
        let value = Value { exact: value.exact && (whole.is_exact() || value.tenths.abs() == Value::WIN), ..value };
        let play_out = self.endings_at(&self.root).and_then(|endings| endings.play_out(&self.root));
        Some(Report { best, value, lines, play_out, depth: analysis.depth, nodes: self.tree.nodes() })
    }

    /// A move that needs no search.
    pub fn known_move(&self, position: &Position) -> Option<Hole> {
        self.endings_at(position).map_or_else(|| self.book.winning_move(position), |it| it.best_move(position))
    }

    fn endings_at(&self, position: &Position) -> Option<&Endings> {
        self.tree.evaluator().endings.filter(|_| Endings::is_within(position, 0))
    }

    fn valued(&self, (place, score): (Place, Score)) -> (Hole, Value) {
        let hole = hole_at(place, self.root.mover());
        (hole, self.book.overrule(&self.root, hole, score.with_holdings(&self.root)))
    }

    /// The play that a search to `depth` expects, from `first` on.
    fn line_from(&self, first: Hole, depth: u8) -> Vec<Hole> {
        let (mut line, mut position) = (vec![first], self.root.after(first, &mut ()));
        while line.len() < LONGEST_LINE && !position.is_over() {
            let searched = || self.tree.expected_move(&Node::new(&position), depth.checked_sub(line.len() as u8)?);
            let Some(hole) = self.known_move(&position).or_else(|| Some(hole_at(searched()?, position.mover()))) else {
                break;
            };
            line.push(hole);
            position = position.after(hole, &mut ());
        }
        line
    }
}
