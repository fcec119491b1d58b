//! The client's source keeps its rules: folders import one way, and sizes come from one scale.

use std::fs;
use std::path::Path;

/// From the bottom up.
const LAYERS: [&str; 8] = ["base", "ui", "board", "input", "game", "hud", "features", "app"];
/// The same, within `board`.
const BOARD_LAYERS: [&str; 10] = [
    "geometry",
    "model",
    "sound",
    "render",
    "overlay",
    "scene",
    "animation",
    "camera",
    "picking",
    "ui",
];

/// Each source file's module path, with its text.
fn modules(folder: &Path, path: &[String]) -> Vec<(Vec<String>, String)> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
        let path: Vec<_> = path.iter().cloned().chain((name != "mod").then_some(name)).collect();
        if file.is_dir() {
            modules(&file, &path)
        } else {
            vec![(path, fs::read_to_string(file).unwrap())]
        }
    };
    fs::read_dir(folder).unwrap().flat_map(read).collect()
}

/// Every path in a module that begins with `crate` or `super`, from the crate's root.
fn imports<'a>(module: &'a [String], text: &'a str) -> Vec<Vec<&'a str>> {
    let (mut found, mut here) = (Vec::new(), module.iter().map(String::as_str).collect::<Vec<_>>());
    for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
        if line.ends_with("mod tests {") {
            here.push("tests");
        }
        for word in line.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)) {
            let parts: Vec<_> = word.split("::").collect();
            let ups = parts.iter().take_while(|&&part| part == "super").count();
            match parts[..] {
                ["crate", _, ..] => found.push(parts[1..].to_vec()),
                ["super", _, ..] => found.push([&here[..here.len() - ups], &parts[ups..]].concat()),
                _ => {}
            }
        }
    }
    found
}

fn forbidden(module: &[String], text: &str) -> Vec<String> {
    let height = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let in_board = |name: &str| BOARD_LAYERS.iter().position(|layer| *layer == name);
    let is_allowed = |path: &Vec<&str>| match (&*module[0], &path[..]) {
        ("features", _) if module.len() == 1 => true,
        (layer, ["features", name, ..]) if layer != "features" => {
            name.starts_with(char::is_uppercase)
        }
        ("lib" | "main", _) | ("app", ["build"]) => true,
        ("features", ["features", rest @ ..]) => {
            rest.first().copied() == module.get(1).map(String::as_str)
        }
        // A name that `board` exports hides its layer, so it is refused too.
        ("board", ["board", other, ..]) if module.len() > 1 => {
            in_board(other).is_some_and(|other| Some(other) <= in_board(&module[1]))
        }
        (layer, [other, ..]) => height(other).is_some_and(|other| Some(other) <= height(layer)),
        _ => false,
    };
    let paths = imports(module, text).into_iter().filter(|path| !is_allowed(path));
    paths.map(|path| format!("{} imports {}", module.join("::"), path.join("::"))).collect()
}

fn client() -> Vec<(Vec<String>, String)> {
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[])
}

#[test]
fn no_import_runs_upward_or_between_features() {
    let modules = client();
    let is_placed = |top: &str| LAYERS.contains(&top) || ["lib", "main"].contains(&top);
    assert!(modules.iter().all(|(module, _)| is_placed(&module[0])));
    assert!(LAYERS.iter().all(|layer| modules.iter().any(|(module, _)| module[0] == *layer)));
    let errors: Vec<_> =
        modules.iter().flat_map(|(module, text)| forbidden(module, text)).collect();
    assert_eq!(errors, [""; 0]);
}

#[test]
fn an_import_that_does_so_is_found_however_it_is_written() {
    for (module, text, errors) in [
        ("board::overlay", "use crate::ui::UiKit; use super::geometry::surface::Surface;", 0),
        ("board::overlay::pen", "use crate::board::camera::orbit::Orbit;", 1),
        ("board::overlay::pen", "use crate::board::Orbit;", 1),
        ("board::overlay", "use crate::game::ActiveGame;", 1),
        ("board::overlay", "let game = super::super::game::begin();", 1),
        ("board::overlay", "use crate::{game, ui};", 1),
        ("features::club::ui", "use super::Standings; use crate::features::club::now;", 0),
        ("app::probe", "use crate::features::learn::Exercise;", 1),
        ("features::club", "use super::booth::Booth;", 1),
        ("features::club::ui", "use crate::features::{booth, home};", 1),
    ] {
        let module: Vec<_> = module.split("::").map(str::to_owned).collect();
        assert_eq!(forbidden(&module, text).len(), errors, "{text}");
    }
}

#[test]
fn a_board_knows_neither_a_game_nor_a_session() {
    for (module, text) in client().iter().filter(|(module, _)| module[0] == "board") {
        let code = text.split("#[cfg(test)]").next().unwrap();
        let mut words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        assert_eq!(
            words.find(|word| ["Game", "GameKind", "fangyuan_session"].contains(word)),
            None,
            "{module:?}"
        );
    }
}

#[test]
fn type_and_spacing_come_from_the_theme_s_scale() {
    let openers = ["style::sans(", "style::bold(", "style::serif(", "add_space("];
    let is_bare_number = |rest: &str| rest.split(')').next().unwrap().parse::<f32>().is_ok();
    // The fallback asks for a font only to learn its family.
    for (module, text) in client().iter().filter(|(module, _)| module[..] != ["ui", "fallback"]) {
        let code = text.split("#[cfg(test)]").next().unwrap();
        let bare = openers.iter().find(|opener| code.split(**opener).skip(1).any(is_bare_number));
        assert_eq!(bare, None, "{}", module.join("::"));
    }
}
