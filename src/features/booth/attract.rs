//! The attract loop: the scenes that play while the booth is idle.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_rules::text;
use rand::RngExt;

use super::config::BoothConfig;
use super::replay::{self, DemoStage, Replay};
use super::scenes::{self, Scene, Script};
use super::{ATTRACT, ui};
use crate::base::{GameRng, Job, Jobs, Phase, UiPhase, jobs};
use crate::board::ViewChange;
use crate::ui::Locale;

/// A board begins to turn after this many seconds of its scene.
const STILL_SECONDS: f64 = 2.0;

pub fn plugin(app: &mut App) {
    let is_on = || in_state(ATTRACT);
    app.init_resource::<AttractLoop>()
        .add_systems(OnEnter(ATTRACT), replay::clear_stage)
        .add_systems(OnExit(ATTRACT), (rewind, replay::clear_stage))
        .add_systems(Update, run.in_set(Phase::Compose).run_if(is_on()))
        .add_systems(
            EguiPrimaryContextPass,
            ui::attract::show.in_set(UiPhase::Screens).run_if(is_on()),
        );
}

#[derive(Resource, Default)]
struct AttractLoop {
    begun: usize,
    playing: Option<Playing>,
}

struct Playing {
    scene: Scene,
    since: f64,
    /// How many of the script's cues have been applied.
    cues: usize,
    /// The job that simulates a computer game while its first position is shown.
    simulation: Option<Job<Replay>>,
    replay: Option<Replay>,
}

fn rewind(mut show: ResMut<AttractLoop>) {
    *show = default();
}

fn run(
    mut demo: DemoStage,
    (mut show, mut rng): (ResMut<AttractLoop>, ResMut<GameRng>),
    (config, jobs, locale): (Res<BoothConfig>, Res<Jobs>, Res<Locale>),
) {
    if !show.playing.as_mut().is_some_and(|playing| playing.advance(&mut demo)) {
        let mut playlist = scenes::playlist(&config.kinds);
        let scene = playlist.swap_remove(show.begun % playlist.len());
        show.playing = Some(Playing::begin(scene, &mut demo, &jobs, rng.0.random()));
        show.begun += 1;
    }
    demo.animate();
    demo.feed.featured = show.playing.as_ref().map(|Playing { scene, replay, .. }| {
        let tagline = || text!("verbatim", text = locale.game(&scene.kind()).tagline);
        let caption = scene.caption().or_else(|| replay.as_ref()?.caption.clone());
        (scene.kind(), caption.unwrap_or_else(tagline))
    });
}

impl Playing {
    fn begin(scene: Scene, demo: &mut DemoStage, jobs: &Jobs, seed: u64) -> Self {
        let (game, route) = scene.opening();
        demo.set(&game);
        demo.ride.offer(route.into_iter().collect());
        let simulation = scene.script().is_none().then(|| {
            jobs.start(move |sender| _ = sender.send(scenes::highlight(game, seed, &sender.stop)))
        });
        let since = demo.time.elapsed_secs_f64();
        let mut playing = Self { scene, since, cues: 0, simulation, replay: None };
        playing.advance(demo);
        playing
    }

    /// Returns whether the scene goes on.
    fn advance(&mut self, demo: &mut DemoStage) -> bool {
        let Some(Script { cues, spin, seconds }) = self.scene.script() else {
            self.replay = self.replay.take().or_else(|| jobs::poll(&mut self.simulation).pop());
            return match &mut self.replay {
                Some(replay) => demo.play(replay),
                None => self.simulation.is_some(),
            };
        };
        let elapsed = demo.time.elapsed_secs_f64() - self.since;
        for (_, change) in cues.into_iter().skip(self.cues).filter(|cue| cue.0 <= elapsed) {
            demo.view(change);
            self.cues += 1;
        }
        demo.evert(self.scene.eversion(elapsed));
        if spin > 0.0 && elapsed > STILL_SECONDS {
            demo.view(ViewChange::Nudge(Vec2::X * spin * demo.time.delta_secs()));
        }
        elapsed < seconds
    }
}
