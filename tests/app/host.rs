use crate::app::*;

use super::harness::*;

#[test]
fn a_bad_attribute_names_its_cause_and_leaves_the_game() {
    let mut table = table("rules=rabe");
    table.play_any();
    let before = (table.record(), table.events());
    for (name, value, cause) in [
        ("rules", "chess", "Use one of: gabata, rabe"),
        ("opponent", "6", "“6” is not a value of “opponent”"),
        ("seed", "many", "needs a number"),
        ("kiosk", "-5", "from 1 to 86400"),
        ("lang", "xx", "am, en, ti"),
        ("puzzle", "0", "from 1 to"),
        ("position", &RABE_START.replace("0-0", "1-0"), "add up to 73, not 72"),
        ("record", "gabata-record 4", "needs a newer Gabata"),
    ] {
        table.set(name, value);
        table.shows(cause);
        assert!(matches!(table.events()[..], [HostEvent::Error { .. }]));
        assert_eq!(table.record(), before.0);
    }
}

#[test]
fn correcting_an_attribute_takes_its_message_away() {
    let mut table = table("");
    table.set("speed", "warp");
    table.set("theme", "dark");
    table.shows("warp");
    table.set("speed", "fast");
    assert!(!table.text().contains("warp"));
}

#[test]
fn a_record_overrides_a_position_which_overrides_rules_and_new_game_goes_back_there() {
    let record = include_str!("../samples/record-1-from-position.txt");
    assert_eq!(table(&format!("position={LAST_MOVE}&rules=rabe")).position(), LAST_MOVE);
    let mut table = table(&format!("record={record}&position={LAST_MOVE}&rules=gabata&opponent=human"));
    assert_eq!(table.record(), rewritten(record));
    table.send(HostMessage::NewGame);
    assert_eq!(table.position(), "rabe 0,1,2,0,5,1/3,0,1,2,0,1/1,0,6,2,0,3 20-24 n 7");
}

#[test]
fn the_language_is_the_attributes_or_else_the_first_known_one_that_the_browser_asks_for() {
    let mut table = table("");
    assert_eq!(table.app.config().language(), "en");
    table.send(PageChange::Languages(vec!["de".into(), "ti-ER".into(), "en".into()]));
    assert_eq!(table.app.config().language(), "ti");
    table.set("lang", "AM-et");
    assert_eq!(table.app.config().language(), "am");
}
