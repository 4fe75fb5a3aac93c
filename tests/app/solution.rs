//! What the game makes of its proofs and its solved endings.

use crate::app::*;
use crate::game::Command;
use crate::rules::{Phase, Side};
use crate::search::{Checker, SolvedBoard};

use super::harness::*;

fn prepared(parameters: &str) -> Table {
    let mut table = table(&format!("{parameters}&speed=instant"));
    table.is_prepared = true;
    table
}

#[test]
fn the_challenge_can_be_won_by_following_the_hints_from_either_seat() {
    for side in ["south", "north"] {
        let mut table = prepared(&format!("side={side}"));
        table.follow(&["tool.menu", "menu.puzzles", "challenge.title"]);
        table.shows("The race is yours: can you win it?\nYou can force a win, first to 14");
        while table.phase() == Phase::Play {
            table.press("tool.hint");
            table.settle();
            table.shows("A proved win");
            table.act(Action::Hole(table.app.guides().marks.advised.unwrap()));
            table.settle();
        }
        table.shows("You win!");
        table.press("match.again");
        table.shows("The race is yours");
    }
}

fn address(table: &Table) -> String {
    let shown = |effect: &Effect| if let Effect::ShowAddress(address) = effect { Some(address.clone()) } else { None };
    table.effects.iter().rev().find_map(shown).unwrap()
}

#[test]
fn what_is_known_opens_on_a_board_with_every_value_and_goes_forwards_and_back() {
    let mut table = prepared("");
    table.follow(&["tool.menu", "menu.known"]);
    table.shows("Analysing…");
    table.settle();
    let tally =
        |table: &Table| ["win", "loss"].map(|it| table.text().matches(&format!("Leads to a proved {it}.")).count());
    assert_eq!(tally(&table), [4, 4]);
    table.play("a1");
    table.settle();
    table.lacks("likely");
    table.shows("From here, South has a proved win.");
    table.press("tool.earlier");
    assert_eq!((tally(&table), table.app.session().request()), ([4, 4], None));
    table.press("tool.later");
    table.shows("a1 · ");
}

#[test]
fn the_address_holds_the_line_for_as_long_as_it_is_explored() {
    let mut table = table("known&speed=instant");
    ["e2", "e3"].iter().for_each(|hole| table.play(hole));
    let (link, position) = (address(&table), *table.app.session().live().state().position());
    assert!(link.starts_with(&format!("{SITE}#speed=instant&known=g")), "{link}");
    table.act(Command::Leave);
    assert_eq!(address(&table), format!("{SITE}#speed=instant"));

    table.paste(&format!("Look at this: {link}."));
    let mut visitor = Tab::default().visit(&link);
    for table in [&mut table, &mut visitor] {
        assert_eq!(
            (*table.app.session().live().state().position(), table.app.session().live().cursor()),
            (position, 2)
        );
    }
    let cut = Tab::default().visit(&link[..link.len() - 2]);
    assert!(!cut.app.session().in_exercise() && cut.text().contains("cut"), "{}", cut.text());
}

#[test]
fn with_no_line_it_opens_at_the_solved_board_of_the_rules_in_whichever_order_they_come() {
    for parameters in ["known&rules=selus", "rules=selus&known="] {
        let mut pasted = table("");
        pasted.paste(&format!("{SITE}#{parameters}"));
        for table in [table(parameters), pasted] {
            table.shows("A solved opening");
            assert_eq!(table.app.session().live().game().header().rules.to_string(), "selus:first-to-20");
        }
    }
}

#[test]
fn a_full_round_shows_a_proved_win_beside_its_estimates() {
    let position = SolvedBoard::all_in(Default::default()).last().unwrap().position(Side::North);
    let mut table = prepared(&format!("known={position}"));
    table.settle();
    table.shows("Leads to a proved win.");
    table.shows("Expected lead:");
}

#[test]
fn a_reader_can_have_a_proof_written_and_checked_and_download_it() {
    let position = SolvedBoard::challenges().last().unwrap().position(Side::South);
    let mut table = prepared(&format!("known={position}"));
    table.settle();
    table.follow(&["known.about", "known.proof.make"]);
    table.shows("Writing the proof");
    table.settle();
    table.shows("The proof holds");
    table.shows(concat!("Version ", env!("CARGO_PKG_VERSION")));
    assert_eq!(table.text().lines().filter(|line| line.ends_with('%')).count(), 4 * crate::rules::Ruleset::ALL.len());
    table.press("known.proof.download");
    let file =
        |effect: &Effect| if let Effect::Download { contents, .. } = effect { Some(contents.clone()) } else { None };
    let mut checker = Checker::new(&table.effects.iter().find_map(file).unwrap()).unwrap();
    assert!(checker.advance(usize::MAX).unwrap() && checker.decisions() > 1000);
}

#[test]
fn simple_controls_have_the_words_and_no_board_to_explore() {
    let mut table = table("controls=simple&known");
    table.follow(&["tool.menu", "menu.rules", "menu.known"]);
    table.shows("nobody else has reviewed them");
    assert!(!table.app.session().in_exercise() && table.control("known.explore").is_none());
}

#[test]
fn an_ending_with_no_capture_to_force_can_be_played_out_at_once() {
    let mut table = prepared("position=rabe 1,0,0,0,0,0/0,2,0,0,1,0/1,0,1,1,0,1 32-32 s 0");
    table.settle();
    table.lacks("Play out the rest");

    table.paste("rabe 0,0,0,1,0,1/1,0,0,0,1,1/1,0,0,0,1,1 36-28 s 0");
    table.settle();
    table.lacks("Play out the rest");
    table.act(Command::SitAt(Side::South));
    table.settle();
    table.shows("Neither side can force another capture. Best play gives you 0 of the last 8.");
    table.press("ending.play-out");
    table.settle();
    assert_eq!((table.phase(), table.app.session().live().board().stores()), (Phase::Settled, [36, 36]));
    assert!(table.game().steps().iter().all(|step| step.is_move()));
    table.press("tool.undo");
    assert_eq!(table.game().cursor(), 0);
}
