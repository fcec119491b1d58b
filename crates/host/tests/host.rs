//! The host's guards, through real sockets on this machine's loopback address.

mod phone;

use std::io::{Read, Write};
use std::net::TcpStream;

#[cfg(target_os = "linux")]
use fangyuan_host::MAX_CONNECTIONS;
use fangyuan_host::{Host, MAX_BURST, MAX_GUESSES, MAX_MESSAGE};
use fangyuan_rules::{BySide, GameKind, Setup};
use fangyuan_session::Session;
use phone::{CODE, Phone, host};
use serde_json::json;
use tungstenite::Message;

/// The whole answer, which is empty if the host hangs up.
fn get_as(host: &Host, path: &str, name: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(host.address()).unwrap(), Vec::new());
    _ = write!(stream, "GET {path} HTTP/1.1\r\nHost: {name}\r\n\r\n");
    _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).into()
}

fn status(host: &Host, path: &str) -> String {
    get_as(host, path, &host.address().to_string()).split(' ').nth(1).unwrap_or_default().into()
}

fn with_a_game() -> Host {
    let host = host();
    host.with(|room| {
        room.open_boards(Session::new(Setup::new(GameKind::Shape), BySide::default()))
    });
    host
}

#[test]
fn the_page_is_small_and_nothing_else_can_be_fetched() {
    let (host, folder) = (host(), concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/phone"));
    let files =
        std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let paths = files
        .filter(|name| name.ends_with(".js") || name.ends_with(".css"))
        .map(|name| format!("/phone/{name}"));
    let answers: Vec<_> = paths
        .chain(["/abc234".into(), "/phone/chess.ttf".into()])
        .map(|path| get_as(&host, &path, "localhost"))
        .collect();
    assert!(
        answers
            .iter()
            .all(|it| it.starts_with("HTTP/1.1 200") && it.contains("default-src 'self'"))
    );
    assert!(answers.concat().len() < 200_000);
    for path in [
        "/",
        "/settings.ron",
        "/phone/../../Cargo.toml",
        "/phone/page.d.ts",
        "/ABC234/games",
        "/ABC235",
    ] {
        assert_eq!(status(&host, path), "404", "{path}");
    }
}

#[test]
fn another_site_s_name_or_origin_is_refused() {
    let host = host();
    assert!(get_as(&host, "/ABC234", "other.invalid:4821").starts_with("HTTP/1.1 403"));
    for origin in [None, Some("http://other.invalid"), Some("null"), Some("http://127.0.0.1:1")] {
        assert!(Phone::open(host.address(), CODE, origin).is_none(), "{origin:?}");
    }
    assert!(!host.has_been_reached());
}

#[test]
fn guesses_are_limited_and_those_who_are_in_stay_in() {
    let host = with_a_game();
    let mut phone = Phone::join(host.address(), CODE);
    (0..3 * MAX_GUESSES).for_each(|_| _ = status(&host, "/favicon.ico"));
    assert_eq!(status(&host, "/ABC234"), "200");
    (0..MAX_GUESSES).for_each(|_| assert_eq!(status(&host, "/ZZZZZZ"), "404"));
    assert_eq!([status(&host, "/ZZZZZZ"), status(&host, "/ABC234")], ["429"; 2]);
    phone.send(&json!({"sit": {"name": "An", "place": "0 First solo"}}));
    assert!(phone.page(|page| page["isTurn"] == true).is_some());
}

#[test]
fn a_phone_that_says_too_much_is_cut_off_and_the_others_play_on() {
    let host = with_a_game();
    let [mut long, mut fast, mut polite] = [(); 3].map(|()| Phone::join(host.address(), CODE));
    long.send(&json!("x".repeat(MAX_MESSAGE)));
    // The host may hang up before the last of these.
    (0..100 * MAX_BURST).for_each(|_| _ = fast.0.send(Message::text("{}")));
    assert_eq!([long.page(|_| false), fast.page(|_| false)], [None, None]);
    polite.0.send(Message::text("{\"touch\": [")).unwrap();
    polite.send(&json!({"sit": {"name": "An", "place": "0 First solo"}}));
    let stamp = polite.page(|page| page["isTurn"] == true).unwrap()["stamp"].clone();
    polite.send(&json!({"touch": {"stamp": stamp, "from": null, "to": "d4"}}));
    assert!(polite.page(|page| page["picture"]["pieces"]["d4"]["colour"] == "black").is_some());
}

/// Each connection takes two of the 1,024 descriptors that a process often has, so it uses a shell.
#[test]
#[cfg(target_os = "linux")]
fn connections_beyond_the_limit_are_refused_until_one_ends() {
    use std::process::{Command, Stdio};

    let host = host();
    let script = format!(
        "for _ in $(seq {MAX_CONNECTIONS}); do exec {{fd}}<>/dev/tcp/127.0.0.1/{}; done; echo; read",
        host.address().port()
    );
    let mut holder = Command::new("bash")
        .args(["-c", &script])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    holder.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    assert_eq!(status(&host, "/ABC234"), "");
    holder.wait().unwrap();
    while status(&host, "/ABC234") != "200" {}
}

#[test]
fn a_host_that_is_dropped_hangs_up_and_frees_its_port() {
    let host = with_a_game();
    let (address, mut phone) = (host.address(), Phone::join(host.address(), CODE));
    assert!(Host::start(address, CODE.into(), Default::default(), || {}).is_err());
    drop(host);
    assert_eq!(phone.page(|_| false), None);
    assert!(Host::start(address, CODE.into(), Default::default(), || {}).is_ok());
}
