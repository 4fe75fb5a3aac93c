//! How each game that counts stands, or stood when it was deleted. Every tally is counted from these.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::{Game, Named, Opponent, named_enum};
use crate::notation::{GameId, fingerprint, tidy};
use crate::rules::{Phase, Ruleset, Side};
use crate::search::Level;

named_enum!(
    /// The best first.
    GameResult { Won = "won", Drawn = "drawn", Lost = "lost" }
);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results(pub(super) BTreeMap<GameId, Standing>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    /// Higher than that of every earlier change to the game or its branches, so that two copies can be merged.
    revision: u32,
    /// A game and its branches share this, and count once.
    counts_as: GameId,
    score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Score {
    /// Its ending has been undone.
    Open,
    AgainstComputer(Ruleset, Level, GameResult),
    /// The winner and the loser, of two people at one screen.
    Beat([u32; 2]),
    Drawn,
}

impl Results {
    /// How many games against this level ended in this way. A game and its branches count by the best of them.
    pub fn count(&self, rules: Ruleset, level: Level, result: GameResult) -> usize {
        self.counted(|standing| -standing.score.rank(), Score::AgainstComputer(rules, level, result))
    }

    /// The level above the highest that has been beaten.
    pub fn next_rung(&self, rules: Ruleset) -> Option<Level> {
        let beaten = Level::ALL.into_iter().rfind(|&level| self.count(rules, level, GameResult::Won) > 0);
        Level::new(beaten.map_or(0, Level::number) + 1)
    }

    /// How many games South's and North's players have each won against the other. A game and its branches count by
    /// the last to end.
    pub fn tally(&self, names: &[String; 2]) -> [usize; 2] {
        Side::BOTH.map(|winner| self.counted(|standing| standing.revision.into(), Score::win(names, winner)))
    }

    /// Whether [`note`](Self::note) would change anything.
    pub fn is_behind(&self, game: &Game) -> bool {
        self.news_of(game).is_some()
    }

    /// Takes down how the game stands now, if it is one that counts.
    pub fn note(&mut self, game: &Game) {
        let Some((counts_as, score)) = self.news_of(game) else { return };
        let latest = self.0.values().filter(|it| it.counts_as == counts_as).map(|it| it.revision).max();
        let revision = latest.unwrap_or(0).saturating_add(1);
        self.0.insert(game.id(), Standing { revision, counts_as, score });
    }

    /// What the game counts as and its score, unless that is known already.
    fn news_of(&self, game: &Game) -> Option<(GameId, Score)> {
        let (counts_as, score) = (game.lineage().counts_as?, Score::of(game)?);
        let is_news = match self.0.get(&game.id()) {
            Some(standing) => standing.score != score,
            None => score != Score::Open || self.0.contains_key(&counts_as),
        };
        is_news.then_some((counts_as, score))
    }

    pub(super) fn keep_later(&mut self, id: GameId, new: Standing) {
        let order = |standing: &Standing| (standing.revision, -standing.score.rank());
        let old = self.0.entry(id).or_insert(new);
        *old = std::cmp::max_by_key(new, *old, order);
    }

    /// The games with this score, when each is represented by the ended branch that has the most `weight`.
    fn counted(&self, weight: impl Fn(&Standing) -> i64, score: Score) -> usize {
        let mut chosen = BTreeMap::new();
        for standing in self.0.values().filter(|standing| standing.score != Score::Open) {
            let so_far = chosen.entry(standing.counts_as).or_insert(standing);
            *so_far = std::cmp::max_by_key(standing, so_far, |it| weight(it));
        }
        chosen.values().filter(|standing| standing.score == score).count()
    }
}

impl Score {
    /// None unless the game is against the computer, or between two people at one screen.
    fn of(game: &Game) -> Option<Score> {
        let (seats, rules) = (game.seats(), game.state().position().rules());
        Some(match (seats.opponent, game.state().phase()) {
            (Opponent::Link | Opponent::Unknown, _) => return None,
            (_, Phase::Over(_)) if !game.is_played() => Score::Open,
            (Opponent::Human, Phase::Over(it)) => it.winner.map_or(Score::Drawn, |side| Score::win(game.names(), side)),
            (Opponent::Computer(level), Phase::Over(outcome)) => {
                let result = |winner| if winner == seats.side { GameResult::Won } else { GameResult::Lost };
                Score::AgainstComputer(rules, level, outcome.winner.map_or(GameResult::Drawn, result))
            }
            _ => Score::Open,
        })
    }

    /// A person is the fingerprint of their name. Without one, or with the same as the other's, their side tells.
    fn win(names: &[String; 2], winner: Side) -> Score {
        let names = Side::BOTH.map(|side| tidy(if names[side].is_empty() { side.name() } else { &names[side] }));
        let player = |side: Side| match names[side] == names[!side] {
            true => fingerprint(&[&names[side], side.name()].join("\n")),
            false => fingerprint(&names[side]),
        };
        Score::Beat([winner, !winner].map(player))
    }

    /// The lower, the better for the player.
    fn rank(self) -> i64 {
        if let Score::AgainstComputer(_, _, result) = self { result as i64 } else { 0 }
    }
}
