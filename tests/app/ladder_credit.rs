//! The ladder counts what was done here, once.

use crate::app::*;
use crate::game::Command;
use crate::notation::fingerprint;
use crate::rules::Ruleset;
use crate::saves::{GameResult, Progress};
use crate::search::Level;

use super::harness::*;

const WON: &str = "gabata-record 2 south person north computer 5 rules gabata:first-to-14 round 1 \
    race ssnnsssssnnsssnsnssssns c1 d2 d3 a1 a3 a1 f3 a1 c3 c1 c3 a1 c1 e3 f1 c3 b1 a1 result south 14-0";
/// The first capture wins, and the second player can force it.
const SHORT: &str = "rules=rabe:first-to-1&side=north&speed=instant";

fn results(table: &Table, rules: Ruleset) -> [usize; 2] {
    let count = |result| {
        Level::ALL.iter().map(|&level| table.app.library().progress().results.count(rules, level, result)).sum()
    };
    [GameResult::Won, GameResult::Lost].map(count)
}

fn replay_last_move(table: &mut Table) {
    let (last, step) = (table.game().cursor() - 1, table.game().steps().last().cloned().unwrap());
    table.act(Command::Review(last));
    table.follow(&["review.summary", "review.play-on"]);
    table.act(Command::Take(step));
    table.settle();
    table.shows("You win");
}

fn win(table: &mut Table) {
    table.act(GameAction::Start);
    table.settle();
    while table.app.session().awaits_move() {
        table.act(Command::Hint);
        table.think(50_000);
        table.act(Action::Hole(table.app.guides().marks.advised.unwrap()));
        table.settle();
    }
    table.shows("You win");
}

#[test]
fn a_branch_of_someone_elses_game_does_not_count() {
    let mut pasted = table("speed=instant");
    pasted.paste(WON);
    for mut table in [pasted, table(&format!("speed=instant&record={WON}"))] {
        replay_last_move(&mut table);
        assert_eq!(results(&table, Ruleset::Gabata), [0, 0]);
    }
}

#[test]
fn a_game_and_its_branches_count_once() {
    let tab = Tab::default();
    let mut table = tab.open(SHORT);
    win(&mut table);
    for _ in 0..2 {
        replay_last_move(&mut table);
        table = tab.reload(&table);
    }
    assert_eq!((results(&table, Ruleset::Rabe), tab.games().len()), ([1, 0], 3));
}

#[test]
fn a_game_whose_opponent_was_changed_does_not_count() {
    let mut table = table(&format!("{SHORT}&opponent=human"));
    table.play_any();
    table.set("opponent", "1");
    win(&mut table);
    assert_eq!(results(&table, Ruleset::Rabe), [0, 0]);
}

#[test]
fn a_loss_that_was_undone_and_won_on_another_device_becomes_a_win() {
    let (mut first, mut second) = (table(SHORT), table(SHORT));
    first.act(Command::Take(crate::rules::Step::Resign(crate::rules::Side::North)));
    assert_eq!(results(&first, Ruleset::Rabe), [0, 1]);
    let lost = first.download(Action::DownloadBackup);
    second.send(Message::FileRead(lost.clone()));
    second.act(GameAction::Resume(first.game().key()));
    second.act(Command::Undo);
    win(&mut second);
    first.send(Message::FileRead(second.download(Action::DownloadBackup)));
    second.send(Message::FileRead(lost));
    assert_eq!([&first, &second].map(|table| results(table, Ruleset::Rabe)), [[1, 0]; 2]);
}

#[test]
fn a_win_counts_while_it_stands_or_once_it_is_deleted() {
    let mut table = table(SHORT);
    win(&mut table);
    table.act(Command::Undo);
    assert_eq!(results(&table, Ruleset::Rabe), [0, 0]);
    table.act(Command::Redo);
    table.settle();
    let won = table.game().key();
    replay_last_move(&mut table);
    table.act(GameAction::Delete(won));
    table.act(Command::Undo);
    assert_eq!(results(&table, Ruleset::Rabe), [1, 0]);
}

#[test]
fn results_in_version_1_of_the_progress_still_count() {
    let first = format!(
        "gabata-progress 1\ngame-7hq2e5s1bd rabe 2 won\npair-k3v9a0c2m7 2 {} beat {}\n",
        fingerprint("zoë"),
        fingerprint("north")
    );
    let rewritten: Progress = first.parse::<Progress>().unwrap().to_string().parse().unwrap();
    assert_eq!(rewritten.results.count(Ruleset::Rabe, Level::ALL[1], GameResult::Won), 1);
    assert_eq!(rewritten.results.tally(&["Zoë".into(), String::new()]), [1, 0]);
}
