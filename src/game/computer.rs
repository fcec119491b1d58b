//! The computer's seats. It thinks on a thread of its own.

use bevy::prelude::*;
use fangyuan_ai::{Choice, Computer};
use fangyuan_rules::{Side, Task};
use fangyuan_session::{Level, Motion, Player};
use rand::RngExt;

use super::active::ActiveGame;
use super::command::{Actor, GameCommand, Order};
use crate::base::{GameRng, Job, Jobs, Redraw, jobs};
use crate::board::Effects;

/// The pause after the last action has been shown, so that a person can follow.
const PAUSE_SECONDS: f64 = 0.45;
/// How long a master leaves people to raise a hand.
const HANDS_SECONDS: f64 = 3.0;

/// The search for the present position, or its answer. Replacing this cancels the search.
#[derive(Resource, Default)]
pub struct Thinking {
    search: Option<Job<Choice>>,
    answer: Option<Choice>,
    /// When the position came about, in real time.
    since: f64,
}

impl Thinking {
    pub fn has_answer(&self) -> bool {
        self.answer.is_some()
    }
}

pub fn play(
    (mut commands, active): (Commands, Res<ActiveGame>),
    mut thinking: ResMut<Thinking>,
    mut redraw: ResMut<Redraw>,
    (effects, time, real): (Res<Effects>, Res<Time>, Res<Time<Real>>),
    (jobs, mut rng): (Res<Jobs>, ResMut<GameRng>),
) {
    let may_act =
        |_: &_| !active.is_looking_back() && active.pause.is_none() && active.vote().is_none();
    let Some((seat, Player::Computer(level))) = active.to_act().filter(may_act) else { return };
    if !active.pending.is_empty() {
        return redraw.request();
    }
    if thinking.search.is_none() && thinking.answer.is_none() {
        let (computer, game) =
            (computer(&active, seat.side, level).seed(rng.0.random()), active.game().clone());
        thinking.since = real.elapsed_secs_f64();
        thinking.search = Some(jobs.start(move |sender| {
            computer.choose(&game, &sender.stop).map(|choice| sender.send(choice));
        }));
    }
    thinking.answer = jobs::poll(&mut thinking.search).pop().or(thinking.answer);
    let Some(choice) = thinking.answer else { return };
    redraw.request();
    let is_followed = time.elapsed_secs_f64() >= effects.followed_at + PAUSE_SECONDS;
    let has_waited =
        real.elapsed_secs_f64() >= thinking.since + HANDS_SECONDS || active.hands().is_empty();
    if !(active.is_hurried || is_followed && has_waited) {
        return;
    }
    let resigns = choice.resigns && active.players()[seat.side] != Player::Person;
    let claims =
        active.game().claim().is_some() && fangyuan_ai::accepts_draw(active.game(), seat.side);
    let order = match choice.intended {
        _ if claims => Order::Claim(None),
        _ if resigns => Order::Resign,
        Some(intended) if active.details().teaching => Order::Teach(intended),
        _ => Order::Act(choice.action),
    };
    commands.queue(GameCommand { by: Actor::Computer(seat), order });
}

fn computer(active: &ActiveGame, side: Side, level: Level) -> Computer {
    let mut computer = Computer::new(level.number());
    if let Some((left, control)) = active.time_left(side).zip(active.time_control()) {
        computer =
            computer.on_clock(left, std::time::Duration::from_secs(control.increment.into()));
    }
    // A teacher's move has to be the best that it knows.
    if active.game().task() == Task::Decide && !active.details().teaching {
        computer = active
            .waits()
            .into_iter()
            .fold(computer, |master, (role, waited)| master.favouring(role, waited));
    }
    computer
}

/// Computers go along with a person in their own team, and weigh the other team's offer.
pub fn vote(mut commands: Commands, active: Res<ActiveGame>) {
    let Some(vote) = active.vote().filter(|_| !active.can_redo()) else { return };
    let Some(&seat) =
        vote.awaited.first().filter(|&&seat| active.sitter(seat).player != Player::Person)
    else {
        return;
    };
    let is_own = vote.motion == Motion::Resign || seat.side == vote.proposer.side;
    let agrees = is_own || fangyuan_ai::accepts_draw(active.game(), seat.side);
    commands.queue(GameCommand { by: Actor::Computer(seat), order: Order::Vote(agrees) });
}
