//! A program that uses the documented Rust items of release 1. Every later release must build and pass it.

use gabata::notation::{
    LONGEST_RACE, LONGEST_TEXT, MOST_STEPS, PositionError, Quoted, Record, RecordError, WordError, parse_order,
};
use gabata::rules::{
    Board, Capture, Ending, Event, Hole, InvalidPosition, LAP_LIMIT, MoveError, Observer, Outcome, Phase, Position,
    QUIET_LIMIT, QUIET_TO_SETTLE, Race, RaceError, RoundEnd, RoundError, Ruleset, Side, State, Step, StepError, Stop,
};

type Checked = Result<(), Box<dyn std::error::Error>>;

const RABE: &str = "rabe 4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0";
const ENDING: &str = "abalalae 0,0,2,0,0,0/0,0,0,0,0,0/0,1,0,0,1,0 28-22 s 0";

struct Laps(u32);

impl Observer for Laps {
    fn notice(&mut self, event: Event) {
        self.0 += u32::from(matches!(event, Event::Lift { .. }));
    }

    fn wants_drops(&self) -> bool {
        false
    }
}

#[test]
fn rulesets_sides_and_holes() -> Checked {
    const START: Position = Position::start(Ruleset::Rabe);
    const FACTS: (&str, u8, u8, bool) =
        (Ruleset::Rabe.name(), Ruleset::Rabe.share(), Ruleset::Rabe.total(), Ruleset::Rabe.has_race());
    assert_eq!((START.to_string().as_str(), FACTS), (RABE, ("rabe", 4, 72, false)));
    let released = [Ruleset::Gabata, Ruleset::Rabe, Ruleset::Abalalae, Ruleset::GabataCircuit];
    assert!(Ruleset::ALL.starts_with(&released));
    assert_eq!((Ruleset::default(), "Rab’e".parse()?), (Ruleset::Gabata, Ruleset::Rabe));

    let d2: Hole = "d2".parse()?;
    assert_eq!((d2.index(), d2.name(), d2.column(), d2.row(), d2.owner()), (8, "d2", 3, 1, Side::South));
    assert_eq!((Hole::from_index(8), Hole::at(3, 1), Side::South.holes().last()), (Some(d2), Some(d2), Some(d2)));
    assert_eq!((d2.next(), d2.mirrored().to_string()), (Side::North.first_hole(), "c2".into()));
    assert_eq!((Hole::all().count(), Hole::COUNT), (18, 18));
    assert_eq!((Side::BOTH[!Side::South], "n".parse()?), (Side::North, Side::North));
    assert_eq!(Side::North.to_string(), "North");
    Ok(())
}

#[test]
fn boards_and_positions() -> Checked {
    let mut board = Board::new([4; Hole::COUNT], [0, 0]);
    assert_eq!(Position::new(Ruleset::Rabe, board, Side::South, 0)?, RABE.parse()?);
    board[Side::South.first_hole()] = 5;
    assert_eq!((board.total(), board.in_holes(Side::South), board.stores()), (73, 37, Board::default().stores()));
    let refusal = Position::new(Ruleset::Rabe, board, Side::South, 0);
    assert_eq!(refusal, Err(InvalidPosition::WrongTotal { found: 73, wanted: 72 }));

    let position: Position = ENDING.parse()?;
    assert_eq!((position.rules(), position.mover(), position.quiet()), (Ruleset::Abalalae, Side::South, 0));
    assert_eq!((position.legal_moves().count(), position.perft(1), position.mirrored().mover()), (2, 2, Side::North));
    assert_eq!(position.play("a1".parse()?), Err(MoveError::EmptyHole("a1".parse()?)));
    assert_eq!(position.play("c3".parse()?), Err(MoveError::OpponentsHole("c3".parse()?)));
    assert_eq!(position.settle_by_agreement(&mut ()), Err(RoundError::TooSoon));
    assert_eq!(position.deal(&mut ()), Err(RoundError::NotOver));
    Ok(())
}

#[test]
fn a_move_and_its_events() -> Checked {
    let (position, side, [b1, c1, c3]) = (ENDING.parse::<Position>()?, Side::South, ["b1", "c1", "c3"].map(str::parse));
    let (b1, mut events, mut laps) = (b1?, Vec::new(), Laps(0));
    let settled = position.play_observed(b1, &mut events)?;
    let capture = Event::Take { side, hole: c3?, count: 2, by: Capture::Column };
    assert_eq!(events[..3], [Event::Lift { side, hole: b1, count: 1 }, Event::Drop { side, hole: c1? }, capture]);
    assert!(events.iter().any(|event| matches!(event, Event::Stop { why: Stop::EmptyHole, .. })));
    assert!(events.contains(&Event::RoundEnd(RoundEnd::Bare(Side::North))));
    assert_eq!((position.play_observed(b1, &mut laps)?, laps.0), (settled, 2));
    assert_eq!((settled.is_settled(), settled.leader(), settled.match_winner()), (true, Some(side), None));
    assert_eq!((settled.board().store(side), settled.play(b1)), (32, Err(MoveError::RoundOver)));

    events.clear();
    settled.deal(&mut events)?;
    assert_eq!(events[0], Event::Lay { side: Side::North, hole: Side::North.first_hole(), count: 3 });
    assert_eq!((LAP_LIMIT, QUIET_LIMIT, QUIET_TO_SETTLE), (1000, 60, 20));
    Ok(())
}

#[test]
fn races() -> Checked {
    let order = parse_order(&"s".repeat(29))?;
    for rules in [Ruleset::Gabata, Ruleset::Abalalae] {
        assert_eq!(Race::run(rules, &order, &mut ())?.mover(), Side::South);
        assert_eq!(Race::run(rules, &order[1..], &mut ()), Err(RaceError::Unfinished));
    }
    let mut race = Race::start(Ruleset::Gabata, &mut ())?;
    order.iter().try_for_each(|&side| race.drop_counter(side, &mut ()))?;
    assert_eq!(race.result(), Some(Race::run(Ruleset::Gabata, &order, &mut ())?));
    assert_eq!(race.drop_counter(Side::North, &mut ()), Err(RaceError::AlreadyWon));
    assert_eq!(Race::start(Ruleset::Rabe, &mut ()), Err(RaceError::NoRace(Ruleset::Rabe)));
    assert_eq!(State::new(Ruleset::Gabata).apply(&Step::Settle, &mut ()), Err(StepError::RaceFirst));
    assert_eq!(State::new(Ruleset::Gabata).apply(&Step::Race(order), &mut ())?.phase(), Phase::Play);
    Ok(())
}

#[test]
fn matches_and_records() -> Checked {
    let mut record = Record::new(State::at(ENDING.parse()?));
    record.push(Step::Move("b1".parse()?), &mut ())?;
    assert_eq!(record.end().apply(&Step::Deal, &mut ())?.round(), 2);
    assert!(record.end().apply(&Step::Resign(Side::South), &mut ()).is_ok());
    record.push(Step::Finish, &mut ())?;
    match record.end().phase() {
        Phase::Over(Outcome { winner, by }) => assert_eq!((winner, by), (Some(Side::South), Ending::Finishing)),
        Phase::Race | Phase::Play | Phase::Settled => panic!("the match is not over"),
    }
    let text = format!("gabata-record 1\nrules abalalae\nstart {ENDING}\nround 1\nb1\nfinish\nresult south 32-22\n");
    assert_eq!((record.to_string(), &text.parse()?), (text.replace("record 1", "record 3"), &record));
    assert_eq!(format!("https://example.org/#record={}", record.compact()).parse::<Record>()?, record);
    assert!(record.compact().starts_with("g2"));
    assert!(matches!(record.push(Step::Deal, &mut ()), Err(RecordError::Illegal { round: 1, .. })));
    record.truncate(0);
    assert_eq!((record.steps(), record.states()), (&[][..], &[*record.start()][..]));

    assert_eq!("".parse::<Record>(), Err(RecordError::Empty));
    assert_eq!("rabe".parse::<Position>(), Err(PositionError::Parts(1)));
    assert_eq!("z9".parse::<Hole>(), Err(WordError::Hole(Quoted::from("z9"))));
    assert_eq!((LONGEST_RACE, LONGEST_TEXT, MOST_STEPS), (10_000, 4_000_000, 250_000));
    Ok(())
}
