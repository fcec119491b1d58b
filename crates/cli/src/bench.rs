//! `bench`: fixed-depth searches whose total node count is a signature of the search.

use std::io::Write;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use fangyuan_ai::{Limits, Searcher};
use fangyuan_rules::{Game, Setup};

use crate::commands::Failure;

/// Each game with its depth, and a middlegame to search after its start.
const POSITIONS: [(&str, u32, &str); 9] = [
    ("torus", 12, "r2qkb1r/1bpppppp/p4n2/8/3P4/2N2N2/PPP1PPPP/R2QKB2 w Qkq - 0 7"),
    ("shape", 6, "13/13/13/13/13/13/4xxo6/4xoo6/3xxo7/13/13/13/13 x 0 0"),
    ("geometric", 7, "ihgfe1cba/3DE4/5d3/9/9/9/9/9/ABC2FGHI o 1 1 - 0"),
    ("seven-square", 8, "oo2ooo/ooo4/xooxox1/xo3xo/1oxoxxo/4xxx/xxx2xx x move 0 0 0 0"),
    ("xinjiang", 8, "oo2o2/ooooo2/5o1/1oo1xx1/1x5/2xxxxx/2x2xx x move 0 0 0 0"),
    ("chengfang", 14, "x1o/o1o/x1x/x1o x move 0 0 0 0"),
    ("taofang", 10, "ox1/1xo/x1/o2x/1o/xo1/1ox x move 0 0 0 0"),
    ("trapezoid", 12, "1x/ox/o1/2/2/2 x place 3 3 0 0"),
    ("battle-group", 11, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
];
/// No search here reaches this. It bounds Shape Chess's threat prover, which ignores the depth.
const MAX_NODES: u64 = 200_000;
const TABLE_MEGABYTES: usize = 16;

pub fn run(out: &mut impl Write) -> Result<(), Failure> {
    let (mut searcher, stop) = (Searcher::new(TABLE_MEGABYTES), AtomicBool::new(false));
    let (mut total, mut time) = (0, Duration::ZERO);
    for (id, depth, middlegame) in POSITIONS {
        let limits = Limits::default().depth(depth).nodes(MAX_NODES).ignoring_solutions();
        let (start, mut nodes) = (Setup::new(id.parse()?), 0);
        for setup in [start.clone(), start.starting_at(middlegame)] {
            let game = Game::new(&setup)?;
            searcher.clear();
            let began = Instant::now();
            nodes += searcher.search(&game, &limits, &stop, |_| {}).nodes;
            time += began.elapsed();
        }
        writeln!(out, "{id} {nodes}")?;
        total += nodes;
    }
    let rate = u128::from(total) * 1_000_000 / time.as_micros().max(1);
    Ok(writeln!(out, "{total} nodes {rate} nps")?)
}
