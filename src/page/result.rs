//! The ending of a round or a match: who won, by how much, and what comes next.

use super::controls::{emblem, icon, row, send, show_again, tool};
use super::dialogs::share::qr_code;
use super::dialogs::{home, new_game};
use super::widget::{Widget, el, line};
use crate::app::{Action, Configuration, Dialog, GameAction, GameChoices, Library};
use crate::game::{Command, Game, Opponent, Seats, Session};
use crate::notation::Offer;
use crate::rules::{Ending, NextRound, Phase, RoundEnd, Side, Step};
use crate::saves::Progress;
use crate::search::Level;
use crate::words::{Text, narration, say};

const ROUNDS_MARKED: usize = 12;

/// `status` takes the place of the reason.
pub fn ending(session: &Session, config: &Configuration, library: &Library, status: Option<&Text>) -> Widget {
    let (live, game, seats, state) = (session.live(), session.game(), session.game().seats(), session.game().state());
    let (winner, progress) = (game.celebrated(), library.progress());
    let why = live.recent_steps().last().and_then(|last| last.round_end()).filter(|&why| why != RoundEnd::Goal);
    let ran_out = live.recent_steps().last_move().and_then(|played| narration::ran_out(seats, played));
    let why = ran_out.or(why.map(|why| narration::round_end(seats, state.position(), why)));
    let reason = match state.phase() {
        // A goal that was reached on the board shows in the count. A round that ran out first needs explaining.
        Phase::Over(_) if state.position().variant().goal().is_some() && why.is_some() => {
            why.map(|why| why.then(say!("match.round-first")))
        }
        Phase::Over(outcome) if outcome.by == Ending::Goal => None,
        Phase::Over(outcome) => Some(Text::Sentences(
            why.into_iter().chain([narration::ending(seats, outcome.by, outcome.winner)]).collect(),
        )),
        _ => {
            let has_territory = state.position().variant().options().next_round == NextRound::Territory;
            let match_ends = if has_territory { say!("round.choice.territory") } else { say!("round.choice") };
            Some(Text::Sentences(why.into_iter().chain([match_ends]).collect()))
        }
    };
    // By link, a result that the friend has not seen is first of all to be sent.
    let to_send = game.has_news_for_friend().then(|| send(game, config));
    let can_review = game.steps().iter().any(Step::is_move) && config.has_full_controls() && game.allows_advice();
    let [mut first, mut other] = next_steps(game, config, new_game::like_this_one(session, config));
    if let (Phase::Over(outcome), Some(_)) = (state.phase(), seats.level()) {
        let is_on_path = config.has_home()
            && game.header().rules.goal().is_some()
            && (game.has_usual_start() || game.is_challenge());
        let path = library.path(state.position().rules(), seats.side).filter(|_| is_on_path);
        match outcome.winner {
            Some(side) if side == seats.side => other = path.and_then(home::next_step).unwrap_or(other),
            Some(_) if can_review => (first, other) = ((say!("match.retry"), Command::RetryWorst.into()), first),
            _ => {}
        }
    }
    let (label, action) = first;
    let picture = icon(if state.phase() == Phase::Settled { "resume" } else { "rematch" });
    let main = el(if to_send.is_some() { "button" } else { "button.primary.again" })
        .on(action)
        .child(picture)
        .child(line("span", label));
    let next = row()
        .maybe(to_send)
        .child(main)
        .child(line("button", other.0).on(other.1))
        .maybe(show_again(live))
        .maybe(can_review.then(|| tool(say!("tool.review"), Command::ReviewWorst)));
    let is_explained = reason.is_some();
    let detail = status.cloned().or(reason).into_iter().chain(games_won(game, progress).map(tally)).reduce(Text::then);
    let verdict = el("div.verdict")
        .child(score(game, seats.side))
        .child(line("h2", headline(game)).attr("id", "result"))
        .child(score(game, !seats.side));
    let ending = el("section.result")
        .attr("aria-labelledby", "result")
        .attr("tabindex", "-1")
        .flag("data-first", true)
        .flag("data-explained", is_explained)
        .child(
            el("div.words").child(verdict).maybe(tug_of_war(game)).maybe(detail.map(|detail| line("p.detail", detail))),
        )
        .child(next);
    el("div.dock.ending")
        .flag("data-ours", winner.is_some_and(|side| seats.is_here(side)))
        .flag("data-near", winner == Some(seats.side))
        .child(ending)
        .maybe(take_home(game, config))
}

fn headline(game: &Game) -> Text {
    match game.swing() {
        Some((_, 0)) => say!("round.no-swing"),
        Some((gainer, n)) => say!("round.swing", who = (game.seats(), gainer), n),
        None => narration::turn_or_result(game.seats(), game.state()),
    }
}

/// All the counters as one rope: the near side's share, what has just changed hands, and where each round left it.
/// The match is won at either end.
fn tug_of_war(game: &Game) -> Option<Widget> {
    let (shares, total) = (game.shares(), game.header().rules.options().total());
    let &now = shares.last().filter(|_| game.state().phase() == Phase::Settled)?;
    let before = shares.iter().rev().nth(1).map_or(total / 2, |&share| share);
    let at = |share: u8| format!("{}%", u32::from(share) * 100 / u32::from(total));
    let style = format!("--share:{};--from:{};--to:{}", at(now), at(now.min(before)), at(now.max(before)));
    let marks = shares
        .iter()
        .rev()
        .skip(1)
        .take(ROUNDS_MARKED)
        .map(|&share| el("i").attr("style", format!("left:{}", at(share))));
    let told = say!(
        "round.shares",
        who = (game.seats(), game.seats().side),
        total,
        shares = Vec::from_iter(shares.iter().rev().take(ROUNDS_MARKED).rev().map(u8::to_string)).join(", ")
    );
    Some(el("div.tug").attr("role", "img").attr("aria-label", told).attr("style", style).children(marks))
}

/// The games that each of two people at this screen has won, once there are any.
fn games_won(game: &Game, progress: &Progress) -> Option<String> {
    let near = Some(game.seats()).filter(|seats| seats.opponent == Opponent::Human)?.side;
    let wins = progress.results.tally(game.names());
    (wins != [0; 2]).then(|| format!("{}–{}", wins[near], wins[!near]))
}

fn tally(score: String) -> Text {
    say!("match.tally", score)
}

/// For the bar, which has room for a crown and the numbers.
pub fn tally_in_brief(game: &Game, progress: &Progress) -> Option<Widget> {
    let score = games_won(game, progress)?;
    let picture =
        el("span").attr("role", "img").attr("aria-label", tally(score.clone())).attr("title", tally(score.clone()));
    Some(picture.child(icon("crown")).child(line("span", score.into())))
}

/// The obvious one, and another. `again` is another game like this one.
fn next_steps(game: &Game, config: &Configuration, again: GameChoices) -> [(Text, Action); 2] {
    let (state, seats) = (game.state(), game.seats());
    // A position that someone has set is not a game to begin again at another level.
    let is_ladder = state.round_result() == Some(Some(seats.side)) && game.has_usual_start();
    let harder = seats.level().filter(|_| is_ladder).and_then(|level| Level::new(level.number() + 1)).map(|level| {
        (level.number(), GameChoices { seats: Seats { opponent: Opponent::Computer(level), ..seats }, ..again })
    });
    if state.phase() == Phase::Settled {
        let finish = match harder {
            _ if seats.by_link() => (say!("offer.finish"), Command::Offer(Offer::Finish).into()),
            Some((level, chosen)) => (say!("round.finish-for-level", level), Dialog::Finish(Some(chosen)).into()),
            None => (say!("round.finish-for-another"), Dialog::Finish(None).into()),
        };
        return [(say!("round.go-on", round = state.round() + 1), Command::Take(Step::Deal).into()), finish];
    }
    let other = match harder {
        Some((level, chosen)) => (say!("match.harder", level), GameAction::New(chosen).into()),
        None if again.rules.goal().is_some() && config.offers_both_lengths() => {
            (say!("welcome.full"), GameAction::Rematch(again.rules.full()).into())
        }
        None => (say!("menu.new"), Dialog::NewGame(again).into()),
    };
    [(say!("match.again"), GameAction::PlayAgain.into()), other]
}

fn score(game: &Game, side: Side) -> Widget {
    el("div.score")
        .key(&side.to_string())
        .child(line("span.unseen", narration::name(game.seats(), side)))
        .child(emblem(side == game.seats().side))
        .child(line("b", game.state().position().board().holding(side).into()))
}

fn take_home(game: &Game, config: &Configuration) -> Option<Widget> {
    let code = qr_code(&config.take_home_link(game)?)?;
    Some(el("figure.take-home").child(code).child(line("figcaption", say!("match.take-home"))))
}
