//! The dialogs that a player opens during a game: the aids, and the table.

use bevy::prelude::{DetectChangesMut, Res, ResMut, Result};
use fangyuan_rules::{AidKind, Side, text};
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
        let mut attacks = settings.shows_attacks(active.players());
        for &aid in kind.profile().aids {
            let (name, is_on) = match aid {
                AidKind::Placing if fangyuan_coach::holdings(active.game()).is_none() => continue,
                AidKind::Follow if !active.game().layout().glued => continue,
                AidKind::Attacks => (text!("aid-attacks"), &mut attacks),
                AidKind::Shields => (text!("aid-shields"), &mut settings.shields),
                AidKind::Placing => (text!("aid-placing"), &mut settings.placing_aid),
                AidKind::Scoring => (text!("aid-scoring"), &mut settings.scoring_aid),
                AidKind::Follow => (text!("aid-follow"), &mut settings.follow),
                AidKind::Mirrors => (text!("aid-mirrors"), &mut settings.mirrors),
                AidKind::Liberties => (text!("aid-liberties"), &mut settings.liberties),
                AidKind::SecureShapes => (text!("aid-secure"), &mut settings.secure_shapes),
                AidKind::Dots => (text!("aid-dots"), &mut settings.dots),
            };
            if kit.switch_field(ui, &name, is_on) && aid == AidKind::Attacks {
                settings.attacks = Some(attacks);
            }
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
    let width = if settings.engine.is_some() { 900.0 } else { 820.0 };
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
