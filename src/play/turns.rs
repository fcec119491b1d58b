//! Applying people's intents to the session, and telling everyone what changed.

use bevy::prelude::*;
use fangyuan_rules::{BySide, Insight, Side};
use fangyuan_session::{Player, Session, Step};

use super::{Hand, Question, Sitting, Thinking};
use crate::animation::Happened;
use crate::board::{Stage, Surface};
use crate::input::{Intent, Pointing, ViewChange};
use crate::launch::Storage;
use crate::settings::Settings;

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

pub fn follow_intents(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    mut sitting: ResMut<Sitting>,
    mut hand: ResMut<Hand>,
    storage: Res<Storage>,
) {
    for intent in intents.read() {
        let mut steps = Vec::new();
        match *intent {
            Intent::Touch(point) if sitting.awaits_person() && hand.question.is_none() => {
                steps.extend(hand.touch(sitting.game(), point).map(Step::Act));
            }
            Intent::Act(action) if sitting.awaits_person() => steps.push(Step::Act(action)),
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
                commands.insert_resource(Sitting::new(session, &storage.dir));
            }
            _ => {}
        }
        if !steps.is_empty() || matches!(intent, Intent::Undo | Intent::Redo | Intent::GoTo(_)) {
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
    mut thinking: ResMut<Thinking>,
    mut happened: MessageWriter<Happened>,
    mut intents: MessageWriter<Intent>,
    (storage, settings): (Res<Storage>, Res<Settings>),
) {
    if !sitting.has_news() {
        return;
    }
    storage.writer.write(sitting.path().to_owned(), fangyuan_store::game_to_ron(&sitting));
    *thinking = Thinking::default();
    happened.write_batch(sitting.take_news());

    if settings.follow {
        let checks = sitting.game().insights().into_iter().flat_map(|insight| match insight {
            Insight::Check(route) => vec![route.to, route.from],
            _ => Vec::new(),
        });
        let last_move = sitting.played().last().into_iter().flat_map(|turn| match turn.step {
            Step::Act(action) => [action.target(), action.origin()],
            _ => [None; 2],
        });
        intents
            .write(Intent::View(ViewChange::Reveal(checks.chain(last_move.flatten()).collect())));
    }
}
