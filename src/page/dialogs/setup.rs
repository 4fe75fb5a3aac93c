//! What can be done with a board that is being set up: choosing its rules, playing it, and making a puzzle of it.

use super::share;
use crate::app::{Action, Configuration, Dialog, GameAction};
use crate::game::{BestTurn, Command, Edit, Editor, Explorer, LiveGame, Puzzle, PuzzleAttempt, Session};
use crate::page::controls::{body, button, paragraph, primary, row};
use crate::page::widget::{Widget, el, line};
use crate::rules::Ruleset;
use crate::words::{narration, rulebook, say};

pub fn rulesets() -> Widget {
    let choice = |rules: Ruleset| button(rulebook::name(rules), Command::Edit(Edit::Rules(rules.into())));
    body().child(row().children(rulebook::rulesets().map(choice)))
}

pub fn uses(live: &LiveGame) -> Widget {
    body().children([
        primary(say!("welcome.play"), GameAction::PlaySetup),
        button(say!("menu.analyse"), Action::begin(Explorer::of(live))),
        button(say!("menu.share"), Dialog::Share { position_only: true }),
        button(say!("setup.puzzle"), Action::MakePuzzle),
    ])
}

pub fn make_puzzle(best: &BestTurn, session: &Session, config: &Configuration) -> Widget {
    if best.gain == 0 {
        return body()
            .child(paragraph(say!("setup.no-gain")))
            .child(row().child(primary(say!("setup.back"), Action::Close)));
    }
    let verdict = match best.ways {
        _ if !best.is_proved() => say!("setup.unproved"),
        1 => say!("setup.unique"),
        ways => say!("setup.several", ways),
    };
    let found = say!("setup.most", most = best.gain, holes = narration::names(&best.line)).then(verdict);
    let typed = session.find::<Editor>().map_or("", |editor| &editor.question);
    let question = Some(typed.trim().to_owned()).filter(|words| !words.is_empty());
    let puzzle = Puzzle::own(*session.live().state().position(), best.clone(), best.gain, question);
    let words = el("textarea.question").attr("value", typed).attr("maxlength", Puzzle::LONGEST_QUESTION);
    let label = say!("setup.question").then(say!("setup.goal-shown", goal = rulebook::puzzle_goal(&puzzle)));
    body()
        .children([paragraph(found), el("label.field").child(line("span", label)).child(words)])
        .maybe(config.puzzle_link(&puzzle).filter(|_| config.can_link()).map(|it| share::link(it, primary, config)))
        .child(row().child(button(say!("setup.try"), Action::begin(PuzzleAttempt::new(&puzzle, None, &[])))))
}
