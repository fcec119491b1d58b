//! A text as letters and digits: zlib in Base64, whose checksum detects one that was cut or changed.

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::{deflate, inflate};

/// The most bytes that a text may unpack to.
pub(crate) const MAX_BYTES: usize = 1 << 20;

/// Why a text cannot be unpacked.
pub(crate) enum Fault {
    Damaged,
    TooLong,
}

pub(crate) fn pack(text: &str) -> String {
    BASE64URL_NOPAD.encode(&deflate::compress_to_vec_zlib(text.as_bytes(), 9))
}

pub(crate) fn is_digit(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_".contains(byte)
}

/// Skips whatever is no digit, such as a line break. zlib knows where its data ends, so any words
/// that follow do no harm.
pub(crate) fn unpack(packed: &[u8]) -> Result<String, Fault> {
    let mut digits: Vec<_> = packed.iter().copied().filter(is_digit).collect();
    // A single digit after the last group of four is not valid Base64.
    digits.truncate(digits.len() - usize::from(digits.len() % 4 == 1));
    let mut lenient = BASE64URL_NOPAD.specification();
    lenient.check_trailing_bits = false;
    let bytes = lenient.encoding().expect("it is Base64").decode(&digits);
    let bytes = bytes.map_err(|_| Fault::Damaged)?;
    match inflate::decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) if error.status == inflate::TINFLStatus::HasMoreOutput => Err(Fault::TooLong),
        Err(_) => Err(Fault::Damaged),
    }
}
