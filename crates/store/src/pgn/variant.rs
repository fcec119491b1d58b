//! The tags that say which game is played.

use fangyuan_rules::fangqi::Variant;
use fangyuan_rules::{Error, GameKind, err};

use crate::{data_dir, packing, ron_file};

/// What sites and programs call plain chess, in small letters and without the word "chess". Chess
/// servers give the speed of a game as its variant.
#[rustfmt::skip]
const PLAIN_CHESS: &[&str] = &[
    "", "standard", "std", "normal", "regular", "classical", "classic", "orthodox", "ordinary", "traditional",
    "international", "western", "fide", "default", "none", "fromposition", "customposition", "setup",
    "thematic", "odds", "blitz", "bullet", "lightning", "rapid", "untimed", "correspondence", "schach",
    "normalschach", "échecs", "echecs", "ajedrez", "scacchi", "schaken", "xadrez", "шахматы", "国际象棋", "标准",
];
#[rustfmt::skip]
const CHINESE_NAMES: [(&str, &str); 9] = [
    ("torus", "环面留空象棋"), ("shape", "形棋"), ("geometric", "简易几何棋"), ("seven-square", "七方棋"),
    ("xinjiang", "新疆方棋"), ("chengfang", "成方棋"), ("taofang", "套方棋"), ("trapezoid", "梯形棋"),
    ("battle-group", "战斗群象棋"),
];

/// A game's `Variant` tag. These names are part of the format, so they are not taken from the texts.
pub(super) fn name(kind: &GameKind) -> &str {
    match kind {
        GameKind::Torus => "Spacious Torus",
        GameKind::Shape => "Shape Chess",
        GameKind::Geometric => "Simple Geometric Chess",
        GameKind::Fangqi(variant) => variant.name(),
        GameKind::BattleGroup => "Battle Group",
    }
}

/// The game that has this name or id: a built-in one, one that is `known`, or an example.
pub(super) fn find(wanted: &str, known: &[GameKind]) -> Result<GameKind, Error> {
    let key = letters(wanted);
    if PLAIN_CHESS.contains(&&*key) {
        return Ok(GameKind::BattleGroup);
    }
    let is_named = |kind: &GameKind| {
        [kind.id(), name(kind)].into_iter().any(|own| letters(own) == key)
            || CHINESE_NAMES.contains(&(kind.id(), &key))
    };
    let games = GameKind::built_in().into_iter().chain(known.iter().cloned());
    let by_id = known.iter().find(|kind| kind.id() == wanted).cloned();
    by_id
        .or_else(|| games.chain(data_dir::examples()).find(is_named))
        .ok_or_else(|| err!("pgn-variant", name = wanted))
}

fn letters(name: &str) -> String {
    name.to_lowercase().replace(|ch: char| !ch.is_alphanumeric(), "").replace("chess", "")
}

/// A house variant's definition as a tag's value. It is packed, since few programs escape a tag's
/// quotes and brackets alike.
pub(super) fn pack(variant: &Variant) -> String {
    packing::pack(&ron_file::to_ron(variant))
}

pub(super) fn unpack(value: &str) -> Result<GameKind, Error> {
    let text = packing::unpack(value.as_bytes()).map_err(|_| err!("pgn-definition-damaged"))?;
    text.parse().map(GameKind::Fangqi).map_err(|cause: Error| err!("pgn-definition", cause = cause))
}
