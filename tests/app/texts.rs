use std::collections::BTreeSet;

use crate::words::{Catalogue, say};

use super::harness::*;

/// The game's messages, and the site's own.
const FOLDERS: [&str; 2] = ["www/texts", "www/site/texts"];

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
    for (folder, tag) in FOLDERS.into_iter().flat_map(|folder| LANGUAGES.keys().map(move |tag| (folder, tag))) {
        let languages = languages_in(folder);
        let (english, messages) = (&languages["en"], &languages[tag]);
        for (key, message) in english {
            let translated = messages.get(key).unwrap_or_else(|| panic!("{folder}/{tag}.json lacks {key}"));
            assert_eq!(placeholders(translated), placeholders(message), "{key} in {tag}.json");
        }
        for key in messages.keys() {
            let other_form = key.rsplit_once('.').map(|(family, _)| format!("{family}.other"));
            assert!(english.contains_key(key) || other_form.is_some_and(|key| english.contains_key(&key)), "{key}");
        }
    }
}

/// Whether English has this message, plain or with plural forms.
fn exists(key: &str) -> bool {
    LANGUAGES["en"].contains_key(key) || LANGUAGES["en"].contains_key(&format!("{key}.other"))
}

/// The quoted words in `code` that look like a message's key or a family of keys, and are neither.
fn missing_messages(code: &str) -> Vec<&str> {
    let is_family = |key: &str| LANGUAGES["en"].keys().any(|own| own.starts_with(&format!("{key}.")));
    let before_quotes = code.split('"').step_by(2).zip(code.split('"').skip(1).step_by(2));
    let missing = before_quotes.filter(|&(before, word)| {
        // Selectors, such as `button.primary`, begin with a tag, and no family of messages is named for one.
        let looks_like_key =
            word.split_once('.').is_some_and(|(family, rest)| is_family(family) && !rest.contains([' ', '?']));
        match before.trim_end() {
            call if call.ends_with("say(") => !exists(word),
            call if call.ends_with("say_of(") => !is_family(word),
            _ => looks_like_key && !exists(word) && !is_family(word),
        }
    });
    missing.map(|(_, word)| word).collect()
}

#[test]
fn every_message_that_the_code_names_exists() {
    let mut code = String::new();
    ["src/app", "src/page", "src/words"].iter().for_each(|folder| sources(folder, &mut code));
    let code = code.replace("'\"'", "");
    assert_eq!(missing_messages(&code), [""; 0]);

    let faulty =
        r#"say("menu") button("button.primary", "menu.nwe") say_of("menu.new", x) about(seats, side, "race.lost")"#;
    assert_eq!(missing_messages(faulty), ["menu", "menu.nwe", "menu.new", "race.lost"]);
}

#[test]
fn every_count_has_a_form_by_its_own_languages_rules() {
    for (tag, messages) in LANGUAGES.iter() {
        for family in LANGUAGES["en"].keys().filter_map(|key| key.strip_suffix(".other")) {
            for count in (0..=200).chain([1000, 1_000_000]) {
                let key = format!("{family}.{}", Texts.plural_form(tag, count));
                let message = messages.get(&key).unwrap_or_else(|| panic!("{tag}.json lacks {key}"));
                assert_eq!(say(family).count(count).translate(&Texts, tag), message.replace("{n}", &count.to_string()));
            }
        }
    }
}

#[test]
fn nought_is_plural_in_english_and_singular_in_amharic_and_tigrinya() {
    for (tag, form) in [("en", "other"), ("am", "one"), ("ti", "one")] {
        let expected = LANGUAGES[tag][&format!("saved.when.{form}")].replace("{n}", "0");
        assert_eq!(say("saved.when").count(0_u8).translate(&Texts, tag), expected);
    }
}

#[test]
fn the_font_has_every_ethiopic_letter_in_use() {
    let in_font = include_str!("../../www/fonts/ethiopic.txt");
    let languages = FOLDERS.map(languages_in).into_iter().flat_map(|languages| languages.into_values());
    let letters: String = languages.flat_map(|messages| messages.into_values()).collect();
    for letter in letters.chars().filter(|letter| ('\u{1200}'..='\u{137F}').contains(letter)) {
        assert!(in_font.contains(letter), "add {letter} to www/fonts/ethiopic.txt, and run scripts/subset-font");
    }
}
