//! The last moves in a line, and one step away the whole list.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Sense, Stroke, Ui, vec2};
use fangyuan_ai::MistakeKind;
use fangyuan_content::Rgb;
use fangyuan_rules::{Action, BySide, GameEvent, Role, Side, Text, text};
use fangyuan_session::{EntryId, Session, Step, Turn};
use fangyuan_table::Order;

use crate::game::ActiveGame;
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Cut, Fold, Icon, Paint, UiActions, UiKit, style};

/// The whole list, in a game that is being played.
pub const LIST: Fold = Fold("moves");
/// The height of the [`recent`] moves.
pub const RECENT_HEIGHT: f32 = 52.0;
const LINE_HEIGHT: f32 = 28.0;

/// What a review has found wrong with each turn.
pub type Mistakes<'a> = &'a dyn Fn(EntryId) -> Option<MistakeKind>;

/// A move number with one turn of each side. A side that acts twice starts an unnumbered pair.
#[derive(Debug, Default, PartialEq)]
struct Pair {
    number: Option<usize>,
    turns: BySide<Option<usize>>,
}

fn pairs(turns: impl Iterator<Item = (usize, Side)>) -> Vec<Pair> {
    let (mut pairs, mut number, mut last): (Vec<Pair>, _, _) = (Vec::new(), 0, None);
    for (index, side) in turns {
        let is_new_move = last.is_none() || (last, side) == (Some(Side::Second), Side::First);
        number += usize::from(is_new_move);
        if (last, side) != (Some(Side::First), Side::Second) {
            pairs.push(Pair { number: is_new_move.then_some(number), ..Pair::default() });
        }
        pairs.last_mut().expect("the first turn starts a pair").turns[side] = Some(index);
        last = Some(side);
    }
    pairs
}

/// The pairs of the line in view. Delegations are shown with their move and votes by their outcome,
/// so neither gets an entry.
fn listed(session: &Session) -> Vec<Pair> {
    let is_listed = |turn: &Turn| match turn.step {
        Step::Act(action) => !matches!(action, Action::Delegate(_) | Action::RaiseHand(_)),
        step => {
            matches!(step, Step::Resign(_) | Step::Claim(_) | Step::Agree(_) | Step::TimeOut(_))
        }
    };
    let turns = session.line().iter().enumerate().filter(|(_, turn)| is_listed(turn));
    pairs(turns.map(|(index, turn)| (index, turn.side)))
}

/// The line of the last moves, between the buttons that step through them and the `fold`'s.
pub fn recent(
    ui: &mut Ui,
    kit: &UiKit,
    session: &ActiveGame,
    (fold, name): (Fold, Text),
    area: Rect,
    out: &mut UiActions,
) {
    ui.painter().hline(area.x_range(), area.min.y, Stroke::new(1.0, kit.palette.line.egui()));
    let mut right = row_from_right(ui, area);
    fold.toggle(&mut right, kit.button(&name).quiet());
    let (ui, shown) =
        (&mut row(ui, area.with_max_x(right.min_rect().min.x)), session.played().len());
    ui.spacing_mut().item_spacing.x = 0.0;
    let back = (text!("step-back"), Icon::Left, shown.checked_sub(1));
    let forward = session.can_redo().then(|| (text!("step-forward"), Icon::Right, Some(shown + 1)));
    for (name, icon, to) in [back].into_iter().chain(forward) {
        if kit.button(&name).only(icon).quiet().enabled(to.is_some()).pressed(ui) {
            out.run(session.command(Order::GoTo(to.unwrap_or(shown))));
        }
    }
    ui.spacing_mut().item_spacing.x = kit.sizes.snug;
    let played = |pair: &Pair| {
        Side::BOTH
            .into_iter()
            .filter_map(|side| pair.turns[side])
            .filter(|&index| index < shown)
            .collect::<Vec<_>>()
    };
    let pairs = listed(session);
    let Some(last) = pairs.iter().rposition(|pair| !played(pair).is_empty()) else { return };
    let number = pairs[..=last].iter().rev().find_map(|pair| pair.number).unwrap_or(1);
    kit.line(ui, format!("{number}."), style::sans(kit.sizes.body), kit.palette.muted);
    let turns = played(&pairs[last]);
    for &index in &turns {
        let is_last = Some(&index) == turns.last();
        let (font, colour) = if is_last {
            (style::bold as fn(f32) -> _, kit.palette.text)
        } else {
            (style::sans as _, kit.palette.muted)
        };
        kit.line(ui, notation(kit, &session.line()[index]), font(kit.sizes.body), colour);
    }
}

/// The whole list.
pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    session: &ActiveGame,
    mistakes: Option<Mistakes>,
    area: Rect,
    out: &mut UiActions,
) {
    // On a phone each move is a button for a finger.
    let line_height = kit.layout.pick(LINE_HEIGHT, kit.layout.target + 2.0);
    if area.height() < 2.0 * LINE_HEIGHT {
        return;
    }
    let (mut inner, shown) =
        (kit.card(ui, area, false).expand2(vec2(0.0, kit.sizes.snug)), session.played().len());
    if shown > 0 && inner.height() > 5.0 * line_height {
        let foot = inner.cut_bottom(2.6 * kit.sizes.caption, kit.sizes.hairline);
        kit.footnote(&mut column(ui, foot), describe(kit, session, shown - 1));
    }
    let pairs = listed(session);
    let per_line = if session.game().layout().glued { 2 } else { 1 };
    let digits =
        pairs.iter().rev().find_map(|pair| pair.number).map_or(1, |last| last.ilog10() + 1);
    let number_width = (0.63 * kit.sizes.body * digits as f32 + 2.0).max(28.0);
    let lines: Vec<_> = pairs.chunks(per_line).collect();
    let inner =
        inner.with_max_y(inner.min.y + (inner.height() / line_height).floor() * line_height);
    let ui = &mut column(ui, inner.with_max_x(inner.max.x + 10.0));
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    let mut list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    // Scroll to the current move only when it changes, so that the player can scroll freely.
    let (id, state) = (ui.id().with("followed"), (shown, inner.height() as u32));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, (0, 0)), state)) != state {
        let is_reached = |pair: &Pair| {
            Side::BOTH.into_iter().any(|side| pair.turns[side].is_some_and(|index| index < shown))
        };
        let reached = lines.iter().filter(|line| line.iter().any(is_reached)).count();
        list =
            list.vertical_scroll_offset((reached as f32 * line_height - inner.height()).max(0.0));
    }
    list.show_rows(ui, line_height, lines.len(), |ui, visible| {
        for line in &lines[visible] {
            let (_, mut area) = ui.allocate_space(vec2(inner.width(), line_height));
            for pair in *line {
                let cell = area.cut_left(inner.width() / per_line as f32, 0.0);
                show_pair(ui, kit, (session, mistakes), (pair, number_width), cell, out);
            }
        }
    });
}

fn show_pair(
    ui: &Ui,
    kit: &UiKit,
    (session, mistakes): (&ActiveGame, Option<Mistakes>),
    (pair, number_width): (&Pair, f32),
    mut area: Rect,
    out: &mut UiActions,
) {
    let (palette, font) = (kit.palette, style::sans(kit.sizes.body));
    let number = pair.number.map(|number| number.to_string()).unwrap_or_default();
    ui.painter().text(
        area.cut_left(number_width, 0.0).left_center(),
        Align2::LEFT_CENTER,
        number,
        font.clone(),
        palette.muted.egui(),
    );
    let width = area.width() / 2.0;
    for side in Side::BOTH {
        let cell = area.cut_left(width - 4.0, kit.sizes.tight).shrink2(vec2(0.0, 1.0));
        let Some(index) = pair.turns[side] else { continue };
        let (turn, shown) = (&session.line()[index], session.played().len());
        let response = ui.interact(cell, ui.id().with(index), Sense::CLICK);
        if index + 1 == shown || response.hovered() {
            ui.painter().rect_filled(cell, 6.0, palette.line.egui());
        }
        let (text, colour) =
            (notation(kit, turn), if index < shown { palette.text } else { palette.muted });
        let written = ui.painter().text(
            cell.left_center() + vec2(7.0, 0.0),
            Align2::LEFT_CENTER,
            &text,
            font.clone(),
            colour.egui(),
        );
        let (mut next, painter) = (written.right_center() + vec2(5.0, 0.0), ui.painter_at(cell));
        for (text, colour) in annotations(kit, session, mistakes, index) {
            let font = style::bold(kit.sizes.caption);
            next.x = painter.text(next, Align2::LEFT_CENTER, text, font, colour.egui()).max.x + 5.0;
        }
        if index > 0 && matches!(session.line()[index - 1].step, Step::Act(Action::RaiseHand(_))) {
            Icon::Palm.paint(&painter, next + vec2(6.0, 0.0), 12.0, colour.egui());
        }
        let tooltip = |ui: &mut Ui| kit.footnote(ui, describe(kit, session, index));
        if kit.respond(ui, response, 6.0, &text).on_hover_ui(tooltip).clicked() {
            out.run(session.command(Order::GoTo(index + 1)));
        }
    }
}

/// The labels after a move: its glyph, points and role, and a dot for a comment or variation.
fn annotations(
    kit: &UiKit,
    session: &Session,
    mistakes: Option<Mistakes>,
    index: usize,
) -> Vec<(String, Rgb)> {
    let (turn, palette, record) = (&session.line()[index], kit.palette, session.record());
    let (note, points) =
        (record.note(turn.entry), turn.events.iter().map(GameEvent::points).sum::<u32>());
    let glyph = note.glyphs.iter().find_map(|&glyph| {
        ["!", "?", "!!", "??", "!?", "?!"].get(usize::from(glyph).wrapping_sub(1)).copied()
    });
    let mistake = mistakes
        .and_then(|mistake| mistake(turn.entry))
        .map(|mistake| if mistake == MistakeKind::Blunder { "??" } else { "?" });
    let before = EntryId::before(session.line(), index);
    let has_more = mistakes.is_some()
        && (!note.comment.is_empty() || record.branches(before).nth(1).is_some());
    let annotations = [
        mistake.or(glyph).map(|sign| (sign.into(), palette.amber)),
        (points > 0).then(|| (kit.say(&text!("caption-points", points = points)), palette.gold)),
        turn.role.map(|role| (kit.capitalised(&role.name()), palette.muted)),
        has_more.then(|| ("•".into(), palette.teal)),
    ];
    annotations.into_iter().flatten().collect()
}

/// A turn in words, after the delegation that led to it.
pub fn describe(kit: &UiKit, session: &Session, index: usize) -> String {
    let (line, is_delegated) =
        (session.line(), session.line()[index].role.is_some_and(|role| role != Role::Master));
    let turns = &line[index.saturating_sub(is_delegated.into())..=index];
    turns
        .iter()
        .map(|turn| kit.say(&text!("sentence", text = turn.description.clone())))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The number of the last move, as the move list has it: a turn of each side makes one move.
pub fn count(session: &Session) -> usize {
    let is_move = |turn: &&Turn| {
        turn.step.action().is_some_and(|action| action.target().is_some() || action == Action::Pass)
    };
    let sides = session.played().iter().filter(is_move).map(|turn| turn.side);
    pairs(sides.enumerate()).iter().rev().find_map(|pair| pair.number).unwrap_or(0)
}

fn notation(kit: &UiKit, turn: &Turn) -> String {
    match turn.step {
        Step::Resign(_) => kit.say(&text!("step-resigns")),
        Step::Claim(_) => kit.say(&text!("step-claims")),
        Step::Agree(_) => kit.say(&text!("step-agrees")),
        Step::TimeOut(_) => kit.say(&text!("step-time-out")),
        _ => turn.notation.clone(),
    }
}

#[cfg(test)]
mod tests {
    use fangyuan_rules::Side::{First, Second};

    use super::*;

    #[test]
    fn a_side_that_acts_again_gets_a_line_without_a_number() {
        let listed = pairs([Second, First, First, Second, Second, First].into_iter().enumerate());
        let listed: Vec<_> =
            listed.iter().map(|pair| (pair.number, pair.turns.first, pair.turns.second)).collect();
        let expected = [
            (Some(1), None, Some(0)),
            (Some(2), Some(1), None),
            (None, Some(2), Some(3)),
            (None, None, Some(4)),
            (Some(3), Some(5), None),
        ];
        assert_eq!(listed, expected);
    }
}
