//! The coach, from the outside.

/// A test for each of the nine games, which calls a function with its setup.
macro_rules! in_each_game {
    ($run:ident) => {
        in_each_game!($run; torus: "torus", shape: "shape", geometric: "geometric",
            seven_square: "seven-square", xinjiang: "xinjiang", chengfang: "chengfang",
            taofang: "taofang", trapezoid: "trapezoid", battle_group: "battle-group");
    };
    ($run:ident; $($test:ident: $id:literal),*) => {$(
        #[test]
        fn $test() {
            $run(fangyuan_rules::Setup::new($id.parse().unwrap()));
        }
    )*};
}

mod advice;
mod beginner;
mod claims;
mod games;
mod ideas;
mod oracle;
mod plain_facts;
mod recorded;
mod sample;
mod words;
