//! The network's inputs. They must be those of pardon_qt/solver/canfield/coach/value.py, which explains them.

use crate::game::{bits, bottom, top, Game, State};

const SIZES: [usize; 14] = [234, 720, 162, 324, 169, 32, 468, 169, 169, 128, 36, 468, 56, 130];
pub const COUNT: usize = start(SIZES.len());

const fn start(group: usize) -> usize {
    if group == 0 {
        0
    } else {
        start(group - 1) + SIZES[group - 1]
    }
}

pub fn features(game: &Game, state: &State, out: &mut Vec<u16>) {
    const STARTS: [usize; 14] = {
        let (mut starts, mut group) = ([0; 14], 0);
        while group < 14 {
            starts[group] = start(group);
            group += 1
        }
        starts
    };
    let [talon_height, talon_near, talon_blocked, talon_parents, hidden_height, hidden_near, hidden_parents, laid_height, pile_ends, pile_near, pile_parents, twins, homes, counts] =
        STARTS;
    out.clear();
    let mut add = |row: usize| out.push(row as u16);
    let size = state.talon.count_ones() as usize;
    let hidden = &game.reserve[..state.reserve as usize];
    let talon = || bits(state.talon).map(|place| game.talon[place as usize] as usize).enumerate();

    let (mut places, mut gaps) = ([0usize; 56], [3usize; 26]);
    hidden.iter().for_each(|&card| places[card as usize] = 1);
    for pile in state.piles {
        bits(pile).for_each(|card| places[card as usize] = 3);
        places[bottom(pile) as usize] = 2;
        let card = top(pile) as usize;
        places[card] = 4;
        for gap in 0..3.min(card / 4 - 1) {
            let kind = (card / 4 - 1 - gap) * 2 + ((card + 1 + gap) & 1);
            gaps[kind] = gaps[kind].min(gap);
        }
    }
    for (index, card) in talon() {
        let at_hand = game.turning(state, index as u8 + 1, size as u8).is_some();
        places[card] = if at_hand {
            5
        } else if index < 6 {
            6
        } else {
            7
        };
    }
    let pair = |card: usize| {
        let (low, high) = (places[card].min(places[card + 2]), places[card].max(places[card + 2]));
        high * (high + 1) / 2 + low
    };
    let parent = |card: usize| (card & !3) + 4 + (!card & 1);
    let gap = |card: usize| gaps[card / 4 * 2 + (card & 1)];
    let wait = |card: usize| (card - state.wanted[card & 3] as usize) / 4;

    let mut earlier = 0u64;
    for (index, card) in talon() {
        let slot = if index < 12 { index } else { 12 + index % 3 + 3 * (index >= 21) as usize };
        let at_hand = (places[card] == 5) as usize;
        let lower =
            (earlier & 0x1111111111111 << (card & 3) & ((1 << card) - 1)).count_ones() as usize;
        let parents = (earlier & 5 << parent(card)).count_ones() as usize;
        add(talon_height + slot * 13 + card / 4);
        add(talon_near + slot * 40 + at_hand * 20 + wait(card).min(4) * 4 + gap(card));
        add(talon_blocked + slot * 9 + lower.min(2) * 3 + parents);
        if index < 9 {
            add(talon_parents + index * 36 + pair(parent(card)))
        }
        earlier |= 1 << card;
    }
    for card in hidden.iter().map(|&card| card as usize) {
        add(hidden_height + card / 4 * 13 + wait(card));
        add(hidden_near + wait(card).min(7) * 4 + gap(card));
        add(hidden_parents + card / 4 * 36 + pair(parent(card)));
    }
    for pile in state.piles {
        let (first, last) = (bottom(pile) as usize, top(pile) as usize);
        bits(pile).for_each(|card| add(laid_height + card as usize / 4 * 13 + wait(card as usize)));
        add(pile_ends + first / 4 * 13 + last / 4);
        add(pile_near + (first / 4 - last / 4).min(3) * 32 + wait(last).min(7) * 4 + gap(first));
        add(pile_parents + pair(parent(first)));
    }
    for height in 0..13 {
        (0..2).for_each(|colour| add(twins + height * 36 + pair(height * 4 + colour)));
    }
    let mut wanted = state.wanted;
    wanted.sort_unstable();
    wanted.iter().enumerate().for_each(|(n, &card)| add(homes + n * 14 + card as usize / 4));
    let rules = game.rules;
    add(counts + hidden.len());
    add(counts + 13 + size);
    add(counts
        + 48
        + (rules.draw / 3) as usize * 6
        + rules.spaces as usize * 2
        + rules.partial as usize);
    if rules.passes > 0 {
        let left = ((rules.passes - state.pass) as usize).min(6);
        add(counts
            + 60
            + (rules.draw / 3) as usize * 35
            + left * 5
            + 5 * state.waste as usize / (size + 1));
    }
}
