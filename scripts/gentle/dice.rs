//! SplitMix64, which gives both the numbered shuffles and the players' whims.

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E3779B97F4A7C15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58476D1CE4E5B9);
        let z = (z ^ z >> 27).wrapping_mul(0x94D049BB133111EB);
        ((z ^ z >> 31) % limit as u64) as usize
    }
}

/// The same order as `shuffled` of pardon_qt/engine/cards.py gives.
pub fn shuffled(cards: impl Iterator<Item = u8>, deal: u64, shuffle: u64) -> Vec<u8> {
    let (mut cards, mut dice) = (Vec::from_iter(cards), Dice(deal * 16 + shuffle));
    (1..cards.len()).rev().for_each(|at| cards.swap(at, dice.below(at + 1)));
    cards
}
