//! Turning a file's bytes into text.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use fangyuan_rules::{Error, Text, err, text};

use crate::FileSystem;

/// The most bytes of a file that are shown to choose an encoding by.
const SAMPLE: usize = 60;

/// A character encoding. It is read from any of its labels on the web, such as `gbk` or `latin1`.
///
/// ```
/// let encoding: fangyuan_store::Encoding = "GB2312".parse()?;
/// assert_eq!(encoding.to_string(), "GBK");
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// The encodings to offer besides the guess.
    fn common() -> impl Iterator<Item = Self> {
        use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8};
        use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1258};
        let windows = [WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, WINDOWS_1258];
        [UTF_8, GBK, BIG5, SHIFT_JIS, EUC_KR].into_iter().chain(windows).map(Self)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| err!("not-an-encoding", text = label))
    }
}

impl FileSystem {
    /// The ways to read a file, the one that is taken by default first. Each has the file's first
    /// words that are not ASCII, so that a user can choose by them. An ASCII file has none.
    pub fn encodings(self, path: &Path) -> Result<Vec<(Encoding, String)>, Error> {
        let bytes = self.read(path)?;
        let (guess, mut readings) = (decode(&bytes, None).1.encoding, Vec::new());
        for encoding in std::iter::once(guess).chain(Encoding::common()) {
            let (text, is_lossy) = encoding.0.decode_with_bom_removal(&bytes);
            // UTF-8 is the right choice for a file that has only a stray byte of something else.
            let fits = !is_lossy || encoding == guess || encoding.0 == encoding_rs::UTF_8;
            let is_new = |words: &String| readings.iter().all(|(_, other)| other != words);
            readings.extend(sample(&text).filter(|it| fits && is_new(it)).map(|it| (encoding, it)));
        }
        Ok(readings)
    }
}

/// The first words that have letters beyond ASCII.
fn sample(text: &str) -> Option<String> {
    let words = text.split(|ch: char| ch.is_ascii() && !ch.is_ascii_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_ascii()).take(SAMPLE)).join(" ");
    let words = words[..words.floor_char_boundary(SAMPLE)].replace(char::is_control, "\u{fffd}");
    (!words.is_empty()).then_some(words)
}

/// How a file's bytes were read.
#[derive(Clone, Copy)]
pub(crate) struct Decoding {
    pub encoding: Encoding,
    is_guess: bool,
    /// Whether some bytes are no character in this encoding, and were replaced.
    is_lossy: bool,
}

impl Decoding {
    /// For a text that did not come from a file.
    pub const NONE: Self =
        Self { encoding: Encoding(&encoding_rs::UTF_8_INIT), is_guess: false, is_lossy: false };

    /// A notice, if the encoding was guessed or some bytes did not fit it.
    pub fn notice(self, path: &Path) -> Option<Text> {
        let notice = match self {
            Self { is_lossy: true, .. } => text!("encoding-lossy"),
            Self { is_guess: true, .. } => text!("encoding-guessed"),
            _ => return None,
        };
        let (file, encoding) = (path.display().to_string(), self.encoding.to_string());
        Some(notice.with("file", file).with("encoding", encoding))
    }
}

/// Reads bytes in the `chosen` encoding, or as the Unicode that they are, or as chardetng guesses.
pub(crate) fn decode(bytes: &[u8], chosen: Option<Encoding>) -> (String, Decoding) {
    let certain = chosen.or_else(|| unicode(bytes).map(Encoding));
    let encoding = certain.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        Encoding(detector.guess(None, Utf8Detection::Deny))
    });
    let (text, is_lossy) = encoding.0.decode_with_bom_removal(bytes);
    (normalize_whitespace(&text), Decoding { encoding, is_guess: certain.is_none(), is_lossy })
}

/// The form of Unicode that the bytes are in, if any. chardetng leaves UTF-16 to its caller.
fn unicode(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    match bytes {
        _ if let Some((marked, _)) = encoding_rs::Encoding::for_bom(bytes) => Some(marked),
        // The first release read UTF-16 without its mark, so such files must still open.
        [1..=255, 0, ..] => Some(encoding_rs::UTF_16LE),
        [0, 1..=255, ..] => Some(encoding_rs::UTF_16BE),
        _ => str::from_utf8(bytes).is_ok().then_some(encoding_rs::UTF_8),
    }
}

/// RON does not accept a no-break space, nor end a comment at a lone carriage return.
pub(crate) fn normalize_whitespace(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace('\u{a0}', " ")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// The ASCII character that an input method, a word processor or a Russian keyboard has replaced.
pub(crate) fn fold_to_ascii(ch: char) -> char {
    match ch {
        // The full-width forms are in the order of ASCII.
        '！'..='～' => char::from((u32::from(ch) - u32::from('！')) as u8 + b'!'),
        '。' => '.',
        '、' => ',',
        '‐'..='—' | '−' => '-',
        '\u{430}' => 'a',
        '\u{441}' => 'c',
        '\u{435}' => 'e',
        '\u{445}' => 'x',
        _ => ch,
    }
}
