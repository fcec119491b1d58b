//! Each side's patterns while a Fangqi board is being filled. They capture only at the opening.

use std::collections::{BTreeMap, BTreeSet};

use fangyuan_rules::engine::ones;
use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{Action, BySide, Gain, Game, GameEvent, GameState, Point, Rules, Side};

/// What a side has towards its opening removal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Holding {
    /// The stones that it removes whatever it holds.
    pub opening_number: u32,
    /// The stones that its finished patterns remove.
    pub for_patterns: u32,
    /// The stones in those patterns.
    pub finished: BTreeSet<Point>,
    /// Each empty point that would finish a pattern, with the removals that it would add.
    pub nearly_finished: BTreeMap<Point, u32>,
}

/// Each side's holding, while stones are being placed on a board that they will fill.
///
/// ```
/// # use fangyuan_rules::{Game, Setup};
/// let game = Game::new(&Setup::new("xinjiang".parse()?))?;
/// let holdings = fangyuan_coach::holdings(&game).expect("Xinjiang has an opening removal");
/// assert_eq!((holdings.first.opening_number, holdings.second.opening_number), (1, 1));
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
pub fn holdings(game: &Game) -> Option<BySide<Holding>> {
    let state = game.fangqi().filter(|state| awaits_opening(state))?;
    let (points, numbers) = (state.rules().points(), opening_numbers(game));
    Some(BySide::from_fn(|side| Holding {
        opening_number: numbers[side],
        for_patterns: held(game, side),
        finished: finished(state, side)
            .flat_map(|(mask, _)| ones(mask))
            .map(|i| points[i])
            .collect(),
        nearly_finished: nearly_finished(state, side),
    }))
}

/// Whether stones are being placed, and the patterns that they make count at the opening alone.
pub(crate) fn awaits_opening(state: &GameState<Fangqi>) -> bool {
    let (rules, position) = (state.rules(), state.position());
    rules.is_placing(position)
        && rules.awaits_opening(position, state.side())
        && !rules.captures_while_placing()
        && state.outcome().is_none()
}

/// The actions with which the side to act captures, now or at the opening.
pub(crate) fn gains(state: &GameState<Fangqi>) -> Vec<Gain> {
    let patterns = nearly_finished(state, state.side()).into_iter();
    let patterns = patterns.map(|(at, size)| Gain { action: Action::Place(at), size });
    patterns.chain(state.rules().gains(state.position(), state.side())).collect()
}

/// What the patterns that a side holds would remove.
pub(crate) fn held(game: &Game, side: Side) -> u32 {
    let patterns = game.fangqi().into_iter().flat_map(|state| finished(state, side));
    patterns.map(|(_, captures)| u32::from(captures)).sum()
}

/// See [`Holding::nearly_finished`]. It is empty unless the game [`awaits_opening`].
pub(crate) fn nearly_finished(state: &GameState<Fangqi>, side: Side) -> BTreeMap<Point, u32> {
    let mut found = BTreeMap::new();
    let stock = state.rules().stock(state.position(), side);
    if stock.is_none_or(|stock| stock.in_hand == 0) || !awaits_opening(state) {
        return found;
    }
    let (rules, stones) = (state.rules(), state.rules().stones(state.position()));
    for (mask, captures) in rules.patterns() {
        let gap = mask & !stones[side];
        if gap.is_power_of_two() && gap & stones[!side] == 0 {
            let point = rules.points()[gap.trailing_zeros() as usize];
            *found.entry(point).or_default() += u32::from(captures);
        }
    }
    found
}

fn finished(state: &GameState<Fangqi>, side: Side) -> impl Iterator<Item = (u64, u8)> {
    let stones = state.rules().stones(state.position())[side];
    state.rules().patterns().filter(move |&(mask, _)| mask & !stones == 0)
}

/// The rules report these numbers only in `Opening` events, so this plays on until both have come.
fn opening_numbers(game: &Game) -> BySide<u32> {
    let (mut game, mut numbers) = (game.clone(), BySide::<Option<u32>>::default());
    while (numbers.first.is_none() || numbers.second.is_none())
        && let Some(played) = game.legal().first().and_then(|&action| game.play(action).ok())
    {
        for event in played.events {
            if let GameEvent::Opening(side, number) = event {
                numbers[side] = Some(number.into());
            }
        }
    }
    BySide::from_fn(|side| numbers[side].unwrap_or(0))
}
