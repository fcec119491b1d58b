//! Phones that know only their pages, at a table that is run as the game runs it.

use std::collections::BTreeMap;
use std::time::Duration;

use fangyuan_content::Texts;
use fangyuan_room::{MAX_GUESTS, Room};
use fangyuan_rules::{BySide, GameKind, Setup, Side};
use fangyuan_session::{Player, Rated, Session};
use fangyuan_table::{Access, Mode, Order, Table};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::{Value, json};

struct Evening {
    room: Room,
    table: Table,
    serial: u64,
    texts: Texts,
    pages: BTreeMap<String, Value>,
}

fn session(setup: Setup) -> Session {
    Session::new(setup, BySide::default()).unwrap()
}

impl Evening {
    fn new(session: Session) -> Self {
        let table = Table::new(session, Mode::Play, Access::Full);
        let mut evening = Self {
            room: Room::default(),
            table,
            serial: 0,
            texts: Texts::english(),
            pages: BTreeMap::new(),
        };
        evening.frame();
        evening
    }

    fn of(game: &str) -> Self {
        Self::new(session(Setup::new(game.parse().unwrap())))
    }

    fn frame(&mut self) {
        loop {
            self.room.mirror(Some((self.serial, &self.table)), &self.texts);
            let Some((by, order)) = self.room.next_order(&self.texts) else { break };
            _ = self.table.apply(by, order);
        }
        let pages = self.room.take_pages().into_iter();
        self.pages.extend(pages.map(|(token, page)| (token, serde_json::from_str(&page).unwrap())));
    }

    fn connect(&mut self, name: &str) {
        self.room.connect(r#"{"languages":["en"]}"#, name.into()).unwrap();
        self.frame();
    }

    fn send(&mut self, name: &str, request: &Value) {
        self.room.receive(name, &request.to_string());
        self.frame();
    }

    fn sit(&mut self, name: &str, place: &str) {
        self.connect(name);
        self.send(name, &json!({"sit": {"name": name, "place": place}}));
    }

    /// Gives every place to a guest who is called by its id.
    fn fill(&mut self) {
        self.connect("looker");
        for place in self.pages["looker"]["join"]["places"].as_array().unwrap().clone() {
            let id = place["id"].as_str().unwrap();
            self.sit(id, id);
        }
    }

    fn touches(&self, name: &str, from: Option<&str>, to: &str) -> Value {
        json!({"touch": {"stamp": self.pages[name]["stamp"], "from": from, "to": to}})
    }

    fn touch(&mut self, name: &str, from: Option<&str>, to: &str) {
        self.send(name, &self.touches(name, from, to));
    }

    fn press(&mut self, name: &str, id: &str) {
        self.send(name, &json!({"press": {"stamp": self.pages[name]["stamp"], "id": id}}));
    }

    fn moves(&self) -> String {
        let actions = self.table.played().iter().filter_map(|turn| turn.step.action());
        actions.map(|action| action.to_string()).collect::<Vec<_>>().join(" ")
    }
}

/// Every request that a page offers, but for the grave ones.
fn offered(page: &Value) -> Vec<Value> {
    let (list, stamp) =
        (|value: &Value| value.as_array().cloned().unwrap_or_default(), &page["stamp"]);
    let buttons = list(&page["buttons"])
        .into_iter()
        .filter(|it| it["look"] == "plain" && it["id"] != "claim");
    let mut requests: Vec<_> =
        buttons.map(|it| json!({"press": {"stamp": stamp, "id": it["id"]}})).collect();
    for group in list(&page["picture"]["moves"]) {
        let origins =
            Some(list(&group[0])).filter(|it| !it.is_empty()).unwrap_or(vec![Value::Null]);
        for from in origins {
            requests.extend(
                list(&group[1])
                    .iter()
                    .map(|to| json!({"touch": {"stamp": stamp, "from": from, "to": to}})),
            );
        }
    }
    requests
}

#[test]
fn in_every_game_a_page_offers_the_legal_actions_to_the_seat_to_act_and_to_nobody_else() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for kind in GameKind::built_in() {
        let mut evening = Evening::new(session(Setup::new(kind)));
        evening.fill();
        while evening.table.outcome().is_none() && evening.table.played().len() < 60 {
            let acting: Vec<_> =
                evening.pages.iter().filter(|(_, page)| !offered(page).is_empty()).collect();
            let [(name, page)] = acting[..] else { panic!("{} are to act", acting.len()) };
            let (name, requests, before) =
                (name.clone(), offered(page), evening.table.played().len());
            assert_eq!(page["isTurn"], true);
            assert_eq!(requests.len(), evening.table.game().legal().len());
            evening.send(&name, requests.choose(rng).unwrap());
            if evening.table.played().len() == before {
                evening.press(
                    &name,
                    evening.pages[&name]["buttons"][0]["id"].clone().as_str().unwrap(),
                );
            }
            assert_eq!(evening.table.played().len(), before + 1);
        }
    }
}

#[test]
fn an_order_that_is_stale_repeated_or_another_s_does_nothing() {
    let mut evening = Evening::new(session(Setup::new(GameKind::BattleGroup).without_teams()));
    evening.sit("An", "0 First solo");
    evening.sit("Bo", "0 Second solo");
    evening.sit("Chi", "0 First solo");
    let first = evening.touches("An", Some("b1"), "c3");
    evening.send("Bo", &first);
    evening.send("Chi", &first);
    assert_eq!(evening.moves(), "");
    evening.room.receive("An", &first.to_string());
    evening.send("An", &first);
    evening.touch("Bo", Some("b8"), "c6");
    evening.touch("An", Some("c3"), "b1");
    evening.touch("Bo", Some("c6"), "b8");
    evening.send("An", &first);
    assert_eq!(evening.moves(), "b1c3 b8c6 c3b1 c6b8");
    let at_screen = Order::Act("b1c3".parse().unwrap());
    assert!(!evening.table.allows(at_screen) && !evening.table.awaits_person());
}

#[test]
fn a_team_raises_hands_and_votes_and_only_the_teacher_knows_the_intended_move() {
    let play = |intended: [&str; 2]| {
        let mut session = session(Setup::new(GameKind::BattleGroup).with("hands", "1"));
        session.details_mut().teaching = true;
        let mut evening = Evening::new(session);
        evening.fill();
        evening.touch("0 First master", Some(intended[0]), intended[1]);
        evening
    };
    let (mut evening, other) = (play(["g1", "f3"]), play(["b1", "c3"]));
    assert_eq!(evening.moves(), "@rider");
    assert_eq!(evening.pages, other.pages);
    evening.touch("0 First rider", Some("b1"), "a3");
    evening.press("0 Second rider", "!pioneer");
    evening.press("0 Second pioneer", "!pioneer");
    evening.touch("0 Second pioneer", Some("e7"), "e5");
    assert_eq!(evening.moves(), "@rider b1a3 !pioneer e7e5");
    evening.press("0 Second rider", "resign");
    let stamp = evening.pages["0 Second master"]["stamp"].clone();
    for role in ["master", "pioneer", "shooter", "guardian"] {
        evening.room.receive(
            &format!("0 Second {role}"),
            &json!({"press": {"stamp": stamp, "id": "yes"}}).to_string(),
        );
    }
    evening.frame();
    assert_eq!(evening.pages["0 First rider"]["title"], "You win");
}

#[test]
fn a_promotion_asks_which_piece() {
    let mut evening = Evening::new(session(
        Setup::new(GameKind::BattleGroup)
            .without_teams()
            .starting_at("7k/P7/8/8/8/8/8/K7 w - - 0 1"),
    ));
    evening.sit("An", "0 First solo");
    evening.touch("An", Some("a7"), "a8");
    evening.press("An", "a7a8r");
    assert_eq!(evening.moves(), "a7a8r");
}

#[test]
fn a_seat_outlasts_a_reload_a_crash_and_a_change_of_sides_but_not_the_host_s_word() {
    let mut evening = Evening::of("shape");
    evening.sit("secret", "0 First solo");
    let hello = |room: &mut Room, field: &str| {
        room.connect(
            &json!({field: "secret", "languages": ["fr", "zh-CN"]}).to_string(),
            "new".into(),
        )
    };
    assert_eq!(hello(&mut evening.room, "spare").unwrap(), "new");
    evening.room = Room::reopen(evening.room.seating().clone(), 1_000);
    evening.table = Table::new(evening.table.rematch(true), Mode::Play, Access::Full);
    assert_eq!(hello(&mut evening.room, "spare").unwrap(), "secret");
    evening.frame();
    assert_eq!(
        (evening.table.remote()[0].side, &evening.pages["secret"]["language"]),
        (Side::Second, &json!("zh"))
    );

    evening.room.arrange(|seating| seating.hides_names = true);
    evening.frame();
    assert_eq!(evening.table.details().names.second, "Player 1");
    evening.room.arrange(|seating| {
        seating.move_guest("secret", None);
        seating.is_locked = true;
    });
    evening.send("secret", &json!({"sit": {"name": "again", "place": "0 First solo"}}));
    assert!(
        evening.table.remote().is_empty() && evening.table.details().names == BySide::default()
    );
}

#[test]
fn a_name_is_short_and_on_one_line_and_a_full_room_refuses_more() {
    let mut evening = Evening::of("shape");
    evening.connect("An");
    let name = "\u{202e}<b>\n\0x".to_owned() + &"y".repeat(99);
    evening.send("An", &json!({"sit": {"name": name, "place": "0 First solo"}}));
    assert_eq!(evening.table.details().names.first, "<b> xyyyyyyyyyyy");
    let mut joins = (0..)
        .map_while(|number: u32| evening.room.connect(r#"{"languages":[]}"#, number.to_string()));
    assert_eq!(joins.by_ref().count(), MAX_GUESTS - 1);
}

#[test]
fn a_crowd_waits_for_a_vote_and_a_tie_goes_to_the_first_proposal() {
    let players = BySide::new(Player::Person, "1".parse().unwrap());
    let mut evening = Evening::new(Session::new(Setup::new(GameKind::Shape), players).unwrap());
    evening.room.arrange(|seating| seating.crowds.first = true);
    ["a", "b", "c", "d", "e"].into_iter().for_each(|name| evening.connect(name));
    let wait = |evening: &mut Evening, seconds| {
        evening.room.pass_time(Duration::from_secs(seconds));
        evening.frame();
    };
    wait(&mut evening, 600);
    for (name, point) in [("d", "e5"), ("a", "d4"), ("b", "d4"), ("c", "a1"), ("c", "e5")] {
        evening.touch(name, None, point);
    }
    evening.room.disconnect("c");
    wait(&mut evening, 19);
    let tally = evening.room.tally().unwrap();
    assert_eq!((evening.moves(), tally.voters, tally.counts.len()), (String::new(), 5, 2));
    wait(&mut evening, 1);
    assert_eq!(evening.moves(), "e5");
    assert_eq!(evening.pages["a"]["notes"][1], "You agreed with the crowd: 0 of 1");
    assert_eq!(evening.table.details().names.first, "The crowd");
}

#[test]
fn a_round_is_played_at_every_board_at_once_and_players_follow_their_names() {
    let round = |shift: usize| {
        (0..32).map(move |board| {
            let mut game = session(Setup::new(GameKind::Shape));
            game.details_mut().names =
                BySide::from_fn(|side| format!("P{}", (2 * board + side as usize + shift) % 64));
            game.details_mut().rated = Some(Rated::new(board as u64, 0));
            game
        })
    };
    let mut evening = Evening::of("torus");
    evening.room.open_boards(round(0));
    evening.fill();
    evening.touch("7 First solo", None, "d4");
    evening.press("9 Second solo", "resign");
    let edited = evening.room.take_edited();
    assert_eq!(
        edited
            .iter()
            .map(|it| (it.details().rated.unwrap().key, it.outcome().is_some()))
            .collect::<Vec<_>>(),
        [(7, false), (9, true)]
    );
    assert_eq!(evening.moves(), "");
    evening.room.open_boards(round(1));
    evening.frame();
    assert_eq!(evening.pages["7 First solo"]["sides"][1]["name"], "White · P14");
}

#[test]
fn a_refused_touch_says_why_until_the_next_move() {
    let mut evening = Evening::of("torus");
    evening.sit("An", "0 First solo");
    let subtitle = |evening: &Evening| evening.pages["An"]["subtitle"].to_string();
    evening.touch("An", None, "e2");
    assert!(subtitle(&evening).contains("The pawn on e2 has no move. It may not go to e3"));
    evening.touch("An", Some("e2"), "e4");
    assert!(subtitle(&evening).contains("e4 is refused"));
    evening.touch("An", Some("g2"), "g3");
    assert!(evening.moves() == "g2g3" && !subtitle(&evening).contains("refused"));
}

#[test]
fn a_latecomer_watches_until_a_seat_is_free() {
    let mut evening = Evening::of("chengfang");
    evening.fill();
    evening.touch("0 First solo", None, "a1");
    assert!(evening.pages["looker"]["picture"]["pieces"]["a1"].is_object());
    evening.send("0 Second solo", &json!("stand"));
    assert_eq!(evening.pages["looker"]["join"]["places"][1]["isFree"], true);
}
