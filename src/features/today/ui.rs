//! Today's dialog.

use bevy::prelude::{Command, DetectChanges, Local, Res, ResMut, Result, World};
use bevy_egui::egui::vec2;
use fangyuan_learn::{Course, Today};
use fangyuan_rules::{Text, text};
use fangyuan_session::{Opponent, Player};
use fangyuan_store::{Daily, GameResult, Journal};
use fangyuan_table::Mode;

use super::DailyPuzzle;
use crate::base::{Notices, Stored, SystemClipboard};
use crate::game::{BeginCourse, RUN_TIME, Records, Streak, lifecycle};
use crate::ui::{Badge, Canvas, Icon, OpenDialog, UiKit, style};

const TILE_HEIGHT: f32 = 68.0;

/// The day's tasks, chosen when the dialog opens.
pub struct Tasks {
    today: Today,
    puzzle: Course,
    opponent: Opponent,
}

pub fn show(
    mut canvas: Canvas,
    (records, open): (Records, Res<OpenDialog>),
    (mut clipboard, mut notices): (SystemClipboard, ResMut<Notices>),
    mut tasks: Local<Option<Tasks>>,
) -> Result {
    let learner = records.learner();
    tasks.take_if(|_| open.is_changed());
    let tasks = &*tasks.get_or_insert_with(|| {
        let today = Today::on(fangyuan_store::today());
        Tasks { puzzle: today.puzzle(learner), opponent: today.opponent(learner), today }
    });
    let (Tasks { today, puzzle, .. }, journal) = (tasks, learner.journal);
    let (day, days) = (journal.day(&today.date), journal.streak(&today.date));
    let opponent = day.opponent.unwrap_or(tasks.opponent);
    canvas.dialog(&text!("today-title", date = &*today.date), 560.0, |ui, kit, out| {
        let streak = kit.say(&text!("today-streak", days = days));
        let colour = if days > 0 { kit.palette.gold } else { kit.palette.text };
        kit.text(ui, &streak, style::bold(kit.sizes.lead), colour);
        kit.paragraph(ui, kit.say(&text!("today-rule")));
        let [puzzle_words, game_words] = words(kit, tasks, opponent, &day);
        let mut tile = |is_done: bool, badge, words: [String; 2]| {
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), TILE_HEIGHT));
            kit.card(ui, area, false);
            let is_pressed = kit
                .tile(ui, area, if is_done { Badge::Done } else { badge }, words, false)
                .clicked();
            if is_pressed {
                out.close_dialog();
            }
            is_pressed
        };
        let best = text!("run-about", best = journal.of(puzzle.kind.id()).best_run);
        let run = text!("today-run", game = kit.game(&puzzle.kind).title);
        let pressed = [
            tile(day.flawless.is_some(), Badge::Icon(Icon::Puzzle), puzzle_words.clone()),
            tile(day.game.is_some(), Badge::Player(Player::Opponent(opponent)), game_words.clone()),
            tile(false, Badge::Icon(Icon::Hurry), [kit.say(&run), kit.say(&best)]),
        ];
        match pressed {
            [true, ..] => out.run(begin_puzzle(today.date.clone(), puzzle.clone())),
            [_, true, _] => out.run(lifecycle::begin(today.session(opponent), Mode::Play)),
            [.., true] => out.run(Streak::begin(puzzle.kind.clone(), Some(RUN_TIME))),
            _ => {}
        }
        if kit
            .button(&text!("today-copy"))
            .icon(Icon::Share)
            .small()
            .enabled(day.is_played())
            .pressed(ui)
        {
            let played = [(day.flawless.is_some(), puzzle_words), (day.game.is_some(), game_words)];
            let lines = played
                .into_iter()
                .filter(|(is_played, _)| *is_played)
                .map(|(_, words)| words.join(" · "));
            let head = kit.say(&text!("today-shared", date = &*today.date));
            clipboard.write(
                &[head].into_iter().chain(lines).chain([streak]).collect::<Vec<_>>().join("\n"),
            );
            notices.tell(text!("today-copied"));
            out.redraw();
        }
    })
}

/// The puzzle's and the game's name, each with how it went or what it is.
fn words(kit: &UiKit, tasks: &Tasks, opponent: Opponent, day: &Daily) -> [[String; 2]; 2] {
    let puzzle = match day.flawless {
        None => text!("today-puzzle-open"),
        Some(true) => text!("today-puzzle-solved"),
        Some(false) => text!("today-puzzle-missed"),
    };
    let game = match day.game {
        None => text!("today-game-open"),
        Some(GameResult::Won) => text!("today-game-won"),
        Some(GameResult::Drawn) => text!("today-game-drawn"),
        Some(GameResult::Lost) => text!("today-game-lost"),
    };
    let rating = tasks.puzzle.rating.map_or(0, |rating| rating.0);
    let lines: [[Text; 2]; 2] = [
        [
            text!("today-puzzle", game = kit.game(&tasks.puzzle.kind).title),
            puzzle.with("rating", rating),
        ],
        [
            text!("today-game", game = kit.game(&tasks.today.kind()).title),
            game.with("name", opponent.name()),
        ],
    ];
    lines.map(|pair| pair.map(|text| kit.say(&text)))
}

fn begin_puzzle(date: String, puzzle: Course) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.resource_mut::<Stored<Journal>>().day_mut(&date).puzzle = Some(puzzle.id.clone());
        world.insert_resource(DailyPuzzle(date));
        world.trigger(BeginCourse(puzzle));
    }
}
