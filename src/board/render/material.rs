//! The material of all 3D meshes. The lights never move, so a short shader can replace Bevy's PBR
//! one, which keeps the game playable on a software renderer.

use bevy::asset::uuid_handle;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use fangyuan_content::{BoardColours, BoardSet};
use fangyuan_rules::Colour;

use super::finish::{Finish, Part};
use crate::ui::{Paint, UiTheme};

const SHADER: Handle<Shader> = uuid_handle!("6f0b1c52-8a0e-4d55-9d5e-3f1c6a7b2e90");

pub fn plugin(app: &mut App) {
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/board.wgsl"), "board.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("the id is fixed");
    app.add_plugins(MaterialPlugin::<BoardMaterial>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Detail)]
pub struct BoardMaterial {
    #[uniform(0)]
    parameters: Parameters,
    #[texture(1)]
    #[sampler(2)]
    picture: Option<Handle<Image>>,
    alpha_mode: AlphaMode,
    pub detail: Detail,
}

/// The shader variant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Detail {
    Plain,
    /// Adds tone mapping, and reflections of the room.
    Polished,
    /// Also softens the shadows and sharpens the grain.
    Fine,
}

impl From<&BoardMaterial> for Detail {
    fn from(material: &BoardMaterial) -> Self {
        material.detail
    }
}

/// How a piece is lit, when some are to stand out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lighting {
    Usual,
    Glowing,
    Dim,
}

impl Lighting {
    pub const ALL: [Self; 3] = [Self::Usual, Self::Glowing, Self::Dim];
}

/// What tells the pieces' materials apart.
pub type PieceLook = (BoardSet, Colour, Lighting);

/// Must match `Parameters` in `board.wgsl`.
#[derive(ShaderType, Clone)]
struct Parameters {
    colour: Vec4,
    rim: Vec4,
    lining: Vec4,
    lamp: Vec4,
    sky: Vec4,
    gloss: f32,
    roughness: f32,
}

fn linear(colour: impl Paint) -> Vec4 {
    LinearRgba::from(colour.srgba()).to_vec4()
}

impl BoardMaterial {
    /// For a mesh with vertex colours.
    pub fn unlit(board_colours: &BoardColours) -> Self {
        let parameters = Parameters {
            colour: Vec4::ONE,
            rim: Vec4::ZERO,
            lining: linear(board_colours.lining),
            lamp: linear(board_colours.lamp),
            sky: linear(board_colours.sky),
            gloss: 0.0,
            roughness: 0.5,
        };
        Self { parameters, picture: None, alpha_mode: AlphaMode::Opaque, detail: Detail::Plain }
    }

    /// Unlit and alpha-blended.
    pub fn overlay(board_colours: &BoardColours, picture: Option<Handle<Image>>) -> Self {
        Self { picture, alpha_mode: AlphaMode::Blend, ..Self::unlit(board_colours) }
    }

    pub fn wood(board_colours: &BoardColours, grain: Handle<Image>) -> Self {
        let unlit = Self::unlit(board_colours);
        Self {
            parameters: Parameters { gloss: 0.035, ..unlit.parameters },
            picture: Some(grain),
            ..unlit
        }
    }

    pub fn finished(theme: &UiTheme, Finish(set, part): Finish, picture: Handle<Image>) -> Self {
        let colours = theme.board_colours.of_set(set);
        let mut material = Self::wood(&colours, picture);
        let Parameters { gloss, roughness, lining, rim, .. } = &mut material.parameters;
        match set {
            BoardSet::Wood => {}
            BoardSet::Porcelain => (*gloss, *roughness) = (0.05, 0.25),
            BoardSet::Village => (*gloss, *roughness) = (0.0, 1.0),
        }
        if part == Part::Table {
            (*rim, *lining) = (linear(colours.table), linear(theme.palette.ink));
            // Masked meshes are drawn after opaque ones, so what the board hides is never shaded.
            material.alpha_mode = AlphaMode::Mask(0.0);
        }
        material
    }

    /// Unlit, and added to what is behind it.
    pub fn light(board_colours: &BoardColours) -> Self {
        Self { alpha_mode: AlphaMode::Add, ..Self::unlit(board_colours) }
    }

    /// The same on both faces, and translucent if `opacity` is less than 1.
    pub fn two_sided(mut self, opacity: f32) -> Self {
        (self.parameters.colour.w, self.parameters.lining.w) = (opacity, 0.0);
        Self {
            alpha_mode: if opacity < 1.0 { AlphaMode::Blend } else { AlphaMode::Opaque },
            ..self
        }
    }

    /// The white pieces' material, tinted with the selection colour.
    pub fn selected(theme: &UiTheme) -> Self {
        let mut shell = Self::piece(theme, BoardSet::Wood, Colour::White);
        shell.parameters.colour =
            shell.parameters.colour.lerp(linear(theme.board_colours.teal), 0.85);
        shell
    }

    pub fn lit_piece(theme: &UiTheme, (set, colour, lighting): PieceLook) -> Self {
        let mut piece = Self::piece(theme, set, colour);
        let Parameters { colour, rim, gloss, .. } = &mut piece.parameters;
        match lighting {
            Lighting::Usual => {}
            Lighting::Glowing => {
                let gold = linear(theme.board_colours.gold);
                (*colour, *rim) = ((1.2 * *colour + 0.05 * gold).with_w(1.0), 2.2 * gold);
            }
            Lighting::Dim => {
                // A dark piece recedes by fading towards the board, since it cannot get darker.
                let dust = 0.07 * linear(theme.board_colours.of_set(set).kaya);
                (*colour, *rim, *gloss) =
                    ((0.4 * *colour + dust).with_w(1.0), 0.4 * *rim, 0.2 * *gloss)
            }
        }
        piece
    }

    /// White pieces have a dark rim and black ones a pale rim, to stand out from the board.
    fn piece(theme: &UiTheme, set: BoardSet, colour: Colour) -> Self {
        let unlit = Self::unlit(&theme.board_colours);
        let (gloss, roughness, rim) = match colour {
            Colour::White => (0.16, 0.33, -0.2 * unlit.parameters.sky),
            Colour::Black => (0.3, 0.26, 0.13 * unlit.parameters.sky),
            _ => (0.07, 0.28, 0.05 * unlit.parameters.lamp),
        };
        let (gloss, roughness) = match set {
            BoardSet::Wood => (gloss, roughness),
            BoardSet::Porcelain => (1.6 * gloss, 0.2),
            BoardSet::Village => (0.12 * gloss, 0.7),
        };
        Self {
            parameters: Parameters {
                colour: linear(theme.board_colours.of_set(set).body(colour)),
                gloss,
                roughness,
                rim,
                ..unlit.parameters
            },
            ..unlit
        }
    }
}

impl Material for BoardMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        self.alpha_mode
    }

    /// Sorts a translucent sheet before the overlay that lies on it.
    fn depth_bias(&self) -> f32 {
        if self.parameters.colour.w < 1.0 { -100.0 } else { 0.0 }
    }

    fn specialize(
        _: &MaterialPipeline,
        pipeline: &mut RenderPipelineDescriptor,
        mesh: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let flags = match key.bind_group_data {
            Detail::Plain => &[][..],
            Detail::Polished => &["POLISHED"],
            Detail::Fine => &["POLISHED", "FINE"],
        };
        if let Some(fragment) = &mut pipeline.fragment {
            fragment.shader_defs.extend(flags.iter().map(|&flag| flag.into()));
        }
        // Wood is seen from behind while a board rolls up.
        if mesh.0.contains(Mesh::ATTRIBUTE_UV_0) && mesh.0.contains(Mesh::ATTRIBUTE_NORMAL) {
            pipeline.primitive.cull_mode = None;
            // A translucent sheet writes depth too, to hide the overlay on its far side.
            if let Some(depth) = &mut pipeline.depth_stencil {
                depth.depth_write_enabled = Some(true);
            }
        }
        Ok(())
    }
}
