//! The searcher that an engine keeps between moves, and its limits.

use fangyuan_ai::{Analysis, Limits, Score, Searcher};
use fangyuan_rules::{Action, Game, GameKind, Role};

use crate::{GO_ON, at, start};

fn search(game: &Game, limits: Limits) -> Analysis {
    Searcher::new(1).search(game, &limits, &GO_ON, |_| {})
}

#[test]
fn a_search_ends_at_the_first_limit_that_it_reaches() {
    let (game, mut depths) = (start("torus"), Vec::new());
    let limits = Limits::default().depth(3).nodes(1_000_000);
    Searcher::new(1).search(&game, &limits, &GO_ON, |so_far| depths.push(so_far.depth));
    assert_eq!(depths, [1, 2, 3]);
    assert_eq!(search(&game, Limits::default().depth(50).nodes(3_000)).nodes, 3_000);
}

#[test]
fn what_is_kept_saves_work_until_it_is_cleared() {
    let (game, mut searcher) = (start("torus"), Searcher::new(1));
    let nodes = |searcher: &mut Searcher| {
        searcher.search(&game, &Limits::default().depth(7), &GO_ON, |_| {}).nodes
    };
    let fresh = nodes(&mut searcher);
    assert!(nodes(&mut searcher) < fresh);
    searcher.clear();
    assert_eq!(nodes(&mut searcher), fresh);
}

#[test]
fn only_the_given_actions_are_searched() {
    let game = at("battle-group", "6k1/5ppp/8/8/8/8/7P/R3K3 w - - 0 1");
    let among = [Action::Delegate(Role::Pioneer), "a1a2".parse().unwrap(), Action::Pass];
    let analysis = search(&game, Limits::default().depth(2).among(among).lines(9));
    let mut moves: Vec<_> = analysis.pvs.iter().map(|line| line.actions[0].to_string()).collect();
    moves.sort();
    assert_eq!(moves, ["a1a2", "h2h3", "h2h4"]);
}

#[test]
fn there_is_a_line_whenever_there_is_a_move() {
    for drawn in ["4k3/8/8/8/8/8/8/4K3 w - - 0 1", "4k3/8/8/8/8/8/8/R3K3 w - - 100 90"] {
        assert_eq!(
            search(&at("battle-group", drawn), Limits::default().depth(3)).pvs[0].score,
            Score::Cp(0)
        );
    }
    for over in ["R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", "7k/5Q2/8/8/8/8/8/4K3 b - - 0 1"] {
        assert_eq!(search(&at("battle-group", over), Limits::default()).pvs, []);
    }
    for kind in GameKind::built_in() {
        let game = start(kind.id());
        let stopped = Searcher::new(1).search(&game, &Limits::default(), &true.into(), |_| {});
        assert_eq!(game.check(stopped.pvs[0].action), Ok(()));
    }
}
