// Fixed three-point lighting for boards and pieces. A mesh with vertex colours is unlit, unless it
// has normals too: that is the table.

#import bevy_pbr::forward_io::VertexOutput
#import bevy_pbr::mesh_view_bindings::{view, lights}
#import bevy_pbr::shadows::fetch_directional_shadow
#ifdef DISTANCE_FOG
#import bevy_pbr::mesh_view_bindings::fog
#endif

struct Parameters {
    colour: vec4<f32>,
    // The rim light, which may be negative to darken the silhouette.
    rim: vec4<f32>,
    // The colour of back faces. With an alpha of 0, they look like front faces.
    lining: vec4<f32>,
    lamp: vec4<f32>,
    sky: vec4<f32>,
    gloss: f32,
    roughness: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> parameters: Parameters;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

const BACK_LIGHT: vec3<f32> = vec3(0.84, 0.35, -0.42);
const FILL_LIGHT: vec3<f32> = vec3(0.45, -0.35, 0.82);

// The specular highlight of a round area light. Roughness widens and softens it.
fn softbox(reflected: vec3<f32>, towards: vec3<f32>) -> f32 {
    let spread = parameters.roughness * parameters.roughness;
    let glint = smoothstep(0.96 - 1.6 * spread, 0.99, dot(reflected, towards));
    return glint * glint;
}

// Applies the first-person view's fog. `fog.be` holds its start and end distances.
fn fogged(colour: vec3<f32>, place: vec3<f32>) -> vec3<f32> {
#ifdef DISTANCE_FOG
    let clear = saturate((fog.be.y - distance(place, view.world_position)) / (fog.be.y - fog.be.x));
    // The eye sees a linear fade as a sudden one.
    return mix(fog.base_color.rgb, colour, clear * clear);
#else
    return colour;
#endif
}

#ifdef FINE
const PENUMBRA_TAPS: u32 = 12u;
const PENUMBRA: f32 = 0.16;
const GOLDEN_ANGLE: f32 = 2.39996;

// Soft shadows: averages shadow samples over a disc round the fragment.
fn penumbra(in: VertexOutput, normal: vec3<f32>, depth: f32) -> f32 {
    let across = normalize(cross(normal, select(vec3(0.0, 1.0, 0.0), vec3(1.0, 0.0, 0.0), abs(normal.y) > 0.9)));
    let along = cross(normal, across);
    var lit = 0.0;
    for (var tap = 0u; tap < PENUMBRA_TAPS; tap++) {
        let angle = GOLDEN_ANGLE * f32(tap);
        let reach = PENUMBRA * sqrt((f32(tap) + 0.5) / f32(PENUMBRA_TAPS));
        // Raising the outer samples keeps them above a concave surface.
        let aside = (across * cos(angle) + along * sin(angle) + 0.15 * normal) * reach;
        lit += fetch_directional_shadow(0u, in.world_position + vec4(aside, 0.0), normal, depth, in.position.xy);
    }
    return lit / f32(PENUMBRA_TAPS);
}
#endif

#ifdef POLISHED
// Tone mapping: highlights roll off towards white instead of clipping, and other tones are kept.
fn tone_mapped(colour: vec3<f32>) -> vec3<f32> {
    let exposed = 1.06 * colour;
    let peak = max(max(exposed.r, exposed.g), max(exposed.b, 0.7));
    let shoulder = 1.0 - 0.09 / (peak - 0.4);
    return mix(exposed * shoulder / peak, vec3(shoulder), saturate(0.25 * (peak - shoulder)));
}

// The reflected environment: a pale ceiling, a window behind the key light, and a dark floor.
fn room(reflected: vec3<f32>, to_key: vec3<f32>) -> vec3<f32> {
    let ceiling = smoothstep(-0.1, 0.9, reflected.y);
    let window = smoothstep(0.35, 0.95, dot(reflected, to_key));
    return 0.35 * parameters.sky.rgb * ceiling + parameters.lamp.rgb * window;
}
#endif

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    var base = parameters.colour;
#ifdef VERTEX_UVS_A
#ifdef FINE
    // Four samples of a finer level keep the grain sharp where the wood is seen aslant.
    let dx = 0.25 * dpdx(in.uv);
    let dy = 0.25 * dpdy(in.uv);
    base *= 0.25 * (textureSampleBias(picture, picture_sampler, in.uv + dx + dy, -1.0)
        + textureSampleBias(picture, picture_sampler, in.uv + dx - dy, -1.0)
        + textureSampleBias(picture, picture_sampler, in.uv - dx + dy, -1.0)
        + textureSampleBias(picture, picture_sampler, in.uv - dx - dy, -1.0));
#else
    base *= textureSample(picture, picture_sampler, in.uv);
#endif
#endif
#ifdef VERTEX_UVS_B
    // The second UV channel holds baked ambient occlusion.
    base *= vec4(vec3(in.uv_b.x), 1.0);
#endif

#ifdef VERTEX_COLORS
#ifdef VERTEX_NORMALS
    // Red is how much of the texture shows over the table's plain colour, which is in `rim`. Alpha
    // is the lamp's pool, beyond which lies the screen's own colour, in `lining`.
    let top = mix(parameters.rim.rgb, base.rgb, in.color.r);
    // Green is a soft, painted shadow. A real one over so many pixels is too slow for low quality.
    var shade = in.color.g;
#ifdef POLISHED
    let below = in.world_position.z - view.world_position.z;
    shade = fetch_directional_shadow(0u, in.world_position, in.world_normal, below, in.position.xy);
#ifdef FINE
    shade = penumbra(in, in.world_normal, below);
#endif
#endif
    return vec4(mix(parameters.lining.rgb, top * (0.5 + 0.5 * shade), in.color.a), 1.0);
#else
    let unlit = base * in.color;
    return vec4(fogged(unlit.rgb, in.world_position.xyz), unlit.a);
#endif
#else
    let albedo = select(parameters.lining.rgb, base.rgb, is_front || parameters.lining.a == 0.0);
    let normal = normalize(in.world_normal) * select(-1.0, 1.0, is_front);
    let to_eye = normalize(view.world_position - in.world_position.xyz);
    let to_key = lights.directional_lights[0].direction_to_light;
    let depth = in.world_position.z - view.world_position.z;
    var lit = fetch_directional_shadow(0u, in.world_position, normal, depth, in.position.xy);
#ifdef FINE
    // A vignette makes the key light brightest in the middle of the board.
    let aside = in.world_position.xy - view.world_position.xy;
    lit = mix(lit, penumbra(in, normal, depth), 0.7) * max(1.14 - 0.011 * dot(aside, aside), 0.8);
#endif

    let key = parameters.lamp.rgb * max(dot(normal, to_key), 0.0) * lit;
    let back = parameters.sky.rgb * max(dot(normal, BACK_LIGHT), 0.0);
    let fill = 0.2 + 0.05 * normal.y + 0.13 * max(dot(normal, FILL_LIGHT), 0.0);
    var diffuse = albedo * (0.72 * key + 0.24 * back + fill);

    let reflected = reflect(-to_eye, normal);
    let lamps = parameters.lamp.rgb * softbox(reflected, to_key) * lit + 0.5 * parameters.sky.rgb * softbox(reflected, BACK_LIGHT);
    let edge = 1.0 - saturate(dot(normal, to_eye));
#ifdef POLISHED
    // Polish reflects more at a slant (Fresnel), and pale grain takes more of it than dark.
    let polish = (0.02 + 0.4 * pow(edge, 4.0)) * (1.0 - parameters.roughness) * (0.6 + 2.0 * albedo.g);
    diffuse += polish * room(reflected, to_key) * (0.5 + 0.5 * lit);
#endif
    var colour = max(diffuse + parameters.gloss * lamps + parameters.rim.rgb * edge * edge * edge, vec3(0.0));
#ifdef POLISHED
    colour = tone_mapped(colour);
#endif
    return vec4(fogged(colour, in.world_position.xyz), parameters.colour.a);
#endif
}
