//! A friend's turn, arriving as a link.

use std::rc::Rc;

use super::Library;
use crate::app::GameAction;
use crate::app::context::Context;
use crate::app::output::BannerKind;
use crate::game::{Game, LinkStatus, Opponent, Origin, Seats};
use crate::notation::{GameId, Offer, Record, SharedGame, fingerprint};
use crate::rules::{Side, Step};
use crate::saves::Save;
use crate::words::{Text, narration, say};

impl Library {
    /// `side` is the recipient's. Whatever the link, this device is left with one live copy of the game.
    pub(super) fn receive(&mut self, link: &SharedGame, side: Side, sender: &str, cx: &mut Context) {
        let games: Vec<_> = self.saves.games(|game| game.seats.by_link()).collect();
        let played_at = |side: Side| {
            let copies = games.iter().filter(|save| save.game.seats().side == side && save.game.is_game_of(link));
            copies.min_by_key(|save| Some(save.game.id()) != link.heading.id).cloned()
        };
        match (played_at(side), played_at(!side)) {
            (Some(own), _) => self.continue_game(own, link, cx),
            (None, Some(sender)) => {
                self.switch_to(sender.game, false, cx);
                let join = ("link.take-side", GameAction::TakeFriendsSide(Rc::new(link.clone())).into());
                cx.notices.show_banner(BannerKind::Game, say("link.own"), Some(join));
            }
            (None, None) => self.join(link, side, cx),
        }
        if cx.session.seats().side == side && !sender.is_empty() {
            cx.session.name_friend(sender);
        }
    }

    /// Takes a seat in a game that is new to this device.
    pub(super) fn join(&mut self, link: &SharedGame, side: Side, cx: &mut Context) {
        let seats = Seats { opponent: Opponent::Link, side };
        let game = self.make_game(Origin::Invited(side), Record::new(*link.record.start()), seats, cx.config);
        let id = link.heading.id.unwrap_or_else(|| GameId::stand_in(fingerprint(&link.compact())));
        self.take_turn(&self.with_identity(game, Some(id)), link, cx);
    }

    fn continue_game(&mut self, own: Save, link: &SharedGame, cx: &mut Context) {
        let status = own.game.link_status(link);
        match status {
            LinkStatus::Continues | LinkStatus::Diverges => self.take_turn(&own.game, link, cx),
            _ => self.switch_to(own.game.clone(), false, cx),
        }
        let (other_version, why) = match status {
            LinkStatus::Continues => return,
            LinkStatus::Current => return cx.session.receive_turn(cx.session.game().clone()),
            LinkStatus::Older => return cx.notices.show_banner(BannerKind::Game, say("link.older"), None),
            LinkStatus::Diverges => (own, "link.differs"),
            LinkStatus::Crosses => (Save { game: own.game.after_link(link), ..own }, "link.crossed"),
        };
        let look = GameAction::Resume(self.add(other_version)).into();
        self.list_waiting(cx.session.game().key());
        cx.notices.show_banner(BannerKind::Game, say(why), Some(("link.other-version", look)));
    }

    fn take_turn(&mut self, before: &Game, link: &SharedGame, cx: &mut Context) {
        self.put_on_board(before.clone(), false, cx);
        cx.session.receive_turn(before.after_link(link));
        self.save(cx);
        let (seats, steps) = (cx.session.seats(), cx.session.recent_steps().steps());
        let mut news: Vec<Text> = answer_to_offer(before, link).into_iter().collect();
        // The board shows how things stand now, but not a round that has ended and been dealt over.
        for (taken, next) in steps.iter().zip(steps.iter().skip(1)).filter(|(taken, _)| taken.round_end().is_some()) {
            news.extend(taken.summary.iter().map(|summary| narration::spoken_move(seats, summary)));
            news.extend((next.step == Step::Deal).then(|| narration::round_result(seats, &taken.after)));
        }
        let dealt = steps.iter().rfind(|taken| taken.step == Step::Deal);
        news.extend(dealt.map(|taken| say("link.dealt").with("round", taken.after.round())));
        if !news.is_empty() {
            cx.notices.show_banner(BannerKind::Game, Text::Sentences(news), None);
        }
    }
}

fn answer_to_offer(before: &Game, link: &SharedGame) -> Option<Text> {
    let (own, theirs) = (before.steps(), link.record.steps());
    let agreed = match before.correspondence().own_offer? {
        Offer::Settle => theirs.get(own.len()) == Some(&Step::Settle),
        Offer::Finish => theirs.get(own.len()) == Some(&Step::Finish),
        Offer::Reopen => !theirs.starts_with(own),
    };
    Some(say(if agreed { "offer.agreed" } else { "offer.declined" }))
}
