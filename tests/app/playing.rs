use crate::app::*;
use crate::board::Mark;
use crate::game::Command;
use crate::rules::{Phase, Side};

use super::harness::*;

#[test]
fn a_refused_hole_says_why_and_changes_nothing() {
    let mut table = table(&format!("position={LAST_MOVE}"));
    table.play("c3");
    table.shows("That hole is your opponent’s.");
    table.play("a1");
    table.shows("That hole is empty.");
    assert_eq!(table.position(), LAST_MOVE);
}

#[test]
fn a_move_is_committed_before_it_is_shown_and_a_click_meanwhile_plays_nothing() {
    let mut table = table("rules=rabe&opponent=human");
    table.play("a1");
    let after = table.position();
    assert!(table.app.playback().is_showing() && after != RABE_START);
    table.act(Action::Hole(table.app.session().game().legal_moves()[0]));
    assert_eq!(table.position(), after);
}

#[test]
fn a_round_is_won_and_the_players_go_on() {
    let mut table = table(&format!("position={LAST_MOVE}&opponent=human"));
    table.play("b1");
    table.settle();
    table.shows("South wins round 1.");
    let position = "abalalae 0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 32-22 n 0".parse().unwrap();
    let move_and_end = [
        HostEvent::Start { activity: "game", language: "en".into() },
        HostEvent::Move { position, hole: hole("b1"), side: Side::South, taken: 2 },
        HostEvent::RoundEnd {
            position,
            round: 1,
            stores: Holdings { south: 32, north: 22 },
            winner: Some(Side::South),
        },
    ];
    assert_eq!(table.events(), move_and_end);

    table.act(Command::Take(crate::rules::Step::Deal));
    table.settle();
    assert_eq!(table.position(), "abalalae 3,3,3,3,3,3/3,1,0,0,3,3/3,3,3,3,3,3 8-0 n 0");
    table.shows("North lays out 22 counters, 3 to a hole");
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_returns() {
    let mut table = table("rules=rabe&opponent=2");
    table.play_any();
    let answered = table.position();
    table.press("tool.undo");
    table.settle();
    assert_eq!(table.position(), RABE_START);
    table.press("tool.redo");
    assert_eq!(table.position(), answered);
}

#[test]
fn an_answer_to_a_position_that_has_gone_never_lands() {
    let mut table = table("rules=rabe&speed=instant");
    table.play("a1");
    let stale = table.app.session().request().unwrap();
    let report = table.answer(stale, 1000);
    table.press("tool.undo");
    table.play("b1");
    let position = table.position();
    table.send(Message::Searched { request: stale, report, finished: true });
    table.wait(5000.0);
    assert_eq!(table.position(), position);
}

#[test]
fn a_seed_gives_the_same_game_with_or_without_hints_and_undo() {
    let game = |seed, meddling: bool| {
        let mut table = table(&format!("opponent=3&race=lots&speed=instant&seed={seed}"));
        table.press("welcome.full");
        table.settle();
        for _ in 0..6 {
            if meddling {
                table.press("tool.hint");
                table.play_any();
                table.press("tool.undo");
            }
            table.play_any();
        }
        table.record()
    };
    assert_eq!(game(5, false), game(5, true));
    assert_ne!(game(5, false), game(6, false));
}

#[test]
fn settling_is_offered_from_the_twentieth_quiet_move_and_a_strong_computer_refuses_a_bad_deal() {
    // Whatever South plays, North then makes four.
    let quiet = |moves, level| {
        table(&format!("position=rabe 3,3,3,3,1,1/0,0,0,0,0,0/1,0,0,0,0,0 29-28 s {moves}&opponent={level}"))
    };
    assert_eq!(quiet(19, 1).control("settle.offer"), None);
    for (level, phase) in [(2, Phase::Settled), (4, Phase::Play)] {
        let mut table = quiet(20, level);
        table.press("settle.offer");
        table.shows("Your store: 30 counters.");
        table.press("settle.offer");
        table.settle();
        assert_eq!(table.phase(), phase);
    }
}

#[test]
fn pointing_at_a_hole_previews_its_move_unless_that_is_turned_off() {
    let mut table = table(&format!("position={LAST_MOVE}"));
    table.send(InputMessage::Hover(Some(hole("b1"))));
    table.shows("This hole takes 2 counters. That ends the round.");
    assert_eq!(table.marked(Mark::Taken), ["c3"]);
    table.act(Action::Set(crate::saves::Setting::Preview(false)));
    assert!(table.app.scene().rings.iter().flatten().all(|ring| ring.mark == Mark::Playable));
}

#[test]
fn a_move_is_announced_once_and_keys_read_it_and_the_board_again() {
    let mut table = table("rules=rabe&opponent=human");
    table.play("a1");
    table.settle();
    assert_eq!(table.text().matches("South played a1.").count(), 1);
    table.key(Key::Letter('m'));
    assert_eq!(table.text().matches("South played a1.").count(), 2);
    table.key(Key::Letter('b'));
    table.shows("South’s holes: a1: ");
}
