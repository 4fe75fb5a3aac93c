//! The help on a board at rest: what can be played, what a move would do, and what is advised.

use super::Configuration;
use crate::board::{Guidance, Mark, Scene};
use crate::game::{Coaching, Experience, Marks, MoveSummary, Origin, Session};
use crate::rules::Hole;
use crate::saves::{GuideMode, Speed};

/// The games after which the guides grow faint, and after which they go.
const GAMES_TO_FADE: usize = 3;
const GAMES_TO_BARE: usize = 8;

#[derive(Default)]
pub struct Guides {
    pub playable: Vec<Hole>,
    /// The move of the hole that is pointed at.
    pub previewed: Option<MoveSummary>,
    /// For a newcomer who has the move.
    pub coaching: Option<Coaching>,
    /// The hole that the finger points to unasked, for someone who had never gained a counter before this game.
    pub guided: Option<Hole>,
    /// Whether it points, or is about to. The board then shows nothing else to press.
    pub has_finger: bool,
    /// The activity's, with a hint's or the finger's over them.
    pub marks: Marks,
}

impl Guides {
    /// `experience` is from the player's other games.
    pub fn new(session: &Session, config: &Configuration, experience: Experience, pointed: Option<Hole>) -> Guides {
        let (live, playable) = (session.live(), Vec::from_iter(Hole::all().filter(|&hole| session.accepts(hole))));
        let previews = config.previews() && !session.features().hides_previews;
        let previewed = pointed.filter(|hole| previews && playable.contains(hole));
        let previewed = previewed.and_then(|hole| MoveSummary::of(live.state().position(), hole));
        let coaching = coaching(session, config, experience);
        let (guided, awaits_finger) =
            (live.coach().finger().filter(|_| coaching.is_some()), live.coach().is_finding_finger());
        let mut marks = session.activity().marks(live.game());
        marks.advised = marks.advised.or(guided);
        if let Some(hint) = live.coach().hint() {
            (marks.advised, marks.threatened) = (Some(hint.hole), hint.threatened().to_vec());
        }
        Guides { playable, previewed, coaching, guided, has_finger: guided.is_some() || awaits_finger, marks }
    }

    pub fn wants_finger(session: &Session, config: &Configuration, experience: Experience) -> bool {
        let is_new = experience.coaching() == Some(Coaching::Explains) && session.game().allows_advice();
        is_new && coaching(session, config, experience).is_some()
    }

    /// It follows the player's other games alone, so that a board keeps its look to the end of a game.
    pub fn guidance(session: &Session, config: &Configuration, experience: Experience) -> Guidance {
        let is_practised = experience.coaching().is_none() && !config.is_kiosk();
        match (config.guide_mode(), experience.games) {
            // Its words point to them.
            _ if session.features().needs_guides => Guidance::Full,
            (GuideMode::Off, _) => Guidance::Bare,
            (GuideMode::Auto, GAMES_TO_FADE..GAMES_TO_BARE) if is_practised => Guidance::Faint,
            (GuideMode::Auto, GAMES_TO_BARE..) if is_practised => Guidance::Bare,
            _ => Guidance::Full,
        }
    }

    pub fn draw(&self, scene: &mut Scene, session: &Session, config: &Configuration) {
        let (live, position) = (session.live(), session.live().state().position());
        // In a prediction, any hole can be pressed. The first screen has one thing to press, and so has a board with a finger.
        if let Some(&from) = self.marks.asked.first() {
            scene.mark(from, position.mover(), Mark::Advised);
            scene.light_route(&self.marks.asked, position.mover());
        } else if !session.awaits_start() && !self.has_finger {
            self.playable.iter().for_each(|&hole| scene.mark(hole, position.mover(), Mark::Playable));
        }
        if let Some(summary) = self.previewed.as_ref().or(self.marks.traced.as_ref()) {
            scene.trace_move(summary);
        } else if position.is_over() {
            scene.mark_ending(&live.recent_steps().last_turn());
        // With no animation, these marks are all that shows what was played.
        } else if scene.guidance != Guidance::Bare || config.speed() == Speed::Instant {
            scene.mark_turn(&live.recent_steps().last_turn());
        }
        if self.previewed.is_none() {
            self.marks.threatened.iter().for_each(|&hole| scene.mark(hole, !position.mover(), Mark::Taken));
        }
        self.marks.wanted.iter().for_each(|&hole| scene.mark(hole, position.mover(), Mark::Taken));
        if let Some(hole) = self.marks.advised {
            scene.mark(hole, position.mover(), Mark::Advised);
        }
    }
}

/// None for a given position or a challenge, which are to be worked out unaided.
fn coaching(session: &Session, config: &Configuration, experience: Experience) -> Option<Coaching> {
    let game = session.game();
    let is_own_game = session.shows_match() && matches!(game.origin(), Origin::Here | Origin::Invited(_));
    let is_wanted = config.previews() && config.guide_mode() != GuideMode::Off && !game.is_challenge();
    let earned = (is_own_game && is_wanted && session.awaits_move()).then(|| experience.including(game).coaching())?;
    match config.coached().filter(|_| game.seats().are_both_here()) {
        Some(side) if side != game.state().position().mover() => None,
        Some(_) if earned != Some(Coaching::Explains) => Some(Coaching::ShowsGains),
        _ => earned,
    }
}
