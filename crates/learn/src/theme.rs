//! The ideas by which puzzles are sorted.

use fangyuan_ai::Aim;
use fangyuan_rules::{
    Action, Ending, Form, Game, GameEvent, Mirror, Point, Route, Task, Text, text,
};
use fangyuan_store::Habit;
use serde::Deserialize;

use crate::solution::{Ply, Solution};

/// An idea in a puzzle's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Theme {
    /// The largest score or capture.
    Largest,
    /// The only defence.
    Defence,
    /// A win in this turn.
    WinNow,
    /// A win in two turns.
    WinInTwo,
    /// A win in three turns or more.
    WinInThree,
    /// A win that begins with no check, capture or score.
    Quiet,
    /// The piece that was moved is taken.
    Sacrifice,
    /// A piece that did not move gives check.
    Discovery,
    /// A pawn promotes.
    Promotion,
    /// A move or a check crosses a seam of the torus.
    Seam,
    /// Only a jump will do.
    Jump,
    /// Only a push will do.
    Push,
    /// A shape scores about a diagonal mirror.
    Diagonal,
    /// A line or a gun is made.
    Line,
    /// A triangle is made.
    Triangle,
    /// A square or a trapezoid is made.
    FourCorners,
    /// One action makes several figures.
    Several,
    /// The solver flies.
    Flying,
    /// The other side is left without a step.
    Blockade,
}

impl Theme {
    /// What it is called.
    pub fn name(self) -> Text {
        text!("puzzle-theme", theme = format!("{self:?}"))
    }

    /// The themes that practise what a player gets wrong, the aptest first.
    pub fn for_habit(habit: Habit) -> [Self; 2] {
        match habit {
            Habit::MissesGains => [Self::Largest, Self::WinInTwo],
            Habit::MissesWins => [Self::WinNow, Self::WinInTwo],
            Habit::AllowsGains | Habit::AllowsWins => [Self::Defence, Self::WinInTwo],
        }
    }

    /// The themes of a solution, in order. The first tells its aim.
    pub(crate) fn of(game: &Game, aim: Aim, solution: &Solution) -> Vec<Self> {
        let (key, own) = (&solution.line[0], solution.own());
        let made = || own.clone().flat_map(figures);
        let makes = |forms: &[Form]| made().any(|(form, _)| forms.contains(&form));
        let is_diagonal = |mirror| matches!(mirror, Some(Mirror::Rising(_) | Mirror::Falling(_)));
        let needs =
            |test: fn(&Action) -> bool| game.task() == Task::Act && key.keys.iter().all(test);
        let is_loud = |event: &GameEvent| {
            use GameEvent::{Check, Formed, Promoted, Removed, Scored};
            matches!(event, Check | Formed(..) | Promoted(..) | Removed(..) | Scored(..))
        };
        let promotes = |ply: &Ply| matches!(ply.action, Action::Chess(_, _, Some(_)));
        let ending = solution.line.last().and_then(|ply| ply.after.outcome()).map(|end| end.ending);
        let first = match aim {
            Aim::Largest => Self::Largest,
            Aim::Win(..=1) => Self::WinNow,
            Aim::Win(2) => Self::WinInTwo,
            Aim::Win(_) => Self::WinInThree,
            Aim::Defence => Self::Defence,
        };
        let others = [
            (Self::Quiet, matches!(aim, Aim::Win(2..)) && !key.events.iter().any(is_loud)),
            (Self::Sacrifice, solution.line.windows(2).any(|pair| takes_back(&pair[0], &pair[1]))),
            (Self::Discovery, own.clone().any(discovers)),
            (Self::Promotion, own.clone().any(promotes)),
            (Self::Seam, own.clone().flat_map(routes).any(Route::crosses_seam)),
            (Self::Jump, needs(|action| matches!(action, Action::Move(..)))),
            (Self::Push, needs(|action| matches!(action, Action::Push(..)))),
            (Self::Diagonal, made().any(|(_, mirror)| is_diagonal(mirror))),
            (Self::Line, makes(&[Form::Line, Form::Gun])),
            (Self::Triangle, makes(&[Form::Triangle])),
            (Self::FourCorners, makes(&[Form::Square, Form::Trapezoid, Form::TallTrapezoid])),
            (Self::Several, own.clone().any(|ply| figures(ply).count() > 1)),
            (Self::Flying, game.task() == Task::Fly),
            (Self::Blockade, ending == Some(Ending::Blocked)),
        ];
        let others = others.into_iter().filter_map(|(theme, applies)| applies.then_some(theme));
        [first].into_iter().chain(others).collect()
    }
}

fn figures(ply: &Ply) -> impl Iterator<Item = (Form, Option<Mirror>)> {
    ply.events.iter().filter_map(|event| match event {
        GameEvent::Scored(figure, _) | GameEvent::Formed(figure, 1..) => {
            Some((figure.form, figure.mirror))
        }
        _ => None,
    })
}

fn moves(ply: &Ply) -> impl Iterator<Item = Route> {
    ply.events.iter().filter_map(GameEvent::route)
}

fn routes(ply: &Ply) -> impl Iterator<Item = Route> {
    moves(ply).chain(ply.after.checks())
}

fn discovers(ply: &Ply) -> bool {
    let has_moved = |at: Point| moves(ply).any(|route| route.to == at);
    ply.after.checks().any(|check| !has_moved(check.from))
}

fn takes_back(offer: &Ply, reply: &Ply) -> bool {
    offer.is_by_solver()
        && matches!(reply.action, Action::Chess(_, to, _) if Some(to) == offer.action.target())
}
