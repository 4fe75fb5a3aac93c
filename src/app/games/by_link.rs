//! A turn that is sent to a friend as a link, and the friend's when it arrives.

use std::rc::Rc;

use super::import::is_only_words;
use super::{Context, Library};
use crate::app::output::BannerKind;
use crate::app::{Attributes, Configuration, GameAction};
use crate::game::{Game, GameKey, LinkStatus, Opponent, Origin, Seats, is_invitation};
use crate::notation::{GameId, Offer, Record, SharedGame, fingerprint};
use crate::rules::{Phase, Side, Step};
use crate::saves::Save;
use crate::words::{Text, narration, rulebook, say};

impl Library {
    /// `side` is the recipient's. Whatever the link, this device is left with one live copy of the game.
    pub(super) fn receive(&mut self, link: &SharedGame, side: Side, asked: &Attributes, cx: &mut Context) {
        let sender = &*asked.sender;
        let games: Vec<_> = self.saves.games(|game| game.seats.by_link()).collect();
        let played_at = |side: Side| {
            let copies = games.iter().filter(|save| save.game.seats().side == side && save.game.is_game_of(link));
            copies.min_by_key(|save| Some(save.game.shared_id()) != link.heading.id).cloned()
        };
        match (played_at(side), played_at(!side)) {
            (Some(own), _) => self.continue_game(own, link, sender, cx),
            (None, Some(sender)) => {
                self.switch_to(sender.game, false, cx);
                let join = (say!("link.take-side"), GameAction::TakeFriendsSide(Rc::new(link.clone())).into());
                cx.notices.show_banner(BannerKind::Game, say!("link.own"), Some(join));
            }
            (None, None) => {
                let invited = games.iter().find(|save| save.game.seats().side == side && save.game.is_related_to(link));
                self.join(link, side, sender, asked.advice, cx);
                if let Some(invited) = invited {
                    cx.session.game_mut().name(side, &invited.game.names()[side]);
                    cx.notices.show_banner(BannerKind::Game, say!("link.another-answer"), None);
                }
            }
        }
    }

    /// Takes a seat in a game that is new to this device.
    pub(super) fn join(&mut self, link: &SharedGame, side: Side, sender: &str, allows_advice: bool, cx: &mut Context) {
        let seats = Seats { opponent: Opponent::Link, side };
        let game = self
            .make_game(Origin::Invited(side), Record::new(*link.record.start()), seats, cx.config)
            .with_advice(allows_advice);
        let id = match link.heading.id {
            // Others may answer the same invitation.
            Some(id) if is_invitation(link) && !id.is_stand_in() => id.relative(&mut self.rng),
            id => id.unwrap_or_else(|| GameId::stand_in(fingerprint(&link.compact()))),
        };
        let is_taken = self.saves.has(GameKey::new(id, game.origin()));
        self.take_turn(&if is_taken { game } else { game.copy_as(id) }, link, sender, cx);
    }

    fn continue_game(&mut self, own: Save, link: &SharedGame, sender: &str, cx: &mut Context) {
        let status = own.game.link_status(link);
        match status {
            LinkStatus::Continues | LinkStatus::Diverges => self.take_turn(&own.game, link, sender, cx),
            _ => self.switch_to(own.game.clone(), false, cx),
        }
        if status == LinkStatus::Current {
            name_friend(sender, cx);
        }
        let (other_version, why) = match status {
            LinkStatus::Continues => return,
            LinkStatus::Current => return cx.session.receive_turn(cx.session.game().clone()),
            LinkStatus::Older => return cx.notices.show_banner(BannerKind::Game, say!("link.older"), None),
            LinkStatus::Diverges => (own, say!("link.differs")),
            LinkStatus::Crosses => (Save { game: own.game.after_link(link), ..own }, say!("link.crossed")),
        };
        let look = GameAction::Resume(self.add(other_version)).into();
        self.list_waiting(cx.session.game().key());
        cx.notices.show_banner(BannerKind::Game, why, Some((say!("link.other-version"), look)));
    }

    fn take_turn(&mut self, before: &Game, link: &SharedGame, sender: &str, cx: &mut Context) {
        self.put_on_board(before.clone(), false, cx);
        cx.session.receive_turn(before.after_link(link));
        name_friend(sender, cx);
        self.save(cx);
        let (seats, steps) = (cx.session.live().seats(), cx.session.live().recent_steps().steps());
        let mut news: Vec<Text> = answer_to_offer(before, link).into_iter().collect();
        // The board shows how things stand now, but not a round that has ended and been dealt over.
        for (taken, next) in steps.iter().zip(steps.iter().skip(1)).filter(|(taken, _)| taken.round_end().is_some()) {
            news.extend(taken.summary.iter().map(|summary| narration::spoken_move(seats, summary)));
            news.extend((next.step == Step::Deal).then(|| narration::round_result(seats, &taken.after)));
        }
        let dealt = steps.iter().rfind(|taken| taken.step == Step::Deal);
        news.extend(dealt.map(|taken| say!("link.dealt", round = taken.after.round())));
        if !news.is_empty() {
            cx.notices.show_banner(BannerKind::Game, Text::Sentences(news), None);
        }
    }
}

/// The words that go with a turn's link, and the link.
pub fn message_to_friend(game: &Game, config: &Configuration) -> [String; 2] {
    let (name, rules) = (Text::typed(game.own_name()), rulebook::name(game.header().rules.ruleset()));
    let forms = match game.correspondence().turn {
        0 => {
            [say!("link.message.invite.named", name, rules = rules.clone()), say!("link.message.invite.unnamed", rules)]
        }
        _ => [say!("link.message.turn.named", name, rules = rules.clone()), say!("link.message.turn.unnamed", rules)],
    };
    let forms = forms.map(|form| form.and((game.correspondence().turn > 0).then(|| standing(game))));
    let [named, unnamed] = forms.each_ref().map(config.wording(game.names()));
    // The friend may paste the whole message, in which a name must not pass for a game.
    [if !game.own_name().is_empty() && is_only_words(&named) { named } else { unnamed }, config.game_link(game)]
}

/// The result, or the move's number and the score, for the friend to read.
fn standing(game: &Game) -> Text {
    let (state, friend) = (game.state(), !game.seats().side);
    let [yours, others] = [friend, !friend].map(|side| state.position().board().holding(side));
    let moves = game.steps().iter().filter(|step| step.is_move()).count();
    match state.phase() {
        Phase::Over(outcome) if outcome.winner == Some(friend) => say!("link.standing.won", yours, others),
        Phase::Over(outcome) if outcome.winner.is_some() => say!("link.standing.lost", yours, others),
        Phase::Over(_) => say!("link.standing.drawn", yours, others),
        Phase::Settled => say!("link.standing.round", round = state.round(), yours, others),
        _ => say!("link.standing.move", moves, yours, others),
    }
}

/// A link without a name leaves the one that is known.
fn name_friend(sender: &str, cx: &mut Context) {
    if !sender.is_empty() {
        let game = cx.session.game_mut();
        game.name(!game.seats().side, sender);
    }
}

fn answer_to_offer(before: &Game, link: &SharedGame) -> Option<Text> {
    let (own, theirs) = (before.steps(), link.record.steps());
    let agreed = match before.correspondence().own_offer? {
        Offer::Settle => theirs.get(own.len()) == Some(&Step::Settle),
        Offer::Finish => theirs.get(own.len()) == Some(&Step::Finish),
        Offer::Reopen => !theirs.starts_with(own),
    };
    Some(if agreed { say!("offer.agreed") } else { say!("offer.declined") })
}
