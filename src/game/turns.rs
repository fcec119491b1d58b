//! Applying people's intents to the session, and telling everyone what changed.

use bevy::prelude::*;
use fangyuan_rules::{Insight, Side, Touch};
use fangyuan_session::{Player, Session, Step};

use super::active::{Mode, Pause, Sitting, begin};
use super::computer::{Dice, Thinking};
use super::hint::Hint;
use super::marks::Advice;
use super::selection::{Hand, Question};
use super::team;
use crate::base::{Seating, Settings, Storage};
use crate::board::{Effects, Happened, Stage, Surface};
use crate::features::learn::Tip;
use crate::features::review::Analyst;
use crate::input::{Grabbable, Intent, Pointing, ViewChange};

/// Clears the table for a game that has just been started or taken up.
pub fn sit_down(
    mut commands: Commands,
    mut sitting: ResMut<Sitting>,
    mut surface: Single<&mut Surface, With<Stage>>,
) {
    if sitting.bypass_change_detection().take_is_new() {
        let players = sitting.players();
        surface.flipped = players.second == Player::Person && players.first != Player::Person;
        commands.insert_resource(Hand::default());
        commands.insert_resource(Pointing::default());
        commands.insert_resource(Advice::default());
        commands.insert_resource(Tip::default());
        call_off(&mut commands);
        commands.write_message(Happened::Jump);
        commands.write_message(Intent::View(ViewChange::Reset));
    }
}

fn call_off(commands: &mut Commands) {
    commands.insert_resource(Thinking::default());
    commands.insert_resource(Hint::default());
    commands.insert_resource(Analyst::default());
}

pub fn stand_up(mut commands: Commands, mut grabbable: ResMut<Grabbable>) {
    call_off(&mut commands);
    grabbable.0.clear();
}

pub fn follow_intents(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    mut sitting: ResMut<Sitting>,
    mut hand: ResMut<Hand>,
    (mut dice, settings): (ResMut<Dice>, Res<Settings>),
) {
    for intent in intents.read() {
        if !is_allowed(intent, &sitting) {
            continue;
        }
        let mut steps = Vec::new();
        let (game, may_touch) =
            (sitting.game(), sitting.awaits_person() && hand.question.is_none());
        let is_review = sitting.mode() == Mode::Review;
        match *intent {
            Intent::Touch(point) if may_touch && team::other_role(game, point).is_none() => {
                steps.extend(hand.touch(game, point, settings.confirm).map(Step::Act))
            }
            Intent::Grab(point) if may_touch => *hand = Hand { held: Some(point), ..default() },
            Intent::Drop(Some(point))
                if may_touch && hand.held.is_some_and(|held| held != point) =>
            {
                steps.extend(hand.touch(game, point, false).map(Step::Act));
            }
            Intent::Propose(action) if may_touch => {
                steps.extend(hand.propose(game, action).map(Step::Act))
            }
            Intent::Act(action) if sitting.awaits_person() => steps.push(Step::Act(action)),
            Intent::OfferDraw | Intent::Resign { confirmed: true } if sitting.is_team_game() => {
                steps.extend(team::proposal(&sitting, intent));
            }
            Intent::OfferDraw => match sitting.person() {
                Some(side) if sitting.players()[!side] == Player::Person => {
                    hand.question = Some(Question::Draw(side))
                }
                Some(side) if fangyuan_ai::accepts_draw(game, !side) => {
                    steps.push(Step::Agree(side))
                }
                _ => hand.declined = true,
            },
            Intent::AcceptDraw => steps.extend(sitting.person().map(Step::Agree)),
            Intent::TogglePause => sitting.toggle_pause(),
            Intent::PlayOn => sitting.play_on(),
            Intent::Seat(side, player) => {
                sitting.reseat(|session| session.set_player(side, player))
            }
            Intent::Claim(action) if sitting.awaits_person() => {
                steps.extend(action.map(Step::Act));
                steps.extend(sitting.person().map(Step::Claim));
            }
            Intent::Resign { confirmed: false } => hand.question = Some(Question::Resign),
            Intent::Resign { confirmed: true } => steps.extend(sitting.person().map(Step::Resign)),
            Intent::Cancel => *hand = Hand::default(),
            Intent::Undo if is_review => {
                sitting.jump(|session| session.go_to(session.played().len().saturating_sub(1)))
            }
            Intent::Redo if is_review => {
                sitting.jump(|session| session.go_to(session.played().len() + 1))
            }
            Intent::Undo => sitting.jump(Session::undo),
            Intent::Redo => sitting.jump(Session::redo),
            Intent::GoTo(turns) => sitting.jump(|session| session.go_to(turns)),
            Intent::Rematch { swap } => {
                commands.queue(begin(team::redrawn(sitting.rematch(swap), &mut dice.0), Mode::Play))
            }
            _ => {}
        }
        if !steps.is_empty()
            || matches!(intent, Intent::Undo | Intent::Redo | Intent::GoTo(_) | Intent::Seat(..))
        {
            *hand = Hand::default();
        }
        // Only a button that is a frame out of date can offer a step that is refused.
        steps.into_iter().try_for_each(|step| sitting.submit(step)).ok();
    }
}

/// A rated game is the organiser's to pause or take back, and an exercise keeps to its course.
fn is_allowed(intent: &Intent, sitting: &Sitting) -> bool {
    let is_free_play = sitting.mode() == Mode::Play && !sitting.is_rated();
    match intent {
        Intent::Undo | Intent::Redo | Intent::GoTo(_) => {
            is_free_play || sitting.mode() == Mode::Review
        }
        Intent::TogglePause => {
            is_free_play || matches!(sitting.pause, Some(Pause::Loaded | Pause::Slept))
        }
        Intent::Seat(..) => is_free_play,
        Intent::OfferDraw | Intent::Resign { .. } | Intent::Rematch { .. } => {
            sitting.mode() == Mode::Play
        }
        _ => true,
    }
}

/// After any change: saves the game, cancels the computer's search, and cues the board.
pub fn announce(
    mut sitting: ResMut<Sitting>,
    (mut thinking, mut hint, mut hand): (ResMut<Thinking>, ResMut<Hint>, ResMut<Hand>),
    mut happened: MessageWriter<Happened>,
    mut intents: MessageWriter<Intent>,
    (storage, settings): (Res<Storage>, Res<Settings>),
) {
    if sitting.bypass_change_detection().take_is_unsaved() {
        sitting.save(&storage);
    }
    if sitting.news().is_empty() {
        return;
    }
    (*thinking, *hint) = default();
    happened.write_batch(sitting.take_news());
    // Time may have run out, or a hand gone up, while a piece was held.
    if hand.held.is_none_or(|held| sitting.game().touch(None, held) != Touch::PickUp)
        || !sitting.awaits_person()
    {
        *hand = Hand::default();
    }

    if settings.follow {
        let checks = sitting.game().insights().into_iter().flat_map(|insight| match insight {
            Insight::Check(route) => vec![route.to, route.from],
            _ => Vec::new(),
        });
        let landing = sitting.played().last().and_then(|turn| turn.step.action()?.target());
        intents.write(Intent::View(ViewChange::Reveal(checks.chain(landing).collect())));
    }
}

/// Between two people who have asked for it, turns the board to each side once its turn has come.
pub fn turn_board(
    surface: Single<&Surface, With<Stage>>,
    mut intents: MessageWriter<Intent>,
    (sitting, settings): (Res<Sitting>, Res<Settings>),
    (effects, time): (Res<Effects>, Res<Time>),
    mut faced: Local<Option<Side>>,
) {
    let turns = settings.seating_of(sitting.players()) == Seating::Turning;
    let side = sitting.to_act().map(|(seat, _)| seat.side).filter(|_| turns);
    // An action's effects are scheduled only later in the frame in which it is taken.
    if *faced != side && !sitting.is_changed() && time.elapsed_secs_f64() >= effects.followed_at {
        *faced = side;
        if side.is_some_and(|side| surface.flipped != (side == Side::Second)) {
            intents.write(Intent::View(ViewChange::Flip));
        }
    }
}
