//! Depth-first proof-number search: who wins a hunt, with best play?

use alloc::vec;
use alloc::vec::Vec;

use super::chains::Side;
use super::graph::Graph;
use super::hunt::{Effort, Hunt};

/// No line is read further than this.
const DEEPEST: usize = 60;

/// The effort of showing what is false.
const NEVER: u32 = 1 << 30;

/// The side that wins `hunt`. The positions read come off `budget`, and there is no answer if it
/// runs out. An endless ko or a very long line counts as a win for `favored`.
pub fn winner(graph: &Graph, hunt: &Hunt, favored: Side, budget: &mut usize) -> Option<Side> {
    let table = vec![(0, Effort::default()); (*budget / 2).next_power_of_two()];
    let (line, moves) = (Vec::new(), Vec::new());
    let mut search = Search { graph, defender: hunt.owner(), favored, table, line, moves, budget };
    let effort = search.read(hunt, Effort { win: NEVER, lose: NEVER })?;
    Some(hunt.to_move ^ usize::from(effort.win != 0))
}

fn decided(wins: bool) -> Effort {
    if wins { Effort { win: 0, lose: NEVER } } else { Effort { win: NEVER, lose: 0 } }
}

struct Search<'a> {
    graph: &'a Graph,
    defender: Side,
    favored: Side,
    /// What is known of positions, by their keys. A newer entry replaces an older one.
    table: Vec<(u64, Effort)>,
    /// The keys of the line being read, and whether the defender took a ko to reach each.
    line: Vec<(u64, bool)>,
    /// What each move leads to, for every position of that line.
    moves: Vec<(Hunt, Effort)>,
    budget: &'a mut usize,
}

impl Search<'_> {
    fn slot(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.table.len() - 1)
    }

    /// Reads until either effort reaches its limit. Gives `None` once the budget is spent.
    fn read(&mut self, hunt: &Hunt, limit: Effort) -> Option<Effort> {
        let (key, side) = (hunt.key(), hunt.to_move);
        if let Some(start) = self.line.iter().position(|&(earlier, _)| earlier == key) {
            // A cycle leaves the prey alive, but a double ko may only put off its capture.
            let by_ko = self.line[start..].iter().any(|&(_, took_ko)| took_ko);
            return Some(decided(side == if by_ko { self.favored } else { self.defender }));
        }
        if self.line.len() >= DEEPEST {
            return Some(decided(side == self.favored));
        }
        *self.budget = self.budget.checked_sub(1)?;

        self.line.push((key, hunt.position.ko != 0 && side != self.defender));
        let first = self.moves.len();
        let effort = match hunt.expand(self.graph, &mut self.moves) {
            Some(winner) => decided(winner == side),
            None => self.try_moves(first, limit)?,
        };
        self.moves.truncate(first);
        self.line.pop();
        let slot = self.slot(key);
        self.table[slot] = (key, effort);
        Some(effort)
    }

    /// Keeps reading whichever of the moves from `first` on is nearest to a win.
    fn try_moves(&mut self, first: usize, limit: Effort) -> Option<Effort> {
        for index in first..self.moves.len() {
            let key = self.moves[index].0.key();
            let (known, effort) = self.table[self.slot(key)];
            if known == key {
                self.moves[index].1 = effort;
            }
        }
        loop {
            let (mut best, mut win, mut second) = (first, NEVER, NEVER);
            let (mut hardest, mut sum, mut unrefuted) = (0, 0, 0);
            for (index, (_, reply)) in self.moves.iter().enumerate().skip(first) {
                second = second.min(reply.lose.max(win));
                if reply.lose < win {
                    (best, win) = (index, reply.lose);
                }
                hardest = hardest.max(reply.win);
                sum = NEVER.min(sum + reply.win);
                unrefuted += u32::from(reply.win != 0);
            }
            if win == 0 || unrefuted == 0 {
                return Some(decided(win == 0));
            }
            // Many orders of moves reach one position, so the whole sum would count it many times.
            let lose = (NEVER - 1).min(hardest + unrefuted - 1 + (sum - hardest) * 3 / 16);
            if win >= limit.win || lose >= limit.lose {
                return Some(Effort { win, lose });
            }
            // Staying with a move a little past the second best saves switching back and forth.
            let reply_limit = Effort {
                win: NEVER.min(limit.lose - lose + hardest),
                lose: limit.win.min(second + second / 5 + 3),
            };
            let next = self.moves[best].0;
            self.moves[best].1 = self.read(&next, reply_limit)?;
        }
    }
}
