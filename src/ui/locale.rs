//! The texts, in the language that the player has chosen.

use bevy::prelude::*;
use fangyuan_content::{Language, Texts};

use crate::base::{Phase, Settings};

pub fn plugin(app: &mut App) {
    let (settings, system) =
        (app.world().resource::<Settings>(), app.world().resource::<SystemLanguage>());
    let locale = Locale::new(settings.language.unwrap_or(system.0));
    app.insert_resource(locale)
        .init_resource::<GuestLanguage>()
        .add_systems(Update, follow_settings.before(Phase::Input));
}

/// The language that is used until the player chooses one.
#[derive(Resource)]
pub struct SystemLanguage(pub Language);

/// A temporary language, such as that of a booth's staff. It overrides the player's.
#[derive(Resource, Default, PartialEq)]
pub struct GuestLanguage(pub Option<Language>);

/// Dereferences to the texts, so that `locale.say(..)` works.
#[derive(Resource, Deref)]
pub struct Locale {
    #[deref]
    texts: Texts,
    pub language: Language,
}

impl Locale {
    fn new(language: Language) -> Self {
        Self { texts: Texts::new(language), language }
    }
}

fn follow_settings(
    settings: Res<Settings>,
    (system, guest): (Res<SystemLanguage>, Res<GuestLanguage>),
    mut locale: ResMut<Locale>,
) {
    let language = guest.0.or(settings.language).unwrap_or(system.0);
    if locale.language != language {
        *locale = Locale::new(language);
    }
}

/// A run condition: the player has just chosen another language.
pub fn is_new(locale: Res<Locale>) -> bool {
    locale.is_changed() && !locale.is_added()
}
