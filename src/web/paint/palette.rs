//! What the board is made of, and its colours.

use web_sys::Element;

use crate::game::Named;
use crate::saves::Material;

/// All else is light and shade over the three colours, so any will do.
#[derive(PartialEq)]
pub struct Palette {
    pub material: Material,
    pub frame: String,
    pub near: String,
    pub far: String,
}

impl Default for Palette {
    fn default() -> Palette {
        Palette { material: Material::Wood, frame: String::new(), near: String::new(), far: String::new() }
    }
}

impl Palette {
    /// The style sheet passes the host's colours through a filter, so that the browser resolves them, and so that
    /// extensions which darken pages leave them alone. If one is not a colour, a second filter has the material's own.
    pub fn of(canvas: &Element) -> Option<Palette> {
        let board = canvas.parent_element()?;
        ["::before", "::after"].into_iter().find_map(|part| {
            let style = web_sys::window()?.get_computed_style_with_pseudo_elt(&board, part).ok()??;
            let filter = style.get_property_value("filter").ok()?;
            let mut colours =
                filter.split("drop-shadow(").filter_map(|shadow| Some(shadow[..=shadow.find(')')?].to_owned()));
            let material = Named::named(&style.get_property_value("--material").ok()?)?;
            Some(Palette { material, frame: colours.next()?, near: colours.next()?, far: colours.next()? })
        })
    }
}
