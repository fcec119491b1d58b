//! The net of a ring with eight sides and a square cross-section. Each side is a file, and each of
//! its four faces has two ranks. Paper cannot stretch, so it cannot make a round one.

use std::f32::consts::FRAC_PI_8;

use fangyuan_rules::text;

use crate::document::Document;
use crate::font::Weight;
use crate::page::{Area, BLACK, Page, Place, SHADE, WHITE};

/// From the ring's axis to its outer faces, and the side of its cross-section, in millimetres.
const OUTER: f32 = 50.0;
const SIDE: f32 = 23.0;
const TAB: f32 = 5.0;
/// The files in each of the net's two pieces.
const FILES: u8 = 4;

/// Half a file's width at each fold, from the top of the net: the faces between them are the inner,
/// the upper, the outer and the lower one.
fn half_widths() -> [f32; 5] {
    let inner = OUTER - SIDE;
    [inner, inner, OUTER, OUTER, inner].map(|radius| radius * FRAC_PI_8.tan())
}

pub(crate) fn net(document: &mut Document) {
    document.page(&text!("pack-torus"), |page, mut area| {
        page.paragraph(&page.say(&text!("pack-torus-how")), &mut area, 3.4, Weight::Regular);
        for (half, first) in area.cells(1, 2).zip([0, FILES]) {
            (0..FILES).for_each(|place| file(page, half, place, first + place));
        }
    });
}

/// One file's strip, at a place in its piece of the net.
fn file(page: &mut Page, area: Area, place: u8, file: u8) {
    let (widths, [centre_x, centre_y]) = (half_widths(), area.centre());
    let x = centre_x - TAB / 2.0 + (2.0 * f32::from(place) + 1.0 - f32::from(FILES)) * widths[2];
    let top = centre_y - 2.0 * SIDE - TAB / 2.0;
    // The left and the right end of the line above each rank, and below the last.
    let ends = |line: usize| {
        let (half, y) =
            (widths[line / 2].midpoint(widths[line.div_ceil(2)]), top + SIDE / 2.0 * line as f32);
        [[x - half, y], [x + half, y]]
    };
    for face in 0..4 {
        let (upper, lower) = (ends(2 * face)[1], ends(2 * face + 2)[1]);
        match face {
            2 if place + 1 < FILES => {}
            // Beside the outer face the next file leaves no room for a tab.
            1 => tab(page, upper, between(upper, lower, 0.65)),
            3 => tab(page, between(upper, lower, 0.35), lower),
            _ => tab(page, upper, lower),
        }
    }
    tab(page, ends(8)[1], ends(8)[0]);
    for row in 0..8_u8 {
        // The seam between ranks 8 and 1 lies in the hole, and ranks 4 and 5 face outwards.
        let (rank, [above, below]) = ((8 - row) % 8, [row, row + 1].map(|line| ends(line.into())));
        let grey = if (file + rank).is_multiple_of(2) { SHADE } else { WHITE };
        page.polygon(&[above[0], above[1], below[1], below[0]], grey, 0.0);
        let name = format!("{}{}", char::from(b'a' + file), rank + 1);
        page.centred(&name, [x, above[0][1] + SIDE / 4.0], 3.6, Weight::Regular, BLACK);
    }
    for face in 0..4 {
        let (above, below) = (ends(2 * face), ends(2 * face + 2));
        if face == 2 && place > 0 {
            page.dashed_line(above[0], below[0])
        } else {
            page.line(above[0], below[0], 0.3)
        }
        if face != 2 || place + 1 == FILES {
            page.dashed_line(above[1], below[1]);
        }
        page.dashed_line(below[0], below[1]);
    }
    page.line(ends(0)[0], ends(0)[1], 0.3);
    // Where a slanting edge has no tab, it is cut.
    page.line(between(ends(2)[1], ends(4)[1], 0.65), ends(4)[1], 0.3);
    page.line(ends(6)[1], between(ends(6)[1], ends(8)[1], 0.35), 0.3);
}

fn between(from: Place, to: Place, share: f32) -> Place {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

/// A tab to glue, on the left of an edge as it runs on the page.
fn tab(page: &mut Page, from: Place, to: Place) {
    let [x, y] = [to[0] - from[0], to[1] - from[1]];
    let out = [y, -x].map(|part| part * TAB / x.hypot(y));
    let [near, far] = [0.25, 0.75]
        .map(|share| between(from, to, share))
        .map(|at| [at[0] + out[0], at[1] + out[1]]);
    [from, near, far, to].windows(2).for_each(|ends| page.line(ends[0], ends[1], 0.3));
    page.centred(
        "×",
        between(between(from, to, 0.5), between(near, far, 0.5), 0.5),
        3.0,
        Weight::Regular,
        BLACK,
    );
}
