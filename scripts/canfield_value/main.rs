//! Fits resources/canfield-value.bin, the Canfield coach's value of a position, to games that it plays.
//!
//!     rustc --edition 2021 -O -C target-cpu=native scripts/canfield_value/main.rs -o fit
//!     ./fit 160000 resources/canfield-value.bin
//!
//! It learns by TD(lambda) with replay. It is in Rust because Python would need hours for so many
//! games. Its shuffles are its own, so it meets none of the numbered deals.

mod features;
mod game;

use features::{features, COUNT};
use game::{Game, Rules, Spaces, State};

const UNITS: usize = 32;
const STATES: usize = 120; // searched for the ways to each card of the reserve
const LAMBDA: f32 = 0.5;
const EXPLORE_ONE_IN: usize = 12;
const MEMORY: usize = 400_000; // positions kept for replay
const REPLAYS: usize = 4;
const RATE: f32 = 0.003;
const NORMAL: Rules = Rules { draw: 3, passes: 0, spaces: Spaces::Auto, partial: false };

/// SplitMix64.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E3779B97F4A7C15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58476D1CE4E5B9);
        let z = (z ^ z >> 27).wrapping_mul(0x94D049BB133111EB);
        ((z ^ z >> 31) % limit as u64) as usize
    }

    fn deck(&mut self) -> [u8; 52] {
        let mut deck = std::array::from_fn(|card| card as u8);
        (1..52).rev().for_each(|at| deck.swap(at, self.below(at + 1)));
        deck
    }

    /// Three games in four are at normal.
    fn rules(&mut self) -> Rules {
        match self.below(20) {
            0 => Rules { draw: 1, passes: 0, spaces: Spaces::Any, partial: true },
            1 | 2 => Rules { passes: 5, ..NORMAL },
            3 | 4 => Rules {
                draw: [1, 3][self.below(2)],
                passes: [0, 0, 0, 1, 2, 3, 4, 7, 9][self.below(9)],
                spaces: [Spaces::Auto, Spaces::Waste, Spaces::Any][self.below(3)],
                partial: self.below(2) == 1,
            },
            _ => NORMAL,
        }
    }
}

/// A row of weights for each feature, and a last one for the output.
struct Network(Vec<[f32; UNITS]>);

impl Network {
    fn forward(&self, rows: &[u16]) -> ([f32; UNITS], f32) {
        let mut units = [0f32; UNITS];
        for &row in rows {
            let weights = &self.0[row as usize];
            (0..UNITS).for_each(|unit| units[unit] += weights[unit]);
        }
        let sum: f32 = (0..UNITS).map(|unit| units[unit].max(0.0) * self.0[COUNT][unit]).sum();
        (units, 1.0 / (1.0 + (-sum).exp()))
    }

    fn value(&self, game: &Game, state: &State, rows: &mut Vec<u16>) -> f32 {
        features(game, state, rows);
        self.forward(rows).1
    }

    fn learn(&mut self, rows: &[u16], target: f32, rate: f32) {
        let (units, value) = self.forward(rows);
        let (step, output) = (rate * (target - value), self.0[COUNT]);
        let mut change = |row: usize, by: &[f32; UNITS]| {
            let weights = &mut self.0[row];
            (0..UNITS)
                .for_each(|unit| weights[unit] = (weights[unit] + by[unit]).clamp(-0.99, 0.99));
        };
        let back =
            std::array::from_fn(|unit| if units[unit] > 0.0 { step * output[unit] } else { 0.0 });
        rows.iter().for_each(|&row| change(row as usize, &back));
        change(COUNT, &units.map(|unit| 0.1 * step * unit.max(0.0)));
    }
}

/// Plays a game. Returns whether it won, and each position's features with the value to learn.
fn play(network: &Network, dice: &mut Dice) -> (bool, Vec<(Vec<u16>, f32)>) {
    let (game, mut state) = Game::deal(dice.rules(), &dice.deck());
    let (mut path, mut rows) = (Vec::new(), Vec::new());
    while state.reserve > 2 {
        let ways = game.ways(state, STATES);
        let valued = ways.iter().map(|way| (network.value(&game, way, &mut rows), *way));
        let Some((best, best_way)) = valued.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        state =
            if dice.below(EXPLORE_ONE_IN) == 0 { ways[dice.below(ways.len())] } else { best_way };
        path.push((state, best, state == best_way));
    }
    let won = state.reserve <= 2 && game.wins(state);
    let (mut target, mut lessons) = (won as u8 as f32, Vec::new());
    for (state, best, was_best) in path.into_iter().rev() {
        features(&game, &state, &mut rows);
        lessons.push((rows.clone(), target));
        // What follows a random choice says nothing of the position before it.
        target = if was_best { LAMBDA * target + (1.0 - LAMBDA) * best } else { best };
    }
    (won, lessons)
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, games, path] = &arguments[..] else { panic!("usage: fit GAMES FILE") };
    let games: usize = games.parse().expect("GAMES must be a number");
    let mut dice = Dice(1 << 60);
    let mut small = |_| (dice.below(2001) as f32 - 1000.0) / 30_000.0;
    let mut network = Network((0..COUNT).map(|_| std::array::from_fn(&mut small)).collect());
    network.0.push(std::array::from_fn(|unit| [0.25, -0.25][unit % 2]));
    let (mut memory, mut stored, mut wins) = (Vec::new(), 0, 0);
    for number in 1..=games {
        let (won, lessons) = play(&network, &mut dice);
        let rate = RATE * (1.02 - number as f32 / games as f32);
        for lesson in lessons {
            if stored < MEMORY {
                memory.push(lesson)
            } else {
                memory[stored % MEMORY] = lesson
            }
            stored += 1;
            for _ in 0..REPLAYS {
                let (rows, target) = &memory[dice.below(memory.len())];
                network.learn(rows, *target, rate);
            }
        }
        wins += won as usize;
        if number % 20_000 == 0 {
            eprintln!(
                "{number} games, {:.1}% of the last won",
                std::mem::take(&mut wins) as f32 / 200.0
            );
        }
    }
    let bytes: Vec<u8> =
        network.0.iter().flatten().map(|weight| (weight * 128.0).round() as i8 as u8).collect();
    std::fs::write(path, bytes).expect("cannot write FILE");
}
