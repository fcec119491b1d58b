//! The dialogs for learning a game: its lessons and puzzles, its rules, and the credits.

use bevy::prelude::{DetectChanges, Local, Res, Result};
use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{Key, Rect, ScrollArea, Sense, Stroke, Ui, vec2};
use fangyuan_content::fonts;
use fangyuan_learn::{Course, Section};
use fangyuan_rules::{Message, message};
use fangyuan_store::Progress;

use crate::base::Stored;
use crate::board::ui::thumbnail;
use crate::game::position::board_state;
use crate::game::{BeginCourse, GameInView};
use crate::ui::paint::stars;
use crate::ui::{Canvas, Dialog, Icon, Lettering, OpenDialog, Paint, UiKit, style};

const FIGURE: f32 = 230.0;

pub fn courses(
    mut canvas: Canvas,
    (view, open): (Res<GameInView>, Res<OpenDialog>),
    progress: Res<Stored<Progress>>,
    mut all: Local<[Vec<Course>; 2]>,
) -> Result {
    if open.is_changed() {
        *all = [fangyuan_learn::lessons, fangyuan_learn::puzzles].map(|list| list(&view.0));
    }
    let title = message!("learn-title", game = canvas.kit.game(&view.0).title);
    canvas.dialog(Dialog::Learn, &title, 660.0, |ui, kit, out| {
        let [lessons, puzzles] = &*all;
        kit.rubric(ui, &message!("lessons"));
        for (index, lesson) in lessons.iter().enumerate() {
            let is_done = progress.has(&lesson.id);
            let button =
                kit.button(&lesson.title).icon(if is_done { Icon::Tick } else { Icon::Play });
            if button.primary(index == 0 && !is_done).width(ui.available_width()).pressed(ui) {
                out.trigger(BeginCourse(lesson.clone()));
            }
        }
        let solved = puzzles.iter().filter(|puzzle| progress.has(&puzzle.id)).count();
        kit.rubric(ui, &message!("puzzles", solved = solved, total = puzzles.len()));
        ui.horizontal_wrapped(|ui| {
            for (number, puzzle) in (1..).zip(puzzles) {
                if tile(ui, kit, number, puzzle, progress.has(&puzzle.id)) {
                    out.trigger(BeginCourse(puzzle.clone()));
                }
            }
        });
    })
}

fn tile(ui: &mut Ui, kit: &UiKit, number: usize, puzzle: &Course, is_solved: bool) -> bool {
    let (area, response) = ui.allocate_exact_size(vec2(83.0, 68.0), Sense::click());
    kit.card(ui, area, response.hovered());
    ui.painter().centred(
        area.center() - vec2(0.0, 10.0),
        number,
        style::bold(kit.sizes.heading),
        kit.palette.text,
    );
    stars(
        ui.painter(),
        area.center() + vec2(0.0, 18.0),
        puzzle.grade.unwrap_or(0),
        kit.palette.muted,
    );
    if is_solved {
        Icon::Tick.paint(
            ui.painter(),
            area.right_top() + vec2(-14.0, 14.0),
            14.0,
            kit.palette.teal.egui(),
        );
    }
    kit.respond(ui, response, kit.sizes.corner, &kit.say(&puzzle.title)).clicked()
}

pub fn rules(
    mut canvas: Canvas,
    (view, open): (Res<GameInView>, Res<OpenDialog>),
    mut page: Local<Vec<Section>>,
) -> Result {
    if open.is_changed() {
        *page = fangyuan_learn::page(&view.0);
    }
    let words = canvas.kit.game(&view.0);
    canvas.dialog(
        Dialog::Rules,
        &message!("rules-title", game = &*words.title),
        900.0,
        |ui, kit, _| {
            reading(ui, &words.title, |ui| {
                kit.text(ui, words.about, style::sans(kit.sizes.name), kit.palette.text);
                for section in &*page {
                    ui.horizontal_top(|ui| {
                        let width = ui.available_width()
                            - section.figure.as_ref().map_or(0.0, |_| FIGURE + 24.0);
                        ui.vertical(|ui| {
                            ui.set_width(width - 12.0);
                            passage(ui, kit, &section.heading, &section.text);
                        });
                        let Some(figure) = &section.figure else { return };
                        let area: Rect = ui.allocate_space(vec2(FIGURE, FIGURE)).1;
                        let (place, size) =
                            thumbnail::paint(ui.painter(), kit, &board_state(&figure.game), area);
                        for (colour, width) in [(kit.pigments.ink, 4.0), (kit.pigments.gold, 2.0)] {
                            figure.marked.iter().for_each(|&at| {
                                _ = ui.painter().circle_stroke(
                                    place(at),
                                    0.54 * size - width / 2.0,
                                    Stroke::new(width, colour.egui()),
                                )
                            });
                        }
                    });
                }
            });
        },
    )
}

pub fn credits(mut canvas: Canvas) -> Result {
    canvas.dialog(Dialog::Credits, &message!("credits"), 900.0, |ui, kit, _| {
        reading(ui, "credits", |ui| {
            for (heading, text) in [
                (message!("game-torus"), message!("torus-origin")),
                (message!("game-shape"), message!("shape-origin")),
                (message!("game-geometric"), message!("geometric-origin")),
                (message!("credits-fangqi"), message!("fangqi-origin")),
                (message!("game-battle-group"), message!("battle-group-origin")),
            ] {
                passage(ui, kit, &heading, &text);
            }
            passage(ui, kit, &message!("app-name"), &message!("credits-program"));
            passage(ui, kit, &message!("credits-fonts-heading"), &message!("credits-fonts"));
            kit.footnote(ui, fonts::LICENSE);
        });
    })
}

/// A long text, which the arrow keys scroll too.
fn reading(ui: &mut Ui, id: &str, contents: impl FnOnce(&mut Ui)) {
    let height = ui.ctx().content_rect().height() - 230.0;
    ScrollArea::vertical().id_salt(id).min_scrolled_height(height).max_height(height).show(
        ui,
        |ui| {
            let steps = ui.input(|keys| {
                keys.num_presses(Key::ArrowUp) as f32 - keys.num_presses(Key::ArrowDown) as f32
            });
            ui.scroll_with_delta_animation(vec2(0.0, 80.0 * steps), ScrollAnimation::none());
            contents(ui);
        },
    );
}

fn passage(ui: &mut Ui, kit: &UiKit, heading: &Message, text: &Message) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        kit.text(ui, kit.say(heading), style::serif(kit.sizes.name + 2.0), kit.palette.text);
        kit.say(text).lines().for_each(|paragraph| kit.paragraph(ui, paragraph));
    });
}
