//! Which entity plays which piece: spawning, moving and retiring them to match the scene.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fangyuan_rules::{Event, Gait, Piece, Point};

use super::motion::{Held, Motion, Motions};
use super::tween::Span;
use super::{Effects, Happened};
use crate::board::scene::{offset, spot};
use crate::board::{Scene, Stage, Stands, Token};

const ENTER_SECONDS: f32 = 0.2;
const LEAVE_SECONDS: f32 = 0.3;

fn travel_seconds(shift: Vec2) -> f32 {
    0.26 + 0.04 * shift.length()
}

pub fn follow_scenes(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    views: Query<(Entity, Ref<Scene>, Option<&Children>, Has<Stage>)>,
    tokens: Query<(Entity, &Token, Option<&Stands>)>,
    mut effects: ResMut<Effects>,
    time: Res<Time>,
) {
    let happened: Vec<_> = happened.read().collect();
    for (view, scene, children, is_stage) in &views {
        let happened = if is_stage { &happened[..] } else { &[] };
        if !scene.is_changed() && happened.is_empty() {
            continue;
        }
        let own = || tokens.iter_many(children.into_iter().flatten());
        let standing = own()
            .filter_map(|(entity, token, stands)| Some((stands?.0, Actor::new(entity, token.0))));
        let now = Span { start: time.elapsed_secs_f64(), seconds: 0.0 };
        let mut cast = Cast { commands: &mut commands, view, standing: standing.collect(), now };
        let is_new_board = own().next().is_none();
        for happening in happened {
            match happening {
                Happened::Action(events) => cast.act_out(events, &mut effects),
                Happened::Jump => *effects = Effects::default(),
            }
        }
        if happened.iter().any(|happening| matches!(happening, Happened::Jump)) {
            own()
                .filter(|(.., stands)| stands.is_none())
                .for_each(|(entity, ..)| cast.commands.entity(entity).despawn());
        }
        cast.match_scene(&scene, is_new_board);
    }
}

struct Actor {
    entity: Entity,
    piece: Piece,
    /// The motions given in this frame. They replace any that are still running.
    queue: Vec<(Span, Motion)>,
}

impl Actor {
    fn new(entity: Entity, piece: Piece) -> Self {
        Self { entity, piece, queue: Vec::new() }
    }
}

struct Cast<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    view: Entity,
    standing: BTreeMap<Point, Actor>,
    now: Span,
}

impl Cast<'_, '_, '_> {
    fn act_out(&mut self, events: &[Event], effects: &mut Effects) {
        let seconds = events.iter().map(|event| match event {
            Event::Moved(route, _) => travel_seconds(offset(route.shift())),
            _ => ENTER_SECONDS,
        });
        let action = self.now.then(seconds.fold(0.0, f32::max));
        let counting = effects.show(events, action);
        for event in events {
            match *event {
                Event::Placed(at, piece) => self.enter(at, piece, Some(action)),
                Event::Moved(route, gait) => {
                    let shift = offset(route.shift());
                    let arc = if gait == Gait::Leap { 0.6 + 0.08 * shift.length() } else { 0.0 };
                    self.travel(route.from, route.to, shift, arc);
                }
                Event::Removed(at, _) => {
                    // A scoring stone rises and waits. A captured man goes as its taker arrives.
                    let rise =
                        counting.map(|counting| (Span { seconds: 0.35, ..counting }, Motion::Rise));
                    let leave = counting.unwrap_or(self.now.then(action.seconds - ENTER_SECONDS));
                    self.retire(at, rise, leave.then(LEAVE_SECONDS));
                }
                Event::Promoted(at, piece) => {
                    self.retire(at, None, action.then(ENTER_SECONDS));
                    self.enter(at, piece, Some(action.then(ENTER_SECONDS)));
                }
                _ => {}
            }
        }
    }

    /// Mends whatever still differs from the scene, as after an undo.
    fn match_scene(&mut self, scene: &Scene, is_new_board: bool) {
        let is_stray = |at: &Point, actor: &mut Actor| scene.pieces.get(at) != Some(&actor.piece);
        let mut strays: Vec<_> = self.standing.extract_if(.., is_stray).collect();
        for (&at, &piece) in &scene.pieces {
            if self.standing.contains_key(&at) {
                continue;
            }
            let way = |from: Point| {
                let way = spot(at) - spot(from);
                if scene.layout.glued {
                    way - (way / scene.size()).round() * scene.size()
                } else {
                    way
                }
            };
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
            actor.queue.push((self.now.then(ENTER_SECONDS), Motion::Leave));
            self.dismiss(at, actor);
        }
        for (&at, actor) in self.standing.iter().filter(|(_, actor)| !actor.queue.is_empty()) {
            let motions = Motions { rest: spot(at), queue: actor.queue.clone() };
            self.commands.entity(actor.entity).insert((Stands(at), motions));
        }
    }

    fn enter(&mut self, at: Point, piece: Piece, span: Option<Span>) {
        let resting = Motions { rest: spot(at), queue: Vec::new() };
        let entity = self
            .commands
            .spawn((Token(piece), Stands(at), resting, Held::default(), ChildOf(self.view)))
            .id();
        let queue = span.map(|span| (span, Motion::Enter)).into_iter().collect();
        self.seat(at, Actor { entity, piece, queue });
    }

    fn travel(&mut self, from: Point, to: Point, shift: Vec2, arc: f32) {
        if let Some(actor) = self.standing.remove(&from) {
            self.arrive(actor, from, to, shift, arc);
        }
    }

    fn arrive(&mut self, mut actor: Actor, from: Point, to: Point, shift: Vec2, arc: f32) {
        actor.queue = vec![(
            self.now.then(travel_seconds(shift)),
            Motion::Travel { from: spot(from), shift, arc },
        )];
        self.seat(to, actor);
    }

    /// A point is taken only if an undo and an action came in one frame.
    fn seat(&mut self, at: Point, actor: Actor) {
        if let Some(displaced) = self.standing.insert(at, actor) {
            self.dismiss(at, displaced);
        }
    }

    fn retire(&mut self, at: Point, first: Option<(Span, Motion)>, leave: Span) {
        if let Some(mut actor) = self.standing.remove(&at) {
            actor.queue.extend(first.into_iter().chain([(leave, Motion::Leave)]));
            self.dismiss(at, actor);
        }
    }

    /// Takes a piece out of the scene. It is despawned when its motions end.
    fn dismiss(&mut self, at: Point, actor: Actor) {
        let motions = Motions { rest: spot(at), queue: actor.queue };
        self.commands.entity(actor.entity).remove::<Stands>().insert(motions);
    }
}
