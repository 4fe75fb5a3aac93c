//! The configuration in force, and the changes to it.

use super::precedence::{Resolved, Sources, read, resolve};
use super::{Attributes, BadValue, Environment, LINK_PARAMETERS, Page, PageKind};
use crate::app::PageChange;
use crate::game::{Named, Opponent, RaceMode, Seats};
use crate::notation::fingerprint;
use crate::notation::link::{self, Parameters};
use crate::rules::Side;
use crate::saves::{GuideMode, Material, PageId, Setting, Settings, Speed, Theme};
use crate::words::{FALLBACK_LANGUAGE, Text};

pub struct Configuration {
    env: Environment,
    sources: Sources,
    resolved: Resolved,
    /// Whether a restart is pending: an attribute that gives the start was set while another overrode it.
    start_is_waiting: bool,
}

/// What a new attribute or address affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Start,
    Players,
    Puzzle,
    /// Whether games are saved, and where.
    Storage,
    /// Nothing that has to be started again.
    Nothing,
}

macro_rules! setting {
    ($config:expr, $kind:ident) => {
        $config.resolved.settings.iter().find_map(|it| if let Setting::$kind(value) = it { Some(value) } else { None })
    };
}

impl Configuration {
    pub fn env(&self) -> &Environment {
        &self.env
    }

    pub fn page(&self) -> &Page {
        &self.env.page
    }

    /// The attributes, with the address's parameters over them.
    pub fn asked(&self) -> &Attributes {
        &self.resolved.asked
    }

    pub fn resolved(&self) -> &Resolved {
        &self.resolved
    }

    pub fn speed(&self) -> Speed {
        *setting!(self, Speed).unwrap_or(if self.page().reduced_motion { &Speed::Instant } else { &Speed::Normal })
    }

    /// Instant takes the speed button away, so the button offers it only to those who are used to it.
    pub fn next_speed(&self) -> Speed {
        let offered = if self.page().reduced_motion || self.asks_for_instant() { 4 } else { 3 };
        Speed::ALL[(self.speed() as usize + 1) % offered]
    }

    pub fn asks_for_instant(&self) -> bool {
        self.asked().settings.iter().any(|asked| *asked == Setting::Speed(Speed::Instant))
    }

    pub fn race_mode(&self) -> RaceMode {
        *setting!(self, Race).unwrap_or(if self.page().reduced_motion { &RaceMode::Lots } else { &RaceMode::Tap })
    }

    /// Whether anyone has asked for races to be tapped.
    pub fn insists_on_racing(&self) -> bool {
        setting!(self, Race) == Some(&RaceMode::Tap)
    }

    pub fn races_by_tap(&self, seats: Seats) -> bool {
        self.race_mode() == RaceMode::Tap && !seats.by_link()
    }

    pub fn theme(&self) -> Theme {
        *setting!(self, Theme).unwrap_or(&Theme::Auto)
    }

    pub fn material(&self) -> Material {
        *setting!(self, Material).unwrap_or(&Material::Wood)
    }

    pub fn guide_mode(&self) -> GuideMode {
        *setting!(self, Guides).unwrap_or(&GuideMode::Auto)
    }

    pub fn sounds(&self) -> bool {
        *setting!(self, Sound).unwrap_or(&self.page().owns_window())
    }

    /// Whether someone has turned sound on during this visit, or a host has. A stored choice may be forgotten.
    pub fn insists_on_sound(&self) -> bool {
        self.sounds()
            && [self.chosen(), &self.asked().settings].iter().any(|it| it.iter().any(|it| *it == Setting::Sound(true)))
    }

    pub fn previews(&self) -> bool {
        self.allows_previews() && *setting!(self, Preview).unwrap_or(&true)
    }

    /// What a teacher has turned off, a pupil cannot turn on.
    pub fn allows_previews(&self) -> bool {
        self.asked().settings.iter().all(|asked| *asked != Setting::Preview(false))
    }

    pub fn names_holes(&self) -> bool {
        *setting!(self, Labels).unwrap_or(&false)
    }

    pub fn is_face_to_face(&self, seats: Seats) -> bool {
        seats.opponent == Opponent::Human && *setting!(self, FaceToFace).unwrap_or(&self.is_kiosk())
    }

    /// Empty unless the player has given one.
    pub fn player_name(&self) -> &str {
        setting!(self, Name).map_or("", String::as_str)
    }

    pub fn has_asked_name(&self) -> bool {
        setting!(self, Name).is_some()
    }

    /// Of two people at this screen. Empty unless they have given one.
    pub fn name_at(&self, side: Side) -> &str {
        let name = self.resolved.settings.iter().find_map(|setting| match setting {
            Setting::NameAt(own, name) if *own == side => Some(name),
            _ => None,
        });
        name.map_or("", String::as_str)
    }

    /// The only one of two people at this screen to be coached, if they have chosen one.
    pub fn coached(&self) -> Option<Side> {
        *setting!(self, Coached)?
    }

    /// Whether the player is to choose between a quick game and the full match.
    pub fn offers_both_lengths(&self) -> bool {
        self.asked().leaves_length_open()
    }

    pub fn has_home(&self) -> bool {
        self.has_full_controls() && !self.is_kiosk()
    }

    pub fn is_kiosk(&self) -> bool {
        self.asked().kiosk.is_some()
    }

    pub fn has_full_controls(&self) -> bool {
        self.asked().has_full_controls()
    }

    /// Whether a control may open a link, a file or one of the browser's dialogs.
    pub fn may_leave_page(&self) -> bool {
        !self.is_kiosk() && !self.page().sandboxed
    }

    /// A kiosk saves nothing, so that no visitor inherits another's game.
    pub fn storage_key(&self) -> Option<&str> {
        self.asked().storage_key.as_deref().filter(|_| !self.is_kiosk())
    }

    /// Those that the player may choose from.
    pub fn languages(&self) -> Vec<String> {
        let catalogue = &self.env.catalogue;
        let asked = Vec::from_iter(self.asked().languages.iter().filter_map(|tag| catalogue.language_for(tag)));
        catalogue.languages().into_iter().filter(|tag| asked.is_empty() || asked.contains(tag)).collect()
    }

    /// That of a friend's link comes before the device's, and after any that someone has chosen.
    pub fn language(&self) -> String {
        let picked = self.resolved.settings.iter();
        let picked = picked.filter_map(|it| if let Setting::Language(tag) = it { Some(tag) } else { None });
        self.first_offered(picked.chain(&self.asked().speaks))
    }

    /// Where a friend's link has another language than the reader, the one of the two that is not in use.
    pub fn other_language(&self) -> Option<String> {
        let both =
            [self.first_offered([self.asked().speaks.as_ref()?].into_iter()), self.first_offered([].into_iter())];
        both.into_iter().find(|tag| *tag != self.language())
    }

    /// Of these, and then of the page's and the device's.
    fn first_offered<'a>(&'a self, tags: impl Iterator<Item = &'a String>) -> String {
        let wanted = tags.chain(&self.page().languages).chain(&self.asked().languages);
        let is_offered = |tag: &String| self.asked().languages.is_empty() || self.languages().contains(tag);
        let mut known = wanted.filter_map(|tag| self.env.catalogue.language_for(tag));
        known.find(is_offered).unwrap_or(FALLBACK_LANGUAGE.into())
    }

    /// The language that a game would start in, with these attributes.
    pub fn first_language(env: Environment, attributes: &[[String; 2]]) -> String {
        let (mut config, _) = Configuration::new(env, attributes, 0);
        let stored = config.storage_key().map(|key| Settings::peek(&*config.env.device_storage, key));
        config.set_stored(stored.unwrap_or_default());
        config.language()
    }

    /// Puts texts into words, with the players under these names.
    pub fn wording(&self, names: &[String; 2]) -> impl Fn(&Text) -> String {
        let (language, catalogue) = (self.language(), &*self.env.catalogue);
        move |text| match names.iter().all(String::is_empty) {
            true => text.translate(catalogue, &language),
            false => text.naming(names).translate(catalogue, &language),
        }
    }

    /// The settings that the player has picked during this visit.
    pub fn chosen(&self) -> &Settings {
        &self.sources.chosen
    }

    pub fn page_id(&self) -> PageId {
        let snippet: String = self.parameters().into_iter().flat_map(|(name, value)| [name, value]).collect();
        let (frame, nth_frame) =
            if self.page().is_iframe_embed() { (fingerprint(&snippet) | 1, self.page().nth_frame) } else { (0, 0) };
        PageId { game: self.asked().fingerprint(), frame, nth_frame }
    }

    /// What this game's parameters begin with, to tell them from the host page's own.
    pub(super) fn parameter_prefix(&self) -> String {
        if let PageKind::Host { nth } = self.page().kind { link::host_prefix(nth) } else { String::new() }
    }

    fn parameters(&self) -> Parameters {
        let (prefix, takes_links) = (self.parameter_prefix(), self.sources.attributes.has_full_controls());
        let own = link::parameters(&self.page().address).into_iter().filter_map(|(name, value)| {
            // Whoever writes a link must not be able to speak for the publisher.
            let name = name.strip_prefix(&prefix).filter(|name| *name != "corrections")?;
            (prefix.is_empty() || takes_links && LINK_PARAMETERS.contains(&name)).then(|| (name.to_owned(), value))
        });
        own.collect()
    }
}

/// The changes.
impl Configuration {
    pub fn new(env: Environment, attributes: &[[String; 2]], today: u32) -> (Configuration, Vec<BadValue>) {
        let mut sources = Sources { today, ..Sources::default() };
        let mut set =
            |[name, value]: &[String; 2]| read(&mut sources.attributes, &env, name, given(name, Some(value)), today);
        let mut bad: Vec<_> = attributes.iter().filter_map(|attribute| set(attribute).err()).collect();
        let mut config = Configuration { env, sources, resolved: Resolved::default(), start_is_waiting: false };
        let parameters = config.parameters();
        config.change(|sources| sources.parameters = parameters);
        bad.extend(config.resolved.bad_parameters.clone());
        (config, bad)
    }

    pub fn update(&mut self, change: PageChange) {
        let page = &mut self.env.page;
        match change {
            PageChange::Languages(languages) => page.languages = languages,
            PageChange::ReducedMotion(reduced) => page.reduced_motion = reduced,
            PageChange::OfflineReady(ready) => page.offline_ready = ready,
            PageChange::InView(in_view) => page.out_of_view = !in_view,
            PageChange::Hidden(hidden) => page.hidden = hidden,
            PageChange::Persistent(persistent) => page.persistent = persistent,
            PageChange::Labelled(labelled) => page.labelled = labelled,
        }
    }

    pub fn choose(&mut self, setting: Setting) {
        self.change(|sources| sources.chosen.set(setting));
    }

    pub fn set_chosen(&mut self, chosen: Settings) {
        self.change(|sources| sources.chosen = chosen);
    }

    pub fn set_stored(&mut self, stored: Settings) {
        self.change(|sources| sources.stored = stored);
    }

    /// A kiosk's page stays open for many days.
    pub fn set_today(&mut self, today: u32) {
        if today != self.sources.today {
            self.change(|sources| sources.today = today);
        }
    }

    pub fn set_attribute(&mut self, name: &str, value: Option<&str>, today: u32) -> Result<Change, BadValue> {
        let value = given(name, value);
        read(&mut self.sources.attributes, &self.env, name, value, today)?;
        self.change(|sources| {
            sources.later_attributes.retain(|(own, _)| own != name);
            sources.later_attributes.push((name.into(), value.map(String::from)));
            sources.chosen.unset(name);
            sources.today = today;
        });
        Ok(match name {
            "record" | "position" | "rules" | "length" if self.restarts(name, value.is_some()) => Change::Start,
            "opponent" | "side" | "seed" => Change::Players,
            "puzzle" | "puzzles" | "goal" | "predict" => Change::Puzzle,
            "question" if self.asked().sets_puzzle() => Change::Puzzle,
            "kiosk" | "storage-key" => Change::Storage,
            _ => Change::Nothing,
        })
    }

    /// Takes up a new address, unless anything in it is refused.
    pub fn set_address(&mut self, address: String, today: u32) -> Result<Change, Vec<BadValue>> {
        let (old_parameters, old_game) = (self.parameters(), (self.page_id(), self.asked().kiosk));
        self.env.page.address = address;
        let parameters = self.parameters();
        if parameters == old_parameters || (parameters.is_empty() && self.page().is_host_page()) {
            return Ok(Change::Nothing);
        }
        let mut sources = Sources { parameters, later_attributes: Vec::new(), today, ..self.sources.clone() };
        for (name, _) in &sources.parameters {
            sources.chosen.unset(name);
        }
        let bad = resolve(&sources, &self.env).bad_parameters;
        if !bad.is_empty() {
            return Err(bad);
        }
        self.sources = sources;
        self.note_navigation();
        Ok(if (self.page_id(), self.asked().kiosk) == old_game { Change::Puzzle } else { Change::Start })
    }

    /// Someone has gone to the address, as opposed to reloading it.
    pub fn note_navigation(&mut self) {
        self.env.page.reloaded = false;
        self.change(|_| {});
    }

    fn change(&mut self, change: impl FnOnce(&mut Sources)) {
        change(&mut self.sources);
        self.resolved = resolve(&self.sources, &self.env);
    }

    /// A framework that drops one attribute and sets another does so in either order.
    fn restarts(&mut self, name: &str, is_set: bool) -> bool {
        let (gives_game, has_record) = (self.asked().gives_game(), self.asked().record.is_some());
        let is_overridden = if name == "position" { has_record } else { name != "record" && gives_game };
        let restarts = !is_overridden && (is_set || self.start_is_waiting);
        self.start_is_waiting = if restarts { !is_set && gives_game } else { self.start_is_waiting || is_set };
        restarts
    }
}

/// Frameworks drop a property by setting it to an empty string. In an address, that would be a link cut short.
fn given<'a>(name: &str, value: Option<&'a str>) -> Option<&'a str> {
    value.filter(|value| !value.is_empty() || !["position", "record"].contains(&name))
}
