//! Taofang's opening book: its placing tables of up to eight stones.

use std::io::Cursor;
use std::sync::OnceLock;

use super::file::Reader;
use super::{Storage, TableId, TableValue};

/// Gives one of the book's files by its name.
type Source = fn(&str) -> Option<&'static [u8]>;

static SOURCE: OnceLock<Source> = OnceLock::new();

macro_rules! files {
    ($($name:literal),*) => {
        [$((
            concat!("placing-", $name, ".bin"),
            include_bytes!(concat!("../../../book/placing-", $name, ".bin")),
        )),*]
    };
}

const FILES: [(&str, &[u8]); 9] =
    files!["0-0", "0-1", "1-1", "1-2", "2-2", "2-3", "3-3", "3-4", "4-4"];

/// In a browser the book would be a tenth of the download, so its files are fetched when needed.
pub fn fetch_book_with(source: Source) {
    SOURCE.get_or_init(|| source);
}

pub(in crate::solved) struct Book;

impl Storage for Book {
    fn read(&self, id: TableId, len: usize, entry: usize) -> Option<TableValue> {
        let name = id.to_string();
        let bytes = if cfg!(target_family = "wasm") {
            SOURCE.get()?(&name)?
        } else {
            FILES.iter().find(|&&(known, _)| known == name)?.1
        };
        Reader { file: Cursor::new(bytes), id, len }.score(entry).ok()
    }
}
