//! The seats of the computer and of the outside engine. They think in a job.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use fangyuan_ai::{Choice, Computer, Searcher};
use fangyuan_engines::Limit;
use fangyuan_rules::{Action, BySide, Fault, Side, Task};
use fangyuan_session::{Motion, Player, Session};
use rand::RngExt;

use super::active::ActiveGame;
use super::command::{Actor, GameCommand, Order};
use super::engine::{self, OutsideEngine, SharedEngine};
use crate::base::{GameRng, Job, Jobs, Notices, Redraw, jobs};
use crate::board::Effects;

/// The pause after the last action has been shown, so that a person can follow.
const PAUSE_SECONDS: f64 = 0.45;
/// How long a master leaves people to raise a hand.
const HANDS_SECONDS: f64 = 3.0;
/// An outside engine thinks for as long as the top level, which also stands in for it.
const ENGINE_TIME: Duration = Duration::from_secs(1);
const TOP_LEVEL: u8 = 8;
/// The size of the transposition table that the top level keeps for each side.
const TABLE_MEGABYTES: usize = 32;

/// The search for the present position, or its answer. Replacing this cancels the search.
#[derive(Resource, Default)]
pub struct Thinking {
    search: Option<Job<Result<Answer, Fault>>>,
    answer: Option<Answer>,
    /// When the position came about, in real time.
    since: f64,
}

/// What the top level keeps between the actions of one game. Each side has its own, because a
/// draw is worth less to the side that is searching.
#[derive(Resource, Default)]
pub struct Searchers(BySide<SharedSearcher>);

/// It is made by the first search that needs it, off the main thread.
type SharedSearcher = Arc<Mutex<Option<Searcher>>>;

#[derive(Clone, Copy)]
struct Answer {
    action: Action,
    /// For a delegation, the move that the master has in mind.
    intended: Option<Action>,
    resigns: bool,
}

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
        |_: &_| !active.is_looking_back() && active.pause.is_none() && active.vote().is_none();
    let Some((seat, player)) =
        active.to_act().filter(may_act).filter(|(_, player)| *player != Player::Person)
    else {
        return;
    };
    if !active.pending.is_empty() {
        return redraw.request();
    }
    if thinking.search.is_none() && thinking.answer.is_none() {
        let level = if let Player::Computer(level) = player { level.number() } else { TOP_LEVEL };
        let computer = computer(&active, seat.side, level).seed(rng.0.random());
        let engine =
            (player == Player::Engine).then(|| outside.get(&active.setup().kind, &mut notices));
        let searcher = (level == TOP_LEVEL).then(|| searchers.0[seat.side].clone());
        thinking.since = real.elapsed_secs_f64();
        thinking.search = Some(search(&active, computer, searcher, engine.flatten(), &jobs));
    }
    for result in jobs::poll(&mut thinking.search) {
        match result {
            Ok(answer) => thinking.answer = Some(answer),
            Err(fault) => outside.fail(fault, &mut notices),
        }
    }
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

/// Asks the engine if there is one, and the computer if there is none or it fails.
fn search(
    session: &Session,
    computer: Computer,
    searcher: Option<SharedSearcher>,
    engine: Option<SharedEngine>,
    jobs: &Jobs,
) -> Job<Result<Answer, Fault>> {
    let limit = clock(session, session.game().side())
        .map_or(Limit::Time(ENGINE_TIME), |(left, increment)| {
            Limit::on_clock(ENGINE_TIME, left, increment)
        });
    let (game, engine) =
        (session.game().clone(), engine.map(|engine| (engine, engine::request(session, limit))));
    jobs.start(move |sender| {
        match engine
            .map(|(engine, request)| engine.with(|engine| engine.choose(&request, &sender.stop)))
        {
            Some(Ok(action)) => {
                action.map(|action| {
                    sender.send(Ok(Answer { action, intended: None, resigns: false }))
                });
                return;
            }
            Some(Err(fault)) => _ = sender.send(Err(fault)),
            None => {}
        }
        let choice = match searcher {
            Some(searcher) => {
                let mut searcher = searcher.lock().unwrap_or_else(PoisonError::into_inner);
                let searcher = searcher.get_or_insert_with(|| Searcher::new(TABLE_MEGABYTES));
                computer.choose_with(searcher, &game, &sender.stop)
            }
            None => computer.choose(&game, &sender.stop),
        };
        if let Some(Choice { action, intended, resigns, .. }) = choice {
            sender.send(Ok(Answer { action, intended, resigns }));
        }
    })
}

/// A side's time, and its increment.
fn clock(session: &Session, side: Side) -> Option<(Duration, Duration)> {
    Some((session.time_left(side)?, Duration::from_secs(session.time_control()?.increment.into())))
}

fn computer(active: &ActiveGame, side: Side, level: u8) -> Computer {
    let mut computer = Computer::new(level);
    if let Some((left, increment)) = clock(active, side) {
        computer = computer.on_clock(left, increment);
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
