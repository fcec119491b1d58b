//! Plays for the computer and for the outside engine. Each search runs in a background job.

use std::time::Duration;

use bevy::prelude::*;
use fangyuan_ai::Choice;
use fangyuan_engines::Limit;
use fangyuan_rules::{BySide, Error, Side, Task};
use fangyuan_session::{Level, Motion, Player, Session};
use fangyuan_table::{Actor, Order};
use fangyuan_worker::{Choose, SharedSearcher, Snapshot};
use rand::RngExt;

use super::active::ActiveGame;
use super::command::GameCommand;
use super::engine::{self, OutsideEngine, SharedEngine};
use crate::base::{GameRng, Job, Jobs, Notices, Redraw, jobs};
use crate::board::Effects;

/// The pause after the last action has been shown, so that a person can follow.
const PAUSE_SECONDS: f64 = 0.45;
/// How long a computer master waits, so that people in its team can raise a hand.
const HANDS_SECONDS: f64 = 3.0;
/// An outside engine thinks for as long as the top level, which also stands in for it.
const ENGINE_TIME: Duration = Duration::from_secs(1);

/// The search for the present position, or its answer. Replacing this cancels the search.
#[derive(Resource, Default)]
pub struct Thinking {
    search: Option<Job<Result<Choice, Error>>>,
    answer: Option<Choice>,
    /// When the search began, in seconds of real time.
    since: f64,
}

/// The top level's search state, kept between actions. Each side has its own, because the searching
/// side scores a draw lower and so their scores differ.
#[derive(Resource, Default)]
pub struct Searchers(BySide<SharedSearcher>);

impl Thinking {
    pub fn has_answer(&self) -> bool {
        self.answer.is_some()
    }
}

pub fn play(
    (mut commands, active): (Commands, Res<ActiveGame>),
    (mut thinking, searchers): (ResMut<Thinking>, Res<Searchers>),
    mut redraw: ResMut<Redraw>,
    (effects, time, real): (Res<Effects>, Res<Time>, Res<Time<Real>>),
    (jobs, mut rng): (Res<Jobs>, ResMut<GameRng>),
    (mut outside, mut notices): (ResMut<OutsideEngine>, ResMut<Notices>),
) {
    let may_act =
        |_: &_| !active.is_looking_back() && active.pause().is_none() && active.vote().is_none();
    let Some((seat, player)) =
        active.to_act().filter(may_act).filter(|(_, player)| *player != Player::Person)
    else {
        return;
    };
    if !active.pending.is_empty() {
        return redraw.request();
    }
    if thinking.search.is_none() && thinking.answer.is_none() {
        let is_top = matches!(player, Player::Engine | Player::Computer(Level::TOP));
        // Roles that have waited long are favoured, except by a teacher, who must play its best
        // move.
        let favours = active.game().task() == Task::Decide && !active.details().teaching;
        let choose = Choose {
            session: Snapshot::of(&active),
            player,
            seed: rng.0.random(),
            clock: clock(&active, seat.side),
            waits: active.waits().into_iter().filter(|_| favours).collect(),
            searcher: is_top.then(|| searchers.0[seat.side].clone()),
        };
        let engine =
            (player == Player::Engine).then(|| outside.get(&active.setup().kind, &mut notices));
        thinking.since = real.elapsed_secs_f64();
        thinking.search = Some(match engine.flatten() {
            Some(engine) => choose_with(engine, choose, &active, &jobs),
            None => jobs.search_as(choose, Ok),
        });
    }
    for result in jobs::poll(&mut thinking.search) {
        match result {
            Ok(answer) => thinking.answer = Some(answer),
            Err(error) => outside.fail(error, &mut notices),
        }
    }
    let Some(choice) = thinking.answer else { return };
    redraw.request();
    let is_followed = time.elapsed_secs_f64() >= effects.settled_at + PAUSE_SECONDS;
    let has_waited =
        real.elapsed_secs_f64() >= thinking.since + HANDS_SECONDS || active.hands().is_empty();
    if !(active.is_hurried() || is_followed && has_waited) {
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

/// Asks the outside engine for an action, and falls back to the computer if it fails.
fn choose_with(
    engine: SharedEngine,
    choose: Choose,
    session: &Session,
    jobs: &Jobs,
) -> Job<Result<Choice, Error>> {
    let limit = choose.clock.map_or(Limit::Time(ENGINE_TIME), |(left, increment)| {
        Limit::on_clock(ENGINE_TIME, left, increment)
    });
    let request = engine::request(session, limit);
    jobs.start(move |sender| match engine.with(|engine| engine.choose(&request, &sender.stop)) {
        Ok(Some(action)) => _ = sender.send(Ok(Choice { action, intended: None, resigns: false })),
        Ok(None) => {}
        Err(error) => {
            sender.send(Err(error));
            sender.run(choose);
        }
    })
}

/// A side's time, and its increment.
fn clock(session: &Session, side: Side) -> Option<(Duration, Duration)> {
    Some((session.time_left(side)?, Duration::from_secs(session.time_control()?.increment.into())))
}

/// Votes for computer seats. They agree with their own team, and evaluate the other's draw offer.
pub fn vote(mut commands: Commands, active: Res<ActiveGame>) {
    let Some(vote) = active.vote().filter(|_| !active.can_redo()) else { return };
    let Some(&seat) =
        vote.awaited.first().filter(|&&seat| active.occupant(seat).player != Player::Person)
    else {
        return;
    };
    let is_own = vote.motion == Motion::Resign || seat.side == vote.proposer.side;
    let agrees = is_own || fangyuan_ai::accepts_draw(active.game(), seat.side);
    commands.queue(GameCommand { by: Actor::Computer(seat), order: Order::Vote(agrees) });
}
