//! A team's cards, one for each role.

use bevy_egui::egui::{Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2};
use fangyuan_rules::battle_group::Duty;
use fangyuan_rules::{Action, Post, Role, Side, Task, Text, text};
use fangyuan_session::{Player, Step};
use fangyuan_table::{Actor, Order};

use crate::game::team::your_side;
use crate::game::{ActiveGame, GameCommand, SelectionInput};
use crate::hud::names;
use crate::input::bindings;
use crate::ui::layout::column;
use crate::ui::paint::paint_chess_piece;
use crate::ui::{CentredText, Cut, Icon, Paint, UiActions, UiKit, style};

pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    (active, picked): (&ActiveGame, Option<Role>),
    side: Side,
    mut area: Rect,
    out: &mut UiActions,
) {
    let (game, gap) = (active.game(), 8.0);
    let duties = game.duties(side);
    let height = ((area.height() + gap) / duties.len() as f32 - gap).min(104.0);
    let role = if let Task::MoveAs(role) = game.task() { Some(role) } else { picked };
    let given = role.filter(|_| active.is_to_act(side));
    let mut middles = Vec::new();
    for duty in &duties {
        let card = Card { kit, active, duty, is_given: given == Some(duty.role) };
        let area = area.cut_top(height, gap);
        card.show(ui, area, out);
        if duty.role == Role::Master || card.is_given {
            middles.push(if side == Side::First {
                area.left_center()
            } else {
                area.right_center()
            });
        }
    }
    // An arrow from the master's card to the role that was given the move.
    if let ([from, to], false) = (&middles[..], has_raised(active)) {
        let (out, teal) =
            (vec2(if side == Side::First { -14.0 } else { 14.0 }, 0.0), kit.palette.teal.egui());
        ui.painter().line(vec![*from, *from + out, *to + out, *to], Stroke::new(2.0, teal));
        ui.painter().circle_filled(*from, 4.0, teal);
        ui.painter().add(Shape::convex_polygon(
            vec![*to, *to + 0.6 * out + vec2(0.0, 6.0), *to + 0.6 * out - vec2(0.0, 6.0)],
            teal,
            Stroke::NONE,
        ));
    }
}

/// Whether the role that has the move took it by raising a hand.
fn has_raised(active: &ActiveGame) -> bool {
    matches!(
        active.played().iter().rev().find_map(|turn| turn.step.action()),
        Some(Action::RaiseHand(_))
    )
}

#[derive(Clone, Copy)]
struct Card<'a> {
    kit: &'a UiKit<'a>,
    active: &'a ActiveGame,
    duty: &'a Duty,
    /// Whether the role has the move, or has been picked for it.
    is_given: bool,
}

impl Card<'_> {
    fn show(&self, ui: &mut Ui, area: Rect, out: &mut UiActions) {
        let (Self { kit, active, duty, .. }, side) = (*self, self.duty.seat.side);
        let (is_nullified, is_blocked) = (
            duty.pieces.is_empty(),
            duty.role != Role::Master && duty.moves.as_ref().is_some_and(Vec::is_empty),
        );
        let may_pick = active.awaits_person()
            && duty.moves.is_some()
            && active.game().check(Action::Delegate(duty.role)).is_ok();
        let response = may_pick.then(|| ui.interact(area, ui.id().with(duty.role), Sense::click()));
        self.background(ui, area, is_nullified, is_blocked);
        if response.is_some_and(|response| {
            kit.respond(ui, response, kit.sizes.corner, &kit.capitalised(&duty.role.name()))
                .clicked()
        }) {
            out.send(SelectionInput::PickRole(duty.role));
        }
        let mut inner = area.shrink2(vec2(12.0, 0.0));
        self.portrait(
            ui,
            inner.cut_left((area.height() - 16.0).min(56.0), 12.0),
            is_nullified || is_blocked,
        );

        let mut sign = |icon: Icon, name: String, colour: fangyuan_content::Rgb| {
            let place = inner
                .cut_right(if name.chars().count() > 2 { 56.0 } else { 32.0 }, kit.sizes.hairline)
                .center();
            icon.paint(ui.painter(), place - vec2(0.0, 9.0), 18.0, colour.egui());
            ui.painter().centred(
                place + vec2(0.0, 13.0),
                name,
                style::sans(kit.sizes.caption),
                colour,
            );
            place
        };
        if is_nullified {
            sign(Icon::Ban, kit.say(&text!("nullified")), kit.palette.muted);
        } else if is_blocked {
            sign(Icon::Lock, kit.say(&text!("blocked")), kit.palette.muted);
        } else if self.is_given && has_raised(active) {
            sign(Icon::Palm, kit.say(&text!("hand-up")), kit.palette.teal);
        } else if let Some(key) = bindings::role_key(duty.role).filter(|_| may_pick) {
            sign(Icon::Arrow, key.to_string(), kit.palette.teal);
        }
        if let Some(key) = bindings::hand_key(side, duty.role).filter(|_| {
            duty.moves.is_some() && active.hands().contains(&Action::RaiseHand(duty.role))
        }) {
            let button = Rect::from_center_size(
                sign(Icon::Palm, format!("F{key}"), kit.palette.text),
                vec2(40.0, 50.0),
            );
            let response = ui.interact(button, ui.id().with(("hand", duty.role)), Sense::click());
            ui.painter().rect_stroke(
                button,
                8.0,
                Stroke::new(1.0, kit.palette.glow.egui()),
                StrokeKind::Inside,
            );
            if kit
                .respond(ui, response, 8.0, &kit.say(&text!("raise-hand", role = duty.role)))
                .clicked()
            {
                out.run(GameCommand {
                    by: Actor::Person(duty.seat),
                    order: Order::RaiseHand(duty.role),
                });
            }
        }
        self.words(ui, inner, is_nullified || is_blocked);
    }

    fn background(&self, ui: &Ui, area: Rect, is_nullified: bool, is_blocked: bool) {
        let (Self { kit, active, duty, .. }, painter) = (*self, ui.painter());
        if is_nullified {
            let corners = [
                area.left_top(),
                area.right_top(),
                area.right_bottom(),
                area.left_bottom(),
                area.left_top(),
            ];
            return painter.extend(Shape::dashed_line(
                &corners,
                Stroke::new(1.0, kit.palette.glow.egui()),
                5.0,
                4.0,
            ));
        }
        let is_deciding = duty.role == Role::Master
            && duty.moves.is_some()
            && !matches!(active.game().task(), Task::MoveAs(_));
        kit.card(ui, area, is_deciding && active.outcome().is_none());
        if self.is_given {
            let teal = kit.palette.teal;
            painter.rect(
                area,
                kit.sizes.corner,
                teal.faded(0.14).egui(),
                Stroke::new(2.0, teal.egui()),
                StrokeKind::Inside,
            );
        }
        for step in (0..24_u8).filter(|_| is_blocked) {
            let foot = pos2(area.min.x - area.height() + 20.0 * f32::from(step), area.max.y);
            let stroke = Stroke::new(6.0, kit.palette.line.faded(0.6).egui());
            ui.painter_at(area.shrink(4.0))
                .line_segment([foot, foot + vec2(area.height(), -area.height())], stroke);
        }
    }

    fn portrait(&self, ui: &Ui, area: Rect, is_idle: bool) {
        let (Self { kit, duty, .. }, mut painter) = (*self, ui.painter().clone());
        let (side, size) = (duty.seat.side, area.width());
        let wood =
            if side == Side::First { kit.board_colours.walnut } else { kit.board_colours.maple };
        painter.set_opacity(if is_idle { 0.4 } else { 1.0 });
        let corner = if duty.role == Role::Master { 10.0 } else { size / 2.0 };
        painter.rect_filled(
            Rect::from_center_size(area.center(), vec2(size, size)),
            corner,
            wood.egui(),
        );
        let colour = self.active.game().colours()[side];
        paint_chess_piece(&painter, kit, colour, duty.role.piece(), area.center(), 0.78 * size);
    }

    fn words(&self, ui: &mut Ui, area: Rect, is_idle: bool) {
        let Self { kit, active, duty, .. } = *self;
        let (occupant, is_solo) = (active.occupant(duty.seat), duty.seat.post == Post::Solo);
        let is_acting = duty.role == Role::Master && duty.seat.post != Post::Single(Role::Master);
        let role = if is_solo {
            duty.seat.post.name()
        } else if is_acting {
            text!("acting-master")
        } else {
            duty.role.name()
        };
        let is_alone = your_side(active.players(), active.details()).is_some();
        let mut who = names::of(kit, &occupant.name, occupant.player, is_alone);
        // An unnamed player who covers another seat's role is identified by their own post.
        if occupant.name.is_empty()
            && duty.seat.post != Post::Single(duty.role)
            && !is_solo
            && (is_acting || self.left_note().is_some())
        {
            who = kit.capitalised(&duty.seat.post.name());
        }
        let men = text!("role-men", men = duty.pieces.len());
        let hands = duty.hands.filter(|&left| {
            left > 0 && duty.role != Role::Master && occupant.player == Player::Person
        });
        // There is no room for both the moves and the hands.
        let moves = duty.moves.as_ref().filter(|_| hands.is_none());
        let count =
            moves.map_or(men.clone(), |moves| text!("role-moves", men = men, moves = moves.len()));
        let facts = self
            .left_note()
            .into_iter()
            .chain([count])
            .chain(hands.map(|left| text!("hands-left", left = left)));
        let facts = facts.map(|fact| kit.say(&fact)).collect::<Vec<_>>().join(" · ");

        let ui = &mut column(ui, Rect::from_center_size(area.center(), vec2(area.width(), 54.0)));
        ui.spacing_mut().item_spacing.y = kit.sizes.hairline;
        let strong = if is_idle { kit.palette.muted } else { kit.palette.text };
        kit.line(ui, kit.capitalised(&role), style::bold(kit.sizes.name), strong);
        kit.line(ui, who, style::sans(kit.sizes.caption), strong);
        kit.line(ui, facts, style::sans(kit.sizes.caption), kit.palette.muted);
    }

    /// A note that the seat which first held this role has left, if it has.
    fn left_note(&self) -> Option<Text> {
        let (role, side, active) = (self.duty.role, self.duty.seat.side, self.active);
        let began_with_it = |post| {
            matches!(post, Post::Single(one) | Post::Double(one, _) if one == role)
                || matches!(post, Post::Double(_, other) if other == role)
        };
        active.played().iter().find_map(|turn| match turn.step {
            Step::Leave(seat) if seat.side == side && began_with_it(seat.post) => {
                let name = Some(active.occupant(seat).name).filter(|name| !name.is_empty());
                Some(text!(
                    "has-left",
                    name = name.unwrap_or_else(|| self.kit.capitalised(&seat.post.name()))
                ))
            }
            _ => None,
        })
    }
}
