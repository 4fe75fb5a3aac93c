//! Positions and moves cut down for speed, for the search and for `perft`. A whole lap is one addition to each word.

use super::lanes::{ONES, Packed, Place, Places, ROUTE, occupied, sum};
use super::options::GAMBIT_HOLES;
use super::{Claiming, Hole, LAP_LIMIT, Opening, Options, Position, QUIET_LIMIT, Relay, RoundTest, Taking};

/// A position as its mover sees it. What has been won already is left out, so that positions which differ only in that
/// are equal, unless there is a goal for it to count towards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PackedPosition {
    pub(crate) holes: Packed,
    /// In each lane, three bits for the hole in the mover's home and then three for the one in the opponent's.
    pub(crate) marks: u64,
    /// As [`Position::quiet`].
    pub quiet: u8,
    /// The mover's and the opponent's, where there is a goal.
    pub(crate) holdings: [u8; 2],
}

const OWN_CLAIM: u32 = 0;
const OTHERS_CLAIM: u32 = 1;
const ANNEXED: u32 = 2;
const MARK_BITS: u32 = 3;

/// A move that has been played out.
#[derive(Clone, Copy, Debug)]
pub struct PackedMove {
    /// The position after it, as the next to move sees it.
    pub to: PackedPosition,
    /// What it adds to the mover's holding, less what it adds to the opponent's.
    pub gain: i32,
    /// Whether the same player moves at `to`, by a capture or by the other's pass.
    pub moves_again: bool,
    /// If so, `to` has no moves to search.
    pub ends_round: bool,
}

impl PackedPosition {
    /// The values that [`features`](Self::features) gives a hole that is annexed, above its count, and one that is claimed.
    pub const ANNEXED_FEATURE: u8 = 64;
    /// The features of a hole that the mover has claimed, and of one that the opponent has.
    pub const CLAIM_FEATURES: [u8; 2] = [126, 127];

    /// Turns the board so that the mover's holes come first.
    pub fn new(position: &Position) -> PackedPosition {
        let (board, mover) = (position.board(), position.mover());
        let marks = Packed::new(mover, &|hole| {
            let claim = board.claimer(hole).map_or(0, |side| 1 << if side == mover { OWN_CLAIM } else { OTHERS_CLAIM });
            claim | u8::from(board.owner(hole) != hole.owner()) << ANNEXED
        });
        let holdings = [mover, !mover].map(|side| position.variant().goal().map_or(0, |_| board.holding(side) as u8));
        let holes = Packed::new(mover, &|hole| board[hole]);
        PackedPosition { holes, marks: marks.own | marks.other << MARK_BITS, quiet: position.quiet(), holdings }
    }

    /// With the holdings, even if there is no goal. It is to be played by [`Variant::decisive_options`](super::Variant).
    pub fn with_holdings(position: &Position) -> PackedPosition {
        let holdings = [position.mover(), !position.mover()].map(|side| position.board().holding(side) as u8);
        PackedPosition { holdings, ..PackedPosition::new(position) }
    }

    /// As [`playable`](Self::playable), in the order of the route.
    pub(crate) fn playable_in_order(&self, options: &Options) -> impl Iterator<Item = Place> + Clone + use<> {
        let places = self.playable(options);
        places.filter(|&place| place < 9).chain(places.filter(|&place| place >= 9))
    }

    /// The counters in holes that nobody has claimed.
    #[inline(always)]
    pub fn loose(&self) -> u8 {
        self.loose_holes().total()
    }

    /// Every counter in a hole.
    #[inline(always)]
    pub fn on_board(&self) -> u8 {
        self.holes.total()
    }

    /// The mover's holding less the opponent's, where there is a goal.
    #[inline(always)]
    pub fn lead(&self) -> i32 {
        i32::from(self.holdings[0]) - i32::from(self.holdings[1])
    }

    /// What the round's end would add to the mover's holding, less what it would add to the opponent's.
    #[inline(always)]
    pub fn surplus(&self, options: &Options) -> i32 {
        if self.has_reached_goal(options) {
            return 0;
        }
        let (loose, annexed) = (self.loose_holes(), self.loose_holes().within(self.marked(ANNEXED)));
        let owned =
            Packed { own: loose.own - annexed.own + annexed.other, other: loose.other - annexed.other + annexed.own };
        i32::from(sum(owned.own)) - i32::from(sum(owned.other))
    }

    /// For each place, a number that says all that an evaluation needs to know of it.
    #[inline(always)]
    pub fn features(&self) -> Packed {
        if self.marks == 0 {
            return self.holes;
        }
        let (own, others) = (PackedPosition::CLAIM_FEATURES[0].into(), PackedPosition::CLAIM_FEATURES[1].into());
        let annexed = self.marked(ANNEXED) - (self.marked(ANNEXED) & self.claimed());
        let claims = self.marked(OWN_CLAIM).times(own) + self.marked(OTHERS_CLAIM).times(others);
        self.loose_holes() + claims + annexed.times(PackedPosition::ANNEXED_FEATURE.into())
    }

    /// In no particular order. The round must not be over.
    #[inline(always)]
    pub fn playable(&self, options: &Options) -> Places {
        let Taking::Claims(claiming) = options.taking else { return Places(occupied(self.holes.own)) };
        let (loose, annexed) = (self.loose_holes(), self.marked(ANNEXED));
        let places = occupied(loose.own) & !annexed.own | (occupied(loose.other) & annexed.other) << 1;
        let is_guarded = claiming.guards_first_hole && self.holes.count(0) < 4 && places != 1;
        Places(match options.opening {
            Opening::Gambit if self.is_undisturbed(options) => 1,
            _ => places & !u64::from(is_guarded),
        })
    }

    /// `place` must be [`playable`](Self::playable).
    #[inline(always)]
    pub fn play(&self, options: &Options, place: Place) -> PackedMove {
        let mut next = *self;
        let (gains, mut moves_again) = match options.taking {
            Taking::Claims(claiming) => next.sow_and_claim(options, claiming, place),
            _ => next.sow_and_capture(options, place),
        };
        next.quiet = if gains[0] + gains[1] == 0 { self.quiet + 1 } else { 0 };
        if options.goal.is_some() {
            next.holdings =
                [(i32::from(self.holdings[0]) + gains[0]) as u8, (i32::from(self.holdings[1]) + gains[1]) as u8];
        }
        let mut to = if moves_again { next } else { next.turned() };
        let ends_round = to.has_reached_goal(options)
            || to.quiet >= QUIET_LIMIT
            || match options.round_test {
                RoundTest::MoverBare => to.holes.own == 0,
                RoundTest::EitherBare => to.holes.own == 0 || to.holes.other == 0,
                RoundTest::NothingLoose => to.loose_holes() == Packed::default(),
            };
        if options.round_test == RoundTest::NothingLoose && !ends_round && to.playable(options).0 == 0 {
            (to, moves_again) = (to.turned(), !moves_again);
        }
        PackedMove { to, gain: gains[0] - gains[1], moves_again, ends_round }
    }

    /// Gives what each holding gains, and whether the mover chooses again.
    #[inline(always)]
    fn sow_and_capture(&mut self, options: &Options, place: Place) -> ([i32; 2], bool) {
        let (mut holes, mut taken, mut at) = (self.holes, Packed::default(), &ROUTE[place]);
        let (mut hand, mut lap) = (at.count(holes), 1);
        let again = loop {
            holes = holes - (holes & at.mask);
            loop {
                let drops = hand.min(Hole::COUNT);
                let sown;
                (sown, at) = if options.relay == Relay::OwnCircuit && lap > 1 {
                    at.round_own_holes(drops)
                } else {
                    at.along_route(drops)
                };
                holes = holes + sown;
                if matches!(options.taking, Taking::Fours) {
                    let fours = holes.fours(sown);
                    (holes, taken) = (holes - fours, taken + fours);
                }
                hand -= drops;
                if hand == 0 {
                    break;
                }
            }
            hand = at.count(holes);
            if hand > 1 {
                if options.relay == Relay::OwnHoles && at.place >= 9 {
                    break false;
                }
            } else {
                let Taking::Column { anywhere, chooses_again } = options.taking else { break false };
                let column = holes.other & at.facing & u64::from(anywhere | (at.place < 9)).wrapping_neg();
                (holes.other, taken.other) = (holes.other - column, taken.other + column);
                if column == 0 || chooses_again {
                    break column != 0;
                }
            }
            if lap == LAP_LIMIT {
                break false;
            }
            lap += 1;
        };
        self.holes = holes;
        ([taken.total().into(), 0], again)
    }

    #[inline(always)]
    fn sow_and_claim(&mut self, options: &Options, claiming: Claiming, place: Place) -> ([i32; 2], bool) {
        let (before, is_opening_move, mut at) = (self.in_claims(), self.is_undisturbed(options), &ROUTE[place]);
        if is_opening_move && matches!(options.opening, Opening::Gambit) {
            // The step before the first hole is the last of the route.
            let (gathered, halfway) = ROUTE[Hole::COUNT - 1].along_route(GAMBIT_HOLES);
            let (dropped, last) = halfway.along_route(GAMBIT_HOLES);
            (self.holes, at) = (self.holes - gathered + dropped, last);
        }
        let (mut hand, mut lap) = (at.count(self.holes), 1);
        let (stored, again) = loop {
            self.holes = self.holes - (self.holes & at.mask);
            while hand > 0 {
                let (sown, last) = at.along_route(hand.min(Hole::COUNT));
                (self.holes, at, hand) = (self.holes + sown, last, hand.saturating_sub(Hole::COUNT));
            }
            hand = at.count(self.holes);
            let mark_at = at.shift + if at.place < 9 { 0 } else { MARK_BITS };
            let has = |mark: u32| self.marks >> (mark_at + mark) & 1 == 1;
            let is_own = (at.place < 9) != has(ANNEXED);
            if has(OWN_CLAIM) || has(OTHERS_CLAIM) {
                break claiming.take_at(at.place, has(OWN_CLAIM)).map_or((0, false), |again| (hand.min(2), again));
            } else if hand == 4 && !is_opening_move && (claiming.anywhere || !is_own) {
                if claiming.spares_last_hole && !is_own && self.marked(ANNEXED).other == ONES - 1 {
                    break (3, false);
                }
                self.marks |= 1 << (mark_at + OWN_CLAIM);
                break (0, claiming.again_after_claim);
            } else if hand == 1 || lap == LAP_LIMIT {
                break (0, false);
            }
            lap += 1;
        };
        self.holes = self.holes - (at.mask & Packed { own: ONES, other: ONES }).times(stored as u64);
        let after = self.in_claims();
        ([stored as i32 + after[0] - before[0], after[1] - before[1]], again)
    }

    /// The same position as the opponent sees it.
    #[inline(always)]
    fn turned(&self) -> PackedPosition {
        let moved = |from: u32, to: u32| {
            let ones = self.marked(from);
            ones.own << (MARK_BITS + to) | ones.other << to
        };
        let marks = match self.marks {
            0 => 0,
            _ => moved(OWN_CLAIM, OTHERS_CLAIM) | moved(OTHERS_CLAIM, OWN_CLAIM) | moved(ANNEXED, ANNEXED),
        };
        PackedPosition {
            holes: self.holes.turned(),
            marks,
            quiet: self.quiet,
            holdings: [self.holdings[1], self.holdings[0]],
        }
    }

    /// A one in the lane of each hole with that mark.
    #[inline(always)]
    fn marked(&self, mark: u32) -> Packed {
        Packed { own: self.marks >> mark & ONES, other: self.marks >> (MARK_BITS + mark) & ONES }
    }

    #[inline(always)]
    fn claimed(&self) -> Packed {
        self.marked(OWN_CLAIM) + self.marked(OTHERS_CLAIM)
    }

    #[inline(always)]
    fn loose_holes(&self) -> Packed {
        if self.marks == 0 { self.holes } else { self.holes - self.holes.within(self.claimed()) }
    }

    /// The counters in the mover's claims, and in the opponent's.
    #[inline(always)]
    pub(crate) fn in_claims(&self) -> [i32; 2] {
        [
            self.holes.within(self.marked(OWN_CLAIM)).total().into(),
            self.holes.within(self.marked(OTHERS_CLAIM)).total().into(),
        ]
    }

    #[inline(always)]
    fn is_undisturbed(&self, options: &Options) -> bool {
        let full = ONES * u64::from(options.share);
        self.holes.own == full && self.holes.other == full && self.claimed() == Packed::default()
    }

    #[inline(always)]
    fn has_reached_goal(&self, options: &Options) -> bool {
        matches!(options.goal, Some(goal) if self.holdings[0] >= goal || self.holdings[1] >= goal)
    }

    fn perft(&self, options: &Options, depth: u8) -> u64 {
        let after = |place| match self.play(options, place) {
            PackedMove { ends_round: true, .. } => 0,
            PackedMove { to, .. } => to.perft(options, depth - 1),
        };
        if depth == 1 { self.playable(options).count() as u64 } else { self.playable(options).map(after).sum() }
    }
}

impl Position {
    /// The number of sequences of exactly `depth` moves within the round.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            _ if self.is_over() => 0,
            _ => PackedPosition::new(self).perft(&self.variant.options(), depth),
        }
    }
}
