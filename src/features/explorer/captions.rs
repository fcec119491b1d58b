//! The caption of each tour step, which reflects the current state of its controls.

use fangyuan_rules::{Text, text};

use super::maths::{loops, reach};
use super::steps::Step;
use super::tour::{Shading, Tour, by_hole};
use super::trap;
use crate::board::{Gluing, Surface};

pub fn caption(tour: &Tour, surface: &Surface) -> Text {
    let text = text!(format!("tour-{}-text", tour.step.id()));
    match tour.step {
        _ if tour.wants_second_twist => text!("tour-second-twist"),
        Step::Gluing => text.with("stage", if surface.morph < 1.0 { "open" } else { "glued" }),
        Step::Mate => {
            let [(reply, _), (mate, _)] = trap::mate(tour.example);
            let replies = trap::sprung().legal().len();
            text.with("replies", replies).with("reply", reply.notation).with("mate", mate.notation)
        }
        Step::Winding => {
            let ([p, q], laps) = (tour.winding, loops::laps(tour.winding));
            let kind = match [p.min(q), p.max(q)] {
                _ if laps > 1 => "repeated",
                [0 | 1, _] => "unknot",
                [2, 3] => "trefoil",
                _ => "knot",
            };
            text.with("p", p).with("q", q).with("laps", laps).with("kind", kind)
        }
        Step::Loop => {
            let winding = by_hole(loops::winding(&tour.drawing).to_array(), surface);
            let [round, through] = winding.map(i32::unsigned_abs);
            let state = match (tour.progress < 1.0, round + through) {
                _ if tour.is_drawing => "drawing",
                (true, _) => "slack",
                (false, 0) => "point",
                (false, _) => "caught",
            };
            text.with("state", state).with("round", round).with("through", through)
        }
        Step::Thread => text.with("stage", if surface.morph > 0.5 { "bent" } else { "unbent" }),
        Step::Curvature => match tour.shading {
            Shading::Curvature => text.with("shading", "curvature"),
            Shading::Stretch => text.with("shading", "stretch"),
        },
        Step::InsideOut | Step::Mirror => text.with("stage", stage(tour.progress)),
        Step::Surfaces => text.with("surface", surface_name(tour.gluing)),
        Step::Reach => {
            let (topology, Some((at, piece))) = (tour.topology(), tour.piece) else { return text };
            let squares = reach::squares(topology, &reach::rays(topology, at, piece));
            let dark = squares.iter().filter(|&&square| reach::is_dark(square)).count();
            let text = text.with("piece", piece.kind).with("point", at);
            let text = text.with("seam", if topology.is_twisted() { "twisted" } else { "plain" });
            text.with("dark", dark).with("light", squares.len() - dark)
        }
        _ => text,
    }
}

fn stage(progress: f32) -> &'static str {
    match progress {
        0.0 => "before",
        1.0 => "after",
        _ => "during",
    }
}

fn surface_name(gluing: [Gluing; 2]) -> &'static str {
    match (gluing.contains(&Gluing::Twisted), gluing.contains(&Gluing::Open)) {
        (true, true) => "mobius",
        (true, false) => "klein",
        (false, false) => "torus",
        (false, true) if gluing.contains(&Gluing::Straight) => "cylinder",
        (false, true) => "square",
    }
}
