//! The position and the player's moves in words, for those who cannot see the board.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fangyuan_rules::{Action, Game, Point, Side, Text, text};

use crate::base::Screen;
use crate::game::ActiveGame;
use crate::input::{Bind, Control, Scope, Trigger};
use crate::ui::{Canvas, Dialog, Register, UiKit, speech};

const POSITION: Dialog = Dialog("position in words");
const MOVES: Dialog = Dialog("moves in words");
/// More points than this are counted, and not named.
const MOST_NAMED: usize = 28;

pub fn plugin(app: &mut App) {
    let (in_play, scope) = (|| in_state(Screen::PLAY), Scope::Only(Screen::PLAY));
    app.add_dialog(POSITION, showing(text!("read-position"), position).run_if(in_play()))
        .add_dialog(MOVES, showing(text!("list-moves"), moves).run_if(in_play()))
        .bind(&[Trigger::Capital('p')], scope, Control::Open(POSITION))
        .bind(&[Trigger::Capital('m')], scope, Control::Open(MOVES));
}

fn showing(
    title: Text,
    lines: fn(&UiKit, &Game) -> Vec<Text>,
) -> impl Fn(Canvas, Res<ActiveGame>) -> Result {
    move |mut canvas, active| {
        canvas.dialog(&title, 640.0, |ui, kit, _| {
            let lines: Vec<_> =
                lines(kit, active.game()).iter().map(|line| kit.capitalised(line)).collect();
            speech::announce(ui.ctx(), "description", &lines.join(" "));
            kit.paragraph(ui, lines.join("\n"));
        })
    }
}

fn named(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(", ")
}

/// Each side's pieces by kind, its score or its stones in hand, and who is to act.
fn position(kit: &UiKit, game: &Game) -> Vec<Text> {
    let mut lines = Vec::new();
    for side in Side::BOTH {
        let (colour, mut kinds) = (game.colours()[side], BTreeMap::<_, Vec<_>>::new());
        for (at, piece) in game.pieces().into_iter().filter(|(_, piece)| piece.side == side) {
            kinds.entry(kit.say(&piece.kind.name())).or_default().push(at);
        }
        let kinds = kinds.into_iter().map(|(kind, points)| {
            kit.say(&text!("words-kind", piece = kind, points = named(&points)))
        });
        let kinds = kinds.collect::<Vec<_>>().join("; ");
        lines.push(
            if kinds.is_empty() {
                text!("words-no-pieces")
            } else {
                text!("words-pieces", pieces = kinds)
            }
            .with("colour", colour),
        );
        lines.extend(
            game.score()
                .map(|score| text!("words-score", colour = colour, points = score.points[side])),
        );
        let stock = game.stock(side).filter(|stock| stock.in_hand > 0);
        lines.extend(
            stock.map(|stock| text!("words-in-hand", colour = colour, stones = stock.in_hand)),
        );
    }
    let task =
        game.to_act().map(|seat| game.task().heading().with("colour", game.colours()[seat.side]));
    lines.extend(task.map(|task| text!("sentence", text = task)));
    lines
}

/// The legal actions, by the piece that makes them.
fn moves(_: &UiKit, game: &Game) -> Vec<Text> {
    let (mut targets, mut others) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for action in game.legal() {
        match (action, action.target()) {
            (_, Some(to)) => targets
                .entry((action.origin(), matches!(action, Action::Place(_))))
                .or_default()
                .push(to),
            (Action::Delegate(role), _) => {
                others.push(text!("sentence", text = text!("delegate", role = role)))
            }
            (Action::Pass, _) => others.push(text!("advice-pass")),
            _ => {}
        }
    }
    let lines = targets.into_iter().map(|((origin, is_placing), mut points)| {
        points.dedup();
        let line = match origin.and_then(|from| Some((from, game.piece_at(from)?))) {
            Some((from, piece)) if piece.side == game.side() => {
                text!("words-move", piece = piece.kind, point = from)
            }
            Some((from, _)) => text!("words-push", point = from),
            None if is_placing => text!("words-place"),
            None => text!("words-take"),
        };
        match points.len() {
            count if count > MOST_NAMED => line.with("points", text!("words-many", count = count)),
            _ => line.with("points", named(&points)),
        }
    });
    let lines: Vec<_> = lines.chain(others).collect();
    if lines.is_empty() { vec![text!("denied-over")] } else { lines }
}
