//! A race between its start and the moment it joins the record.

use crate::game::{Game, named_enum};
use crate::rules::{Event, Race, Side, Variant};

named_enum!(RaceMode { Tap = "tap", Lots = "lots" });

/// A race in real time.
pub struct TapRace {
    race: Race,
    order: Vec<Side>,
    go_at: f64,
    is_open: bool,
    /// Two people each touch their own end before the countdown begins.
    unready: Vec<Side>,
    computer: Option<Runner>,
    /// Whether the computer drops a counter only for each of the person's.
    pub(in crate::game) is_patient: bool,
}

struct Runner {
    side: Side,
    interval: f64,
    due: f64,
    rng: fastrand::Rng,
}

const COUNT_FROM: f64 = 3.0;
/// Longer than a second, to leave time to read how the race is won.
const COUNT_MS: f64 = 1400.0;
/// After so many, a person has seen that each tap drops a counter.
const TAPS_TO_LEARN: usize = 6;
/// The computer's milliseconds a drop, by level.
const INTERVALS: [f64; 5] = [700.0, 520.0, 390.0, 280.0, 190.0];

/// A whole order of drops: those `so_far`, and the rest by the toss of a coin for each.
pub(in crate::game) fn draw_lots(
    rules: Variant,
    seed: u32,
    so_far: &[Side],
    events: &mut Vec<Event>,
) -> Option<Vec<Side>> {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    Some(Race::of(rules, events).ok()?.complete(so_far, &mut || Side::BOTH[usize::from(rng.bool())], events))
}

impl TapRace {
    pub(in crate::game) fn start(game: &Game, now: f64, events: &mut Vec<Event>) -> Option<TapRace> {
        let computer = game.seats().level().map(|level| {
            let interval = INTERVALS[usize::from(level.number() - 1)];
            Runner { side: !game.seats().side, interval, due: now, rng: fastrand::Rng::with_seed(game.seed().into()) }
        });
        let race = Race::of(game.state().position().variant(), events).ok()?;
        let unready = Side::BOTH.into_iter().filter(|_| game.seats().are_both_here()).collect();
        let mut race =
            TapRace { unready, race, order: Vec::new(), go_at: now, is_open: false, computer, is_patient: false };
        race.count_down_from(now);
        Some(race)
    }

    pub(in crate::game) fn count_down_from(&mut self, now: f64) {
        (self.go_at, self.is_open) = (now + COUNT_FROM * COUNT_MS, false);
        if let Some(runner) = &mut self.computer {
            runner.due = self.go_at + 2.0 * runner.interval;
        }
    }

    pub fn waits_for(&self, side: Side) -> bool {
        self.unready.contains(&side)
    }

    pub fn is_waiting(&self) -> bool {
        !self.unready.is_empty()
    }

    /// Returns whether the race is on, so that the tap drops a counter.
    pub(in crate::game) fn take_tap(&mut self, side: Side, now: f64) -> bool {
        if self.is_waiting() {
            self.unready.retain(|&other| other != side);
            self.count_down_from(now);
        }
        now >= self.go_at
    }

    /// True once, when the countdown has ended.
    pub(in crate::game) fn open_if_due(&mut self, now: f64) -> bool {
        !self.is_waiting() && now >= self.go_at && !std::mem::replace(&mut self.is_open, true)
    }

    pub(in crate::game) fn order(&self) -> &[Side] {
        &self.order
    }

    /// The number showing, during the countdown.
    pub fn countdown(&self, now: f64) -> Option<u8> {
        (now < self.go_at && !self.is_waiting()).then(|| ((self.go_at - now) / COUNT_MS).ceil().min(COUNT_FROM) as u8)
    }

    /// Whether the race is on, and this side has yet to get going.
    pub fn is_slow_to_start(&self, side: Side) -> bool {
        self.is_open && self.order.iter().filter(|&&other| other == side).count() < TAPS_TO_LEARN
    }

    fn holds_back(&self, side: Side) -> bool {
        self.is_patient && 2 * self.order.iter().filter(|&&other| other == side).count() >= self.order.len()
    }

    /// When the countdown next changes, or the computer next drops.
    pub fn next_change(&self, now: f64) -> Option<f64> {
        match self.countdown(now) {
            Some(count) => Some(self.go_at - f64::from(count - 1) * COUNT_MS),
            None => self.computer.as_ref().filter(|runner| !self.holds_back(runner.side)).map(|runner| runner.due),
        }
    }

    /// The computer's side, if its next drop is due. After a stall it does not catch up in a burst.
    pub(in crate::game) fn take_due(&mut self, now: f64) -> Option<Side> {
        self.next_change(now)?;
        let runner = self.computer.as_mut().filter(|runner| runner.due <= now)?;
        runner.due = now + runner.interval * (0.75 + 0.5 * runner.rng.f64());
        Some(runner.side)
    }

    /// Drops a counter, and gives the whole order if that wins. In a race that is played on, nothing more is at
    /// stake, so the loser is not asked to tap.
    pub(in crate::game) fn drop_counter(&mut self, side: Side, events: &mut Vec<Event>) -> Option<Vec<Side>> {
        self.race.drop_counter(side, events).ok()?;
        self.order.push(side);
        self.order.extend(self.race.play_on(events));
        self.race.result().map(|_| self.order.clone())
    }
}
