//! Links to the game's site. What one opens is in its fragment, which never reaches the host.

use data_encoding::BASE64URL_NOPAD;
use fangyuan_rules::{Fault, GameKind, fault};
use fangyuan_session::Session;
use miniz_oxide::{deflate, inflate};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{data_dir, saved_game};

/// The most characters in a fragment. Every browser takes that many.
const LONGEST: usize = 32_000;
/// The most bytes that a game in a link may unpack to.
const LARGEST_RECORD: usize = 1 << 20;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'/');

/// What a link opens.
///
/// ```
/// use fangyuan_store::Link;
///
/// let url = Link::Tour("rook".into()).url("https://example.org/fangyuan/")?;
/// assert_eq!(url, "https://example.org/fangyuan/#tour=rook");
/// assert!(matches!(Link::read(&url)?, Link::Tour(step) if step == "rook"));
/// # Ok::<(), fangyuan_rules::Fault>(())
/// ```
#[doc(alias = "URL", alias = "share")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Link {
    /// A new game of a kind that is shipped.
    Game(GameKind),
    /// A lesson or a puzzle, by its id.
    Course(String),
    /// A step of the explorer's tour, by its id.
    Tour(String),
    /// A whole game, with its variations and comments.
    Record(Box<Session>),
}

impl Link {
    /// Whether a text is a web address with a fragment, rather than a position, a game or a path.
    pub fn is_link(text: &str) -> bool {
        is_web_address(text.trim()) && text.contains('#')
    }

    /// Reads a link, or just its fragment. A game in it is never a rated one.
    ///
    /// # Errors
    /// The link is too long, is damaged, or names something unknown.
    pub fn read(text: &str) -> Result<Self, Fault> {
        // Mail breaks a long link into lines.
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
        let fragment: String = fragment.split_whitespace().collect();
        check_length(fragment.len())?;
        let fragment = percent_decode_str(&fragment).decode_utf8_lossy();
        match fragment.split_once('=').unwrap_or_default() {
            ("game", id) => data_dir::shipped(id).map(Self::Game).ok_or(fault!("link-unknown")),
            (kind @ ("lesson" | "puzzle"), name) => Ok(Self::Course(format!("{kind}/{name}"))),
            ("tour", step) => Ok(Self::Tour(step.to_owned())),
            ("record", packed) => unpack(packed).map(|session| Self::Record(Box::new(session))),
            _ => Err(fault!("link-unknown")),
        }
    }

    /// The link to this on the site at an address.
    ///
    /// # Errors
    /// The address is no web address, or the game is too long for a link.
    pub fn url(&self, site: &str) -> Result<String, Fault> {
        let site = site.trim().split('#').next().unwrap_or_default();
        if !is_web_address(site) || site.contains(char::is_whitespace) {
            return Err(fault!("link-site"));
        }
        let packed;
        let (key, value) = match self {
            Self::Game(kind) => ("game", kind.id()),
            Self::Course(id) => id.split_once('/').ok_or(fault!("link-unknown"))?,
            Self::Tour(step) => ("tour", &**step),
            Self::Record(session) => {
                packed = pack(session)?;
                ("record", &*packed)
            }
        };
        let fragment = format!("{key}={}", utf8_percent_encode(value, ESCAPED));
        check_length(fragment.len()).map(|()| format!("{site}#{fragment}"))
    }
}

fn is_web_address(text: &str) -> bool {
    let (scheme, rest) = text.split_once("://").unwrap_or_default();
    ["https", "http"].iter().any(|known| scheme.eq_ignore_ascii_case(known)) && !rest.is_empty()
}

fn check_length(characters: usize) -> Result<(), Fault> {
    if characters > LONGEST { Err(fault!("link-too-long")) } else { Ok(()) }
}

/// The saved game in zlib's format, whose checksum tells a link that has been cut or changed.
fn pack(session: &Session) -> Result<String, Fault> {
    let text = saved_game::game_to_ron(session);
    if text.len() > LARGEST_RECORD {
        return Err(fault!("link-too-long"));
    }
    Ok(BASE64URL_NOPAD.encode(&deflate::compress_to_vec_zlib(text.as_bytes(), 9)))
}

fn unpack(packed: &str) -> Result<Session, Fault> {
    let bytes = BASE64URL_NOPAD.decode(packed.as_bytes()).map_err(|_| fault!("link-damaged"))?;
    let bytes =
        inflate::decompress_to_vec_zlib_with_limit(&bytes, LARGEST_RECORD).map_err(|error| {
            match error.status {
                inflate::TINFLStatus::HasMoreOutput => fault!("link-too-long"),
                _ => fault!("link-damaged"),
            }
        })?;
    let mut session = saved_game::from_ron(&String::from_utf8_lossy(&bytes))
        .map_err(|cause| fault!("link-refused", cause = cause))?;
    session.details_mut().rated = None;
    Ok(session)
}

#[cfg(test)]
mod tests {
    use fangyuan_rules::{BySide, Setup};
    use fangyuan_session::Step;

    use super::*;

    const SITE: &str = "https://example.org/play/";

    fn game() -> Session {
        let mut session = Session::new(Setup::new(GameKind::Shape), BySide::default()).unwrap();
        session.submit(Step::Act("d4".parse().unwrap())).unwrap();
        session.note_mut().comment = "<b>\"方\"</b> #1 & 100%".into();
        session
    }

    fn fault_of(text: &str) -> String {
        Link::read(text).unwrap_err().message().id().to_owned()
    }

    #[test]
    fn a_game_comes_back_whole_even_from_a_link_broken_into_lines() {
        let url = Link::Record(Box::new(game())).url(SITE).unwrap();
        for text in [url.clone(), format!(" {}\r\n{}\n", &url[..72], &url[72..])] {
            let Ok(Link::Record(read)) = Link::read(&text) else { panic!("{text}") };
            assert!(Link::is_link(&text) && read.record() == game().record());
        }
    }

    #[test]
    fn a_puzzle_keeps_the_spaces_of_its_position() {
        let id = "puzzle/torus/8/8/8/4k3/8/8/Q5K1/8 w - -";
        let url = Link::Course(id.into()).url(&format!("{SITE}#tour=rook")).unwrap();
        assert_eq!(url, format!("{SITE}#puzzle=torus/8/8/8/4k3/8/8/Q5K1/8%20w%20-%20-"));
        assert!(matches!(Link::read(&url), Ok(Link::Course(read)) if read == id));
    }

    #[test]
    fn a_link_that_is_cut_anywhere_is_refused() {
        let url = Link::Record(Box::new(game())).url(SITE).unwrap();
        for end in SITE.len() + "#record=".len()..url.len() {
            assert_eq!(fault_of(&url[..end]), "link-damaged");
        }
    }

    #[test]
    fn an_oversized_link_is_refused_and_so_is_one_that_names_a_file() {
        let bomb = deflate::compress_to_vec_zlib(&vec![b' '; 2 * LARGEST_RECORD], 9);
        assert_eq!(
            fault_of(&format!("#record={}", BASE64URL_NOPAD.encode(&bomb))),
            "link-too-long"
        );
        assert_eq!(fault_of(&format!("#tour={}", "a".repeat(LONGEST))), "link-too-long");
        assert_eq!(fault_of("#game=variants/own.ron"), "link-unknown");
        assert!(Link::Game(GameKind::Torus).url("javascript:alert(1)").is_err());
    }
}
