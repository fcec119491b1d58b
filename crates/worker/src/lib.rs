//! The searches that the client asks for: the computer's move, hints, aids, coaching and review.
//!
//! Each is a value that can be run on a thread, or sent as text to a Web Worker.

mod aids;
mod coaching;
mod narrator;
mod play;
mod review;
mod snapshot;
mod story;

use std::sync::atomic::AtomicBool;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use aids::{Aid, FindAids};
pub use coaching::{Blunder, FindBlunder, FindMerit, FindThreat, Offer};
pub use play::{Choose, FindHint, SharedSearcher};
pub use review::{Annotation, BestLine, Finding, ReviewGame, ReviewPosition, for_first};
pub use snapshot::Snapshot;
pub use story::{Moment, Passage, Story};

/// Work that takes too long for a frame.
pub trait Search: Into<Request> + Send + 'static {
    /// What it finds.
    type Report: Serialize + DeserializeOwned + Send + 'static;

    /// Hands each finding to `report`, until it is done or `stop` is set.
    fn run(self, stop: &AtomicBool, report: &dyn Fn(Self::Report));
}

macro_rules! requests {
    ($($search:ident),*) => {
        /// Any search.
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $(#[doc = concat!("A [`", stringify!($search), "`].")] $search(Box<$search>)),*
        }

        $(impl From<$search> for Request {
            fn from(search: $search) -> Self {
                Self::$search(Box::new(search))
            }
        })*

        impl Request {
            fn run(self, post: &dyn Fn(&str)) {
                match self {
                    $(Self::$search(search) => {
                        search.run(&AtomicBool::new(false), &|report| post(&to_json(&report)))
                    })*
                }
            }
        }
    };
}
requests!(
    Choose,
    FindHint,
    FindAids,
    FindThreat,
    FindMerit,
    FindBlunder,
    ReviewGame,
    ReviewPosition
);

/// A search as the text that [`answer`] takes.
pub fn request(search: impl Search) -> String {
    to_json(&search.into())
}

/// Runs a request to its end, and posts each report as JSON. A Web Worker is stopped by ending it.
///
/// # Errors
/// The text is no request.
pub fn answer(request: &str, post: &dyn Fn(&str)) -> serde_json::Result<()> {
    serde_json::from_str::<Request>(request).map(|request| request.run(post))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map in it has texts for keys")
}
