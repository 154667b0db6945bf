//! Pardon! and Montana at normal, and fallible players of them. Cards are numbered as in the engine.
//!
//! A row of Montana has an edge where Pardon! has its ace. No player shifts a two from one first
//! place to another, so every round ends.

use crate::dice::{shuffled, Dice};
use crate::Patience;

pub const PARDON: Patience = Patience {
    name: "pardon",
    deals: 12_000_000,
    promising: 60_000,
    promise: |deal, dice| promise(Table::deal(deal, ACES), dice),
    wins: |deal, attempt, dice| wins(Table::deal(deal, ACES), deal, attempt, dice),
};
pub const MONTANA: Patience = Patience {
    name: "montana",
    deals: 5_000_000,
    promising: 25_000,
    promise: |deal, dice| promise(Table::deal(deal, [EDGE; 4]), dice),
    wins: |deal, attempt, dice| wins(Table::deal(deal, [EDGE; 4]), deal, attempt, dice),
};

const ACES: [u8; 4] = [0, 13, 26, 39];
const GAP: u8 = 52;
const EDGE: u8 = 53;
const WIDTH: usize = 14;
const ROUNDS: u64 = 3;

struct Player {
    ahead: u32,   // the moves that it looks beyond its own
    run: usize,   // what it gives for a card in a run
    live: usize,  // for each move that a gap allows if it alone is followed
    follows: u32, // how many such moves it sees
    whim: usize,  // the most that chance adds to a move's value
    slips: usize, // how many moves in a hundred it makes at random
}

const PLAYERS: [Player; 5] = [
    // It moves at random.
    Player { ahead: 0, run: 0, live: 0, follows: 0, whim: 1, slips: 100 },
    // It is greedy for runs, and sees no dead gap coming.
    Player { ahead: 0, run: 10, live: 0, follows: 0, whim: 5, slips: 10 },
    // It avoids dead gaps above all.
    Player { ahead: 0, run: 6, live: 10, follows: 1, whim: 8, slips: 10 },
    // It thinks of the next move too.
    Player { ahead: 1, run: 10, live: 7, follows: 1, whim: 8, slips: 5 },
    // It has the habit of following each gap.
    Player { ahead: 0, run: 10, live: 4, follows: 4, whim: 8, slips: 5 },
];

#[derive(Clone, Copy)]
struct Table {
    places: [u8; 4 * WIDTH],
    place_of: [u8; 52],
    gaps: [u8; 4],
    runs: [u8; 4], // each with its ace or edge
}

impl Table {
    fn of(cards: impl Iterator<Item = u8>) -> Table {
        let mut table = Table { places: [0; 56], place_of: [0; 52], gaps: [0; 4], runs: [1; 4] };
        let mut gaps = table.gaps.iter_mut();
        for (place, card) in cards.enumerate() {
            table.places[place] = card;
            match card {
                GAP => *gaps.next().unwrap() = place as u8,
                EDGE => (),
                _ => table.place_of[card as usize] = place as u8,
            }
        }
        (0..4).for_each(|row| table.extend_run(row));
        table
    }

    fn deal(deal: u64, before_the_rows: [u8; 4]) -> Table {
        let cards = shuffled(0..52, deal, 0);
        Table::of((0..4 * WIDTH).map(|place| match (place / WIDTH, place % WIDTH) {
            (row, 0) => before_the_rows[row],
            (row, _) if cards[place - row - 1] % 13 == 0 => GAP,
            (row, _) => cards[place - row - 1],
        }))
    }

    fn reshuffled(&self, deal: u64, round: u64) -> Table {
        let loose = (0..52).filter(|&card| card % 13 != 0 && !self.is_in_its_run(card));
        let mut loose = shuffled(loose, deal, round).into_iter();
        Table::of((0..4 * WIDTH).map(|place| match (place / WIDTH, (place % WIDTH) as u8) {
            (row, column) if column < self.runs[row] => self.places[place],
            (row, column) if column == self.runs[row] => GAP,
            _ => loose.next().unwrap(),
        }))
    }

    fn extend_run(&mut self, row: usize) {
        let (run, cards) = (&mut self.runs[row], &self.places[row * WIDTH..]);
        let ace = if cards[0] == EDGE { cards[1] / 13 * 13 } else { cards[0] };
        while *run < 13 && cards[*run as usize] == ace + *run {
            *run += 1
        }
    }

    fn is_in_its_run(&self, card: u8) -> bool {
        let place = self.place_of[card as usize] as usize;
        place % WIDTH < self.runs[place / WIDTH] as usize
    }

    fn placed(&self) -> usize {
        self.runs.iter().sum::<u8>() as usize
    }

    fn loose_twos(&self) -> impl Iterator<Item = u8> + '_ {
        ACES.into_iter().map(|ace| ace + 1).filter(|&two| !self.is_in_its_run(two))
    }

    /// The first of the cards that a gap in this place would take.
    fn card_for(&self, place: u8) -> Option<u8> {
        match self.places[place as usize - 1] {
            EDGE => self.loose_twos().next(),
            left => (left != GAP && left % 13 != 12).then_some(left + 1),
        }
    }

    /// The table after the move with the highest liking, and that liking.
    fn best(&self, mut liking: impl FnMut(&Table) -> usize) -> Option<(Table, usize)> {
        let mut best = None;
        let mut weigh = |after: Table| {
            let liked = liking(&after);
            if !matches!(best, Some((_, most)) if liked < most) {
                best = Some((after, liked))
            }
        };
        for (gap, &place) in self.gaps.iter().enumerate() {
            if self.places[place as usize - 1] == EDGE {
                self.loose_twos().for_each(|two| weigh(self.filled(gap, two)))
            } else if let Some(card) = self.card_for(place) {
                weigh(self.filled(gap, card))
            }
        }
        best
    }

    fn filled(&self, gap: usize, card: u8) -> Table {
        let (to, mut after) = (self.gaps[gap], *self);
        let from = self.place_of[card as usize];
        (after.places[to as usize], after.places[from as usize]) = (card, GAP);
        (after.place_of[card as usize], after.gaps[gap]) = (to, from);
        after.extend_run(to as usize / WIDTH);
        after
    }

    /// How many moves a gap seems to allow to one who follows it by eye and moves no card.
    fn life(&self, gap: u8, most: u32) -> usize {
        let next = |&place: &u8| self.card_for(place).map(|card| self.place_of[card as usize]);
        std::iter::successors(Some(gap), next).take(most as usize + 1).count() - 1
    }
}

impl Player {
    fn value(&self, table: &Table, ahead: u32) -> usize {
        if ahead > 0 {
            if let Some((_, value)) = table.best(|after| self.value(after, ahead - 1)) {
                return value;
            }
        }
        let life: usize = table.gaps.iter().map(|&gap| table.life(gap, self.follows)).sum();
        self.run * table.placed() + self.live * life
    }

    fn play_round(&self, mut table: Table, dice: &mut Dice) -> Table {
        loop {
            let slips = dice.below(100) < self.slips;
            let liking = |after: &Table| {
                let value = if slips { 0 } else { self.value(after, self.ahead) };
                64 * value + dice.below(64 * self.whim)
            };
            match table.best(liking) {
                Some((after, _)) => table = after,
                None => return table,
            }
        }
    }
}

/// The cards that are sorted in the first round. A single game's end says less about a deal,
/// because each card more in a run changes the whole reshuffle.
fn promise(dealt: Table, dice: &mut Dice) -> usize {
    PLAYERS[2].play_round(dealt, dice).placed()
}

fn wins(dealt: Table, deal: u64, attempt: usize, dice: &mut Dice) -> bool {
    let player = &PLAYERS[attempt % PLAYERS.len()];
    let mut table = player.play_round(dealt, dice);
    for round in 1..ROUNDS {
        table = player.play_round(table.reshuffled(deal, round), dice);
    }
    table.placed() == 52
}
