//! The real game in a real window, on a private desktop, worked through its pointer, keyboard,
//! clipboard and accessibility bus.

mod clocks;
mod desktop;
mod reader;

use std::fs;
use std::process::Command;

use fangyuan::probe;
use fangyuan_rules::GameEvent;
use fangyuan_store::Link;

use crate::booth::made_pin;
use crate::driver::Driver;
use desktop::{Desktop, Game, Process, wait_for};
use reader::{CHECKED, FOCUSED, Reader};

/// The accessibility bus's numbers for some roles.
const BUTTON: u32 = 43;
const RADIO_BUTTON: u32 = 44;
const TABLE: u32 = 55;
const TABLE_CELL: u32 = 56;

/// A headless twin of the same size is played first, to learn where to click.
#[test]
fn kings_cross_the_seams_in_every_view_and_half_way_through_the_morph() {
    let args = ["--game", "torus", "--position", "7k/8/8/3p4/3P4/8/8/2K5 w - -"];
    let mut twin = Driver::start(&args);
    twin.press("View tools");
    // A piece that is chosen on the flat board rolls its moves into view.
    twin.touch_flat(crate::driver::point("c1"));
    twin.touch(crate::driver::point("c8"));
    // The first Flat and the first Ring are the ends of the morph's slider.
    twin.press("Unroll");
    twin.play_by(Driver::touch_flat, "h8a1");
    twin.press("Tiles");
    twin.play_by(Driver::touch_flat, "c8c1");
    twin.press("Roll up");
    twin.press("Reset the view");
    twin.press("Morph");
    assert_eq!(probe::attitude(twin.world()).0, 0.5);
    twin.touch_flat(crate::driver::point("a1"));
    twin.touch(crate::driver::point("h8"));

    let desktop = Desktop::start("1600x900");
    let game = desktop.play(&args);
    game.wait_for_rest(0);
    twin.clicks.iter().for_each(|at| game.click(at.x, at.y));
    let session = game.wait_for_save("c1c8 h8a1 c8c1 a1h8");
    assert!(
        session
            .played()
            .iter()
            .all(|turn| matches!(turn.events[0], GameEvent::Moved(route, _) if route.steps == 1))
    );
    assert!(!game.log().contains("ERROR"), "{}", game.log());
}

#[test]
fn a_booth_fills_the_screen_and_its_staff_close_it_on_a_russian_keyboard() {
    let desktop = Desktop::start("1280x800");
    let reader = Reader::start(&desktop);
    desktop.run("setxkbmap ru");
    let mut booth = desktop.play(&["--kiosk", "--spectator"]);
    wait_for("a full screen", || {
        let state = desktop.run(&format!("xprop -id {} _NET_WM_STATE", booth.window));
        (state.contains("FULLSCREEN") && booth.geometry() == [0, 0, 1280, 800]).then_some(())
    });

    assert_eq!(desktop.run("xprop -root _NET_CLIENT_LIST").matches("0x").count(), 1);

    desktop.run("xdotool key space");
    reader.find("Quick lesson");
    desktop.run("xdotool key ctrl+shift+Cyrillic_shorti");
    reader.find("PIN");
    desktop.run(&format!("xdotool type {}", made_pin(&booth.log())));
    reader.find("Close the booth").activate();
    assert!(wait_for("the booth's end", || booth.process.0.try_wait().unwrap()).success());
    let log = fs::read_to_string(booth.data().join("booth/log.txt")).unwrap();
    assert_eq!(log.matches("the booth is starting").count(), 1, "{log}");
}

#[test]
fn a_lost_sound_server_costs_one_line_and_sound_comes_back_with_another() {
    let desktop = Desktop::start("1280x800");
    let game = desktop.play(&["--game", "chengfang"]);
    game.wait_for_rest(0);
    game.keys("Up");
    desktop.listen(|| game.keys("Return z"));

    desktop.stop_sound();
    wait_for("word of the loss", || game.log().contains("sound").then_some(()));
    game.keys("Return z Return z");

    desktop.start_sound();
    desktop.listen(|| game.keys("Return z"));
    assert_eq!(
        game.log().lines().filter(|line| !line.contains("DEBUG")).count(),
        1,
        "{}",
        game.log()
    );
}

#[test]
fn the_clipboard_opens_anywhere_and_letters_work_on_a_russian_keyboard() {
    let desktop = Desktop::start("1280x800");
    desktop.run("setxkbmap ru");
    let game = desktop.play(&["--game", "chengfang"]);
    game.wait_for_rest(0);

    let _owner = desktop.copy("[Event \"Club night\"]\n\n1. e4 e5\n2. Nf3 *\n");
    game.keys("ctrl+Cyrillic_em");
    wait_for("the pasted game", || game.log().contains("opened battle-group").then_some(()));

    // Into the Open dialog's field.
    let _owner = desktop.copy("1xx/x1x/oo1/o1o x move 0 0 0 0");
    game.keys("Cyrillic_shcha ctrl+Cyrillic_em");
    wait_for("the pasted position", || {
        (game.log().matches("opened chengfang").count() == 2).then_some(())
    });
}

#[test]
fn a_link_holds_the_analysis_only_when_asked_to() {
    let desktop = Desktop::start("1280x800");
    let (reader, file) = (Reader::start(&desktop), desktop.folder().join("game.pgn"));
    fs::write(&file, "1. e4 {a trap} e5 (1... c5) 2. Nf3 *").unwrap();
    fs::create_dir(desktop.folder().join("data")).unwrap();
    let settings = r#"(format: 1, site: "https://example.org/")"#;
    fs::write(desktop.folder().join("data/settings.ron"), settings).unwrap();
    let _game = desktop.play(&[file.to_str().unwrap()]);
    for (button, told, steps) in
        [("Copy a link", "as played", 3), ("Copy a link with", "with the variations", 4)]
    {
        for name in ["Menu", "Share and review", button] {
            reader.find_button(name).activate();
        }
        reader.hear(told);
        let link = Link::read(&desktop.run("xclip -out -selection clipboard"), |_| true);
        let Ok(Link::Record(sent, _)) = link else { panic!("{link:?}") };
        let has_comment = fangyuan_store::game_to_ron(&sent).contains("a trap");
        assert_eq!((sent.record().len(), has_comment), (steps, steps == 4));
    }
}

#[test]
fn a_paste_that_falls_within_one_frame_is_a_paste() {
    let desktop = Desktop::start("1280x800");
    let game = desktop.play(&["--game", "chengfang"]);
    game.wait_for_rest(0);
    let file = desktop.folder().join("game.pgn");
    fs::write(&file, "1. e4 *").unwrap();
    let _owner = desktop.copy(file.to_str().unwrap());
    game.keys("o");
    game.while_stopped(|| drop(desktop.run("xdotool key ctrl+v")));
    game.keys("Return");
    wait_for("the pasted file", || game.log().contains("opened battle-group").then_some(()));
}

#[test]
fn a_game_is_started_played_and_won_through_a_screen_reader() {
    let desktop = Desktop::start("1280x800");
    let reader = Reader::start(&desktop);
    let game = desktop.play(&[]);
    let card = reader.find("Trapezoid");
    assert_eq!((card.role(), reader.find("New game").role()), (RADIO_BUTTON, BUTTON));
    card.activate();
    card.wait_for_state(CHECKED);
    reader.find("New game").activate();
    reader.hear("Trapezoid");
    reader.find("Play").activate();
    reader.hear("Your move");

    let _owner = desktop.copy("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    desktop.run("xdotool key ctrl+v");
    let rook = reader.find("a1, White rook, can be moved");
    assert_eq!((reader.find("Board").role(), rook.role()), (TABLE, TABLE_CELL));
    rook.activate();
    reader.hear("The rook on a1 has");
    game.keys("Up Right");
    reader.find("b2, empty").wait_for_state(FOCUSED);
    game.keys("Return");
    reader.hear("b2 is refused");
    reader.find("a8, empty, target").activate();
    reader.hear("White wins");
}

#[test]
fn a_move_is_played_under_wayland() {
    let mut desktop = Desktop::start("1280x800");
    // With --fullscreen, Weston 10 often crashes.
    desktop.serve("weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --idle-time=0 --socket=wayland",
    );
    wait_for("a compositor", || desktop.folder().join("wayland").exists().then_some(()));
    let mut command = desktop.game_command(&["--game", "chengfang"]);
    let process = Process::start(command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland"));
    let game = Game { desktop: &desktop, process, window: desktop.run("xdotool getactivewindow") };
    game.wait_for_rest(0);
    game.keys("Up Return");
    game.wait_for_save("b3");
}

#[test]
fn a_small_screen_holds_the_window_and_a_refused_file_is_told_in_it() {
    let desktop = Desktop::start("1000x600");
    let (reader, file) = (Reader::start(&desktop), desktop.folder().join("torn.pgn"));
    fs::write(&file, "1. e5 *").unwrap();
    let game = desktop.play(&[file.to_str().unwrap()]);
    reader.hear("torn.pgn: line 1");
    wait_for("a window that fits", || {
        let [x, y, width, height] = game.geometry();
        (x >= 0 && y >= 0 && x + width <= 1000 && y + height <= 600).then_some(())
    });
}

/// The game, where there is no desktop at all.
fn without_display() -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_fangyuan"));
    game.env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .env_remove("DISPLAY")
        .env("LANGUAGE", "en");
    game
}

fn complaint(mut game: Command) -> String {
    let data = tempfile::tempdir().unwrap();
    let output = game.arg("--data-dir").arg(data.path()).output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && !messages.contains("panicked"), "{messages}");
    messages
}

#[test]
fn without_a_display_or_a_driver_the_game_says_what_to_do() {
    assert!(complaint(without_display()).contains("set DISPLAY or WAYLAND_DISPLAY"));

    let desktop = Desktop::start("1280x800");
    let mut driverless = desktop.command(env!("CARGO_BIN_EXE_fangyuan"));
    driverless.stderr(std::process::Stdio::piped());
    driverless.env("VK_DRIVER_FILES", "/nonexistent").env("VK_ICD_FILENAMES", "/nonexistent");
    assert!(complaint(driverless).contains("install mesa-vulkan-drivers"));
}

#[test]
fn a_bad_position_is_refused_before_any_window_opens() {
    let mut game = without_display();
    game.args(["--game", "torus", "--position", "8/8/8/8/8/8/8/8 w - -"]);
    assert_eq!(complaint(game), "fangyuan: the position gives White 0 kings, not one\n");
}
