//! Keeps keyboard focus somewhere useful as controls come and go, and never takes it from the host's page.
//!
//! The page marks `data-first` the control to fall back on, and `data-claim` one that takes focus when it appears.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::dom::{closest, find};
use crate::rules::Hole;

#[derive(Default)]
pub struct Focus {
    dialog: Option<Element>,
    /// Where focus was before the dialog opened.
    opener: Option<Element>,
    first: Option<Element>,
    claimant: Option<Element>,
}

pub fn give(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

pub fn hole_of(element: &Element) -> Option<Hole> {
    closest(element, ".hole")?.get_attribute("data-hole")?.parse().ok()
}

fn is_usable(element: &Element) -> bool {
    element.is_connected() && closest(element, "[inert]").is_none()
}

/// Notes what matches now, and gives it if it is new.
fn newly_shown(seen: &mut Option<Element>, page: &Element, selector: &str) -> Option<Element> {
    let before = std::mem::replace(seen, find(page, selector));
    seen.clone().filter(|_| *seen != before)
}

impl Focus {
    /// `held` had focus before the page changed. `engaged` is whether the game has the player's attention even so:
    /// Safari does not focus a button that is clicked.
    pub fn after_change(&mut self, page: &Element, held: Option<Element>, engaged: bool) {
        let had_dialog = self.dialog.is_some();
        let dialog = newly_shown(&mut self.dialog, page, "[role=dialog]");
        let first = newly_shown(&mut self.first, page, "[data-first]").filter(is_usable);
        let claimant = newly_shown(&mut self.claimant, page, "[data-claim]").filter(is_usable);
        if !had_dialog {
            self.opener.clone_from(&held);
        }
        if held.is_none() && !engaged {
            return;
        }
        let lost = !held.as_ref().is_some_and(is_usable);
        let stand_ins = || {
            let opener = self.opener.clone().filter(|_| had_dialog);
            let hole = find(page, ".hole[tabindex='0']");
            [self.dialog.clone(), first, opener, self.first.clone(), hole].into_iter().flatten().find(is_usable)
        };
        if let Some(target) = dialog.or(claimant).or_else(|| lost.then(stand_ins)?) {
            give(&target);
        }
    }
}
