//! The transposition table that the threads share. When it is full, it forgets what took least work to learn.

use std::sync::{Mutex, MutexGuard};

use super::{Cost, Question};

/// The whole question, so that no clash of hashes can spoil a proof.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key(pub [u32; 7]);

impl Key {
    #[inline(always)]
    pub fn new(Question { position, draw_will_do }: &Question) -> Key {
        let words = [position.holes.own, position.holes.other, position.marks];
        let [[a, b], [c, d], [e, f]] = words.map(|word| [word as u32, (word >> 32) as u32]);
        let [own, other] = position.holdings;
        Key([a, b, c, d, e, f, u32::from_le_bytes([own, other, position.quiet, (*draw_will_do).into()])])
    }

    /// One of `count` slots.
    #[inline(always)]
    pub fn slot(&self, count: usize) -> usize {
        let word = |at: usize| u64::from(self.0[at]) | u64::from(self.0[at + 1]) << 32;
        let mix = |word: u64| (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = mix(mix(mix(word(0) ^ word(4) << 3).wrapping_add(word(2))) ^ u64::from(self.0[6]));
        ((u128::from(hash) * count as u128) >> 64) as usize
    }
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: Key,
    pub cost: Cost,
    /// The moves that have been searched for it. An unused entry has none.
    pub work: u32,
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
}

pub struct Table {
    buckets: Vec<Bucket>,
}

impl Table {
    /// None if the system refuses so much memory.
    pub fn new(bytes: usize) -> Option<Table> {
        let (mut buckets, count) = (Vec::new(), (bytes / size_of::<Bucket>()).max(1));
        buckets.try_reserve_exact(count).ok()?;
        buckets.resize_with(count, Bucket::default);
        Some(Table { buckets })
    }

    /// Reads a bucket without locking it. Several of these wait for memory together, where locks would wait in turn.
    #[inline(always)]
    pub fn prefetch(&self, key: &Key) {
        std::hint::black_box(self.bucket(key).0.is_poisoned());
    }

    #[inline(always)]
    pub fn find(&self, key: &Key) -> Option<Entry> {
        self.bucket(key).lock().iter().find(|entry| entry.key == *key).copied()
    }

    #[inline(always)]
    pub fn insert(&self, new: Entry) {
        let mut entries = self.bucket(&new.key).lock();
        let old = entries.iter_mut().min_by_key(|old| (old.key != new.key, old.work)).expect("a bucket has entries");
        // Another thread may have answered it meanwhile.
        if old.key != new.key || old.cost.answer().is_none() {
            *old = new;
        }
    }

    /// Changes an entry that is there already, even one with an answer.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn replace(&self, new: Entry) {
        if let Some(old) = self.bucket(&new.key).lock().iter_mut().find(|old| old.key == new.key) {
            *old = new;
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.buckets.iter().flat_map(|bucket| *bucket.lock())
    }

    #[inline(always)]
    fn bucket(&self, key: &Key) -> &Bucket {
        &self.buckets[key.slot(self.buckets.len())]
    }
}
