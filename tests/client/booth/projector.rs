//! The second window.

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode};
use bevy_egui::{EguiOutput, PrimaryEguiContext};

use super::{asleep, woken_in};
use crate::driver::Driver;

/// All that the projector says.
fn projected(driver: &mut Driver) -> String {
    let world = driver.world();
    let output = world.query_filtered::<&EguiOutput, Without<PrimaryEguiContext>>().single(world);
    let nodes = &output.unwrap().platform_output.accesskit_update.as_ref().unwrap().nodes;
    nodes
        .iter()
        .filter_map(|(_, node)| Some(format!("[{}]", node.value().or(node.label())?)))
        .collect()
}

#[track_caller]
fn expect_projected(driver: &mut Driver, texts: &[&str]) {
    let all = projected(driver);
    texts.iter().for_each(|text| assert!(all.contains(text), "“{text}” is not in {all}"));
}

fn plug_in(driver: &mut Driver, left: i32) -> Entity {
    let monitor = Monitor {
        name: None,
        physical_height: 720,
        physical_width: 1280,
        physical_position: IVec2::new(left, 0),
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let monitor = driver.world().spawn(monitor).id();
    if left == 0 {
        driver.world().entity_mut(monitor).insert(PrimaryMonitor);
    }
    driver.app.update();
    monitor
}

/// The booth's window and the projector's.
fn windows(driver: &mut Driver) -> [Window; 2] {
    let world = driver.world();
    let mut windows = world.query::<(&Window, Has<PrimaryWindow>)>();
    [true, false].map(|own| windows.iter(world).find(|window| window.1 == own).unwrap().0.clone())
}

#[test]
fn when_idle_it_has_captions_and_the_exhibitor() {
    let plan = r#"(format: 1, projector: Spare, text: "Stand 12", link: "https://example.org")"#;
    let texts = ["Spacious Torus Chess", "becomes a ring", "Stand 12", "example.org", "QR code"];
    expect_projected(&mut asleep(plan, &[]), &texts);
}

#[test]
fn in_play_it_has_the_score_clock_goal_last_move_flat_board_and_commentary() {
    let plan = r#"(format: 1, games: ["shape"], text: "Stand 12")"#;
    let mut driver = woken_in(tempfile::tempdir().unwrap(), plan, &["--spectator"]);
    driver.press("Short game, alone");
    let game = driver.session().game();
    let one_point = game.gains(game.side()).into_iter().find(|gain| gain.size == 1).unwrap();
    driver.play(&one_point.action.to_string());
    let texts = [
        "[Visitor]",
        "[Seed]",
        "[1]",
        "[0]",
        "[2:",
        "first to score 2",
        "Last move: Black",
        "Flat",
        "Stand 12",
    ];
    expect_projected(&mut driver, &texts);
    let has_spoken = (0..20_000).any(|_| {
        driver.app.update();
        projected(&mut driver).contains("scores 1")
    });
    assert!(has_spoken, "{}", projected(&mut driver));
}

#[test]
fn it_has_no_window_until_it_has_a_monitor_and_then_fills_the_chosen_one() {
    let filling = |monitor| WindowMode::BorderlessFullscreen(MonitorSelection::Entity(monitor));
    let mut driver = asleep("(format: 1, projector: Spare)", &["--spectator", "--monitor", "3"]);
    let first = plug_in(&mut driver, 0);
    let world = driver.world();
    assert_eq!(world.query::<&Window>().iter(world).count(), 1);
    let third = plug_in(&mut driver, 2560);
    plug_in(&mut driver, 1280);
    // The projector's ring turns for ever, so there is no rest to wait for.
    driver.tap(Vec2::new(900.0, 200.0));
    (0..5).for_each(|_| driver.app.update());
    assert_eq!(windows(&mut driver).map(|window| window.mode), [filling(first), filling(third)]);
}
