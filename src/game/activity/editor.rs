//! The history of the boards that are set up, so that none is lost by leaving it, or by one press.

use super::{Edit, Setup};
use crate::rules::Position;

#[derive(Default)]
pub struct Editor {
    boards: Vec<Setup>,
    /// How many of them stand. The rest can be redone.
    cursor: usize,
    /// The position that it was last opened from, unless the board has come from the tab's stored state.
    opened_from: Option<Position>,
    is_edited: bool,
    /// Whether opening it has just put a new board over a draft, which undo brings back.
    has_covered_draft: bool,
}

impl Editor {
    pub fn resuming(draft: Setup) -> Editor {
        Editor { boards: vec![draft], cursor: 1, is_edited: true, ..Editor::default() }
    }

    pub fn current(&self) -> Option<Setup> {
        self.boards[..self.cursor].last().copied()
    }

    /// The board, if anyone has worked on it.
    pub fn draft(&self) -> Option<Setup> {
        self.current().filter(|_| self.is_edited)
    }

    pub fn has_covered_draft(&self) -> bool {
        self.has_covered_draft
    }

    /// Goes on with the draft, unless the game has moved to another position since.
    pub fn open(&mut self, position: &Position) {
        let is_same = self.opened_from.replace(*position).is_none_or(|from| from == *position)
            || self.current().is_some_and(|draft| draft.position() == Ok(*position));
        self.has_covered_draft = self.is_edited && !is_same;
        if !self.is_edited || !is_same {
            self.push(Setup::of(position));
            self.is_edited = false;
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        let Some(edited) = self.current().map(|setup| setup.edited(edit)) else { return };
        self.has_covered_draft = false;
        if let Edit::Pick(_) = edit {
            self.boards[self.cursor - 1] = edited;
        } else {
            self.push(edited);
            self.is_edited = true;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 1
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.boards.len()
    }

    pub fn undo(&mut self) {
        self.has_covered_draft = false;
        self.is_edited |= self.can_undo();
        self.cursor -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.cursor += usize::from(self.can_redo());
    }

    fn push(&mut self, setup: Setup) {
        self.boards.truncate(self.cursor);
        self.boards.push(setup);
        self.cursor += 1;
    }
}
