//! Generates Taofang's tablebase on request, and loads it at startup.

use bevy::prelude::*;
use fangyuan_ai::Tablebase;
use fangyuan_rules::{Error, text};

use crate::base::{Capabilities, Job, Jobs, Notices, Phase, Storage, jobs};

pub fn plugin(app: &mut App) {
    app.init_resource::<Solving>();
    if Capabilities::of(app).has_threads {
        app.add_observer(begin_solving)
            .add_systems(Startup, load)
            .add_systems(Update, poll.in_set(Phase::Play));
    }
}

/// Starts generating the tablebase, or resumes an interrupted run.
#[derive(Event)]
pub struct SolveTaofang;

#[derive(Resource, Default)]
pub struct Solving {
    job: Option<Job<Report>>,
    /// Whether the job is generating the tablebase, with a progress notice, and not just loading
    /// it.
    is_generating: bool,
}

impl Solving {
    pub fn is_running(&self) -> bool {
        self.is_generating
    }
}

enum Report {
    Advanced(f32),
    Solved,
    Failed(Error),
}

fn load(mut solving: ResMut<Solving>, storage: Res<Storage>, jobs: Res<Jobs>) {
    let tablebase = Tablebase::new(storage.dir.solutions());
    solving.job = Some(jobs.start(move |_| _ = tablebase.load()));
}

fn begin_solving(
    _: On<SolveTaofang>,
    (mut solving, mut notices): (ResMut<Solving>, ResMut<Notices>),
    (storage, jobs): (Res<Storage>, Res<Jobs>),
) {
    if std::mem::replace(&mut solving.is_generating, true) {
        return;
    }
    let tablebase = Tablebase::new(storage.dir.solutions());
    notices.show_task(text!("solving"), 0.0);
    solving.job = Some(jobs.start(move |sender| {
        // Each report triggers a frame, which takes CPU time from the solver, so report every 1%.
        let mut shown = 0.0;
        let report = |share: f32| {
            if share >= shown + 0.01 {
                shown = share;
                sender.send(Report::Advanced(share));
            }
        };
        match tablebase.generate(&sender.stop, report) {
            Ok(true) => _ = sender.send(Report::Solved),
            Ok(false) => {}
            Err(error) => _ = sender.send(Report::Failed(error)),
        }
    }));
}

fn poll(mut solving: ResMut<Solving>, mut notices: ResMut<Notices>) {
    let task = text!("solving");
    if solving.is_generating && !notices.has_task(&task) {
        solving.job = None;
    }
    for report in jobs::poll(&mut solving.job) {
        match report {
            Report::Advanced(share) => notices.show_task(task.clone(), share),
            Report::Solved => notices.tell(text!("solved")),
            Report::Failed(error) => notices.warn(error),
        }
    }
    if solving.job.is_none() && std::mem::take(&mut solving.is_generating) {
        notices.end_task(&task);
    }
}
