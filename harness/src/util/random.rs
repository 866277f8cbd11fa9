//! Random values: those that a seed reproduces on every platform, and tokens that nobody can guess.

use serde_json::Value;

/// SplitMix64.
pub struct Dice(u64);

impl Dice {
    /// Each run has dice of its own, so that it does not depend on the others.
    pub fn new(seed: u64, run: usize) -> Self {
        Self(Self(Self(seed).next() ^ run as u64).next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d049bb133111eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.next() % limit.max(1) as u64) as usize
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
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the operating system provides random numbers");
    format!("{:0TOKEN_DIGITS$x}", u128::from_le_bytes(bytes))
}
