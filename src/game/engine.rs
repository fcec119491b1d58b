//! The outside engine that the settings name. It is started once, for its seats and for analysis.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use fangyuan_engines::{Engine, Limit, Program, Request};
use fangyuan_rules::{Error, GameKind, err, text};
use fangyuan_session::Session;

use super::Playing;
use crate::base::{Notices, Phase, Settings};

pub fn plugin(app: &mut App) {
    app.init_resource::<OutsideEngine>()
        .add_systems(Update, follow_settings.in_set(Phase::Play).before(Playing));
}

#[derive(Resource, Default)]
pub struct OutsideEngine {
    running: Option<(Program, SharedEngine)>,
    /// Once it has failed, the computer stands in for it until another game is opened.
    has_failed: bool,
}

/// The engine behind a mutex, since a cancelled job may still be stopping it when the next starts.
#[derive(Clone)]
pub struct SharedEngine(Arc<Mutex<Engine>>);

impl SharedEngine {
    pub fn with<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl OutsideEngine {
    /// The engine for a game. If there is none, the player is told so once.
    pub fn get(&mut self, kind: &GameKind, notices: &mut Notices) -> Option<SharedEngine> {
        let running = self.running.as_ref().filter(|(program, _)| program.protocol.serves(kind));
        let engine = running.map(|(_, engine)| engine.clone());
        if engine.is_none() {
            self.fail(err!("engine-none"), notices);
        }
        engine.filter(|_| !self.has_failed)
    }

    pub(super) fn clear_failure(&mut self) {
        self.has_failed = false;
    }

    pub fn fail(&mut self, cause: Error, notices: &mut Notices) {
        if !std::mem::replace(&mut self.has_failed, true) {
            notices.warn(text!("engine-replaced", cause = cause));
        }
    }
}

/// Builds the engine's request for the session's current position.
pub fn request(session: &Session, limit: Limit) -> Request {
    let played = session.played().iter().filter_map(|turn| turn.step.action());
    Request::new(session.setup(), session.game(), played, limit)
}

fn follow_settings(mut outside: ResMut<OutsideEngine>, settings: Res<Settings>) {
    if outside.running.as_ref().map(|(program, _)| program) != settings.engine.as_ref() {
        let start = |program: Program| {
            (program.clone(), SharedEngine(Arc::new(Mutex::new(Engine::new(program)))))
        };
        *outside = OutsideEngine { running: settings.engine.clone().map(start), has_failed: false };
    }
}
