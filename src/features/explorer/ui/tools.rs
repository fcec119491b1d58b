//! The sandbox's tools for placing pieces.

use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::{ChessPiece, Piece, PieceKind, Side, text};

use crate::board::Boards;
use crate::features::explorer::sandbox::{Sandbox, Tool};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Cut, UiKit};

pub fn show(ui: &mut Ui, kit: &UiKit, mut area: Rect, sandbox: &mut Sandbox, boards: &Boards) {
    kit.section_heading(&mut row(ui, area.cut_top(18.0, kit.sizes.snug)), &text!("explorer-place"));
    for side in Side::BOTH {
        let kinds = ChessPiece::ALL.map(PieceKind::Chess);
        let chosen =
            kinds.into_iter().find(|&kind| sandbox.tool == Tool::Place(Piece { side, kind }));
        let (tiles, colour) = (area.cut_top(46.0, kit.sizes.tight), boards.state().colours[side]);
        if let Some(kind) = kit.piece_tiles(ui, tiles, colour, &kinds, chosen) {
            sandbox.tool = Tool::Place(Piece { side, kind });
        }
    }
    let others = area.cut_top(42.0, kit.sizes.tight);
    let tools = [(Tool::Move, text!("explorer-move")), (Tool::Remove, text!("explorer-remove"))];
    let tools = tools.map(|(tool, name)| (tool, kit.say(&name)));
    sandbox.tool = kit.choice(&mut row(ui, others), &sandbox.tool, tools).unwrap_or(sandbox.tool);
    if kit
        .button(&text!("explorer-clear"))
        .small()
        .enabled(!sandbox.pieces.is_empty())
        .pressed(&mut row_from_right(ui, others))
    {
        (sandbox.pieces, sandbox.selected) = Default::default();
    }
    let kinds = [(true, text!("explorer-spacious")), (false, text!("explorer-ordinary"))];
    let kinds = kinds.map(|(spacious, name)| (spacious, kit.say(&name)));
    sandbox.spacious = kit
        .choice(&mut row(ui, area.cut_top(42.0, kit.sizes.snug)), &sandbox.spacious, kinds)
        .unwrap_or(sandbox.spacious);

    let reach = match sandbox.selected.and_then(|at| Some((at, sandbox.pieces.get(&at)?))) {
        Some((at, piece)) => {
            text!("explorer-reach", piece = piece.kind, point = at, squares = sandbox.moves().len())
        }
        None => text!("explorer-empty"),
    };
    kit.paragraph(&mut column(ui, area), kit.say(&reach));
}
