//! Every screen and dialog on the smallest phone, upright and sideways, in both languages.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Shape};
use bevy_egui::{EguiFullOutput, EguiOutput, EguiPostUpdateSet, PrimaryEguiContext};
use fangyuan::probe;
use fangyuan_content::Language;
use fangyuan_rules::GameKind;
use fangyuan_store::Link;

use crate::driver::{Driver, point};

const UPRIGHT: Vec2 = Vec2::new(375.0, 553.0);
const LEAST_TEXT: f32 = 12.0;
const LEAST_BUTTON: f32 = 44.0;

/// Whether what does not fit from top to bottom can be scrolled to.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    OneScreen,
    Scrolls,
}

/// The texts of the last frame, each with its size and its place.
#[derive(Resource, Default)]
struct Painted(Vec<(String, f32, egui::Rect)>);

/// Those of them that end in an ellipsis, for want of room.
#[derive(Resource, Default)]
struct Elided(Vec<String>);

fn note_texts(
    output: Single<&EguiFullOutput, With<PrimaryEguiContext>>,
    (mut painted, mut elided): (ResMut<Painted>, ResMut<Elided>),
) {
    (*painted, *elided) = default();
    for shown in output.0.iter().flat_map(|output| &output.shapes) {
        if let Shape::Text(text) = &shown.shape
            && let Some(section) = text.galley.job.sections.first()
        {
            let area = text.visual_bounding_rect();
            // Letters on the board grow with it, and what is wholly clipped has been scrolled away.
            if text.galley.text().chars().count() > 2 && shown.clip_rect.intersects(area) {
                painted.0.push((text.galley.text().to_owned(), section.format.font_id.size, area));
                elided.0.extend(text.galley.elided.then(|| text.galley.text().to_owned()));
            }
        }
    }
}

struct Phone {
    driver: Driver,
    faults: Vec<String>,
}

impl Phone {
    fn start(args: &[&str]) -> Self {
        let mut driver = Driver::start(args);
        let note =
            note_texts.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
        driver
            .app
            .init_resource::<Painted>()
            .init_resource::<Elided>()
            .add_systems(PostUpdate, note);
        let mut phone = Self { driver, faults: Vec::new() };
        phone.turn(UPRIGHT, Language::English);
        phone
    }

    fn turn(&mut self, size: Vec2, language: Language) {
        probe::set_language(self.driver.world(), language);
        self.driver.resize(size);
        self.driver.move_to(Vec2::ONE);
        self.driver.settle();
    }

    /// Presses buttons, and looks at what that leads to in all four ways.
    fn check(&mut self, buttons: &[&str], fit: Fit) {
        self.driver.press_all(buttons);
        for language in [Language::Chinese, Language::English] {
            for size in [UPRIGHT.yx(), UPRIGHT] {
                self.turn(size, language);
                let place = format!("{} {buttons:?} at {size}", probe::screen(self.driver.world()));
                let faults = self.faults_in(size, fit);
                self.faults.extend(faults.into_iter().map(|fault| format!("{place}: {fault}")));
            }
        }
    }

    fn check_dialog(&mut self, buttons: &[&str]) {
        self.check(buttons, Fit::Scrolls);
        self.driver.key(Key::Escape);
    }

    fn faults_in(&mut self, size: Vec2, fit: Fit) -> Vec<String> {
        let world = self.driver.world();
        let (zoom, mut faults) = (probe::zoom(world), Vec::new());
        let window =
            egui::Rect::from_min_size(egui::Pos2::ZERO, [size.x, size.y].into()).expand(1.0);
        let is_outside = |area: egui::Rect| match fit {
            Fit::OneScreen => !window.contains_rect(area * zoom),
            Fit::Scrolls => !window.contains_rect((area * zoom).with_min_y(1.0).with_max_y(2.0)),
        };
        let output =
            world.query_filtered::<&EguiOutput, With<PrimaryEguiContext>>().single(world).unwrap();
        let nodes = output
            .platform_output
            .accesskit_update
            .iter()
            .flat_map(|it| &it.nodes)
            .map(|(_, node)| node);
        // A field scrolls its own text.
        let fields = nodes.clone().filter(|node| node.role() == Role::TextInput);
        let typed: Vec<_> = fields.filter_map(|node| Some(node.value()?.to_owned())).collect();
        let is_button =
            |role| matches!(role, Role::Button | Role::RadioButton | Role::Switch | Role::Slider);
        let buttons: Vec<_> = (nodes.filter(|node| is_button(node.role())))
            .filter_map(|node| {
                let it = node.bounds()?;
                Some((
                    node.label()?,
                    egui::Rect::from_x_y_ranges(
                        it.x0 as f32..=it.x1 as f32,
                        it.y0 as f32..=it.y1 as f32,
                    ),
                ))
            })
            .collect();
        for &(name, area) in &buttons {
            faults.extend(is_outside(area).then(|| format!("the button “{name}” is outside")));
            faults.extend(
                (zoom * area.size().min_elem() < LEAST_BUTTON - 0.5)
                    .then(|| format!("the button “{name}” is {:?}", area.size() * zoom)),
            );
        }
        let texts = &world.resource::<Painted>().0;
        for (index, (text, size, area)) in texts.iter().enumerate() {
            let is_lost = is_outside(*area) && !typed.contains(text);
            faults.extend(is_lost.then(|| format!("“{text}” is outside")));
            faults.extend((zoom * size < LEAST_TEXT).then(|| format!("“{text}” is too small")));
            let covered = texts[..index]
                .iter()
                .find(|other| fit == Fit::OneScreen && other.2.shrink(1.0).intersects(*area));
            faults.extend(covered.map(|other| format!("“{text}” lies over “{}”", other.0)));
        }
        let elided = &world.resource::<Elided>().0;
        faults.extend(elided.iter().map(|text| format!("“{text}” is cut short")));
        faults
    }

    #[track_caller]
    fn assert_all_fitted(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}

#[test]
fn every_game_fits_one_screen_with_both_clocks_and_its_result() {
    let mut phone = Phone::start(&[]);
    for kind in GameKind::built_in() {
        phone.driver.open_text(&format!("#game={}", kind.id()));
        phone.check(&["More options", "Custom"], Fit::Scrolls);
        phone.check(&["Play"], Fit::OneScreen);
        let painted = &phone.driver.world().resource::<Painted>().0;
        assert_eq!(painted.iter().filter(|it| it.0 == "20:00").count(), 2, "{painted:?}");
        phone.check(&["Resign", "Yes, resign"], Fit::OneScreen);
        phone.driver.press("Games");
    }
    phone.assert_all_fitted();
}

#[test]
fn an_opponent_s_style_the_moves_and_a_game_in_the_library_fit() {
    for (game, opponent) in [("geometric", "Dog"), ("chengfang", "Dog"), ("shape", "Goat")] {
        let mut phone = Phone::start(&["--game", game, "--first", &opponent.to_lowercase()]);
        phone.driver.until(|world| probe::session(world).is_some_and(|it| !it.record().is_empty()));
        phone.check(&[], Fit::OneScreen);
        phone.check(&["All moves"], Fit::OneScreen);
        phone.check(&["Resign", "Yes, resign"], Fit::OneScreen);
        phone.check(&["Games", "Library"], Fit::Scrolls);
        phone.driver.expect(&format!("{opponent} wins"));
        phone.driver.press_all(&["Review", "Library"]);
        phone.driver.expect("Rename");
        phone.assert_all_fitted();
    }
}

#[test]
fn the_coach_s_question_the_moves_and_a_game_s_dialogs_fit() {
    let mut phone = Phone::start(&["--game", "torus", "--second", "1"]);
    phone.driver.press("2D");
    phone.check(&["All moves"], Fit::OneScreen);
    phone.driver.press("All moves");
    ["c1", "a7"].into_iter().for_each(|name| phone.driver.touch_flat(point(name)));
    phone.driver.expect("Take it back");
    phone.check(&[], Fit::OneScreen);
    phone.check(&["Play on"], Fit::OneScreen);
    for name in [
        "Menu",
        "View tools",
        "Rules",
        "Aids",
        "Table",
        "Settings",
        "Keys",
        "Share and review",
        "Resign",
    ] {
        phone.check_dialog(&[name]);
    }
    phone.check(&["Resign", "Yes, resign", "Review"], Fit::Scrolls);
    phone.check(&["Analysis"], Fit::Scrolls);
    phone.driver.key(Key::ArrowLeft);
    phone.driver.expect("BEST NOW FOR");
    phone.check(&[], Fit::Scrolls);
    phone.assert_all_fitted();
}

#[test]
fn every_lesson_and_a_puzzle_of_each_game_fit_one_screen() {
    let mut phone = Phone::start(&[]);
    for kind in GameKind::built_in() {
        let puzzle = fangyuan_learn::puzzles(&kind).into_iter().take(1);
        for course in fangyuan_learn::lessons(&kind).into_iter().chain(puzzle) {
            phone.driver.open_text(&Link::Course(course.id).url("https://example.org/").unwrap());
            phone.check(&[], Fit::OneScreen);
            phone.driver.expect("Hint");
        }
    }
    phone.assert_all_fitted();
}

#[test]
fn each_step_of_the_tour_fits_one_screen_with_its_words_and_with_its_controls() {
    let mut phone = Phone::start(&["--explore"]);
    for _ in 0..16 {
        phone.check(&[], Fit::OneScreen);
        phone.check(&["Try it"], Fit::OneScreen);
        phone.driver.key(Key::ArrowRight);
    }
    phone.driver.expect("16 of 16");
    phone.assert_all_fitted();
}

#[test]
fn the_other_screens_and_their_dialogs_fit_the_width() {
    let mut phone = Phone::start(&[]);
    phone.check(&[], Fit::Scrolls);
    for name in ["New game", "Today", "Puzzles", "Back up and restore", "Play on phones"] {
        phone.check_dialog(&[name]);
    }
    for name in ["The journey", "Progress", "Library", "Set up a position"] {
        phone.check(&[name], Fit::Scrolls);
        phone.driver.press("Games");
    }
    phone.check(&["Club", "Add a class list…"], Fit::Scrolls);
    phone.driver.write("The names", "An, Bo, Chi");
    phone.check(&["Add 3 players"], Fit::Scrolls);
    for name in ["Print…", "Teams…", "An", "New tournament"] {
        phone.check_dialog(&[name]);
    }
    phone.check(&["New tournament", "Start", "Pair round 1"], Fit::Scrolls);
    phone.check(&["Club", "Class"], Fit::Scrolls);
    phone.assert_all_fitted();
}

#[test]
fn a_large_flat_board_zooms_and_the_choice_of_2d_outlasts_a_restart() {
    let mut driver = Phone::start(&["--game", "shape"]).driver;
    let pitch = |driver: &mut Driver| {
        let [one, next] =
            ["g7", "h7"].map(|name| probe::place_on_diagram(driver.world(), point(name)).unwrap());
        (one, one.distance(next))
    };
    let (centre, before) = pitch(&mut driver);
    driver.move_to(centre);
    driver.scroll(-333.0);
    driver.drag(&[centre, centre + Vec2::X * 20.0, centre + Vec2::X * 60.0]);
    driver.settle();
    let (moved, after) = pitch(&mut driver);
    assert!(
        (after / before - 2.0).abs() < 0.05 && moved.x > centre.x + 30.0,
        "{before} {after} {moved}"
    );
    driver.play_by(Driver::touch_flat, "f6");
    assert_eq!(driver.actions(), "f6");

    driver.open_text("#lesson=torus");
    driver.letter("f");
    let mut driver = Driver::start_in(driver.quit(), &["--game", "torus"]);
    driver.resize(UPRIGHT);
    driver.settle();
    driver.expect("3D");
}
