//! A stranger's first game: its length, its coaching and its ending.

use crate::app::*;
use crate::board::{Mark, Point, Sound};
use crate::game::{Coaching, Command, MoveSummary};
use crate::rules::{Hole, Phase, Ruleset, Side, Step, Variant};
use crate::saves::{Material, Setting};

use super::harness::*;

fn rules(table: &Table) -> String {
    table.game().state().position().variant().to_string()
}

fn gain(table: &Table, hole: Hole) -> u8 {
    MoveSummary::of(table.game().state().position(), hole).map_or(0, |summary| summary.gain())
}

/// Takes the most that can be taken.
fn grab(table: &mut Table) {
    table.act(Action::Hole(table.app.guides().playable.into_iter().max_by_key(|&hole| gain(table, hole)).unwrap()));
    table.settle();
}

/// The first seed's game that is won by grabbing.
fn won_game(parameters: &str) -> Table {
    let mut played = (1..20).map(|seed| {
        let mut table = table(&format!("seed={seed}&{parameters}"));
        table.press("welcome.play");
        table.settle();
        while table.phase() == Phase::Play {
            grab(&mut table);
        }
        table
    });
    played.find(|table| table.text().contains("You win!")).unwrap()
}

#[test]
fn the_main_button_starts_a_quick_game_unless_the_host_has_said_what_to_play() {
    for (parameters, at_first, played, offers_full) in [
        ("", "gabata", "gabata:first-to-14", true),
        ("rules=gabata:no-race", "gabata:no-race", "gabata:no-race:first-to-14", true),
        ("rules=rabe&length=quick", "rabe:first-to-32", "rabe:first-to-32", false),
        ("rules=rabe&length=full", "rabe", "rabe", false),
        ("rules=rabe:first-to-8&length=quick", "rabe:first-to-8", "rabe:first-to-8", false),
        ("rules=rabe:first-to-8", "rabe:first-to-8", "rabe:first-to-8", false),
        ("length=long", "gabata", "gabata:first-to-14", true),
    ] {
        let mut table = table(parameters);
        assert_eq!((&*rules(&table), table.control("welcome.full").is_some()), (at_first, offers_full), "{parameters}");
        table.press("welcome.play");
        assert_eq!(rules(&table), played);
    }
    assert_eq!(table(&format!("position={RABE_START}&length=quick")).position(), RABE_START);
    let mut table = table("rules=rabe");
    table.press("welcome.full");
    assert_eq!(table.position(), RABE_START);
    table.set("length", "quick");
    assert_eq!(rules(&table), "rabe:first-to-32");
}

#[test]
fn a_quick_game_is_there_tomorrow_on_any_page_that_could_have_started_it() {
    for (tomorrow, resumes) in [
        ("", true),
        ("rules=rabe", true),
        ("controls=simple&rules=rabe", true),
        ("length=quick", true),
        ("length=full", false),
    ] {
        let tab = Tab::default();
        let mut table = tab.open("rules=rabe");
        table.press("welcome.play");
        table.play_any();
        assert_eq!(tab.another().open(tomorrow).position() == table.position(), resumes, "{tomorrow}");
    }
}

#[test]
fn new_game_keeps_a_quick_game_quick_in_any_ruleset() {
    let mut table = table("");
    table.press("new.more-games");
    let is_rabe = |action: &Action| format!("{action:?}").contains("Rabe");
    table.act(table.controls().into_iter().filter_map(|widget| widget.action).find(is_rabe).unwrap());
    table.press("new.start");
    assert_eq!(rules(&table), "rabe:first-to-32");
    for &ruleset in Ruleset::ALL {
        let quick = Variant::plain(ruleset).quick();
        assert_eq!(quick.to_string().parse(), Ok(quick));
    }
}

#[test]
fn a_first_game_points_to_a_short_capture_and_then_to_a_relay_and_the_second_has_the_race() {
    let mut relays = 0;
    for seed in 0..16 {
        let mut table = table(&format!("seed={seed}&side={}", ["south", "north"][seed % 2]));
        table.is_prepared = true;
        table.press("welcome.play");
        assert!(table.app.scene().hands.is_empty());
        table.settle();
        assert!(table.clock.now <= 1500.0 && table.record().contains("race "));
        assert_eq!(table.overlay("svg.field-light", "data-why").as_deref(), Some("opening"));
        let mut taught = Vec::new();
        while let Some(hole) = table.app.guides().marks.advised {
            assert_eq!((table.marked(Mark::Playable).len(), table.marked(Mark::Advised)), (0, vec![hole.name()]));
            taught.push(MoveSummary::of(table.game().state().position(), hole).unwrap());
            table.act(Action::Hole(hole));
            table.settle();
        }
        assert!(taught[0].laps == 1 && taught[0].taken > 0, "seed {seed}");
        // No relay is pointed to while each would throw away a win.
        let (last, earlier) = taught.split_last().unwrap();
        assert!(earlier.iter().all(|it| it.laps == 1) && last.laps <= 3 && taught.len() <= 5, "seed {seed}");
        relays += usize::from(last.laps > 1);
        table.send(HostMessage::NewGame);
        table.shows("Get ready to race");
    }
    assert!(relays >= 12, "{relays}");
    let mut table = table("race=tap");
    table.press("welcome.play");
    table.shows("Get ready to race");
}

#[test]
fn coaching_states_the_goal_and_the_capture_shows_gains_and_fades_with_success() {
    let tab = Tab::default();
    let mut table = tab.open("rules=rabe&seed=1");
    table.press("welcome.play");
    table.settle();
    table.shows("Be the first to win 32 counters.\nBring any hole to exactly four");
    let mut stages = Vec::new();
    for _ in 0..60 {
        if table.phase() != Phase::Play {
            table.send(HostMessage::NewGame);
            table.settle();
        }
        let figures = table.widgets().into_iter().filter(|widget| widget.selector == "span.gain");
        let shown: Vec<_> = figures.map(|tag| tag.attribute("data-text").unwrap().translate(&Texts, "en")).collect();
        let gains = Hole::all()
            .map(|hole| gain(&table, hole))
            .filter(|&gain| gain > 0 && table.app.guides().coaching.is_some() && !table.app.guides().has_finger);
        assert_eq!(shown, gains.map(|gain| format!("+{gain}")).collect::<Vec<_>>());
        stages.push(table.app.guides().coaching);
        grab(&mut table);
    }
    stages.dedup();
    assert_eq!(stages, [Some(Coaching::Explains), Some(Coaching::ShowsGains), Some(Coaching::Waits), None]);

    // Another way of winning counters is new again, and a set position is for counting out.
    let mut table = tab.another().open("rules=selus");
    table.press("welcome.play");
    table.shows("End by making four in any hole");
    assert_eq!(super::harness::table(&format!("position={RABE_START}")).app.guides().coaching, None);
}

#[test]
fn a_win_is_celebrated_and_a_loss_is_quiet_and_each_has_its_own_tune() {
    let tunes = |table: &Table| {
        [Sound::Win, Sound::Loss].map(|tune| table.effects.iter().filter(|it| **it == Effect::Play(tune)).count())
    };
    let mut table = won_game("");
    assert_eq!((tunes(&table), table.overlay("svg.winner", "data-ours").is_some()), ([1, 0], true));
    let deciding = table.app.session().live().recent_steps().last_move().unwrap();
    assert_eq!(table.marked(Mark::End), [deciding.end.name()]);
    assert!(!table.marked(Mark::Taken).is_empty() && table.marked(Mark::Playable).is_empty());
    let mut main = table.controls();
    main.retain(|widget| widget.selector.starts_with("button.primary"));
    assert_eq!(main.iter().map(|it| it.action.clone()).collect::<Vec<_>>(), [Some(GameAction::PlayAgain.into())]);
    table.shows("Next: Threats");
    table.act(
        table
            .app
            .library()
            .path(Ruleset::Gabata, Side::South)
            .unwrap()
            .open(PathStep::Level(crate::search::Level::ALL[1])),
    );
    assert_eq!(
        (&*rules(&table), table.app.session().live().seats().level().unwrap().number()),
        ("gabata:first-to-14", 2)
    );

    table.act(Command::Take(Step::Resign(Side::South)));
    table.shows("Computer wins.");
    assert_eq!((tunes(&table), table.overlay("svg.winner", "data-ours")), ([1, 1], None));
    assert_eq!(table.overlay("svg.winner", "aria-hidden").as_deref(), Some("true"));
}

#[test]
fn a_wrong_tap_knocks_and_nudges_the_players_own_holes() {
    let mut table = table(&format!("position={LAST_MOVE}&speed=instant"));
    let nudged = |table: &Table| table.widgets().iter().filter(|widget| widget.selector == "span.nudge").count();
    table.play("c3");
    assert_eq!((table.effects.contains(&Effect::Play(Sound::Refusal)), nudged(&table)), (true, 2));
    table.play("e1");
    assert_eq!(nudged(&table), 0);
}

#[test]
fn level_1_scores_too_even_against_a_player_who_always_grabs() {
    let shut_out = |seed: &u32| {
        let mut table = table(&format!("seed={seed}&speed=instant"));
        table.press("welcome.play");
        while table.phase() == Phase::Play {
            match table.app.guides().marks.advised {
                Some(hole) => table.act(Action::Hole(hole)),
                None => grab(&mut table),
            }
            table.settle();
        }
        table.app.session().live().board().holding(Side::North) == 0
    };
    assert_eq!((0..60).filter(shut_out).collect::<Vec<_>>(), [0; 0]);
}

#[test]
fn the_menu_has_eleven_entries_at_most() {
    let mut table = table("rules=rabe&speed=instant");
    table.play_any();
    table.send(PageChange::Labelled(true));
    table.press("tool.menu");
    let entries = table.controls().into_iter().filter(|it| it.action != Some(Action::Close));
    assert_eq!(entries.count(), 11);
}

#[test]
fn finishing_between_rounds_tells_the_host_and_goes_straight_to_the_next_game() {
    let tab = Tab::default();
    let mut table = tab.open(&format!("position={LAST_MOVE}&speed=instant"));
    table.play("b1");
    table.events();
    table.follow(&["round.finish-for-another", "finish.title"]);
    assert!(matches!(table.events()[..], [HostEvent::GameEnd { .. }, HostEvent::Start { .. }]));
    assert_eq!(table.position(), LAST_MOVE);
    assert!(tab.games().iter().any(|game| matches!(game.state().phase(), Phase::Over(_))));
}

#[test]
fn a_kiosk_invites_in_three_languages_and_one_touch_begins_the_game_in_that_one() {
    let mut table = table("kiosk=9&rules=rabe");
    table.wait(9000.0);
    ["Can you win", "Touch to play", "ለመጫወት ይንኩ", "ንምጽዋት ተንክፉ"].iter().for_each(|words| table.shows(words));
    table.tap(GameAction::StartQuick(Some("ti".into())), Point::default());
    assert_eq!((&*table.app.config().language(), &*rules(&table)), ("ti", "rabe:first-to-32"));
    assert_eq!(table.app.guides().coaching, Some(Coaching::Explains));
}

#[test]
fn only_a_kiosk_with_a_sound_address_offers_to_take_the_game_home() {
    let table = won_game("kiosk=9999&take-home=https://example.org/g/");
    table.shows("Take the game home");
    assert_eq!(
        Tab::default().visit(&table.app.config().take_home_link(table.game()).unwrap()).position(),
        table.position()
    );
    won_game("kiosk=9999").lacks("Take the game home");
    won_game("take-home=https://example.org/g/").lacks("Take the game home");
    for address in ["javascript:alert(1)", "example.org", "https://", &format!("https://{}", "a".repeat(300))] {
        super::harness::table(&format!("kiosk&take-home={address}")).shows("must be a web address");
    }
}

#[test]
fn a_material_is_remembered() {
    let tab = Tab::default();
    tab.open("").act(Action::Set(Setting::Material(Material::Stone)));
    assert_eq!(tab.another().open("").app.config().material(), Material::Stone);
    assert_eq!(tab.another().open("material=earth").app.config().material(), Material::Earth);
}
