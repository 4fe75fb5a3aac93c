use std::collections::BTreeSet;

use crate::words::{Catalogue, say};

use super::harness::*;

/// The game's messages, and the site's own.
const FOLDERS: [&str; 2] = ["www/texts", "www/site/texts"];

fn placeholders(message: &str) -> BTreeSet<&str> {
    message.split('{').skip(1).map(|rest| rest.split_once('}').expect("an open brace").0).collect()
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

#[test]
fn every_count_has_a_form_by_its_own_languages_rules() {
    for (tag, messages) in LANGUAGES.iter() {
        for family in LANGUAGES["en"].keys().filter_map(|key| key.strip_suffix(".other")) {
            for count in (0..=200).chain([1000, 1_000_000]) {
                let key = format!("{family}.{}", Texts.plural_form(tag, count));
                assert!(messages.contains_key(&key), "{tag}.json lacks {key}");
            }
        }
    }
}

#[test]
fn nought_is_plural_in_english_and_singular_in_amharic_and_tigrinya() {
    for (tag, form) in [("en", "other"), ("am", "one"), ("ti", "one")] {
        let expected = LANGUAGES[tag][&format!("idle.seconds.{form}")].replace("{n}", "0");
        assert_eq!(say!("idle.seconds", n = 0).translate(&Texts, tag), expected);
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
