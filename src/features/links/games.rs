//! Games received by link. All links to one game update the same library entry.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_rules::{Setup, text};
use fangyuan_session::{Relation, Session};
use fangyuan_store::GameId;

use crate::base::{Notices, Storage, UiPhase};
use crate::game::lifecycle;
use crate::ui::{Canvas, Locale};

pub fn plugin(app: &mut App) {
    let ask = ask.in_set(UiPhase::Prompts).run_if(resource_exists::<Disagreement>);
    app.add_systems(EguiPrimaryContextPass, ask);
}

/// A link whose moves differ from those of the saved game, until the player has chosen.
#[derive(Resource)]
struct Disagreement {
    path: PathBuf,
    linked: Session,
    /// The first move that differs, in the saved game and in the link.
    moves: [String; 2],
}

pub fn receive(linked: Session, id: GameId) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let storage = world.resource::<Storage>();
        let Some((path, own)) = saved_copy(&linked, id, storage) else {
            // It goes into the library at once, since the link may not be at hand again.
            let path = storage.dir.new_linked_game(id);
            storage.dir.save_game(&path, &linked, &storage.writer);
            storage.writer.wait();
            return lifecycle::open_file(linked, path).apply(world);
        };
        match own.relation_to(&linked) {
            Relation::Diverged => {
                let mut pairs = own.played().iter().zip(linked.played());
                let first = pairs.find(|(own, theirs)| own.step != theirs.step);
                let locale = world.resource::<Locale>();
                let moves = first.map_or_else(default, |(own, theirs)| {
                    [own, theirs].map(|turn| locale.say(&turn.description))
                });
                world.insert_resource(Disagreement { path, linked, moves });
            }
            relation => {
                if relation == Relation::Behind {
                    world.resource_mut::<Notices>().tell(text!("link-older"));
                }
                lifecycle::open_merged(path, linked, relation == Relation::Ahead).apply(world);
            }
        }
    }
}

/// The saved game that a link refers to. Rated games are skipped, so that no link changes one.
fn saved_copy(linked: &Session, id: GameId, storage: &Storage) -> Option<(PathBuf, Session)> {
    let Storage { dir, writer } = storage;
    let files = dir.unsaved_games(writer).into_iter().chain(dir.games());
    files.filter(|path| GameId::of_file(path) == id).find_map(|path| {
        let own = dir.open_game(&path, writer).ok()?;
        let is_same = own.details().rated.is_none() && is_same_start(own.setup(), linked.setup());
        is_same.then_some((path, own))
    })
}

fn is_same_start(one: &Setup, other: &Setup) -> bool {
    (&one.kind, &one.position) == (&other.kind, &other.position)
        && one.kind.options().into_iter().all(|spec| one.value(spec) == other.value(spec))
}

fn ask(mut canvas: Canvas, disagreement: Res<Disagreement>) -> Result {
    let Canvas { contexts, kit, out } = &mut canvas;
    let Disagreement { path, linked, moves: [own, theirs] } = &*disagreement;
    let mut follow = None;
    let dismissed =
        kit.dialog(contexts.ctx_mut()?, &kit.say(&text!("link-differs")), 560.0, |ui| {
            kit.question(ui, &text!("link-differs-text", own = &**own, theirs = &**theirs));
            kit.buttons(ui, |ui| {
                if kit.button(&text!("link-follow")).small().primary(true).pressed(ui) {
                    follow = Some(true);
                }
                if kit.button(&text!("link-keep")).small().pressed(ui) {
                    follow = Some(false);
                }
            });
        });
    if let Some(follow) = follow {
        out.run(lifecycle::open_merged(path.clone(), linked.clone(), follow));
    }
    if dismissed || follow.is_some() {
        out.run(|world: &mut World| _ = world.remove_resource::<Disagreement>());
    }
    Ok(())
}
