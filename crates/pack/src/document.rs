//! The pages of a pack, and the PDF that they make.

use fangyuan_content::Texts;
use fangyuan_rules::{Game, Setup, Text};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use crate::font::{Fonts, Weight};
use crate::page::{Area, POINTS_PER_MM, Page};
use crate::{Pack, Paper};

/// Any printer reaches this near to the edge, in millimetres.
const MARGIN: f32 = 13.0;
const HEAD: f32 = 13.0;

pub(crate) struct Document<'a> {
    pub pack: &'a Pack,
    /// The game at its start.
    pub game: Game,
    texts: Texts,
    fonts: Fonts,
    pages: Vec<Vec<u8>>,
}

impl<'a> Document<'a> {
    pub fn new(pack: &'a Pack) -> Self {
        let game = Game::new(&Setup::new(pack.kind.clone())).expect("the defaults are playable");
        let (texts, fonts) = (Texts::new(pack.language), Fonts::new(&pack.fonts));
        Self { pack, game, texts, fonts, pages: Vec::new() }
    }

    /// The paper's width and height in millimetres.
    fn size(&self) -> [f32; 2] {
        if self.pack.paper == Paper::A4 { [210.0, 297.0] } else { [215.9, 279.4] }
    }

    /// Adds a page under the game's name and a title. `draw` gets the room below those.
    pub fn page(&mut self, title: &Text, draw: impl FnOnce(&mut Page, Area)) {
        let ([width, height], name) = (self.size(), self.texts.game(&self.pack.kind).title);
        let mut page = Page::new(&mut self.fonts, &self.texts, height);
        let mut area = Area { x: 0.0, y: 0.0, width, height }.shrunk(MARGIN);
        let head = area.cut_top(HEAD);
        page.line_of_text(
            &format!("{name} · {}", self.texts.capitalised(title)),
            head,
            6.0,
            Weight::Bold,
        );
        draw(&mut page, area);
        self.pages.push(page.finish());
    }

    pub fn finish(self) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalogue, tree, info] = [(); 3].map(|()| next.bump());
        let (fonts, [width, height]) = (self.fonts.write(&mut pdf, &mut next), self.size());
        let ids: Vec<_> = self.pages.iter().map(|_| next.bump()).collect();
        for (&id, content) in ids.iter().zip(&self.pages) {
            let stream = next.bump();
            write_stream(&mut pdf, stream, content);
            let mut page = pdf.page(id);
            page.parent(tree).contents(stream);
            page.media_box(Rect::new(0.0, 0.0, width * POINTS_PER_MM, height * POINTS_PER_MM));
            page.resources()
                .fonts()
                .pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
            page.finish();
        }
        pdf.pages(tree).count(ids.len() as i32).kids(ids);
        pdf.catalog(catalogue).pages(tree);
        pdf.document_info(info).title(TextStr(&self.texts.game(&self.pack.kind).title));
        pdf.finish()
    }
}

pub(crate) fn write_stream(pdf: &mut Pdf, id: Ref, bytes: &[u8]) {
    pdf.stream(id, &miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6))
        .filter(Filter::FlateDecode);
}
