//! The summary of a review: its graph, its turning points and its moves.

use crate::app::{Action, GameAction};
use crate::game::{Command, Game, Prospect, PuzzleAttempt, Review};
use crate::page::controls::{button, heading, paragraph, primary, quiet, row};
use crate::page::widget::{Widget, el, line};
use crate::rules::{Phase, Side, Step};
use crate::words::{Text, advice, narration, say};

const GRAPH_WIDTH: usize = 300;
const GRAPH_HALF_HEIGHT: i32 = 44;

pub fn summary(review: &Review, game: &Game) -> Widget {
    let (record, mistakes) = (game.record(), review.mistakes(game));
    let can_play_on = record.states()[review.at()].phase() == Phase::Play;
    let retry =
        mistakes.first().map_or(Action::Wait, |first| Action::begin(PuzzleAttempt::new(first, None, &mistakes)));
    let onwards = row()
        .child(primary(say!("review.retry"), retry).enabled(!mistakes.is_empty()))
        .child(button(say!("review.play-on"), GameAction::PlayOnFromHere).enabled(can_play_on));
    let points = review.turning_points();
    let turning_points = points.iter().filter_map(|&at| {
        let verdict = review.verdict(at)?;
        let name = line("b", move_name_and_idea(review, game, at));
        let point = el("button.point").child(name).child(line("span", advice::cost(verdict)));
        Some(point.key(&at.to_string()).flag("aria-current", at == review.at()).on(Command::Review(at)))
    });
    let moves = review.moves().filter_map(|at| {
        let Step::Move(hole) = record.steps()[at] else { return None };
        let name = narration::moves(record.states()[at].position(), &[hole]);
        let shown = [name.as_str(), if points.contains(&at) { "?" } else { "" }].concat();
        let button =
            line("button", shown.into()).attr("aria-label", numbered(review, game, at, &name)).on(Command::Review(at));
        Some(button.flag("aria-current", at == review.at()).flag("data-far", mover(game, at) != game.seats().side))
    });
    let rounds =
        [say!("review.earlier-round"), say!("review.later-round")].into_iter().zip(review.neighbours(game.steps()));
    el("div.review")
        .child(graph(review, game))
        .child(onwards)
        .maybe((!review.is_complete()).then(|| progress(review)))
        .child(heading(say!("review.points")))
        .children(turning_points)
        .maybe((points.is_empty() && review.is_complete()).then(|| paragraph(say!("review.no-points"))))
        .child(heading(say!("review.moves")))
        .child(el("div.moves").children(moves))
        .child(row().children(rounds.filter_map(|(label, at)| Some(quiet(label, Command::Review(at?))))))
}

fn mover(game: &Game, at: usize) -> Side {
    game.record().states()[at].position().mover()
}

pub fn move_name(review: &Review, game: &Game, at: usize) -> Text {
    let Some(&Step::Move(hole)) = game.steps().get(at) else { return say!("review.end") };
    numbered(review, game, at, hole.name())
}

pub fn move_name_and_idea(review: &Review, game: &Game, at: usize) -> Text {
    let mistake = review.verdict(at).filter(|verdict| verdict.is_mistake());
    let idea = mistake.map(|verdict| advice::mistaken_idea(verdict.reason().map(|reason| reason.idea)));
    move_name(review, game, at).and(idea.map(|idea| Text::from("·").then(idea)))
}

fn numbered(review: &Review, game: &Game, at: usize, played: &str) -> Text {
    say!("review.move", who = (game.seats(), mover(game, at)), number = at - review.moves().start + 1, hole = played)
}

fn progress(review: &Review) -> Widget {
    let bar = el("progress").attr("max", review.moves().len()).attr("value", review.verdicts().count());
    let label = if review.is_stopped() { say!("review.go-on") } else { say!("review.stop") };
    row()
        .key("progress")
        .child(bar.attr("aria-label", say!("review.progress")))
        .child(quiet(label, Command::StopReview(!review.is_stopped())).key("stop"))
}

fn graph(review: &Review, game: &Game) -> Widget {
    let (near, who) = (game.seats().side, (game.seats(), game.seats().side));
    let before_each = review.verdicts().map(|(at, verdict)| (at, verdict.worth_to(near)[0]));
    let at_the_end = review.verdicts().last().map(|(at, verdict)| (at + 1, verdict.worth_to(near)[1]));
    let leads: Vec<(usize, i32)> = before_each.chain(at_the_end).map(|(at, lead)| (at, lead.into())).collect();
    let (reach, [top, bottom], label) = if game.header().rules.goal().is_some() {
        (Prospect::SURE.into(), [say!("analysis.tag.win"), say!("analysis.tag.loss")], say!("review.chances", who))
    } else {
        let reach = (leads.iter().map(|(_, lead)| lead.abs()).max().unwrap_or(0) / 50 + 1) * 50;
        (reach, [reach, -reach].map(|it| narration::signed(it as i16).into()), say!("review.graph", who))
    };
    let x = |at: usize| (at - review.moves().start) * GRAPH_WIDTH / review.moves().len();
    let point = |&(at, lead): &(usize, i32)| format!("{} {}", x(at), -lead * GRAPH_HALF_HEIGHT / reach);
    let (from, points) = (leads.first().map_or(0, |&(at, _)| x(at)), review.turning_points());
    let curve: String = leads.iter().map(|lead| ["L", &point(lead)].concat()).collect();
    let dots: String =
        leads.iter().filter(|(at, _)| points.contains(at)).map(|it| ["M", &point(it), "h0"].concat()).collect();
    let plot = el("svg")
        .attr("viewBox", "-32 -48 337 96")
        .attr("aria-hidden", "true")
        .child(el("path.area").attr("d", format!("M{from} 0{curve}V0z")))
        .child(el("path.axis").attr("d", format!("M0 0H{GRAPH_WIDTH}")))
        .child(el("path.now").attr("d", format!("M{} -46v92", x(review.at()))))
        .child(el("path.dots").attr("d", dots))
        .child(line("text", top).attr("x", "-31").attr("y", "-37"))
        .child(line("text", bottom).attr("x", "-31").attr("y", "45"));
    el("figure.graph").child(line("figcaption", label)).child(plot)
}
