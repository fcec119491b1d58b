//! The panels that play, review and exercises share: the bar, the status, the seats' cards and the
//! moves. Also the cards from which a game is chosen.

pub mod bonus;
pub mod catalogue;
pub mod crowd;
pub mod forms;
pub mod moves;
pub mod names;
pub mod path_field;
pub mod paths;
pub mod phone;
pub mod result;
pub mod seats;
pub mod sentences;
pub mod status;
pub mod tally;
pub mod wall;
pub mod warnings;

mod bar;
mod callout;
mod celebration;
mod challenge;
mod menu;
mod narration;
mod offer;
mod questions;
mod tracks;
mod typing;

use bevy::a11y::AccessibilityRequested;
use bevy::ecs::system::SystemParam;
use bevy::prelude::{
    App, DetectChanges, IntoScheduleConfigs, Res, ResMut, Resource, Result, SystemCondition, Time,
    Update, in_state,
};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::{BySide, Text};
use fangyuan_table::Mode;

use crate::base::{Capabilities, Phase, Screen, Settings, Storage, UiPhase};
use crate::board::{Boards, Effects, Pointing};
use crate::game::explanation::PointedSentences;
use crate::game::{
    ActiveGame, ActiveRace, ClubChanges, CoachPanel, Hint, Placing, RatingChange, Selection,
    in_mode,
};
use crate::input::{Bind, Control, Scope, Trigger};
use crate::ui::{Canvas, Register, UiActions};
use celebration::Celebration;
pub use status::Status;

pub fn plugin(app: &mut App) {
    let in_play = || in_state(Screen::PLAY);
    app.init_resource::<Tips>()
        .add_dialog(phone::VIEWS, phone::views)
        .add_entries((menu::offer_views, menu::offer_play).run_if(in_play()))
        .add_systems(
            EguiPrimaryContextPass,
            questions::show.in_set(UiPhase::Dialogs).run_if(in_play()),
        )
        .add_systems(Update, (|mut tips: ResMut<Tips>| tips.0.clear()).in_set(Phase::Input))
        .add_systems(
            Update,
            challenge::show_goal
                .in_set(Phase::Compose)
                .run_if(in_play().and_then(in_mode(Mode::Play))),
        );
    if Capabilities::of(app).has_full_interface {
        app.add_dialog(typing::TYPING, typing::show.run_if(in_play()))
            .bind(&[Trigger::Letter('/')], Scope::Only(Screen::PLAY), Control::Open(typing::TYPING))
            .bind(&[Trigger::Letter('b')], Scope::Only(Screen::PLAY), Control::Open(forms::TABLE));
    }
}

/// Tips to show beside the board. It is cleared every frame, and features add to it.
#[derive(Resource, Default)]
pub struct Tips(pub Vec<Text>);

/// The areas that a layout reports, for the top bar and for captured pieces to fly between.
pub struct HudAreas {
    /// [`Rect::NOTHING`] if the layout has drawn a bar of its own.
    pub bar: Rect,
    pub board: Rect,
    pub cards: BySide<Rect>,
}

/// The screen of a game, for a feature to lay out.
#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    canvas: Canvas<'w, 's>,
    boards: Boards<'w, 's>,
    active: Res<'w, ActiveGame>,
    selection: Res<'w, Selection>,
    pointing: Res<'w, Pointing>,
    hint: Res<'w, Hint>,
    race: Res<'w, ActiveRace>,
    rating: Res<'w, RatingChange>,
    club: Res<'w, ClubChanges>,
    tips: Res<'w, Tips>,
    coach: Res<'w, CoachPanel>,
    pointed: Res<'w, PointedSentences>,
    placing: Res<'w, Placing>,
    effects: Res<'w, Effects>,
    time: Res<'w, Time>,
    storage: Res<'w, Storage>,
    settings: Res<'w, Settings>,
    reader: Res<'w, AccessibilityRequested>,
}

impl Hud<'_, '_> {
    /// Draws `layout`, and then the bar and the celebrations over it.
    pub fn show(
        &mut self,
        layout: impl FnOnce(&mut Ui, &mut Boards, &Status, &mut UiActions) -> HudAreas,
    ) -> Result {
        let ui = &mut self.canvas.root()?;
        let Self { canvas: Canvas { kit, out, .. }, boards, active, effects, .. } = self;
        let now = self.time.elapsed_secs_f64();
        let status = Status {
            kit,
            active,
            effects,
            selection: &self.selection,
            hint: &self.hint,
            race: self.race.0.as_ref(),
            rating: &self.rating,
            club_changes: self.club.0.as_deref(),
            focus: self.pointing.focus(),
            is_settled: now >= effects.settled_at,
            now,
            unsaved: self.storage.writer.error().filter(|_| active.path().is_some()),
            tips: &self.tips.0,
            coach: &self.coach,
            pointed: &self.pointed,
            holdings: self.placing.0.as_ref(),
            marks_patterns: Placing::is_marked(active, &self.settings),
        };
        if self.reader.get() {
            narration::narrate(ui.ctx(), &status, self.selection.last_changed().get());
        }
        let areas = layout(ui, boards, &status, out);
        if areas.bar.is_positive() {
            bar::show(ui, kit, active, areas.bar, out);
        }
        let (colours, reduced_motion) = (active.game().colours(), self.settings.reduced_motion);
        Celebration { kit, effects, colours, now, reduced_motion }.show(
            ui,
            boards,
            areas.cards,
            areas.board,
        );
        Ok(())
    }
}
