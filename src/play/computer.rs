//! The computer's seat. It thinks on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;

use bevy::prelude::*;
use fangyuan_rules::Action;
use fangyuan_session::{Player, Step};
use rand::RngExt;
use rand::rngs::SmallRng;

use super::Sitting;
use crate::animation::Effects;
use crate::pace::{Pace, Waker};

/// The pause after the last action has been shown, so that a person can follow.
const PAUSE_SECONDS: f64 = 0.25;

/// The search for the present position, if there is one. Replacing this cancels the search,
/// and a late answer has nowhere to go.
#[derive(Resource, Default)]
pub struct Thinking(Option<Arc<Search>>);

/// Seeds the computer's choices. Tests set it, and otherwise games vary.
#[derive(Resource)]
pub struct Dice(pub SmallRng);

impl Default for Dice {
    fn default() -> Self {
        Self(rand::make_rng())
    }
}

#[derive(Default)]
struct Search {
    stop: AtomicBool,
    answer: OnceLock<Action>,
}

impl Thinking {
    pub fn is_active(&self) -> bool {
        self.0.is_some()
    }

    pub fn has_answer(&self) -> bool {
        self.0.as_ref().is_some_and(|search| search.answer.get().is_some())
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        if let Some(search) = &self.0 {
            search.stop.store(true, Ordering::Relaxed);
        }
    }
}

pub fn play(
    mut sitting: ResMut<Sitting>,
    mut thinking: ResMut<Thinking>,
    mut pace: ResMut<Pace>,
    (effects, time): (Res<Effects>, Res<Time>),
    (waker, mut dice): (Res<Waker>, ResMut<Dice>),
) {
    let Some((_, Player::Computer(level))) =
        sitting.to_act().filter(|_| !sitting.is_looking_back() && sitting.pause.is_none())
    else {
        return;
    };
    if sitting.has_news() {
        return pace.keep_moving();
    }
    let search = thinking.0.get_or_insert_with(|| {
        let search = Arc::new(Search::default());
        let (shared, game, waker) = (Arc::clone(&search), sitting.game().clone(), waker.clone());
        let seed = dice.0.random();
        thread::spawn(move || {
            let computer = fangyuan_ai::Computer::new(level.number()).seed(seed);
            if let Some(choice) = computer.choose(&game, &shared.stop) {
                shared.answer.get_or_init(|| choice.action);
                waker.wake();
            }
        });
        search
    });
    let Some(&action) = search.answer.get() else { return };
    pace.keep_moving();
    if time.elapsed_secs_f64() >= effects.followed_at + PAUSE_SECONDS {
        sitting.submit(Step::Act(action)).expect("the computer's action is legal");
    }
}
