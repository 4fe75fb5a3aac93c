//! The parameters of a page's address, and the link in a message.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::tidy;

/// What a link can lead to, by the name of its parameter. A message with several is about the first kind.
const SUBJECTS: [&str; 4] = ["record", "position", "puzzle", "known"];
/// How many words at either end of its paragraph are tried as the end of a link.
const ENDINGS_TRIED: usize = 5;

/// What a value cannot hold as it is. Leaving the rest keeps a link short, and its QR code coarse.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',').remove(b'/').remove(b':');

pub type Parameters = Vec<(String, String)>;
pub type ReadLink<'a, T, E> = dyn Fn(&Parameters) -> Result<T, E> + 'a;

/// The names and values after an address's `?` and `#`, in order. Names are in lower case.
pub fn parameters(address: &str) -> Parameters {
    // Chat programs take a sentence's last marks for part of the link.
    let address = address.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '=');
    // Trackers add `?` after `#` as readily as before it.
    let pieces = address.split(['?', '#', '&']).skip(1).filter(|piece| !piece.is_empty());
    let mut parameters: Parameters = pieces.map(parameter).collect();
    // These come before the game that they are about. Without that, the link was cut short.
    let is_cut = !parameters.iter().any(|(name, _)| name.ends_with("record") || name.ends_with("position"));
    let prefix = parameters.iter().filter(|_| is_cut).find_map(|(name, _)| {
        let own = without_host_prefix(name).unwrap_or(name);
        ["speaks", "advice", "sender", "question", "goal", "predict"]
            .contains(&own)
            .then(|| name[..name.len() - own.len()].to_owned())
    });
    parameters.extend(prefix.map(|prefix| (prefix + "record", String::new())));
    parameters
}

/// What the parameters of the `nth` game in a host's page begin with.
pub fn host_prefix(nth: u32) -> String {
    format!("gabata{nth}-")
}

/// The address with these parameters for the game's own. With a `prefix`, it is a host's, whose query and route stay.
pub fn with_parameters(address: &str, prefix: &str, own: &[(&str, &str)]) -> String {
    let (page, route) = address.split_once('#').unwrap_or((address, ""));
    let (path, query) = page.split_once('?').unwrap_or((page, ""));
    let own = own.iter().map(|(name, value)| [prefix, name, "=", &escape(value)].concat());
    let own = own.collect::<Vec<_>>().join("&");
    let mut query: Vec<_> = query.split('&').filter(|piece| !piece.is_empty() && !piece.starts_with(prefix)).collect();
    let is_routed = !prefix.is_empty() && !route.is_empty() && without_host_prefix(route).is_none();
    if is_routed {
        query.push(&own);
    }
    [path, if query.is_empty() { "" } else { "?" }, &query.join("&"), "#", if is_routed { route } else { &own }]
        .concat()
}

/// Finds the link to a game in a message, and gives its parameters to `read`; none if there is no such link.
///
/// Mail programs wrap long links, and people write on after them, so nothing but `read` can tell where one ends.
pub fn read_in<T, E>(message: &str, read: &ReadLink<T, E>) -> Option<Result<T, E>> {
    let message = unwrapped(message);
    // A blank line is an empty word.
    let words: Vec<_> =
        message.lines().flat_map(|line| line.split_whitespace().chain(line.is_empty().then_some(""))).collect();
    let (_, start, subject) =
        (0..words.len()).filter_map(|at| rank(words[at]).map(|(rank, subject)| (rank, at, subject))).min()?;
    let rest = words[start + 1..].iter().take_while(|word| !word.is_empty() && !word.contains("://")).count();
    // A position that is typed has spaces. One that was wrapped has none.
    let (most, gaps) = match subject {
        "record" | "known" => (rest, &[""][..]),
        "position" => (rest.min(ENDINGS_TRIED), &[" ", ""][..]),
        _ => (0, &[][..]),
    };
    let attempt = |more: usize, gap: &str| read(&unprefixed(&words[start..=start + more].join(gap)));
    let mut endings = (1..=most).rev().filter(|more| *more <= ENDINGS_TRIED || most - more < ENDINGS_TRIED);
    let found = endings.find_map(|more| gaps.iter().find_map(|gap| attempt(more, gap).ok()));
    Some(found.map_or_else(|| attempt(0, ""), Ok))
}

/// Joins again the lines of each link that a mail program has wrapped, as far as its last parameter's name.
fn unwrapped(message: &str) -> String {
    let lines: Vec<_> = message.lines().map(|line| line.trim_start_matches(['>', ' ']).trim()).collect();
    let (mut text, mut joined_until) = (String::new(), 0);
    for (nth, line) in lines.iter().enumerate() {
        if line.split_whitespace().next_back().is_some_and(|word| word.contains("://")) {
            for (later, line) in lines.iter().enumerate().skip(nth + 1) {
                let word = line.split_whitespace().next().unwrap_or_default();
                if word.contains('=') && !word.contains("://") {
                    joined_until = later;
                }
                if word.is_empty() || word != *line || word.contains("://") {
                    break;
                }
            }
        }
        text.extend([*line, if nth < joined_until { "" } else { "\n" }]);
    }
    text
}

/// How likely a word is to begin the link that is meant, the likeliest lowest, and what that link leads to.
fn rank(word: &str) -> Option<((bool, usize), &'static str)> {
    let ranked = |(name, value): (String, String)| {
        let kind = SUBJECTS.iter().position(|subject| *subject == name)?;
        Some(((value.is_empty(), kind), SUBJECTS[kind]))
    };
    unprefixed(word).into_iter().filter_map(ranked).min()
}

/// In a link to a host's page, only the prefixed parameters are the game's.
fn unprefixed(link: &str) -> Parameters {
    let all = parameters(link);
    let prefixed = |(name, value): &(String, String)| Some((without_host_prefix(name)?.to_owned(), value.clone()));
    let own: Parameters = all.iter().filter_map(prefixed).collect();
    if own.is_empty() { all } else { own }
}

/// What follows a [`host_prefix`].
fn without_host_prefix(name: &str) -> Option<&str> {
    name.strip_prefix("gabata")?.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('-')
}

fn parameter(piece: &str) -> (String, String) {
    let (name, value) = piece.split_once('=').unwrap_or((piece, ""));
    let name = tidy(&unescape(name));
    // `&amp;` is what a page's HTML leaves of `&`.
    let name = name.strip_prefix("amp;").unwrap_or(&name);
    // A lone "a" is more often a word, as in "Q&A".
    let begins_link = ["record", "sender", "speaks", "advice"].iter().any(|it| it.starts_with(name));
    let cut_short = !piece.contains('=') && !["", "a"].contains(&name) && begins_link;
    (if cut_short { "record" } else { name }.to_owned(), unescape(value))
}

fn escape(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string().replace("%20", "+")
}

fn unescape(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}
