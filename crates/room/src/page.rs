//! All that one phone is sent, in its own language. `web/phone/page.d.ts` has the same shape.

use std::collections::BTreeMap;
use std::sync::Arc;

use fangyuan_content::Texts;
use fangyuan_rules::{Action, PieceSet, Point, Post, Side, Task, Text, text};
use fangyuan_session::Motion;
use fangyuan_table::Table;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::board::{Board, is_teaching};
use crate::offers::{Look, seat_name};
use crate::room::Phone;
use crate::{Guest, MAX_NAME, Place, Room};

/// The page's fixed words, each of which has a text whose id begins with `phone-`.
const WORDS: [&str; 11] = [
    "name", "sit", "stand", "more", "sure", "confirm", "offline", "board", "movable", "target",
    "seconds",
];

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Page<'a> {
    token: &'a str,
    language: &'a str,
    words: BTreeMap<&'a str, String>,
    title: String,
    subtitle: String,
    is_turn: bool,
    join: Option<Join<'a>>,
    stamp: u64,
    picture: Option<Arc<RawValue>>,
    is_flipped: bool,
    /// The guest's own side is last.
    sides: Vec<SideLine>,
    /// The milliseconds that a crowd has left.
    countdown: Option<u128>,
    vote: Option<(Option<Point>, Point)>,
    notes: Vec<String>,
    buttons: Vec<Button>,
    may_stand: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Join<'a> {
    /// None if no place needs one.
    name: Option<&'a str>,
    max_name: usize,
    places: Vec<Choice>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Choice {
    id: String,
    /// The tab under which it is listed, if there are tabs.
    group: String,
    name: String,
    state: String,
    is_free: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SideLine {
    name: String,
    score: String,
    millis: Option<u128>,
    is_ticking: bool,
}

#[derive(Serialize)]
struct Button {
    id: String,
    label: String,
    look: Look,
}

pub(crate) fn of(
    room: &Room,
    (token, guest, phone): (&str, &Guest, &Phone),
    texts: &Texts,
) -> String {
    let words = WORDS.map(|word| (word, texts.say(&Text::new(format!("phone-{word}"))))).into();
    let mut page = Page { token, language: phone.language.tag(), words, ..Page::default() };
    match (room.boards.first(), guest.place) {
        (None, _) => {
            [page.title, page.subtitle] =
                [text!("app-name"), text!("phone-no-game")].map(|it| texts.say(&it))
        }
        (Some(board), None) if room.is_watched() => page.watch(board, phone, texts),
        (Some(first), None) => {
            page.title = texts.game_as_set_up(first.table.setup()).title;
            page.join = join(room, guest, texts);
            page.subtitle = texts.say(&match page.join {
                Some(_) => text!("phone-choose"),
                None if room.seating.is_locked => text!("phone-locked"),
                None => text!("phone-no-place"),
            });
        }
        (_, Some(place)) => {
            page.play(&room.boards[place.board()], place, phone, texts);
            if room.owns_boards && room.boards[place.board()].table.outcome().is_some() {
                page.notes.push(texts.say(&text!("phone-entered")));
            }
            page.may_stand = !room.seating.is_locked && room.places().len() > 1;
        }
    }
    serde_json::to_string(&page).expect("it is plain data")
}

fn join<'a>(room: &Room, guest: &'a Guest, texts: &Texts) -> Option<Join<'a>> {
    let places =
        Some(room.places()).filter(|places| !places.is_empty() && !room.seating.is_locked)?;
    let choice = |&place: &Place| {
        let (is_free, owner) = (room.seating.is_free(place), room.owner(place));
        let colour = room.boards[place.board()].table.game().colours()[place.side()];
        let (group, name) = match place {
            Place::Seat(_, seat) if seat.post != Post::Solo && owner.is_none() => {
                (texts.say(&colour.name()), seat.post.name())
            }
            _ => (String::new(), room.name_of(place)),
        };
        let state = match (is_free, &owner) {
            (false, _) => text!("phone-taken"),
            (_, Some(_)) => name.clone(),
            _ => text!("phone-free"),
        };
        Choice {
            id: place.id(),
            group,
            name: owner.unwrap_or_else(|| texts.capitalised(&name)),
            state: texts.say(&state),
            is_free,
        }
    };
    let needs_name =
        places.iter().any(|&place| matches!(place, Place::Seat(..)) && room.owner(place).is_none());
    Some(Join {
        name: needs_name.then_some(&*guest.name),
        max_name: MAX_NAME,
        places: places.iter().map(choice).collect(),
    })
}

impl Page<'_> {
    fn watch(&mut self, board: &Board, phone: &Phone, texts: &Texts) {
        self.title = texts.game_as_set_up(board.table.setup()).title;
        self.subtitle = texts.say(&text!("phone-watch"));
        self.picture = Some(board.picture(phone.language, texts, false));
        self.sides =
            [Side::Second, Side::First].map(|side| side_line(&board.table, side, texts)).into();
    }

    fn play(&mut self, board: &Board, place: Place, phone: &Phone, texts: &Texts) {
        let (table, is_acting) = (&board.table, board.is_acting(place));
        let is_asked = table
            .vote()
            .zip(board.seat_of(place))
            .is_some_and(|(vote, seat)| vote.awaited.contains(&seat));
        [self.title, self.subtitle] = heading(board, place).map(|it| texts.capitalised(&it));
        if let Some(refusal) = &phone.refusal {
            self.subtitle = texts.say(refusal);
        }
        (self.stamp, self.is_turn) = (board.stamp, is_acting || is_asked);
        // Stones face no way, so their board stands as it does on the big screen.
        let has_ends = table.setup().kind.profile().pieces != PieceSet::Stones;
        self.is_flipped = has_ends && place.side() == Side::Second;
        self.picture = Some(board.picture(phone.language, texts, is_acting));
        self.sides = [!place.side(), place.side()].map(|side| side_line(table, side, texts)).into();
        let offers = board.offers(place, &phone.choices).into_iter();
        self.buttons = offers
            .map(|it| Button { id: it.id, label: texts.capitalised(&it.label), look: it.look })
            .collect();
        let mut notes = Vec::from_iter(
            table
                .played()
                .iter()
                .rfind(|turn| turn.step.action().is_some())
                .map(|turn| turn.description.clone()),
        );
        if let Place::Crowd(_) = place {
            let vote = board.poll.votes.get(self.token).filter(|_| is_acting);
            self.countdown = board.poll.left.filter(|_| is_acting).map(|left| left.as_millis());
            self.vote = vote.and_then(|action| Some((action.origin(), action.target()?)));
            notes
                .extend(vote.map(|&action| text!("phone-voted", action = notation(table, action))));
            let [agreed, votes] = phone.agreement;
            notes
                .extend((votes > 0).then(|| text!("phone-agreed", agreed = agreed, votes = votes)));
        } else if is_acting && table.is_team_game() {
            notes.push(text!("phone-private"));
        }
        self.notes = notes.iter().map(|note| texts.capitalised(note)).collect();
        // A ring looks like a plain board here, so a newcomer is told what it is.
        if table.game().layout().glued && !phone.has_played {
            self.notes.push(texts.game_as_set_up(table.setup()).about);
        }
    }
}

fn notation(table: &Table, action: Action) -> String {
    table.game().clone().play(action).map_or_else(|_| action.to_string(), |played| played.notation)
}

/// What is happening, and a line below that.
fn heading(board: &Board, place: Place) -> [Text; 2] {
    let (table, game) = (&board.table, board.table.game());
    let (colours, own) = (game.colours(), place.side());
    let who = match place {
        Place::Seat(_, seat) => text!("phone-you-are", seat = seat_name(board, seat)),
        Place::Crowd(_) => text!("phone-you-vote", colour = colours[own]),
    };
    if let Some(outcome) = table.outcome() {
        let winner = outcome.winner.unwrap_or(Side::First);
        let verdict = match outcome.winner {
            None => text!("draw"),
            Some(side) if side == own => text!("you-win"),
            Some(side) => text!("wins", colour = colours[side]),
        };
        return [
            verdict,
            outcome.ending.text().with("winner", colours[winner]).with("loser", colours[!winner]),
        ];
    }
    if let Some(vote) = table.vote() {
        let title =
            if vote.motion == Motion::Draw { text!("draw-offered") } else { text!("resign-title") };
        return [title.with("colour", colours[vote.proposer.side]), who];
    }
    let is_in_check = game.checks().next().is_some();
    match (place, game.task()) {
        _ if table.pause().is_some() || table.is_looking_back() => [text!("paused"), who],
        (_, task) if !board.is_acting(place) => {
            [task.heading().with("colour", colours[game.side()]), who]
        }
        (Place::Crowd(_), task) => [text!("phone-crowd-move"), task.advice()],
        _ if is_teaching(table) => [text!("your-move"), text!("phone-teach")],
        (_, task) => {
            let turn = match task {
                Task::Remove(owed) => text!("your-removal", owed = owed),
                Task::MoveAs(role) => text!("your-move-as", role = role),
                _ => text!("your-move"),
            };
            let can_move = board.actions.iter().any(|action| action.target().is_some());
            let advice = match task {
                Task::Remove(_) => text!("phone-remove"),
                Task::Decide if !can_move => text!("phone-delegate-only"),
                _ => task.advice(),
            };
            [if is_in_check { text!("your-check", turn = turn) } else { turn }, advice]
        }
    }
}

fn side_line(table: &Table, side: Side, texts: &Texts) -> SideLine {
    let (game, name) = (table.game(), table.details().name(side));
    let colour = texts.say(&game.colours()[side].name());
    let computer = table.players()[side].name().map(|name| texts.say(&name));
    let name = Some(name.to_owned()).filter(|name| !name.is_empty()).or(computer);
    let score = match (game.score(), game.stock(side)) {
        (Some(score), _) => {
            let goal =
                score.goals.get(score.rounds.len()).or(score.goals.last()).copied().unwrap_or(0);
            Some(text!("phone-points", points = score.points[side], goal = goal))
        }
        (_, stock) => stock.map(|it| text!("phone-stones", board = it.on_board, hand = it.in_hand)),
    };
    SideLine {
        name: name.map_or_else(|| colour.clone(), |name| format!("{colour} · {name}")),
        score: score.map(|it| texts.say(&it)).unwrap_or_default(),
        millis: table.time_left(side).map(|left| left.as_millis()),
        is_ticking: table.ticking_side() == Some(side),
    }
}
