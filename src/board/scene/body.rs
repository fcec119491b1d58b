//! The board's own entities: its sheet, the slab beneath, and its points.

use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use fangyuan_content::BoardSet;
use fangyuan_rules::{BySide, Colour, Grid, Layout, Point};

use super::{bands, bowls};
use crate::board::geometry::plane;
use crate::board::geometry::surface::Surface;
use crate::board::geometry::topology::Topology;
use crate::board::model::stage::Stage;
use crate::board::model::state::{BoardState, spot};
use crate::board::overlay::decal::Decal;
use crate::board::render::BoardAssets;
use crate::board::render::finish::{Finish, Finishes, Part};
use crate::board::render::glyphs::Glyphs;
use crate::board::render::mesh_builder::MeshBuilder;
use crate::board::render::quality::Draft;
use crate::ui::UiTheme;

/// The cells per axis of a curved sheet.
const CELLS: u32 = 64;
/// The cells per axis during a morph, when the mesh is rebuilt in every frame.
const MORPH_CELLS: u32 = 48;
/// The same for a ring in a draft frame. A software renderer shades whole blocks of pixels for each
/// triangle, so small ones are costly.
const DRAFT_CELLS: u32 = 32;

/// The playing surface's mesh. Its texture coordinates tell which point a ray has hit.
#[derive(Component)]
#[require(Pickable)]
pub struct Sheet;

/// One of a board's points, standing where the surface puts it.
#[derive(Component)]
#[require(Transform)]
pub struct BoardPoint(pub Point);

/// The board that a view's entities were built for.
#[derive(Component, PartialEq)]
pub struct Built(Layout, BySide<Colour>, Topology, BoardSet);

/// Rebuilds a view's entities when its layout, colours, topology or theme change.
pub fn build(
    mut commands: Commands,
    mut views: Query<(Entity, &mut BoardState, Option<&Built>, &mut Surface)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut finishes: Finishes,
    (art, glyphs, theme): (Res<BoardAssets>, Res<Glyphs>, Res<UiTheme>),
) {
    for (view, mut state, built, mut surface) in &mut views {
        let is_same = built.is_some_and(|built| {
            (&built.0, built.1, built.2, built.3)
                == (&state.layout, state.colours, state.topology, state.set)
        });
        if is_same && !theme.is_changed() {
            continue;
        }
        let (topology, glued) = (state.topology, state.topology.wraps());
        if !is_same {
            let (centre, morph) = (state.bounds().center(), if glued { 1.0 } else { 0.0 });
            let (flipped, files_first) = (surface.flipped, topology.rolls_files_first());
            *surface = Surface { centre, topology, morph, flipped, files_first, ..default() };
        }
        // Makes later systems position the new entities and spawn the pieces again.
        surface.set_changed();
        state.set_changed();

        let (state, board) =
            (&*state, Built(state.layout.clone(), state.colours, topology, state.set));
        let sheet = Mesh3d(meshes.add(sheet(state, &surface, false)));
        let finish @ Finish(set, _) = Finish::of(state, &theme);
        let dark = Finish(set, Part::Dark);
        let mut view = commands.entity(view);
        view.despawn_children().insert(board);
        view.with_child((Sheet, sheet, MeshMaterial3d(finishes.material(finish))));
        view.with_child(Decal::bundle(&mut meshes, &glyphs));
        if !glued {
            let edge =
                finishes.material(if state.layout.grid == Grid::Squares { dark } else { finish });
            view.with_child((Mesh3d(meshes.add(slab(state, set))), MeshMaterial3d(edge)));
        }
        bowls::spawn(&mut view, state, set, &mut meshes, (&art, || finishes.material(dark)));
        for &point in &state.layout.points {
            view.with_child(BoardPoint(point));
        }
    }
}

/// Bends each sheet to its surface. This is done on the CPU, since picking cannot see a shader.
pub fn bend(
    views: Query<(&BoardState, Ref<Surface>, Has<Stage>)>,
    draft: Res<Draft>,
    sheets: Query<(&Mesh3d, &ChildOf), With<Sheet>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (handle, view) in &sheets {
        if let Ok((state, surface, is_stage)) = views.get(view.parent())
            && (surface.is_changed() || is_stage && draft.is_changed())
            && let Some(mut mesh) = meshes.get_mut(handle)
        {
            *mesh = sheet(state, &surface, is_stage && draft.0);
        }
    }
}

pub fn place_points(
    views: Query<(&Surface, &Children), Changed<Surface>>,
    mut points: Query<(&BoardPoint, &mut Transform)>,
) {
    for (surface, children) in &views {
        let (sampler, mut points) = (surface.sampler(), points.iter_many_mut(children));
        while let Some((point, mut transform)) = points.fetch_next() {
            let frame = sampler.at(surface.to_sheet(spot(point.0)));
            let upright = Quat::from_rotation_arc(Vec3::Y, frame.normal);
            *transform = Transform::from_translation(frame.position).with_rotation(upright);
        }
    }
}

impl Sheet {
    /// The place on the board at a place in the sheet's texture.
    pub fn place_at(state: &BoardState, uv: Vec2) -> Vec2 {
        state.field().min + uv * state.field().size()
    }
}

fn sheet(state: &BoardState, surface: &Surface, is_draft: bool) -> Mesh {
    if surface.is_everting() {
        return bands::mesh(state, surface);
    }
    let cells = match surface.morph {
        ..=0.0 => 1,
        _ if is_draft && surface.embedding().is_none() => DRAFT_CELLS,
        ..1.0 => MORPH_CELLS,
        _ => CELLS,
    };
    let field = state.field();
    // Only a torus enlarges its sheet for the first-person view. Other boards use instances, since
    // some copies are mirrored.
    let overhang = if surface.topology.is_torus() { plane::overhang(surface) } else { 0.0 };
    let size = field.size() + 2.0 * overhang;
    let place = |i: u32, j: u32| (vec2(i as f32, j as f32) / cells as f32 - 0.5) * size;
    let frames = surface.grid(cells, size);
    let sheet = MeshBuilder::grid(cells, cells, |i, j| {
        let frame = frames(i, j);
        (frame.position, frame.normal)
    });
    let mut uvs = Vec::with_capacity((cells as usize + 1).pow(2));
    for j in 0..=cells {
        uvs.extend((0..=cells).map(|i| (surface.to_board(place(i, j)) - field.min) / field.size()));
    }
    sheet.mesh().with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
}

/// How far the table lies below an unglued board's face.
pub fn thickness(state: &BoardState, set: BoardSet) -> f32 {
    state.bounds().half_size().x * if set == BoardSet::Village { 0.012 } else { 0.09 }
}

/// The frame, bevel and sides of an unglued board. In the earth it is only a low, swept patch.
fn slab(state: &BoardState, set: BoardSet) -> Mesh {
    let (inner, outer) = (state.field().half_size(), state.bounds().half_size());
    let (bevel, thickness) = (0.01 * outer.x, thickness(state, set));
    let reach = if set == BoardSet::Village { 6.0 * bevel } else { bevel };
    let steps =
        [(inner, 0.0), (outer + 0.001, 0.0), (outer + reach, -bevel), (outer + reach, -thickness)];
    let signs = [vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)];
    let corner = |(half, height): (Vec2, f32), index: usize| {
        let at = half * signs[index % 4];
        vec3(at.x, height, at.y)
    };
    let faces = steps.windows(2).flat_map(|pair| {
        let (above, below) = (pair[0], pair[1]);
        (0..4).map(move |i| {
            MeshBuilder::face(&[
                corner(below, i),
                corner(below, i + 1),
                corner(above, i + 1),
                corner(above, i),
            ])
        })
    });
    MeshBuilder::default().with(faces).textured(|at| vec2(at.x, at.y - at.z) / (2.0 * outer) + 0.5)
}

#[cfg(test)]
mod tests {
    use bevy::math::Affine3A;
    use bevy::picking::mesh_picking::ray_cast::{Backfaces, ray_mesh_intersection};

    use proptest::prelude::*;

    use super::*;
    use crate::board::geometry::embedding::tests::{any_gluing, clifford};
    use crate::board::geometry::surface::tests::{place, seeded, torus};

    fn any_shape() -> impl Strategy<Value = Surface> {
        let rolled = (any_gluing(), prop_oneof![Just(1.0), 0_f32..0.5]);
        let rolled = rolled.prop_map(|(surface, morph)| Surface { morph, ..surface });
        prop_oneof![2 => torus(), 2 => rolled, 1 => prop::sample::select(vec![clifford(0.0), clifford(1.0)])]
    }

    proptest! {
        #![proptest_config(seeded(750))]

        #[test]
        fn picking_inverts_placement(surface in any_shape(), square in 0..64_usize, aside in place()) {
            let state = BoardState { topology: surface.topology, ..BoardState::empty(fangyuan_rules::GameKind::Torus) };
            let point = state.layout.points[square];
            let frame = surface.under(spot(point) + aside * 0.12);
            let ray = Ray3d::new(frame.position + frame.normal * 0.05, Dir3::new(-frame.normal).unwrap());

            let mesh = sheet(&state, &surface, false);
            let places = mesh.attribute(Mesh::ATTRIBUTE_POSITION).unwrap().as_float3().unwrap();
            let Some(bevy::mesh::VertexAttributeValues::Float32x2(uvs)) = mesh.attribute(Mesh::ATTRIBUTE_UV_0) else { unreachable!() };
            let Some(bevy::mesh::Indices::U32(indices)) = mesh.indices() else { unreachable!() };
            let hit = ray_mesh_intersection(ray, &Affine3A::IDENTITY, places, None, Some(indices), Some(uvs), Backfaces::Cull);
            prop_assert_eq!(state.point_near(Sheet::place_at(&state, hit.unwrap().uv.unwrap())), Some(point));
        }
    }
}
