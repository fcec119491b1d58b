//! Paths, as people type and paste them.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// A terminal may have put quotes round a path, and a file manager makes a URL of it.
pub fn from_text(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    if let Some(url) = text.strip_prefix("file://") {
        // A Windows drive follows a slash that is no part of its path.
        let has_drive = url.as_bytes().get(2) == Some(&b':');
        return percent_decode_str(&url[has_drive.into()..])
            .decode_utf8_lossy()
            .into_owned()
            .into();
    }
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}

/// Whether a text names a file, which need not exist, rather than being a position or a game.
pub fn is_path(text: &str) -> bool {
    let path = from_text(text);
    let is_record = |ending: &std::ffi::OsStr| {
        ["json", "pgn", "ron", "txt"].iter().any(|known| ending.eq_ignore_ascii_case(known))
    };
    text.trim().lines().count() == 1
        && (path.has_root() || path.extension().is_some_and(is_record) || path.exists())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_is_decoded_and_a_plain_path_is_not() {
        assert_eq!(
            from_text("file:///games/club%20night.pgn\r\n"),
            PathBuf::from("/games/club night.pgn")
        );
        assert_eq!(from_text("file:///C:/%E6%A3%8B.pgn"), PathBuf::from("C:/棋.pgn"));
        assert_eq!(from_text("'/games/100%20.pgn'"), PathBuf::from("/games/100%20.pgn"));
    }

    #[test]
    fn positions_and_moves_are_not_paths() {
        assert!(is_path("missing.pgn") && is_path("/games/missing"));
        assert!(
            !is_path("8/8/8/4k3/8/8/Q5K1/8 w - -") && !is_path("1.e4 e5 2.Nf3") && !is_path("")
        );
    }
}
