//! What a friend is told by a link, and what neither of them may have.

use crate::app::*;
use crate::game::{Command, Explorer, Opponent, Seats};
use crate::rules::{Ruleset, Side, Step, Variant};
use crate::saves::Setting;

use super::harness::*;

/// The host's page after their first move.
fn invite(host: &Tab, parameters: &str, allows_advice: bool) -> Table {
    let mut table = host.open(&format!("speed=instant&{parameters}"));
    let (rules, seats) = (Variant::from(Ruleset::Rabe).quick(), Seats { opponent: Opponent::Link, side: Side::South });
    table.act(GameAction::New(GameChoices { rules, seats, allows_advice, lists_house_rules: false }));
    table.play_any();
    table
}

fn open(device: &Tab, link: &str) -> Table {
    let mut table = device.another().visit(link);
    table.settle();
    table
}

fn message(table: &Table) -> String {
    message_to_friend(table.game(), table.app.config())[0].clone()
}

#[test]
fn an_invitation_speaks_the_senders_language_unless_the_reader_has_chosen_one() {
    let (host, guest) = (Tab::default(), Tab::default());
    let link = invite(&host, "lang=ti", false).link();
    let mut table = open(&guest, &link);
    assert_eq!(table.app.config().language(), "ti");
    let switch = |table: &Table| table.controls().into_iter().find(|it| it.selector.ends_with(".language")).unwrap();
    assert_eq!(switch(&table).text, Some("English".into()));
    table.act(switch(&table).action.unwrap());
    assert_eq!(switch(&table).text, Some("ትግርኛ".into()));
    table.shows("invites you to play Rab’e.");
    table.press("link.invited.rules");
    table.shows("exactly four");
    assert_eq!(open(&guest, &link).app.config().language(), "en");

    // The answer changes nothing for whoever invited.
    table.act(Action::Set(Setting::Language("am".into())));
    table.play_any();
    assert_eq!(open(&host, &table.link()).app.config().language(), "en");
}

#[test]
fn each_message_gives_the_move_and_the_score_and_the_last_the_result() {
    let (devices, mut moves) = ([Tab::default(), Tab::default()], 1);
    let mut table = invite(&devices[0], "", false);
    while table.game().state().round_result().is_none() {
        table = open(&devices[moves % 2], &table.link());
        table.play_any();
        moves += 1;
        let (state, own) = (table.game().state(), table.game().seats().side);
        let [theirs, own] = [!own, own].map(|side| state.position().board().holding(side));
        let wanted = match state.round_result() {
            None => format!("After move {moves}, you have {theirs} against {own}."),
            Some(_) => format!("You have {}, with {theirs} against {own}.", if theirs > own { "won" } else { "lost" }),
        };
        assert!(message(&table).ends_with(&wanted), "{}", message(&table));
    }
}

fn has_advice(table: &mut Table) -> bool {
    let is_offered = table.control("tool.hint").is_some();
    table.act(Dialog::Menu);
    let mut ways = vec![table.control("menu.study").is_some(), table.control("menu.known").is_some()];
    for action in [Command::ReviewWorst.into(), Action::begin(Explorer::of(table.app.session().live()))] {
        table.act(action);
        ways.push(!table.app.session().shows_match());
        table.act(Command::Leave);
    }
    assert!(ways.iter().all(|&way| way == ways[0]) && (ways[0] || !is_offered), "{ways:?}");
    ways[0]
}

#[test]
fn advice_waits_for_the_end_unless_the_invitation_allowed_it_for_both() {
    for allowed in [false, true] {
        let (host, guest) = (Tab::default(), Tab::default());
        let mut table = open(&guest, &invite(&host, "", allowed).link());
        assert_eq!((table.text().contains("You may both use hints."), has_advice(&mut table)), (allowed, allowed));
        table.play_any();
        // A guest cannot allow it afterwards.
        let mut table = open(&host, &table.link().replace('#', "#advice=on&"));
        assert_eq!((table.control("tool.hint").is_some(), has_advice(&mut table)), (allowed, allowed));
        table.set_up();
        assert_eq!(table.setup().unwrap().board == *table.game().state().position().board(), allowed);
        table.act(Command::Leave);

        // Until it has been sent, resigning can be undone.
        table.act(Command::Take(Step::Resign(Side::South)));
        assert_eq!(has_advice(&mut table), allowed);
        let link = table.link();
        assert!(has_advice(&mut table) && has_advice(&mut open(&guest, &link)));
    }
}

#[test]
fn each_game_is_shown_with_its_place_and_only_a_publisher_gives_an_address() {
    let mut table = table("corrections=someone@example.org");
    table.press("new.more-games");
    ["Adwa, Tigray, Ethiopia", "Massawa, Eritrea", "ገበጣ", "From your own holes"]
        .into_iter()
        .for_each(|words| table.shows(words));
    assert_eq!(table.widgets().iter().filter(|widget| widget.selector == "svg.miniature").count(), Ruleset::ALL.len());
    table.lacks("example.org");
    table.set("corrections", "javascript:alert(1)");
    table.set("corrections", " words@example.org ");
    let links = Vec::from_iter(table.widgets().iter().filter_map(|widget| widget.attribute("href").cloned()));
    assert_eq!(links, ["mailto:words@example.org".into()]);
}
