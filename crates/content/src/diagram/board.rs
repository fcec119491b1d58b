//! A diagram's board and pieces. Lengths are in squares.

use fangyuan_rules::{Colour, Game, Grid, Layout, PieceKind, Point, Route};

use super::DiagramStyle;
use super::canvas::{Canvas, Place};
use crate::Typeface;
use crate::{BoardColours, Rgb, fonts};

/// The lines of hatching across a dark square's side.
const HATCHES: u8 = 7;

pub(super) struct Board<'a> {
    pub game: &'a Game,
    pub style: &'a DiagramStyle,
    pub layout: Layout,
    /// The size of a piece.
    pub unit: f32,
    pub colours: BoardColours,
}

impl<'a> Board<'a> {
    pub fn new(game: &'a Game, style: &'a DiagramStyle, mut colours: BoardColours) -> Self {
        let layout = game.layout();
        let spacing = (f32::from(layout.files.max(layout.ranks)) / 7.0).clamp(1.0, 1.4);
        let unit = if layout.points.len() < 40 { spacing } else { 1.0 };
        if style.monochrome {
            let BoardColours { kaya, shell, chalk, lacquer, ink, print, slate, .. } = &mut colours;
            [*kaya, *shell, *chalk, *lacquer] = [Rgb::WHITE; 4];
            [*ink, *print, *slate] = [Rgb::BLACK; 3];
        }
        Self { game, style, layout, unit, colours }
    }

    pub fn margin(&self) -> f32 {
        self.unit * if self.style.coordinates { 1.15 } else { 0.75 }
    }

    pub fn size(&self) -> [f32; 2] {
        [self.layout.files, self.layout.ranks]
            .map(|count| f32::from(count - 1) + 2.0 * self.margin())
    }

    pub fn place(&self, at: Point) -> Place {
        let Layout { files, ranks, .. } = self.layout;
        let steps = match self.style.flipped {
            true => [files - 1 - at.file(), at.rank()],
            false => [at.file(), ranks - 1 - at.rank()],
        };
        steps.map(|steps| self.margin() + f32::from(steps))
    }

    /// How far a route leads on the page.
    pub fn shift(&self, route: Route) -> Place {
        let [files, ranks] = route.shift().map(f32::from);
        if self.style.flipped { [-files, ranks] } else { [files, -ranks] }
    }

    /// The edge of the squares, or the seams of a glued board.
    pub fn edge(&self) -> String {
        let (edge, Layout { files, ranks, .. }) = (self.margin() - 0.5, &self.layout);
        format!("M{edge:.2} {edge:.2}h{files}v{ranks}h-{files}z")
    }

    pub fn draw_grid(&self, canvas: &mut Canvas) {
        let (BoardColours { kaya, print, .. }, [width, height]) = (self.colours, self.size());
        canvas.add(&format!("<rect width='{width}' height='{height}' rx='0.2' fill='{kaya}'/>"));
        match &self.layout.grid {
            Grid::Lines(lines) => self.draw_lines(canvas, lines),
            Grid::Squares if self.style.monochrome => self.draw_hatching(canvas),
            Grid::Squares => self
                .layout
                .points
                .iter()
                .for_each(|&at| self.fill_square(canvas, at, self.wood(at))),
        }
        if self.layout.grid == Grid::Squares || self.layout.glued {
            // Dashes say that the edges are joined.
            let (edge, dashes) = (self.edge(), if self.layout.glued { "0.25" } else { "none" });
            canvas.add(&format!(
                "<path d='{edge}' fill='none' stroke='{print}' stroke-width='0.05' stroke-dasharray='{dashes}'/>"
            ));
        }
        if self.style.coordinates {
            self.draw_coordinates(canvas);
        }
    }

    /// The colour of the board at a point.
    pub fn wood(&self, at: Point) -> Rgb {
        match self.layout.grid {
            Grid::Squares if is_dark(at) => self.colours.walnut,
            Grid::Squares => self.colours.maple,
            Grid::Lines(_) => self.colours.kaya,
        }
    }

    pub fn fill_square(&self, canvas: &mut Canvas, at: Point, colour: Rgb) {
        let [x, y] = self.place(at).map(|middle| middle - 0.5);
        canvas.add(&format!(
            "<rect x='{x:.2}' y='{y:.2}' width='1' height='1' fill='{colour}' shape-rendering='crispEdges'/>"
        ));
    }

    fn draw_lines(&self, canvas: &mut Canvas, lines: &[(Point, Point)]) {
        let ends = lines.iter().map(|&(from, to)| [self.place(from), self.place(to)]);
        // Half of a line that crosses a seam is at either edge.
        let halves = self.layout.seam_lines.iter().flat_map(|&route| {
            let [right, down] = self.shift(route);
            [(route.from, 0.5), (route.to, -0.5)].map(|(at, share)| {
                let [x, y] = self.place(at);
                [[x, y], [x + share * right, y + share * down]]
            })
        });
        let path: String = ends
            .chain(halves)
            .map(|[[x, y], [u, v]]| format!("M{x:.2} {y:.2}L{u:.2} {v:.2}"))
            .collect();
        canvas.add(&format!(
            "<path d='{path}' stroke='{}' stroke-width='0.04' stroke-linecap='square'/>",
            self.colours.print
        ));
    }

    /// Shades the dark squares as a chess book does, since grey does not survive a photocopier.
    fn draw_hatching(&self, canvas: &mut Canvas) {
        let mut path = String::new();
        for &at in self.layout.points.iter().filter(|&&at| is_dark(at)) {
            let [x, y] = self.place(at).map(|middle| middle - 0.5);
            for line in 0..2 * HATCHES {
                let sum = (f32::from(line) + 0.5) / f32::from(HATCHES);
                let (near, far) = ((sum - 1.0).max(0.0), sum.min(1.0));
                path += &format!("M{:.3} {:.3}L{:.3} {:.3}", x + near, y + far, x + far, y + near);
            }
        }
        canvas.stroke(&path, self.colours.print, 0.016, "");
    }

    fn draw_coordinates(&self, canvas: &mut Canvas) {
        let (Layout { files, ranks, points, .. }, print) = (&self.layout, self.colours.print);
        // A large board is scaled down further, so its letters are larger.
        let growth = (f32::from(*files.max(ranks)) / 13.0).clamp(1.0, 1.5);
        let (rim, size) = (0.32 * self.unit * growth.sqrt(), 0.3 * self.unit * growth);
        let face = Typeface::new(fonts::SANS, &[]);
        for file in (0..*files).filter(|&file| points.iter().any(|at| at.file() == file)) {
            let at = Point::new(file, 0);
            let middle = [self.place(at)[0], self.size()[1] - rim];
            canvas.letters(&face, &at.letter().to_string(), middle, size, print);
        }
        for rank in (0..*ranks).filter(|&rank| points.iter().any(|at| at.rank() == rank)) {
            let middle = [rim, self.place(Point::new(0, rank))[1]];
            canvas.letters(&face, &(rank + 1).to_string(), middle, size, print);
        }
    }

    pub fn draw_pieces(&self, canvas: &mut Canvas) {
        let BoardColours { shell, ink, chalk, .. } = self.colours;
        let [chess, bold] = [fonts::CHESS, fonts::SANS_BOLD].map(|font| Typeface::new(font, &[]));
        for (point, piece) in self.game.pieces() {
            let (at, colour) = (self.place(point), self.game.colours()[piece.side]);
            if let PieceKind::Chess(piece) = piece.kind {
                let (solid, outline) = fonts::chessman(piece);
                if self.style.monochrome {
                    canvas.halo(&chess, &solid.to_string(), at, 1.02, Rgb::WHITE);
                }
                let layers = match colour {
                    Colour::White => [(solid, shell), (outline, ink)],
                    _ => [(outline, chalk), (solid, ink)],
                };
                for (letter, tint) in layers {
                    canvas.letters(&chess, &letter.to_string(), at, 1.02, tint);
                }
                continue;
            }
            canvas.disc(at, 0.44 * self.unit, Some(self.colours.body(colour)), (ink, 0.03));
            if let PieceKind::Number(number) = piece.kind {
                let tint = if self.style.monochrome && colour == Colour::Red { ink } else { shell };
                // The ring tells Red from Black in a print without colour.
                canvas.disc(
                    at,
                    0.35,
                    None,
                    (shell, if colour == Colour::Red { 0.035 } else { 0.0 }),
                );
                canvas.letters(&bold, &number.to_string(), at, 0.5, tint);
            }
        }
    }
}

fn is_dark(at: Point) -> bool {
    (at.file() + at.rank()).is_multiple_of(2)
}
