//! The transposition table that the threads share. When it is full, it forgets what took least work to learn.
//!
//! A proof also answers for its board with more slack, or for a no with less, and with other quiet counts. So the
//! questions on one board share a bucket.

use std::sync::{Mutex, MutexGuard};

use super::{Cost, Finding, Question, QuietRange};

/// So many quiet counts of one board share a bucket. With more, a long ending would not fit.
const QUIET_SPAN: u8 = 16;

/// The whole question, so that no clash of hashes can spoil a proof. The board and the slack fix all that the holdings add.
#[derive(Clone, Copy)]
pub struct Key {
    pub board: [u64; 3],
    pub slack: i8,
    pub quiet: u8,
}

impl Key {
    #[inline(always)]
    pub fn new(question @ Question { position, .. }: &Question) -> Key {
        let board = [position.holes.own, position.holes.other, position.marks];
        // No loose counters can make up for so much, so more would have the same answer.
        let slack = question.slack().clamp(i8::MIN.into(), i8::MAX.into()) as i8;
        Key { board, slack, quiet: position.quiet }
    }

    /// One of `count` slots.
    #[inline(always)]
    pub fn slot(&self, count: usize) -> usize {
        ((u128::from(self.hash()) * count as u128) >> 64) as usize
    }

    /// One of `count` shards, by other bits than those that choose the slot.
    #[inline(always)]
    fn shard(&self, count: usize) -> usize {
        ((u64::from(self.hash() as u32) * count as u64) >> 32) as usize
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        let mix = |word: u64| (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let [own, other, marks] = self.board;
        mix(mix(mix(own ^ marks << 3).wrapping_add(other)) ^ u64::from(self.quiet / QUIET_SPAN))
    }
}

/// A key and its finding, spread out so that they take 40 bytes.
#[derive(Clone, Copy, Default)]
struct Entry {
    board: [u64; 3],
    slack: i8,
    quiet: u8,
    holds_for: QuietRange,
    cost: Cost,
    /// An unused entry has none.
    work: u32,
}

impl Entry {
    #[inline(always)]
    fn new(Key { board, slack, quiet }: Key, Finding { cost, work, holds_for }: Finding) -> Entry {
        Entry { board, slack, quiet, holds_for, cost, work }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn key(&self) -> Key {
        Key { board: self.board, slack: self.slack, quiet: self.quiet }
    }

    #[inline(always)]
    fn is_for(&self, key: &Key) -> bool {
        self.has_board_of(key) && self.slack == key.slack && self.quiet == key.quiet
    }

    #[inline(always)]
    fn finding(&self) -> Finding {
        Finding { cost: self.cost, work: self.work, holds_for: self.holds_for }
    }

    /// The key must have its board.
    #[inline(always)]
    fn answers(&self, key: &Key) -> bool {
        let is_implied =
            self.cost.yes == 0.0 && key.slack >= self.slack || self.cost.no == 0.0 && key.slack <= self.slack;
        is_implied && self.holds_for.contains(key.quiet)
    }

    #[inline(always)]
    fn has_board_of(&self, key: &Key) -> bool {
        (self.board[0] ^ key.board[0]) | (self.board[1] ^ key.board[1]) | (self.board[2] ^ key.board[2]) == 0
    }
}

/// Two cache lines.
#[derive(Default)]
#[repr(align(128))]
struct Bucket(Mutex<[Entry; 3]>);

impl Bucket {
    #[inline(always)]
    fn lock(&self) -> MutexGuard<'_, [Entry; 3]> {
        self.0.lock().expect("no worker panics")
    }

    #[inline(always)]
    fn insert(&self, key: Key, finding: Finding) {
        let mut entries = self.lock();
        let old = entries.iter_mut().min_by_key(|old| (!old.is_for(&key), old.work)).expect("a bucket has entries");
        // Another thread may have answered it meanwhile.
        if !old.is_for(&key) || old.cost.answer().is_none() {
            *old = Entry::new(key, finding);
        }
    }
}

/// Makes a shard so many times as large, as far as was reserved.
#[cfg(not(target_arch = "wasm32"))]
fn grow_shard(buckets: &mut Vec<Bucket>, times: usize) {
    let count = buckets.len();
    buckets.resize_with(count.saturating_mul(times).min(buckets.capacity()), Bucket::default);
    // No key's slot becomes lower, so from the top down no entry is moved twice.
    for slot in (0..count).rev() {
        let entries = std::mem::take(&mut *buckets[slot].lock());
        for entry in entries.iter().filter(|entry| entry.work > 0) {
            buckets[entry.key().slot(buckets.len())].insert(entry.key(), entry.finding());
        }
    }
}

pub struct Table {
    /// Every thread uses them all. There are several so that the threads can share the work of growing.
    shards: Vec<Vec<Bucket>>,
}

impl Table {
    /// Reserves `most_bytes`, and uses `bytes` of them. None if the system refuses so much memory.
    pub fn new(bytes: usize, most_bytes: usize, shards: usize) -> Option<Table> {
        let count = |bytes: usize| (bytes / shards / size_of::<Bucket>()).max(1);
        let shard = |_| {
            let mut buckets = Vec::new();
            buckets.try_reserve_exact(count(most_bytes)).ok()?;
            buckets.resize_with(count(bytes.min(most_bytes)), Bucket::default);
            Some(buckets)
        };
        Some(Table { shards: (0..shards).map(shard).collect::<Option<_>>()? })
    }

    /// The bytes in use, unless they are all that were reserved.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn bytes_if_growing(&self) -> Option<usize> {
        let has_room = self.shards.iter().any(|shard| shard.len() < shard.capacity());
        has_room.then(|| self.shards.iter().map(|shard| size_of_val(shard.as_slice())).sum())
    }

    /// Becomes so many times as large, as far as was reserved. It fails if the system will not start the threads.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn grow(&mut self, times: usize) -> std::io::Result<()> {
        std::thread::scope(|scope| {
            let spawn = |shard| std::thread::Builder::new().spawn_scoped(scope, move || grow_shard(shard, times));
            self.shards.iter_mut().map(spawn).try_for_each(|thread| thread.map(drop))
        })
    }

    /// Starts to fetch a bucket from memory.
    #[inline(always)]
    pub fn prefetch(&self, key: &Key) {
        #[cfg(target_arch = "x86_64")]
        safe_arch::prefetch_t0(self.bucket(key));
        // Reads that take no lock wait for memory together, where locks would wait in turn.
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(self.bucket(key).0.is_poisoned());
    }

    #[inline(always)]
    pub fn find(&self, key: &Key) -> Option<Finding> {
        let mut found = None;
        for entry in self.bucket(key).lock().iter().filter(|entry| entry.has_board_of(key)) {
            if entry.answers(key) {
                return Some(entry.finding());
            } else if entry.is_for(key) {
                found = Some(entry.finding());
            }
        }
        found
    }

    #[inline(always)]
    pub fn insert(&self, key: Key, finding: Finding) {
        self.bucket(&key).insert(key, finding);
    }

    /// Lets `change` alter the entry for exactly this key, and tells whether there is one.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn update(&self, key: Key, change: impl FnOnce(Finding) -> Finding) -> bool {
        let mut entries = self.bucket(&key).lock();
        let entry = entries.iter_mut().find(|entry| entry.is_for(&key));
        entry.map(|entry| *entry = Entry::new(key, change(entry.finding()))).is_some()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn entries(&self) -> impl Iterator<Item = (Key, Finding)> {
        self.shards.iter().flatten().flat_map(|bucket| *bucket.lock()).map(|entry| (entry.key(), entry.finding()))
    }

    #[inline(always)]
    fn bucket(&self, key: &Key) -> &Bucket {
        let shard = &self.shards[key.shard(self.shards.len())];
        &shard[key.slot(shard.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growing_loses_no_entry() {
        let (mut table, mut rng) = (Table::new(1 << 12, 11 << 12, 2).unwrap(), fastrand::Rng::with_seed(1));
        for work in 1..200 {
            let key = Key { board: [rng.u64(..), rng.u64(..), 0], slack: rng.i8(..), quiet: rng.u8(..60) };
            table.insert(key, Finding { cost: Cost { yes: 1.0, no: 1.0 }, work, holds_for: QuietRange::ALL });
        }
        let held = Vec::from_iter(table.entries().filter(|(_, finding)| finding.work > 0));
        assert!(held.len() > 80);
        while table.bytes_if_growing().is_some() {
            table.grow(4).unwrap();
            assert!(held.iter().all(|(key, old)| table.find(key).is_some_and(|found| found.work == old.work)));
        }
    }
}
