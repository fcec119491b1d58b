//! A player's own mistake, as a puzzle.

use fangyuan_rules::{Action, Game, Setup, text};

use crate::Course;
use crate::course::Step;
use crate::goal::Goal;

/// Asks for something better than `played` in the position of `setup`. There is no such puzzle
/// unless both actions are legal there, and differ.
///
/// ```
/// use fangyuan_learn::{Attempt, Verdict, mistake};
/// use fangyuan_rules::{Game, GameKind, Setup};
///
/// let setup = Setup::new(GameKind::BattleGroup).with("white", "solo");
/// let setup = setup.starting_at("6k1/5ppp/8/8/8/8/8/R3K3 w - -");
/// let (played, best) = ("e1e2".parse()?, "a1a8".parse()?);
/// let mut attempt = Attempt::new(mistake(&setup, played, best).ok_or("both are legal")?);
/// assert!(matches!(attempt.attempt(&Game::new(&setup)?, played), Verdict::Wrong(_)));
/// assert!(matches!(attempt.attempt(&Game::new(&setup)?, best), Verdict::Met(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn mistake(setup: &Setup, played: Action, best: Action) -> Option<Course> {
    let (game, position) = (Game::new(setup).ok()?, setup.position.clone()?);
    let is_sound = played != best && game.check(played).and(game.check(best)).is_ok();
    let id = format!("mistake/{}/{position}", setup.kind.id());
    let steps = vec![Step::alone("puzzle-mistake", position, Goal::Improves { played, best })];
    is_sound.then(|| Course::new(id, setup.clone(), text!("mistake-title"), steps))
}
