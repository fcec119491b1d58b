//! Spawns, moves and despawns piece entities to match the board state.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fangyuan_rules::{Piece, Point};

use super::effects::Effects;
use super::motion::{Held, Motion, Motions};
use super::tween::Span;
use crate::base::Settings;
use crate::board::geometry::surface::Surface;
use crate::board::model::pieces::{BoardPiece, OnPoint};
use crate::board::model::stage::{BoardEvent, Stage, StageMirror};
use crate::board::model::state::{BoardState, spot};

pub(super) const ENTER_SECONDS: f32 = 0.2;
/// With reduced motion, every piece just fades in or out, in this long.
const FADE_SECONDS: f32 = 0.12;

pub(super) fn travel_seconds(shift: Vec2) -> f32 {
    0.26 + 0.04 * shift.length()
}

pub fn sync_pieces(
    mut commands: Commands,
    mut board_events: MessageReader<BoardEvent>,
    views: Query<(
        Entity,
        Ref<BoardState>,
        &Surface,
        Option<&Children>,
        Has<Stage>,
        Has<StageMirror>,
    )>,
    pieces: Query<(Entity, &BoardPiece, &Held, Option<&OnPoint>)>,
    mut effects: ResMut<Effects>,
    (time, settings): (Res<Time>, Res<Settings>),
) {
    let board_events: Vec<_> = board_events.read().collect();
    for (view, state, surface, children, is_stage, is_mirror) in &views {
        let board_events = if is_stage || is_mirror { &board_events[..] } else { &[] };
        if !state.is_changed() && board_events.is_empty() {
            continue;
        }
        let own = || pieces.iter_many(children.into_iter().flatten());
        let standing = own().filter_map(|(entity, piece, held, on_point)| {
            Some((
                on_point?.0,
                SyncedPiece { entity, piece: piece.0, carried: held.carried, queue: Vec::new() },
            ))
        });
        let mut sync = PieceSync {
            commands: &mut commands,
            view,
            state: &state,
            surface,
            standing: standing.collect(),
            now: Span { start: time.elapsed_secs_f64(), seconds: 0.0 },
            reduced_motion: settings.reduced_motion,
        };
        // Only the stage has sounds and flights, so other views' effects are discarded.
        let mut unseen = Effects::default();
        let effects = if is_stage { &mut *effects } else { &mut unseen };
        for event in board_events {
            match event {
                BoardEvent::Action(side, events) => sync.animate_action(*side, events, effects),
                BoardEvent::End(outcome, mood) => sync.celebrate(*outcome, *mood, effects),
                BoardEvent::Jump => *effects = Effects::default(),
            }
        }
        if board_events.iter().any(|event| matches!(event, BoardEvent::Jump)) {
            let leaving = own().filter(|(.., on_point)| on_point.is_none());
            leaving.for_each(|(entity, ..)| sync.commands.entity(entity).despawn());
        }
        sync.reconcile(own().next().is_none());
    }
}

pub(super) struct SyncedPiece {
    entity: Entity,
    pub piece: Piece,
    /// The position to which it is being dragged.
    carried: Option<Vec2>,
    /// The motions given in this frame. They replace any that are still running.
    pub queue: Vec<(Span, Motion)>,
}

pub(super) struct PieceSync<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    view: Entity,
    pub state: &'a BoardState,
    pub surface: &'a Surface,
    pub standing: BTreeMap<Point, SyncedPiece>,
    pub now: Span,
    pub reduced_motion: bool,
}

impl PieceSync<'_, '_, '_> {
    /// Animates away any remaining difference from the board state, as after an undo.
    fn reconcile(&mut self, is_new_board: bool) {
        let state = self.state;
        let is_stray =
            |at: &Point, synced: &mut SyncedPiece| state.pieces.get(at) != Some(&synced.piece);
        let mut strays: Vec<_> = self.standing.extract_if(.., is_stray).collect();
        for (&at, &piece) in &state.pieces {
            if self.standing.contains_key(&at) {
                continue;
            }
            let way = |from: Point| state.topology.shortest_way(spot(from), spot(at));
            let twins = strays.iter().enumerate().filter(|(_, (_, synced))| synced.piece == piece);
            match twins
                .min_by_key(|(_, (from, _))| way(*from).length_squared() as u32)
                .map(|twin| twin.0)
            {
                Some(index) => {
                    let (from, synced) = strays.swap_remove(index);
                    self.arrive(synced, from, at, way(from), 0.0);
                }
                None => {
                    self.enter(at, piece, (!is_new_board).then(|| self.now.then(ENTER_SECONDS)))
                }
            }
        }
        for (at, mut synced) in strays {
            synced.queue.push((self.now.then(FADE_SECONDS), Motion::FadeOut));
            self.dismiss(at, synced);
        }
        for (&at, synced) in self.standing.iter().filter(|(_, synced)| !synced.queue.is_empty()) {
            let motions = Motions { rest: spot(at), queue: synced.queue.clone() };
            self.commands.entity(synced.entity).insert((OnPoint(at), motions));
        }
    }

    pub fn enter(&mut self, at: Point, piece: Piece, span: Option<Span>) {
        let resting = Motions { rest: spot(at), queue: Vec::new() };
        let bundle = (BoardPiece(piece), OnPoint(at), resting, Held::default(), ChildOf(self.view));
        let entity = self.commands.spawn(bundle).id();
        let motion = |span| {
            if self.reduced_motion {
                (Span { seconds: FADE_SECONDS, ..span }, Motion::FadeIn)
            } else {
                (span, Motion::Drop)
            }
        };
        self.put(
            at,
            SyncedPiece {
                entity,
                piece,
                carried: None,
                queue: span.map(motion).into_iter().collect(),
            },
        );
    }

    pub fn travel(&mut self, from: Point, to: Point, shift: Vec2, arc: f32) {
        if let Some(synced) = self.standing.remove(&from) {
            self.arrive(synced, from, to, shift, arc);
        }
    }

    fn arrive(&mut self, mut synced: SyncedPiece, from: Point, to: Point, shift: Vec2, arc: f32) {
        synced.queue = vec![match synced.carried {
            Some(from) => {
                let shift = self.state.topology.shortest_way(from, spot(to));
                (self.now.then(FADE_SECONDS), Motion::Travel { from, shift, arc: 0.0 })
            }
            None if self.reduced_motion => (self.now.then(FADE_SECONDS), Motion::FadeIn),
            None => (
                self.now.then(travel_seconds(shift)),
                Motion::Travel { from: spot(from), shift, arc },
            ),
        }];
        self.put(to, synced);
    }

    /// Puts a piece on a point. One is already there only if an undo and an action share a frame.
    fn put(&mut self, at: Point, synced: SyncedPiece) {
        if let Some(displaced) = self.standing.insert(at, synced) {
            self.dismiss(at, displaced);
        }
    }

    /// Removes a piece after these motions. With reduced motion, it fades when the last would
    /// begin.
    pub fn retire(&mut self, at: Point, motions: &[(Span, Motion)]) {
        let Some(mut synced) = self.standing.remove(&at) else { return };
        match motions.last() {
            Some(&(span, _)) if self.reduced_motion => {
                synced.queue.push((Span { seconds: FADE_SECONDS, ..span }, Motion::FadeOut))
            }
            _ => synced.queue.extend(motions),
        }
        self.dismiss(at, synced);
    }

    /// Detaches a piece from its point. It is despawned when its motions end.
    fn dismiss(&mut self, at: Point, synced: SyncedPiece) {
        let motions = Motions { rest: spot(at), queue: synced.queue };
        self.commands.entity(synced.entity).remove_with_requires::<OnPoint>().insert(motions);
    }
}
