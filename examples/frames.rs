//! The game's frames, beside those of a bare Bevy window: once in the game's own material, and
//! once in Bevy's general one. It needs a display.
//!
//! `cargo run --example frames`, with `--release` for the released game's figures. Add `-- views`
//! for the torus's views alone, or `-- systems` for the game's own systems.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

use bevy::light::{CascadeShadowConfigBuilder, DirectionalLightShadowMap, ShadowFilteringMethod};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::PresentMode;
use bevy::winit::WinitSettings;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use fangyuan::probe;

const WARM_UP: usize = 20;
const WINDOW_FRAMES: usize = 40;
const VIEW_ROUNDS: usize = 3;
const SYSTEM_FRAMES: usize = 2_000;
/// The game prints its address first, for the host's benchmark to join.
const CROWD: [&str; 8] =
    ["--host", "127.0.0.1:0", "--game", "torus", "--first", "crowd", "--second", "crowd"];

fn main() -> Result<(), Box<dyn Error>> {
    let (began, data) = (Instant::now(), tempfile::tempdir()?);
    let folder = data.path().to_str().ok_or("the temporary folder has no plain name")?;
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => compare_windows().and_then(|()| compare_views()).map(|()| time_systems(folder)),
        [part] if part == "views" => compare_views(),
        [part] if part == "systems" => {
            time_systems(folder);
            Ok(())
        }
        [program, quality] => {
            std::fs::write(
                data.path().join("settings.ron"),
                format!("(format: 1, quality: {quality}, reduced_motion: true)"),
            )?;
            let game = || probe::windowed(&["--game", "torus", "--data-dir", folder]);
            let app = match &**program {
                "standard" => bare(quality == "High", |app| {
                    let mut materials = app.world_mut().resource_mut::<Assets<StandardMaterial>>();
                    MeshMaterial3d(materials.add(Color::WHITE))
                }),
                "alike" => bare(quality == "High", probe::board_material),
                "crowd" => probe::windowed(&[&CROWD[..], &["--data-dir", folder]].concat()),
                "both" => changing(game(), probe::show_both_sides),
                "board" => changing(game(), probe::stand_on_board),
                _ => game(),
            };
            time_window(app, began);
            Ok(())
        }
        _ => Err("it takes `views`, `systems` or nothing".into()),
    }
}

/// The game, with its view changed once the board is there.
fn changing(mut game: App, change: fn(&mut World)) -> App {
    game.add_systems(Last, change.run_if(run_once));
    game
}

/// Each window has a process of its own, so that its memory is its own.
fn measure(program: &str, quality: &str) -> Result<Vec<f64>, Box<dyn Error>> {
    let output = Command::new(std::env::current_exe()?).args([program, quality]).output()?;
    let figures = String::from_utf8(output.stdout)?;
    Ok(figures.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
}

/// The views take turns, so that a busy spell of the machine falls on all of them.
fn compare_views() -> Result<(), Box<dyn Error>> {
    for round in 1..=VIEW_ROUNDS {
        let [ring, both, board] = ["game", "both", "board"].map(|program| measure(program, "Low"));
        let (ring, both, board) = (ring?[0], both?[0], board?[0]);
        println!("Low, round {round}, the ring's frame, ms: {ring:.1}");
        println!("  both sides: {both:.1}, {:.2} times", both / ring);
        println!("  on the board: {board:.1}, {:.2} times", board / ring);
    }
    Ok(())
}

fn compare_windows() -> Result<(), Box<dyn Error>> {
    for quality in ["Low", "High"] {
        let measure = |program| measure(program, quality);
        // The first start fills the driver's cache of shaders.
        let programs = ["game", "alike", "standard"];
        programs.into_iter().try_for_each(|program| measure(program).map(drop))?;
        let [game, alike, standard] = programs.map(measure);
        let (game, alike, standard) = (game?, alike?, standard?);
        for (index, name) in ["frame, ms", "first frame, ms", "memory, MB"].iter().enumerate() {
            let (game, alike, standard) = (game[index], alike[index], standard[index]);
            println!("{quality}, {name}: {game:.1}");
            println!("  bare, in the game's material: {alike:.1}, {:.2} times", game / alike);
            println!("  bare, in StandardMaterial: {standard:.1}, {:.2} times", game / standard);
        }
    }
    Ok(())
}

/// Prints the median frame, the time to the first frame, and the peak memory.
fn time_window(mut app: App, began: Instant) {
    let mut ends = Vec::new();
    app.insert_resource(WinitSettings::continuous());
    app.add_systems(Startup, |mut window: Single<&mut Window>| {
        window.present_mode = PresentMode::AutoNoVsync
    });
    app.add_systems(First, move |mut exit: MessageWriter<AppExit>| {
        ends.push(began.elapsed().as_secs_f64() * 1000.0);
        if ends.len() == WARM_UP + WINDOW_FRAMES {
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            let peak = status.lines().find_map(|line| {
                line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
            });
            let frames = ends[WARM_UP..].windows(2).map(|pair| pair[1] - pair[0]).collect();
            // The game lays its board out in the first frame, so it is the third that has everything.
            println!(
                "{} {} {}",
                percentile(frames, 50),
                ends[3],
                peak.unwrap_or(f64::NAN) / 1000.0
            );
            exit.write(AppExit::Success);
        }
    });
    if app.world().contains_resource::<Bare>() {
        app.run();
    } else {
        app.add_systems(First, probe::keep_moving).run();
    }
}

#[derive(Resource)]
struct Bare;

/// A lit torus with 32 spheres and an egui window, with the game's size, smoothing and shadows.
fn bare<M: Bundle + Clone>(is_high: bool, material: fn(&mut App) -> M) -> App {
    let mut app = App::new();
    let window = WindowPlugin {
        primary_window: Some(Window { resolution: (1280, 720).into(), ..default() }),
        ..default()
    };
    let render = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    app.add_plugins((
        DefaultPlugins.set(window).set(render).disable::<PipelinedRenderingPlugin>(),
        EguiPlugin::default(),
    ));
    app.insert_resource(Bare)
        .insert_resource(DirectionalLightShadowMap { size: if is_high { 4096 } else { 1024 } });
    let material = material(&mut app);
    app.add_systems(Startup, move |mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>| {
        let smoothing = if is_high {
            (Msaa::Sample4, ShadowFilteringMethod::Gaussian)
        } else {
            (Msaa::Off, ShadowFilteringMethod::Hardware2x2)
        };
        commands.spawn((
            Camera3d::default(),
            smoothing,
            Transform::from_xyz(0.0, 9.0, 11.0).looking_at(Vec3::ZERO, Vec3::Y),
        ));
        let (light, cascades) = (
            DirectionalLight { shadow_maps_enabled: true, ..default() },
            CascadeShadowConfigBuilder { num_cascades: 1, maximum_distance: 29.0, ..default() },
        );
        commands.spawn((
            light,
            cascades.build(),
            Transform::from_xyz(-1.0, 2.0, 1.0).looking_at(Vec3::ZERO, Vec3::Y),
        ));
        let sphere = Mesh3d(meshes.add(Sphere::new(0.35)));
        commands.spawn((
            Mesh3d(meshes.add(Torus { minor_radius: 1.27, major_radius: 2.8 })),
            material.clone(),
        ));
        for turn in (0..32_u8)
            .map(|index| Quat::from_rotation_y(std::f32::consts::TAU * f32::from(index) / 32.0))
        {
            commands.spawn((
                sphere.clone(),
                material.clone(),
                Transform::from_translation(turn * Vec3::new(3.6, 1.4, 0.0)),
            ));
        }
    });
    app.add_systems(EguiPrimaryContextPass, |mut contexts: EguiContexts| -> Result {
        egui::Window::new("Bare")
            .show(contexts.ctx_mut()?, |ui| ui.label("A torus and 32 spheres"));
        Ok(())
    });
    app
}

#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    /// In milliseconds, in this frame.
    spent: f64,
}

/// What a case does before the frame of this number.
type Step = fn(&mut World, usize);

/// The client's own systems need no window, and a software renderer would only get in their way.
fn time_systems(folder: &str) {
    let row = |rank: usize| {
        (0..19)
            .map(|file| ["x", "o", "1"][(file * file + 2 * rank + file * rank / 3) % 3])
            .collect::<String>()
            .replace("111", "3")
            .replace("11", "2")
    };
    let crowded = format!("{} x 0 0", (0..19).map(row).collect::<Vec<_>>().join("/"));
    let shape = ["--game", "shape", "--set", "target=20", "--position", &crowded];
    let (ring, torus) = ([&shape[..], &["--set", "board=torus"]].concat(), vec!["--game", "torus"]);
    let still: Step = |_, _| {};
    let morphing: Step = |world, frame| probe::morph(world, (frame % 200) as f32 / 200.0);
    let orbiting: Step = |world, _| probe::turn(world, 0.02);
    let both_sides: Step = |world, frame| match frame {
        1 => probe::show_both_sides(world),
        _ => probe::turn(world, 0.02),
    };
    let on_board: Step = |world, frame| match frame {
        1 => probe::stand_on_board(world),
        _ => probe::turn(world, 0.02),
    };
    let cases = [
        ("a crowded 19×19 board", shape.to_vec(), still),
        ("a crowded 19×19 ring, orbiting", ring.clone(), orbiting),
        ("a crowded 19×19 ring's morph", ring, morphing),
        ("the morph", torus.clone(), morphing),
        ("both sides, orbiting", torus.clone(), both_sides),
        ("on the board, turning", torus, on_board),
        ("the computer thinking", vec!["--game", "torus", "--first", "8", "--second", "8"], still),
    ];
    for (name, args, step) in cases {
        let mut app = probe::headless(&[&args[..], &["--data-dir", folder]].concat(), None);
        app.insert_resource(Stopwatch { started: Instant::now(), spent: 0.0 });
        probe::bracket(
            &mut app,
            |world| world.resource_mut::<Stopwatch>().started = Instant::now(),
            |world| {
                let mut watch = world.resource_mut::<Stopwatch>();
                watch.spent += watch.started.elapsed().as_secs_f64() * 1000.0;
            },
        );
        let frames = (0..WARM_UP + SYSTEM_FRAMES).map(|frame| {
            step(app.world_mut(), frame);
            app.update();
            std::mem::take(&mut app.world_mut().resource_mut::<Stopwatch>().spent)
        });
        let frames: Vec<_> = frames.collect::<Vec<_>>().split_off(WARM_UP);
        println!(
            "own systems, {name}: median {:.2} ms, 99th percentile {:.2} ms",
            percentile(frames.clone(), 50),
            percentile(frames, 99)
        );
    }
}

fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}
