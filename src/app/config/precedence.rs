//! Which wins, when an attribute, a parameter of the address and a setting disagree.

use super::attributes::{not_among, tags};
use super::{Attributes, Environment};
use crate::notation::link::Parameters;
use crate::saves::{Setting, Settings};
use crate::words::Text;

#[derive(Clone, Default)]
pub(super) struct Sources {
    pub attributes: Attributes,
    pub parameters: Parameters,
    /// The attributes that have been set or removed since the parameters were read.
    pub later_attributes: Vec<(String, Option<String>)>,
    /// The settings that earlier visits stored, and those that the player has picked during this one.
    pub stored: Settings,
    pub chosen: Settings,
    pub today: u32,
}

#[derive(Default)]
pub struct Resolved {
    pub asked: Attributes,
    /// Of several with one name, the first wins.
    pub settings: Vec<Setting>,
    /// Whether it is a link, and not the host, that says where to start.
    pub address_gives_game: bool,
    /// Whether someone has just followed a link. The tab's own game is then resumed only if the link names it.
    pub is_following_link: bool,
    pub bad_parameters: Vec<BadValue>,
}

/// The name of an attribute or a parameter, and why its value was refused.
pub type BadValue = (String, Text);

pub(super) fn resolve(sources: &Sources, env: &Environment) -> Resolved {
    let Sources { attributes, parameters, later_attributes, stored, chosen, today } = sources;
    let has = |name: &str| parameters.iter().any(|(own, _)| own == name);

    // 1. The attributes come first. A game in the address replaces theirs whole, and a link replaces their players too.
    let (gives_game, is_link) = (has("record") || has("position"), has("record") && !env.page.is_iframe_embed());
    let mut asked = attributes.clone();
    asked.set_today(*today);
    if gives_game {
        (asked.position, asked.record, asked.goal, asked.predict, asked.question) = Default::default();
    }
    if is_link {
        (asked.opponent, asked.side) = (None, None);
    }

    // 2. The parameters win over the attributes, but a game that cannot be read hides nothing of the host's.
    let bad_parameters: Vec<_> =
        parameters.iter().filter_map(|(name, value)| read(&mut asked, env, name, Some(value), *today).err()).collect();
    let address_gives_game = gives_game && asked.gives_game();
    if gives_game && !address_gives_game {
        let Attributes { position, record, goal, predict, question, opponent, side, .. } = attributes.clone();
        asked = Attributes { position, record, goal, predict, question, opponent, side, ..asked };
    } else if is_link {
        asked.assume_no_players();
    }

    // 3. An attribute that has been set since wins over the parameters. Its value was checked then.
    for (name, value) in later_attributes {
        _ = asked.set(name, value.as_deref(), *today);
    }

    // 4. A setting that the player has just picked wins over all those. A stored one only replaces the default.
    let settings = [chosen, &asked.settings, stored].into_iter().flat_map(Settings::iter).cloned().collect();

    let is_following_link = !env.page.reloaded && !env.page.is_iframe_embed() && !parameters.is_empty();
    Resolved { asked, settings, address_gives_game, is_following_link, bad_parameters }
}

/// As [`Attributes::set`], and also refuses a language that has no messages.
pub(super) fn read(
    attributes: &mut Attributes,
    env: &Environment,
    name: &str,
    value: Option<&str>,
    today: u32,
) -> Result<(), BadValue> {
    let named = value.filter(|_| name == "lang" || name == "languages").unwrap_or_default();
    match tags(named).find(|tag| env.catalogue.language_for(tag).is_none()) {
        Some(tag) => Err(not_among(name, tag, env.catalogue.languages().join(", "))),
        None => attributes.set(name, value, today),
    }
    .map_err(|error| (name.to_owned(), error))
}
