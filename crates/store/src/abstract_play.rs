//! AbstractPlay's JSON records of Shape Chess: one alone, a list of them, or one on each line.

use fangyuan_rules::{Action, BySide, Error, GameKind, IllegalAction, Setup, Side, err};
use fangyuan_session::{Record, Session, Step};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::file_system::at_line;
use crate::pgn::Location;

#[derive(Deserialize)]
struct GameRecord {
    header: Header,
    /// A row for each round, with an entry for each player.
    moves: Vec<Vec<Value>>,
}

#[derive(Deserialize)]
struct Header {
    game: GameName,
    #[serde(default)]
    players: Vec<Participant>,
    #[serde(default)]
    site: Value,
    #[serde(default)]
    event: Value,
    #[serde(default)]
    round: Value,
    #[serde(default, rename = "date-start")]
    date: Value,
}

#[derive(Deserialize)]
struct GameName {
    name: String,
    variants: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Participant {
    name: Option<String>,
    result: Option<f64>,
}

/// Whether a text begins as these records do. PGN may begin with a brace or a bracket too.
pub(crate) fn is_records(text: &str) -> bool {
    let inside = text.trim_start().trim_start_matches('[').trim_start().strip_prefix('{');
    let key = inside.and_then(|it| it.trim_start().strip_prefix('"')?.split_once('"'));
    key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':')) && text.contains("\"header\"")
}

/// The record at `location`, and where the next begins. Nothing can be read past broken JSON.
pub(crate) fn read(text: &str, location: Location) -> (Result<Session, Error>, Option<Location>) {
    let advance = |from: Location, bytes: usize| {
        let lines = text[from.offset..][..bytes].matches('\n').count();
        Location { offset: from.offset + bytes, line: from.line + lines }
    };
    let next_record = |from: Location| {
        let is_between = |ch: char| ch.is_whitespace() || "[,]\u{feff}\u{1a}\0".contains(ch);
        text[from.offset..].find(|ch| !is_between(ch)).map(|bytes| advance(from, bytes))
    };
    let start = next_record(location).expect("a list is read only where it has a record");
    let rest = &text[start.offset..];
    let malformed = |error: serde_json::Error| {
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        at_line(start.line + error.line().max(1) - 1, err!("json-malformed", cause = cause))
    };
    let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
    if let Some(Err(error)) = values.next() {
        return (Err(malformed(error)), None);
    }
    let record = serde_json::from_str(&rest[..values.byte_offset()]).map_err(malformed);
    let game = record.and_then(|record| game(record).map_err(|cause| at_line(start.line, cause)));
    (game, next_record(advance(start, values.byte_offset())))
}

fn game(GameRecord { header, moves }: GameRecord) -> Result<Session, Error> {
    let mut session = Session::new(setup(&header.game)?, BySide::default())?;
    describe(&mut session, &header);
    let result = result(&header.players);
    for (round, row) in (1_usize..).zip(&moves) {
        for (column, entry) in row.iter().enumerate() {
            let written = words(entry.get("move").unwrap_or(entry));
            let played =
                written.split(',').map(str::trim).filter(|it| !it.is_empty()).try_for_each(
                    |word| match Side::BOTH.get(column) {
                        Some(&side) => play(&mut session, word, side, result.flatten()),
                        None => Err(err!("json-out-of-turn")),
                    },
                );
            played
                .map_err(|cause| err!("pgn-move", number = round, text = written, cause = cause))?;
        }
    }
    match (result, session.outcome()) {
        (Some(winner), None) => _ = session.submit(Step::Recorded(winner)),
        (Some(winner), Some(outcome)) if winner != outcome.winner => {
            return Err(err!("pgn-result-wrong", result = crate::pgn::result(&session)));
        }
        _ => {}
    }
    Ok(session)
}

/// A variant is given by its id, `size-10` or `5-pts`, or by its name, `10x10 board` or `5 points
/// scoring`.
fn setup(game: &GameName) -> Result<Setup, Error> {
    if !game.name.replace(' ', "").eq_ignore_ascii_case("shapechess") {
        return Err(err!("json-game", name = &*game.name));
    }
    let mut setup = Setup::new(GameKind::Shape).with("size", "12").with("target", "4");
    for variant in game.variants.iter().flatten() {
        let name = variant.to_lowercase();
        let words: Vec<_> = name.split([' ', '-', 'x', '×']).filter(|it| !it.is_empty()).collect();
        setup = match words[..] {
            ["size", size] => setup.with("size", size),
            [files, ranks, "board"] if files == ranks => setup.with("size", files),
            [target, "pts"] | [target, "points", "scoring"] => setup.with("target", target),
            _ => return Err(err!("json-variant", name = &**variant)),
        };
    }
    Ok(setup)
}

fn describe(session: &mut Session, header: &Header) {
    let details = session.details_mut();
    for (side, player) in Side::BOTH.into_iter().zip(&header.players) {
        details.names[side] = player.name.clone().unwrap_or_default();
    }
    details.title = words(&header.event);
    let date = words(&header.date);
    let date = date.get(..10).and_then(|day| day.parse::<jiff::civil::Date>().ok());
    details.date = date.map(|date| date.to_string()).unwrap_or_default();
    let tags = [
        ("Site", &header.site["name"]),
        ("Round", &header.round),
        ("GameId", &header.site["gameid"]),
    ];
    details.tags = tags.map(|(name, value)| (name.to_owned(), words(value))).into();
    details.tags.retain(|(_, value)| !value.is_empty());
}

fn words(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}

/// The winner, or `Some(None)` for a draw. Where neither player has scored, there is no result.
fn result(players: &[Participant]) -> Option<Option<Side>> {
    let [first, second] = players else { return None };
    // One player's result implies the other's.
    let of =
        |own: &Participant, other: &Participant| own.result.or(other.result.map(|it| 1.0 - it));
    let (first, second) = (of(first, second)?, of(second, first)?);
    let winner = if first > second { Side::First } else { Side::Second };
    (first > 0.0 || second > 0.0).then_some((first != second).then_some(winner))
}

/// Plays a word of `side`'s column. A player may resign out of turn, so the `winner` says who did.
fn play(session: &mut Session, word: &str, side: Side, winner: Option<Side>) -> Result<(), Error> {
    let (game, loser) = (session.game(), winner.map_or(side, |winner| !winner));
    let step = match &*word.to_lowercase() {
        "resign" => Step::Resign(loser),
        "timeout" => Step::TimeOut(loser),
        "draw" => Step::Agree(side),
        _ if side != game.side() && session.outcome().is_none() => {
            return Err(err!("json-out-of-turn"));
        }
        _ => Step::Act(match word.parse()? {
            Action::Move(from, to) if game.piece_at(from).is_some_and(|it| it.side != side) => {
                Action::Push(from, to)
            }
            action => action,
        }),
    };
    // One step is left for the result.
    if session.record().len() + 1 >= Record::MAX_STEPS {
        return Err(err!("record-too-long", max = Record::MAX_STEPS));
    }
    session.submit(step).map(drop).map_err(|why| IllegalAction::text(why).into())
}
