//! Starting and stopping the host, and the file by which phones find their seats after a crash.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use bevy::prelude::*;
use fangyuan_host::{Host, local_addresses, new_code};
use fangyuan_room::{Room, Seating};
use fangyuan_rules::{BySide, Error, Side};
use fangyuan_store::{FileLock, Persistent, Repository};
use fangyuan_table::{Actor, Mode, Order};
use qrcode::QrCode;
use serde::{Deserialize, Serialize};

use super::{PHONES, round};
use crate::base::platform::{FILES, dialogs, time};
use crate::base::{Hosting, Launch, Remote, Storage, Waker};
use crate::game::{ActiveGame, GameCommand, Invitation, ProjectorFeed, lifecycle};
use crate::ui::ToggleDialog;

/// The port that is tried first, since a firewall may have been opened for it.
const PORT: u16 = 4821;
/// After this long, the last gathering's code and seats are not taken up again.
const KEPT_SECONDS: u64 = 12 * 3_600;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, remember.run_if(resource_exists::<Phones>));
    let Some(hosting) = app.world().resource::<Launch>().phones else { return };
    let url = start(app.world_mut(), hosting.address)
        .unwrap_or_else(|error| dialogs::give_up(error.text()));
    _ = writeln!(io::stdout(), "{url}");
    app.add_systems(PostStartup, move |world: &mut World| follow_flags(hosting, world));
}

/// It exists while phones can join.
#[derive(Resource)]
pub struct Phones {
    pub host: Host,
    pub invitation: Invitation,
    /// The files of the room's own games.
    pub round: Vec<(PathBuf, FileLock)>,
    file: Repository<Gathering>,
    code: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Gathering {
    format: u32,
    /// In hours since 1970, so that the file is not written every second.
    hour: u64,
    address: Option<SocketAddr>,
    code: String,
    seating: Seating,
    /// The game on the screen, and the games of a round.
    game: Option<PathBuf>,
    round: Vec<PathBuf>,
}

impl Default for Gathering {
    fn default() -> Self {
        let (hour, address, code, seating, game, round) = Default::default();
        Self { format: Self::FORMAT, hour, address, code, seating, game, round }
    }
}

impl Persistent for Gathering {
    const FILE: &str = "phones.ron";
    const FORMAT: u32 = 1;

    /// Two hosts have no guests in common.
    fn merge(_: &Self, mine: &Self, _: Self) -> Self {
        mine.clone()
    }
}

/// Starts to listen, unless it does already, and returns the address for phones. If the last
/// gathering was not stopped, it goes on: at its address if that is still free, and with its seats.
pub fn start(world: &mut World, address: Option<SocketAddr>) -> Result<String, Error> {
    if let Some(phones) = world.get_resource::<Phones>() {
        return Ok(phones.host.url());
    }
    let (storage, now) = (world.resource::<Storage>(), time::unix_seconds());
    storage.writer.wait();
    let file = Repository::<Gathering>::open(&storage.dir);
    let last = Some(file.value().clone())
        .filter(|it| now.abs_diff(3_600 * it.hour) < KEPT_SECONDS && !it.code.is_empty());
    let last = last.unwrap_or_else(|| Gathering { code: new_code(), ..default() });
    let likeliest = local_addresses()[0];
    // An address that was open to every network is not taken up unless it is asked for again.
    let is_likely = |it: &SocketAddr| {
        local_addresses().contains(&it.ip()) && it.ip().is_loopback() == likeliest.is_loopback()
    };
    let (earlier, wanted) = match address {
        Some(asked) => {
            (last.address.filter(|it| it.ip() == asked.ip() && asked.port() == 0), vec![asked])
        }
        None => (
            last.address.filter(is_likely),
            [PORT, 0].map(|port| SocketAddr::new(likeliest, port)).to_vec(),
        ),
    };
    let listen = |address| {
        let waker = world.resource::<Waker>().clone();
        // Stamps begin above those of any earlier run.
        Host::start(
            address,
            last.code.clone(),
            Room::reopen(last.seating.clone(), 1_000 * now),
            move || waker.wake(),
        )
    };
    let (final_try, others) = wanted.split_last().expect("there is an address");
    let host = earlier
        .iter()
        .chain(others)
        .find_map(|&it| listen(it).ok())
        .map_or_else(|| listen(*final_try), Ok)?;
    let url = host.url();
    let code = QrCode::new(&url).expect("an address is short");
    let invitation = Invitation { address: url.trim_start_matches("http://").to_owned(), code };
    world.insert_resource(Phones { host, invitation, round: Vec::new(), file, code: last.code });
    round::resume(&last.round, world);
    Ok(url)
}

/// Stops listening, and forgets the code and the guests.
pub fn stop(world: &mut World) {
    close(world, |_| Gathering::default());
}

/// Listens at another of this machine's addresses, with the same guests.
pub fn move_to(ip: IpAddr, world: &mut World) -> Result<String, Error> {
    close(world, |gathering| Gathering { address: Some(SocketAddr::new(ip, PORT)), ..gathering });
    start(world, Some(SocketAddr::new(ip, 0)))
}

fn close(world: &mut World, kept: impl FnOnce(Gathering) -> Gathering) {
    _ = world.run_system_cached(round::save);
    let Some(mut phones) = world.remove_resource::<Phones>() else { return };
    let kept = kept(phones.file.value().clone());
    phones.file.save(&kept, &world.resource::<Storage>().writer);
    GameCommand { by: Actor::Referee, order: Order::SetRemote(Vec::new()) }.apply(world);
    let mut feed = world.resource_mut::<ProjectorFeed>();
    (feed.invitation, feed.crowd, feed.on_phones) = default();
}

fn remember(mut phones: ResMut<Phones>, active: Option<Res<ActiveGame>>, storage: Res<Storage>) {
    let gathering = Gathering {
        hour: time::unix_seconds() / 3_600,
        address: Some(phones.host.address()),
        code: phones.code.clone(),
        seating: phones.host.with(|room| room.seating().clone()),
        game: active
            .filter(|it| it.mode() == Mode::Play && it.outcome().is_none())
            .and_then(|it| Some(it.path()?.to_owned())),
        round: phones.round.iter().map(|(path, _)| path.clone()).collect(),
        ..default()
    };
    phones.file.save(&gathering, &storage.writer);
}

/// Gives each side to whom the command line names. With no game named, the last one goes on.
fn follow_flags(Hosting { sides, .. }: Hosting, world: &mut World) {
    let (phones, active) = (world.resource::<Phones>(), world.get_resource::<ActiveGame>());
    let (is_booth, last_game) =
        (world.resource::<Launch>().booth.is_some(), phones.file.value().game.clone());
    let is_new = active.is_some_and(|active| active.record().is_empty());
    let has_guests = phones.host.with(|room| !room.seating().guests.is_empty());
    if let Some(active) = active.filter(|_| is_new) {
        let kept =
            Side::BOTH.into_iter().filter(|&side| sides[side].is_none() && sides[!side].is_some());
        phones.host.with(|room| {
            room.arrange(|seating| {
                seating.crowds = BySide::from_fn(|side| sides[side] == Some(Remote::Crowd));
                seating.kept = kept.flat_map(|side| active.game().seats(side)).collect();
            });
        });
    }
    if active.is_none()
        && !is_booth
        && let Some(path) = last_game.filter(|path| FILES.exists(path))
    {
        lifecycle::open_saved(path, Mode::Play).apply(world);
    } else if !has_guests
        && !is_booth
        && ![sides.first, sides.second].contains(&Some(Remote::Crowd))
    {
        world.write_message(ToggleDialog(PHONES));
    }
}
