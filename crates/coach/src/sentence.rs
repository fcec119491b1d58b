//! A sentence, with what to light on the board when it is pointed at.

use fangyuan_rules::{Action, Arg, Point, Route, Side, Text};
use serde::{Deserialize, Serialize};

use crate::variation::Step;

/// A longer line is cut short, since nobody could follow its arrows.
const MOST_ARROWS: usize = 10;

/// A sentence, and what it speaks of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence {
    /// The words.
    pub text: Text,
    /// The pieces and points that it names.
    pub points: Vec<Point>,
    /// The action or the line that it speaks of, in the order of play.
    pub arrows: Vec<Arrow>,
}

/// An action, ready to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrow {
    /// The side that takes it.
    pub side: Side,
    /// The action.
    pub action: Action,
    /// The way that it takes, if it moves anything. On the torus that may be the long way round.
    pub route: Option<Route>,
}

impl Sentence {
    /// The points are read from the text's arguments, so that the words and the marks cannot differ.
    pub(crate) fn new(text: Text, steps: &[Step]) -> Self {
        let mut points = points_in(&text);
        points.sort_unstable();
        points.dedup();
        let is_drawn = |step: &&Step| step.is_on_board() || steps.len() == 1;
        let arrow =
            |step: &Step| Arrow { side: step.side(), action: step.action, route: step.route() };
        let arrows = steps.iter().filter(is_drawn).take(MOST_ARROWS).map(arrow).collect();
        Self { text, points, arrows }
    }
}

fn points_in(text: &Text) -> Vec<Point> {
    let of_argument = |(_, value): &(_, Arg)| match value {
        Arg::Literal(list) => list.split(", ").filter_map(|word| word.parse().ok()).collect(),
        Arg::Text(phrase) => points_in(phrase),
        Arg::Number(_) => Vec::new(),
    };
    text.args().iter().flat_map(of_argument).collect()
}
