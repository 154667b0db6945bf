//! Fits the value by which Montana's beam search ranks its states, and writes it as JSON.
//!
//!     rustc --edition 2021 -O scripts/montana_value/main.rs -o fit
//!     ./fit 3000 300 > resources/montana-value.json
//!
//! It learns by expert iteration. A beam search looks for a win, and the weights are then moved so
//! that each state on the way to it ranks above the others of its depth (a softmax, by Adagrad).
//! pardon_qt/solver/montana/value.py reads the same features from the file.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

const GAP: u8 = 52;
const EDGE: u8 = 53; // the left neighbour of a first place
const MOST_MOVES: usize = 300;
const PATIENCE: usize = 40; // moves without a better state
const RIVALS: usize = 24;

// Where each table of weights begins. A rank counts from 0 for the ace.
const CARD: usize = 0; // by rank and column
const SEQUENCE: usize = CARD + 169; // a card behind its lower card, likewise
const HOLE: usize = SEQUENCE + 169; // a gap, by the rank before it (0 for none) and its column
const NEXT: usize = HOLE + 169; // a card behind a gap, by rank and column
const PAIR: usize = NEXT + 169; // neighbours, by whether they share a suit and by their ranks
const RUN: usize = PAIR + 50; // by length
const SIZE: usize = RUN + 13;
const RATE: f32 = 0.05;

struct Dice(u64);
impl Dice {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E3779B97F4A7C15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58476D1CE4E5B9);
        let z = (z ^ z >> 27).wrapping_mul(0x94D049BB133111EB);
        z ^ z >> 31
    }
    fn below(&mut self, limit: usize) -> usize {
        (self.next() % limit as u64) as usize
    }
}

#[derive(Default)]
struct Same(u64);
impl Hasher for Same {
    fn finish(&self) -> u64 {
        self.0
    }
    fn write(&mut self, _: &[u8]) {}
    fn write_u64(&mut self, key: u64) {
        self.0 = key
    }
}

#[derive(Clone, Copy)]
struct State {
    cards: [u8; 52],
    places: [u8; 52],
    gaps: [u8; 4],
    key: u64,
    value: f32,
    parent: u32,
}

fn key_of(card: u8, place: u8) -> u64 {
    Dice(card as u64 * 64 + place as u64).next()
}

impl State {
    fn deal(runs: [usize; 4], dice: &mut Dice) -> State {
        let mut loose: Vec<u8> =
            (0..52).filter(|c| c % 13 > runs[*c as usize / 13] as u8).collect();
        if runs == [0; 4] || dice.below(2) == 0 {
            loose.extend([GAP; 4])
        }
        let after_runs = !loose.contains(&GAP);
        for i in (1..loose.len()).rev() {
            loose.swap(i, dice.below(i + 1))
        }
        let mut state = State {
            cards: [GAP; 52],
            places: [0; 52],
            gaps: [0; 4],
            key: 0,
            value: 0.0,
            parent: 0,
        };
        let mut gaps = 0;
        for place in 0..52 {
            let (row, column) = (place / 13, place % 13);
            let card = if column < runs[row] {
                place as u8 + 1
            } else if column == runs[row] && after_runs {
                GAP
            } else {
                loose.pop().unwrap()
            };
            state.cards[place] = card;
            if card == GAP {
                state.gaps[gaps] = place as u8;
                gaps += 1
            } else {
                state.places[card as usize] = place as u8;
                state.key ^= key_of(card, place as u8)
            }
        }
        state
    }
    fn run(&self, row: usize) -> usize {
        let two = self.cards[row * 13];
        if two % 13 != 1 {
            return 0;
        }
        (1..12).find(|&n| self.cards[row * 13 + n] != two + n as u8).unwrap_or(12)
    }
    fn placed(&self) -> usize {
        (0..4).map(|row| self.run(row)).sum()
    }
    fn moves(&self, mut each: impl FnMut(u8, usize)) {
        for (index, &gap) in self.gaps.iter().enumerate() {
            if gap % 13 == 0 {
                for two in [1, 14, 27, 40] {
                    each(two, index)
                }
            } else {
                let left = self.cards[gap as usize - 1];
                if left != GAP && left % 13 != 12 {
                    each(left + 1, index)
                }
            }
        }
    }
    fn play(&self, card: u8, index: usize) -> State {
        let (mut next, gap, origin) = (*self, self.gaps[index], self.places[card as usize]);
        (next.cards[gap as usize], next.cards[origin as usize]) = (card, GAP);
        (next.places[card as usize], next.gaps[index]) = (gap, origin);
        next.key ^= key_of(card, gap) ^ key_of(card, origin);
        next
    }
    fn of_place(&self, place: usize, each: &mut impl FnMut(usize)) {
        let (column, card) = (place % 13, self.cards[place]);
        let left = if column == 0 { EDGE } else { self.cards[place - 1] };
        let (rank, left_rank) =
            (card as usize % 13, if left < GAP { left as usize % 13 } else { 0 });
        if card == GAP {
            return each(HOLE + left_rank * 13 + column);
        }
        each(CARD + rank * 13 + column);
        if left == GAP {
            each(NEXT + rank * 13 + column)
        } else if left + 1 == card {
            each(SEQUENCE + rank * 13 + column)
        } else if left < GAP {
            each(PAIR + 25 * usize::from(left / 13 == card / 13) + 12 + rank - left_rank)
        }
    }
    fn features(&self, mut each: impl FnMut(usize)) {
        for n in 0..52 {
            self.of_place(n, &mut each);
        }
        for row in 0..4 {
            each(RUN + self.run(row))
        }
    }
    /// The part of the value that a move between the two places can change.
    fn part(&self, one: usize, other: usize, weights: &[f32]) -> f32 {
        let mut sum = 0.0;
        let mut add = |feature| sum += weights[feature];
        for (place, not) in [(one, other), (other, one)] {
            self.of_place(place, &mut add);
            if place % 13 < 12 && place + 1 != not {
                self.of_place(place + 1, &mut add)
            }
        }
        add(RUN + self.run(one / 13));
        if one / 13 != other / 13 {
            add(RUN + self.run(other / 13))
        }
        sum
    }
}

/// The beam at each depth. The last holds only the win.
fn search(start: State, width: usize, weights: &[f32]) -> Option<Vec<Vec<State>>> {
    let mut seen = HashSet::<u64, BuildHasherDefault<Same>>::from_iter([start.key]);
    let (mut levels, mut best, mut best_depth) = (vec![vec![start]], 0.0, 0);
    while levels.len() < MOST_MOVES.min(best_depth + PATIENCE) {
        let beam = levels.last().unwrap();
        let mut children = Vec::new();
        for (parent, state) in beam.iter().enumerate() {
            state.moves(|card, index| {
                let (gap, origin) =
                    (state.gaps[index] as usize, state.places[card as usize] as usize);
                let next = state.play(card, index);
                let gain = next.part(gap, origin, weights) - state.part(gap, origin, weights);
                children.push((state.value + gain, next.key, parent, card, index));
            })
        }
        children.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let mut next = Vec::new();
        for (value, key, parent, card, index) in children {
            if next.len() == width {
                break;
            }
            if seen.insert(key) {
                next.push(State { value, parent: parent as u32, ..beam[parent].play(card, index) })
            }
        }
        if next.is_empty() {
            break;
        }
        if next[0].value > best {
            (best, best_depth) = (next[0].value, levels.len())
        }
        if let Some(&won) = next.iter().take(20).find(|state| state.placed() == 48) {
            levels.push(vec![won]);
            return Some(levels);
        }
        levels.push(next);
    }
    None
}

fn learn(levels: &[Vec<State>], weights: &mut [f32], squares: &mut [f32], dice: &mut Dice) {
    let (mut gradient, mut index) = (vec![0.0; SIZE], 0);
    for depth in (1..levels.len()).rev() {
        let (right, earlier) = (levels[depth][index], &levels[depth - 1]);
        index = right.parent as usize;
        let mut rivals = vec![right];
        for _ in 0..RIVALS {
            let (state, mut moves) = (earlier[dice.below(earlier.len())], Vec::new());
            state.moves(|card, gap| moves.push((card, gap)));
            if !moves.is_empty() {
                let (card, gap) = moves[dice.below(moves.len())];
                rivals.push(state.play(card, gap))
            }
        }
        let values: Vec<f32> = rivals
            .iter()
            .map(|state| {
                let mut sum = 0.0;
                state.features(|f| sum += weights[f]);
                sum
            })
            .collect();
        let top = values.iter().copied().fold(f32::MIN, f32::max);
        let total: f32 = values.iter().map(|value| (value - top).exp()).sum();
        right.features(|f| gradient[f] += 1.0);
        for (state, value) in rivals.iter().zip(values) {
            let share = (value - top).exp() / total;
            state.features(|f| gradient[f] -= share)
        }
    }
    for f in 0..SIZE {
        squares[f] += gradient[f] * gradient[f];
        weights[f] += RATE * gradient[f] / squares[f].sqrt()
    }
}

fn main() {
    let numbers: Vec<usize> = std::env::args().skip(1).map(|each| each.parse().unwrap()).collect();
    let [deals, width] = numbers[..] else { panic!("usage: fit DEALS WIDTH") };
    let (mut weights, mut squares, mut dice) = (vec![0.0f32; SIZE], vec![100.0; SIZE], Dice(1));
    // A crude value to begin with: cards near their columns, live gaps, long runs.
    for rank in 0..13usize {
        for column in 0..13 {
            weights[CARD + rank * 13 + column] = -0.15 * (rank as f32 - 1.0 - column as f32).abs();
            weights[HOLE + rank * 13 + column] = if column == 0 {
                1.5
            } else if rank % 12 == 0 {
                -1.0
            } else {
                0.0
            };
            weights[SEQUENCE + rank * 13 + column] = 0.1;
        }
        weights[RUN + rank] = 0.3 * rank as f32
    }
    for deal in 0..deals {
        let runs = [0; 4].map(|_| if deal % 4 == 0 { dice.below(7) } else { 0 });
        if let Some(levels) = search(State::deal(runs, &mut dice), width, &weights) {
            learn(&levels, &mut weights, &mut squares, &mut dice)
        }
    }
    println!(
        "{:?}",
        weights.iter().map(|weight| (100.0 * weight).round() as i32).collect::<Vec<_>>()
    );
}
