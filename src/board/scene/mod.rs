//! A board's 3D entities, which follow its model.

pub mod bands;
pub mod body;
pub mod bowls;
pub mod contact_shadows;
pub mod draft;
pub mod halos;
pub mod instance;
pub mod pieces;
pub mod repeat;
pub mod sheet_material;
