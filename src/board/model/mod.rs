//! What a board shows and how the player wants to see it: the components, resources and messages
//! that the other layers and the rest of the client share.

pub mod bowls;
pub mod diagram;
pub mod marks;
pub mod pieces;
pub mod pointing;
pub mod stage;
pub mod state;
pub mod view;
