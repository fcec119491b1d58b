//! What the tests and the benchmark may see of the client.

use std::collections::BTreeMap;

use bevy::ecs::system::RunSystemOnce;
use bevy::math::vec2;
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;
use clap::Parser;
use fangyuan_content::{Language, Theme};
use fangyuan_rules::{Action, Piece, Point};
use fangyuan_session::Session;
use rand::SeedableRng;

use super::launch::Args;
use crate::base::{GameRng, Host, Jobs, Phase, Redraw, Screen, Settings, Speaker};
use crate::board::render::material;
use crate::board::{
    Arrangement, BoardMaterial, BoardPiece, Marks, OnPoint, Panes, Picker, Pointing, ScreenMapper,
    Stage, StageCamera, StonePile, Surface, ViewChange, spot,
};
use crate::game::{ActiveGame, CurrentCourse, Thinking};
use crate::ui::UiZoom;

/// The whole client, without a window or a GPU, and with the computer's choices seeded.
///
/// # Panics
/// If the game would refuse these arguments.
pub fn headless(args: &[&str], without_feature: Option<&str>) -> App {
    let mut app = seeded(args, Host::Headless, without_feature);
    app.finish();
    app.cleanup();
    app
}

/// The same in a window, for a benchmark to add to and run.
pub fn windowed(args: &[&str]) -> App {
    seeded(args, Host::Window, None)
}

fn seeded(args: &[&str], host: Host, without_feature: Option<&str>) -> App {
    let args = Args::parse_from(["fangyuan"].iter().chain(args));
    let wanted = |name: &str| Some(name) != without_feature;
    let mut app = crate::build(args, host, wanted).expect("the arguments are sound");
    app.insert_resource(GameRng(SeedableRng::seed_from_u64(1)));
    app
}

/// Adds the board material's plugin to a bare app, and returns a wood material.
pub fn board_material(app: &mut App) -> MeshMaterial3d<BoardMaterial> {
    let board_colours = Theme::named(default()).board_colours;
    app.add_plugins(material::plugin);
    MeshMaterial3d(app.world_mut().add_asset(BoardMaterial::wood(&board_colours, default())))
}

/// Requests another frame, as an animation does.
pub fn keep_moving(world: &mut World) {
    world.resource_mut::<Redraw>().request();
}

/// Changes the language, as the settings do.
pub fn set_language(world: &mut World, language: Language) {
    world.resource_mut::<Settings>().language = Some(language);
}

/// Sets how far the board is rolled up, from 0 (flat) to 1 (a ring).
pub fn morph(world: &mut World, share: f32) {
    world.write_message(ViewChange::Morph(share));
}

/// Shows both sides of the ring.
pub fn show_both_sides(world: &mut World) {
    world.write_message(ViewChange::Toggle(Arrangement::BothSides));
}

/// Toggles the first-person view from the board's surface.
pub fn stand_on_board(world: &mut World) {
    world.write_message(ViewChange::Toggle(Arrangement::OnBoard));
}

/// Orbits the camera by `yaw` radians, or turns it in the first-person view.
pub fn turn(world: &mut World, yaw: f32) {
    world.write_message(ViewChange::Nudge(Vec2::X * yaw));
}

/// Runs `begin` before the client's systems and `end` after them, for timing. The egui pass runs
/// later in the frame and is bracketed separately.
pub fn bracket(app: &mut App, begin: fn(&mut World), end: fn(&mut World)) {
    app.add_systems(Update, (begin.before(Phase::Input), end.after(Phase::Draw)));
    app.add_systems(
        PostUpdate,
        (
            begin.before(EguiPostUpdateSet::EndPass).after(TransformSystems::Propagate),
            end.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
        ),
    );
}

/// The name of the screen that fills the window.
pub fn screen(world: &World) -> String {
    world.resource::<State<Screen>>().name.to_owned()
}

/// An action that the lesson or puzzle on the table would accept now.
pub fn answer(world: &World) -> Option<Action> {
    let active = world.get_resource::<ActiveGame>().filter(|active| active.awaits_person())?;
    world.get_resource::<CurrentCourse>()?.attempt.answer(active.game())
}

/// Whether the last step of the lesson or puzzle has been answered.
pub fn is_solved(world: &World) -> bool {
    world.resource::<CurrentCourse>().is_solved
}

/// How many entities, meshes, materials and images there are.
pub fn census(world: &mut World) -> [usize; 4] {
    let entities = world.query::<Entity>().iter(world).count();
    [
        entities,
        world.resource::<Assets<Mesh>>().len(),
        materials(world),
        world.resource::<Assets<Image>>().len(),
    ]
}

/// The game that is being played, or was last.
pub fn session(world: &World) -> Option<&Session> {
    world.get_resource::<ActiveGame>().map(|active| active.session())
}

/// Whether no animation is requesting frames.
pub fn is_still(world: &World) -> bool {
    world.resource::<Redraw>().is_at_rest()
}

/// Whether any job is running, or the computer has chosen an action and not yet played it.
pub fn is_thinking(world: &World) -> bool {
    has_jobs(world) || world.resource::<Thinking>().has_answer()
}

/// Whether any background job is running.
pub fn has_jobs(world: &World) -> bool {
    world.resource::<Jobs>().are_running()
}

/// How many background jobs have been started.
pub fn jobs_started(world: &World) -> usize {
    world.resource::<Jobs>().started()
}

/// How many sounds have been played.
pub fn sounds_played(world: &World) -> usize {
    world.resource::<Speaker>().sounds_played
}

/// The point under the keyboard cursor.
pub fn cursor(world: &World) -> Option<Point> {
    world.resource::<Pointing>().cursor
}

/// Window pixels per egui point.
pub fn zoom(world: &World) -> f32 {
    world.resource::<UiZoom>().0
}

/// The main board's pieces, each with its point unless it is being removed.
pub fn tokens(world: &mut World) -> Vec<(Option<Point>, Piece)> {
    let stage = stage(world).id();
    let mut pieces = world.query::<(&BoardPiece, Option<&OnPoint>, &ChildOf)>();
    let own = pieces.iter(world).filter(|(.., view)| view.parent() == stage);
    own.map(|(piece, on_point, _)| (on_point.map(|on_point| on_point.0), piece.0)).collect()
}

/// How many materials there are.
pub fn materials(world: &World) -> usize {
    world.resource::<Assets<BoardMaterial>>().len()
}

/// The stage's marks, as `Debug` writes them.
pub fn marks(world: &mut World) -> Vec<String> {
    stage(world)
        .get::<Marks>()
        .into_iter()
        .flat_map(|marks| marks.iter())
        .map(|mark| format!("{mark:?}"))
        .collect()
}

/// How far the stage is rolled up, and how it is turned.
pub fn attitude(world: &mut World) -> (f32, Transform) {
    let (surface, transform) = stage(world).components::<(&Surface, &Transform)>();
    (surface.morph, *transform)
}

/// How far the stage is turned inside out, if it is the Clifford torus.
pub fn eversion(world: &mut World) -> Option<f32> {
    stage(world).components::<&Surface>().style.eversion
}

/// The stone counts in the first side's bowl and lid, and then in the second side's.
pub fn heaps(world: &mut World) -> Vec<u8> {
    let stage = stage(world).id();
    let mut heaps = world.query::<(&StonePile, &ChildOf)>();
    let own = heaps.iter(world).filter(|(_, view)| view.parent() == stage);
    let by_dish: BTreeMap<_, _> = own.map(|(heap, _)| (heap.dish, heap.stones)).collect();
    by_dish.into_values().flatten().collect()
}

/// Where in the window a click would touch `point` on the 3D board, if anywhere.
pub fn place_on_stage(world: &mut World, point: Point) -> Option<Vec2> {
    let candidates = move |mapper: ScreenMapper| {
        click_targets(point).filter_map(|(at, lift)| mapper.in_window(at, lift)).collect::<Vec<_>>()
    };
    let candidates = world.run_system_once(candidates).ok()?;
    first_that_touches(world, candidates, point)
}

/// The same on the far side of the ring, while both sides show.
pub fn place_in_inset(world: &mut World, point: Point) -> Option<Vec2> {
    let (area, zoom) = (world.resource::<Panes>().inset?, zoom(world));
    let candidates = move |mapper: ScreenMapper| {
        let places = click_targets(point).filter_map(|(at, lift)| mapper.in_inset(area, at, lift));
        places.map(|at| at * zoom).collect::<Vec<_>>()
    };
    let candidates = world.run_system_once(candidates).ok()?;
    first_that_touches(world, candidates, point)
}

/// The pixel of the copy of `point` that lies `boards_away` in the repeating first-person view.
pub fn pixel_of_copy(world: &mut World, point: Point, boards_away: Vec2) -> Option<Vec2> {
    let (&surface, &view) = stage(world).components::<(&Surface, &Transform)>();
    let sheet = surface.to_sheet(spot(point)) + boards_away * surface.topology.period;
    let mut cameras = world.query_filtered::<(&Camera, &GlobalTransform), With<StageCamera>>();
    let (camera, eye) = cameras.single(world).ok()?;
    camera.world_to_viewport(eye, view * surface.at(sheet).position).ok()
}

/// Candidate click targets for a point, as board coordinates and a height above the board.
fn click_targets(point: Point) -> impl Iterator<Item = (Vec2, f32)> {
    let offsets = [Vec2::ZERO, vec2(0.3, 0.3), vec2(-0.3, 0.3), vec2(0.3, -0.3), vec2(-0.3, -0.3)];
    offsets.map(|offset| (spot(point) + offset, 0.0)).into_iter().chain([(spot(point), 0.6)])
}

/// Where in the window a click would touch `point` on the flat board, if anywhere.
pub fn place_on_diagram(world: &mut World, point: Point) -> Option<Vec2> {
    let (diagram, zoom) = (world.resource::<Panes>().diagram, zoom(world));

    let place = spot(point) + diagram?.wrap_offset(spot(point));
    first_that_touches(world, vec![diagram?.to_screen(place) * zoom], point)
}

/// The first candidate that picks `point` when rounded to a pixel, with 2 pixels of tolerance.
fn first_that_touches(world: &mut World, candidates: Vec<Vec2>, point: Point) -> Option<Vec2> {
    let find = move |mut picker: Picker| {
        let mut touches = |at: Vec2| {
            [Vec2::ZERO, Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
                .iter()
                .all(|&by| picker.point_at(at + by * 2.0) == Some(point))
        };
        candidates.iter().map(|at| at.round()).find(|&at| touches(at))
    };
    world.run_system_once(find).ok()?
}

fn stage(world: &mut World) -> EntityRef<'_> {
    let stage =
        world.query_filtered::<Entity, With<Stage>>().single(world).expect("there is one stage");
    world.entity(stage)
}
