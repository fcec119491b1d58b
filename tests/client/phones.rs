//! The host's side of play on phones, with real sockets on this machine's loopback address.

#[path = "../../crates/host/tests/phone/mod.rs"]
#[expect(dead_code, reason = "here the game itself is the host")]
mod phone;

use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy_egui::egui::Event;
use fangyuan::probe;
use phone::Phone;
use serde_json::{Value, json};

use crate::driver::{Driver, PATIENCE};

const HOST: [&str; 2] = ["--host", "127.0.0.1:0"];

/// As it is read off the screen.
fn address(driver: &mut Driver) -> (SocketAddr, String) {
    let (text, _) =
        driver.widgets().into_iter().find(|(text, _)| text.starts_with("127.0.0.1:")).unwrap();
    let (address, code) = text.split_once('/').unwrap();
    (address.parse().unwrap(), code.into())
}

fn until_seen(driver: &mut Driver, text: &str) {
    let is_seen = (0..PATIENCE).any(|_| {
        driver.frame_of(Duration::ZERO);
        driver.sees(text)
    });
    assert!(is_seen, "“{text}” never came");
    driver.settle();
}

fn sit((address, code): &(SocketAddr, String), name: &str, place: &str) -> (Phone, Value) {
    let mut phone = Phone::join(*address, code);
    phone.send(&json!({"sit": {"name": name, "place": place}}));
    let page = phone.page(|page| page["picture"].is_object()).unwrap();
    (phone, page)
}

/// Waits for the phone's turn.
fn touch(phone: &mut Phone, to: &str) {
    let page = phone.page(|page| page["isTurn"] == true).unwrap();
    phone.send(&json!({"touch": {"stamp": page["stamp"], "from": null, "to": to}}));
}

#[test]
fn a_phone_plays_the_mouse_and_finds_its_seat_after_a_restart_until_the_host_stops() {
    let mut driver = Driver::start(&[&HOST[..], &["--game", "shape", "--first", "phone"]].concat());
    let way_in = address(&mut driver);
    let (mut phone, page) = sit(&way_in, "<b>An</b>", "0 First solo");
    until_seen(&mut driver, "<b>An</b>");
    driver.press("Close");
    driver.play("a1");
    touch(&mut phone, "d4");
    driver.until(|world| !probe::session(world).unwrap().played().is_empty());
    driver.play("e5");
    assert_eq!(driver.actions(), "d4 e5");

    let mut driver = Driver::start_in(driver.quit(), &HOST);
    let mut phone =
        Phone::open(way_in.0, &way_in.1, Some(&format!("http://{}", way_in.0))).unwrap();
    phone.send(&json!({"token": page["token"], "languages": []}));
    touch(&mut phone, "f6");
    driver.until(|world| probe::session(world).unwrap().played().len() == 3);
    driver.settle();
    driver.press_all(&["1 phone", "<b>An</b>", "The computer"]);
    assert!(phone.page(|page| page["subtitle"].to_string().contains("watching")).is_some());
    driver.press("Stop, and send the phones away");
    assert!(TcpStream::connect(way_in.0).is_err() && !driver.sees("phone"));
    assert!(driver.session().players().first.is_computer());
}

#[test]
fn a_crowd_s_votes_are_arrows_and_its_move_is_played() {
    let mut driver = Driver::start(
        &[&HOST[..], &["--game", "torus", "--first", "crowd", "--second", "1"]].concat(),
    );
    let (address, code) = address(&mut driver);
    let mut voters = [(); 4].map(|()| Phone::join(address, &code));
    let stamps = voters
        .each_mut()
        .map(|it| it.page(|page| page["isTurn"] == true).unwrap()["stamp"].clone());
    for (index, [from, to]) in [["g2", "g3"], ["c3", "e4"], ["c3", "e4"]].into_iter().enumerate() {
        voters[index].send(&json!({"touch": {"stamp": stamps[index], "from": from, "to": to}}));
    }
    until_seen(&mut driver, "3 of 4 have voted");
    let marks = probe::marks(driver.world());
    assert_eq!(marks.iter().filter(|mark| mark.starts_with("Arrow")).count(), 2);
    driver.until(|world| !probe::session(world).unwrap().played().is_empty());
    assert!(driver.actions().starts_with("c3e4"));
}

#[test]
fn a_round_on_phones_enters_its_own_results() {
    let mut driver = Driver::start(&HOST);
    let way_in = address(&mut driver);
    driver.press_all(&["Close", "Shape Chess", "Club", "Add a class list…"]);
    driver.tell_egui(Event::Paste("An\nBo\nChi\nDi".into()));
    driver.press_all(&[
        "Add 4 players",
        "New tournament",
        "Start",
        "Pair round 1",
        "Play on phones",
    ]);
    driver.key(Key::Escape);
    for board in 0..2 {
        let (mut phone, page) = sit(&way_in, "", &format!("{board} First solo"));
        phone.send(&json!({"press": {"stamp": page["stamp"], "id": "resign"}}));
        phone.page(|page| page["title"] == "White wins").unwrap();
    }
    until_seen(&mut driver, "Pair round 2");
}

#[test]
fn nothing_listens_until_the_host_asks() {
    let mut driver = Driver::start(&["--game", "shape"]);
    driver.press("Play on phones");
    assert!(driver.has("Let phones join") && !driver.sees("Phones can join"));
    assert!(!driver.quit().path().join("phones.ron").exists());
}
