//! The claim games and the house rules, as a player meets them.

use crate::app::*;
use crate::board::{Layout, Mark, Point, Sound};
use crate::game::{Command, Review};
use crate::page::print_page;
use crate::rules::{Board, Hole, Phase, Side, Step};
use crate::saves::Setting;

use super::common::variants;
use super::harness::*;

/// South's d2 makes four in d3.
const CLAIM: &str = "gabata-adwa 2,1,2,3,0,1/0,2,1,3,1,2/2,1,2,0,2,1 14-14 s 0";
/// South's d2 drops the last loose counter into a claim, and leaves North 13 counters.
pub const LAST_LOOSE: &str = "gabata-adwa 0,0,12s,0,0,14s/0,0,0,1,0,0/0,0,13n,0,0,0 14-0 s 0";

/// What the page says, the board marks and the speaker plays while a step is shown.
fn watch(table: &mut Table, action: Action) -> (String, Vec<Mark>, Vec<Sound>) {
    table.act(action);
    let (mut words, mut marks) = (String::new(), Vec::new());
    while table.app.playback().is_showing() {
        let captions = table.widgets().into_iter().filter(|widget| widget.selector == "p.detail");
        words.extend(captions.map(|caption| table.app.wording()(&caption.text.unwrap())));
        marks.extend(table.app.scene().rings.iter().flatten().map(|ring| ring.mark));
        table.wait(50.0);
    }
    let sounds =
        table.effects.drain(..).filter_map(|effect| if let Effect::Play(sound) = effect { Some(sound) } else { None });
    (words, marks, sounds.collect())
}

#[test]
fn each_new_thing_has_its_own_caption_mark_sound_and_spoken_summary() {
    let take = "selus 2,1,2,4s,2,1/0,2,1,0,1,2/1,2,1,5n,2,1 12-12 s 0";
    let pass = "sulus-aidi 0,0,0,0,0,0/0,0,0,0,0,0/1,0,13n,0,0,2 20-18 s 0";
    let gambit = "sulus-nishtaw 3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 s 0";
    let settled = "gabata-adwa 0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 31-23 n 0";
    let play = |name| Action::Hole(hole(name));
    for (position, action, caption, mark, sound, spoken) in [
        (CLAIM, play("d2"), "Claimed!", Mark::Claim, Sound::Claim, "South claimed d3."),
        (take, play("b1"), "Taken!", Mark::Taken, Sound::Pinch, "South took 2 counters."),
        (
            pass,
            play("a1"),
            "North has no move",
            Mark::Pass,
            Sound::Pass,
            "North has no move, and passes. South’s turn.",
        ),
        (gambit, play("a1"), "The gambit:", Mark::Relay, Sound::Gather, "South opened with the gambit."),
        (
            settled,
            Command::Take(Step::Deal).into(),
            "This hole becomes South’s.",
            Mark::Annex,
            Sound::Annex,
            "North earns 8 holes with 23 counters, and moves first. c2 becomes South’s.",
        ),
    ] {
        let mut table = table(&format!("position={position}&opponent=human"));
        let (words, marks, sounds) = watch(&mut table, action);
        assert!(
            words.contains(caption) && marks.contains(&mark) && sounds.contains(&sound),
            "{position}: {words} {sounds:?}"
        );
        table.shows(spoken);
        assert_eq!(table.app.scene().counts, *table.game().state().position().board());
    }
}

#[test]
fn a_claim_appears_when_it_is_made_and_says_whose_it_is() {
    let mut table = table(&format!("position={CLAIM}&opponent=human"));
    table.play("d2");
    assert_eq!(table.app.scene().counts.claimer(hole("d3")), None);
    table.settle();
    table.shows("North’s hole 3, d3: 4 counters. Claimed by South.");
    table.shows("South’s store: 14 counters. Claimed: 4. In all: 18.");
    table.key(Key::Letter('b'));
    table.shows("South has claimed d3.");
    table.play("d3");
    table.shows("That hole is claimed.");
}

#[test]
fn a_won_hole_is_played_by_its_new_owner() {
    let mut table = table(&format!("position={LAST_LOOSE}&opponent=human&speed=instant"));
    table.play("d2");
    table.shows("Every counter is in a store or a claim.");
    table.act(Command::Take(Step::Deal));
    assert!(table.position().ends_with("0-0 n 0 14:4"));
    table.play("c2");
    table.shows("That hole is your opponent’s.");
    table.play("f3");
    table.shows("South’s hole 14, c2");
}

/// By the count of the edges that a line from the point crosses.
fn is_inside(point: Point, corners: &[Point]) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = edges.filter(|(a, b)| (a.y > point.y) != (b.y > point.y) && point.x < a.x);
    crossed.count() % 2 == 1
}

#[test]
fn every_territory_has_its_own_holes_on_its_own_ground() {
    for (size, holes) in [Point::new(1200.0, 600.0), Point::new(360.0, 500.0)]
        .into_iter()
        .flat_map(|size| (1..18).map(move |holes| (size, holes)))
    {
        let board = Board::default().with_territory(Side::South, holes);
        for (near, side) in Side::BOTH.into_iter().flat_map(|near| Side::BOTH.map(|side| (near, side))) {
            let layout = Layout::new(size, near);
            let field = layout.field(side, &board);
            assert!(
                Hole::all()
                    .all(|hole| field.iter().any(|part| is_inside(layout.hole(hole), part))
                        == (board.owner(hole) == side)),
                "{holes} {side}"
            );
        }
    }
}

#[test]
fn a_goal_ends_the_round_and_the_match_with_the_board_as_it_stands() {
    let mut table = table(&format!("position={}&speed=instant", CLAIM.replace("adwa", "adwa:first-to-18")));
    table.shows("First to 18");
    table.press("tool.hint");
    table.settle();
    table.shows("A proved win");
    table.play("d2");
    table.shows("You\n18\nYou win!\nComputer\n14");
    assert!(matches!(
        table.events()[..],
        [HostEvent::Start { .. }, HostEvent::Move { .. }, HostEvent::RoundEnd { .. }, HostEvent::GameEnd { .. }]
    ));
    assert!(table.position().contains("4s") && table.record().ends_with("result south 18-14\n"));
}

#[test]
fn the_computer_the_hint_the_analysis_and_the_review_work_under_all_rules() {
    for (rules, level) in variants().into_iter().zip((1..=5).cycle()) {
        let mut table = table(&format!("rules={rules}&opponent={level}&race=lots&speed=instant"));
        table.act(GameAction::Start);
        table.settle();
        for _ in 0..3 {
            if table.phase() == Phase::Play {
                table.press("tool.hint");
                table.settle();
                table.shows("the pointer");
                table.explore();
                table.settle();
                assert_eq!(
                    table.app.session().live().values().unwrap().lines.len(),
                    table.app.session().game().legal_moves().len()
                );
                let best = table.app.session().live().best_line()[0];
                table.act(Command::PlayBestLine);
                table.text();
                table.act(Command::Leave);
                table.act(Action::Hole(best));
                table.settle();
            }
        }
        table.act(Command::Review(1));
        table.settle();
        assert!(table.app.session().find::<Review>().unwrap().is_complete(), "{rules}");
        table.text();
    }
}

#[test]
fn house_rules_are_chosen_by_switches_and_travel_in_links_and_saves() {
    let tab = Tab::default();
    let mut table = tab.open("speed=instant");
    table.follow(&["tool.menu", "menu.new", "house.title"]);
    table.lacks("Move again after claiming");
    for label in ["No race", "Capture from an empty hole", "First to 14"] {
        let widgets = table.widgets();
        let at = widgets
            .iter()
            .position(|it| it.text.as_ref().is_some_and(|text| table.app.wording()(text).starts_with(label)));
        table.act(widgets[at.unwrap() - 1].action.clone().unwrap());
    }
    table.press("new.start");
    table.play_any();
    assert!(table.position().starts_with("gabata:no-race:capture-anywhere:first-to-14 "));
    assert_eq!(
        [Tab::default().visit(&table.link()).record(), tab.another().visit(SITE).record()],
        [table.record(), table.record()]
    );
}

#[test]
fn a_bad_house_rule_names_its_cause() {
    let mut table = table("");
    for (rules, cause) in [
        ("rabe:no-race", "“no-race” is not for Rab’e"),
        ("gabata:no-race:no-race", "given twice"),
        ("gabata:first-to-3:first-to-4", "given twice"),
        ("gabata:first-to-999", "from 1 to 28"),
        ("gabata:backwards", "“backwards” is not a house rule"),
    ] {
        table.send(HostMessage::Attribute { name: "rules".into(), value: Some(rules.into()) });
        table.shows(cause);
    }
}

#[test]
fn every_game_has_its_pages_in_every_language() {
    for tag in LANGUAGES.keys() {
        let mut table = table("");
        table.act(Action::Set(Setting::Language(tag.clone())));
        let pages = variants().into_iter().flat_map(|rules| [Dialog::Rules(rules), Dialog::Printable(rules)]);
        for dialog in pages.chain([Dialog::History, Dialog::Puzzles { rules: "selus".parse().unwrap(), motif: None }]) {
            table.act(Action::Open(dialog));
            assert!(table.text().chars().count() > 600);
        }
    }
}

#[test]
fn the_rules_and_the_sheet_are_those_of_the_game_chosen() {
    for (rules, said, unsaid) in [
        ("rabe", &["South makes the first move", "After 60 moves", "holding every counter"][..], "race"),
        (
            "gabata:no-race:relay-anywhere",
            &["South makes the first move", "in anyone’s hole, lift", "move again"],
            "at once",
        ),
        ("gabata:capture-anywhere:first-to-9", &["other hole in that column", "holding 9 or more"], "next round"),
        ("abalalae", &["Each goes on until they end in an empty hole"], "sows out what is in hand"),
        ("sulus-aidi", &["The match is one round", "you pass"], "store it"),
        (
            "gabata-aksum:claim-again",
            &["Then you move again", "three or fewer", "take three of the four"],
            "That ends your turn",
        ),
        ("selus", &["in anyone’s hole, you claim", "no take from your own first hole"], "take three"),
    ] {
        let mut table = table("");
        table.act(Dialog::Rules(rules.parse().unwrap()));
        said.iter().for_each(|words| table.shows(words));
        table.press("menu.print");
        let sheet = format!("{:?}", print_page(&table.app).unwrap());
        assert!(sheet.contains(&format!("name.{}", rules.split(':').next().unwrap())));
        said.iter().for_each(|words| table.shows(words));
        table.lacks(unsaid);
    }
}

#[test]
fn a_tapped_race_of_abalalae_is_played_on_without_more_taps() {
    let mut table = table("rules=abalalae&opponent=human");
    table.press("welcome.full");
    table.get_ready();
    table.wait(5000.0);
    (0..29).for_each(|_| table.act(Command::RaceTap(Side::South)));
    assert!(table.record().contains(&format!("race {}nnnn", "s".repeat(29))));
    table.wait(1000.0);
    table.shows("South won the race.\nThe other player sows on");
    table.wait(5000.0);
    assert!(!table.app.playback().is_showing());
}

#[test]
fn between_rounds_the_territory_stands_and_only_the_holes_that_change_hands_are_announced() {
    let (mut rng, mut changes) = (fastrand::Rng::with_seed(4), 0);
    for rules in ["selus", "gabata-adwa", "sulus-nishtaw"] {
        let tab = Tab::default();
        let mut table = tab.open(&format!("rules={rules}&length=full&opponent=human&speed=instant"));
        let owners =
            |table: &Table| Vec::from_iter(crate::rules::Hole::all().map(|hole| table.app.scene().counts.owner(hole)));
        while table.game().state().round() < 6 && !matches!(table.phase(), crate::rules::Phase::Over(_)) {
            let before = owners(&table);
            if let Some(hole) = rng.choice(table.app.session().game().legal_moves()) {
                table.act(Action::Hole(hole));
                assert_eq!(owners(&table), before);
                continue;
            }
            assert_eq!(owners(&tab.reload(&table)), before);
            table.act(crate::game::Command::Take(crate::rules::Step::Deal));
            let (dealt, spoken) = (table.game().state().position().board(), table.announcements().pop().unwrap());
            for (hole, (old, new)) in crate::rules::Hole::all().zip(before.into_iter().zip(owners(&table))) {
                assert_eq!(
                    (new, spoken.contains(&format!("{hole} becomes"))),
                    (dealt.owner(hole), old != new),
                    "{spoken}"
                );
                changes += u32::from(old != new);
            }
        }
    }
    assert!(changes > 10);
}
