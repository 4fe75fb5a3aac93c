//! How the game is set up. A setting is what the player just chose, else what the host asks, else what was stored,
//! else a default.

use super::attributes::{AttributeError, Change};
use super::{Attributes, Controls, Environment, Home};
use crate::game::{Named, Opponent, Puzzle, RaceMode, Seats};
use crate::notation::fingerprint;
use crate::notation::link::{self, Parameters};
use crate::saves::{Material, Setting, Settings, Speed, Theme, Visit};
use crate::words::{FALLBACK_LANGUAGE, Text};

/// The parameters that a shared link has. In someone else's page, and in pasted text, no others are read.
pub(super) const SHARED: [&str; 8] = ["record", "sender", "position", "opponent", "side", "puzzle", "goal", "question"];

pub struct Configuration {
    env: Environment,
    /// The element's attributes alone.
    attributes: Attributes,
    /// The same, with the parameters of the page's address over them.
    asked: Attributes,
    /// The settings picked during this visit, and those stored by earlier ones.
    chosen: Settings,
    stored: Settings,
    /// Whether it is a link, and not the host, that says where to start.
    address_gives_game: bool,
    in_view: bool,
    labelled: bool,
}

/// An attribute or a parameter, and why its value was refused.
pub(super) type Refused = (String, Text);

macro_rules! setting {
    ($config:expr, $kind:ident) => {
        $config.settings().find_map(|setting| if let Setting::$kind(value) = setting { Some(*value) } else { None })
    };
}

impl Configuration {
    /// The language of a game that starts with these attributes.
    pub fn first_language(env: Environment, attributes: &[[String; 2]]) -> String {
        let (mut config, _) = Configuration::new(env, attributes, 0);
        config.stored = config
            .asked
            .storage_key()
            .map_or_else(Settings::default, |key| Settings::peek(&*config.env.device_storage, key));
        config.language()
    }

    pub fn env(&self) -> &Environment {
        &self.env
    }

    pub fn speed(&self) -> Speed {
        setting!(self, Speed).unwrap_or(if self.env.reduced_motion { Speed::Instant } else { Speed::Normal })
    }

    pub fn race_mode(&self) -> RaceMode {
        setting!(self, Race).unwrap_or(if self.env.reduced_motion { RaceMode::Lots } else { RaceMode::Tap })
    }

    /// Whether anyone has asked for races to be tapped.
    pub(super) fn insists_on_racing(&self) -> bool {
        setting!(self, Race) == Some(RaceMode::Tap)
    }

    /// The speeds that the speed button goes through. Instant takes the button away, so only those who are used to it have it.
    pub(super) fn speeds(&self) -> &'static [Speed] {
        let is_usual = self.env.reduced_motion || self.asks_for_instant();
        &Speed::ALL[..if is_usual { 4 } else { 3 }]
    }

    pub(super) fn asks_for_instant(&self) -> bool {
        self.asked.settings().iter().any(|asked| *asked == Setting::Speed(Speed::Instant))
    }

    pub fn races_by_tap(&self, seats: Seats) -> bool {
        self.race_mode() == RaceMode::Tap && !seats.by_link()
    }

    pub fn theme(&self) -> Theme {
        setting!(self, Theme).unwrap_or(Theme::Auto)
    }

    pub fn material(&self) -> Material {
        setting!(self, Material).unwrap_or(Material::Wood)
    }

    /// Whether the player is to choose between a quick game and the full match.
    pub fn offers_both_lengths(&self) -> bool {
        self.asked.leaves_length_open()
    }

    /// The address at which a kiosk's visitor can play again at home.
    pub fn take_home(&self) -> Option<&str> {
        self.asked.take_home().filter(|_| self.is_kiosk())
    }

    pub fn sounds(&self) -> bool {
        setting!(self, Sound).unwrap_or(self.env.is_alone())
    }

    pub fn previews(&self) -> bool {
        setting!(self, Preview).unwrap_or(true)
    }

    pub fn is_face_to_face(&self, seats: Seats) -> bool {
        seats.opponent == Opponent::Human && setting!(self, FaceToFace).unwrap_or(self.is_kiosk())
    }

    /// Empty unless the player has given one.
    pub fn player_name(&self) -> &str {
        self.settings()
            .find_map(|it| if let Setting::Name(name) = it { Some(&**name) } else { None })
            .unwrap_or_default()
    }

    /// The only puzzles to offer, in order, if the host has chosen some.
    pub fn puzzle_set(&self) -> &[Puzzle] {
        self.asked.puzzle_set()
    }

    pub fn is_in_view(&self) -> bool {
        self.in_view
    }

    /// Whether the host has a label of its own to show.
    pub fn is_labelled(&self) -> bool {
        self.labelled
    }

    pub fn is_kiosk(&self) -> bool {
        self.asked.kiosk().is_some()
    }

    pub fn has_full_controls(&self) -> bool {
        self.asked.controls() == Controls::Full
    }

    /// Whether a control may open a link, a file or one of the browser's dialogs.
    pub fn may_lead_out(&self) -> bool {
        !self.is_kiosk() && !self.env.sandboxed
    }

    pub fn language(&self) -> String {
        let picked =
            self.settings().filter_map(|setting| if let Setting::Language(tag) = setting { Some(tag) } else { None });
        picked.chain(&self.env.languages).find_map(|tag| self.known_language(tag)).unwrap_or(FALLBACK_LANGUAGE.into())
    }

    pub fn words(&self, text: &Text) -> String {
        text.words(&*self.env.catalogue, &self.language())
    }

    fn settings(&self) -> impl Iterator<Item = &Setting> {
        [&self.chosen, self.asked.settings(), &self.stored].into_iter().flat_map(Settings::iter)
    }

    /// The catalogue's language for a tag: `am` for `am-ET`, unless it has `am-et` itself.
    fn known_language(&self, tag: &str) -> Option<String> {
        let known = self.env.catalogue.languages();
        let find = |tag: &str| known.iter().find(|known| known.eq_ignore_ascii_case(tag)).cloned();
        find(tag).or_else(|| find(tag.split('-').next()?))
    }
}

/// The rest is for the app alone.
impl Configuration {
    pub(super) fn new(env: Environment, attributes: &[[String; 2]], today: u32) -> (Configuration, Vec<Refused>) {
        let (chosen, stored, asked) = Default::default();
        let mut config = Configuration {
            env,
            attributes: Attributes::default(),
            asked,
            chosen,
            stored,
            address_gives_game: false,
            in_view: true,
            labelled: false,
        };
        let mut refused: Vec<_> = attributes
            .iter()
            .filter_map(|[name, value]| config.set_attribute(name, Some(value), today).err())
            .collect();
        config.attributes.note_started();
        (config.asked, config.address_gives_game) = config.with_address(today, &mut refused);
        (config, refused)
    }

    pub(super) fn asked(&self) -> &Attributes {
        &self.asked
    }

    pub(super) fn chosen(&self) -> &Settings {
        &self.chosen
    }

    pub(super) fn choose(&mut self, setting: Setting) {
        self.chosen.set(setting);
    }

    pub(super) fn replace_chosen(&mut self, chosen: Settings) {
        self.chosen = chosen;
    }

    pub(super) fn replace_stored(&mut self, stored: Settings) {
        self.stored = stored;
    }

    pub(super) fn set_languages(&mut self, languages: Vec<String>) {
        self.env.languages = languages;
    }

    pub(super) fn set_reduced_motion(&mut self, reduced: bool) {
        self.env.reduced_motion = reduced;
    }

    pub(super) fn set_offline_ready(&mut self, ready: bool) {
        self.env.offline_ready = ready;
    }

    pub(super) fn set_in_view(&mut self, in_view: bool) {
        self.in_view = in_view;
    }

    pub(super) fn set_labelled(&mut self, labelled: bool) {
        self.labelled = labelled;
    }

    pub(super) fn set_attribute(&mut self, name: &str, value: Option<&str>, today: u32) -> Result<Change, Refused> {
        // Frameworks drop a property by setting it to nothing. In an address, that would be a link cut short.
        let value = value.filter(|value| !value.is_empty() || !["position", "record"].contains(&name));
        self.check_language(name, value)?;
        let change = read(&mut self.attributes, name, value, today)?;
        read(&mut self.asked, name, value, today)?;
        self.chosen.unset(name);
        Ok(change)
    }

    /// Takes up a new address, unless anything in it is refused, and tells what that bears on.
    pub(super) fn follow_address(&mut self, address: String, today: u32) -> Result<Option<Change>, Vec<Refused>> {
        let before = (self.parameters(), self.visit(), self.asked.kiosk());
        self.env.address = address;
        let (parameters, mut refused) = (self.parameters(), Vec::new());
        if parameters == before.0 || (parameters.is_empty() && self.env.is_guest()) {
            return Ok(None);
        }
        let read = self.with_address(today, &mut refused);
        if !refused.is_empty() {
            return Err(refused);
        }
        (self.asked, self.address_gives_game) = read;
        self.note_navigation();
        parameters.iter().for_each(|(name, _)| self.chosen.unset(name));
        let is_same_game = (self.visit(), self.asked.kiosk()) == (before.1, before.2);
        Ok(Some(if is_same_game { Change::Puzzle } else { Change::Start }))
    }

    pub(super) fn address_gives_game(&self) -> bool {
        self.address_gives_game
    }

    /// Someone has gone to the address, as opposed to reloading it.
    pub(super) fn note_navigation(&mut self) {
        self.env.reloaded = false;
    }

    /// Whether someone has just followed a link that asks for something, which then comes before what the tab had open.
    /// A frame's address is its host's snippet, and no link.
    pub(super) fn is_following_link(&self) -> bool {
        !self.env.reloaded && self.visit().frame == 0 && !self.parameters().is_empty()
    }

    pub(super) fn visit(&self) -> Visit {
        let snippet: String = self.parameters().into_iter().flat_map(|(name, value)| [name, value]).collect();
        let is_framed_app = self.env.framed && !self.env.is_guest();
        let (frame, nth_frame) = if is_framed_app { (fingerprint(&snippet) | 1, self.env.nth_frame) } else { (0, 0) };
        Visit { page: self.asked.fingerprint(), frame, nth_frame }
    }

    /// What this game's parameters begin with, to tell them from the host page's own.
    pub(super) fn parameter_prefix(&self) -> String {
        if let Home::Guest { nth } = self.env.home { link::guest_prefix(nth) } else { String::new() }
    }

    fn parameters(&self) -> Parameters {
        let prefix = self.parameter_prefix();
        let open_to_links = self.attributes.controls() == Controls::Full;
        let own = link::parameters(&self.env.address).into_iter().filter_map(|(name, value)| {
            let name = name.strip_prefix(&prefix)?;
            (prefix.is_empty() || open_to_links && SHARED.contains(&name)).then(|| (name.to_owned(), value))
        });
        own.collect()
    }

    /// The attributes with the address's parameters over them, and whether those give a game.
    fn with_address(&self, today: u32, refused: &mut Vec<Refused>) -> (Attributes, bool) {
        let (mut asked, parameters) = (self.attributes.clone(), self.parameters());
        // A frame's address is its host's snippet, and has the attributes' defaults. Any other record is a link.
        let is_link = parameters.iter().any(|(name, _)| name == "record") && (self.env.is_guest() || !self.env.framed);
        if is_link {
            asked.take_players_from(&Attributes::default());
        }
        let mut gives_game = parameters.iter().any(|(name, _)| name == "record" || name == "position");
        if gives_game {
            asked.take_game_from(&Attributes::default());
        }
        for (name, value) in &parameters {
            let checked = self.check_language(name, Some(value));
            refused.extend(checked.and_then(|()| read(&mut asked, name, Some(value), today)).err());
        }
        let is_unread = |(name, _): &Refused| name == "record" || name == "position";
        if refused.iter().any(is_unread) && !asked.gives_game() {
            // A game that could not be read must not hide the host's, nor its players the game saved here.
            asked.take_game_from(&self.attributes);
            asked.take_players_from(&self.attributes);
            gives_game = false;
        } else if is_link {
            asked.assume_no_players();
        }
        (asked, gives_game)
    }

    fn check_language(&self, name: &str, value: Option<&str>) -> Result<(), Refused> {
        match value.filter(|tag| name == "lang" && !tag.is_empty() && self.known_language(tag.trim()).is_none()) {
            Some(tag) => Err((
                name.into(),
                AttributeError::not_among(name, tag, self.env.catalogue.languages().join(", ")).text(),
            )),
            None => Ok(()),
        }
    }
}

fn read(attributes: &mut Attributes, name: &str, value: Option<&str>, today: u32) -> Result<Change, Refused> {
    attributes.set(name, value, today).map_err(|error| (name.to_owned(), error.text()))
}
