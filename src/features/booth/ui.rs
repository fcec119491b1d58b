//! A booth's own screens and dialogs.

use bevy::prelude::{DetectChanges, Res, ResMut, Result, Time, World};
use bevy_egui::egui::{Color32, Mesh, Rect, Ui, vec2};
use fangyuan_content::Language;
use fangyuan_learn::Course;
use fangyuan_rules::{Ending, GameKind, Message, message};
use fangyuan_store::Progress;
use qrcode::QrCode;

use super::attract::Show;
use super::short_game::ShortGame;
use super::{Booth, note_start};
use crate::base::{Screen, Settings, Stored};
use crate::board::{Boards, Effects};
use crate::game::course::next_course;
use crate::game::ui::status::verdict;
use crate::game::{ActiveGame, BeginCourse, Catalogue, CurrentCourse, Mode, catalogue};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Canvas, Cut, Dialog, Icon, Lettering, Outbox, UiKit, page, style};

const CODE_SIZE: f32 = 190.0;

pub fn attract(mut canvas: Canvas, mut boards: Boards, show: Res<Show>) -> Result {
    let (ui, kit) = (&mut canvas.root()?, &canvas.kit);
    let mut area = ui.max_rect().shrink2(vec2(40.0, 20.0));
    let (head, caption) = (area.cut_top(64.0, 0.0), area.cut_bottom(64.0, 0.0));
    boards.solid(ui, kit, area);
    page::brand(&mut row(ui, head), kit);
    kit.line(
        &mut row_from_right(ui, head),
        kit.say(&message!("attract-invite")),
        style::bold(kit.sizes.heading),
        kit.palette.teal,
    );
    let title = kit.game(show.kind.as_ref().unwrap_or(&GameKind::Torus)).title;
    ui.painter().centred(
        head.center(),
        title,
        style::serif(kit.sizes.display - 8.0),
        kit.palette.text,
    );
    let text = show
        .caption
        .as_ref()
        .map(|caption| kit.say(caption))
        .or(show.kind.as_ref().map(|kind| kit.game(kind).tagline));
    ui.painter().centred(
        caption.center(),
        text.unwrap_or_default(),
        style::sans(kit.sizes.heading),
        kit.palette.text,
    );
    Ok(())
}

pub fn welcome(
    mut canvas: Canvas,
    mut boards: Boards,
    mut catalogue: ResMut<Catalogue>,
    progress: Res<Stored<Progress>>,
) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    let mut hero = ui.max_rect().shrink2(vec2(32.0, 0.0));
    let mut shelf = hero.cut_right(hero.width() * 0.52, 32.0);
    page::brand(&mut row(ui, hero.cut_top(76.0, 0.0)), kit);
    hero.max.y -= 24.0;
    let rows = [hero.cut_bottom(56.0, 10.0), hero.cut_bottom(56.0, 8.0)];
    let mut text = column(ui, hero.cut_bottom(96.0, 0.0));
    boards.solid(ui, kit, hero);
    let card = &catalogue.cards[catalogue.chosen];
    text.spacing_mut().item_spacing.y = 2.0;
    kit.line(&mut text, &card.words.title, style::serif(kit.sizes.display - 8.0), kit.palette.text);
    kit.paragraph(&mut text, &card.words.about);
    offers(ui, kit, [rows[1], rows[0]], &card.kind, &progress, out);

    let mut links = row_from_right(ui, shelf.cut_top(76.0, 0.0));
    let languages = Language::ALL.iter().map(|&language| (language, language.name().to_owned()));
    if let Some(language) = kit.choice(&mut links, &kit.locale.language, languages) {
        out.run(move |world: &mut World| {
            world.resource_mut::<Settings>().language = Some(language)
        });
        out.redraw();
    }
    if kit.button(&message!("booth-tour")).icon(Icon::Ring).small().pressed(&mut links) {
        out.go_to(Screen::Explore);
    }
    if kit.button(&message!("credits")).only(Icon::Star).quiet().pressed(&mut links) {
        out.toggle(Dialog::Credits);
    }
    if let Some(index) = catalogue::ui::cards(ui, kit, (&catalogue, &progress), shelf) {
        catalogue.choose(index);
        out.redraw();
    }
    Ok(())
}

/// The four ways to begin a game, two to a row.
fn offers(
    ui: &mut Ui,
    kit: &UiKit,
    rows: [Rect; 2],
    kind: &GameKind,
    progress: &Progress,
    out: &mut Outbox,
) {
    let (mut rows, width) =
        (rows.map(|area| row(ui, area)), (rows[0].width() - kit.sizes.gap) / 2.0);
    let button = |name: Message, icon| kit.button(&name).icon(icon).width(width);
    let first_open = |all: Vec<Course>| {
        all.iter().find(|course| !progress.has(&course.id)).or(all.first()).cloned()
    };
    if button(message!("booth-lesson"), Icon::Bulb).primary(true).pressed(&mut rows[0]) {
        start(first_open(fangyuan_learn::lessons(kind)), out);
    }
    if button(message!("booth-puzzle"), Icon::Star).pressed(&mut rows[0]) {
        start(first_open(fangyuan_learn::puzzles(kind)), out);
    }
    for (name, icon, with_friend) in [
        (message!("booth-alone"), Icon::Play, false),
        (message!("booth-friend"), Icon::People, true),
    ] {
        if button(name, icon).pressed(&mut rows[1]) {
            out.run(ShortGame::begin(kind.clone(), with_friend));
        }
    }
}

fn start(course: Option<Course>, out: &mut Outbox) {
    if let Some(course) = course {
        out.trigger(BeginCourse(course));
        out.run(note_start);
    }
}

pub fn end_card(
    mut canvas: Canvas,
    (booth, active, current): (Res<Booth>, Res<ActiveGame>, Option<Res<CurrentCourse>>),
    (progress, effects, time): (Res<Stored<Progress>>, Res<Effects>, Res<Time>),
    short_game: Option<Res<ShortGame>>,
) -> Result {
    let (Canvas { contexts, kit, out }, kind) = (&mut canvas, &active.setup().kind);
    if !booth.is_finished {
        return Ok(());
    } else if active.is_changed() || time.elapsed_secs_f64() < effects.followed_at + 1.0 {
        out.redraw();
        return Ok(());
    }
    let course =
        current.as_ref().filter(|_| active.mode() == Mode::Exercise).map(|current| &current.course);
    let title = active.outcome().filter(|_| course.is_none()).map_or(
        message!("exercise-right"),
        |outcome| match &short_game {
            Some(game) if outcome.ending == Ending::Recorded => game.ending(&active),
            _ => verdict(outcome, active.game().colours()),
        },
    );
    kit.dialog(contexts.ctx_mut()?, &kit.say(&title), 720.0, |ui| {
        ui.horizontal_top(|ui| {
            let code = booth.plan.code();
            ui.vertical(|ui| {
                ui.set_width(
                    ui.available_width() - code.as_ref().map_or(0.0, |_| CODE_SIZE + kit.sizes.gap),
                );
                kit.text(
                    ui,
                    kit.game(kind).title,
                    style::serif(kit.sizes.heading),
                    kit.palette.text,
                );
                kit.paragraph(
                    ui,
                    kit.say(&Message::new(format!(
                        "by-{}",
                        if matches!(kind, GameKind::Fangqi(_)) { "fangqi" } else { kind.id() }
                    ))),
                );
                kit.text(
                    ui,
                    booth.plan.text(kit.locale.language),
                    style::sans(kit.sizes.name),
                    kit.palette.text,
                );
            });
            if let Some(code) = code {
                paint_code(ui, &code);
            }
        });
        kit.buttons(ui, |ui| {
            if kit.button(&message!("booth-others")).primary(true).pressed_or_entered(ui) {
                out.go_to(Screen::Home);
            }
            if kit
                .button(&if course.is_some() {
                    message!("booth-alone")
                } else {
                    message!("rematch")
                })
                .icon(Icon::Play)
                .pressed(ui)
            {
                out.run(ShortGame::begin(
                    kind.clone(),
                    active.players().first == active.players().second,
                ));
            }
            if let Some(course) = course
                && kit.button(&message!("booth-more")).icon(Icon::Right).pressed(ui)
            {
                start(next_course(course, &progress).or(Some(course.clone())), out);
            }
        });
    });
    Ok(())
}

/// Black on white with a margin, whatever the theme, since that is what cameras read.
fn paint_code(ui: &mut Ui, code: &QrCode) {
    let ((_, area), mut mesh) = (ui.allocate_space(vec2(CODE_SIZE, CODE_SIZE)), Mesh::default());
    let pitch = CODE_SIZE / (code.width() + 8) as f32;
    mesh.add_colored_rect(area, Color32::WHITE);
    for (index, _) in code
        .to_colors()
        .into_iter()
        .enumerate()
        .filter(|(_, colour)| *colour == qrcode::Color::Dark)
    {
        let corner = area.min
            + vec2((index % code.width() + 4) as f32, (index / code.width() + 4) as f32) * pitch;
        mesh.add_colored_rect(Rect::from_min_size(corner, vec2(pitch, pitch)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}

/// Any input answers it, so its button needs no action of its own.
pub fn countdown(mut canvas: Canvas, booth: Res<Booth>) -> Result {
    let (Canvas { contexts, kit, .. }, Some(seconds)) = (&mut canvas, booth.countdown()) else {
        return Ok(());
    };
    kit.dialog(contexts.ctx_mut()?, &kit.say(&message!("booth-there")), 480.0, |ui| {
        kit.text(
            ui,
            kit.say(&message!("booth-countdown", seconds = seconds)),
            style::sans(kit.sizes.name),
            kit.palette.text,
        );
        kit.buttons(ui, |ui| _ = kit.button(&message!("booth-here")).primary(true).show(ui));
    });
    Ok(())
}
