//! The coach, from the outside.

mod claims;
mod games;
mod ideas;
mod recorded;
