//! A game's tags: which game it is, and who played it.

use fangyuan_rules::{BySide, Error, Game, GameKind, Post, Setup, Side, err};
use fangyuan_session::{Occupant, Player, Session};

use super::tag_pair::is_name_char;
use super::{RESULTS, variant};
use crate::position_line;

/// The seven tag roster, in its order.
pub(super) const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
/// The tags that decide what is played, which a user's own tags may not override.
pub(super) const RULES: [&str; 5] =
    ["Variant", "SetUp", "FEN", "FangyuanOptions", "FangyuanVariant"];
const NO_DATE: &str = "????.??.??";

pub(super) type Tags = Vec<(String, String)>;

/// Chess as PGN knows it: one player a side, and games that go on past a threefold repetition.
pub(crate) fn plain_chess() -> Setup {
    default_setup(GameKind::BattleGroup)
}

/// Whether a game is ordinary chess, between two players.
pub(crate) fn is_plain_chess(session: &Session) -> bool {
    session.setup().kind == GameKind::BattleGroup
        && Side::BOTH.into_iter().all(|side| session.team(side).len() == 1)
}

/// The options that a game has in PGN unless `FangyuanOptions` says otherwise.
fn default_setup(kind: GameKind) -> Setup {
    let mut setup = Setup::new(kind);
    if setup.kind == GameKind::BattleGroup {
        setup = setup.with("white", "solo").with("black", "solo");
    }
    if setup.kind.is_chess() { setup.with("draw-claims", "manual") } else { setup }
}

/// Removes a tag, and gives its value unless that is empty or a placeholder.
pub(super) fn take(tags: &mut Tags, name: &str) -> Option<String> {
    let index = tags.iter().position(|(other, _)| other.eq_ignore_ascii_case(name))?;
    Some(tags.remove(index).1).filter(|value| !["", "?", NO_DATE].contains(&&**value))
}

/// Refuses a tag that decides the game, if it is given twice with different values.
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

/// A computer's name, and the value of its level tag.
fn computer(player: Player) -> Option<(String, String)> {
    match player {
        Player::Computer(level) => {
            Some((format!("Fangyuan level {}", level.number()), level.number().to_string()))
        }
        Player::Opponent(opponent) => Some((format!("Fangyuan {opponent:?}"), opponent.id())),
        Player::Engine => Some(("Outside engine".into(), "engine".into())),
        Player::Person => None,
    }
}

/// The game that the tags describe. Without any, it is that of `context`.
pub(super) fn session(
    mut tags: Tags,
    context: Option<&Setup>,
    variants: &[GameKind],
) -> Result<Session, Error> {
    let setup = match context {
        Some(context) if tags.is_empty() => context.clone(),
        _ => setup(&mut tags, variants)?,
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
                let name = take(&mut tags, &tag).unwrap_or_default();
                session.set_occupant(side, Occupant::new(seat.post, player, name));
            }
        }
        let name = take(&mut tags, &seat_tag(side, Post::Solo))
            .filter(|name| computer(session.players()[side]).is_none_or(|it| it.0 != *name));
        session.details_mut().names[side] = name.unwrap_or_default();
    }
    let details = session.details_mut();
    details.title = take(&mut tags, "Event").unwrap_or_default();
    details.date = take(&mut tags, "Date").unwrap_or_default().replace('.', "-");
    tags.retain(|(name, value)| value != "?" || !ROSTER.contains(&&**name));
    details.tags = tags;
    Ok(session)
}

fn setup(tags: &mut Tags, variants: &[GameKind]) -> Result<Setup, Error> {
    let [name, _, position, options, definition] = RULES.map(|name| take(tags, name));
    let kind = match definition {
        Some(definition) => variant::unpack(&definition)?,
        None => variant::find(&name.unwrap_or_default(), variants)?,
    };
    let mut setup = default_setup(kind);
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
    let name =
        |side| known(details.name(side)).or(computer(session.players()[side]).map(|it| it.0));
    let date = known(&details.date.replace('-', ".")).or(Some(NO_DATE.into()));
    let [site, round] = ["Site", "Round"].map(|tag| take(&mut own, tag));
    let [white, black] = Side::BOTH.map(name);
    let result = Some(result(session).into());
    let roster = [known(&details.title), site, date, round, white, black, result];
    tags.extend(
        ROSTER.map(String::from).into_iter().zip(roster.map(|it| it.unwrap_or("?".into()))),
    );

    let teams = BySide::from_fn(|side| session.team(side));
    let name = (!is_plain_chess(session)).then(|| variant::name(&setup.kind).into());
    let has_position = setup.position.is_some() || setup.kind == GameKind::Torus;
    let start = Game::new(setup).ok().filter(|_| has_position).map(|game| game.position());
    let default_setup = default_setup(setup.kind.clone());
    let mut specs = setup.kind.options();
    // The other games write their defaults too, and so keep their rules if one ever changes.
    specs.retain(|&spec| !setup.kind.is_chess() || setup.value(spec) != default_setup.value(spec));
    let options = specs.iter().map(|&spec| format!("{}={}", spec.name, setup.value(spec)));
    let options = known(&Vec::from_iter(options).join(" "));
    let definition = setup.kind.house_variant().map(variant::pack);
    let rules = [name, has_position.then(|| "1".into()), start, options, definition];
    tags.extend(RULES.into_iter().zip(rules).filter_map(|(tag, value)| Some((tag.into(), value?))));

    let mut reserved: Vec<String> = ROSTER.iter().chain(&RULES).map(|&tag| tag.into()).collect();
    for side in Side::BOTH {
        for Occupant { post, player, name } in &teams[side] {
            let seat = seat_tag(side, *post);
            tags.extend(known(name).filter(|_| *post != Post::Solo).map(|it| (seat.clone(), it)));
            tags.extend(computer(*player).map(|(_, level)| (format!("{seat}Level"), level)));
            reserved.extend([format!("{seat}Level"), seat]);
        }
    }
    let clock = session.time_control().map(|it| format!("{}+{}", it.seconds, it.increment));
    tags.extend(clock.map(|clock| ("TimeControl".into(), clock)));
    own.retain(|(name, _)| !name.is_empty() && name.chars().all(is_name_char));
    own.retain(|(name, _)| !reserved.iter().any(|tag| tag.eq_ignore_ascii_case(name)));
    [tags, own].concat()
}

pub(crate) fn result(session: &Session) -> &'static str {
    let winner = session.outcome().map(|outcome| outcome.winner);
    RESULTS.iter().find(|(_, side)| Some(*side) == winner).map_or("*", |(text, _)| text)
}
