//! The ladder, the streak, and the file that carries games and progress.

use crate::app::*;
use crate::game::Command;
use crate::game::{Game, Named};
use crate::rules::{Ruleset, Side, Step};
use crate::saves::{Fact, GameResult, Storage};
use crate::search::Level;

use super::harness::*;

const BACKUP_1: &str = include_str!("../samples/backup-1.txt");

fn results(table: &Table, level: u8) -> Vec<usize> {
    GameResult::ALL
        .iter()
        .map(|&it| table.app.library().progress().results.count(Ruleset::Rabe, Level::new(level).unwrap(), it))
        .collect()
}

fn end_with_resignation(table: &mut Table, side: Side) {
    table.play_any();
    table.act(Command::Take(Step::Resign(side)));
}

fn solve(table: &mut Table) {
    // The first hint only marks what is at stake.
    table.act(Command::Hint);
    table.act(Command::Hint);
    while let Some(hole) = table.app.guides().marks.advised {
        table.act(Action::Hole(hole));
        table.settle();
        table.act(Command::Hint);
    }
}

fn backup(table: &mut Table) -> String {
    table.act(Dialog::Progress(Ruleset::Rabe.into()));
    table.press("backup.save");
    table.act(Action::Close);
    let text = |effect: &Effect| match effect {
        Effect::Download { contents, .. } => String::from_utf8(contents.clone()).ok(),
        _ => None,
    };
    table.effects.iter().rev().find_map(text).unwrap()
}

#[test]
fn a_game_counts_once_on_its_rung_and_a_win_opens_the_next() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe&opponent=2&speed=instant");
    end_with_resignation(&mut table, Side::South);
    table.press("tool.undo");
    table.press("tool.redo");
    assert_eq!(results(&table, 2), [0, 0, 1]);
    table.press("match.again");
    end_with_resignation(&mut table, Side::North);
    table.shows("Try level 3");

    let mut table = tab.another().open("");
    assert_eq!((results(&table, 2), results(&table, 1)), (vec![1, 0, 1], vec![0, 0, 0]));
    table.press("menu.progress");
    table.act(table.controls().into_iter().find(|it| it.selector == "button.primary").unwrap().action.unwrap());
    assert_eq!((table.position(), table.app.session().live().seats().level()), (RABE_START.into(), Level::new(3)));
}

#[test]
fn set_positions_and_kiosks_leave_no_mark() {
    for parameters in [&format!("position={LAST_MOVE}"), "rules=rabe&kiosk&controls=full"] {
        let tab = Tab::default();
        let mut table = tab.open(&format!("{parameters}&speed=instant"));
        end_with_resignation(&mut table, Side::North);
        table.press("tool.menu");
        assert_eq!(tab.device.get("gabata:progress"), None);
        assert_eq!(table.control("menu.saved").is_none(), parameters.contains("kiosk"));
    }
}

#[test]
fn the_streak_counts_days_in_a_row_and_waits_until_the_day_is_over() {
    let device = Tab::default();
    let on = |day| {
        let mut tab = device.another();
        tab.day = day;
        tab.open("puzzle=today&speed=instant")
    };
    let streak = |table: &Table| table.app.library().progress().streak(table.clock.today());
    for (day, before) in [(0, 0), (1, 1), (2, 2), (4, 0)] {
        let mut table = on(day);
        assert_eq!(streak(&table), before);
        solve(&mut table);
        solve(&mut on(day));
        assert_eq!(streak(&on(day)), before + 1);
    }
}

#[test]
fn two_devices_merge_without_loss_and_a_second_time_changes_nothing() {
    let (home, school) = (Tab::default(), Tab::default());
    let mut at_home = home.open("rules=rabe&speed=instant");
    at_home.play_any();
    let mut at_school = school.open("puzzle=300&speed=instant");
    solve(&mut at_school);
    at_school.send(Message::FileRead(backup(&mut at_home)));
    at_school.act(GameAction::Resume(at_home.game().key()));

    // The same game goes on differently on each.
    end_with_resignation(&mut at_home, Side::North);
    at_school.act(Action::Hole(*at_school.app.session().game().legal_moves().last().unwrap()));
    at_school.settle();
    let records = |games: Vec<Game>| games.iter().filter(|it| it.is_played()).map(|it| it.record().compact()).collect();
    let mut both: Vec<String> = records([home.games(), school.games()].concat());
    both.sort();
    for _ in 0..2 {
        at_school.send(Message::FileRead(backup(&mut at_home).replace('\n', "\r\n")));
        at_home.paste(&format!("\u{FEFF}{}", backup(&mut at_school).replace('\n', "\r")));
        for (tab, table) in [(&home, &at_home), (&school, &at_school)] {
            let mut kept = records(tab.games());
            kept.sort();
            assert_eq!(
                (&kept, results(table, 1), table.app.library().progress().has(Fact::Solved(300))),
                (&both, vec![1, 0, 0], true)
            );
        }
    }
}

#[test]
fn a_game_that_has_gone_on_elsewhere_is_brought_up_to_date() {
    let (home, school) = (Tab::default(), Tab::default());
    let (mut at_home, mut at_school) = (home.open("rules=rabe&speed=instant"), school.open(""));
    for _ in 0..2 {
        at_home.play_any();
        at_school.send(Message::FileRead(backup(&mut at_home)));
        at_school.shows("Games added or brought up to date: 1.");
        at_school.act(GameAction::Resume(at_home.game().key()));
    }
    assert_eq!(school.games(), home.games());
}

#[test]
fn a_file_of_the_first_version_opens_whole_and_one_cut_short_changes_nothing() {
    let tab = Tab::default();
    let mut table = tab.open("");
    for length in "gabata-backup".len()..BACKUP_1.trim_end().len() {
        table.send(Message::FileRead(BACKUP_1[..length].into()));
        table.shows("damaged or cut short");
    }
    table.send(Message::FileRead(BACKUP_1.replace("backup 1", "backup 2")));
    table.shows("needs a newer Gabata");
    assert_eq!(tab.device.keys(), [""; 0]);

    table.send(Message::FileRead(BACKUP_1.into()));
    let progress = table.app.library().progress();
    assert!(progress.has(Fact::Solved(300)) && progress.streak(20_812) == 2 && results(&table, 2) == [1, 0, 0]);
    assert_eq!(tab.games().iter().map(|game| &game.names()[!game.seats().side]).collect::<Vec<_>>(), ["Almaz"]);
}

#[test]
fn a_later_releases_progress_is_left_as_it_is() {
    for (stored, is_added_to) in
        [("gabata-progress 4\nsolved 9\n", false), ("gabata-progress 3\n{\"medal\":1}\n", true)]
    {
        let tab = Tab::default();
        tab.device.set("gabata:progress", stored).unwrap();
        solve(&mut tab.open("puzzle=300&speed=instant"));
        assert_eq!(
            tab.device.get("gabata:progress").unwrap(),
            [stored, ["", "{\"missed\":300}\n{\"solved\":300}\n"][usize::from(is_added_to)]].concat()
        );
    }
}
