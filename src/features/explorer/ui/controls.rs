//! What there is to press and to drag in each step of the tour.

use bevy_egui::egui::{Align2, Mesh, Rect, Ui, vec2};
use fangyuan_rules::{ChessPiece, Piece, PieceKind, Side, Text, text};

use super::cube;
use crate::board::{Arrangement, Boards, Gluing, ViewChange};
use crate::features::explorer::overlays::shade;
use crate::features::explorer::steps::Step;
use crate::features::explorer::tour::{Shading, Tour};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Cut, Icon, Paint, UiActions, UiKit, style};

const MOST_WINDINGS: u8 = 7;
const ROW_HEIGHT: f32 = 46.0;

/// The rows of a step's controls, from the top down.
struct Controls<'a, 'w, 's> {
    ui: &'a mut Ui,
    kit: &'a UiKit<'a>,
    area: Rect,
    tour: &'a mut Tour,
    out: &'a mut UiActions<'w, 's>,
}

pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    tour: &mut Tour,
    boards: &Boards,
    out: &mut UiActions,
) {
    let step = tour.step;
    let mut controls = Controls { ui, kit, area, tour, out };
    match step {
        Step::Gluing => {
            controls.glue_button(boards);
            controls.morph(boards);
        }
        Step::Rook | Step::Bishop => {
            controls.morph(boards);
            controls.hint(text!("tour-hint-man"));
        }
        Step::Knights | Step::Trap => controls.morph(boards),
        Step::Mate => {
            controls.buttons(text!("tour-replay"), Some(text!("tour-another-reply")));
            controls.morph(boards);
        }
        Step::Winding => {
            controls.winding(boards);
            controls.morph(boards);
        }
        Step::Loop => {
            controls.buttons(text!("tour-pull"), Some(text!("tour-another-loop")));
            controls.progress(text!("tour-slack"), text!("tour-tight"));
            controls.hint(text!("tour-hint-loop"));
        }
        Step::Thread => {
            controls.progress(text!("tour-short"), text!("tour-long"));
            controls.morph(boards);
            controls.hint(text!("tour-hint-man"));
        }
        Step::Curvature => {
            controls.shading();
            controls.morph(boards);
        }
        Step::Counting => {
            controls.count();
            controls.buttons(text!("tour-count"), None);
            controls.progress(text!("tour-no-squares"), text!("tour-all-squares"));
        }
        Step::TrueSquares => {
            controls.progress(text!("tour-one-file"), text!("tour-seven-files"));
            controls.hint(text!("tour-hint-man"));
        }
        Step::InsideOut => {
            controls.buttons(text!("tour-turn"), None);
            controls.progress(text!("tour-as-it-was"), text!("tour-turned"));
        }
        Step::Surfaces => {
            controls.gluing(boards);
            controls.morph(boards);
        }
        Step::Reach => {
            controls.gluing(boards);
            controls.pieces(boards);
        }
        Step::Mirror => {
            controls.buttons(text!("tour-leap"), None);
            controls.progress(text!("tour-setting-out"), text!("tour-home"));
            controls.morph(boards);
        }
    }
}

impl Controls<'_, '_, '_> {
    fn next_row(&mut self) -> Rect {
        self.area.cut_top(ROW_HEIGHT, self.kit.sizes.snug)
    }

    fn name(&self, ui: &mut Ui, name: &Text) {
        let kit = self.kit;
        kit.line(ui, kit.say(name), style::sans(kit.sizes.name), kit.palette.text);
    }

    fn hint(&mut self, text: Text) {
        let (kit, ui) = (self.kit, &mut column(self.ui, self.area));
        kit.text(ui, kit.say(&text), style::sans(kit.sizes.name), kit.palette.muted);
    }

    /// A slider between the names of its ends.
    fn slider(&mut self, value: f32, [from, to]: [Text; 2]) -> Option<f32> {
        let area = self.next_row();
        let (mut left, mut right) = (row(self.ui, area), row_from_right(self.ui, area));
        self.name(&mut left, &from);
        self.name(&mut right, &to);
        let track = area.with_min_x(left.min_rect().max.x).with_max_x(right.min_rect().min.x);
        let name = self.kit.say(&text!("tour-slider", from = from, to = to));
        self.kit.slider(self.ui, track.shrink(6.0), value, &name)
    }

    fn progress(&mut self, from: Text, to: Text) {
        if let Some(progress) = self.slider(self.tour.progress, [from, to]) {
            (self.tour.progress, self.tour.is_playing) = (progress, false);
        }
    }

    fn morph(&mut self, boards: &Boards) {
        let ends = [text!("morph-flat"), text!("morph-glued")];
        if self.tour.topology().wraps()
            && let Some(morph) = self.slider(boards.surface().morph, ends)
        {
            self.out.send(ViewChange::Morph(morph));
        }
    }

    fn glue_button(&mut self, boards: &Boards) {
        let (area, morph) = (self.next_row(), boards.surface().morph);
        let name = if morph < 1.0 { text!("tour-glue") } else { text!("tour-unglue") };
        let button = self.kit.button(&name).icon(Icon::Ring).primary(morph == 0.0);
        if button.width(area.width()).pressed(&mut row(self.ui, area)) {
            self.out.send(ViewChange::MorphTo(if morph < 1.0 { 1.0 } else { 0.0 }));
        }
    }

    /// The button that plays the step, and perhaps one for its next example.
    fn buttons(&mut self, play: Text, another: Option<Text>) {
        let area = self.next_row();
        let ui = &mut row(self.ui, area);
        if self.kit.button(&play).icon(Icon::Play).pressed(ui) {
            self.tour.play();
        }
        if another.is_some_and(|name| self.kit.button(&name).pressed(ui)) {
            self.tour.next_example();
        }
    }

    fn winding(&mut self, boards: &Boards) {
        for (index, name) in [text!("tour-p"), text!("tour-q")].iter().enumerate() {
            // A path that winds neither way would be no path.
            let (area, least) = (self.next_row(), u8::from(self.tour.winding[1 - index] == 0));
            let mut left = row(self.ui, area);
            self.name(&mut left, name);
            let (ui, turns) = (&mut row_from_right(self.ui, area), self.tour.winding[index]);
            if let Some(turns) =
                self.kit.stepper(ui, turns, least..=MOST_WINDINGS, &self.kit.say(name))
            {
                self.tour.winding[index] = turns;
                self.tour
                    .fit_tiles(&boards.surface())
                    .into_iter()
                    .for_each(|fit| self.out.send(fit));
            }
        }
    }

    fn count(&mut self) {
        let (area, squares) = (self.next_row(), i16::from(self.tour.counted()));
        cube::sum(
            &mut row(self.ui, area),
            self.kit,
            [squares, 2 * squares, squares],
            self.kit.layout.pick(40.0, 30.0),
        );
    }

    fn gluing(&mut self, boards: &Boards) {
        let ways = [
            (Gluing::Open, text!("glue-open")),
            (Gluing::Straight, text!("glue-straight")),
            (Gluing::Twisted, text!("glue-twisted")),
        ];
        for (pair, name) in [text!("glue-sides"), text!("glue-ends")].iter().enumerate() {
            let (kit, area) = (self.kit, self.next_row());
            let mut left = row(self.ui, area);
            self.name(&mut left, name);
            let ways = ways.iter().map(|(way, name)| (*way, kit.say(name)));
            let how = kit.choice(&mut row_from_right(self.ui, area), &self.tour.gluing[pair], ways);
            if how.is_some_and(|how| self.tour.glue(pair, how)) {
                // The first-person view shows the new surface unrolled.
                self.out.send(ViewChange::Morph(0.0));
                if *boards.arrangement != Arrangement::OnBoard {
                    self.out.send(ViewChange::MorphTo(1.0));
                }
            }
        }
    }

    fn pieces(&mut self, boards: &Boards) {
        let (area, colour) = (self.next_row(), boards.state().colours[Side::First]);
        let Some((_, Piece { kind, .. })) = &mut self.tour.piece else { return };
        let kinds = ChessPiece::ALL.map(PieceKind::Chess);
        *kind = self.kit.piece_tiles(self.ui, area, colour, &kinds, Some(*kind)).unwrap_or(*kind);
    }

    fn shading(&mut self) {
        let (kit, area, shading) = (self.kit, self.next_row(), self.tour.shading);
        let both = [
            (Shading::Curvature, kit.say(&text!("tour-curvature"))),
            (Shading::Stretch, kit.say(&text!("tour-stretch"))),
        ];
        self.tour.shading = kit.choice(&mut row(self.ui, area), &shading, both).unwrap_or(shading);

        let (least, ends) = match shading {
            Shading::Curvature => (-1.0, [text!("scale-saddle"), text!("scale-dome")]),
            Shading::Stretch => (0.0, [text!("scale-unstretched"), text!("scale-stretched")]),
        };
        let mut area = self.next_row();
        let (bar, mut scale) = (area.cut_top(16.0, kit.sizes.tight), Mesh::default());
        for step in 0..24_u8 {
            let left = bar.lerp_inside(vec2(f32::from(step) / 24.0, 0.0));
            let colour = shade(least + (1.0 - least) * f32::from(step) / 23.0, kit);
            scale.add_colored_rect(
                Rect::from_min_size(left, bar.size() / vec2(24.0, 1.0)),
                colour.egui(),
            );
        }
        let (painter, font) = (self.ui.painter(), style::sans(kit.sizes.name));
        painter.add(scale);
        for (end, align) in ends.iter().zip([Align2::LEFT_TOP, Align2::RIGHT_TOP]) {
            let (at, colour) = (align.pos_in_rect(&area), kit.palette.text.egui());
            painter.text(at, align, kit.say(end), font.clone(), colour);
        }
    }
}
