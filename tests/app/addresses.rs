//! An address opens what it names, and a reload comes back to what was open.

use crate::app::*;
use crate::game::Command;
use crate::game::{Aim, Mode, PuzzleAttempt, Review, Seats, Topic};
use crate::rules::Phase;

use super::harness::*;

/// Both ways in which a browser goes again to the address that a tab has.
fn open_again(tab: &Tab, mut table: Table) -> [Table; 2] {
    let loaded = tab.visit(&table.app.config().page().address);
    table.send(HostMessage::Back);
    [loaded, table]
}

#[test]
fn a_puzzles_link_opens_the_puzzle_again_though_a_reload_keeps_the_game() {
    let tab = Tab::default();
    let mut table = tab.open("puzzle=7");
    table.press("puzzle.leave");
    assert!(tab.reload(&table).app.session().puzzle().is_none());
    for table in open_again(&tab, table) {
        assert_eq!(table.app.session().puzzle().unwrap().number, Some(7));
    }
}

#[test]
fn a_link_opens_its_own_game_again_after_another() {
    let mut sender = table("rules=rabe&opponent=link");
    sender.play_any();
    for link in [sender.link(), format!("{SITE}#rules=selus"), format!("{SITE}#position={LAST_MOVE}")] {
        let tab = Tab::default();
        let mut table = tab.visit(&link);
        let named = table.position();
        table.act(GameAction::New(GameChoices {
            rules: "sulus-nishtaw".parse().unwrap(),
            seats: Seats::default(),
            allows_advice: false,
            lists_house_rules: false,
        }));
        table.play_any();
        assert_eq!(tab.reload(&table).position(), table.position());
        assert_eq!(open_again(&tab, table).map(|table| table.position()), [named.clone(), named]);
    }
}

#[test]
fn a_reload_before_the_first_move_goes_on_with_that_game() {
    let tab = Tab::default();
    let mut table = tab.visit(SITE);
    table.press("welcome.full");
    let reloaded = tab.reload(&table);
    assert!(reloaded.control("race.start").is_some() && reloaded.game() == table.game());

    let rules = "gabata:no-race:relay-anywhere".parse().unwrap();
    table.act(GameAction::New(GameChoices {
        rules,
        seats: Seats::default(),
        allows_advice: false,
        lists_house_rules: true,
    }));
    for again in [tab.reload(&table), tab.another().visit(SITE)] {
        again.lacks("Full match");
        assert_eq!((again.game().header().rules, again.phase()), (rules, Phase::Play));
    }
}

#[test]
fn a_reload_goes_on_with_the_mistakes_and_then_returns_to_their_review() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe&opponent=human&speed=instant");
    (0..20).for_each(|_| table.play_any());
    table.act(Command::Review(3));
    table.settle();
    table.follow(&["review.summary", "review.retry"]);
    let (mistakes, mut table) =
        (table.app.session().find::<PuzzleAttempt>().unwrap().series.clone(), tab.reload(&table));
    assert!(mistakes.len() > 1 && matches!(mistakes[0].aim, Aim::Improve { .. }));
    assert_eq!(table.app.session().puzzle(), Some(&mistakes[0]));
    table.shows("South’s store");
    table.lacks("Computer");
    table.act(Action::Hole(mistakes[0].line[0]));
    table.press("puzzle.next");
    assert_eq!(table.app.session().puzzle(), Some(&mistakes[1]));
    table.press("puzzle.leave");
    assert_eq!(table.app.session().find::<Review>().unwrap().at(), 3);
}

#[test]
fn the_lessons_go_on_from_the_first_that_is_not_passed() {
    let tab = Tab::default();
    let mut table = tab.open("speed=instant");
    table.press("welcome.learn");
    table.act(Action::Hole(table.app.guides().marks.advised.unwrap()));
    table.press("lesson.leave");
    for mut later in [tab.reload(&table), tab.another().visit(SITE)] {
        let topic = |table: &Table| match table.app.session().mode() {
            Mode::Lesson(lesson) => lesson.topic,
            other => panic!("{other:?}"),
        };
        later.press(if later.app.dialog().is_some() { "home.next" } else { "welcome.learn" });
        assert_eq!(topic(&later), Topic::Route);
        later.press("tool.previous");
        assert_eq!(topic(&later), Topic::Holes);
    }
}

#[test]
fn a_cut_link_says_only_that_it_was_cut() {
    let tab = Tab::default();
    let mut own = tab.open("rules=rabe");
    own.play_any();
    let link = own.link();
    for cut in [&link[..link.len() - 3], &format!("{SITE}#question=How+ma"), &format!("{SITE}#goal=2&posi")] {
        let table = tab.another().visit(cut);
        table.shows("cut short");
        table.lacks("begun from the same link");
    }
}

#[test]
fn a_puzzles_link_keeps_its_question_wherever_a_mail_program_wraps_it() {
    let position = LAST_MOVE.replace(' ', "+");
    let link = format!("{SITE}#question=Who+takes+the+last+two%3F&goal=3&position={position}");
    let mut table = table("");
    for width in 9..link.len() {
        let lines: Vec<_> = link.as_bytes().chunks(width.max(30)).map(|line| str::from_utf8(line).unwrap()).collect();
        for wrapped in [format!("{}\r\n{}", &link[..width], &link[width..]), lines.join("\n> ")] {
            table.paste(&format!("Try this: {wrapped}\nSee you"));
            let puzzle = table.app.session().puzzle().unwrap_or_else(|| panic!("{wrapped}"));
            assert_eq!(
                (puzzle.question.as_deref(), puzzle.target()),
                (Some("Who takes the last two?"), Some(3)),
                "{wrapped}"
            );
            table.act(Command::Leave);
        }
    }
}

#[test]
fn a_switch_that_a_framework_wrote_as_false_is_off() {
    let mut table = table("kiosk=false&sound=False");
    assert!(!table.app.config().is_kiosk() && !table.app.config().sounds() && table.events().is_empty());
}
