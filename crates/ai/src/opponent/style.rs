//! What an opponent likes to do, when several actions seem about as good.

use fangyuan_rules::{Action, Game, GameState, Layout, Point, Side, Text, text};

use crate::action_list::ActionList;
use crate::eval::Evaluator;
use crate::search::RootMove;
use crate::with_state;

/// A liking for one kind of action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Checks, and new threats to capture or score.
    Attack,
    /// Taking whatever can be taken or scored now.
    Hoard,
    /// Landing beside its own pieces.
    Huddle,
    /// Landing beside the other side's pieces.
    Chase,
    /// Landing in the open.
    Roam,
}

impl Style {
    /// What to tell a player of it.
    pub fn text(self) -> Text {
        match self {
            Self::Attack => text!("style-attack"),
            Self::Hoard => text!("style-hoard"),
            Self::Huddle => text!("style-huddle"),
            Self::Chase => text!("style-chase"),
            Self::Roam => text!("style-roam"),
        }
    }

    /// How far a legal move shows this style, from 0 to 100.
    pub fn shown_by(self, game: &Game, action: Action) -> i32 {
        with_state!(game, state => {
            let gains = ActionList::filled(|list| Evaluator::all_gains(&state, list));
            self.likings(&mut { state }, &game.layout(), &gains, &[RootMove::new(action)])[0]
        })
    }

    /// The same for each root. `gains` are those of the side to act.
    pub(super) fn likings<E: Evaluator>(
        self,
        state: &mut GameState<E>,
        layout: &Layout,
        gains: &ActionList,
        roots: &[RootMove],
    ) -> Vec<i32> {
        let side = state.side();
        let threats = if self == Self::Attack { good_gains(state) } else { 0 };
        let liking = |&RootMove { action, .. }: &RootMove| {
            let beside = |side| neighbours(state, layout, action, side).min(3) * 100 / 3;
            match self {
                Self::Hoard => 100 * i32::from(gains.actions().contains(&action)),
                Self::Huddle => beside(side),
                Self::Chase => beside(!side),
                Self::Roam => (100 - beside(side) - beside(!side)).max(0),
                Self::Attack => 100 * i32::from(threatens(state, action, threats)),
            }
        };
        roots.iter().map(liking).collect()
    }
}

fn good_gains<E: Evaluator>(state: &GameState<E>) -> usize {
    ActionList::filled(|list| E::good_gains(state, list, false)).len()
}

/// Whether an action gives check, or leaves its side more than `before` gains to threaten.
fn threatens<E: Evaluator>(state: &mut GameState<E>, action: Action, before: usize) -> bool {
    let side = state.side();
    state.push(action);
    let has_passed = state.side() != side && !state.is_decided_or_drawn();
    let threatens = has_passed
        && (E::is_unsettled(state) || {
            state.push_null_move();
            let after = good_gains(state);
            state.pop();
            after > before
        });
    state.pop();
    threatens
}

/// The pieces of a side that stand round the point on which an action lands, but for the mover.
fn neighbours<E: Evaluator>(
    state: &GameState<E>,
    layout: &Layout,
    action: Action,
    side: Side,
) -> i32 {
    let Some(at) = action.landing() else { return 0 };
    let along = |place: u8, size: u8| {
        let places = (-1..=1).map(move |step| i16::from(place) + step);
        let places =
            places.map(move |it| if layout.glued { it.rem_euclid(size.into()) } else { it });
        places.filter_map(|it| u8::try_from(it).ok()).filter(move |&it| it < size)
    };
    let round = along(at.file(), layout.files)
        .flat_map(|file| along(at.rank(), layout.ranks).map(move |rank| Point::new(file, rank)));
    let (rules, position) = (state.rules(), state.position());
    round
        .filter(|&point| point != at && Some(point) != action.origin() && rules.has_point(point))
        .filter(|&point| rules.piece_at(position, point).is_some_and(|piece| piece.side == side))
        .count() as i32
}
