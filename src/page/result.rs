//! The ending of a round or a match: the seeds counted out side by side, and what comes next. The board stays in view.

use super::activity::review;
use super::controls::{button, row, send};
use super::dialogs::new_game;
use super::dialogs::share::qr_code;
use super::widget::{Widget, el, line};
use crate::app::{Action, App, GameAction, GameChoices};
use crate::game::{Command, Opponent, Seats};
use crate::notation::Offer;
use crate::rules::{Ending, NextRound, Phase, RoundEnd, Side, Step};
use crate::search::Level;
use crate::words::{Text, narration, say};

/// The fewest and the most seeds that a line of the count has room for.
const LINE: [u32; 2] = [16, 30];

/// An offer has its own words and buttons, and comes first.
pub fn is_due(app: &App) -> bool {
    let (session, has_ended) = (app.session(), !matches!(app.session().state().phase(), Phase::Race | Phase::Play));
    has_ended && !app.is_showing() && session.is_playing_match() && !session.game().has_offer_waiting()
}

pub fn ending(app: &App) -> Widget {
    let (session, seats, state) = (app.session(), app.seats(), app.session().state());
    let why = session.recent_steps().last().and_then(|last| last.round_end()).filter(|&why| why != RoundEnd::Goal);
    let why = why.map(|why| narration::round_end(seats, state.position(), why));
    let reason = match state.phase() {
        // A goal that was reached on the board shows in the count. A round that ran out first needs explaining.
        Phase::Over(_) if state.position().variant().goal().is_some() && why.is_some() => {
            why.map(|why| why.then(say("match.round-first")))
        }
        Phase::Over(outcome) if outcome.by == Ending::Goal => None,
        Phase::Over(outcome) => Some(Text::Sentences(
            why.into_iter().chain([narration::ending(seats, outcome.by, outcome.winner)]).collect(),
        )),
        _ => {
            let has_territory = state.position().variant().options().next_round == NextRound::Territory;
            let match_ends = say(if has_territory { "round.choice.territory" } else { "round.choice" });
            Some(Text::Sentences(why.into_iter().chain([match_ends]).collect()))
        }
    };
    // By link, a result that the friend has not seen is first of all to be sent.
    let to_send = session.game().has_news_for_friend().then(|| send(app));
    let selectors = [if to_send.is_some() { "button" } else { "button.primary" }, "button"];
    let steps =
        selectors.into_iter().zip(next_steps(app)).map(|(selector, (label, action))| line(selector, label).on(action));
    let others = row()
        .child(button("button.quiet", "welcome.choose", new_game::open(app)))
        .maybe(review::open(app, "button.quiet"));
    let heading = el("div.verdict")
        .child(line("h2", narration::turn_or_result(seats, state)).attr("id", "result"))
        .maybe(app.notices().status().cloned().or(reason).map(|reason| line("p.detail", reason)));
    let ending = el("section.result")
        .attr("aria-labelledby", "result")
        .attr("tabindex", "-1")
        .flag("data-first", true)
        .child(heading)
        .child(count(app))
        .child(el("div.next").child(row().maybe(to_send).children(steps)).child(others))
        .maybe(take_home(app));
    el("div.dock.ending").child(ending)
}

/// The obvious one first.
fn next_steps(app: &App) -> Vec<(Text, Action)> {
    let (state, seats, again) = (app.session().state(), app.seats(), new_game::like_this_one(app));
    let winner = if let Phase::Over(outcome) = state.phase() { outcome.winner } else { state.position().leader() };
    // A position that someone has set is not a game to begin again at another level.
    let is_ladder = winner == Some(seats.side) && !app.session().game().record().has_own_start();
    let harder = seats.level().filter(|_| is_ladder).and_then(|level| Level::new(level.number() + 1)).map(|level| {
        let opponent = Opponent::Computer(level);
        (narration::opponent(opponent), GameChoices { seats: Seats { opponent, ..seats }, ..again })
    });
    if state.phase() == Phase::Settled {
        let finish = match harder {
            _ if seats.by_link() => (say("offer.finish"), Command::Offer(Offer::Finish).into()),
            Some((level, chosen)) => {
                (say("round.finish-for-level").with("level", level), GameAction::FinishFor(Some(chosen)).into())
            }
            None => (say("round.finish-for-another"), GameAction::FinishFor(None).into()),
        };
        return vec![(say("round.go-on").with("round", state.round() + 1), Command::Take(Step::Deal).into()), finish];
    }
    let harder =
        harder.map(|(level, chosen)| (say("match.harder").with("level", level), GameAction::New(chosen).into()));
    let longer = (again.rules.goal().is_some() && app.config().offers_both_lengths())
        .then(|| (say("welcome.full"), GameAction::Rematch(again.rules.full()).into()));
    let same = (say("match.again"), GameAction::PlayAgain.into());
    let steps = if harder.is_some() { [harder, longer, Some(same)] } else { [Some(same), longer, None] };
    steps.into_iter().flatten().collect()
}

fn count(app: &App) -> Widget {
    let (seats, board) = (app.seats(), app.session().state().position().board());
    let across = Side::BOTH.map(|side| board.holding(side)).into_iter().fold(LINE[0], u32::max).min(LINE[1]);
    let tally = |side: Side| {
        let seeds = (0..board.holding(side)).map(|nth| el("i").attr("style", format!("--nth:{nth}")));
        [
            line("span", narration::name(seats, side)),
            el("div.tally").children(seeds),
            line("b", board.holding(side).into()),
        ]
    };
    el("div.score").attr("style", format!("--across:{across}")).children(tally(seats.side)).children(tally(!seats.side))
}

fn take_home(app: &App) -> Option<Widget> {
    Some(
        el("figure.take-home")
            .child(qr_code(&app.config().take_home_link(app.session().game())?)?)
            .child(line("figcaption", say("match.take-home"))),
    )
}
