//! Arrows and rings that a player draws on the board, and that are saved with the position.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Area, Id, vec2};
use fangyuan_content::Rgb;
use fangyuan_rules::text;
use fangyuan_session::Brush;
use fangyuan_table::Order;

use crate::base::{Capabilities, Phase, Screen, UiPhase};
use crate::game::{ActiveGame, GameOpened, Playing, Selection};
use crate::input::{Bind, BoardInput, Control, Drawn, Scope, Sketch, Trigger};
use crate::ui::{Canvas, Entry, Icon, Paint, Register, Slot, speech};

pub fn plugin(app: &mut App) {
    if !Capabilities::of(app).has_full_interface {
        return;
    }
    let in_play = || in_state(Screen::PLAY);
    let entry = Entry::new(Slot::Menu, 135, text!("draw-on-board"), Icon::Pencil)
        .does(|out| out.run(toggle_brush));
    let reset = |mut sketch: ResMut<Sketch>| *sketch = default();
    let systems = (reset.run_if(on_message::<GameOpened>), draw).chain();
    app.add_entries(entry.offer().run_if(in_play()))
        .bind(&[Trigger::Letter('k')], Scope::Only(Screen::PLAY), Control::Run(toggle_brush))
        .add_systems(OnExit(Screen::PLAY), reset)
        .add_systems(Update, systems.after(Playing).in_set(Phase::Play).run_if(in_play()))
        .add_systems(EguiPrimaryContextPass, brushes.in_set(UiPhase::Dialogs).run_if(in_play()));
}

fn toggle_brush(world: &mut World) {
    let mut sketch = world.resource_mut::<Sketch>();
    sketch.finish();
    sketch.brush = sketch.brush.is_none().then_some(Brush::Green);
    world.insert_resource(Selection::default());
}

fn draw(
    mut commands: Commands,
    (mut strokes, mut inputs): (MessageReader<Drawn>, MessageReader<BoardInput>),
    (active, selection, mut sketch): (Res<ActiveGame>, Res<Selection>, ResMut<Sketch>),
) {
    // While a piece is in hand, the right button puts it back.
    sketch.bypass_change_detection().is_allowed = selection.held.is_none();
    let mut drawings: Vec<_> = strokes.read().map(|drawn| drawn.0).collect();
    for &input in inputs.read() {
        match input {
            _ if sketch.brush.is_none() => {}
            BoardInput::Touch(point) => drawings.extend(sketch.touch(point)),
            BoardInput::Cancel if sketch.finish().is_none() => sketch.brush = None,
            _ => {}
        }
    }
    drawings
        .into_iter()
        .for_each(|drawing| commands.queue(active.command(Order::ToggleDrawing(drawing))));
}

/// The brushes, at the top of the window while one is in hand.
fn brushes(mut canvas: Canvas, active: Res<ActiveGame>, mut sketch: ResMut<Sketch>) -> Result {
    let (Some(chosen), Canvas { contexts, kit, out }) = (sketch.brush, &mut canvas) else {
        return Ok(());
    };
    let area = Area::new(Id::new("brushes"))
        .anchor(Align2::CENTER_TOP, vec2(0.0, kit.sizes.tight))
        .fade_in(false);
    area.show(contexts.ctx_mut()?, |ui| {
        kit.frame(kit.palette.glow).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(kit.sizes.tight);
            ui.set_width(360_f32.min(ui.ctx().content_rect().width() - 3.0 * kit.sizes.padding));
            ui.horizontal(|ui| {
                let names = [
                    text!("brush-green"),
                    text!("brush-red"),
                    text!("brush-blue"),
                    text!("brush-yellow"),
                ];
                for (brush, name) in Brush::ALL.into_iter().zip(names) {
                    let button =
                        kit.button(&name).only(Icon::Minus).chosen(brush == chosen).show(ui);
                    ui.painter().circle_filled(
                        button.rect.center(),
                        11.0,
                        Rgb::of_brush(brush).egui(),
                    );
                    if button.clicked() {
                        sketch.brush = Some(brush);
                    }
                }
                let clear = kit.button(&text!("drawings-clear")).small();
                if clear.enabled(active.allows(Order::ClearDrawings)).pressed(ui) {
                    out.run(active.command(Order::ClearDrawings));
                }
                if kit.button(&text!("walk-end")).small().primary(true).pressed(ui) {
                    out.run(toggle_brush);
                }
            });
            let advice = kit.say(&text!("drawing-advice"));
            speech::announce(ui.ctx(), "drawing", &advice);
            kit.footnote(ui, advice);
        });
    });
    Ok(())
}
