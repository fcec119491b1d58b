//! Applying people's intents to the session, and telling everyone what changed.

use bevy::prelude::*;
use fangyuan_rules::{BySide, Insight, Side};
use fangyuan_session::{Player, Session, Step};

use super::{Hand, Pause, Question, Sitting, Thinking};
use crate::animation::{Effects, Happened};
use crate::board::{Stage, Surface};
use crate::input::{Grabbable, Intent, Pointing, ViewChange};
use crate::launch::Storage;
use crate::settings::{Seating, Settings};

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
        commands.insert_resource(Thinking::default());
        commands.write_message(Happened::Jump);
        commands.write_message(Intent::View(ViewChange::Reset));
    }
}

pub fn stand_up(mut thinking: ResMut<Thinking>, mut grabbable: ResMut<Grabbable>) {
    *thinking = Thinking::default();
    grabbable.0.clear();
}

pub fn follow_intents(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    mut sitting: ResMut<Sitting>,
    mut hand: ResMut<Hand>,
    (storage, settings): (Res<Storage>, Res<Settings>),
) {
    for intent in intents.read() {
        let mut steps = Vec::new();
        let (game, may_touch) =
            (sitting.game(), sitting.awaits_person() && hand.question.is_none());
        match *intent {
            Intent::Touch(point) if may_touch => {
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
            Intent::OfferDraw => match person(&sitting) {
                Some(side) if sitting.players()[!side] == Player::Person => {
                    hand.question = Some(Question::Draw(side))
                }
                Some(side) if fangyuan_ai::accepts_draw(game, !side) => {
                    steps.push(Step::Agree(side))
                }
                _ => hand.declined = true,
            },
            Intent::AcceptDraw => steps.extend(person(&sitting).map(Step::Agree)),
            Intent::TogglePause => {
                sitting.pause = sitting
                    .clock_running()
                    .filter(|_| sitting.pause.is_none())
                    .map(|_| Pause::Asked);
            }
            Intent::PlayOn => sitting.play_on(),
            Intent::Seat(side, player) => sitting.seat(side, player),
            Intent::Claim(action) if sitting.awaits_person() => {
                steps.extend(action.map(Step::Act));
                steps.extend(person(&sitting).map(Step::Claim));
            }
            Intent::Resign { confirmed: false } => hand.question = Some(Question::Resign),
            Intent::Resign { confirmed: true } => steps.extend(person(&sitting).map(Step::Resign)),
            Intent::Cancel => *hand = Hand::default(),
            Intent::Undo => sitting.jump(Session::undo),
            Intent::Redo => sitting.jump(Session::redo),
            Intent::GoTo(turns) => sitting.jump(|session| session.go_to(turns)),
            Intent::Rematch { swap } => {
                let players =
                    BySide::from_fn(|side| sitting.players()[if swap { !side } else { side }]);
                let session =
                    Session::new(sitting.setup().clone(), players).expect("it was playable before");
                commands.insert_resource(Sitting::new(
                    session.timed(sitting.time_control()),
                    &storage.dir,
                ));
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

/// The side for which a person resigns or claims: the one to act, or else the only person's.
pub fn person(session: &Session) -> Option<Side> {
    let side = session.to_act()?.0.side;
    [side, !side].into_iter().find(|&side| session.players()[side] == Player::Person)
}

/// After any change: saves the game, cancels the computer's search, and cues the board.
pub fn announce(
    mut sitting: ResMut<Sitting>,
    (mut thinking, mut hand): (ResMut<Thinking>, ResMut<Hand>),
    mut happened: MessageWriter<Happened>,
    mut intents: MessageWriter<Intent>,
    (storage, settings): (Res<Storage>, Res<Settings>),
) {
    if !sitting.has_news() {
        return;
    }
    sitting.save(&storage);
    *thinking = Thinking::default();
    happened.write_batch(sitting.take_news());
    // The game may have ended on time with a piece in hand.
    if sitting.outcome().is_some() {
        *hand = Hand::default();
    }

    if settings.follow {
        let checks = sitting.game().insights().into_iter().flat_map(|insight| match insight {
            Insight::Check(route) => vec![route.to, route.from],
            _ => Vec::new(),
        });
        let landing = sitting.played().last().and_then(|turn| match turn.step {
            Step::Act(action) => action.target(),
            _ => None,
        });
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
