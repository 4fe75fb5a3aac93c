//! The board: its canvases, a real button over each hole, and the players' names.

use super::controls::placed_at;
use super::overlays;
use super::widget::{Widget, el, line};
use crate::app::{Action, Guides};
use crate::board::Layout;
use crate::game::{Coaching, Gesture, Lesson, MoveSummary, Session, Topic};
use crate::rules::{Hole, Side, Step};
use crate::words::{Text, advice, narration, say};

pub struct Stage<'a> {
    pub session: &'a Session,
    pub guides: &'a Guides,
    pub layout: Layout,
    /// How many presses have been refused on the board as it is.
    pub nudges: u32,
    pub focused: Option<Hole>,
    pub winner: Option<Side>,
    pub is_face_to_face: bool,
}

impl Stage<'_> {
    pub fn widget(&self) -> Widget {
        let (live, layout, now) = (self.session.live(), &self.layout, self.session.clock().now);
        let named = Side::BOTH.into_iter().filter(|_| !self.session.features().is_unattended);
        let board = el("div.board")
            .attr("role", "group")
            .attr("aria-label", say!("board.label"))
            .attr("aria-description", say!("board.keys"))
            .attr("style", format!("--unit:{}px;--strip:{}px", layout.unit.round() as i32, layout.strip_width() as i32))
            .flag("data-editing", live.draft_mover().is_some())
            .flag("data-near", live.state().position().mover() == layout.near)
            .child(el("canvas.wood").attr("aria-hidden", "true"))
            .child(el("canvas.pieces").attr("aria-hidden", "true"))
            .maybe(
                self.lit_field()
                    .map(|(side, why)| overlays::field_light(layout, &live.board(), side, why, self.nudges)),
            )
            .children(Hole::all().map(|hole| self.hole(hole)))
            .children(named.map(|side| self.plaque(side)))
            .children(
                Side::BOTH
                    .into_iter()
                    .filter_map(|side| overlays::race_start(layout, live, side, now, self.is_turned(side))),
            )
            .maybe(self.winner.map(|side| {
                overlays::winner(layout, &live.board(), side, live.seats().is_here(side), self.is_turned(side))
            }));
        el("div.stage").child(board)
    }

    /// A first game opens by lighting the player's field, and a wrong press lights it again. So does the lesson about it.
    fn lit_field(&self) -> Option<(Side, &'static str)> {
        let (game, mover) = (self.session.game(), self.session.live().state().position().mover());
        match self.session.find::<Lesson>() {
            Some(lesson) if lesson.topic == Topic::Holes => Some((lesson.side, "lesson")),
            _ if self.nudges > 0 && self.session.awaits_move() => Some((mover, "nudge")),
            _ => (self.guides.has_finger && !game.steps().iter().any(Step::is_move)).then_some((mover, "opening")),
        }
    }

    /// The style sheet draws any number on it, and its name says that in words.
    fn hole(&self, hole: Hole) -> Widget {
        let (live, guides, position) = (self.session.live(), self.guides, self.session.live().state().position());
        let mut label = narration::hole(live.seats(), &live.board(), hole);
        let mut button = el("button.hole").attr("data-hole", hole).attr("style", placed_at(self.layout.hole(hole)));
        if let Some((tag, said)) = self.value(hole) {
            (button, label) = (button.child(tag), label.then(said));
        }
        let coaching = guides.coaching.filter(|_| guides.previewed.is_none() && !guides.has_finger);
        if let Some(summary) = coaching.and_then(|_| MoveSummary::of(position, hole)).filter(|it| it.gain() > 0) {
            label = label.then(narration::preview(&summary));
            let gain = el("span.gain").attr("data-text", format!("+{}", summary.gain()));
            button = button.child(gain.flag("data-late", coaching == Some(Coaching::Waits)));
        }
        let (is_playable, is_advised) = (guides.playable.contains(&hole), guides.marks.advised == Some(hole));
        let is_at_stake = guides.marks.wanted.contains(&hole) || guides.marks.threatened.contains(&hole);
        let tab_stop = self.focused.or(guides.marks.advised).or(guides.playable.first().copied());
        button
            .attr(
                "aria-label",
                label.and(is_at_stake.then(|| say!("board.at-stake"))).and(is_advised.then(|| say!("board.marked"))),
            )
            .attr("tabindex", if hole == tab_stop.unwrap_or(self.layout.near.first_hole()) { "0" } else { "-1" })
            .flag("data-playable", is_playable)
            .flag("data-advised", is_advised)
            .on(self.session.activity().interpret(Gesture::Press(hole)).map_or(Action::Hole(hole), Action::Session))
            // A new key starts the animation again.
            .maybe((is_playable && self.nudges > 0).then(|| el("span.nudge").key(&self.nudges.to_string())))
            .maybe(is_advised.then(|| overlays::finger(&self.layout, hole)))
    }

    /// Its tag, and the same in words. One that may yet be proved is marked.
    fn value(&self, hole: Hole) -> Option<(Widget, Text)> {
        let live = self.session.live();
        if !self.session.features().shows_values || !self.guides.playable.contains(&hole) {
            return None;
        }
        let value = live.values().and_then(|report| Some(report.line_from(hole)?.value));
        let is_working = self.session.request().is_some() && value.is_none_or(|it| it.outcome().is_none());
        let waiting = || ["…".into(), say!("analysis.waiting")];
        let [shown, said] = value.map_or_else(waiting, |value| advice::value(live.state().position(), value));
        let is_best = value.zip(live.values()).is_some_and(|(own, all)| own.rank() == all.value.rank());
        Some((
            el("span.value").attr("data-text", shown).flag("data-best", is_best).flag("data-working", is_working),
            said,
        ))
    }

    fn plaque(&self, side: Side) -> Widget {
        let (live, layout, n) = (self.session.live(), &self.layout, self.layout.finish);
        let has_goal = live.game().header().rules.goal().is_some();
        let finish = if has_goal { say!("store.finish", n) } else { say!("store.finish-round", n) };
        let [score, name] = layout.plaque(side, self.is_turned(side));
        let name = line("span", narration::name(live.seats(), side)).attr("style", placed_at(name - score));
        el("div.plaque")
            .attr("role", "img")
            .attr("aria-label", narration::store(live.seats(), &live.board(), side).then(finish))
            .flag("data-near", side == layout.near)
            .attr("style", placed_at(score))
            .child(name.flag("data-turned", self.is_turned(side)).flag("data-along", layout.names_run_along()))
    }

    fn is_turned(&self, side: Side) -> bool {
        self.is_face_to_face && side != self.layout.near
    }
}
