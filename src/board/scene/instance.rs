//! Instances of the stage's entities. They share the originals' meshes and follow their transforms,
//! so they need no mesh building or animation of their own.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::light::{NotShadowCaster, NotShadowReceiver};
use bevy::picking::mesh_picking::ray_cast::RayCastBackfaces;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::board::overlay::decal::Decal;
use crate::board::render::material::BoardMaterial;

/// A copy of the entity `of`. Picking treats a hit on it as a hit on the original.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instance {
    pub of: Entity,
    tile: IVec2,
}

/// What is copied of an entity.
#[derive(QueryData)]
pub struct Original {
    entity: Entity,
    pub transform: &'static Transform,
    mesh: &'static Mesh3d,
    material: &'static MeshMaterial3d<BoardMaterial>,
    is_overlay: Has<Decal>,
    is_two_sided: Has<RayCastBackfaces>,
}

/// The desired state of an instance in this frame.
pub struct InstanceSpec<'a> {
    instance: Instance,
    pub transform: Transform,
    pub mesh: &'a Handle<Mesh>,
    material: &'a Handle<BoardMaterial>,
    is_overlay: bool,
    is_two_sided: bool,
}

impl<'a> OriginalItem<'a, '_> {
    /// `tile` tells the copies of one original apart.
    pub fn copy(&self, tile: IVec2) -> InstanceSpec<'a> {
        InstanceSpec {
            instance: Instance { of: self.entity, tile },
            transform: *self.transform,
            mesh: &self.mesh.0,
            material: &self.material.0,
            is_overlay: self.is_overlay,
            is_two_sided: self.is_two_sided,
        }
    }
}

#[derive(SystemParam)]
pub struct Instances<'w, 's> {
    commands: Commands<'w, 's>,
    instances: Query<
        'w,
        's,
        (
            (Entity, &'static Instance, &'static ChildOf),
            &'static mut Transform,
            &'static mut Mesh3d,
            &'static mut MeshMaterial3d<BoardMaterial>,
        ),
    >,
}

impl Instances<'_, '_> {
    /// Spawns, updates and despawns the instances under `parent` to match `wanted`.
    pub fn show(&mut self, parent: Entity, wanted: Vec<InstanceSpec>) {
        let mut wanted: HashMap<_, _> =
            wanted.into_iter().map(|copy| (copy.instance, copy)).collect();
        for ((entity, instance, child_of), mut transform, mut mesh, mut material) in
            &mut self.instances
        {
            if child_of.parent() != parent {
                continue;
            }
            let Some(copy) = wanted.remove(instance) else {
                self.commands.entity(entity).despawn();
                continue;
            };
            transform.set_if_neq(copy.transform);
            if mesh.0 != *copy.mesh {
                mesh.0 = copy.mesh.clone();
            }
            if material.0 != *copy.material {
                material.0 = copy.material.clone();
            }
        }
        for copy in wanted.into_values() {
            let looks = (Mesh3d(copy.mesh.clone()), MeshMaterial3d(copy.material.clone()));
            let mut instance =
                self.commands.spawn((copy.instance, copy.transform, looks, ChildOf(parent)));
            if copy.is_overlay {
                instance.insert((NotShadowCaster, NotShadowReceiver));
            } else {
                instance
                    .insert(Pickable::default())
                    .insert_if(RayCastBackfaces, || copy.is_two_sided);
            }
        }
    }
}
