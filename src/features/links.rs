//! Following links, and copying them.

use bevy::prelude::*;
use fangyuan_learn::Course;
use fangyuan_rules::{GameKind, fault, message};
use fangyuan_store::Link;

use crate::base::{
    LinkFollowed, Notices, Phase, Redraw, Screen, Settings, Storage, SystemClipboard, platform,
};
use crate::game::{
    ActiveGame, BeginCourse, CopyLink, OpenLink, OpenSetup, OpenTour, Order, Playing, opening,
};

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(copy)
        .add_systems(Update, follow.in_set(Phase::Play).after(Playing));
}

fn follow(mut commands: Commands, mut followed: MessageReader<LinkFollowed>) {
    followed.read().for_each(|link| commands.trigger(OpenLink(link.0.clone())));
}

fn open(
    request: On<OpenLink>,
    (mut commands, mut notices): (Commands, ResMut<Notices>),
    mut redraw: ResMut<Redraw>,
    (active, screen, storage): (Option<Res<ActiveGame>>, Res<State<Screen>>, Res<Storage>),
) {
    redraw.request();
    let at_table = active.filter(|_| *screen == Screen::Play);
    if at_table.is_some_and(|game| !game.allows(Order::Adjourn(Screen::Library))) {
        return notices.warn(message!("rated-running"));
    }
    match Link::read(&request.0) {
        Ok(Link::Game(kind)) => commands.trigger(OpenSetup::of(&kind)),
        Ok(Link::Course(id)) if let Some(course) = course(&id) => {
            commands.trigger(BeginCourse(course))
        }
        Ok(Link::Tour(step)) => commands.trigger(OpenTour(step)),
        Ok(Link::Record(session)) => {
            // It goes into the library at once, since the link may not be at hand again.
            let path = storage.dir.new_game(&session);
            storage.dir.save_game(&path, &session, &storage.writer);
            storage.writer.wait();
            commands.queue(opening::adopt(*session, path));
        }
        Ok(_) => notices.warn(fault!("link-unknown")),
        Err(fault) => notices.warn(fault),
    }
}

/// Only a game that the id names has its puzzles read.
fn course(id: &str) -> Option<Course> {
    let (_, name) = id.split_once('/')?;
    let kinds = GameKind::built_in().into_iter().filter(|kind| name.starts_with(kind.id()));
    let mut courses = kinds
        .flat_map(|kind| [fangyuan_learn::lessons(&kind), fangyuan_learn::puzzles(&kind)].concat());
    courses.find(|course| course.id == id)
}

fn copy(
    request: On<CopyLink>,
    (mut clipboard, mut notices): (SystemClipboard, ResMut<Notices>),
    settings: Res<Settings>,
) {
    match request.0.url(&platform::own_site().unwrap_or_else(|| settings.site.clone())) {
        Ok(url) => {
            clipboard.write(&url);
            notices.tell(message!("link-copied"));
        }
        Err(fault) => notices.warn(fault),
    }
}
