//! The dialogs that a player opens during a game: the aids, and the table.

use bevy::prelude::{DetectChangesMut, Res, ResMut, Result};
use fangyuan_rules::{GameKind, Side, text};
use fangyuan_table::Order;

use crate::base::Settings;
use crate::game::{ActiveGame, Solving};
use crate::hud::forms;
use crate::ui::{Canvas, SettingRows, SettingsPage};

pub fn aids(
    mut canvas: Canvas,
    active: Res<ActiveGame>,
    solving: Res<Solving>,
    rows: Res<SettingRows>,
    mut stored: ResMut<Settings>,
) -> Result {
    let (kind, mut settings) = (&active.setup().kind, stored.clone());
    canvas.dialog(&text!("aids"), 560.0, |ui, kit, out| {
        rows.of(SettingsPage::Aids).for_each(|row| row(ui, kit, &mut settings, out));
        forms::solution(ui, kit, active.game(), &solving, out);
        if fangyuan_coach::holdings(active.game()).is_some() {
            kit.switch_field(ui, &text!("aid-placing"), &mut settings.placing_aid);
        }
        if *kind == GameKind::Torus {
            let mut attacks = settings.shows_attacks(active.players());
            if kit.switch_field(ui, &text!("aid-attacks"), &mut attacks) {
                settings.attacks = Some(attacks);
            }
            kit.switch_field(ui, &text!("aid-shields"), &mut settings.shields);
        } else if !kind.is_chess() {
            kit.switch_field(ui, &text!("aid-scoring"), &mut settings.scoring_aid);
        }
        if active.game().layout().glued {
            kit.switch_field(ui, &text!("aid-follow"), &mut settings.follow);
        }
        if *kind == GameKind::Shape {
            kit.switch_field(ui, &text!("aid-mirrors"), &mut settings.mirrors);
            kit.switch_field(ui, &text!("aid-liberties"), &mut settings.liberties);
            kit.switch_field(ui, &text!("aid-secure"), &mut settings.secure_shapes);
        }
        if *kind == GameKind::Geometric {
            kit.switch_field(ui, &text!("aid-dots"), &mut settings.dots);
        }
    })?;
    if stored.set_if_neq(settings) {
        canvas.out.redraw();
    }
    Ok(())
}

pub fn table(
    mut canvas: Canvas,
    active: Res<ActiveGame>,
    mut settings: ResMut<Settings>,
) -> Result {
    let width = if settings.engine.is_some() { 720.0 } else { 640.0 };
    let has_engine = settings.engine_for(&active.setup().kind).is_some();
    canvas.dialog(&text!("table"), width, |ui, kit, out| {
        for side in Side::BOTH {
            let mut player = active.players()[side];
            if active.allows(Order::SetPlayer(side, player)) {
                forms::player(ui, kit, active.game(), side, &mut player, has_engine);
            }
            if player != active.players()[side] {
                out.run(active.command(Order::SetPlayer(side, player)));
            }
        }
        forms::table_rows(ui, kit, &active, &mut settings, out);
    })
}
