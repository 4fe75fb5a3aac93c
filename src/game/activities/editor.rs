//! Setting up a board. It keeps the history of the boards, so that none is lost by leaving it, or by one press.

use crate::game::{
    Activity, Command, Edit, Features, Game, Gesture, LiveGame, Named, Opponent, Puzzle, Refusal, Seats, SessionEvent,
    Setup, Speech, StartingPoint, Tool,
};
use crate::notation::Record;
use crate::rules::{Hole, Position, State};

#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    /// The board as it stands.
    pub setup: Setup,
    /// The wording of the puzzle being made, which outlasts its dialog.
    pub question: String,
    earlier: Vec<Setup>,
    undone: Vec<Setup>,
    /// The position that it was last opened from, unless that was before a reload.
    opened_from: Option<Position>,
    is_edited: bool,
    /// Whether opening it has just put a new board over a draft, which undo brings back.
    has_covered_draft: bool,
}

impl Editor {
    /// Goes on with the draft that was `kept`, unless the game has moved to another position since.
    pub fn open(position: &Position, kept: Option<&Editor>) -> Editor {
        let Some(mut editor) = kept.cloned() else {
            return Editor { opened_from: Some(*position), ..Editor::new(Setup::of(position)) };
        };
        let is_same = editor.opened_from.replace(*position).is_none_or(|from| from == *position)
            || editor.setup.position() == Ok(*position);
        editor.has_covered_draft = editor.is_edited && !is_same;
        if !editor.is_edited || !is_same {
            editor.push(Setup::of(position));
            editor.is_edited = false;
        }
        editor
    }

    pub fn has_covered_draft(&self) -> bool {
        self.has_covered_draft
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn new(setup: Setup) -> Editor {
        let (question, earlier, undone) = Default::default();
        Editor { setup, question, earlier, undone, opened_from: None, is_edited: false, has_covered_draft: false }
    }

    fn push(&mut self, setup: Setup) {
        self.earlier.push(std::mem::replace(&mut self.setup, setup));
        self.undone.clear();
    }

    fn state(&self) -> State {
        self.setup.position().map_or(State::of(self.setup.rules), State::at)
    }
}

impl Activity for Editor {
    fn features(&self) -> Features {
        Features { names_holes: true, is_kept: true, speech: Speech::Nothing, ..Features::default() }
    }

    fn own_game(&self, from: &StartingPoint) -> Option<Game> {
        Some(from.game(self.state(), Seats { opponent: Opponent::Unknown, ..from.players_match.seats() }))
    }

    fn begin(&mut self, live: &mut LiveGame) {
        live.show_draft(self.setup.board, self.setup.mover);
    }

    fn interpret(&self, gesture: Gesture) -> Option<Command> {
        let (tool, hole) = match gesture {
            Gesture::Press(hole) => (self.setup.tool, hole),
            Gesture::Letter('+' | '=', hole) => (Tool::Add, hole),
            Gesture::Letter('-', hole) => (Tool::Remove, hole),
            _ => return None,
        };
        Some(Command::Edit(Edit::Use(tool, hole)))
    }

    fn check(&self, _: &Game, _: Hole) -> Result<(), Refusal> {
        Err(Refusal::NotYourTurn)
    }

    fn apply(&mut self, command: Command, live: &mut LiveGame) -> Result<(), Refusal> {
        match command {
            Command::Edit(Edit::Pick(tool)) => self.setup.tool = tool,
            Command::Edit(edit) => {
                self.push(self.setup.edited(edit));
                self.is_edited = true;
            }
            Command::Undo if self.can_undo() => {
                self.undone.push(self.setup);
                (self.setup, self.is_edited) = (self.earlier.remove(self.earlier.len() - 1), true);
            }
            Command::Redo if self.can_redo() => {
                self.earlier.push(self.setup);
                self.setup = self.undone.remove(self.undone.len() - 1);
            }
            Command::Type(text) => {
                self.question = text.chars().take(Puzzle::LONGEST_QUESTION).collect();
                return Ok(());
            }
            _ => return Ok(()),
        }
        self.has_covered_draft = false;
        let game = live.game();
        live.game = Game::new(game.id(), game.origin(), Record::new(self.state()), game.seats(), game.seed());
        self.begin(live);
        if let Command::Edit(Edit::Use(_, hole)) = command {
            live.report(SessionEvent::HoleEdited(hole));
        }
        Ok(())
    }

    fn save(&self) -> Option<String> {
        Some(format!("{}\n{}\n{}", self.setup, self.is_edited.name(), self.question))
    }

    fn restore(text: &str) -> Option<Editor> {
        let [setup, is_edited, question] = text.splitn(3, '\n').collect::<Vec<_>>()[..] else { return None };
        Some(Editor {
            question: question.into(),
            is_edited: Named::named(is_edited)?,
            ..Editor::new(Setup::parse(setup)?)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::session::tests::session;
    use crate::game::{Mode, Session};

    fn editing(commands: &[Command]) -> Session {
        let mut session = session(&[]);
        session.begin(Editor::open(session.live().state().position(), None).into());
        commands.iter().try_for_each(|command| session.apply(command.clone())).unwrap();
        session
    }

    #[test]
    fn undo_and_redo_go_through_the_boards_and_pass_over_a_change_of_tool() {
        let loose = |commands: &[Command]| editing(commands).live().board().loose();
        let [empty, pick] = [Edit::Empty, Edit::Pick(Tool::Remove)].map(Command::Edit);
        assert_eq!(loose(&[empty.clone(), pick.clone(), Command::Undo]), 72);
        assert_eq!(loose(&[empty, pick, Command::Undo, Command::Undo, Command::Redo, Command::Redo]), 0);
    }

    #[test]
    fn a_draft_is_covered_only_when_the_game_has_moved_on() {
        let (edited, moved) = (editing(&[Command::Edit(Edit::Empty)]), session(&["a1"]));
        let reopen = |session: &Session| Editor::open(session.game().state().position(), edited.find());
        assert!(reopen(&edited).setup.board.loose() == 0 && !reopen(&edited).has_covered_draft());
        assert!(reopen(&moved).setup.board.loose() > 0 && reopen(&moved).has_covered_draft());
    }

    #[test]
    fn it_comes_back_with_its_board_and_a_question_of_several_lines() {
        let session = editing(&[Command::Edit(Edit::Empty), Command::Type("One\ntwo".into())]);
        let Some(Mode::Editor(editor)) = Mode::restore(&session.mode().save().unwrap()) else { panic!("not restored") };
        assert_eq!(
            (editor.setup.board, &*editor.question, editor.is_edited),
            (session.live().board(), "One\ntwo", true)
        );
    }
}
