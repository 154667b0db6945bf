//! Canfield at normal, and fallible players of it.
//!
//! A card is four times its height above the base rank, plus its suit. A pile is a
//! set of bits, since its cards always descend.

use crate::dice::{shuffled, Dice};
use crate::Patience;

pub const GAME: Patience =
    Patience { name: "canfield", deals: 1_000_000, promising: 60_000, promise, wins };

const HOME: usize = 4; // as a target, beside the four piles
const MOST_TURNS: usize = 60; // A player gives up after so many turns of the stock in a row.

/// What a player gives for each kind of move. Turning the stock is worth nothing.
struct Player {
    home: i32,
    reserve: i32, // for each card that leaves the reserve
    waste: i32,   // for a card from the waste
    uneven: i32,  // for each card by which a foundation gets ahead of the lowest
    ahead: bool,  // whether it adds the best move that follows
    whim: usize,  // the most that chance adds to a move's value, or takes from it
}

const PLAYERS: [Player; 5] = [
    // It moves at random.
    Player { home: 0, reserve: 0, waste: 0, uneven: 0, ahead: false, whim: 10 },
    // It is greedy for the foundations, and now and then overlooks a move.
    Player { home: 12, reserve: 8, waste: 6, uneven: 0, ahead: false, whim: 10 },
    // It would rather build on the piles.
    Player { home: -3, reserve: 12, waste: 8, uneven: 0, ahead: false, whim: 10 },
    // It thinks of the next move too.
    Player { home: 6, reserve: 15, waste: 2, uneven: -1, ahead: true, whim: 6 },
    // Its habits are the reserve first, level foundations, and few cards from the stock.
    Player { home: 8, reserve: 25, waste: -3, uneven: -2, ahead: false, whim: 8 },
];

#[derive(Clone, Copy)]
enum Source {
    Reserve,
    Waste,
    Pile(usize),
}

#[derive(Clone, Copy)]
struct Table {
    reserve: [u8; 13],
    in_reserve: usize,
    talon: [u8; 34], // the waste from its bottom, and then the stock from its top
    in_talon: usize,
    in_waste: usize,
    piles: [u64; 4],
    home: [u8; 4],
}

fn top(cards: u64) -> u8 {
    cards.trailing_zeros() as u8
}

fn fits(cards: u64, pile: u64) -> bool {
    let card = cards.ilog2() as u8;
    pile != 0 && card >= 4 && card / 4 + 1 == top(pile) / 4 && (card ^ top(pile)) & 1 == 1
}

impl Table {
    fn deal(deal: u64) -> Table {
        let deck = shuffled(0..52, deal, 0);
        let card = |at: usize| (deck[at] % 13 + 13 - deck[13] % 13) % 13 * 4 + deck[at] / 13;
        let mut table = Table {
            reserve: std::array::from_fn(card),
            in_reserve: 13,
            talon: std::array::from_fn(|at| card(18 + at)),
            in_talon: 34,
            in_waste: 0,
            piles: [0; 4],
            home: [0; 4],
        };
        table.home[card(13) as usize] = 1;
        (0..4).for_each(|pile| table.lay(card(14 + pile), pile));
        table.refill();
        table
    }

    fn placed(&self) -> usize {
        self.home.iter().sum::<u8>() as usize
    }

    fn lay(&mut self, card: u8, space: usize) {
        match card {
            0..=3 => self.home[card as usize] = 1,
            _ => self.piles[space] = 1 << card,
        }
    }

    /// Takes the waste's top card, or the stock's if there is no waste.
    fn take_from_talon(&mut self) -> u8 {
        self.in_waste = self.in_waste.saturating_sub(1);
        self.talon[self.in_waste..self.in_talon].rotate_left(1);
        self.in_talon -= 1;
        self.talon[self.in_talon]
    }

    fn refill(&mut self) {
        for space in 0..4 {
            while self.piles[space] == 0 && self.in_reserve + self.in_talon > 0 {
                let card = if self.in_reserve > 0 {
                    self.in_reserve -= 1;
                    self.reserve[self.in_reserve]
                } else {
                    self.take_from_talon()
                };
                self.lay(card, space);
            }
        }
    }

    fn turn(&mut self) {
        let at_the_end = self.in_waste == self.in_talon;
        self.in_waste = if at_the_end { 0 } else { self.in_talon.min(self.in_waste + 3) };
    }

    fn free_cards(&self, source: Source) -> u64 {
        match source {
            Source::Reserve => self.reserve[..self.in_reserve].last().map_or(0, |card| 1 << card),
            Source::Waste => self.talon[..self.in_waste].last().map_or(0, |card| 1 << card),
            Source::Pile(pile) => self.piles[pile],
        }
    }

    fn for_each_move(&self, mut visit: impl FnMut(Source, usize)) {
        for source in [Source::Reserve, Source::Waste].into_iter().chain((0..4).map(Source::Pile)) {
            let cards = self.free_cards(source);
            if cards == 0 {
                continue;
            }
            if self.home[top(cards) as usize % 4] == top(cards) / 4 {
                visit(source, HOME)
            }
            (0..4).filter(|&to| fits(cards, self.piles[to])).for_each(|to| visit(source, to));
        }
    }

    fn after(&self, source: Source, to: usize) -> Table {
        let (mut after, free) = (*self, self.free_cards(source));
        let hand = if to == HOME { 1 << top(free) } else { free };
        match source {
            Source::Reserve => after.in_reserve -= 1,
            Source::Waste => _ = after.take_from_talon(),
            Source::Pile(pile) => after.piles[pile] ^= hand,
        }
        match to {
            HOME => after.home[top(hand) as usize % 4] += 1,
            _ => after.piles[to] |= hand,
        }
        after.refill();
        after
    }
}

impl Player {
    fn value(&self, table: &Table, source: Source, to: usize, ahead: bool) -> i32 {
        let after = table.after(source, to);
        let from_reserve = after.in_reserve < table.in_reserve;
        let mut value = self.reserve * from_reserve as i32;
        value += self.waste * matches!(source, Source::Waste) as i32;
        if to == HOME {
            let lead = top(table.free_cards(source)) / 4 - table.home.iter().min().unwrap();
            value += self.home + self.uneven * lead.min(4) as i32;
        }
        let mut next = 0;
        if ahead && !from_reserve {
            after
                .for_each_move(|source, to| next = next.max(self.value(&after, source, to, false)));
        }
        value + next
    }

    fn play(&self, mut table: Table, dice: &mut Dice) -> Table {
        let mut turns = 0;
        while turns < MOST_TURNS && table.placed() < 52 {
            let (mut best, mut choice) = (0, None);
            table.for_each_move(|source, to| {
                let whim = dice.below(2 * self.whim + 1) as i32 - self.whim as i32;
                let liking = self.value(&table, source, to, self.ahead) + whim;
                if liking > best {
                    (best, choice) = (liking, Some((source, to)))
                }
            });
            match choice {
                Some((source, to)) => (table, turns) = (table.after(source, to), 0),
                None => {
                    table.turn();
                    turns += 1
                }
            }
        }
        table
    }
}

/// The cards that reach the foundations, and those that leave the reserve.
fn promise(deal: u64, dice: &mut Dice) -> usize {
    let table = PLAYERS[1].play(Table::deal(deal), dice);
    table.placed() + 13 - table.in_reserve
}

fn wins(deal: u64, attempt: usize, dice: &mut Dice) -> bool {
    PLAYERS[attempt % PLAYERS.len()].play(Table::deal(deal), dice).placed() == 52
}
