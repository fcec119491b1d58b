//! A game's tags: which game it is, and who played it.

use fangyuan_rules::{BySide, Error, Game, GameKind, Post, Setup, Side, err};
use fangyuan_session::{Occupant, Player, Session};

use super::RESULTS;
use crate::position_line;

/// The tags that every game has, in their order.
pub(super) const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
/// The tags that decide what is played, which no user's tag may stand in for.
pub(super) const RULES: [&str; 4] = ["Variant", "SetUp", "FEN", "FangyuanOptions"];
const NO_DATE: &str = "????.??.??";
/// What sites and programs call plain chess, in small letters and without the word "chess". Chess
/// servers give the speed of a game as its variant.
#[rustfmt::skip]
const PLAIN_CHESS: &[&str] = &[
    "", "standard", "std", "normal", "regular", "classical", "classic", "orthodox", "ordinary", "traditional",
    "international", "western", "fide", "default", "none", "fromposition", "customposition", "setup",
    "thematic", "odds", "blitz", "bullet", "lightning", "rapid", "untimed", "correspondence", "schach",
    "normalschach", "échecs", "echecs", "ajedrez", "scacchi", "schaken", "xadrez", "шахматы", "国际象棋", "标准",
];

pub(super) type Tags = Vec<(String, String)>;

/// Chess as PGN knows it: one player a side, and games that go on past a threefold repetition.
pub(crate) fn plain_chess() -> Setup {
    usual(GameKind::BattleGroup)
}

fn usual(kind: GameKind) -> Setup {
    match kind {
        GameKind::BattleGroup => Setup::new(kind)
            .with("white", "solo")
            .with("black", "solo")
            .with("draw-claims", "manual"),
        GameKind::Torus => Setup::new(kind).with("draw-claims", "manual"),
        _ => Setup::new(kind),
    }
}

/// Removes a tag, and gives its value unless that says nothing.
pub(super) fn take(tags: &mut Tags, name: &str) -> Option<String> {
    let index = tags.iter().position(|(other, _)| other.eq_ignore_ascii_case(name))?;
    Some(tags.remove(index).1).filter(|value| !["", "?", NO_DATE].contains(&&**value))
}

/// Refuses tags that decide the game in two ways.
pub(super) fn check_repeats(tags: &Tags) -> Result<(), Error> {
    for name in ["Variant", "FEN", "Result"] {
        let mut values = values(tags, name);
        if values.next().is_some_and(|first| values.any(|other| other != first)) {
            return Err(err!("pgn-tag-twice", name = name));
        }
    }
    Ok(())
}

/// Whether the tags promise a starting position, and give none.
pub(super) fn lacks_position(tags: &Tags) -> bool {
    values(tags, "SetUp").any(|value| value == "1") && values(tags, "FEN").all(str::is_empty)
}

fn values<'a>(tags: &'a Tags, name: &'a str) -> impl Iterator<Item = &'a str> {
    tags.iter().filter(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| &**value)
}

/// `White`, or `WhiteRiderPioneer`.
fn seat_tag(side: Side, post: Post) -> String {
    let roles = if post == Post::Solo { String::new() } else { post.to_string() };
    let capitalised = roles.split_terminator('+').map(|role| role[..1].to_uppercase() + &role[1..]);
    ["White", "Black"][side as usize].to_owned() + &capitalised.collect::<String>()
}

fn computer_name(player: Player) -> Option<String> {
    match player {
        Player::Computer(level) => Some(format!("Fangyuan level {}", level.number())),
        Player::Engine => Some("Outside engine".into()),
        _ => None,
    }
}

fn level_tag(player: Player) -> Option<String> {
    match player {
        Player::Computer(level) => Some(level.number().to_string()),
        Player::Engine => Some("engine".into()),
        _ => None,
    }
}

/// The game that the tags describe. Without any, it is that of `context`.
pub(super) fn session(mut tags: Tags, context: Option<&Setup>) -> Result<Session, Error> {
    let setup = match context {
        Some(context) if tags.is_empty() => context.clone(),
        _ => setup(&mut tags, context)?,
    };
    let mut session = Session::new(setup, BySide::default())?;
    for side in Side::BOTH {
        for seat in session.game().seats(side) {
            let tag = seat_tag(side, seat.post);
            let player = take(&mut tags, &format!("{tag}Level"))
                .map_or(Ok(Player::Person), |level| level.parse())?;
            if seat.post == Post::Solo {
                session.set_player(side, player);
            } else {
                session.set_occupant(
                    side,
                    Occupant::new(seat.post, player, take(&mut tags, &tag).unwrap_or_default()),
                );
            }
        }
        let name = take(&mut tags, &seat_tag(side, Post::Solo))
            .filter(|name| Some(name) != computer_name(session.players()[side]).as_ref());
        session.details_mut().names[side] = name.unwrap_or_default();
    }
    let details = session.details_mut();
    details.title = take(&mut tags, "Event").unwrap_or_default();
    details.date = take(&mut tags, "Date").unwrap_or_default().replace('.', "-");
    tags.retain(|(name, value)| value != "?" || !ROSTER.contains(&&**name));
    details.tags = tags;
    Ok(session)
}

fn setup(tags: &mut Tags, context: Option<&Setup>) -> Result<Setup, Error> {
    let [variant, _, position, options] = RULES.map(|name| take(tags, name));
    let variant = variant.unwrap_or_default();
    let letters = variant.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
    let kind = match &*letters.replace("chess", "") {
        name if name == "battlegroup" || PLAIN_CHESS.contains(&name) => GameKind::BattleGroup,
        "spacioustorus" | "torus" => GameKind::Torus,
        _ => {
            let known = context.map(|setup| setup.kind.clone()).filter(|kind| kind.id() == variant);
            known
                .or_else(|| crate::data_dir::shipped(&variant))
                .ok_or_else(|| err!("pgn-variant", name = &*variant))?
        }
    };
    let mut setup = usual(kind);
    for setting in options.iter().flat_map(|options| options.split_whitespace()) {
        setup.options.extend([Setup::split_setting(setting)?]);
    }
    let start = Game::new(&setup)?.position();
    setup.position = position.map(|it| position_line::plain(&it)).filter(|it| *it != start);
    Ok(setup)
}

/// The tags of a session that stands at the end of its main line.
pub(super) fn of(session: &Session) -> Tags {
    let (details, setup) = (session.details(), session.setup());
    let (mut own, mut tags) = (details.tags.clone(), Tags::new());
    let known = |text: &str| Some(text.to_owned()).filter(|text| !text.is_empty());
    let name = |side| known(details.name(side)).or_else(|| computer_name(session.players()[side]));
    let date = known(&details.date.replace('-', ".")).unwrap_or(NO_DATE.into());
    let roster = [
        known(&details.title),
        take(&mut own, "Site"),
        Some(date),
        take(&mut own, "Round"),
        name(Side::First),
        name(Side::Second),
        Some(result(session).into()),
    ];
    tags.extend(
        ROSTER
            .into_iter()
            .zip(roster)
            .map(|(tag, value)| (tag.into(), value.unwrap_or("?".into()))),
    );

    let teams = BySide::from_fn(|side| session.team(side));
    let variant = match &setup.kind {
        GameKind::BattleGroup if teams.first.len() + teams.second.len() == 2 => None,
        GameKind::BattleGroup => Some("Battle Group"),
        GameKind::Torus => Some("Spacious Torus"),
        other => Some(other.id()),
    };
    let has_position = setup.position.is_some() || setup.kind == GameKind::Torus;
    let start = Game::new(setup).ok().filter(|_| has_position).map(|game| game.position());
    let usual = usual(setup.kind.clone());
    let options =
        setup.kind.options().into_iter().filter(|&spec| setup.value(spec) != usual.value(spec));
    let options: Vec<_> =
        options.map(|spec| format!("{}={}", spec.name, setup.value(spec))).collect();
    let rules = [
        variant.map(Into::into),
        has_position.then(|| "1".into()),
        start,
        known(&options.join(" ")),
    ];
    tags.extend(RULES.into_iter().zip(rules).filter_map(|(tag, value)| Some((tag.into(), value?))));

    let mut reserved: Vec<String> = ROSTER.iter().chain(&RULES).map(|&tag| tag.into()).collect();
    for (side, occupant) in Side::BOTH
        .into_iter()
        .flat_map(|side| teams[side].iter().map(move |occupant| (side, occupant)))
    {
        let seat = seat_tag(side, occupant.post);
        tags.extend(
            known(&occupant.name)
                .filter(|_| occupant.post != Post::Solo)
                .map(|name| (seat.clone(), name)),
        );
        tags.extend(level_tag(occupant.player).map(|level| (format!("{seat}Level"), level)));
        reserved.extend([format!("{seat}Level"), seat]);
    }
    tags.extend(
        session
            .time_control()
            .map(|clock| ("TimeControl".into(), format!("{}+{}", clock.seconds, clock.increment))),
    );
    let is_sound = |name: &str| {
        !name.is_empty() && name.chars().all(|sign| sign.is_alphanumeric() || sign == '_')
    };
    own.retain(|(name, _)| {
        is_sound(name) && !reserved.iter().any(|tag| tag.eq_ignore_ascii_case(name))
    });
    [tags, own].concat()
}

pub(super) fn result(session: &Session) -> &'static str {
    let winner = session.outcome().map(|outcome| outcome.winner);
    RESULTS.iter().find(|(_, side)| Some(*side) == winner).map_or("*", |(text, _)| text)
}
