//! Fangqi: stones, and the patterns that a side can still make.

use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{Action, Line, Rules, Side, Task};

use super::{Judge, largest_gains};

const STONE: i32 = 300;

fn owed(line: &Line<Fangqi>) -> u8 {
    match line.rules().task(line.position()) {
        Task::Remove(owed) => owed,
        _ => 0,
    }
}

impl Judge for Fangqi {
    const COST: u32 = 1;
    const GAIN_DEPTH: i32 = 4;

    fn standing(line: &Line<Self>, side: Side) -> i32 {
        let (rules, position) = (line.rules(), line.position());
        let stock = rules.stock(position, side).expect("this game counts stones");
        let as_good_as_taken = if side == line.side() { 0 } else { owed(line) };
        let stones = i32::from(stock.in_hand + stock.on_board - as_good_as_taken);
        let prospects = rules.prospects(position, side).map(|(captures, lacking)| {
            i32::from(captures) * [150, 70, 18, 4].get(lacking as usize).unwrap_or(&0)
        });
        STONE * stones + prospects.sum::<i32>()
    }

    /// Any removal wins as well as another, and the turn goes on only with removals.
    fn finishers(line: &Line<Self>) -> Vec<Action> {
        if owed(line) > 0 {
            line.legal().into_iter().take(1).collect()
        } else {
            largest_gains(line)
        }
    }

    fn forcing(line: &Line<Self>) -> Vec<Action> {
        let mut gains = Self::finishers(line);
        gains.truncate(3);
        gains
    }
}
