//! The exhibitor's logo, text, address and QR code, on a booth and on its projector.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::{
    Align, Color32, ColorImage, Id, Layout, Mesh, Rect, TextureHandle, TextureOptions, Ui,
    UiBuilder, Vec2, pos2, vec2,
};
use fangyuan_content::Language;
use fangyuan_rules::text;
use qrcode::QrCode;

use super::layout::Cut;
use super::theme::Paint;
use super::widgets::UiKit;
use super::{speech, style};

/// The blank modules round a QR code, which its standard asks for.
const QUIET_ZONE: usize = 4;

/// Outside a booth it is empty.
#[derive(Resource, Clone, Default)]
pub struct Exhibitor {
    logo: Option<Arc<ColorImage>>,
    text: BTreeMap<Language, String>,
    address: String,
    code: Option<QrCode>,
}

impl Exhibitor {
    /// The QR code holds `link`, which is also written out unless there is an `address`.
    pub fn new(
        logo: Option<Arc<ColorImage>>,
        text: &BTreeMap<Language, String>,
        address: &str,
        link: &str,
    ) -> Self {
        let mut text = text.clone();
        text.retain(|_, text| !text.trim().is_empty());
        Self {
            logo,
            text,
            address: if address.is_empty() { link } else { address }.to_owned(),
            code: QrCode::new(link).ok().filter(|_| !link.is_empty()),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.logo.is_none() && self.text.is_empty() && self.address.is_empty()
    }

    /// Cuts a card of this height off the bottom of `room`, if there is anything to show.
    pub fn show_below(&self, ui: &mut Ui, kit: &UiKit, room: &mut Rect, height: f32) {
        if !self.is_empty() {
            self.show(ui, kit, room.cut_bottom(height, kit.sizes.gap));
        }
    }

    /// Draws a card at the right of `room`, and cuts the same width off the left to keep it
    /// centred.
    pub fn show_beside(&self, ui: &mut Ui, kit: &UiKit, room: &mut Rect, width: f32) {
        if !self.is_empty() {
            let parts = [self.logo.is_some(), !self.text.is_empty(), self.code.is_some()];
            let shares = 0.6 + 0.45 * parts.into_iter().filter(|&is_there| is_there).count() as f32;
            let (side, height) = (room.cut_right(width, 0.0), (shares * width).min(room.height()));
            room.min.x += width;
            self.show(ui, kit, Rect::from_center_size(side.center(), vec2(width, height)));
        }
    }

    fn show(&self, ui: &mut Ui, kit: &UiKit, card: Rect) {
        kit.card(ui, card, false);
        let (mut inner, gap) = (card.shrink(12.0), kit.sizes.gap);
        let is_tall = 2.0 * card.height() > card.width();
        if let Some(code) = &self.code {
            let side = if is_tall { 0.75 * inner.width() } else { inner.height() };
            let room =
                if is_tall { inner.cut_bottom(side, gap) } else { inner.cut_right(side, gap) };
            paint_qr_code(ui, code, Rect::from_center_size(room.center(), Vec2::splat(side)));
            speech::picture(ui, room, &kit.say(&text!("booth-code")));
        }
        if let Some(logo) = &self.logo {
            let shape = vec2(logo.width() as f32, logo.height() as f32);
            let has_words = !self.text.is_empty() || !self.address.is_empty();
            let room = match (has_words, is_tall) {
                (false, _) => inner,
                (_, false) => {
                    let natural = inner.height() * (shape.x / shape.y).min(2.0);
                    inner.cut_left(natural.min(0.33 * inner.width()), gap)
                }
                (_, true) => inner.cut_top(0.4 * inner.height(), gap),
            };
            let size = shape * (room.size() / shape).min_elem();
            paint_logo(ui, logo, Rect::from_center_size(room.center(), size));
            speech::picture(ui, room, &kit.say(&text!("plan-logo")));
        }
        self.words(ui, kit, inner);
    }

    /// The text is in the visitor's language, or failing that in any, and as large as fits.
    fn words(&self, ui: &mut Ui, kit: &UiKit, mut area: Rect) {
        let text = self.text.get(&kit.locale.language).or(self.text.values().next());
        if !self.address.is_empty() {
            let line = if text.is_some() { area.cut_bottom(26.0, 0.0) } else { area };
            kit.banner(
                ui,
                line,
                self.address.clone(),
                style::bold(kit.sizes.name),
                kit.palette.teal,
            );
        }
        let Some(text) = text else { return };
        let height = |size| {
            let colour = kit.palette.text.egui();
            ui.painter().layout(text.clone(), style::sans(size), colour, area.width()).size().y
        };
        let size = [24.0, 20.0, 17.0, 15.0, 13.0, 11.0]
            .into_iter()
            .find(|&size| height(size) <= area.height());
        let size = size.unwrap_or(9.0);
        let slack = (area.height() - height(size)).max(0.0);
        let middle = UiBuilder::new().max_rect(area.shrink2(vec2(0.0, slack / 2.0)));
        let ui = &mut ui.new_child(middle.layout(Layout::top_down(Align::Center)));
        ui.set_clip_rect(area);
        kit.text(ui, text, style::sans(size), kit.palette.text);
    }
}

/// Each window has textures of its own, so each keeps the one that it has made of the logo.
fn paint_logo(ui: &Ui, logo: &Arc<ColorImage>, area: Rect) {
    let id = Id::new("logo's texture");
    let known = ui.data(|data| data.get_temp::<(Arc<ColorImage>, TextureHandle)>(id));
    let texture = known.filter(|(of, _)| Arc::ptr_eq(of, logo)).map(|(_, texture)| texture);
    let texture = texture.unwrap_or_else(|| {
        let texture = ui.ctx().load_texture("logo", logo.clone(), TextureOptions::LINEAR);
        ui.data_mut(|data| _ = data.insert_temp(id, (logo.clone(), texture.clone())));
        texture
    });
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(texture.id(), area, whole, Color32::WHITE);
}

/// Black on white with a margin, whatever the theme, since that is what cameras read.
pub fn paint_qr_code(ui: &Ui, code: &QrCode, area: Rect) {
    let (mut mesh, width) = (Mesh::default(), code.width());
    let pitch = area.width() / (width + 2 * QUIET_ZONE) as f32;
    mesh.add_colored_rect(area, Color32::WHITE);
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        if colour == qrcode::Color::Dark {
            let [x, y] = [index % width, index / width].map(|place| (place + QUIET_ZONE) as f32);
            let module = Rect::from_min_size(area.min + vec2(x, y) * pitch, Vec2::splat(pitch));
            mesh.add_colored_rect(module, Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}
