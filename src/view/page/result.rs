//! The card that names the winner of a round or a match, and offers what comes next.

use super::widgets::{button, row};
use super::{dock, new_game};
use crate::rules::{Event, Phase, RoundEnd, Step};
use crate::view::app::{Action, App};
use crate::view::node::{Node, el, line};
use crate::view::words::{narration, say};

pub fn card(app: &App) -> Option<Node> {
    let (session, seats) = (&app.session, app.seats());
    let state = session.state();
    let in_progress = matches!(state.phase(), Phase::Race | Phase::Play);
    if in_progress || app.is_showing() || session.activity().is_some() || session.coach().review().is_some() {
        return None;
    }
    // By link, a result that the friend has not seen is first of all to be sent.
    let (to_send, main) = if app.has_news_for_friend() { (true, "button") } else { (false, "button.primary") };
    let (reason, choices, note) = if let Phase::Over(outcome) = state.phase() {
        let again = button(main, "match.again", Action::PlayAgain);
        let choices = row().child(again).child(button("button", "welcome.choose", new_game::open(app)));
        (Some(narration::ending(seats, outcome.by, outcome.winner)), choices, None)
    } else {
        let go_on = line("button", say("round.go-on").with("round", state.round() + 1)).on(Action::Take(Step::Deal));
        let choices = row().child(button(main, "round.finish", Action::Take(Step::Finish))).child(go_on);
        let reason = why_it_ended(app).map(|why| narration::round_end(seats, why));
        (reason, choices, Some(line("p.note", say("round.choice"))))
    };
    let headline = narration::standing(seats, state);
    let score = [seats.side, !seats.side].map(|side| {
        el("div")
            .child(line("b", state.position().board().store(side).into()))
            .child(line("span", narration::name(seats, side)))
    });
    let turned = app.is_face_to_face().then(|| line("p.turned", headline.clone()).attr("aria-hidden", "true"));
    let card = el("section.card.result")
        .key(if state.phase() == Phase::Settled { "round" } else { "match" })
        .attr("aria-labelledby", "result")
        .attr("tabindex", "-1")
        .flag("data-first", true)
        .maybe(turned)
        .child(line("h2", headline).attr("id", "result"))
        .child(el("div.score").children(score))
        .maybe(reason.map(|reason| line("p", reason)))
        .maybe(to_send.then(dock::send_move))
        .child(choices)
        .maybe(note)
        .child(row().maybe(super::review::open(app, "button.quiet")));
    Some(card)
}

fn why_it_ended(app: &App) -> Option<RoundEnd> {
    let game = app.session.game();
    let (step, mut events) = (game.steps().last()?, Vec::new());
    game.record().states()[game.cursor() - 1].apply(step, &mut events).ok()?;
    events.into_iter().find_map(|event| if let Event::RoundEnd(why) = event { Some(why) } else { None })
}
