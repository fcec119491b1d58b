//! The player's preferences, remembered between runs.

use bevy::prelude::*;
use fangyuan_rules::{BySide, Fault, Side};
use fangyuan_session::Player;
use serde::{Deserialize, Serialize};

use crate::board::quality::Quality;
use crate::launch::Storage;

const FORMAT: u32 = 1;
/// Against these levels, attacked men are marked unless the player has said otherwise.
const HIGHEST_LOW_LEVEL: u8 = 3;

pub fn plugin(app: &mut App) {
    let path = app.world().resource::<Storage>().dir.settings();
    let read =
        if path.exists() { fangyuan_store::read_versioned(&path, FORMAT) } else { Ok(default()) };
    let settings: Settings = read.unwrap_or_else(|fault| {
        app.insert_resource(UnreadSettings(fault));
        default()
    });
    app.insert_resource(settings)
        .add_systems(Last, save.run_if(not(resource_exists::<UnreadSettings>)));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    format: u32,
    /// Turns the torus to the last move, or to a check.
    pub follow: bool,
    /// Marks one's attacked men. Until it is chosen, it depends on the opponent.
    pub attacks: Option<bool>,
    /// Marks the men that shield the king.
    pub shields: bool,
    /// Marks where the piece in hand would score, and where the opponent could.
    pub scoring_aid: bool,
    /// Shows numbers as square dots.
    pub dots: bool,
    /// Until it is chosen, it suits the graphics adapter.
    pub quality: Option<Quality>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            follow: true,
            attacks: None,
            shields: false,
            scoring_aid: false,
            dots: false,
            quality: None,
        }
    }
}

impl Settings {
    pub fn shows_attacks(&self, players: BySide<Player>) -> bool {
        let is_low = |side| matches!(players[side], Player::Computer(level) if level.number() <= HIGHEST_LOW_LEVEL);
        self.attacks.unwrap_or_else(|| Side::BOTH.into_iter().any(is_low))
    }
}

/// The settings' file could not be read. It is left as it is, so changes last for this run only.
#[derive(Resource)]
pub struct UnreadSettings(pub Fault);

fn save(settings: Res<Settings>, storage: Res<Storage>) {
    if settings.is_changed() && !settings.is_added() {
        storage.writer.write(storage.dir.settings(), fangyuan_store::to_ron(&*settings));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sample is what users have on disk. Never edit it.
    #[test]
    fn format_1_still_opens() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/format-1/settings.ron");
        let read: Settings = fangyuan_store::read_versioned(path.as_ref(), FORMAT).unwrap();
        assert_eq!((read.follow, read.attacks), (false, Some(true)));
        assert!(read.shields && read.scoring_aid && read.dots);
    }
}
