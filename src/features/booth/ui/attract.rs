//! The attract screen: the captions and the invitation around the board.

use bevy::prelude::{Local, Res, Result};
use bevy_egui::egui::{Key, Rect, Ui, vec2};
use fangyuan_content::{Language, Texts};
use fangyuan_rules::text;

use crate::board::Boards;
use crate::features::booth::SETUP;
use crate::game::ProjectorFeed;
use crate::ui::layout::{row, row_from_right};
use crate::ui::paint::paint_around;
use crate::ui::{Canvas, Cut, Exhibitor, Icon, Paint, UiKit, page, style};

pub struct Invitations(Vec<String>);

impl Default for Invitations {
    fn default() -> Self {
        let say = |&language: &Language| Texts::new(language).say(&text!("attract-invite"));
        Self(Language::ALL.iter().map(say).collect())
    }
}

pub fn show(
    mut canvas: Canvas,
    mut boards: Boards,
    (feed, exhibitor): (Res<ProjectorFeed>, Res<Exhibitor>),
    invitations: Local<Invitations>,
) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    let mut area = ui.max_rect().shrink2(vec2(32.0, 20.0));
    let head = area.cut_top(60.0, 0.0);
    let (invitation, caption) =
        (area.cut_bottom(92.0, kit.sizes.tight), area.cut_bottom(52.0, 0.0));
    if boards.surface().spread > 0.0 || boards.ride.is_on() {
        // In these views the board fills the window, so the text needs a backdrop.
        let band = ui.max_rect().with_min_y(area.min.y).with_max_y(area.max.y);
        paint_around(ui.painter(), ui.max_rect(), band, kit.palette.ink.faded(0.92).egui());
    }
    exhibitor.show_beside(ui, kit, &mut area, 240.0);
    boards.solid(ui, kit, area);
    page::brand(&mut row(ui, head), kit);
    if let Some((kind, words)) = &feed.featured {
        let (title, middle) = (kit.game(kind).title, head.shrink2(vec2(300.0, 0.0)));
        kit.banner(ui, middle, title, style::serif(kit.sizes.score), kit.palette.text);
        kit.banner(ui, caption, kit.say(words), style::sans(kit.sizes.title), kit.palette.text);
    }
    invite(ui, kit, invitation, &invitations.0);

    // `may_leave` is set only in the setup screen's preview, never in a real booth.
    if kit.capabilities.may_leave {
        let back = kit.button(&text!("plan-end-preview")).icon(Icon::Cross).primary(true);
        if back.pressed_or_entered(&mut row_from_right(ui, head))
            || ui.input(|keys| keys.key_pressed(Key::Escape))
        {
            out.go_to(SETUP);
        }
    }
    Ok(())
}

fn invite(ui: &mut Ui, kit: &UiKit, area: Rect, invitations: &[String]) {
    const WIDTH: f32 = 360.0;
    let size = vec2(WIDTH * invitations.len() as f32 + area.height() / 2.0, area.height());
    let pill = Rect::from_center_size(area.center(), size);
    ui.painter().rect_filled(pill, area.height() / 2.0, kit.palette.text.egui());
    let mut room = pill.shrink2(vec2(area.height() / 4.0, 0.0));
    for (index, words) in invitations.iter().enumerate() {
        let part = room.cut_left(WIDTH, 0.0);
        if index > 0 {
            let divider = (2.0, kit.palette.ink.faded(0.3).egui());
            ui.painter().vline(part.min.x, part.y_range().shrink(22.0), divider);
        }
        kit.banner(ui, part, words.clone(), style::serif(kit.sizes.display), kit.palette.ink);
    }
}
