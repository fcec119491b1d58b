//! Applying people's intents to the session, and telling everyone what changed.

use bevy::prelude::*;
use fangyuan_rules::{Insight, Side, Touch};
use fangyuan_session::{Player, Session, Step};

use super::active::{ActiveGame, Mode, Pause, begin};
use super::computer::{GameRng, Thinking};
use super::hint::Hint;
use super::marks::Advice;
use super::selection::{Question, Selection};
use super::team;
use crate::base::{Seating, Settings, Storage};
use crate::board::{BoardEvent, Effects, Stage, Surface};
use crate::features::learn::Tip;
use crate::features::review::Analysis;
use crate::input::{Grabbable, Intent, Pointing, ViewChange};

/// Clears the table for a game that has just been started or taken up.
pub fn sit_down(
    mut commands: Commands,
    mut active: ResMut<ActiveGame>,
    mut surface: Single<&mut Surface, With<Stage>>,
) {
    if active.bypass_change_detection().take_is_new() {
        let players = active.players();
        surface.flipped = players.second == Player::Person && players.first != Player::Person;
        commands.insert_resource(Selection::default());
        commands.insert_resource(Pointing::default());
        commands.insert_resource(Advice::default());
        commands.insert_resource(Tip::default());
        call_off(&mut commands);
        commands.write_message(BoardEvent::Jump);
        commands.write_message(Intent::View(ViewChange::Reset));
    }
}

fn call_off(commands: &mut Commands) {
    commands.insert_resource(Thinking::default());
    commands.insert_resource(Hint::default());
    commands.insert_resource(Analysis::default());
}

pub fn stand_up(mut commands: Commands, mut grabbable: ResMut<Grabbable>) {
    call_off(&mut commands);
    grabbable.0.clear();
}

pub fn follow_intents(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    mut active: ResMut<ActiveGame>,
    mut selection: ResMut<Selection>,
    (mut rng, settings): (ResMut<GameRng>, Res<Settings>),
) {
    for intent in intents.read() {
        if !is_allowed(intent, &active) {
            continue;
        }
        let mut steps = Vec::new();
        let (game, may_touch) =
            (active.game(), active.awaits_person() && selection.question.is_none());
        let is_review = active.mode() == Mode::Review;
        match *intent {
            Intent::Touch(point) if may_touch && team::other_role(game, point).is_none() => {
                steps.extend(selection.touch(game, point, settings.confirm).map(Step::Act))
            }
            Intent::Grab(point) if may_touch => {
                *selection = Selection { held: Some(point), ..default() }
            }
            Intent::Drop(Some(point))
                if may_touch && selection.held.is_some_and(|held| held != point) =>
            {
                steps.extend(selection.touch(game, point, false).map(Step::Act));
            }
            Intent::Propose(action) if may_touch => {
                steps.extend(selection.propose(game, action).map(Step::Act))
            }
            Intent::Act(action) if active.awaits_person() => steps.push(Step::Act(action)),
            Intent::OfferDraw | Intent::Resign { confirmed: true } if active.is_team_game() => {
                steps.extend(team::proposal(&active, intent));
            }
            Intent::OfferDraw => match active.person() {
                Some(side) if active.players()[!side] == Player::Person => {
                    selection.question = Some(Question::Draw(side))
                }
                Some(side) if fangyuan_ai::accepts_draw(game, !side) => {
                    steps.push(Step::Agree(side))
                }
                _ => selection.declined = true,
            },
            Intent::AcceptDraw => steps.extend(active.person().map(Step::Agree)),
            Intent::TogglePause => active.toggle_pause(),
            Intent::PlayOn => active.play_on(),
            Intent::Seat(side, player) => active.reseat(|session| session.set_player(side, player)),
            Intent::Claim(action) if active.awaits_person() => {
                steps.extend(action.map(Step::Act));
                steps.extend(active.person().map(Step::Claim));
            }
            Intent::Resign { confirmed: false } => selection.question = Some(Question::Resign),
            Intent::Resign { confirmed: true } => steps.extend(active.person().map(Step::Resign)),
            Intent::Cancel => *selection = Selection::default(),
            Intent::Undo if is_review => {
                active.jump(|session| session.go_to(session.played().len().saturating_sub(1)))
            }
            Intent::Redo if is_review => {
                active.jump(|session| session.go_to(session.played().len() + 1))
            }
            Intent::Undo => active.jump(Session::undo),
            Intent::Redo => active.jump(Session::redo),
            Intent::GoTo(turns) => active.jump(|session| session.go_to(turns)),
            Intent::Rematch { swap } => {
                commands.queue(begin(team::redrawn(active.rematch(swap), &mut rng.0), Mode::Play))
            }
            _ => {}
        }
        if !steps.is_empty()
            || matches!(intent, Intent::Undo | Intent::Redo | Intent::GoTo(_) | Intent::Seat(..))
        {
            *selection = Selection::default();
        }
        // Only a button that is a frame out of date can offer a step that is refused.
        steps.into_iter().try_for_each(|step| active.submit(step)).ok();
    }
}

/// A rated game is the organiser's to pause or take back, and an exercise keeps to its course.
fn is_allowed(intent: &Intent, active: &ActiveGame) -> bool {
    let is_free_play = active.mode() == Mode::Play && !active.is_rated();
    match intent {
        Intent::Undo | Intent::Redo | Intent::GoTo(_) => {
            is_free_play || active.mode() == Mode::Review
        }
        Intent::TogglePause => {
            is_free_play || matches!(active.pause, Some(Pause::Loaded | Pause::Slept))
        }
        Intent::Seat(..) => is_free_play,
        Intent::OfferDraw | Intent::Resign { .. } | Intent::Rematch { .. } => {
            active.mode() == Mode::Play
        }
        _ => true,
    }
}

/// After any change: saves the game, cancels the computer's search, and cues the board.
pub fn announce(
    mut active: ResMut<ActiveGame>,
    (mut thinking, mut hint, mut selection): (ResMut<Thinking>, ResMut<Hint>, ResMut<Selection>),
    mut board_events: MessageWriter<BoardEvent>,
    mut intents: MessageWriter<Intent>,
    (storage, settings): (Res<Storage>, Res<Settings>),
) {
    if active.bypass_change_detection().take_is_unsaved() {
        active.save(&storage);
    }
    if active.news().is_empty() {
        return;
    }
    (*thinking, *hint) = default();
    board_events.write_batch(active.take_news());
    // Time may have run out, or a hand gone up, while a piece was held.
    if selection.held.is_none_or(|held| active.game().touch(None, held) != Touch::PickUp)
        || !active.awaits_person()
    {
        *selection = Selection::default();
    }

    if settings.follow {
        let checks = active.game().insights().into_iter().flat_map(|insight| match insight {
            Insight::Check(route) => vec![route.to, route.from],
            _ => Vec::new(),
        });
        let landing = active.played().last().and_then(|turn| turn.step.action()?.target());
        intents.write(Intent::View(ViewChange::Reveal(checks.chain(landing).collect())));
    }
}

/// Between two people who have asked for it, turns the board to each side once its turn has come.
pub fn turn_board(
    surface: Single<&Surface, With<Stage>>,
    mut intents: MessageWriter<Intent>,
    (active, settings): (Res<ActiveGame>, Res<Settings>),
    (effects, time): (Res<Effects>, Res<Time>),
    mut faced: Local<Option<Side>>,
) {
    let turns = settings.seating_of(active.players()) == Seating::Turning;
    let side = active.to_act().map(|(seat, _)| seat.side).filter(|_| turns);
    // An action's effects are scheduled only later in the frame in which it is taken.
    if *faced != side && !active.is_changed() && time.elapsed_secs_f64() >= effects.followed_at {
        *faced = side;
        if side.is_some_and(|side| surface.flipped != (side == Side::Second)) {
            intents.write(Intent::View(ViewChange::Flip));
        }
    }
}
