//! The format of a table's file, from which one score can be read without the rest.
//!
//! The scores are cut into blocks. The file begins with the offset of each block and of its own
//! end, as little-endian `u32`s. A block is a CRC-32 and then its scores, deflated. The checksum
//! also covers the table's name and the block's number, so nothing passes in the wrong place.

use std::io::{self, Read, Seek, SeekFrom};

use miniz_oxide::{deflate, inflate};

use super::{Progress, TableId, TableValue};

/// The scores in a block. Larger blocks compress a little better, and are slower to probe.
pub(super) const BLOCK: usize = 8_192;
const WORD: usize = size_of::<u32>();
/// Tables of fewer scores, among them the book's, are worth deflate's slowest level.
const SMALL: usize = 2_000_000;

pub(super) fn encode(
    id: TableId,
    scores: &[TableValue],
    progress: &Progress,
) -> io::Result<Vec<u8>> {
    let mut file = vec![0; WORD * (scores.len().div_ceil(BLOCK) + 1)];
    let mark_end = |file: &mut Vec<u8>, number: usize| {
        let offset = u32::try_from(file.len()).expect("a table is far below 4 GB");
        file[WORD * number..][..WORD].copy_from_slice(&offset.to_le_bytes());
    };
    mark_end(&mut file, 0);
    for (number, block) in scores.chunks(BLOCK).enumerate() {
        progress.check()?;
        let bytes: Vec<_> = block.iter().map(|score| score.cast_unsigned()).collect();
        let deflated = deflate::compress_to_vec(&bytes, if scores.len() < SMALL { 9 } else { 1 });
        file.extend(checksum(id, number, &deflated).to_le_bytes());
        file.extend(deflated);
        mark_end(&mut file, number + 1);
    }
    Ok(file)
}

/// A table of `len` scores in a file, which may be damaged in any way.
pub(super) struct Reader<F> {
    pub file: F,
    pub id: TableId,
    pub len: usize,
}

impl<F: Read + Seek> Reader<F> {
    pub fn blocks(&self) -> usize {
        self.len.div_ceil(BLOCK)
    }

    /// Whether the file ends where it says that it does.
    pub fn has_its_length(&mut self) -> io::Result<bool> {
        self.file.seek(SeekFrom::Start((WORD * self.blocks()) as u64))?;
        Ok(u64::from(self.word()?) == self.file.seek(SeekFrom::End(0))?)
    }

    /// A block's deflated scores, if its checksum is right.
    pub fn deflated(&mut self, number: usize) -> io::Result<Vec<u8>> {
        self.file.seek(SeekFrom::Start((WORD * number) as u64))?;
        let (start, end) = (self.word()?, self.word()?);
        let size = (end.saturating_sub(start) as usize).saturating_sub(WORD).min(2 * BLOCK);
        self.file.seek(SeekFrom::Start(start.into()))?;
        let (expected, mut deflated) = (self.word()?, vec![0; size]);
        self.file.read_exact(&mut deflated)?;
        let is_sound = checksum(self.id, number, &deflated) == expected;
        is_sound.then_some(deflated).ok_or_else(damaged)
    }

    pub fn block(&mut self, number: usize) -> io::Result<Vec<TableValue>> {
        let bytes = inflate::decompress_to_vec_with_limit(&self.deflated(number)?, BLOCK).ok();
        let whole = bytes.filter(|bytes| bytes.len() == BLOCK.min(self.len - number * BLOCK));
        Ok(whole.ok_or_else(damaged)?.into_iter().map(u8::cast_signed).collect())
    }

    pub fn score(&mut self, entry: usize) -> io::Result<TableValue> {
        Ok(self.block(entry / BLOCK)?[entry % BLOCK])
    }

    fn word(&mut self) -> io::Result<u32> {
        let mut bytes = [0; WORD];
        self.file.read_exact(&mut bytes).map(|()| u32::from_le_bytes(bytes))
    }
}

fn checksum(id: TableId, number: usize, deflated: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{id} {number}").as_bytes());
    hasher.update(deflated);
    hasher.finalize()
}

fn damaged() -> io::Error {
    io::ErrorKind::InvalidData.into()
}
