use crate::board::{Guidance, Mark, Point};

use super::harness::*;
use crate::app::{Dialog, GameAction, Message};

/// Plays a game to its end, and gives the guidance that it had throughout.
fn play_game(table: &mut Table) -> Guidance {
    let guidance = table.app.scene().guidance;
    table.settle();
    while table.app.session().game().state().round_result().is_none() {
        table.play_any();
        table.settle();
        assert_eq!(table.app.scene().guidance, guidance);
    }
    guidance
}

#[test]
fn the_guides_fade_from_game_to_game_and_stay_faded_tomorrow() {
    let (tab, parameters) = (Tab::default(), "rules=rabe&speed=instant");
    let mut table = tab.open(parameters);
    table.press("welcome.play");
    let mut seen = Vec::new();
    for _ in 0..9 {
        seen.push(play_game(&mut table));
        table.act(GameAction::PlayAgain);
    }
    assert_eq!((seen[2], seen[8]), (Guidance::Full, Guidance::Bare));
    seen.dedup();
    assert_eq!(seen, [Guidance::Full, Guidance::Faint, Guidance::Bare]);

    let later = |more: &str| tab.another().open(&format!("{parameters}{more}")).app.scene().guidance;
    assert_eq!([later(""), later("&guides=on"), later("&kiosk")], [Guidance::Bare, Guidance::Full, Guidance::Full]);
    // Its captures are new to them.
    assert_eq!(tab.another().open("rules=selus").app.scene().guidance, Guidance::Full);
}

#[test]
fn with_the_guides_off_a_board_at_rest_has_only_the_turn_but_a_lesson_has_them_all() {
    let mut table = table("rules=rabe&guides=off");
    table.press("welcome.play");
    table.settle();
    table.play_any();
    table.settle();
    let scene = table.app.scene();
    assert_eq!((scene.guidance, scene.turn.is_some(), table.app.guides().coaching), (Guidance::Bare, true, None));
    assert!(scene.rings.iter().flatten().all(|ring| ring.mark == Mark::Playable));

    let mut table = super::harness::table("guides=off");
    table.press("welcome.learn");
    table.shows("inside the line");
    assert_eq!(table.overlay("svg.field-light", "data-why").as_deref(), Some("lesson"));
    assert_eq!(table.app.scene().guidance, Guidance::Full);
}

#[test]
fn a_label_never_stands_the_board_on_end_and_orientation_has_the_last_word() {
    for (orientation, upright) in [("auto", [false, true]), ("flat", [false; 2]), ("upright", [true; 2])] {
        let mut table = table(&format!("orientation={orientation}"));
        // Beside a label on a wide screen, and alone on a tall one.
        let found = [1140.0, 600.0].map(|room| {
            table.send(Message::Measured { size: Point::new(600.0, 620.0), room, focused: None, by_keyboard: false });
            table.app.layout().upright
        });
        assert_eq!(found, upright, "{orientation}");
    }
}

#[test]
fn a_withheld_language_is_neither_offered_nor_used() {
    let mut table = table("languages=EN&lang=am");
    assert_eq!((&*table.app.config().language(), table.control("tool.language")), ("en", None));
    table.act(Dialog::Settings);
    table.lacks("አማርኛ");
    table.set("languages", "ti, am");
    assert_eq!((&*table.app.config().language(), table.app.config().languages().len()), ("am", 2));
    table.set("languages", "en xx");
    assert_eq!(table.app.config().languages().len(), 2);
    assert_eq!(super::harness::table("languages=ti").app.config().language(), "ti");
}

#[test]
fn history_links_its_sources_except_in_a_kiosk_and_keeps_the_decisions_a_press_away() {
    for (parameters, has_links) in [("", true), ("kiosk", false)] {
        let mut table = table(parameters);
        table.act(Dialog::History);
        table.shows("Report of the U.S. National Museum");
        table.lacks("What we chose");
        assert_eq!(table.widgets().iter().any(|widget| widget.attribute("href").is_some()), has_links);
        table.press("decisions.title");
        table.shows("The colours and the guides are our invention");
    }
}
