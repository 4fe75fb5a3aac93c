//! What can be done with a board that is being set up: choosing its rules, playing it, and making a puzzle of it.

use super::share;
use crate::app::{Action, Configuration, Dialog, GameAction};
use crate::game::{BestTurn, Command, Edit, Editor, Explorer, LiveGame, MoveSummary, Puzzle, PuzzleAttempt, Session};
use crate::page::controls::{body, button, choices, option, paragraph, primary, row};
use crate::page::widget::{Widget, el, line};
use crate::rules::{Hole, Ruleset};
use crate::words::{Text, narration, rulebook, say};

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

/// With `predict`, it asks where that hole's move ends. Where nothing can be gained, there is no other kind.
pub fn make_puzzle(best: &BestTurn, predict: Option<Hole>, session: &Session, config: &Configuration) -> Widget {
    let position = *session.live().state().position();
    let predict = predict.or_else(|| position.legal_moves().next().filter(|_| best.gain == 0));
    let typed = session.find::<Editor>().map_or("", |editor| &editor.question);
    let question = Some(typed.trim().to_owned()).filter(|words| !words.is_empty());
    let prediction = predict.and_then(|from| Puzzle::prediction(position, from, question.clone()));
    let puzzle = prediction.unwrap_or_else(|| Puzzle::own(position, best.clone(), best.gain, question));
    let answer =
        puzzle.predicted().map_or_else(|| best_turn(best), |it| say!("played.ended", hole = it.end, n = it.laps));

    // Folded, because the code under it may be projected.
    let answer = el("details").child(line("summary", say!("setup.answer"))).child(paragraph(answer));

    let kind = |label, hole| option(label, hole == predict, Dialog::MakePuzzle(best.clone(), hole));
    let moves = position.legal_moves().filter_map(|hole| MoveSummary::of(&position, hole));
    let predictions = moves.map(|it| kind(say!("setup.predict", hole = it.from, n = it.laps), Some(it.from)));
    let kinds = (best.gain > 0).then(|| kind(say!("setup.best-turn"), None)).into_iter().chain(predictions);
    let words = el("textarea.question").attr("value", typed).attr("maxlength", Puzzle::LONGEST_QUESTION);
    let label = say!("setup.question").then(say!("setup.goal-shown", goal = rulebook::puzzle_goal(&puzzle)));
    body()
        .child(choices("fieldset.chips.many", say!("setup.ask"), kinds))
        .children([answer, el("label.field").child(line("span", label)).child(words)])
        .maybe(config.puzzle_link(&puzzle).filter(|_| config.can_link()).map(|it| share::link(it, primary, config)))
        .child(row().child(button(say!("setup.try"), Action::begin(PuzzleAttempt::new(&puzzle, None, &[])))))
}

fn best_turn(best: &BestTurn) -> Text {
    say!("setup.most", most = best.gain, holes = narration::names(&best.line)).then(match best.ways {
        _ if !best.is_proved() => say!("setup.unproved"),
        1 => say!("setup.unique"),
        ways => say!("setup.several", ways),
    })
}
