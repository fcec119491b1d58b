//! Which entity plays which piece: spawning, moving and retiring them to match the scene.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fangyuan_rules::{Piece, Point};

use super::Happened;
use super::effects::Effects;
use super::motion::{Held, Motion, Motions};
use super::tween::Span;
use crate::base::Settings;
use crate::board::Stage;
use crate::board::pieces::{Stands, Token};
use crate::board::state::{Scene, spot};
use crate::board::surface::Surface;

pub(super) const ENTER_SECONDS: f32 = 0.2;
/// With reduced motion, every piece just fades in or out, in this long.
const FADE_SECONDS: f32 = 0.12;

pub(super) fn travel_seconds(shift: Vec2) -> f32 {
    0.26 + 0.04 * shift.length()
}

pub fn follow_scenes(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    views: Query<(Entity, Ref<Scene>, &Surface, Option<&Children>, Has<Stage>)>,
    tokens: Query<(Entity, &Token, &Held, Option<&Stands>)>,
    mut effects: ResMut<Effects>,
    (time, settings): (Res<Time>, Res<Settings>),
) {
    let happened: Vec<_> = happened.read().collect();
    for (view, scene, surface, children, is_stage) in &views {
        let happened = if is_stage { &happened[..] } else { &[] };
        if !scene.is_changed() && happened.is_empty() {
            continue;
        }
        let own = || tokens.iter_many(children.into_iter().flatten());
        let standing = own().filter_map(|(entity, token, held, stands)| {
            Some((
                stands?.0,
                Actor { entity, piece: token.0, carried: held.carried, queue: Vec::new() },
            ))
        });
        let mut cast = Cast {
            commands: &mut commands,
            view,
            scene: &scene,
            surface,
            standing: standing.collect(),
            now: Span { start: time.elapsed_secs_f64(), seconds: 0.0 },
            is_still: settings.reduced_motion,
        };
        for happening in happened {
            match happening {
                Happened::Action(side, events) => cast.act_out(*side, events, &mut effects),
                Happened::End(outcome) => cast.celebrate(*outcome, &mut effects),
                Happened::Jump => *effects = Effects::default(),
            }
        }
        if happened.iter().any(|happening| matches!(happening, Happened::Jump)) {
            let leaving = own().filter(|(.., stands)| stands.is_none());
            leaving.for_each(|(entity, ..)| cast.commands.entity(entity).despawn());
        }
        cast.match_scene(own().next().is_none());
    }
}

pub(super) struct Actor {
    entity: Entity,
    pub piece: Piece,
    /// Where a drag has brought it.
    carried: Option<Vec2>,
    /// The motions given in this frame. They replace any that are still running.
    pub queue: Vec<(Span, Motion)>,
}

pub(super) struct Cast<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    view: Entity,
    pub scene: &'a Scene,
    pub surface: &'a Surface,
    pub standing: BTreeMap<Point, Actor>,
    pub now: Span,
    pub is_still: bool,
}

impl Cast<'_, '_, '_> {
    /// Mends whatever still differs from the scene, as after an undo.
    fn match_scene(&mut self, is_new_board: bool) {
        let scene = self.scene;
        let is_stray = |at: &Point, actor: &mut Actor| scene.pieces.get(at) != Some(&actor.piece);
        let mut strays: Vec<_> = self.standing.extract_if(.., is_stray).collect();
        for (&at, &piece) in &scene.pieces {
            if self.standing.contains_key(&at) {
                continue;
            }
            let way = |from: Point| scene.shortest_way(spot(from), spot(at));
            let twins = strays.iter().enumerate().filter(|(_, (_, actor))| actor.piece == piece);
            match twins
                .min_by_key(|(_, (from, _))| way(*from).length_squared() as u32)
                .map(|twin| twin.0)
            {
                Some(index) => {
                    let (from, actor) = strays.swap_remove(index);
                    self.arrive(actor, from, at, way(from), 0.0);
                }
                None => {
                    self.enter(at, piece, (!is_new_board).then(|| self.now.then(ENTER_SECONDS)))
                }
            }
        }
        for (at, mut actor) in strays {
            actor.queue.push((self.now.then(FADE_SECONDS), Motion::FadeOut));
            self.dismiss(at, actor);
        }
        for (&at, actor) in self.standing.iter().filter(|(_, actor)| !actor.queue.is_empty()) {
            let motions = Motions { rest: spot(at), queue: actor.queue.clone() };
            self.commands.entity(actor.entity).insert((Stands(at), motions));
        }
    }

    pub fn enter(&mut self, at: Point, piece: Piece, span: Option<Span>) {
        let resting = Motions { rest: spot(at), queue: Vec::new() };
        let token = (Token(piece), Stands(at), resting, Held::default(), ChildOf(self.view));
        let entity = self.commands.spawn(token).id();
        let motion = |span| {
            if self.is_still {
                (Span { seconds: FADE_SECONDS, ..span }, Motion::FadeIn)
            } else {
                (span, Motion::Drop)
            }
        };
        self.seat(
            at,
            Actor { entity, piece, carried: None, queue: span.map(motion).into_iter().collect() },
        );
    }

    pub fn travel(&mut self, from: Point, to: Point, shift: Vec2, arc: f32) {
        if let Some(actor) = self.standing.remove(&from) {
            self.arrive(actor, from, to, shift, arc);
        }
    }

    fn arrive(&mut self, mut actor: Actor, from: Point, to: Point, shift: Vec2, arc: f32) {
        actor.queue = vec![match actor.carried {
            Some(from) => {
                let shift = self.scene.shortest_way(from, spot(to));
                (self.now.then(FADE_SECONDS), Motion::Travel { from, shift, arc: 0.0 })
            }
            None if self.is_still => (self.now.then(FADE_SECONDS), Motion::FadeIn),
            None => (
                self.now.then(travel_seconds(shift)),
                Motion::Travel { from: spot(from), shift, arc },
            ),
        }];
        self.seat(to, actor);
    }

    /// A point is taken only if an undo and an action came in one frame.
    fn seat(&mut self, at: Point, actor: Actor) {
        if let Some(displaced) = self.standing.insert(at, actor) {
            self.dismiss(at, displaced);
        }
    }

    /// Sends a piece off with these motions, or with reduced motion, fades it when the last begins.
    pub fn retire(&mut self, at: Point, motions: &[(Span, Motion)]) {
        let Some(mut actor) = self.standing.remove(&at) else { return };
        match motions.last() {
            Some(&(span, _)) if self.is_still => {
                actor.queue.push((Span { seconds: FADE_SECONDS, ..span }, Motion::FadeOut))
            }
            _ => actor.queue.extend(motions),
        }
        self.dismiss(at, actor);
    }

    /// Takes a piece out of the scene. It is despawned when its motions end.
    fn dismiss(&mut self, at: Point, actor: Actor) {
        let motions = Motions { rest: spot(at), queue: actor.queue };
        self.commands.entity(actor.entity).remove::<Stands>().insert(motions);
    }
}
