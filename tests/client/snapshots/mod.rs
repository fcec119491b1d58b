//! Pictures of the main screens, wide and narrow and in both languages.
//!
//! `UPDATE_SNAPSHOTS=1 ./test snapshots` retakes them, so that a change to the look shows in the
//! diff. Otherwise a picture that differs is written beside the old one, as `NAME.new.png`.

mod raster;

use std::path::Path;

use bevy::prelude::*;
use fangyuan::probe;
use fangyuan_content::Language;
use resvg::tiny_skia::{IntSize, Pixmap};

use crate::driver::Driver;

const SIZES: [(&str, UVec2); 2] =
    [("wide", UVec2::new(1280, 720)), ("narrow", UVec2::new(390, 844))];
const LANGUAGES: [(&str, Language); 2] = [("en", Language::English), ("zh", Language::Chinese)];
/// Mathematical functions may round otherwise on another system, and so move an edge by a pixel.
const STRAY_PIXELS: usize = 30;

fn assert_looks_the_same(screen: &str, mut driver: Driver) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    let mut changed = Vec::new();
    for ((layout, size), (tag, language)) in
        SIZES.into_iter().flat_map(|it| LANGUAGES.map(|to| (it, to)))
    {
        probe::set_language(driver.world(), language);
        driver.resize(size.as_vec2());
        driver.move_to(Vec2::ONE);
        driver.settle();
        let pixels = raster::paint(driver.world(), size);
        let new = Pixmap::from_vec(pixels, IntSize::from_wh(size.x, size.y).unwrap()).unwrap();
        let path = folder.join(format!("{screen}-{layout}-{tag}.png"));
        if Pixmap::load_png(&path).is_ok_and(|old| are_alike(&old, &new)) {
            continue;
        }
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            new.save_png(path).unwrap();
        } else {
            changed.push(path.with_extension("new.png"));
            new.save_png(path.with_extension("new.png")).unwrap();
        }
    }
    assert!(changed.is_empty(), "the look has changed: {changed:#?}");
}

fn are_alike(old: &Pixmap, new: &Pixmap) -> bool {
    let pixels = old.data().chunks(4).zip(new.data().chunks(4));
    let differing =
        pixels.filter(|(old, new)| old.iter().zip(*new).any(|(a, b)| a.abs_diff(*b) > 2));
    old.data().len() == new.data().len() && differing.count() <= STRAY_PIXELS
}

fn after(args: &[&str], buttons: &[&str]) -> Driver {
    let mut driver = Driver::start(args);
    driver.press_all(buttons);
    driver
}

#[test]
fn home() {
    assert_looks_the_same("home", Driver::start(&[]));
}

#[test]
fn new_game() {
    assert_looks_the_same("new-game", after(&[], &["New game"]));
}

#[test]
fn journey() {
    assert_looks_the_same("journey", after(&[], &["The journey"]));
}

#[test]
fn progress() {
    assert_looks_the_same("progress", after(&[], &["Progress"]));
}

#[test]
fn torus_game() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.play("c3e4");
    driver.touch_flat(crate::driver::point("c6"));
    assert_looks_the_same("torus", driver);
}

#[test]
fn team_table() {
    assert_looks_the_same("teams", after(&["--game", "battle-group"], &["Rider"]));
}

#[test]
fn review() {
    let mut driver = Driver::start(&["--game", "chengfang"]);
    driver.play("a1");
    driver.letter("f");
    driver.press_all(&["Resign", "Yes, resign", "Review"]);
    assert_looks_the_same("review", driver);
}

#[test]
fn lesson() {
    let mut driver = Driver::start(&[]);
    driver.open_text("#lesson=shape");
    driver.letter("f");
    assert_looks_the_same("lesson", driver);
}

#[test]
fn tour() {
    assert_looks_the_same("tour", Driver::start(&["--explore"]));
}
