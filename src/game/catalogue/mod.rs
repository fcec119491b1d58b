//! The games on the home screen, each with its picture and its unfinished game.

pub mod ui;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui;
use fangyuan_content::{GameTexts, ThemeName};
use fangyuan_rules::{Action, Game, GameKind, Grid, Message, Setup, message};
use fangyuan_session::Session;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::Playing;
use super::active::{ActiveGame, Mode};
use super::position::board_state;
use crate::base::{Notices, Phase, Screen, Storage};
use crate::board::state::spot;
use crate::board::{BoardEvent, BoardState, Marks, Portraits, Stage, Surface, ViewChange};
use crate::ui::{UiKit, locale, theme};

/// Only the latest saved games are searched for ones to continue, so that starting stays quick.
const RECENT_GAMES: usize = 30;

pub fn plugin(app: &mut App) {
    let restock = stock.in_set(Phase::Play).run_if(theme::is_new.or_else(locale::is_new));
    app.init_resource::<Catalogue>()
        .insert_resource(GameInView(GameKind::Torus))
        .add_systems(OnEnter(Screen::Home), stock)
        .add_systems(
            Update,
            (restock, compose.in_set(Phase::Compose)).run_if(in_state(Screen::Home)),
        )
        .add_systems(Update, note_game_in_view.after(Playing).in_set(Phase::Play));
}

/// The only games to offer. Without it, all are offered, with the player's own variants and saves.
#[derive(Resource)]
pub struct OfferedGames(pub Vec<GameKind>);

/// The game that the player is looking at. A screen about one game sets it on being entered.
#[derive(Resource, PartialEq)]
pub struct GameInView(pub GameKind);

#[derive(Resource, Default)]
pub struct Catalogue {
    pub cards: Vec<Card>,
    pub chosen: usize,
    /// The theme in which the pictures were taken.
    theme: ThemeName,
    /// The files that could not be read.
    pub faults: Vec<Message>,
}

pub struct Card {
    pub kind: GameKind,
    pub words: GameTexts,
    pub picture: egui::TextureId,
    sample: BoardState,
    pub unfinished: Option<(PathBuf, Session)>,
}

/// Reads the variants and the saved games afresh.
fn stock(
    mut catalogue: ResMut<Catalogue>,
    mut portraits: Portraits,
    (storage, kit, mut notices): (Res<Storage>, UiKit, ResMut<Notices>),
    (last, offered): (Option<Res<ActiveGame>>, Option<Res<OfferedGames>>),
) {
    let (kinds, unfinished, faults) = match &offered {
        Some(offered) => (offered.0.clone(), Vec::new(), Vec::new()),
        None => take_stock(&storage, last.as_deref(), &mut notices),
    };
    let latest = last
        .as_ref()
        .map(|last| last.setup())
        .or(unfinished.first().map(|(_, game)| game.setup()))
        .map(|setup| &setup.kind);
    let chosen = kinds.iter().position(|kind| Some(kind) == latest).unwrap_or(0);
    let card = |kind: GameKind| {
        let known =
            catalogue.cards.iter().find(|card| card.kind == kind && catalogue.theme == kit.name);
        let sample = known.map_or_else(|| sample(&kind), |card| card.sample.clone());
        Card {
            words: kit.game(&kind),
            picture: known.map_or_else(|| portraits.portray(sample.clone()), |card| card.picture),
            sample,
            unfinished: unfinished.iter().find(|(_, game)| game.setup().kind == kind).cloned(),
            kind,
        }
    };
    *catalogue =
        Catalogue { cards: kinds.into_iter().map(card).collect(), chosen, theme: kit.name, faults };
}

/// The games to offer, the unfinished ones with their files, and the files that could not be read.
fn take_stock(
    storage: &Storage,
    last: Option<&ActiveGame>,
    notices: &mut Notices,
) -> (Vec<GameKind>, Vec<(PathBuf, Session)>, Vec<Message>) {
    let (variants, faults) = storage.dir.variants();
    let mut faults: Vec<_> =
        faults.into_iter().map(|cause| message!("variant-skipped", cause = cause)).collect();

    // The game just left may not have reached the disk yet.
    let own =
        last.and_then(|last| Some((last.path()?.to_owned(), (*last.in_mode(Mode::Play)).clone())));
    let files = storage
        .dir
        .games()
        .into_iter()
        .filter(|path| own.as_ref().is_none_or(|(own, _)| own != path));
    let saved: Vec<_> = files
        .take(RECENT_GAMES)
        .filter_map(|path| match storage.dir.open_game(&path, &storage.writer) {
            Ok(session) => Some((path, session)),
            Err(cause) => {
                // One that was set aside will not be met again, so it needs a notice that stays.
                let fault = message!("game-skipped", cause = cause);
                if path.exists() {
                    faults.push(fault)
                } else {
                    notices.warn(fault)
                };
                None
            }
        })
        .collect();
    let mut unfinished: Vec<_> = own.into_iter().chain(saved).collect();
    unfinished.retain(|(_, game)| {
        game.outcome().is_none() && !game.record().is_empty() && !game.details().study
    });

    // A variant whose file is gone stays for its saved game.
    let mut kinds = GameKind::built_in();
    for kind in
        variants.into_iter().chain(unfinished.iter().map(|(_, game)| game.setup().kind.clone()))
    {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    (kinds, unfinished, faults)
}

/// A game some way along, to show what it looks like. Stones gather towards the middle.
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
        state.set_if_neq(
            card.unfinished
                .as_ref()
                .map_or_else(|| card.sample.clone(), |(_, session)| board_state(session.game())),
        );
        marks.set_if_neq(Marks::default());
        surface.flipped = false;
        commands.write_message(BoardEvent::Jump);
        commands.write_message(ViewChange::Reset);
        commands.write_message(ViewChange::MorphTo(1.0));
    }
}

fn note_game_in_view(
    mut in_view: ResMut<GameInView>,
    catalogue: Res<Catalogue>,
    active: Option<Res<ActiveGame>>,
    screen: Res<State<Screen>>,
) {
    let kind = match screen.get() {
        Screen::Play => active.as_ref().map(|active| &active.setup().kind),
        Screen::Home | Screen::Library => {
            catalogue.cards.get(catalogue.chosen).map(|card| &card.kind)
        }
        _ => None,
    };
    if let Some(kind) = kind.filter(|&kind| *kind != in_view.0) {
        in_view.0 = kind.clone();
    }
}
