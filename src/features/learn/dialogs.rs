//! The dialogs for learning a game: its lessons, its rules, and the credits.

use bevy::prelude::{App, DetectChanges, IntoScheduleConfigs, Local, Res, Result, in_state};
use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{Align, Key, Layout, Rect, ScrollArea, Stroke, Ui, vec2};
use fangyuan_content::fonts;
use fangyuan_learn::{Course, Section};
use fangyuan_rules::{Text, text};
use fangyuan_store::Progress;

use super::puzzles;
use crate::base::{Capabilities, Screen, Stored};
use crate::board::ui::thumbnail;
use crate::game::position::board_state;
use crate::game::{BeginCourse, GameInView, in_view};
use crate::input::{Bind, Control, Scope, Trigger};
use crate::ui::{
    Canvas, Dialog, Entry, Icon, OpenDialog, Paint, Register, Slot, UiActions, UiKit, style,
};

const LESSONS: Dialog = Dialog("lessons");
const PUZZLES: Dialog = Dialog("puzzles");

const RULES: Dialog = Dialog("rules");
const CREDITS: Dialog = Dialog("credits");

pub fn plugin(app: &mut App) {
    let offer =
        |slot, rank, name, icon, dialog| Entry::new(slot, rank, name, icon).opens(dialog).offer();
    // A booth's game has no menu.
    let (slot, rank) = if Capabilities::of(app).has_full_interface {
        (Slot::Menu, 105)
    } else {
        (Slot::GameBar, 10)
    };
    let rules_in_play =
        offer(slot, rank, text!("rules"), Icon::Book, RULES).run_if(in_state(Screen::PLAY));
    let courses = (
        offer(Slot::GameActions, 10, text!("learn"), Icon::Bulb, LESSONS),
        offer(Slot::GameActions, 20, text!("puzzles"), Icon::Puzzle, PUZZLES),
    );
    app.add_dialog(LESSONS, lessons)
        .add_dialog(PUZZLES, puzzles::show)
        .add_dialog(RULES, rules)
        .add_dialog(CREDITS, credits)
        .add_entries((
            courses.run_if(in_view(|kind| kind.house_variant().is_none())),
            offer(Slot::GameLinks, 30, text!("rules"), Icon::Book, RULES),
            rules_in_play,
            offer(Slot::Menu, 230, text!("credits"), Icon::Emblem, CREDITS),
        ))
        .bind(&[Trigger::Letter('i'), Trigger::Ctrl('i')], Scope::AnyScreen, Control::Open(RULES));
}

const FIGURE: f32 = 230.0;

fn lessons(
    mut canvas: Canvas,
    (view, open): (Res<GameInView>, Res<OpenDialog>),
    progress: Res<Stored<Progress>>,
    mut lessons: Local<Vec<Course>>,
) -> Result {
    if open.is_changed() {
        *lessons = fangyuan_learn::lessons(&view.0);
    }
    let title = text!("learn-title", game = canvas.kit.game(&view.0).title);
    canvas.dialog(&title, 660.0, |ui, kit, out| {
        kit.section_heading(ui, &text!("lessons"));
        let next = lessons.iter().position(|lesson| !progress.has(&lesson.id));
        lesson_buttons(ui, kit, &lessons, (&progress, next), out);
        kit.section_heading(ui, &text!("learn-practice"));
        let puzzles = kit.button(&text!("learn-puzzles")).icon(Icon::Puzzle);
        if puzzles.primary(next.is_none()).width(ui.available_width()).pressed(ui) {
            out.toggle(PUZZLES);
        }
    })
}

/// A button for each lesson. The one at `highlighted` is the likely choice.
fn lesson_buttons(
    ui: &mut Ui,
    kit: &UiKit,
    lessons: &[Course],
    (progress, highlighted): (&Progress, Option<usize>),
    out: &mut UiActions,
) {
    for (index, lesson) in lessons.iter().enumerate() {
        let icon = if progress.has(&lesson.id) { Icon::Tick } else { Icon::Play };
        let button = kit.button(&lesson.title).icon(icon).primary(highlighted == Some(index));
        if button.width(ui.available_width()).pressed(ui) {
            out.trigger(BeginCourse(lesson.clone()));
        }
    }
}

fn rules(
    mut canvas: Canvas,
    (view, open): (Res<GameInView>, Res<OpenDialog>),
    mut page: Local<Vec<Section>>,
) -> Result {
    if open.is_changed() {
        *page = fangyuan_learn::page(&view.0);
    }
    let words = canvas.kit.game(&view.0);
    canvas.dialog(&text!("rules-title", game = &*words.title), 900.0, |ui, kit, _| {
        reading(ui, &words.title, |ui| {
            kit.text(ui, words.about, style::sans(kit.sizes.name), kit.palette.text);
            for section in &*page {
                let is_beside = section.figure.is_some() && !kit.layout.is_column;
                let across = Layout::left_to_right(Align::Min);
                ui.with_layout(
                    if is_beside { across } else { Layout::top_down(Align::Min) },
                    |ui| {
                        let width =
                            ui.available_width() - if is_beside { FIGURE + 24.0 } else { 0.0 };
                        ui.vertical(|ui| {
                            ui.set_width(width - 12.0);
                            passage(ui, kit, &section.heading, &section.text);
                        });
                        let Some(figure) = &section.figure else { return };
                        let area: Rect = ui.allocate_space(vec2(FIGURE, FIGURE)).1;
                        let (place, size) =
                            thumbnail::paint(ui.painter(), kit, &board_state(&figure.game), area);
                        for (colour, width) in
                            [(kit.board_colours.ink, 4.0), (kit.board_colours.gold, 2.0)]
                        {
                            figure.marked.iter().for_each(|&at| {
                                _ = ui.painter().circle_stroke(
                                    place(at),
                                    0.54 * size - width / 2.0,
                                    Stroke::new(width, colour.egui()),
                                )
                            });
                        }
                    },
                );
            }
        });
    })
}

fn credits(mut canvas: Canvas) -> Result {
    canvas.dialog(&text!("credits"), 900.0, |ui, kit, _| {
        reading(ui, "credits", |ui| {
            for (heading, text) in [
                (text!("game-torus"), text!("torus-origin")),
                (text!("game-shape"), text!("shape-origin")),
                (text!("game-geometric"), text!("geometric-origin")),
                (text!("credits-fangqi"), text!("fangqi-origin")),
                (text!("game-battle-group"), text!("battle-group-origin")),
            ] {
                passage(ui, kit, &heading, &text);
            }
            passage(ui, kit, &text!("app-name"), &text!("credits-program"));
            passage(ui, kit, &text!("credits-fonts-heading"), &text!("credits-fonts"));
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

fn passage(ui: &mut Ui, kit: &UiKit, heading: &Text, text: &Text) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = kit.sizes.tight;
        kit.text(ui, kit.say(heading), style::serif(kit.sizes.lead), kit.palette.text);
        kit.say(text).lines().for_each(|paragraph| kit.paragraph(ui, paragraph));
    });
}
