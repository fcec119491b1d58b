//! The computer's seats. It thinks on a thread of its own.

use bevy::prelude::*;
use fangyuan_ai::{Choice, Computer};
use fangyuan_rules::{Side, Task};
use fangyuan_session::{Level, Motion, Player, Step};
use rand::RngExt;
use rand::rngs::SmallRng;

use super::active::Sitting;
use crate::base::{Errand, Errands, Pace, jobs};
use crate::board::Effects;

/// The pause after the last action has been shown, so that a person can follow.
const PAUSE_SECONDS: f64 = 0.45;
/// How long a master leaves people to raise a hand.
const HANDS_SECONDS: f64 = 3.0;

/// The search for the present position, or its answer. Replacing this cancels the search.
#[derive(Resource, Default)]
pub struct Thinking {
    search: Option<Errand<Choice>>,
    answer: Option<Choice>,
    /// When the position came about, in real time.
    since: f64,
}

/// Seeds the computer's choices. Tests set it, and otherwise games vary.
#[derive(Resource)]
pub struct Dice(pub SmallRng);

impl Default for Dice {
    fn default() -> Self {
        Self(rand::make_rng())
    }
}

impl Thinking {
    pub fn has_answer(&self) -> bool {
        self.answer.is_some()
    }
}

pub fn play(
    mut sitting: ResMut<Sitting>,
    mut thinking: ResMut<Thinking>,
    mut pace: ResMut<Pace>,
    (effects, time, real): (Res<Effects>, Res<Time>, Res<Time<Real>>),
    (errands, mut dice): (Res<Errands>, ResMut<Dice>),
) {
    let may_act =
        |_: &_| !sitting.is_looking_back() && sitting.pause.is_none() && sitting.vote().is_none();
    let Some((seat, Player::Computer(level))) = sitting.to_act().filter(may_act) else { return };
    if !sitting.news().is_empty() {
        return pace.keep_moving();
    }
    if thinking.search.is_none() && thinking.answer.is_none() {
        let (computer, game) =
            (computer(&sitting, seat.side, level).seed(dice.0.random()), sitting.game().clone());
        thinking.since = real.elapsed_secs_f64();
        thinking.search = Some(errands.start(move |courier| {
            computer.choose(&game, &courier.stop).map(|choice| courier.send(choice));
        }));
    }
    thinking.answer = jobs::hear(&mut thinking.search).pop().or(thinking.answer);
    let Some(choice) = thinking.answer else { return };
    pace.keep_moving();
    let is_followed = time.elapsed_secs_f64() >= effects.followed_at + PAUSE_SECONDS;
    let has_waited =
        real.elapsed_secs_f64() >= thinking.since + HANDS_SECONDS || sitting.hands().is_empty();
    if !(sitting.is_hurried || is_followed && has_waited) {
        return;
    }
    let resigns = choice.resigns && sitting.players()[seat.side] != Player::Person;
    let claims =
        sitting.game().claim().is_some() && fangyuan_ai::accepts_draw(sitting.game(), seat.side);
    let step = match (resigns, claims) {
        (_, true) => Step::Claim(seat.side),
        (true, _) => Step::Resign(seat.side),
        _ => Step::Act(choice.action),
    };
    sitting.submit(step).expect("the computer's step is legal");
    if sitting.details().teaching && step.action().is_some() {
        sitting.amend(|session| session.note_mut().intended = choice.intended);
    }
}

fn computer(sitting: &Sitting, side: Side, level: Level) -> Computer {
    let mut computer = Computer::new(level.number());
    if let Some((left, control)) = sitting.time_left(side).zip(sitting.time_control()) {
        computer =
            computer.on_clock(left, std::time::Duration::from_secs(control.increment.into()));
    }
    // A teacher's move has to be the best that it knows.
    if sitting.game().task() == Task::Decide && !sitting.details().teaching {
        computer = sitting
            .waits()
            .into_iter()
            .fold(computer, |master, (role, waited)| master.favouring(role, waited));
    }
    computer
}

/// Computers go along with a person in their own team, and weigh the other team's offer.
pub fn vote(mut sitting: ResMut<Sitting>, mut pace: ResMut<Pace>) {
    let Some(vote) = sitting.vote().filter(|_| !sitting.can_redo()) else { return };
    let Some(&seat) =
        vote.awaited.first().filter(|&&seat| sitting.sitter(seat).player != Player::Person)
    else {
        return;
    };
    let is_own = vote.motion == Motion::Resign || seat.side == vote.proposer.side;
    let agrees = is_own || fangyuan_ai::accepts_draw(sitting.game(), seat.side);
    sitting
        .submit(if agrees { Step::Endorse(seat) } else { Step::Refuse(seat) })
        .expect("the seat was asked");
    pace.keep_moving();
}
