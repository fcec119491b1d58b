//! How soon a move reaches every phone, and the memory that the host takes. The phones are threads of
//! the same process, so they count too. With the address of a running game, it only joins that game's
//! crowd with 200 voters.

#[path = "../tests/phone/mod.rs"]
mod phone;

use std::net::SocketAddr;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use fangyuan_content::Texts;
use fangyuan_room::MAX_BOARDS;
use fangyuan_rules::{BySide, GameKind, Setup, Side};
use fangyuan_session::Session;
use fangyuan_table::{Access, Mode, Table};
use phone::{CODE, Phone};
use serde_json::{Value, json};

const VOTERS: usize = 200;
const MOVES: usize = 60;
/// Between the moves at one board, which keeps each phone within its rate.
const THOUGHT: Duration = Duration::from_millis(150);
/// A run ends after so long without a move. These phones answer no question, such as a promotion's.
const STANDSTILL: Duration = Duration::from_secs(3);

fn main() {
    if let Some(url) = std::env::args().find_map(|it| Some(it.strip_prefix("http://")?.to_owned()))
    {
        let (address, code) = url.split_once('/').expect("the address has a code");
        let arrivals = join(
            address.parse().expect("a number and a port"),
            code,
            &vec![None; VOTERS],
            Duration::from_secs(1),
        );
        return arrivals.into_iter().for_each(drop);
    }
    for kind in [GameKind::Torus, GameKind::Shape] {
        crowd(&kind);
        boards(&kind);
    }
}

fn megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let resident = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse().ok());
    resident.unwrap_or(f64::NAN) / 1_000.0
}

fn session(kind: &GameKind) -> Session {
    Session::new(Setup::new(kind.clone()), BySide::default()).expect("the defaults are playable")
}

/// The phone with this number has made a move or cast a vote, or has been shown a move.
enum Event {
    Sent(usize, Instant),
    Shown(usize, Instant),
}

/// Starts a phone for each place. One that has none is in a crowd.
fn join(
    address: SocketAddr,
    code: &str,
    places: &[Option<String>],
    thought: Duration,
) -> mpsc::Receiver<Event> {
    let (sender, receiver) = mpsc::channel();
    for (number, place) in places.iter().enumerate() {
        let (mut phone, sender) = (Phone::join(address, code), sender.clone());
        place.iter().for_each(|place| phone.send(&json!({"sit": {"name": "", "place": place}})));
        thread::spawn(move || play(phone, number, thought, &sender));
    }
    receiver
}

fn play(mut phone: Phone, number: usize, thought: Duration, events: &Sender<Event>) -> Option<()> {
    let mut seen = Value::Null;
    loop {
        let text = phone.0.read().ok()?.into_text().ok()?;
        let arrived = Instant::now();
        // Reading every page in full would keep the other phones from the two cores.
        let stamp: Value = text.split("\"stamp\":").nth(1)?.split(',').next()?.parse().ok()?;
        if stamp == seen || stamp == 0 {
            continue;
        }
        if !seen.is_null() {
            events.send(Event::Shown(number, arrived)).ok()?;
        }
        seen = stamp;
        thread::sleep(thought);
        let page: Value = text.parse().ok()?;
        if let Some(groups) = page["picture"]["moves"].as_array().filter(|it| !it.is_empty()) {
            let pick = |list: &Value| {
                list.as_array()?
                    .iter()
                    .cycle()
                    .nth(7 * number + 13 * seen.as_u64()? as usize % 97)
                    .cloned()
            };
            let group = &groups[number % groups.len()];
            events.send(Event::Sent(number, Instant::now())).ok()?;
            phone.0.send(json!({"touch": {"stamp": seen, "from": pick(&group[0]), "to": pick(&group[1])}}).to_string().into()).ok()?;
        }
    }
}

fn until_standstill(events: &mpsc::Receiver<Event>) -> impl Iterator<Item = Event> {
    std::iter::from_fn(|| events.recv_timeout(STANDSTILL).ok())
}

fn report(name: &str, mut delays: Vec<Duration>, memory_before: f64) {
    delays.sort_unstable();
    let [median, worst] = [50, 99].map(|percent| delays[delays.len() * percent / 100]);
    println!(
        "{name}, {} arrivals: median {median:.1?}, 99th percentile {worst:.1?}, {:.0} MB more",
        delays.len(),
        megabytes() - memory_before
    );
}

/// From the end of each countdown. Two crowds play each other, and one more phone never reads.
fn crowd(kind: &GameKind) {
    let (texts, mut table, before) =
        (Texts::english(), Table::new(session(kind), Mode::Play, Access::Full), megabytes());
    let (host, mut delays) = (phone::host(), Vec::new());
    let mut frame = |passed| {
        host.with(|room| {
            room.pass_time(passed);
            loop {
                room.mirror(Some((0, &table)), &texts);
                let Some((by, order)) = room.next_order(&texts) else {
                    break table.outcome().is_none();
                };
                _ = table.apply(by, order);
            }
        })
    };
    host.with(|room| room.arrange(|seating| seating.crowds = BySide::new(true, true)));
    frame(Duration::ZERO);
    let places: Vec<_> =
        (0..VOTERS).map(|it| Some(format!("crowd {:?}", Side::BOTH[it % 2]))).collect();
    let (events, mut deaf) =
        (join(host.address(), CODE, &places, THOUGHT), Phone::join(host.address(), CODE));
    deaf.page(|page| page["join"].is_object());
    deaf.send(&json!({"sit": {"name": "", "place": "crowd First"}}));
    for _ in 0..MOVES {
        let votes =
            || host.with(|room| room.tally().map_or(0, |it| it.counts.iter().map(|it| it.1).sum()));
        let deadline = Instant::now() + STANDSTILL;
        while votes() < VOTERS / 2 && Instant::now() < deadline {
            thread::sleep(THOUGHT);
        }
        if votes() == 0 {
            break;
        }
        _ = deaf.0.send("".into());
        let began = Instant::now();
        let goes_on = frame(Duration::from_secs(60));
        let shown = until_standstill(&events)
            .filter_map(|it| if let Event::Shown(_, at) = it { Some(at - began) } else { None });
        delays.extend(shown.take(VOTERS));
        if !goes_on {
            break;
        }
    }
    report(&format!("{}, {VOTERS} voters", kind.id()), delays, before);
}

/// From a phone's sending its move, to each of the two phones at its board.
fn boards(kind: &GameKind) {
    let (before, host) = (megabytes(), phone::host());
    host.with(|room| room.open_boards(vec![session(kind); MAX_BOARDS]));
    let places: Vec<_> = (0..2 * MAX_BOARDS)
        .map(|it| Some(format!("{} {:?} solo", it / 2, Side::BOTH[it % 2])))
        .collect();
    let (events, mut sent) =
        (join(host.address(), CODE, &places, THOUGHT), [Instant::now(); MAX_BOARDS]);
    let delays = until_standstill(&events).filter_map(|event| match event {
        Event::Sent(number, at) => {
            sent[number / 2] = at;
            None
        }
        Event::Shown(number, at) => Some(at - sent[number / 2]),
    });
    report(
        &format!("{}, {MAX_BOARDS} boards", kind.id()),
        delays.take(MAX_BOARDS * MOVES).collect(),
        before,
    );
}
