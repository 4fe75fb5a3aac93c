//! What a stranger sees first: the wordmark, the first screen, and a kiosk's invitation while it plays by itself.

use super::view::{View, language_tool};
use crate::app::{Configuration, Dialog, GameAction, GameChoices, Library};
use crate::game::{Opponent, Seats, Session};
use crate::page::caption::Caption;
use crate::page::controls::{button_as, learn, paragraph, quiet, row, slot, tile};
use crate::page::dialogs::{menu, new_game};
use crate::page::dock;
use crate::page::widget::{Widget, el, line};
use crate::rules::{Ruleset, Variant};
use crate::words::{Text, narration, rulebook, say};

/// More would not be read from across a room.
const MOST_INVITATIONS: usize = 4;

/// The same in every language.
pub fn wordmark() -> Widget {
    let parts = [line("span", "ገበጣ".into()).attr("lang", "am"), line("span", "Gabata".into()).attr("lang", "en")];
    el("strong.wordmark").attr("translate", "no").children(parts)
}

pub fn first_screen(session: &Session, config: &Configuration, library: &Library) -> View {
    let (rules, seats, both) = (session.game().header().rules, session.game().seats(), config.offers_both_lengths());
    let against = match seats.opponent {
        Opponent::Computer(_) => say!("welcome.against.computer", level = narration::opponent(seats.opponent)),
        Opponent::Human | Opponent::Unknown => say!("welcome.against.human"),
        Opponent::Link => say!("welcome.against.link"),
    };
    let aim = (rules.goal().is_some() && !both).then(|| rulebook::aim(rules));
    let words = dock::lines(Caption::new(say!("tagline"), against.and(aim)));
    let goal =
        (both || rules.goal().is_some()).then(|| say!("welcome.quick-game", game = rulebook::name(rules.ruleset())));
    let like = new_game::like_this_one(session, config);
    let with = |opponent| Dialog::NewGame(GameChoices { seats: Seats { opponent, ..like.seats }, ..like });
    // A host that has chosen the game has its players start from that one.
    let has_choice =
        both && config.has_full_controls() && config.asked().rules.is_none() && rules.ruleset() != Ruleset::Rabe;
    let rabe = GameAction::New(GameChoices { rules: Variant::from(Ruleset::Rabe).quick(), ..like });
    let by_link = config.offers_play_by_link() && !has_choice;
    let main = el("div.row.who")
        .child(
            start("button.primary.start", say!("welcome.play"), GameAction::StartQuick(None), goal)
                .flag("data-first", true),
        )
        .maybe(has_choice.then(|| tile("resume", rulebook::name(Ruleset::Rabe), rabe)))
        .child(tile("together", say!("who.together"), with(Opponent::Human)))
        .maybe(by_link.then(|| tile("far-away", say!("who.far-away"), with(Opponent::Link))));
    let others = row()
        .maybe(full_match("button.quiet", session, config))
        .maybe(learn(library, rules, seats.side, quiet))
        .maybe(config.has_full_controls().then(|| quiet(say!("new.more-games"), Dialog::Games(like))));
    // Whoever has a friend waiting needs no introduction, and the foot has no room for both.
    let dock = match menu::waiting(library, config, 1) {
        Some(friends) => el("div.dock.welcome").children([friends, main]),
        None => el("div.dock.welcome").children([words, main, others]),
    };
    let title = config.page().offline_ready.then(|| say!("offline.ready"));
    let far_caption = Caption::new(say!("title"), say!("tagline"));
    View { own_dock: Some(dock), ..View::new(title, language_tool(config), far_caption, row()) }
}

/// It has a button in each language, which also begins the game in it.
pub fn demo(session: &Session, config: &Configuration) -> View {
    let (catalogue, own, touch) = (&config.env().catalogue, config.language(), say!("demo.touch"));
    let tags = [own.clone()].into_iter().chain(config.languages().into_iter().filter(|tag| *tag != own));
    let buttons = tags.take(MOST_INVITATIONS).filter_map(|tag| {
        let words = if tag == own { touch.clone() } else { catalogue.lookup(&tag, touch.key())?.into() };
        Some(line("button.primary", words).attr("lang", &*tag).on(GameAction::StartQuick(Some(tag))))
    });
    let dock =
        el("div.dock.invitation").child(row().children(buttons).maybe(full_match("button.start", session, config)));
    let words = [line("p.headline", say!("demo.headline")), paragraph(say!("demo.fact"))];
    let bar = el("div.banner").child(slot("logo")).child(wordmark()).children(words);
    let view = View::new(None, Vec::new(), Caption::new(say!("demo.title"), None), row());
    View { own_bar: Some(bar), own_dock: Some(dock), ..view }
}

fn full_match(selector: &'static str, session: &Session, config: &Configuration) -> Option<Widget> {
    let rules = session.game().header().rules;
    let action = match rules.goal() {
        None => GameAction::Start,
        // A quick game was begun here, and left before its first step.
        Some(_) => GameAction::New(GameChoices { rules: rules.full(), ..new_game::like_this_one(session, config) }),
    };
    config
        .offers_both_lengths()
        .then(|| start(selector, say!("welcome.full"), action, Some(say!("welcome.traditional"))))
}

/// A button with a line of small print, which is its description and no part of its name.
fn start(selector: &'static str, label: Text, action: GameAction, note: Option<Text>) -> Widget {
    let button = button_as(selector, label.clone(), action).attr("aria-label", label);
    let Some(note) = note else { return button };
    button.attr("aria-description", note.clone()).attr("data-note", note)
}
