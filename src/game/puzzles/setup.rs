//! A board that someone is setting up. It may be anything, and says why when it is not a position.

use std::fmt;

use crate::game::named_enum;
use crate::notation::{Rows, number, side_name};
use crate::rules::{Board, Hole, InvalidPosition, NextRound, Position, Side, Variant};

named_enum!(
    /// What pressing a hole does.
    Tool { Add = "add", Remove = "remove", Claim = "claim", Territory = "territory" }
);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Use(Tool, Hole),
    Pick(Tool),
    OtherMover,
    Empty,
    Fill,
    Rules(Variant),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub rules: Variant,
    pub board: Board,
    pub mover: Side,
    pub tool: Tool,
}

impl Tool {
    /// With every counter on the board, there is none to add.
    fn first_for(board: &Board) -> Tool {
        if board.stores() == [0; 2] { Tool::Remove } else { Tool::Add }
    }

    pub fn is_for(self, rules: Variant) -> bool {
        match self {
            Tool::Add | Tool::Remove => true,
            Tool::Claim => rules.options().claiming().is_some(),
            Tool::Territory => rules.options().next_round == NextRound::Territory,
        }
    }
}

impl Setup {
    /// Without any goal, which the counters left in the stores would have reached.
    pub fn of(position: &Position) -> Setup {
        let tool = Tool::first_for(position.board());
        Setup { rules: position.variant().full(), board: *position.board(), mover: position.mover(), tool }
    }

    pub fn parse(text: &str) -> Option<Setup> {
        let [rules, rows, store, territory, mover] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        let (rules, Rows(board)) = (rules.parse::<Variant>().ok()?, rows.parse().ok()?);
        let total = rules.options().total();
        let board = Some(board).filter(|board| Hole::all().all(|hole| board[hole] <= total))?;
        let board = board.with_stores([number::<u8>(store)?.min(total), 0]);
        let board = board.with_territory(Side::South, number::<u8>(territory)?.min(Hole::COUNT as u8));
        let mut setup = Setup { rules, board, mover: mover.parse().ok()?, tool: Tool::Add };
        let north = u32::from(total).saturating_sub(board.total());
        setup.board = board.with_stores([board.store(Side::South), north as u8]);
        setup.share_out_remainder();
        Some(Setup { tool: Tool::first_for(&setup.board), ..setup })
    }

    /// Only one in which there is a move to make will do.
    pub fn position(&self) -> Result<Position, InvalidPosition> {
        match self.board.loose() {
            0 => Err(InvalidPosition::NothingLoose),
            _ => Position::of(self.rules, self.board, self.mover, 0),
        }
    }

    pub fn edited(mut self, edit: Edit) -> Setup {
        match edit {
            Edit::Use(tool, hole) => self.board = self.after_using(tool, hole),
            Edit::Pick(tool) => self.tool = tool,
            Edit::OtherMover => self.mover = !self.mover,
            Edit::Empty => (self.board, self.tool) = (Board::default(), Tool::Add),
            Edit::Fill => self.board = *Position::start_of(self.rules).board(),
            Edit::Rules(rules) => {
                (self.rules, self.tool) = (rules.full(), Tool::Add);
                if !Tool::Claim.is_for(rules) {
                    self.board = self.board.cleared();
                } else if !Tool::Territory.is_for(rules) {
                    self.board = self.board.with_territory(Side::South, Hole::PER_SIDE);
                }
            }
        }
        self.share_out_remainder();
        self
    }

    fn after_using(&self, tool: Tool, hole: Hole) -> Board {
        let (mut board, owner) = (self.board, self.board.owner(hole));
        let allows_own_claims = self.rules.options().claiming().is_some_and(|claiming| claiming.anywhere);
        match (tool, board.claimer(hole)) {
            (Tool::Add, _) => board[hole] = (board[hole] + 1).min(self.rules.options().total()),
            (Tool::Remove, _) => board[hole] = board[hole].saturating_sub(1),
            (Tool::Claim, None) => return board.with_claim(hole, !owner),
            (Tool::Claim, Some(side)) if side != owner && allows_own_claims => {
                return board.with_claim(hole, owner);
            }
            (Tool::Claim, Some(_)) => return board.without_claim(hole),
            // The border moves to just past the hole, so that it changes hands.
            (Tool::Territory, _) => {
                let (home, before) = (hole.owner(), hole.index() - hole.owner().first_hole().index());
                return board.with_territory(home, before as u8 + u8::from(owner != home));
            }
        }
        board
    }

    /// A counter comes out of the fuller store, and goes back to the emptier.
    fn share_out_remainder(&mut self) {
        let in_holes = self.board.with_stores([0; 2]).total();
        let (remainder, mut stores) =
            (u32::from(self.rules.options().total()).saturating_sub(in_holes), self.board.stores());
        loop {
            let fuller = usize::from(stores[1] >= stores[0]);
            match u32::from(stores[0] + stores[1]).cmp(&remainder) {
                std::cmp::Ordering::Greater => stores[fuller] -= 1,
                std::cmp::Ordering::Less => stores[1 - fuller] += 1,
                std::cmp::Ordering::Equal => break,
            }
        }
        self.board = self.board.with_stores(stores);
    }
}

/// For a tab's stored state. Unlike a position's text, it can hold any board.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { rules, board, mover, .. } = *self;
        let (store, territory) = (board.store(Side::South), board.territory(Side::South));
        write!(f, "{rules} {} {store} {territory} {}", Rows(board), side_name(mover))
    }
}
