//! What went wrong, in the player's language.

use super::{Text, say, say_of};
use crate::game::Refusal;
use crate::notation::{
    LONGEST_RACE, LONGEST_TEXT, MOST_STEPS, PositionError, Quoted, RecordError, WordError, house_rule_names,
    ruleset_names,
};
use crate::rules::{
    Hole, HouseRuleError, InvalidPosition, MoveError, QUIET_LIMIT, QUIET_TO_SETTLE, RaceError, RoundError, Side,
    StepError,
};

impl From<&Quoted> for Text {
    fn from(word: &Quoted) -> Text {
        ["“", word.to_string().trim_matches('"'), "”"].concat().into()
    }
}

impl From<RecordError> for Text {
    fn from(error: RecordError) -> Text {
        let at =
            |round: &u32, number: &usize, word: &Quoted| say!("error.at-move", word, round = *round, r#move = *number);
        match &error {
            RecordError::NotARecord => say!("error.not-a-record"),
            RecordError::Empty => say!("error.empty"),
            RecordError::Version(version) => say!("error.version", word = version),
            RecordError::TooNew => say!("error.too-new"),
            RecordError::RichText => say!("error.rich-text"),
            RecordError::NotUtf8 => say!("error.not-utf8"),
            RecordError::NoResult => say!("error.no-result"),
            RecordError::Damaged => say!("error.link-damaged"),
            RecordError::TooLong => say!("error.too-long", most = LONGEST_TEXT / 1_000_000),
            RecordError::TooManySteps => say!("error.too-many-steps", most = MOST_STEPS),
            RecordError::RaceTooLong => say!("error.race-too-long", most = LONGEST_RACE),
            RecordError::Expected { wanted, found } => say!("error.expected", word = found, wanted),
            RecordError::Trailing(extra) => say!("error.trailing", word = extra),
            RecordError::UnknownMove { round, number, word } => at(round, number, word).then(say!("error.hole", word)),
            RecordError::Illegal { round, number, word, cause } => at(round, number, word).then(step(*cause)),
            RecordError::Word(error) => word(error),
            RecordError::Position(error) => say!("error.position").then(position(error)),
        }
    }
}

pub fn word(error: &WordError) -> Text {
    match error {
        WordError::Ruleset(word) => say!("error.ruleset", word, allowed = ruleset_names()),
        WordError::Hole(word) => say!("error.hole", word),
        WordError::Side(word) => say!("error.side", word),
        WordError::Order(word) => say!("error.order", word),
        WordError::HouseRule(word) => say!("error.house-rule", word, allowed = house_rule_names()),
        WordError::Variant(error) => match *error {
            HouseRuleError::NotFor(rule, rules) => {
                say!("error.not-for", rule = rule.name(), rules = say_of!("name", rules))
            }
            HouseRuleError::Twice(rule) => say!("error.twice", rule = rule.name()),
            HouseRuleError::TwoGoals => say!("error.twice", rule = "first-to-N"),
            HouseRuleError::GoalOutOfRange { most } => say!("error.goal", most),
        },
    }
}

fn position(error: &PositionError) -> Text {
    match error {
        PositionError::Parts(found) => say!("error.parts", found = *found),
        PositionError::Rows(found) => say!("error.rows", found = *found),
        PositionError::RowLength { row, found } => say!("error.row-length", row = *row, found = *found),
        PositionError::Count(word) => say!("error.count", word),
        PositionError::Stores(word) => say!("error.stores", word),
        PositionError::Territory(word) => say!("error.territory", word),
        PositionError::Trailing(word) => say!("error.after-position", word),
        PositionError::Word(error) => word(error),
        PositionError::Invalid(error) => invalid(*error),
    }
}

pub fn invalid(error: InvalidPosition) -> Text {
    match error {
        InvalidPosition::WrongTotal { found, wanted } => say!("error.total", found, wanted),
        InvalidPosition::BareSide(_) => say!("error.bare-side"),
        InvalidPosition::TooQuiet => say!("error.too-quiet", quiet = QUIET_LIMIT),
        InvalidPosition::RicherMoves => say!("error.richer-moves"),
        InvalidPosition::SettledButQuiet => say!("error.settled-but-quiet"),
        InvalidPosition::NoClaims => say!("error.no-claims"),
        InvalidPosition::NoTerritory => say!("error.no-territory"),
        InvalidPosition::NoHole(_) => say!("error.no-hole"),
        InvalidPosition::OwnClaim(hole) => say!("error.own-claim", hole),
        InvalidPosition::SettledButMarked => say!("error.settled-but-marked"),
        InvalidPosition::NothingLoose => say!("error.nothing-loose"),
        InvalidPosition::NoMove(_) => say!("error.no-move"),
    }
}

pub fn step(error: StepError) -> Text {
    match error {
        StepError::Move(MoveError::RoundOver) => say!("error.round-over"),
        StepError::Move(MoveError::OpponentsHole(hole)) => hole_of(hole.owner(), hole),
        StepError::Move(MoveError::AnnexedHole(hole)) => hole_of(!hole.owner(), hole),
        StepError::Move(MoveError::ClaimedHole(_)) => say!("refused.claimed"),
        StepError::Move(MoveError::GuardedHole(_)) => say!("rules.route.guarded"),
        StepError::Move(MoveError::GambitFirst(hole)) => say!("refused.gambit", hole),
        StepError::Move(MoveError::EmptyHole(hole)) => say!("error.empty-hole", hole),
        StepError::Race(RaceError::NoRace(_)) => say!("error.no-race"),
        StepError::Race(RaceError::Unfinished) => say!("error.race-unfinished"),
        StepError::Race(RaceError::AlreadyWon) => say!("error.race-won"),
        StepError::Round(RoundError::NotOver) => say!("error.round-not-over"),
        StepError::Round(RoundError::MatchOver) | StepError::Move(MoveError::GoalReached) => say!("error.match-over"),
        StepError::Round(RoundError::TooSoon) => say!("error.too-soon", settle = QUIET_TO_SETTLE),
        StepError::RaceFirst => say!("error.race-first"),
        StepError::RaceTooLate => say!("error.race-too-late"),
    }
}

fn hole_of(owner: Side, hole: Hole) -> Text {
    match owner {
        Side::South => say!("error.hole-of.south", hole),
        Side::North => say!("error.hole-of.north", hole),
    }
}

/// For a program, which knows holes by name.
pub fn refusal(refusal: &Refusal) -> Text {
    match refusal {
        Refusal::Rule(error) => step(*error),
        Refusal::NotYourTurn => say!("refused.turn"),
        Refusal::OfferOpen => say!("refused.offer"),
        Refusal::NotTheLessonsHole => say!("refused.lesson"),
        Refusal::ExerciseOver => say!("refused.exercise-over"),
        Refusal::NoAdvice => say!("refused.advice"),
        Refusal::RecordFull => say!("refused.record-full"),
    }
}

/// For a player, who has just pointed at the hole.
pub fn refused_hole(why: &Refusal) -> Text {
    match why {
        Refusal::Rule(StepError::Move(MoveError::OpponentsHole(_) | MoveError::AnnexedHole(_))) => {
            say!("refused.opponents")
        }
        Refusal::Rule(StepError::Move(MoveError::EmptyHole(_))) => say!("refused.empty"),
        Refusal::Rule(StepError::Move(MoveError::GambitFirst(_))) => say!("refused.gambit-first"),
        _ => refusal(why),
    }
}
