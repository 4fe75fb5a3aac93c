//! The help on a board at rest: what can be played, what a move would do, and what is advised.

use super::Configuration;
use crate::board::{Mark, Scene};
use crate::game::{Coaching, Experience, Marks, MoveSummary, Origin, Session, guided_hole};
use crate::rules::Hole;

#[derive(Default)]
pub struct Guides {
    pub playable: Vec<Hole>,
    /// The move of the hole that is pointed at.
    pub previewed: Option<MoveSummary>,
    /// For a newcomer who has the move.
    pub coaching: Option<Coaching>,
    /// The hole that the finger points to unasked, for someone who had never gained a counter before this game.
    pub guided: Option<Hole>,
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
        let is_first_game = experience.coaching() == Some(Coaching::Explains);
        let guided = coaching.filter(|_| is_first_game).and_then(|_| guided_hole(live.game()));
        let mut marks = session.activity().marks(live.game());
        marks.advised = marks.advised.or(guided);
        if let Some(hint) = live.coach().hint() {
            (marks.advised, marks.threatened) = (Some(hint.hole), hint.threatened().to_vec());
        }
        Guides { playable, previewed, coaching, guided, marks }
    }

    pub fn draw(&self, scene: &mut Scene, session: &Session) {
        let (live, position) = (session.live(), session.live().state().position());
        // The first screen has one thing to press, and so has a board with a finger on it.
        if !session.awaits_start() && self.guided.is_none() {
            self.playable.iter().for_each(|&hole| scene.mark(hole, position.mover(), Mark::Playable));
        }
        if let Some(summary) = self.previewed.as_ref().or(self.marks.traced.as_ref()) {
            scene.trace_move(summary);
        } else if !position.is_over() {
            scene.mark_turn(&live.recent_steps().last_turn());
        }
        if self.previewed.is_none() {
            self.marks.threatened.iter().for_each(|&hole| scene.mark(hole, !position.mover(), Mark::Taken));
        }
        if let Some(hole) = self.marks.advised {
            scene.mark(hole, position.mover(), Mark::Advised);
        }
        // The laps' numbers would lie over the names.
        if scene.names_holes {
            scene.rings.iter_mut().flatten().for_each(|ring| ring.number = None);
        }
    }
}

/// None for a given position or a challenge, which are to be worked out unaided.
fn coaching(session: &Session, config: &Configuration, experience: Experience) -> Option<Coaching> {
    let game = session.game();
    let is_own_game = session.shows_match() && matches!(game.origin(), Origin::Here | Origin::Invited(_));
    let is_wanted = config.previews() && !session.live().coach().is_analysing() && !game.is_challenge();
    let earned = (is_own_game && is_wanted && session.awaits_move()).then(|| experience.including(game).coaching())?;
    match config.coached().filter(|_| game.seats().are_both_here()) {
        Some(side) if side != game.state().position().mover() => None,
        Some(_) if earned != Some(Coaching::Explains) => Some(Coaching::ShowsGains),
        _ => earned,
    }
}
