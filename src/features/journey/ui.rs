//! The journey's screen: the map, and a card for the stop in view.

use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::egui::{Rect, Stroke, Ui, vec2};
use fangyuan_learn::{Learner, Stop, Task};
use fangyuan_rules::text;
use fangyuan_session::Player;

use super::{Place, begin, map};
use crate::game::{Catalogue, GameInView, Journey, Records};
use crate::ui::layout::column;
use crate::ui::{
    Badge, Canvas, Cut, Icon, Paint, Scroll, UiActions, UiKit, page, scroll, speech, style,
};

const CARD_WIDTH: f32 = 460.0;
const TASK_HEIGHT: f32 = 64.0;
/// The heights of the card and the map on a narrow screen.
const STACKED_HEIGHTS: [f32; 2] = [640.0, 400.0];

pub fn show(
    mut canvas: Canvas,
    (mut place, mut in_view): (ResMut<Place>, ResMut<GameInView>),
    (journey, catalogue, records): (Res<Journey>, Res<Catalogue>, Records),
) -> Result {
    let ui = &mut canvas.root()?;
    let (Canvas { kit, out, .. }, learner) = (&mut canvas, records.learner());
    let [mut bar, mut map] = page::cover(ui, kit);
    let card = if kit.layout.is_column {
        let mut column = Scroll::begin(ui);
        bar = column.panel(ui, kit.layout.bar_height);
        let [card, below] = STACKED_HEIGHTS.map(|height| column.panel(ui, height));
        column.end(ui, kit);
        map = below;
        card
    } else {
        map.cut_right(CARD_WIDTH, kit.sizes.margin)
    };
    let (medals, total) = journey.medals(learner);
    page::bar(ui, kit, out, bar, &kit.say(&text!("journey")), true, |_, _| {
        kit.say(&text!("journey-medals", medals = medals, total = total))
    });
    let following = (place.stop + 1 < journey.len()).then_some(place.stop + 1);
    let goes_on =
        stop(ui, kit, card, (&journey[place.stop], following.map(|it| &journey[it])), learner, out);
    let pressed = map::show(ui, kit, map, (&journey, &catalogue, learner), place.stop);
    if let Some(index) = pressed.or(following.filter(|_| goes_on)) {
        place.stop = index;
        scroll::to_top(ui.ctx());
        out.redraw();
    }
    in_view.0.clone_from(&journey[place.stop].kind);
    Ok(())
}

/// Returns whether the player wants to go on to the following stop.
fn stop(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    (stop, following): (&Stop, Option<&Stop>),
    learner: Learner,
    out: &mut UiActions,
) -> bool {
    let (palette, sizes) = (kit.palette, kit.sizes);
    let mut inner = kit.card(ui, area, false).shrink(kit.layout.pick(sizes.snug, 0.0));
    let foot = &mut column(ui, inner.cut_bottom(sizes.button, sizes.gap));
    let (ui, title) = (&mut column(ui, inner), kit.game(&stop.kind).title);
    ui.spacing_mut().item_spacing.y = sizes.snug;
    speech::announce(ui.ctx(), "stop", &title);
    kit.line(ui, title, style::serif(kit.layout.pick(sizes.score, sizes.title)), palette.text);
    kit.paragraph(ui, kit.say(&stop.origin()));
    ui.add_space(sizes.snug);
    let next = stop.next(learner).and_then(|index| stop.tasks().nth(index));
    for (tasks, is_earned) in stop.medals.iter().zip(stop.earned(learner)) {
        let (_, mut group) =
            ui.allocate_space(vec2(inner.width(), TASK_HEIGHT * tasks.len() as f32));
        let rule = Stroke::new(1.0, palette.line.egui());
        ui.painter().hline(group.x_range(), group.min.y - sizes.tight, rule);
        kit.medals(ui.painter(), group.cut_right(sizes.margin, sizes.tight).center(), &[is_earned]);
        for task in tasks {
            let badge = if stop.is_done(task, learner) { Badge::Done } else { badge(task) };
            let words = stop.words(task, learner).map(|text| kit.say(&text));
            if kit
                .tile(ui, group.cut_top(TASK_HEIGHT, 0.0), badge, words, Some(task) == next)
                .clicked()
            {
                out.run(begin(task.clone()));
            }
        }
    }
    let name = match (next, following) {
        (Some(task), _) => text!("journey-start", task = stop.words(task, learner)[0].clone()),
        (None, Some(following)) => text!("journey-next-stop", game = following.name()),
        (None, None) => return false,
    };
    let is_pressed = kit.button(&name).primary(true).width(inner.width()).pressed_or_entered(foot);
    if let Some(task) = next.filter(|_| is_pressed) {
        out.run(begin(task.clone()));
    }
    is_pressed && next.is_none()
}

fn badge(task: &Task) -> Badge {
    match *task {
        Task::Lesson => Badge::Icon(Icon::Bulb),
        Task::Puzzles(_) => Badge::Icon(Icon::Puzzle),
        Task::Tour(_) => Badge::Icon(Icon::Ring),
        Task::Drill(_) => Badge::Icon(Icon::Star),
        Task::Short(it) | Task::Game(it) | Task::Team(it) => Badge::Player(Player::Opponent(it)),
    }
}
