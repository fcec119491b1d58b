//! The games on the home screen, each with its picture and its unfinished game.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui;
use fangyuan_content::{BoardSet, GameTexts, ThemeName};
use fangyuan_rules::{Action, Error, Game, GameKind, Grid, Setup, Text, text};
use fangyuan_session::Session;
use fangyuan_table::Mode;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::Playing;
use super::active::ActiveGame;
use super::position::board_state;
use crate::base::{Job, Jobs, Notices, Phase, Screen, Storage, jobs};
use crate::board::{
    BoardEvent, BoardPreviews, BoardState, Marks, Stage, Surface, ViewChange, spot,
};
use crate::ui::{UiKit, locale, theme};

pub fn plugin(app: &mut App) {
    let refresh = reload.in_set(Phase::Play).run_if(theme::is_new.or_else(locale::is_new));
    app.init_resource::<Catalogue>()
        .insert_resource(GameInView(GameKind::Torus))
        .add_systems(OnEnter(Screen::HOME), reload)
        .add_systems(
            Update,
            (
                refresh,
                (add_unfinished, upscale_pictures).in_set(Phase::Play),
                compose.in_set(Phase::Compose),
            )
                .run_if(in_state(Screen::HOME)),
        )
        .add_systems(Update, stop_search.run_if(not(in_state(Screen::HOME))))
        .add_systems(Update, note_game_in_view.after(Playing).in_set(Phase::Play));
}

/// Limits the catalogue to these games. Without it, variants and saved games are listed too.
#[derive(Resource)]
pub struct OfferedGames(pub Vec<GameKind>);

/// The game that the player is looking at. A screen about one game sets it on being entered.
#[derive(Resource, PartialEq)]
pub struct GameInView(pub GameKind);

#[derive(Resource, Default)]
pub struct Catalogue {
    pub cards: Vec<Card>,
    pub chosen: usize,
    /// The theme and the set in which the cards' pictures were rendered.
    look: (ThemeName, Option<BoardSet>),
    /// The resolution at which they were rendered.
    resolution: u32,
    /// Messages about variant files that could not be read.
    pub errors: Vec<Text>,
    /// The background search for unfinished games.
    search: Option<Job<Result<(PathBuf, Session), Error>>>,
    /// Whether `chosen` is only the default, which the first unfinished game found replaces.
    is_default_choice: bool,
}

pub struct Card {
    pub kind: GameKind,
    pub texts: GameTexts,
    pub picture: egui::TextureId,
    sample: BoardState,
    pub unfinished: Option<(PathBuf, Session)>,
}

/// Reads the variants afresh, and begins to look for games to continue.
pub fn reload(
    mut catalogue: ResMut<Catalogue>,
    mut portraits: BoardPreviews,
    (storage, kit, jobs): (Res<Storage>, UiKit, Res<Jobs>),
    (last, offered): (Option<Res<ActiveGame>>, Option<Res<OfferedGames>>),
) {
    let (kinds, errors) = offered
        .as_ref()
        .map_or_else(|| all_games(&storage), |offered| (offered.0.clone(), Vec::new()));
    let old = std::mem::take(&mut *catalogue);
    let resolution = portraits.sharpness(kinds.len()).max(old.resolution);
    let card = |kind: GameKind| match old.cards.iter().find(|card| {
        card.kind == kind && (old.look, old.resolution) == ((kit.name, kit.set), resolution)
    }) {
        Some(known) => Card {
            texts: kit.game(&kind),
            kind,
            picture: known.picture,
            sample: known.sample.clone(),
            unfinished: None,
        },
        None => Card::new(kind, &kit, &mut portraits, resolution),
    };
    let (dir, writer) = (storage.dir.clone(), storage.writer.clone());
    let search = offered.is_none().then(|| {
        jobs.start(move |sender| {
            // The game just left may not have reached the disk yet.
            writer.wait();
            dir.games_to_continue(&writer).all(|game| sender.send(game));
        })
    });
    let chosen =
        kinds.iter().position(|kind| last.as_ref().is_some_and(|last| last.setup().kind == *kind));
    *catalogue = Catalogue {
        cards: kinds.into_iter().map(card).collect(),
        chosen: chosen.unwrap_or(0),
        is_default_choice: chosen.is_none(),
        look: (kit.name, kit.set),
        resolution,
        errors,
        search,
    };
    for picture in old.cards.iter().map(|card| card.picture) {
        if catalogue.cards.iter().all(|card| card.picture != picture) {
            portraits.discard(picture);
        }
    }
    // The last game is offered from memory, without waiting for the search or needing its file.
    if let Some((path, last)) =
        last.as_ref().and_then(|last| Some((last.path()?, last.in_mode(Mode::Play))))
        && last.outcome().is_none()
        && !last.record().is_empty()
        && !last.details().study
    {
        catalogue.set_unfinished(path.into(), (*last).clone(), &kit, &mut portraits);
    }
}

/// Only the home screen offers games to continue.
fn stop_search(mut catalogue: ResMut<Catalogue>) {
    catalogue.bypass_change_detection().search = None;
}

/// Renders the pictures again when the window has grown to need a higher resolution.
fn upscale_pictures(mut catalogue: ResMut<Catalogue>, mut portraits: BoardPreviews) {
    let resolution = portraits.sharpness(catalogue.cards.len());
    if resolution > catalogue.resolution {
        catalogue.resolution = resolution;
        for card in &mut catalogue.cards {
            let picture = portraits.render_preview(card.sample.clone(), resolution);
            portraits.discard(std::mem::replace(&mut card.picture, picture));
        }
    }
}

/// The built-in games and the player's variants, with any messages about the variant files.
fn all_games(storage: &Storage) -> (Vec<GameKind>, Vec<Text>) {
    let (mut kinds, (variants, errors)) = (GameKind::built_in(), storage.dir.variants());
    for variant in variants {
        if !kinds.contains(&variant) {
            kinds.push(variant);
        }
    }
    let errors = errors.into_iter().map(|cause| text!("variant-skipped", cause = cause));
    (kinds, errors.chain(storage.dir.variant_notices()).collect())
}

fn add_unfinished(
    mut catalogue: ResMut<Catalogue>,
    mut portraits: BoardPreviews,
    (kit, mut notices): (UiKit, ResMut<Notices>),
) {
    for found in jobs::poll(&mut catalogue.bypass_change_detection().search) {
        match found {
            Ok((path, session)) => catalogue.set_unfinished(path, session, &kit, &mut portraits),
            Err(cause) => notices.warn(text!("game-skipped", cause = cause)),
        }
    }
}

impl Card {
    fn new(kind: GameKind, kit: &UiKit, portraits: &mut BoardPreviews, resolution: u32) -> Self {
        let sample = sample(&kind);
        Self {
            texts: kit.game(&kind),
            picture: portraits.render_preview(sample.clone(), resolution),
            sample,
            unfinished: None,
            kind,
        }
    }
}

impl Catalogue {
    /// The built-in game or the variant with this id.
    pub fn kind(&self, id: &str) -> Option<GameKind> {
        let listed = || self.cards.iter().find(|card| card.kind.id() == id);
        id.parse().ok().or_else(|| Some(listed()?.kind.clone()))
    }

    pub fn choose(&mut self, index: usize) {
        (self.chosen, self.is_default_choice) = (index, false);
    }

    /// Puts an unfinished game on its card, unless the card already has a more recent one.
    fn set_unfinished(
        &mut self,
        path: PathBuf,
        session: Session,
        kit: &UiKit,
        portraits: &mut BoardPreviews,
    ) {
        let kind = &session.setup().kind;
        let index = self.cards.iter().position(|card| card.kind == *kind).unwrap_or_else(|| {
            // A variant whose file is gone still gets a card, so that its game can be continued.
            self.cards.push(Card::new(kind.clone(), kit, portraits, self.resolution));
            self.cards.len() - 1
        });
        self.cards[index].unfinished.get_or_insert((path, session));
        if self.is_default_choice {
            self.choose(index);
        }
    }
}

/// A position a few random actions into the game, for its card. Stones favour the centre.
fn sample(kind: &GameKind) -> BoardState {
    let mut game = Game::new(&Setup::new(kind.clone())).expect("the defaults are playable");
    let (layout, middle) = (game.layout(), board_state(&game).bounds().center());
    let actions = match layout.grid {
        Grid::Lines(_) => (layout.points.len() * 2 / 3).min(24),
        Grid::Squares if kind.is_chess() => 0,
        Grid::Squares => 6,
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(kind.id().len() as u64);
    for _ in 0..actions {
        let mut legal = game.legal();
        legal.retain(|action| layout.grid == Grid::Squares || matches!(action, Action::Place(_)));
        let from_middle =
            |action: &&Action| action.target().map(|to| spot(to).distance_squared(middle) as u32);
        let Some(&action) =
            legal.sample(&mut rng, layout.points.len() / 28 + 1).min_by_key(from_middle)
        else {
            break;
        };
        game.play(action).expect("the action is legal");
    }
    board_state(&game)
}

/// Shows the chosen game on the stage.
fn compose(
    mut commands: Commands,
    catalogue: Res<Catalogue>,
    stage: Single<(&mut BoardState, &mut Marks, &mut Surface), With<Stage>>,
) {
    let (mut state, mut marks, mut surface) = stage.into_inner();
    if let Some(card) = catalogue.cards.get(catalogue.chosen).filter(|_| catalogue.is_changed()) {
        let unfinished = card.unfinished.as_ref().map(|(_, session)| board_state(session.game()));
        state.set_if_neq(unfinished.unwrap_or_else(|| card.sample.clone()));
        marks.set_if_neq(Marks::default());
        surface.flipped = false;
        commands.write_message(BoardEvent::Jump);
        commands.write_message(ViewChange::Reset);
        commands.write_message(ViewChange::MorphTo(1.0));
    }
}

/// A run condition: the game in view is of this sort.
pub fn in_view(is_fit: fn(&GameKind) -> bool) -> impl Fn(Res<GameInView>) -> bool {
    move |in_view| is_fit(&in_view.0)
}

fn note_game_in_view(
    mut in_view: ResMut<GameInView>,
    catalogue: Res<Catalogue>,
    active: Option<Res<ActiveGame>>,
    screen: Res<State<Screen>>,
) {
    let kind = match **screen {
        Screen::PLAY => active.as_ref().map(|active| &active.setup().kind),
        Screen::HOME => catalogue.cards.get(catalogue.chosen).map(|card| &card.kind),
        _ => None,
    };
    if let Some(kind) = kind.filter(|&kind| *kind != in_view.0) {
        in_view.0 = kind.clone();
    }
}
