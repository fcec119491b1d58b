//! Where the parts of a lesson or a puzzle go.

use bevy_egui::egui::{Color32, FontId, Rect, Ui, vec2};
use fangyuan_rules::{BySide, Side};

use crate::board::{BoardLayout, Boards, Needs, PhoneLayout};
use crate::hud::{HudAreas, Status, seats};
use crate::ui::{Cut, UiActions, UiKit, style};

const PROMPT_HEIGHT: f32 = 84.0;
const VERDICT_HEIGHT: f32 = 200.0;
const STREAK_HEIGHT: f32 = 104.0;
const LINE_HEIGHT: f32 = 22.0;
const PHONE_VERDICT_HEIGHT: f32 = 60.0;

pub struct Areas {
    pub hud: HudAreas,
    pub prompt: Rect,
    /// For the buttons that pass or delegate.
    pub roles: Rect,
    /// For the score, or a run's.
    pub cards: Rect,
    pub head: Rect,
    pub verdict: Rect,
    pub foot: Rect,
}

pub fn prompt_font(kit: &UiKit) -> FontId {
    style::sans(kit.layout.pick(kit.sizes.lead, kit.sizes.body))
}

fn has_roles(status: &Status) -> bool {
    Side::BOTH.into_iter().any(|side| status.active.game().duties(side).len() > 1)
}

pub fn beside_board(
    ui: &mut Ui,
    boards: &mut Boards,
    status: &Status,
    (_, is_run): (&str, bool),
    out: &mut UiActions,
) -> Areas {
    let Status { kit, active, .. } = *status;
    let above = match seats::are_tall(active) {
        _ if is_run => STREAK_HEIGHT,
        true => 2.0 * seats::height(kit, active) + kit.sizes.gap,
        false => 0.0,
    };
    let lay =
        if kit.capabilities.has_full_interface { BoardLayout::full } else { BoardLayout::simple };
    let strip = PROMPT_HEIGHT + if has_roles(status) { 44.0 } else { 0.0 };
    let mut areas =
        lay(ui, kit, boards, out, Needs { strip, above, below: VERDICT_HEIGHT, middle: false });
    let prompt = areas.strip.cut_top(PROMPT_HEIGHT, 0.0).shrink2(vec2(0.0, kit.sizes.tight));
    let mut verdict = areas.rest().cut_top(VERDICT_HEIGHT, 0.0).shrink2(vec2(kit.sizes.tight, 0.0));
    let (head, foot) =
        (verdict.cut_top(24.0, kit.sizes.snug), verdict.cut_bottom(40.0, kit.sizes.tight));
    let flown_to = if is_run { areas.above } else { areas.below };
    let hud =
        HudAreas { bar: areas.bar, board: areas.large, cards: BySide::new(flown_to, flown_to) };
    Areas { hud, prompt, roles: areas.strip, cards: areas.above, head, verdict, foot }
}

pub fn on_phone(
    ui: &mut Ui,
    boards: &mut Boards,
    status: &Status,
    (prompt, is_run): (&str, bool),
    _: &mut UiActions,
) -> Areas {
    let Status { kit, active, .. } = *status;
    // Wrapping that keeps punctuation attached may break a line one character early.
    let width = PhoneLayout::width(ui, kit) - kit.sizes.body;
    let words =
        ui.painter().layout(prompt.into(), prompt_font(kit), Color32::WHITE, width).size().y;
    let score = if is_run || seats::are_tall(active) { LINE_HEIGHT } else { 0.0 };
    let roles = if has_roles(status) { kit.layout.target + kit.sizes.tight } else { 0.0 };
    let heights = [
        LINE_HEIGHT + words.max(3.0 * kit.sizes.lead),
        score + roles + PHONE_VERDICT_HEIGHT + kit.layout.target,
    ];
    let PhoneLayout { bar, mut above, large, mut below } =
        PhoneLayout::new(ui, kit, boards, heights);
    let (head, cards) = (above.cut_top(LINE_HEIGHT, 0.0), below.cut_top(score, 0.0));
    let (foot, own_row) = (below.cut_bottom(kit.layout.target, 0.0), below.cut_top(roles, 0.0));
    let hud = HudAreas { bar, board: large, cards: BySide::new(cards, cards) };
    Areas {
        hud,
        prompt: above,
        roles: if roles > 0.0 { own_row } else { foot },
        cards,
        head,
        verdict: below,
        foot,
    }
}
