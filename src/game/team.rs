//! The team table: naming a role, hands, votes, leaving, and the organiser.

use bevy::prelude::*;
use fangyuan_rules::{Action, Game, GameKind, Point, Role, Setup, Task};
use fangyuan_session::{Motion, Player, Session, Step};
use rand::prelude::*;

use super::active::{ActiveGame, Mode};
use super::selection::{Question, Selection};
use crate::base::Screen;
use crate::input::{Intent, Order, Teamwork};

/// In a team without a master's seat, the first acting master is drawn by lot.
const LOTS: [(&str, &str); 2] = [("white", "white-first-master"), ("black", "black-first-master")];

/// Draws the lots that a setup does not decide.
pub fn with_lots(mut setup: Setup, rng: &mut impl Rng) -> Setup {
    for (format, lot) in LOTS {
        if setup.kind == GameKind::BattleGroup
            && setup.options.get(format).is_some_and(|format| format == "4" || format == "2")
        {
            let role = ["pioneer", "shooter", "rider", "guardian"][rng.random_range(0..4)];
            setup.options.entry(lot.into()).or_insert(role.into());
        }
    }
    setup
}

/// A game that has not begun, with its lots drawn afresh.
pub(super) fn redrawn(session: Session, rng: &mut impl Rng) -> Session {
    let mut setup = session.setup().clone();
    setup.options.retain(|name, _| LOTS.iter().all(|(_, lot)| name != lot));
    let mut next =
        Session::new(with_lots(setup, rng), session.players()).expect("any lot is playable");
    next.details_mut().clone_from(session.details());
    next.timed(session.time_control())
}

/// While a master decides, the other role that the man on a point belongs to.
pub fn other_role(game: &Game, point: Point) -> Option<Role> {
    let duties = if game.task() == Task::Decide { game.duties(game.side()) } else { Vec::new() };
    duties.into_iter().skip(1).find(|duty| duty.men.contains(&point)).map(|duty| duty.role)
}

/// The step with which some person would put a draw, or resigning, to the vote.
pub fn proposal(active: &ActiveGame, intent: &Intent) -> Option<Step> {
    let (side, game) = (active.person()?, active.game());
    let motion = if *intent == Intent::OfferDraw { Motion::Draw } else { Motion::Resign };
    let mut seats = active.to_act().map(|(seat, _)| seat).into_iter().chain(game.seats(side));
    let seat = seats.find(|&seat| {
        active.sitter(seat).player == Player::Person && active.may_propose(seat, motion)
    });
    seat.map(|seat| Step::Propose(seat, motion))
}

pub fn follow_intents(
    mut intents: MessageReader<Intent>,
    (mut active, mut hand): (ResMut<ActiveGame>, ResMut<Selection>),
    mut screen: ResMut<NextState<Screen>>,
) {
    for intent in intents.read() {
        let step = match *intent {
            Intent::Touch(point) if active.awaits_person() && hand.question.is_none() => {
                // At the table, a touch picks the role and not the man, so it is never the last word.
                let role = other_role(active.game(), point);
                role.and_then(|role| pick(role, &active, &mut hand, active.mode() != Mode::Play))
            }
            Intent::Team(ref work) => follow(work, &mut active, &mut hand),
            Intent::Organise(order) if active.details().rated.is_some() => {
                organise(order, &mut active, &mut screen);
                None
            }
            _ => None,
        };
        // Only a button that is a frame out of date can offer a step that is refused.
        if step.is_some_and(|step| active.submit(step).is_ok()) {
            *hand = Selection::default();
        }
    }
}

fn pick(role: Role, active: &ActiveGame, hand: &mut Selection, is_sure: bool) -> Option<Step> {
    let action = Action::Delegate(role);
    *hand = Selection { role: active.game().check(action).is_ok().then_some(role), ..default() };
    hand.role.filter(|_| is_sure).map(|_| Step::Act(action))
}

fn follow(work: &Teamwork, active: &mut ActiveGame, hand: &mut Selection) -> Option<Step> {
    match *work {
        Teamwork::Pick(role) if active.awaits_person() => {
            return pick(role, active, hand, hand.role == Some(role));
        }
        Teamwork::Hand(side, role) if side == active.game().side() && active.pause.is_none() => {
            return active
                .hands()
                .into_iter()
                .find(|&hand| hand == Action::RaiseHand(role))
                .map(Step::Act);
        }
        Teamwork::Teach(action) if active.awaits_person() => {
            let first = active.game().first_step(action);
            active.submit(Step::Act(first)).ok()?;
            active.amend(|session| {
                session.note_mut().intended = Some(action).filter(|_| first != action)
            });
        }
        Teamwork::Vote(seat, agrees) => {
            return Some(if agrees { Step::Endorse(seat) } else { Step::Refuse(seat) });
        }
        Teamwork::Leave { seat, confirmed: true } => return Some(Step::Leave(seat)),
        Teamwork::Leave { seat, confirmed: false } => hand.question = Some(Question::Leave(seat)),
        Teamwork::Sit(side, ref sitter) if !active.is_rated() => {
            active.reseat(|session| session.set_sitter(side, sitter.clone()))
        }
        Teamwork::Hurry => {
            active.is_hurried =
                !active.is_hurried && active.is_team_game() && !active.awaits_person()
        }
        _ => {}
    }
    None
}

fn organise(order: Order, active: &mut ActiveGame, screen: &mut NextState<Screen>) {
    match order {
        Order::TogglePause => active.toggle_pause(),
        Order::TakeBack => active.jump(|session| {
            session.undo();
            session.end_here();
        }),
        Order::ToggleVoid => active.amend(|session| {
            session.details_mut().rated.iter_mut().for_each(|rated| rated.void ^= true)
        }),
        Order::Adjourn => screen.set(Screen::Club),
    }
}
