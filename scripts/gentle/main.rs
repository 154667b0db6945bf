//! Mines resources/gentle.json: the deals at normal that fallible players win most often.
//!
//!     rustc --edition 2021 -O scripts/gentle/main.rs -o mine
//!     ./mine GAME resources/gentle.json
//!
//! Every run gives the same list, and leaves those of the other games as they are. It is in Rust
//! because it plays millions of games. tests/benchmarks/gentle.py measures the result.

mod canfield;
mod dice;
mod grid;

use dice::Dice;
use std::fs;

const GAMES: [Patience; 3] = [grid::PARDON, canfield::GAME, grid::MONTANA];
const FIRST_DEAL: u64 = 10_000_001; // The benchmarks measure on lower numbers.

/// A game's part in the mining.
pub struct Patience {
    name: &'static str,
    deals: u64,
    promising: usize, // how many of them are played to the end
    /// How far a quick player gets, in any unit. It screens the deals.
    promise: fn(deal: u64, &mut Dice) -> usize,
    /// Whether a player wins. The kinds of player take turns as `attempt` counts up.
    wins: fn(deal: u64, attempt: usize, &mut Dice) -> bool,
}

/// Keeps the deals with the highest sum of scores over so many attempts, the best first.
fn keep_best(
    deals: &mut Vec<u64>,
    keep: usize,
    attempts: usize,
    score: impl Fn(u64, usize, &mut Dice) -> usize,
) -> Vec<usize> {
    let total = |deal: u64| {
        let mut dice = Dice((attempts as u64) << 40 | deal);
        (0..attempts).map(|attempt| score(deal, attempt, &mut dice)).sum()
    };
    let mut scored: Vec<(usize, u64)> = deals.iter().map(|&deal| (total(deal), deal)).collect();
    scored.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    let scores;
    (scores, *deals) = scored.into_iter().take(keep).unzip();
    scores
}

fn mine(game: &Patience) -> Vec<u64> {
    let promise = |deal, _, dice: &mut Dice| (game.promise)(deal, dice);
    let wins = |deal, attempt, dice: &mut Dice| (game.wins)(deal, attempt, dice) as usize;
    let mut deals = Vec::from_iter(FIRST_DEAL..FIRST_DEAL + game.deals);
    keep_best(&mut deals, game.deals as usize / 10, 1, promise);
    keep_best(&mut deals, game.promising, 5, promise);
    keep_best(&mut deals, game.promising / 10, 20, wins);
    let won = keep_best(&mut deals, 1_200, 200, wins);
    let (all, least) = (won.iter().sum::<usize>(), won[won.len() - 1]);
    assert!(least > 0, "a gentle deal must have been won");
    eprintln!("{}: of 200 games, {} won on average, at least {least}", game.name, all / won.len());
    deals.sort();
    deals
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, name, path] = &arguments[..] else { panic!("usage: mine GAME FILE") };
    let game = GAMES.iter().find(|game| game.name == name).expect("no such GAME");
    let (key, old) = (format!("\"{name}\""), fs::read_to_string(path).expect("cannot read FILE"));
    let new = format!("{key}: {:?}", mine(game));
    // The file has one line for each game.
    let lines = old.lines().filter(|line| line.starts_with('"'));
    let mut lists = Vec::from_iter(lines.map(|line| line.trim_end_matches(',')));
    match lists.iter().position(|list| list.starts_with(&key)) {
        Some(index) => lists[index] = &new,
        None => lists.push(&new),
    }
    fs::write(path, format!("{{\n{}\n}}\n", lists.join(",\n"))).expect("cannot write FILE");
}
