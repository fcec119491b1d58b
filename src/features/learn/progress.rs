//! The page of a player's progress in one game.

use bevy::prelude::{DetectChanges, Local, Res, Result};
use bevy_egui::egui::{Align2, Rect, Stroke, Ui, pos2, vec2};
use fangyuan_learn::{Course, Rating};
use fangyuan_rules::{BySide, Game, Setup, text};
use fangyuan_session::{Level, Player, Session};
use fangyuan_store::{History, Progress, PuzzleTry};
use fangyuan_table::Mode;

use super::dialogs::lesson_buttons;
use super::training::PlayerStats;
use crate::base::Stored;
use crate::game::lifecycle::begin;
use crate::game::{GameInView, levels, team};
use crate::ui::layout::row;
use crate::ui::{Canvas, CentredText, Cut, Icon, OpenDialog, Paint, UiActions, UiKit, style};

const ROW_HEIGHT: f32 = 28.0;
const COUNT_WIDTH: f32 = 64.0;

pub fn show(
    mut canvas: Canvas,
    (view, open): (Res<GameInView>, Res<OpenDialog>),
    (progress, history): (Res<Stored<Progress>>, Res<Stored<History>>),
    mut courses: Local<[Vec<Course>; 2]>,
) -> Result {
    let kind = &view.0;
    if open.is_changed() {
        *courses = [fangyuan_learn::lessons, fangyuan_learn::puzzles].map(|list| list(kind));
    }
    let setup =
        if kind.profile().has_teams { team::plain_chess() } else { Setup::new(kind.clone()) };
    let (levels, stats) =
        (levels::levels(&Game::new(&setup)?), PlayerStats::of(kind, &progress, &history));
    let title = text!("progress-title", game = canvas.kit.game(kind).title);
    canvas.dialog(&title, 920.0, |ui, kit, out| {
        ui.spacing_mut().item_spacing = vec2(kit.sizes.margin, kit.sizes.snug);
        kit.columns(ui, 2, |ui, column| {
            if column == 0 {
                return learning(ui, kit, &courses, stats, out);
            }
            let beaten = progress.beaten(kind.id());
            results(ui, kit, &levels, beaten, stats);
            next_level(ui, kit, (&levels, beaten), setup.clone(), out);
        });
    })
}

fn learning(
    ui: &mut Ui,
    kit: &UiKit,
    [lessons, puzzles]: &[Vec<Course>; 2],
    stats: PlayerStats,
    out: &mut UiActions,
) {
    if lessons.is_empty() {
        return kit.paragraph(ui, kit.say(&text!("progress-house")));
    }
    kit.section_heading(
        ui,
        &text!("lessons-done", done = stats.solved(lessons), total = lessons.len()),
    );
    lesson_buttons(ui, kit, lessons, (stats.progress, None), out);
    ui.add_space(kit.sizes.snug);
    let (solved, Rating(rating)) = (stats.solved(puzzles), stats.rating(puzzles));
    kit.section_heading(ui, &text!("puzzles-solved", solved = solved, total = puzzles.len()));
    let rating = kit.say(&text!("your-rating", rating = rating));
    kit.line(ui, rating, style::bold(kit.sizes.name), kit.palette.text);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), 150.0));
    graph(ui, kit, kit.card(ui, area, false), stats.history.tries());
}

/// The rating after each try, from the first one's day to the last one's.
fn graph(ui: &Ui, kit: &UiKit, mut area: Rect, tries: &[PuzzleTry]) {
    let (painter, palette, font) = (ui.painter(), kit.palette, style::sans(kit.sizes.caption));
    let (Some(first), Some(last)) = (tries.first(), tries.last()) else {
        let text = kit.say(&text!("progress-no-tries"));
        return painter.centred(area.center(), text, font, palette.muted);
    };
    let write = |at, align, text: String| {
        painter.text(at, align, text, font.clone(), palette.muted.egui());
    };
    let (scale, dates) =
        (area.cut_left(34.0, kit.sizes.snug), area.cut_bottom(12.0, kit.sizes.snug));
    write(dates.left_center(), Align2::LEFT_CENTER, first.date.clone());
    write(dates.right_center(), Align2::RIGHT_CENTER, last.date.clone());

    let ratings = tries.iter().map(|it| f32::from(it.rating));
    let low = (ratings.clone().fold(f32::MAX, f32::min) / 100.0).floor() * 100.0;
    let high = (ratings.clone().fold(0.0, f32::max) / 100.0).floor() * 100.0 + 100.0;
    let height = |rating: f32| area.max.y - area.height() * (rating - low) / (high - low);
    for rating in [low, high] {
        write(pos2(scale.max.x, height(rating)), Align2::RIGHT_CENTER, rating.to_string());
        painter.hline(area.x_range(), height(rating), Stroke::new(1.0, palette.line.egui()));
    }
    let step = area.width() / (tries.len().max(2) - 1) as f32;
    let back = |(age, rating)| pos2(area.max.x - step * age as f32, height(rating));
    let places: Vec<_> = ratings.rev().enumerate().map(back).collect();
    painter.circle_filled(places[0], 4.0, palette.teal.egui());
    painter.line(places, Stroke::new(2.0, palette.teal.egui()));
}

/// A row for each level. Those up to the best one beaten have a tick.
fn results(ui: &mut Ui, kit: &UiKit, levels: &[Level], beaten: Option<Level>, stats: PlayerStats) {
    kit.section_heading(ui, &text!("progress-results"));
    let size = vec2(ui.available_width(), ROW_HEIGHT * (levels.len() + 1) as f32);
    let (_, mut table) = ui.allocate_space(size);
    let mut line = |name: String, counts: [String; 3], has_tick: bool, colour| {
        let (mut area, font) = (table.cut_top(ROW_HEIGHT, 0.0), style::sans(kit.sizes.body));
        let tick = area.cut_left(16.0, kit.sizes.snug).center();
        if has_tick {
            Icon::Tick.paint(ui.painter(), tick, 14.0, kit.palette.teal.egui());
        }
        let name_area = area.cut_left(area.width() - 3.0 * COUNT_WIDTH, 0.0);
        kit.line(&mut row(ui, name_area), name, font.clone(), colour);
        for count in counts {
            kit.line(&mut row(ui, area.cut_left(COUNT_WIDTH, 0.0)), count, font.clone(), colour);
        }
    };
    let heads = [text!("progress-won"), text!("progress-drawn"), text!("progress-lost")];
    line(String::new(), heads.map(|head| kit.say(&head)), false, kit.palette.muted);
    for &level in levels {
        let (counts, is_beaten) = (stats.history.results(level), Some(level) <= beaten);
        let is_met = is_beaten || counts != [0; 3];
        line(
            kit.say(&text!("computer", level = level.number(), name = level.name())),
            counts.map(|count| if count > 0 { count.to_string() } else { "–".into() }),
            is_beaten,
            if is_met { kit.palette.text } else { kit.palette.muted },
        );
    }
}

fn next_level(
    ui: &mut Ui,
    kit: &UiKit,
    (levels, beaten): (&[Level], Option<Level>),
    setup: Setup,
    out: &mut UiActions,
) {
    let Some(&level) = levels.iter().find(|&&level| Some(level) > beaten).or(levels.last()) else {
        return;
    };
    let best = beaten.map_or(text!("progress-none-beaten"), |best| {
        text!("level-beaten", level = best.number(), name = best.name())
    });
    kit.paragraph(ui, kit.say(&best));
    let name = text!("progress-next", level = level.number(), name = level.name());
    let button = kit.button(&name).icon(Icon::Play).primary(true).width(ui.available_width());
    if button.pressed(ui)
        && let Ok(session) =
            Session::new(setup, BySide::new(Player::Person, Player::Computer(level)))
    {
        out.run(begin(session, Mode::Play));
    }
}
