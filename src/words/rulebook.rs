//! The rules and the lessons in sentences, put together from the same options that the engine plays by.
//!
//! Hosts override messages by key, so a key that ends in a game's name stays, and serves any game with that option.

use super::{Text, say, say_of};
use crate::game::{Aim, Lesson, MoveSummary, Puzzle, Topic};
use crate::rules::{
    Again, Claiming, HouseRule, LAP_LIMIT, NextRound, Opening, Options, QUIET_LIMIT, QUIET_TO_SETTLE, Relay, RoundTest,
    Ruleset, Side, Takes, Taking, Variant,
};

/// The games on offer, under the heading for how they capture. The one whose relays keep to one side is in none.
pub fn groups() -> [(Text, Vec<Ruleset>); 3] {
    let group = |rules: Ruleset| match rules.options().taking {
        Taking::Column { .. } => say!("group.column"),
        Taking::Fours => say!("group.fours"),
        Taking::Claims(_) => say!("group.claims"),
    };
    [say!("group.column"), say!("group.fours"), say!("group.claims")].map(|heading| {
        let games = Ruleset::ALL.iter().copied().filter(|&it| Some(it) != circuit() && group(it) == heading).collect();
        (heading, games)
    })
}

/// The game whose relays keep to one side. It is nearly a solitaire, and is offered last.
pub fn circuit() -> Option<Ruleset> {
    Ruleset::ALL.iter().copied().find(|rules| rules.options().relay == Relay::OwnCircuit)
}

/// Every game, with that one last.
pub fn rulesets() -> impl Iterator<Item = Ruleset> {
    groups().into_iter().flat_map(|(_, games)| games).chain(circuit())
}

pub fn name(rules: Ruleset) -> Text {
    say_of!("name", rules)
}

pub fn house_rule(rule: HouseRule) -> Text {
    match rule {
        HouseRule::NoRace => say!("house.no-race"),
        HouseRule::RelayAnywhere => say!("house.relay-anywhere"),
        HouseRule::CaptureAnywhere => say!("house.capture-anywhere"),
        HouseRule::ClaimAgain => say!("house.claim-again"),
        HouseRule::FirstTo(n) => say!("house.first-to", n),
    }
}

/// With a comma before its thousands, as in every built-in language.
pub fn lap_limit() -> String {
    grouped(LAP_LIMIT as usize)
}

/// With a comma before each three digits.
pub fn grouped(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// None if there are none.
pub fn house_rules(rules: Variant) -> Option<Text> {
    rules.house_rules().map(|rule| say!("house.sentence", rule = house_rule(rule))).reduce(Text::then)
}

pub fn aim(rules: Variant) -> Text {
    match (rules.goal(), rules.options().claiming()) {
        (Some(goal), _) => say!("rules.aim.goal", n = goal),
        (None, Some(_)) => say!("rules.aim.claims"),
        (None, None) => say!("rules.aim"),
    }
}

/// The rules that a puzzle on paper needs besides the route: when to sow on, how counters are won, and whatever else
/// its solutions meet.
pub fn for_puzzle(puzzle: &Puzzle) -> Vec<Text> {
    let (rules, options) = (puzzle.position.variant(), puzzle.position.variant().options());
    let is_needed = |topic: &Topic| matches!(topic, Topic::Relay | Topic::Capture | Topic::Claim | Topic::Take);
    let topics = Lesson::course(rules, Side::South).map(|lesson| lesson.topic).filter(is_needed);
    let moves: Vec<_> = MoveSummary::of_line(&puzzle.position, &puzzle.line).collect();
    let others = [
        options.claiming().is_some_and(|claiming| claiming.guards_first_hole).then(|| say!("rules.route.guarded")),
        moves.iter().any(|played| played.passer.is_some()).then(|| say!("rules.route.pass")),
        moves.iter().any(|played| played.after.is_over()).then(|| round_end(&options)),
    ];
    topics.map(|topic| rule(&options, topic)).chain(others).flatten().collect()
}

fn round_end(options: &Options) -> Text {
    match options.round_test {
        RoundTest::MoverBare => say!("rules.round.mover"),
        RoundTest::EitherBare => say!("rules.round.either"),
        RoundTest::NothingLoose => say!("rules.round.loose"),
    }
}

/// What a puzzle asks, and then any question that its maker has added.
pub fn puzzle_task(puzzle: &Puzzle) -> Text {
    puzzle_goal(puzzle).and(puzzle.question.as_deref().map(Text::typed))
}

/// What solves a puzzle.
pub fn puzzle_goal(puzzle: &Puzzle) -> Text {
    let claims = puzzle.position.variant().options().claiming().is_some();
    match puzzle.aim {
        Aim::Gain { target, .. } if puzzle.is_solitaire() => say!("puzzle.goal.solitaire", total = target),
        Aim::Gain { turns: 1, target: n } if claims => say!("puzzle.goal.gain-turn", n),
        Aim::Gain { turns: 1, target: n } => say!("puzzle.goal.turn", n),
        Aim::Gain { turns, target: n } if claims => say!("puzzle.goal.gain-turns", turns, n),
        Aim::Gain { turns, target: n } => say!("puzzle.goal.turns", turns, n),
        Aim::Defend { most: 0 } => say!("puzzle.goal.defend"),
        Aim::Defend { most } => say!("puzzle.goal.limit", n = most),
        Aim::Improve { played, .. } => say!("puzzle.goal.improve", hole = played),
        Aim::Predict { from } => say!("puzzle.goal.predict", hole = from),
    }
}

/// How counters are won, in one sentence.
pub fn how_to_gain(options: &Options) -> Text {
    match options.taking {
        Taking::Column { anywhere: false, .. } => say!("coach.column"),
        Taking::Column { .. } => say!("coach.column-anywhere"),
        Taking::Fours => say!("coach.four"),
        Taking::Claims(claiming) if claiming.anywhere => say!("coach.claim-anywhere"),
        Taking::Claims(_) => say!("coach.claim"),
    }
}

/// Everything that a player must know, under its headings, with the lesson that illustrates each.
pub fn sections(rules: Variant) -> Vec<(Text, Text, Option<Lesson>)> {
    let (options, share) = (rules.options(), rules.options().share);
    let section = |it: Lesson| Some((say_of!("topic", it.topic), rule(&options, it.topic)?, Some(it)));
    let mut sections: Vec<_> = Lesson::course(rules, Side::South).filter_map(section).collect();
    if !options.has_race() {
        sections.insert(1, (say!("rules.opening.title"), say!("rules.opening"), None));
    }
    let (laps, quiet, settle) = (lap_limit(), QUIET_LIMIT, QUIET_TO_SETTLE);
    let limits = match options.claiming() {
        Some(_) => say!("rules.limits.claims", laps, quiet, settle),
        None => say!("rules.limits", laps, quiet, settle),
    };
    sections.push((say!("topic.settling"), round_end(&options).then(limits), None));
    let (deal, winning) = match options.next_round {
        NextRound::ToppedUp => (Some(say!("rules.deal.topped-up", share)), say!("rules.winning")),
        NextRound::LeftShort => (Some(say!("rules.deal.short", share)), say!("rules.winning")),
        NextRound::Territory => (Some(say!("rules.deal.territory", share)), say!("rules.winning.territory")),
        NextRound::None => (None, say!("rules.winning.one-round")),
    };
    sections.extend(deal.map(|deal| (say!("topic.round"), deal, None)));
    sections.push((say!("rules.winning.title"), options.goal.map_or(winning, |n| say!("rules.winning.goal", n)), None));
    sections
}

/// None for a topic that has no section of its own.
fn rule(options: &Options, topic: Topic) -> Option<Text> {
    Some(match (topic, options.taking) {
        (Topic::Holes, _) => say!("rules.holes", share = options.share),
        (Topic::Route, Taking::Claims(claiming)) => say!("rules.route")
            .and(claiming.guards_first_hole.then(|| say!("rules.route.guarded")))
            .then(say!("rules.route.pass")),
        (Topic::Route, _) => say!("rules.route"),
        (Topic::Relay, _) if options.relay == Relay::OwnHoles => say!("rules.relay.gabata"),
        (Topic::Relay, _) if options.relay == Relay::OwnCircuit => say!("rules.relay.gabata-circuit"),
        (Topic::Relay, Taking::Column { .. }) => say!("rules.relay.abalalae"),
        (Topic::Relay, Taking::Fours) => say!("rules.relay.rabe"),
        (Topic::Relay, Taking::Claims(_)) => say!("rules.relay.claims"),
        (Topic::Capture, Taking::Column { anywhere, chooses_again }) => {
            let usual = if chooses_again { say!("rules.capture.gabata") } else { say!("rules.capture.abalalae") };
            usual.and(anywhere.then(|| say!("rules.capture.anywhere")))
        }
        (Topic::Capture, _) => say!("rules.capture.rabe"),
        (Topic::Claim, Taking::Claims(claiming)) => claim(options, claiming),
        (Topic::Take, Taking::Claims(it)) if it.takes == Takes::Opponents => {
            say!("rules.take.opponents").then(after_take(it))
        }
        (Topic::Take, Taking::Claims(it)) => say!("rules.take.any").then(after_take(it)),
        (Topic::Race, _) if options.opening == Opening::Race => say!("rules.race"),
        (Topic::Race, _) => say!("rules.race.played-on"),
        (Topic::Gambit, _) => say!("rules.gambit"),
        _ => return None,
    })
}

fn claim(options: &Options, claiming: Claiming) -> Text {
    let spares_last_hole = claiming.spares_last_hole && options.next_round == NextRound::Territory;
    let how = if claiming.anywhere { say!("rules.claim.anywhere") } else { say!("rules.claim.opponents") };
    how.then(if claiming.again_after_claim { say!("rules.claim.again") } else { say!("rules.claim.ends") })
        .then(say!("rules.claim.stays"))
        .and((!options.has_race()).then(|| say!("rules.claim.opening")))
        .and(spares_last_hole.then(|| say!("rules.claim.last-hole")))
}

fn after_take(claiming: Claiming) -> Text {
    match claiming.again_after_take {
        Again::Never => say!("rules.take.then.ends"),
        Again::Always => say!("rules.take.then.again"),
        Again::OwnClaimOrOpponentsFirstHole => say!("rules.take.then.sometimes"),
    }
}

/// What a lesson says before its step, and after it.
pub fn lesson(lesson: Lesson) -> [Text; 2] {
    let (options, claiming) = (lesson.rules.options(), lesson.rules.options().claiming());
    match lesson.topic {
        Topic::Holes => [say!("lesson.holes.before"), say!("lesson.holes.after")],
        Topic::Route => [say!("lesson.route.before"), say!("lesson.route.after")],
        Topic::Relay => match (options.relay, options.taking) {
            (Relay::OwnHoles, _) => [say!("lesson.relay.before.gabata"), say!("lesson.relay.after.gabata")],
            (Relay::OwnCircuit, _) => {
                [say!("lesson.relay.before.gabata-circuit"), say!("lesson.relay.after.gabata-circuit")]
            }
            (_, Taking::Column { .. }) => [say!("lesson.relay.before.abalalae"), say!("lesson.relay.after.abalalae")],
            (_, Taking::Fours) => [say!("lesson.relay.before.rabe"), say!("lesson.relay.after.rabe")],
            (_, Taking::Claims(_)) => [say!("lesson.relay.before.abalalae"), say!("lesson.relay.after.claims")],
        },
        Topic::Capture => match options.taking {
            Taking::Column { anywhere: true, .. } => {
                [how_to_gain(&options), say!("rules.capture.anywhere").then(say!("stop.again"))]
            }
            Taking::Column { chooses_again: true, .. } => {
                [say!("lesson.capture.before.gabata"), say!("lesson.capture.after.gabata")]
            }
            Taking::Column { .. } => [say!("lesson.capture.before.abalalae"), say!("lesson.capture.after.abalalae")],
            _ => [say!("lesson.capture.before.rabe"), say!("lesson.capture.after.rabe")],
        },
        Topic::Claim => {
            let again = claiming.filter(|it| it.again_after_claim).map(|_| say!("rules.claim.again"));
            let before = match claiming {
                Some(Claiming { anywhere: true, .. }) => say!("lesson.claim.before.anywhere"),
                _ => say!("lesson.claim.before.opponents"),
            };
            [before, say!("lesson.claim.after").and(again)]
        }
        Topic::Take => [say!("lesson.take.before"), say!("lesson.take.after").and(claiming.map(after_take))],
        Topic::Race => [say!("lesson.race.before"), say!("lesson.race.after")],
        Topic::Gambit => [say!("lesson.gambit.before"), say!("lesson.gambit.after")],
        Topic::Settling => [say!("lesson.settling.before"), say!("lesson.settling.after")],
        Topic::NextRound if claiming.is_none() => [say!("lesson.round.before"), laying_out(lesson)],
        Topic::NextRound => [say!("lesson.round.before.territory"), say!("lesson.round.after.territory")],
        Topic::Unaided => [
            claiming.map_or(say!("lesson.unaided.before"), |_| say!("lesson.unaided.before.claims")),
            say!("lesson.unaided.after").and(options.goal.map(|_| aim(lesson.rules))),
        ],
        Topic::Threat if options.taking == Taking::Fours => [say!("lesson.threes.before"), say!("lesson.threes.after")],
        Topic::Counting => [say!("lesson.counting.before"), say!("lesson.counting.after")],
        Topic::LongRelay => [say!("lesson.long-relay.before"), say!("lesson.long-relay.after")],
        Topic::Preparation => [say!("lesson.preparation.before"), say!("lesson.preparation.after")],
        Topic::Threat => [say!("lesson.threat.before"), say!("lesson.threat.after")],
        Topic::Chain => [say!("lesson.chain.before"), say!("lesson.chain.after")],
        Topic::SpareMove => [say!("lesson.spare-move.before"), say!("lesson.spare-move.after")],
        Topic::NoMove => [say!("lesson.no-move.before"), say!("lesson.no-move.after")],
    }
}

/// With every counter accounted for. The learner is one short of filling seven holes.
fn laying_out(lesson: Lesson) -> Text {
    let (options, board) = (lesson.rules.options(), *lesson.start().position().board());
    let (share, [own, theirs]) = (options.share, [lesson.side, !lesson.side].map(|side| board.store(side)));
    let tops_up = options.next_round == NextRound::ToppedUp;
    let laid = say!("lesson.round.laid", own, share, rest = own % share);
    let matched = if tops_up { say!("lesson.round.topped-up") } else { say!("lesson.round.short") };
    let kept = theirs - 7 * share - u8::from(tops_up);
    laid.then(matched).then(say!("lesson.round.kept", laid = 7 * share, theirs, kept))
}

/// A game's row in the table of differences, with each cell's heading.
pub fn differences(options: &Options) -> [(Text, Text); 7] {
    let opening = match options.opening {
        Opening::SouthMoves => say!("differences.opening.south"),
        Opening::Gambit => say!("differences.opening.gambit"),
        Opening::Race => say!("differences.opening.race"),
        Opening::RacePlayedOn { .. } => say!("differences.opening.played-on"),
    };
    let relay = match options.relay {
        Relay::OwnHoles => say!("differences.relay.own"),
        Relay::Anywhere => say!("differences.relay.anywhere"),
        Relay::OwnCircuit => say!("differences.relay.circuit"),
    };
    let capture = match options.taking {
        Taking::Column { anywhere: true, .. } => say!("differences.capture.column-anywhere"),
        Taking::Column { .. } => say!("differences.capture.column"),
        Taking::Fours => say!("differences.capture.fours"),
        Taking::Claims(Claiming { takes: Takes::Never, .. }) => say!("differences.capture.claims"),
        Taking::Claims(Claiming { takes: Takes::Opponents, .. }) => say!("differences.capture.claims-and-takes"),
        Taking::Claims(_) => say!("differences.capture.claims-anywhere"),
    };
    let after = match options.taking {
        Taking::Column { chooses_again: false, .. } => say!("differences.after.carry"),
        Taking::Column { .. } => say!("differences.after.choose"),
        Taking::Fours => say!("differences.after.sow-on"),
        Taking::Claims(Claiming { again_after_claim: true, .. }) => say!("differences.after.claim"),
        Taking::Claims(Claiming { again_after_take: Again::Never, .. }) => say!("differences.after.ends"),
        Taking::Claims(Claiming { again_after_take: Again::Always, .. }) => say!("differences.after.take"),
        Taking::Claims(_) => say!("differences.after.sometimes"),
    };
    let usual = match options.round_test {
        RoundTest::MoverBare => say!("differences.end.mover"),
        RoundTest::EitherBare => say!("differences.end.either"),
        RoundTest::NothingLoose => say!("differences.end.loose"),
    };
    let next = match options.next_round {
        NextRound::ToppedUp => say!("differences.next.topped-up"),
        NextRound::LeftShort => say!("differences.next.short"),
        NextRound::Territory => say!("differences.next.territory"),
        NextRound::None => say!("differences.next.none"),
    };
    [
        (say!("differences.counters"), options.share.into()),
        (say!("differences.opening"), opening),
        (say!("differences.relay"), relay),
        (say!("differences.capture"), capture),
        (say!("differences.after"), after),
        (say!("differences.end"), options.goal.map_or(usual.clone(), |n| say!("differences.end.goal", usual, n))),
        (say!("differences.next"), next),
    ]
}
