use std::collections::BTreeSet;

use crate::table::*;

fn placeholders(message: &str) -> BTreeSet<&str> {
    message.split('{').skip(1).map(|rest| rest.split_once('}').expect("an open brace").0).collect()
}

fn sources(folder: &str, found: &mut String) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources(path.to_str().unwrap(), found);
        } else {
            found.push_str(&std::fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn every_language_has_every_message_with_the_same_placeholders() {
    let english = &LANGUAGES["en"];
    for (tag, messages) in LANGUAGES.iter() {
        for (key, message) in english {
            let translated = messages.get(key).unwrap_or_else(|| panic!("{tag}.json lacks {key}"));
            assert_eq!(placeholders(translated), placeholders(message), "{key} in {tag}.json");
        }
        for key in messages.keys() {
            let other_form = key.rsplit_once('.').map(|(family, _)| format!("{family}.other"));
            assert!(english.contains_key(key) || other_form.is_some_and(|key| english.contains_key(&key)), "{key}");
        }
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let mut code = String::new();
    sources("src/view", &mut code);
    let calls = ["say(\"", "say_of(\"", "about(\"", "paragraph(\"", "heading(\""];
    let keys: Vec<_> =
        calls.iter().flat_map(|call| code.split(call).skip(1)).filter_map(|rest| rest.split('"').next()).collect();
    assert!(keys.len() > 150);
    for key in keys {
        assert!(LANGUAGES["en"].keys().any(|own| own == key || own.starts_with(&format!("{key}."))), "{key}");
    }
}

#[test]
fn the_font_has_every_ethiopic_letter_in_use() {
    let in_font = include_str!("../../www/fonts/ethiopic.txt");
    let letters = LANGUAGES.values().flat_map(|messages| messages.values()).flat_map(|message| message.chars());
    for letter in letters.filter(|letter| ('\u{1200}'..='\u{137F}').contains(letter)) {
        assert!(in_font.contains(letter), "add {letter} to www/fonts/ethiopic.txt, and run scripts/subset-font");
    }
}
