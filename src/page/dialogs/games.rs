//! Every game, with its place and a picture, for finding the one that someone remembers.

use crate::app::{Configuration, Dialog, GameChoices};
use crate::game::{Lesson, MoveSummary, Topic};
use crate::page::controls::{body, corrections, heading};
use crate::page::drawing::miniature;
use crate::page::widget::{Widget, el, line};
use crate::rules::{Opening, Ruleset, Side, Variant};
use crate::words::{Text, rulebook, say, say_of};

pub fn games(chosen: GameChoices, config: &Configuration) -> Widget {
    let cards = |games: Vec<Ruleset>| {
        let choice = |rules| {
            card("button.game-card", rules)
                .flag("aria-current", rules == chosen.rules.ruleset())
                .on(switch_to(rules, chosen))
        };
        el("div.games").children(games.into_iter().map(choice))
    };
    let groups = rulebook::groups().into_iter().chain([(say!("group.solitaire"), Vec::from_iter(rulebook::circuit()))]);
    body()
        .children(groups.flat_map(|(title, games)| [heading(title), cards(games)]))
        .children([heading(say!("differences.title")), differences(chosen.rules)])
        .maybe(corrections(config))
}

pub fn card(selector: &'static str, rules: Ruleset) -> Widget {
    // Our sources spell no other name in Ethiopic.
    let written = (rules == Ruleset::default()).then(|| line("span", "ገበጣ".into()).attr("lang", "am"));
    let name = el("b").child(line("span", rulebook::name(rules))).maybe(written);
    let words = [name, line("span.place", say_of!("place", rules)), line("span", say_of!("blurb", rules))];
    el(selector).child(picture(rules)).child(el("span.about").children(words))
}

/// The house rules that have a meaning in the other game go with the player.
pub fn switch_to(ruleset: Ruleset, chosen: GameChoices) -> Dialog {
    let is_quick = chosen.rules == chosen.rules.full().quick();
    let kept = if is_quick { chosen.rules.full() } else { chosen.rules };
    let rules = kept.house_rules().fold(Variant::plain(ruleset), |rules, rule| rules.with(rule).unwrap_or(rules));
    Dialog::NewGame(GameChoices { rules: if chosen.rules.goal().is_some() { rules.quick() } else { rules }, ..chosen })
}

/// A move that wins counters.
fn picture(rules: Ruleset) -> Widget {
    let topic = match rules.options().claiming() {
        Some(claiming) if claiming.anywhere || rules.options().opening == Opening::Gambit => Topic::Take,
        Some(_) => Topic::Claim,
        None => Topic::Capture,
    };
    let lesson = Lesson { rules: rules.into(), topic, side: Side::South };
    let position = *lesson.start().position();
    let played = lesson.hole(0).and_then(|hole| MoveSummary::of(&position, hole));
    miniature(position.board(), Side::South, played.as_ref())
}

/// For each point of the rules, each way of doing it and the games that do. The chosen game has its house rules.
fn differences(chosen: Variant) -> Widget {
    let chosen = if chosen == chosen.full().quick() { chosen.full() } else { chosen };
    let games = Vec::from_iter(rulebook::rulesets().map(|rules| {
        let variant = if rules == chosen.ruleset() { chosen } else { rules.into() };
        let note = (variant != rules.into()).then(|| say!("differences.as-played"));
        (rulebook::name(rules).and(note), rulebook::differences(&variant.options()))
    }));
    let point = |(nth, (title, _)): (usize, &(Text, Text))| {
        let way_of = |at: usize| &games[at].1[nth].1;
        let firsts = (0..games.len()).filter(|&at| (0..at).all(|earlier| way_of(earlier) != way_of(at)));
        let rows = firsts.map(|first| {
            let names = (first..games.len())
                .filter(|&at| way_of(at) == way_of(first))
                .map(|at| line("span", games[at].0.clone()));
            el("tr").child(line("th", way_of(first).clone()).attr("scope", "row")).child(el("td").children(names))
        });
        el("tbody")
            .child(el("tr").child(line("th", title.clone()).attr("scope", "rowgroup").attr("colspan", 2)))
            .children(rows)
    };
    el("table.differences")
        .attr("aria-label", say!("differences.title"))
        .children(games[0].1.iter().enumerate().map(point))
}
