//! The words and controls of the players' match.

use super::view::{View, hint, language_tool, undo_redo_and_hint};
use crate::app::{Configuration, Dialog, Guides, Library, PlaybackAction};
use crate::board::Playback;
use crate::game::{Coaching, Command, Game, MoveSummary, Opponent, Origin, RecentSteps, Session};
use crate::notation::Offer;
use crate::page::caption::Caption;
use crate::page::controls::{button, primary, quiet, row, send, show_again, start_race, tool};
use crate::page::result;
use crate::page::widget::{Widget, el, line};
use crate::rules::{Phase, Position, QUIET_LIMIT, Side, Step};
use crate::words::{Text, advice, narration, rulebook, say, say_of};

pub struct Play<'a> {
    pub session: &'a Session,
    pub config: &'a Configuration,
    pub playback: &'a Playback,
    pub guides: &'a Guides,
    /// Whether the player has ever previewed a move.
    pub has_pointed: bool,
}

impl Play<'_> {
    pub fn view(&self, library: &Library, status: Option<&Text>) -> View {
        let (session, config, playback, game) = (self.session, self.config, self.playback, self.session.game());
        let title = match game.header().rules.goal() {
            Some(goal) => say!("house.goal", goal),
            None => say!("round.number", round = game.state().round()),
        };
        let invitation = invitation(game).filter(|_| session.awaits_move());
        let (tools, controls) = match invitation {
            Some(_) => (
                language_tool(config).into_iter().chain(hint(session, playback)).collect(),
                row().child(how_to_play(game)).maybe(show_again(session.live())),
            ),
            None => (undo_redo_and_hint(session, playback), self.controls()),
        };
        let caption =
            offer_caption(game).or(invitation).unwrap_or_else(|| Caption::new(self.headline(), self.detail()));
        let mut view = View::new(title, tools, caption, controls);
        view.title.extend(result::tally_in_brief(game, library.progress()));
        // An offer has its own words and buttons, and comes before a result.
        if game.state().round_result().is_some() && !playback.is_showing() && !game.has_offer_waiting() {
            (view.winner, view.own_dock) = (game.celebrated(), Some(result::ending(session, config, library, status)));
            // On a phone, the result has no room for this, and the bar no use for a hint. The style sheet shows one of them.
            view.tools.splice(2..2, show_again(session.live()));
        }
        view
    }

    fn headline(&self) -> Text {
        let (session, live, seats) = (self.session, self.session.live(), self.session.game().seats());
        let turn = narration::turn_or_result(seats, live.state());
        match live.recent_steps().last_move() {
            _ if session.is_computers_turn() && self.playback.is_held() => turn,
            _ if session.is_computers_turn() || live.is_weighing_offer() => say!("turn.thinking"),
            Some(last) if last.plays_again() => say!("again", who = (seats, last.side)),
            _ if is_new_challenge(live.game()) && live.game().header().rules.options().has_race() => {
                say!("challenge.title")
            }
            _ if is_new_challenge(live.game()) => say!("challenge.opening"),
            _ if self.guides.coaching == Some(Coaching::Explains) && !seats.are_both_here() => {
                rulebook::aim(live.game().header().rules)
            }
            _ => turn,
        }
    }

    fn detail(&self) -> Option<Text> {
        let (live, game, coach) = (self.session.live(), self.session.game(), self.session.live().coach());
        let (seats, position, rules) = (game.seats(), game.state().position(), game.header().rules);
        let (is_own_turn, explains) =
            (seats.is_here(position.mover()), self.guides.coaching == Some(Coaching::Explains));
        Some(match game.state().phase() {
            Phase::Race if self.config.races_by_tap(seats) => say!("race.how"),
            Phase::Race => say!("race.how-by-lots"),
            Phase::Settled | Phase::Over(_) => return None,
            Phase::Play if !is_own_turn && seats.by_link() => say!("link.send"),
            Phase::Play if coach.is_finding_hint() => say!("hint.finding"),
            Phase::Play if is_new_challenge(game) => say!("challenge.how", n = rules.goal()?),
            Phase::Play if coach.play_out().is_some() => advice::play_out(seats, position, coach.play_out()?)?,
            Phase::Play if live.can_offer(Offer::Settle) => {
                say!("settle.quiet", limit = QUIET_LIMIT, n = position.quiet())
            }
            Phase::Play if seats.opponent == Opponent::Unknown && !game.is_played() => say!("viewing.text"),
            Phase::Play if explains && seats.are_both_here() => {
                rulebook::aim(rules).then(rulebook::how_to_gain(&rules.options()))
            }
            Phase::Play if explains => rulebook::how_to_gain(&rules.options()),
            Phase::Play
                if self.guides.guided.and_then(|it| MoveSummary::of(position, it)).is_some_and(|it| it.laps > 1) =>
            {
                say!("coach.relay")
            }
            Phase::Play => match (narration::last_turn(seats, &live.recent_steps().last_turn()), game.steps().last()) {
                (Some(told), _) => told,
                (_, Some(Step::Deal)) => narration::deal(seats, game.record().states()[game.cursor() - 1].position()),
                (_, Some(Step::Race(_))) => narration::race_result(seats, live.recent_steps().last()?)
                    .and(is_own_turn.then(|| say!("turn.first"))),
                _ => is_own_turn.then(|| say!("turn.first"))?,
            },
        })
    }

    fn controls(&self) -> Widget {
        let (session, config, live, game) = (self.session, self.config, self.session.live(), self.session.game());
        if game.state().phase() == Phase::Race {
            return start_race(live, config);
        } else if let Some([main, other]) = offer_buttons(game, config) {
            return row().child(main.flag("data-claim", true)).child(other);
        }
        let play_out = live.coach().play_out().map(|_| button(say!("ending.play-out"), Command::PlayOut));
        let settle = live.can_offer(Offer::Settle).then(|| button(say!("settle.offer"), Dialog::Settle));
        // A phone has no room for the replays beside both.
        if play_out.is_some() && settle.is_some() {
            return row().maybe(play_out).maybe(settle);
        }
        let (tip, in_play) = (self.tip(), game.state().phase() == Phase::Play);
        let is_to_send = game.seats().by_link() && in_play && !session.awaits_move();
        let sit_at = |side: Side| button(say!("viewing.sit", side = say_of!("side", side)), Command::SitAt(side));
        let own_again = |at| tool(say!("tool.own-again"), PlaybackAction::ShowAgainFrom(at));
        row()
            .children(
                Side::BOTH.into_iter().filter(|_| in_play && game.seats().opponent == Opponent::Unknown).map(sit_at),
            )
            .maybe(is_to_send.then(|| send(game, config)))
            .maybe(
                (is_to_send && config.can_send())
                    .then(|| quiet(say!("link.more"), Dialog::Share { position_only: false })),
            )
            .maybe(play_out.or(settle))
            .flag("data-tip", tip.is_some())
            .maybe(tip)
            .maybe(show_again(live).filter(|_| !session.is_computers_turn()))
            .maybe(RecentSteps::start_of_own_turn(game).map(own_again))
    }

    /// How to see a move before making it, until the newcomer has. The style sheet picks the words for their device.
    fn tip(&self) -> Option<Widget> {
        let is_new =
            matches!(self.guides.coaching, Some(Coaching::Explains | Coaching::ShowsGains)) && !self.has_pointed;
        let ways = [line("span.by-touch", say!("coach.hold")), line("span.by-pointer", say!("coach.point"))];
        (is_new && !self.guides.has_finger).then(|| el("p.tip").children(ways))
    }
}

fn is_new_challenge(game: &Game) -> bool {
    game.cursor() == 0 && game.is_challenge()
}

/// For someone who has opened a friend's first link, and has yet to move.
fn invitation(game: &Game) -> Option<Caption> {
    let (sent, name) = (game.correspondence(), &game.names()[!game.seats().side]);
    let is_new = matches!(game.origin(), Origin::Invited(_)) && sent.turn == 1 && game.cursor() == sent.received;
    let rules = rulebook::name(game.header().rules.ruleset());
    let headline = if name.is_empty() {
        say!("link.invited.unnamed", rules)
    } else {
        say!("link.invited.named", name = Text::typed(name), rules)
    };
    is_new.then(|| {
        Caption::new(headline, say!("link.invited.how").and(sent.allows_advice.then(|| say!("link.invited.advice"))))
    })
}

fn how_to_play(game: &Game) -> Widget {
    let rules = game.header().rules;
    button(say!("link.invited.rules", rules = rulebook::name(rules.ruleset())), Dialog::Rules(rules))
}

fn offer_caption(game: &Game) -> Option<Caption> {
    let (position, near) = (game.state().position(), game.seats().side);
    let stores =
        |it: Position| say!("offer.would-give", own = it.board().store(near), friends = it.board().store(!near));
    Some(match (game.open_offer(), game.correspondence().own_offer) {
        (Some(Offer::Settle), _) => {
            Caption::new(say!("offer.friends.settle"), position.settle_by_agreement(&mut ()).ok().map(stores))
        }
        (Some(Offer::Finish), _) => Caption::new(say!("offer.friends.finish"), stores(*position)),
        (Some(Offer::Reopen), _) => Caption::new(say!("offer.friends.reopen"), None),
        (None, Some(Offer::Settle)) => Caption::new(say!("offer.own.settle"), say!("link.send")),
        (None, Some(Offer::Finish)) => Caption::new(say!("offer.own.finish"), say!("link.send")),
        (None, Some(Offer::Reopen)) => Caption::new(say!("offer.own.reopen"), say!("link.send")),
        (None, None) => return None,
    })
}

fn offer_buttons(game: &Game, config: &Configuration) -> Option<[Widget; 2]> {
    let answer = |agreed| Command::Answer { agreed };
    match (game.open_offer(), game.correspondence().own_offer) {
        (Some(_), _) => {
            Some([primary(say!("offer.agree"), answer(true)), button(say!("offer.decline"), answer(false))])
        }
        (None, Some(_)) => Some([send(game, config), button(say!("offer.withdraw"), Command::WithdrawOffer)]),
        (None, None) => None,
    }
}
