//! The dialog in which each person answers a proposal.

use bevy::prelude::{Res, Result};
use fangyuan_rules::text;
use fangyuan_session::Motion;
use fangyuan_table::{Actor, Mode, Order};

use crate::game::{ActiveGame, GameCommand};
use crate::ui::{Canvas, Icon};

pub fn show(mut canvas: Canvas, active: Res<ActiveGame>) -> Result {
    let Some(mut vote) = active.vote().filter(|_| active.mode() == Mode::Play) else {
        return Ok(());
    };
    vote.awaited.retain(|&seat| active.is_local(seat));
    let Some(&first) = vote.awaited.first() else { return Ok(()) };
    let (Canvas { contexts, kit, out }, colours) = (&mut canvas, active.game().colours());
    let (title, text) = match vote.motion {
        Motion::Draw => (text!("draw-offered"), text!("vote-draw")),
        _ => (text!("resign-title"), text!("vote-resign")),
    };
    let title = kit.say(&title.with("colour", colours[vote.proposer.side]));
    let dismissed = kit.dialog(contexts.ctx_mut()?, &title, 520.0, |ui| {
        kit.paragraph(ui, kit.say(&text));
        ui.spacing_mut().item_spacing = bevy_egui::egui::vec2(kit.sizes.tight, kit.sizes.hairline);
        for seat in vote.awaited {
            let (post, name) = (
                kit.say(&text!("seat-of", colour = colours[seat.side], post = seat.post.name())),
                active.occupant(seat).name,
            );
            kit.field(
                ui,
                &if name.is_empty() { post } else { format!("{name} · {post}") },
                None,
                |ui| {
                    for (name, icon, agrees) in [
                        (text!("vote-no"), Icon::Cross, false),
                        (text!("vote-yes"), Icon::Tick, true),
                    ] {
                        if kit.button(&name).icon(icon).small().pressed(ui) {
                            out.run(GameCommand {
                                by: Actor::Person(seat),
                                order: Order::Vote(agrees),
                            });
                        }
                    }
                },
            );
        }
    });
    if dismissed {
        out.run(GameCommand { by: Actor::Person(first), order: Order::Vote(false) });
    }
    Ok(())
}
