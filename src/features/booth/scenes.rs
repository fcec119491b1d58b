//! The scenes that a booth shows while nobody is there.

use std::sync::atomic::AtomicBool;

use fangyuan_ai::Computer;
use fangyuan_learn::Race;
use fangyuan_rules::{Action, Game, GameKind, Route, Setup, Text, text};

use super::replay::Replay;
use crate::board::{Arrangement, ViewChange};

/// The actions shown before the one that gains.
const LEAD_IN: usize = 3;
/// The computers give up looking for a gain after this many actions.
const MOST_ACTIONS: u64 = 80;
/// The seconds into its scene at which the ring is fully inside out.
const TURNED_AT: f64 = 8.0;
/// A rook on a1 has its file to itself, and so can go once round the tube.
const OPEN_FILE: &str = "2b1kb1r/1pppppp1/2n2n2/8/8/2N2N2/1PPPPPP1/R1B1KB2 w - - 0 1";

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    /// The chessboard rolls up into a ring.
    Gluing,
    /// The camera follows a rook through the hole.
    Ride,
    /// The flat torus runs out to the horizon.
    Endless,
    /// The ring turns inside out, and back.
    InsideOut,
    /// A shape scores on the ring.
    RingShape,
    /// The computer's play, up to a gain.
    Highlight(GameKind),
}

/// The timeline of a scene that demonstrates a view.
pub struct Script {
    /// Each view change, with its time in seconds.
    pub cues: Vec<(f64, ViewChange)>,
    /// The radians a second by which the board turns.
    pub spin: f32,
    pub seconds: f64,
}

/// The scenes for the games on offer. Views and highlights alternate, and the shorter list repeats.
pub fn playlist(kinds: &[GameKind]) -> Vec<Scene> {
    let mut views =
        vec![Scene::Gluing, Scene::Ride, Scene::RingShape, Scene::Endless, Scene::InsideOut];
    views.retain(|view| kinds.contains(&view.kind()));
    let highlights = kinds.iter().cloned().map(Scene::Highlight);
    if views.is_empty() {
        return highlights.collect();
    }
    let pairs = views.iter().cloned().cycle().zip(highlights.cycle());
    pairs.take(views.len().max(kinds.len())).flat_map(<[_; 2]>::from).collect()
}

impl Scene {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Highlight(kind) => kind.clone(),
            Self::RingShape => GameKind::Shape,
            _ => GameKind::Torus,
        }
    }

    /// The fixed caption. A highlight has none, and is captioned with each action.
    pub fn caption(&self) -> Option<Text> {
        match self {
            Self::Gluing => Some(text!("attract-torus")),
            Self::Ride => Some(text!("attract-ride")),
            Self::Endless => Some(text!("attract-endless")),
            Self::InsideOut => Some(text!("attract-inside-out")),
            Self::RingShape => Some(text!("attract-ring-shape")),
            Self::Highlight(_) => None,
        }
    }

    /// The starting position, and the move that the camera follows.
    pub fn opening(&self) -> (Game, Option<Route>) {
        let (usual, race) = (Setup::new(self.kind()), Race::of(&self.kind()));
        let setup = match (self, race) {
            (Self::Ride, _) => usual.starting_at(OPEN_FILE),
            (Self::RingShape, Some((_, setup))) => setup.with("board", "torus"),
            (Self::Highlight(_), Some((_, setup))) => setup,
            _ => usual,
        };
        let mut game = Game::new(&setup).expect("the positions are sound");
        let route = (*self == Self::Ride).then(|| {
            let routes = game.reaches(fangyuan_rules::Point::new(0, 0)).into_iter();
            let open = routes.filter(|reach| reach.blocker.is_none()).map(|reach| reach.route);
            let route = open.filter(|route| route.step == [0, 1]).max_by_key(|route| route.steps);
            let route = route.expect("the file is open");
            game.play(Action::Chess(route.from, route.to, None)).expect("the route is open");
            route
        });
        (game, route)
    }

    /// Returns `None` for a scene that replays a computer game.
    pub fn script(&self) -> Option<Script> {
        use ViewChange::{Morph, MorphTo, StandBehind, Toggle};
        let (cues, spin, seconds) = match self {
            Self::Gluing => (vec![(0.0, Morph(0.0)), (2.0, MorphTo(1.0))], 0.16, 12.0),
            Self::Ride => (vec![(1.5, ViewChange::Ride)], 0.0, 9.5),
            Self::Endless => {
                (vec![(0.5, StandBehind), (11.0, Toggle(Arrangement::OnBoard))], 0.12, 14.0)
            }
            Self::InsideOut => (Vec::new(), 0.0, 2.0 * TURNED_AT),
            Self::RingShape | Self::Highlight(_) => return None,
        };
        Some(Script { cues, spin, seconds })
    }

    /// How far the ring is turned inside out, so many seconds into the scene.
    pub fn eversion(&self, elapsed: f64) -> Option<f32> {
        // A triangle wave, clamped so that the ring pauses at both ends.
        let share = 1.0 - (elapsed / TURNED_AT - 1.0).abs();
        let turned = ((share - 0.2) / 0.72).clamp(0.0, 1.0) as f32;
        (*self == Self::InsideOut).then_some(turned)
    }
}

/// Plays computer against computer until an action gains, and returns the last few actions.
pub fn highlight(mut game: Game, seed: u64, stop: &AtomicBool) -> Replay {
    let mut actions = Vec::new();
    for number in 0..MOST_ACTIONS {
        let computer = Computer::new(4 - 3 * game.side() as u8).seed(seed.wrapping_add(number));
        let Some(choice) = computer.choose(&game, stop) else { break };
        let gain = Race::gain(&game.play(choice.action).expect("the action is legal").events);
        actions.push(choice.action);
        if gain > 0 && actions.len() > LEAD_IN {
            break;
        }
    }
    let shown = &actions[actions.len().saturating_sub(LEAD_IN + 1)..];
    shown.iter().for_each(|_| _ = game.undo());
    Replay::new(game, shown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_programme_has_each_game_on_offer_and_no_other() {
        let all = GameKind::built_in();
        for kinds in (1..=all.len()).flat_map(|count| all.windows(count)) {
            let scenes = playlist(kinds);
            assert!(scenes.iter().all(|scene| kinds.contains(&scene.kind())));
            assert!(kinds.iter().all(|kind| scenes.contains(&Scene::Highlight(kind.clone()))));
        }
    }

    #[test]
    fn the_rook_goes_nearly_once_round_the_tube() {
        assert_eq!(Scene::Ride.opening().1.map(Route::shift), Some([0, 6]));
    }
}
