//! The teacher's page: what each member has done in their profile.

use bevy::prelude::{App, OnEnter, Res, ResMut, Resource, Result};
use bevy_egui::egui::{Rect, ScrollArea, Ui, vec2};
use fangyuan_learn::{Learner, Stop};
use fangyuan_rules::text;
use fangyuan_store::{Club, DataDir, History, Journal, Persistent, Progress, Repository};

use super::lead_back;
use crate::base::{BoardUse, Screen, Storage, Stored};
use crate::game::Journey;
use crate::ui::layout::{column, row};
use crate::ui::{Canvas, Cut, Paint, Register, UiKit, page, speech, style};

pub const CLASS: Screen = Screen::new("Class", BoardUse::None);
const ROW_HEIGHT: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Class>()
        .add_systems(OnEnter(CLASS), (read, lead_back))
        .add_screen(CLASS, show);
}

#[derive(Resource, Default)]
struct Class(Vec<Pupil>);

struct Pupil {
    name: String,
    /// For each stop of the journey.
    medals: Vec<Vec<bool>>,
    /// The medals, the puzzles solved, and the games saved.
    totals: [usize; 3],
}

impl Pupil {
    fn read(name: &str, dir: Option<DataDir>, stops: &[Stop]) -> Self {
        fn value<T: Persistent>(dir: Option<&DataDir>) -> T {
            dir.map(|dir| Repository::<T>::open(dir).value().clone()).unwrap_or_default()
        }
        let dir = dir.as_ref();
        let (progress, history, journal): (Progress, History, Journal) =
            (value(dir), value(dir), value(dir));
        let learner = Learner { progress: &progress, history: &history, journal: &journal };
        let medals: Vec<_> = stops.iter().map(|stop| stop.earned(learner).to_vec()).collect();
        let earned = medals.iter().flatten().filter(|&&is_earned| is_earned).count();
        let puzzles = stops.iter().map(|stop| learner.puzzles_solved(&stop.kind)).sum();
        Self {
            name: name.into(),
            medals,
            totals: [earned, puzzles, dir.map_or(0, |dir| dir.games().len())],
        }
    }
}

fn read(
    mut class: ResMut<Class>,
    club: Res<Stored<Club>>,
    storage: Res<Storage>,
    journey: Res<Journey>,
) {
    storage.writer.wait();
    let dir = |name| club.profile(name).map(|number| storage.dir.in_profile(Some(number)));
    class.0 =
        club.roster.players.keys().map(|name| Pupil::read(name, dir(name), &journey)).collect();
}

fn show(mut canvas: Canvas, (class, journey): (Res<Class>, Res<Journey>)) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    let [bar, body] = page::cover(ui, kit);
    page::bar(ui, kit, out, bar, &kit.say(&text!("class")), true, |_, _| {
        kit.say(&text!("class-about"))
    });
    let (mut body, games) = (kit.card(ui, body, false), kit.layout.pick(journey.len(), 0));
    let totals =
        [text!("class-medals"), text!("puzzles"), text!("class-games")].map(|it| kit.say(&it));
    let heads = totals.into_iter().chain(journey.iter().map(|stop| kit.game(&stop.kind).title));
    for (cell, head) in cells(body.cut_top(1.5 * ROW_HEIGHT, 0.0), games).1.zip(heads) {
        let words = ui.painter().layout(
            head,
            style::sans(kit.sizes.caption),
            kit.palette.muted.egui(),
            cell.width() - 6.0,
        );
        ui.painter().galley(cell.center() - words.size() / 2.0, words, kit.palette.muted.egui());
    }
    let ui = &mut column(ui, body);
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        class.0.len(),
        |ui, rows| {
            for index in rows {
                let (_, line) = ui.allocate_space(vec2(body.width(), ROW_HEIGHT));
                if index % 2 == 0 {
                    ui.painter().rect_filled(line, 6.0, kit.palette.raised.egui());
                }
                pupil(ui, kit, &class.0[index], line, games);
            }
        },
    );
    Ok(())
}

/// A row's place for the name, and for the three totals and each game.
fn cells(mut line: Rect, games: usize) -> (Rect, impl Iterator<Item = Rect>) {
    let width = line.width() / (games + 5) as f32;
    (line.cut_left(2.0 * width, 0.0), (0..games + 3).map(move |_| line.cut_left(width, 0.0)))
}

fn pupil(
    ui: &mut Ui,
    kit: &UiKit,
    Pupil { name, medals, totals }: &Pupil,
    line: Rect,
    games: usize,
) {
    let (first, mut rest) = cells(line, games);
    kit.line(
        &mut row(ui, first.shrink2(vec2(kit.sizes.snug, 0.0))),
        name,
        style::bold(kit.sizes.body),
        kit.palette.text,
    );
    for (total, cell) in totals.iter().zip(&mut rest) {
        kit.banner(ui, cell, total.to_string(), style::sans(kit.sizes.body), kit.palette.text);
    }
    medals
        .iter()
        .zip(rest)
        .for_each(|(earned, cell)| kit.medals(ui.painter(), cell.center(), earned));
    let [earned, puzzles, played] = *totals;
    speech::picture(
        ui,
        line,
        &kit.say(&text!(
            "class-line",
            name = &**name,
            medals = earned,
            puzzles = puzzles,
            games = played
        )),
    );
}
