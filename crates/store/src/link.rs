//! Links to the game's site. What one opens is in its fragment, which never reaches the host.

use fangyuan_rules::{Error, GameKind, err};
use fangyuan_session::Session;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::packing::{self, Fault};
use crate::{GameId, data_dir, saved_game};

/// The most characters in a fragment. Every browser takes that many.
const MAX_FRAGMENT: usize = 32_000;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'/');
/// How the fragment of each kind of link begins.
const KEYS: [&str; 5] = ["#game", "#lesson", "#puzzle", "#tour", "#record"];
/// Starts the RON comment that holds a game's id. Releases that know no ids skip the comment.
const ID_COMMENT: &str = "// game ";
/// A link other than a game's is broken over no more lines than this.
const MAX_LINES: usize = 16;

/// What a link opens.
///
/// ```
/// use fangyuan_store::Link;
///
/// let url = Link::Tour("rook".into()).url("https://example.org/fangyuan/")?;
/// assert_eq!(url, "https://example.org/fangyuan/#tour=rook");
/// assert!(matches!(Link::read(&url, |_| true)?, Link::Tour(step) if step == "rook"));
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub enum Link {
    /// A new game of a built-in kind, or of an example variant.
    Game(GameKind),
    /// A lesson or a puzzle, by its id.
    Course(String),
    /// A step of the explorer's tour, by its id.
    Tour(String),
    /// A game, with whatever lines and notes its session has.
    Record(Box<Session>, GameId),
}

impl Link {
    /// Whether a text is a link, or a message with one of ours in it, rather than a position, a
    /// game or a path.
    pub fn is_link(text: &str) -> bool {
        let Some(start) = fragment_start(text) else { return false };
        let before = &text[..start];
        // A game may quote a link in a tag or a comment.
        let is_in_a_game = before.contains("format:")
            || before.matches('{').count() > before.matches('}').count()
            || before.lines().any(|line| line.trim_start().starts_with('[') && line.contains('"'));
        is_web_address(text.trim()) || is_ours(&text[start..]) && !is_in_a_game
    }

    /// Reads a link, or just its fragment, whatever words or punctuation surround it. A game in it
    /// is never a rated one. `exists` says whether there is such a lesson, puzzle or step.
    pub fn read(text: &str, exists: impl Fn(&Self) -> bool) -> Result<Self, Error> {
        let fragment = fragment_start(text).map_or(text, |start| &text[start + 1..]);
        let (key, value) = ["=", "%3D", "%3d"]
            .into_iter()
            .filter_map(|equals| fragment.split_once(equals))
            .min_by_key(|(key, _)| key.len())
            .ok_or(err!("link-unknown"))?;
        let key: String = key.split_whitespace().collect();
        if key == "record" {
            return unpack(value).map(|(session, id)| Self::Record(Box::new(session), id));
        }
        let named = |name: String| match &*key {
            _ if name.is_empty() => None,
            "game" => data_dir::bundled_game(&name).map(Self::Game),
            "lesson" | "puzzle" => Some(Self::Course(format!("{key}/{name}"))),
            "tour" => Some(Self::Tour(name)),
            _ => None,
        };
        candidate_names(&key, value)?
            .into_iter()
            .filter_map(named)
            .find(exists)
            .ok_or(err!("link-unknown"))
    }

    /// The link to this on the site at an address.
    pub fn url(&self, site: &str) -> Result<String, Error> {
        let site = site.trim().split('#').next().unwrap_or_default();
        if !is_web_address(site) || site.contains(char::is_whitespace) {
            return Err(err!("link-site"));
        }
        let named = |(key, name)| format!("{key}={}", utf8_percent_encode(name, ESCAPED));
        let fragment = match self {
            Self::Game(kind) => named(("game", kind.id())),
            Self::Course(id) => named(id.split_once('/').ok_or(err!("link-unknown"))?),
            Self::Tour(step) => named(("tour", step)),
            Self::Record(session, id) => format!("record={}", pack(session, *id)?),
        };
        check_length(fragment.len()).map(|()| format!("{site}#{fragment}"))
    }
}

/// Where the fragment begins: at the first that is ours, or else at the first of any kind.
fn fragment_start(text: &str) -> Option<usize> {
    let mut starts = text.match_indices('#').map(|(start, _)| start);
    starts.clone().find(|&start| is_ours(&text[start..])).or_else(|| starts.next())
}

fn is_ours(fragment: &str) -> bool {
    let mut rests = KEYS.iter().filter_map(|key| fragment.strip_prefix(key));
    rests.any(|rest| rest.starts_with(['=', '%']))
}

/// The names that a text may begin with, the longest first. Mail breaks a long link into lines, so
/// a line's end may or may not be the link's.
fn candidate_names(key: &str, text: &str) -> Result<Vec<String>, Error> {
    let is_in_name = |ch: char| ch.is_ascii_graphic() && !"()[]<>\"'".contains(ch);
    let (mut name, mut names) = (String::new(), Vec::new());
    for line in text.lines().take(MAX_LINES).map(|line| line.trim_start_matches(['>', ' '])) {
        let (part, rest) = line.split_at(line.find(|it| !is_in_name(it)).unwrap_or(line.len()));
        name += part;
        check_length(key.len() + "=".len() + name.len())?;
        let bare = name.trim_end_matches(['.', ',', ';', ':', '!', '?', '*', '_', '`']);
        names.insert(0, percent_decode_str(bare).decode_utf8_lossy().into_owned());
        if !rest.trim().is_empty() {
            break;
        }
    }
    Ok(names)
}

fn is_web_address(text: &str) -> bool {
    let (scheme, rest) = text.split_once("://").unwrap_or_default();
    ["https", "http"].iter().any(|known| scheme.eq_ignore_ascii_case(known)) && !rest.is_empty()
}

fn check_length(characters: usize) -> Result<(), Error> {
    if characters > MAX_FRAGMENT { Err(err!("link-too-long")) } else { Ok(()) }
}

fn pack(session: &Session, id: GameId) -> Result<String, Error> {
    let text = format!("{ID_COMMENT}{id}\n{}", saved_game::game_to_ron(session));
    if text.len() > packing::MAX_BYTES {
        return Err(err!("link-too-long"));
    }
    Ok(packing::pack(&text))
}

fn unpack(text: &str) -> Result<(Session, GameId), Error> {
    let digits: Vec<_> =
        percent_decode_str(text).filter(packing::is_digit).take(MAX_FRAGMENT + 1).collect();
    let text = packing::unpack(&digits).map_err(|fault| match fault {
        Fault::Damaged if digits.len() <= MAX_FRAGMENT => err!("link-damaged"),
        _ => err!("link-too-long"),
    })?;
    let mut session =
        saved_game::from_ron(&text).map_err(|cause| err!("link-refused", cause = cause))?;
    session.details_mut().rated = None;
    let id = text.strip_prefix(ID_COMMENT).and_then(|rest| GameId::parse(rest.lines().next()?));
    let id = id.unwrap_or_else(|| GameId::of_opening(&session));
    Ok((session, id))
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

    fn id() -> GameId {
        GameId::of_file("shape-1.ron".as_ref())
    }

    fn link() -> String {
        Link::Record(Box::new(game()), id()).url(SITE).unwrap()
    }

    fn read(text: &str) -> Result<Link, Error> {
        Link::read(text, |link| !matches!(link, Link::Tour(step) if step != "inside-out"))
    }

    fn error_of(text: &str) -> String {
        read(text).unwrap_err().text().id().to_owned()
    }

    #[test]
    fn a_game_comes_back_whole_even_from_a_link_broken_into_lines() {
        let url = link();
        for text in [url.clone(), format!(" {}\r\n{}\n", &url[..72], &url[72..])] {
            let Ok(Link::Record(read, _)) = read(&text) else { panic!("{text}") };
            assert!(Link::is_link(&text) && read.record() == game().record());
        }
    }

    #[test]
    fn a_link_is_found_among_words_and_punctuation() {
        let messages = [
            "Your move, #1 fan: LINK",
            "LINK.",
            "(LINK)",
            "<LINK> and good luck",
            "[our game](LINK), see you",
            "“LINK”",
            "该你了LINK。加油",
            "Hi,\r\n\r\nLINK\r\nThanks\r\n",
            "> LINK!",
        ];
        for message in messages {
            let text = message.replace("LINK", &link());
            let Ok(Link::Record(session, sent)) = read(&text) else { panic!("{text}") };
            assert!(Link::is_link(&text) && session.record() == game().record() && sent == id());
            for tour in ["#tour=inside-out", "#tour=insi\r\nde-out"] {
                let text = message.replace("LINK", &format!("{SITE}{tour}"));
                assert!(Link::is_link(&text) && matches!(read(&text), Ok(Link::Tour(_))), "{text}");
            }
        }
    }

    #[test]
    fn a_game_that_quotes_a_link_is_no_link() {
        for game in ["[Site \"LINK\"]\n1. e4 *", "1. e4 {see LINK} e5 *", "1. f3 e5 2. g4 Qh4# 0-1"]
        {
            assert!(!Link::is_link(&game.replace("LINK", &link())), "{game}");
        }
    }

    #[test]
    fn a_puzzle_keeps_the_spaces_of_its_position() {
        let id = "puzzle/torus/8/8/8/4k3/8/8/Q5K1/8 w - -";
        let url = Link::Course(id.into()).url(&format!("{SITE}#tour=rook")).unwrap();
        assert_eq!(url, format!("{SITE}#puzzle=torus/8/8/8/4k3/8/8/Q5K1/8%20w%20-%20-"));
        assert!(matches!(read(&url), Ok(Link::Course(read)) if read == id));
    }

    #[test]
    fn a_link_that_is_cut_anywhere_is_refused() {
        let url = link();
        for end in SITE.len() + "#record=".len()..url.len() {
            assert_eq!(error_of(&url[..end]), "link-damaged");
        }
    }

    #[test]
    fn an_oversized_link_is_refused_and_so_is_one_that_names_a_file() {
        let bomb = packing::pack(&" ".repeat(2 * packing::MAX_BYTES));
        assert_eq!(error_of(&format!("#record={bomb}")), "link-too-long");
        assert_eq!(error_of(&format!("#tour={}", "a".repeat(MAX_FRAGMENT))), "link-too-long");
        assert_eq!(error_of("#game=variants/own.ron"), "link-unknown");
        assert!(Link::Game(GameKind::Torus).url("javascript:alert(1)").is_err());
    }
}
