//! What the judge has said in one game, kept so that it never says otherwise.
//!
//! A proof is never replaced by an estimate. A move has the value of the position that it leads to, once that is known
//! as well.

use std::collections::HashMap;

use super::task::{Ask, Effort, Line, Outcome, Report, Value};
use crate::rules::{Hole, Position};

#[derive(Default)]
pub struct Knowledge {
    known: HashMap<Position, Known>,
    /// The known positions, and their moves, that lead to each position.
    parents: HashMap<Position, Vec<(Position, Hole)>>,
}

struct Known {
    report: Report,
    finished: Vec<Ask>,
    /// The move that the full effort put first, which a hint would have advised.
    favourite: Option<Hole>,
    advised: Vec<Hole>,
}

impl Known {
    /// Behind its estimates. None until a search has finished.
    fn effort(&self) -> Option<Effort> {
        self.finished.iter().map(|ask| ask.effort).max()
    }
}

impl Knowledge {
    pub fn report(&self, position: &Position) -> Option<&Report> {
        self.known.get(position).map(|known| &known.report)
    }

    /// The same, if asking would add nothing to it.
    pub fn answer(&self, position: &Position, ask: Ask) -> Option<&Report> {
        let Known { report, finished, .. } = self.known.get(position)?;
        let is_proved = |hole| report.line_from(hole).is_some_and(|line| line.value.outcome().is_some());
        let covers = |done: &Ask| {
            let has_first = done.every || ask.first.is_none_or(|hole| done.first == ask.first || is_proved(hole));
            let has_win = !ask.is_won || done.is_won || report.value.wins.is_some();
            done.effort >= ask.effort && done.every >= ask.every && has_first && has_win
        };
        finished.iter().any(covers).then_some(report)
    }

    /// Whether a player has been told to play this move.
    pub fn has_advised(&self, position: &Position, hole: Hole) -> bool {
        self.known.get(position).is_some_and(|known| known.advised.contains(&hole))
    }

    /// Whether only a proof may count against this move.
    pub fn stands_by(&self, position: &Position, hole: Hole) -> bool {
        self.has_advised(position, hole) || self.known.get(position).is_some_and(|it| it.favourite == Some(hole))
    }

    /// Whether the mover is proved to win by what is known of the `earlier` moves, the latest first. A win outlasts any
    /// move of the loser's.
    pub fn is_won<'a>(&self, position: &Position, earlier: impl Iterator<Item = (&'a Position, Hole)>) -> bool {
        for (before, hole) in earlier {
            let is_own = before.mover() == position.mover();
            let wins = self.report(before).and_then(|report| report.line_from(hole)?.value.wins);
            if is_own || wins.is_some() {
                return wins == Some(is_own);
            }
        }
        false
    }

    pub fn note_advised(&mut self, position: &Position, hole: Hole) {
        if let Some(known) = self.known.get_mut(position).filter(|known| !known.advised.contains(&hole)) {
            known.advised.push(hole);
        }
    }

    pub fn learn(&mut self, position: Position, ask: Ask, report: Report, is_finished: bool) {
        let known = self.known.entry(position).or_insert_with(|| {
            for hole in position.legal_moves() {
                self.parents.entry(position.after(hole, &mut ())).or_default().push((position, hole));
            }
            Known { report: report.clone(), finished: Vec::new(), favourite: None, advised: Vec::new() }
        });
        let effort = is_finished.then_some(ask.effort);
        let is_deeper = known.effort().is_none() || effort > known.effort();
        known.finished.extend(is_finished.then_some(ask));
        known.favourite = known.favourite.or((effort == Some(Effort::Full)).then_some(report.best));
        let (kept, other) = if is_deeper { (&report, &known.report) } else { (&known.report, &report) };
        let merged = |line: &Line| other.line_from(line.first).map_or(line.clone(), |it| line.with(it, &position));
        known.report = kept.with_lines(kept.lines.iter().map(merged).collect(), false);
        self.spread_from(position);
    }

    /// Brings the neighbours of a position into agreement with it, and then theirs.
    fn spread_from(&mut self, start: Position) {
        let mut open = Vec::from_iter(self.neighbours(start).chain([start]));
        while let Some(position) = open.pop() {
            let Some(known) = self.known.get(&position) else { continue };
            let lines = known.report.lines.iter().map(|line| self.agreed(&position, known, line)).collect();
            let report = known.report.with_lines(lines, self.implied(&position) == Some(Outcome::Draw));
            if report != known.report {
                open.extend(self.neighbours(position));
                self.known.entry(position).and_modify(|known| known.report = report);
            }
        }
    }

    fn neighbours(&self, position: Position) -> impl Iterator<Item = Position> {
        let parents = self.parents.get(&position).into_iter().flatten().map(|&(parent, _)| parent);
        parents.chain(position.legal_moves().map(move |hole| position.after(hole, &mut ())))
    }

    /// One of the `known` lines, in the light of the positions before and after it.
    fn agreed(&self, position: &Position, known: &Known, line: &Line) -> Line {
        let after = position.after(line.first, &mut ());
        let mut line = self.known.get(&after).map_or(line.clone(), |child| {
            let best = &child.report.lines[0];
            let value = if after.mover() == position.mover() { child.report.value } else { -child.report.value };
            let onwards = Line { first: line.first, value, moves: [&[line.first], &best.moves[..]].concat() };
            let is_as_deep = child.effort().is_some() && child.effort() >= known.effort();
            if is_as_deep { onwards.with(line, position) } else { line.with(&onwards, position) }
        });
        line.value = line.value.with(self.implied(position).filter(|&it| it == Outcome::Loss), position);
        line
    }

    /// For the mover, by a proof of a move that leads here.
    fn implied(&self, position: &Position) -> Option<Outcome> {
        self.parents.get(position)?.iter().find_map(|(parent, hole)| {
            let value: Value = self.report(parent)?.line_from(*hole)?.value;
            if parent.mover() == position.mover() { value } else { -value }.outcome()
        })
    }
}
