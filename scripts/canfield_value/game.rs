//! Canfield's heuristic graph, as in pardon_qt/solver/canfield/coach/graph.py, and the coach's searches.
//!
//! Cards are numbered as in state.py. A pile is a set of bits, since its cards always descend.

use std::collections::{BinaryHeap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

const HOME: usize = 4; // as a target, beside the four piles
const MAX_STATES: usize = 3000;

#[derive(Clone, Copy, PartialEq)]
pub enum Spaces {
    Auto,
    Waste,
    Any,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub draw: u8,
    pub passes: u8,
    pub spaces: Spaces,
    pub partial: bool,
}

#[derive(Clone, Copy)]
pub struct Game {
    pub rules: Rules,
    pub reserve: [u8; 13],
    pub talon: [u8; 34],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct State {
    pub piles: [u64; 4],
    pub talon: u64, // which places of `Game::talon` still hold their card
    pub wanted: [u8; 4],
    pub reserve: u8,
    pub waste: u8,
    pub pass: u8,
}

/// A state, and the step to it: the card, and the card that it went on.
type Successors = Vec<((u8, u8), State)>;

pub fn top(pile: u64) -> u8 {
    pile.trailing_zeros() as u8
}
pub fn bottom(pile: u64) -> u8 {
    63 - pile.leading_zeros() as u8
}
pub fn bits(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let bit = top(set);
            set &= set - 1;
            bit
        })
    })
}
fn fits(card: u8, pile: u64) -> bool {
    pile != 0 && card >= 4 && card / 4 + 1 == top(pile) / 4 && (card ^ top(pile)) & 1 == 1
}

impl State {
    fn wants(&self, card: u8) -> bool {
        self.wanted[card as usize & 3] == card
    }

    /// Whether the card can go home, and no pile can need it.
    fn unneeded(&self, card: u8) -> bool {
        let gone = |other: u8| other < self.wanted[other as usize & 3] || self.unneeded(other);
        self.wants(card)
            && (card < 8 || (0..2).all(|n| gone((card & !3) - 4 + (!card & 1) + 2 * n)))
    }

    fn lay(&mut self, card: u8) {
        if card < 4 {
            self.wanted[card as usize] += 4
        } else {
            self.piles[0] = 1 << card
        }
        self.piles.sort_unstable();
    }
}

impl Game {
    pub fn deal(rules: Rules, deck: &[u8; 52]) -> (Game, State) {
        let cards = deck.map(|card| (card + 52 - (deck[13] & !3)) % 52);
        let (reserve, talon) = (cards[..13].try_into().unwrap(), cards[18..].try_into().unwrap());
        let (wanted, pass) = ([0, 1, 2, 3], rules.passes.min(1));
        let mut state =
            State { piles: [0; 4], talon: (1 << 34) - 1, wanted, reserve: 13, waste: 0, pass };
        cards[13..18].iter().for_each(|&card| state.lay(card));
        while state.piles[0] == 0 {
            state.reserve -= 1;
            state.lay(cards[state.reserve as usize]);
        }
        (Game { rules, reserve, talon }, state)
    }

    /// The pass in which turning can give the waste this size, if there is one.
    pub fn turning(&self, state: &State, waste: u8, size: u8) -> Option<u8> {
        let Rules { draw, passes, .. } = self.rules;
        let in_step = |cards: u8| draw == 1 || cards % 3 == 0;
        if waste == size || (waste >= state.waste && in_step(waste - state.waste)) {
            return Some(state.pass);
        }
        (in_step(waste) && (passes == 0 || state.pass < passes)).then(|| state.pass + passes.min(1))
    }

    fn set_waste(&self, state: &mut State, waste: u8, pass: u8) {
        let regrouped = waste % self.rules.draw != 0 && (waste as u32) < state.talon.count_ones();
        state.waste = if self.rules.passes > 0 || regrouped { waste } else { 0 };
        state.pass = pass;
    }

    fn put(&self, hand: u64, target: usize, mut state: State, out: &mut Successors) {
        let card = bottom(hand);
        let step = (card, if target == HOME { 99 } else { top(state.piles[target]) });
        if target == HOME {
            state.wanted[card as usize & 3] += 4
        } else {
            state.piles[target] |= hand
        }
        state.piles.sort_unstable();
        while state.reserve > 0 && state.piles[0] == 0 {
            state.reserve -= 1;
            state.lay(self.reserve[state.reserve as usize]);
        }
        if state.piles[0] != 0 || self.rules.spaces != Spaces::Auto || state.talon == 0 {
            return out.push((step, state));
        }
        let size = state.talon.count_ones() as u8;
        for turned in 0..=size {
            let Some(pass) = self.turning(&state, turned, size) else { continue };
            let (mut after, mut left) = (state, turned);
            while after.talon != 0 && after.piles[0] == 0 {
                left = left.saturating_sub(1);
                let place = bits(after.talon).nth(left as usize).unwrap();
                after.talon ^= 1 << place;
                after.lay(self.talon[place as usize]);
            }
            self.set_waste(&mut after, left, pass);
            out.push((step, after));
        }
    }

    fn put_anywhere(&self, card: u8, state: State, out: &mut Successors) {
        for target in 0..4 {
            if fits(card, state.piles[target]) || (target == 0 && state.piles[0] == 0 && card >= 4)
            {
                self.put(1 << card, target, state, out);
            }
        }
        if state.wants(card) {
            self.put(1 << card, HOME, state, out)
        }
    }

    fn successors(&self, state: &State, out: &mut Successors) {
        out.clear();
        let without = |index: usize, hand: u64| {
            let mut rest = *state;
            rest.piles[index] ^= hand;
            rest
        };
        let reserve_top = state.reserve.checked_sub(1).map(|at| self.reserve[at as usize]);
        let without_reserve_top = || State { reserve: state.reserve - 1, ..*state };
        if let Some(card) = reserve_top.filter(|&card| state.unneeded(card)) {
            return self.put(1 << card, HOME, without_reserve_top(), out);
        }
        for (index, &pile) in state.piles.iter().enumerate() {
            if pile != 0 && state.unneeded(top(pile)) {
                return self.put(1 << top(pile), HOME, without(index, 1 << top(pile)), out);
            }
        }
        let size = state.talon.count_ones() as u8;
        let mut playable = state.wanted.iter().fold(0u64, |set, card| set | 1 << card);
        for pile in state.piles {
            playable |=
                if pile == 0 { !0 } else { (0b1010 >> (top(pile) & 1)) << (top(pile) & !3) >> 4 };
        }
        for (index, place) in bits(state.talon).enumerate() {
            let card = self.talon[place as usize];
            if playable >> card & 1 == 0 {
                continue;
            }
            let Some(pass) = self.turning(state, index as u8 + 1, size) else { continue };
            let mut rest = State { talon: state.talon ^ 1 << place, ..*state };
            self.set_waste(&mut rest, index as u8, pass);
            if self.rules.draw == 1 && self.rules.passes == 0 && state.unneeded(card) {
                out.clear();
                return self.put(1 << card, HOME, rest, out);
            }
            self.put_anywhere(card, rest, out);
        }
        for (index, &pile) in state.piles.iter().enumerate().filter(|(_, &pile)| pile != 0) {
            if state.wants(top(pile)) {
                self.put(1 << top(pile), HOME, without(index, 1 << top(pile)), out);
            }
            for card in bits(if self.rules.partial { pile } else { 1 << bottom(pile) }) {
                let hand = pile & ((2 << card) - 1);
                let (split, any) = (hand != pile, self.rules.spaces == Spaces::Any);
                if split && !state.wants(top(pile ^ hand)) {
                    continue;
                }
                for (target, &onto) in state.piles.iter().enumerate() {
                    let undoable = split || (any && state.reserve == 0);
                    let allowed = fits(card, onto) && !(undoable && state.wants(top(onto)));
                    if allowed || (split && any && target == 0 && onto == 0) {
                        self.put(hand, target, without(index, hand), out);
                    }
                }
            }
        }
        if let Some(card) = reserve_top {
            self.put_anywhere(card, without_reserve_top(), out)
        }
    }

    /// The states just after the reserve's top card has left, as `ways` in ways.py finds them.
    pub fn ways(&self, start: State, states: usize) -> Vec<State> {
        let mut known = States::with_capacity_and_hasher(2 * states, Default::default());
        let (mut queue, mut exits) = (vec![(start, 0..0)], Vec::new());
        let (mut ways, mut steps, mut next) = (Vec::new(), Vec::new(), 0);
        while next < queue.len() && known.len() < if ways.is_empty() { MAX_STATES } else { states }
        {
            let (state, sooner) = queue[next].clone();
            self.successors(&state, &mut steps);
            let first_exit = exits.len();
            exits.extend(
                steps
                    .iter()
                    .filter(|(_, after)| after.reserve < start.reserve)
                    .map(|(step, _)| *step),
            );
            for (step, after) in &steps {
                if after.reserve == start.reserve {
                    if known.insert(*after) {
                        queue.push((*after, first_exit..exits.len()))
                    }
                } else if !exits[sooner.clone()].contains(step) && known.insert(*after) {
                    ways.push(*after);
                }
            }
            next += 1;
        }
        ways
    }

    /// Whether best-first search finds a win.
    pub fn wins(&self, start: State) -> bool {
        let (mut known, mut steps) = (States::default(), Vec::new());
        let mut queue = BinaryHeap::from([(0, 0, start)]);
        while let Some((_, _, state)) = queue.pop().filter(|_| known.len() < MAX_STATES) {
            self.successors(&state, &mut steps);
            for (_, after) in &steps {
                let on_piles: u32 = after.piles.iter().map(|pile| pile.count_ones()).sum();
                let (reserve, talon) = (8 * after.reserve as u32, after.talon.count_ones());
                let distance = match (self.rules.passes, talon) {
                    (0, _) | (_, 0) => reserve + talon + 3 * on_piles,
                    _ => {
                        reserve
                            + 3 * talon
                            + on_piles
                            + 30 * after.pass as u32
                            + 30 * after.waste as u32 / talon
                    }
                };
                if distance == 0 {
                    return true;
                }
                if known.insert(*after) {
                    queue.push((-(distance as i32), known.len(), *after))
                }
            }
        }
        false
    }
}

type States = HashSet<State, BuildHasherDefault<QuickHasher>>;

/// The standard hasher would take most of the time.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn finish(&self) -> u64 {
        self.0
    }
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = (self.0 ^ u64::from_le_bytes(word))
                .wrapping_mul(0x9E3779B97F4A7C15)
                .rotate_left(29);
        }
    }
}
