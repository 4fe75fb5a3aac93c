//! The board's colours, as the style sheet and the host give them, and the tones that follow from those.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::board::Guidance;
use crate::game::Named;
use crate::saves::Material;

pub const CHALK: Colour = Colour([1.0, 0.965, 0.88]);
pub const SOOT: Colour = Colour([0.12, 0.06, 0.025]);
/// WCAG's least for a mark against its ground. The two sides' pigments are kept as far apart.
const ENOUGH_CONTRAST: f64 = 3.0;

/// Red, green and blue, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour([f64; 3]);

impl Colour {
    pub fn mixed(self, other: Colour, share: f64) -> Colour {
        Colour([0, 1, 2].map(|nth| self.0[nth] + share * (other.0[nth] - self.0[nth])))
    }

    pub fn solid(self) -> String {
        self.thinned(1.0)
    }

    pub fn thinned(self, opacity: f64) -> String {
        let bytes = [self.0[0], self.0[1], self.0[2], opacity].map(|share| (255.0 * share).round() as u8);
        format!("#{:08x}", u32::from_be_bytes(bytes))
    }

    /// Chalk or soot, whichever shows better against it.
    pub fn opposite(self) -> Colour {
        if self.contrast(CHALK) > self.contrast(SOOT) { CHALK } else { SOOT }
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|share| ((share.clamp(0.0, 1.0) + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn contrast(self, other: Colour) -> f64 {
        let [one, other] = [self, other].map(|colour| colour.luminance() + 0.05);
        one.max(other) / one.min(other)
    }
}

/// A computed colour and its opacity, from what follows "rgb" in `color(srgb 1 0 0 / 0.5)` or `rgba(255, 0, 0, 0.5)`.
fn read_colour(text: &str) -> (Colour, f64) {
    let (full, words) = (if text.starts_with(' ') { 1.0 } else { 255.0 }, text.split(')').next().unwrap_or_default());
    let mut numbers = words.split([' ', '(']).map(js_sys::parse_float).filter(|number| number.is_finite());
    let shares = [(); 3].map(|()| (numbers.next().unwrap_or_default() / full).clamp(0.0, 1.0));
    (Colour(shares), numbers.next().unwrap_or(1.0))
}

/// A side's colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pigment {
    pub is_near: bool,
    pub main: Colour,
}

impl Pigment {
    /// The near side's and the far side's. Two that are alike in lightness are moved apart.
    fn pair(mut colours: [Colour; 2]) -> [Pigment; 2] {
        let paler = usize::from(colours[1].luminance() > colours[0].luminance());
        while colours[0].contrast(colours[1]) < ENOUGH_CONTRAST {
            colours[paler] = colours[paler].mixed(Colour([1.0; 3]), 0.03);
            colours[1 - paler] = colours[1 - paler].mixed(Colour([0.0; 3]), 0.02);
        }
        [0, 1].map(|nth| Pigment { is_near: nth == 0, main: colours[nth] })
    }

    /// As a light would show it.
    pub fn light(self) -> Colour {
        self.main.mixed(CHALK, 0.5)
    }

    /// Bright enough to show in a hollow.
    pub fn glow(self) -> Colour {
        if self.main.opposite() == SOOT { self.main } else { self.main.mixed(CHALK, 0.3) }
    }

    pub fn deep(self) -> Colour {
        self.main.mixed(SOOT, 0.6)
    }

    /// The edge that sets a mark off from any ground.
    pub fn casing(self) -> Colour {
        if self.main.contrast(SOOT) >= ENOUGH_CONTRAST { SOOT } else { CHALK }
    }
}

/// Of each pair, the near side's is first.
#[derive(Clone, Copy, PartialEq)]
pub struct Palette {
    pub material: Material,
    pub frame: Colour,
    fields: [Colour; 2],
    /// Whether a host has coloured each field. If not, its tint is only a guide.
    is_painted: [bool; 2],
    pub pigments: [Pigment; 2],
    /// That of the words around the board.
    text: Colour,
}

impl Palette {
    /// The style sheet passes the host's colours through a filter, so that the browser resolves them, and so that
    /// extensions which darken pages leave them alone. If one is not a colour, a second filter has the material's own.
    pub fn of(canvas: &Element) -> Option<Palette> {
        let board = canvas.parent_element()?;
        let style = |part| web_sys::window()?.get_computed_style_with_pseudo_elt(&board, part).ok()?;
        let colours = |part| -> Option<[(Colour, f64); 6]> {
            let style = style(part)?;
            let all = style.get_property_value("filter").ok()? + &style.get_property_value("color").ok()?;
            Vec::from_iter(all.split("rgb").skip(1).map(read_colour)).try_into().ok()
        };
        let material = Named::named(&style("::after")?.get_property_value("--material").ok()?)?;
        let own = colours("::after")?;
        let given = colours("::before").unwrap_or(own);
        let over = |under: Colour, nth: usize| under.mixed(given[nth].0, given[nth].1);
        let [frame, near_pigment, far_pigment, text] = [0, 3, 4, 5].map(|nth| over(own[nth].0, nth));
        let (is_painted, pigments) =
            ([1, 2].map(|nth| given[nth] != own[nth]), Pigment::pair([near_pigment, far_pigment]));
        Some(Palette { material, frame, fields: [1, 2].map(|nth| over(frame, nth)), is_painted, pigments, text })
    }

    /// Gives the style sheet the tones that it cannot work out, for what it draws over the canvas.
    pub fn share_with(&self, canvas: &Element) -> Option<()> {
        let style = canvas.closest(".game").ok()??.unchecked_into::<HtmlElement>().style();
        for (side, Pigment { main, .. }) in ["near", "far"].into_iter().zip(self.pigments) {
            style.set_property(&format!("--{side}-side"), &main.solid()).ok()?;
            style.set_property(&format!("--on-{side}-side"), &main.opposite().solid()).ok()?;
        }
        style.set_property("--lettering", &self.lettering().solid()).ok()
    }

    /// For a picture that leaves the page, and so the colour of its words.
    pub fn on_paper(self) -> Palette {
        Palette { text: SOOT, ..self }
    }

    pub fn pigment(&self, is_near: bool) -> Pigment {
        self.pigments[usize::from(!is_near)]
    }

    /// The colour of a side's field, with this much guidance.
    pub fn field(&self, is_near: bool, guidance: Guidance) -> Colour {
        let strength = match guidance {
            _ if self.is_painted[usize::from(!is_near)] => 1.0,
            Guidance::Full => 1.0,
            Guidance::Faint => 0.45,
            Guidance::Bare => 0.0,
        };
        self.frame.mixed(self.fields[usize::from(!is_near)], strength)
    }

    /// Of the board's own hue, and dark enough for the seeds and the counts to show against it.
    pub fn hollow(&self) -> Colour {
        self.frame.mixed(Colour([0.0; 3]), 1.0 - (0.06 / self.frame.luminance()).powf(0.45).min(1.0))
    }

    /// For the scores and names. They stand beside a wooden board, and on any other.
    pub fn lettering(&self) -> Colour {
        if self.material == Material::Wood { self.text } else { self.frame.opposite() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_pigments_differ_in_lightness_and_show_against_their_casings() {
        let mut rng = fastrand::Rng::with_seed(1);
        let random = std::iter::repeat_with(|| [(); 2].map(|()| Colour([(); 3].map(|()| rng.f64()))));
        for given in random.take(500).chain([0.0, 0.5, 1.0].map(|grey| [Colour([grey; 3]); 2])) {
            let pigments = Pigment::pair(given);
            assert!(pigments[0].main.contrast(pigments[1].main) >= 3.0, "{given:?}");
            assert!(pigments.iter().all(|it| it.main.contrast(it.casing()) >= 3.0), "{given:?}");
            assert!(given[0].contrast(given[1]) < 3.0 || pigments.map(|it| it.main) == given);
        }
    }
}
