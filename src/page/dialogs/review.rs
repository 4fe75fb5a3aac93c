//! The summary of a review: its graph, its turning points and its moves.

use super::puzzles;
use crate::app::{Action, App, GameAction};
use crate::game::{Command, Prospect, Review, Seats};
use crate::page::controls::{button, heading, paragraph, row};
use crate::page::widget::{Widget, el, line};
use crate::rules::{Phase, Side, Step};
use crate::words::{Text, advice, narration, say, say_of};

const GRAPH_WIDTH: usize = 300;
const GRAPH_HALF_HEIGHT: i32 = 44;

pub fn summary(app: &App, review: &Review) -> Widget {
    let (session, record) = (app.session(), app.session().game().record());
    let can_play_on = session.state().phase() == Phase::Play;
    let mistakes = review.mistakes(session.game());
    let retry = button("button.primary", "review.retry", mistakes.first().map_or(Action::Wait, puzzles::attempt));
    let onwards = row()
        .child(retry.flag("aria-disabled", mistakes.is_empty()))
        .child(button("button", "review.play-on", GameAction::PlayOnFromHere).enabled(can_play_on));
    let points = review.turning_points();
    let turning_points = points.iter().filter_map(|&at| {
        let verdict = review.verdict(at)?;
        let name = line("b", move_name_and_idea(app, review, at));
        let point = el("button.point").child(name).child(line("span", advice::cost(verdict)));
        Some(point.key(&at.to_string()).flag("aria-current", at == review.at()).on(Command::Review(at)))
    });
    let moves = review.moves().filter_map(|at| {
        let Step::Move(hole) = record.steps()[at] else { return None };
        let name = narration::moves(record.states()[at].position(), &[hole]);
        let shown = [name.as_str(), if points.contains(&at) { "?" } else { "" }].concat();
        let button =
            line("button", shown.into()).attr("aria-label", numbered(app, review, at, &name)).on(Command::Review(at));
        Some(
            button
                .flag("aria-current", at == review.at())
                .flag("data-far", mover(app, at) != session.game().seats().side),
        )
    });
    let rounds =
        ["review.earlier-round", "review.later-round"].into_iter().zip(review.neighbours(session.game().steps()));
    el("div.review")
        .child(graph(app, review))
        .child(onwards)
        .maybe((!review.is_complete()).then(|| progress(review)))
        .child(heading("review.points"))
        .children(turning_points)
        .maybe((points.is_empty() && review.is_complete()).then(|| paragraph("review.no-points")))
        .child(heading("review.moves"))
        .child(el("div.moves").children(moves))
        .child(row().children(rounds.filter_map(|(key, at)| Some(button("button.quiet", key, Command::Review(at?))))))
}

fn mover(app: &App, at: usize) -> Side {
    app.session().game().record().states()[at].position().mover()
}

pub fn move_name(app: &App, review: &Review, at: usize) -> Text {
    let Some(&Step::Move(hole)) = app.session().game().steps().get(at) else { return say("review.end") };
    numbered(app, review, at, hole.name())
}

pub fn move_name_and_idea(app: &App, review: &Review, at: usize) -> Text {
    let reason = review.verdict(at).and_then(|verdict| verdict.reason.as_ref());
    move_name(app, review, at).and(reason.map(|it| Text::from("·").then(advice::mistaken_idea(it.idea))))
}

fn numbered(app: &App, review: &Review, at: usize, played: &str) -> Text {
    let name = narration::about(app.session().game().seats(), mover(app, at), "review.move");
    name.with("number", at - review.moves().start + 1).with("hole", played)
}

fn progress(review: &Review) -> Widget {
    let bar = el("progress").attr("max", review.moves().len()).attr("value", review.verdicts().len());
    let key = if review.is_stopped() { "review.go-on" } else { "review.stop" };
    row()
        .key("progress")
        .child(bar.attr("aria-label", say("review.progress")))
        .child(button("button.quiet", key, Command::StopReview(!review.is_stopped())).key("stop"))
}

fn graph(app: &App, review: &Review) -> Widget {
    let seats @ Seats { side: near, .. } = app.session().game().seats();
    let before_each = review.verdicts().iter().map(|verdict| verdict.worth_to(near)[0]);
    let at_the_end = review.verdicts().last().map(|verdict| verdict.worth_to(near)[1]);
    let leads: Vec<i32> = before_each.chain(at_the_end).map(i32::from).collect();
    let (reach, [top, bottom], caption) = if app.session().state().position().variant().goal().is_some() {
        (Prospect::SURE.into(), ["win", "loss"].map(|it| say_of("analysis.tag", it)), "review.chances")
    } else {
        let reach = (leads.iter().map(|lead| lead.abs()).max().unwrap_or(0) / 50 + 1) * 50;
        (reach, [reach, -reach].map(|it| narration::signed(it as i16).into()), "review.graph")
    };
    let x = |nth: usize| nth * GRAPH_WIDTH / review.moves().len();
    let point = |nth: usize| format!("{} {}", x(nth), -leads[nth] * GRAPH_HALF_HEIGHT / reach);
    let curve: String = (0..leads.len()).map(|nth| ["L", &point(nth)].concat()).collect();
    let dots: String =
        review.turning_points().iter().map(|at| ["M", &point(at - review.moves().start), "h0"].concat()).collect();
    let label = narration::about(seats, near, caption);
    let plot = el("svg")
        .attr("viewBox", "-32 -48 337 96")
        .attr("aria-hidden", "true")
        .child(el("path.area").attr("d", format!("M0 0{curve}V0z")))
        .child(el("path.axis").attr("d", format!("M0 0H{GRAPH_WIDTH}")))
        .child(el("path.now").attr("d", format!("M{} -46v92", x(review.at() - review.moves().start))))
        .child(el("path.dots").attr("d", dots))
        .child(line("text", top).attr("x", "-31").attr("y", "-37"))
        .child(line("text", bottom).attr("x", "-31").attr("y", "45"));
    el("figure.graph").child(line("figcaption", label)).child(plot)
}
