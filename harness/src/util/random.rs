//! Random values: those that a seed reproduces on every platform, and tokens that nobody can guess.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::Value;

/// Choices that a seed reproduces.
pub struct Random(SplitMix64);

impl Random {
    /// Each run has a generator of its own, so that it does not depend on the others.
    pub fn new(seed: u64, run: usize) -> Self {
        let first_of = |seed| SplitMix64::seed_from_u64(seed).next_u64();
        Self(SplitMix64::seed_from_u64(first_of(first_of(seed) ^ run as u64)))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit.max(1) as u64) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T: Clone, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.below(N)].clone()
    }

    /// None if there is nothing to choose from.
    pub fn among<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let choices: Vec<T> = choices.into_iter().collect();
        let chosen = self.below(choices.len());
        choices.into_iter().nth(chosen)
    }

    /// At least one of `choices`, if there are any.
    pub fn some_of<T: Clone>(&mut self, choices: &[T]) -> Vec<T> {
        let certain = self.below(choices.len());
        let kept = choices.iter().enumerate().filter(|(at, _)| *at == certain || self.one_in(2));
        kept.map(|(_, choice)| choice.clone()).collect()
    }

    /// An item of a JSON list.
    pub fn item(&mut self, list: &Value) -> Value {
        self.among(list.as_array().into_iter().flatten()).cloned().unwrap_or_default()
    }

    /// Sets each field that `choices` lists values for, one time in `rarity`.
    pub fn vary(&mut self, value: &mut Value, rarity: usize, choices: Value) {
        for (field, list) in choices.as_object().into_iter().flatten() {
            if self.one_in(rarity) {
                value[field] = self.item(list);
            }
        }
    }
}

pub const TOKEN_DIGITS: usize = 32;

/// 128 random bits in hexadecimal.
pub fn random_token() -> String {
    let mut bytes = [0; TOKEN_DIGITS / 2];
    getrandom::fill(&mut bytes).expect("the operating system provides random numbers");
    hex::encode(bytes)
}
