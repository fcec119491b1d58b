//! Prints a seeded draw of reasons beside their boards, to be read with fresh eyes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::AtomicBool;

use fangyuan_coach::Coach;
use fangyuan_rules::{Game, GameKind, Piece, PieceKind, Point, Setup, Side};

use crate::beginner::{GAMES, beginner_s_actions};
use crate::words::english;

const REASONS: usize = 50;

#[test]
#[ignore = "it prints, and checks nothing"]
fn fifty_reasons() {
    let seed: u64 = std::env::var("FANGYUAN_SEED").map_or(0, |seed| seed.parse().unwrap());
    let (stop, kinds) = (AtomicBool::new(false), GameKind::built_in());
    let mut number = 0;
    for (place, kind) in kinds.iter().enumerate() {
        let setup = Setup::new(kind.clone());
        let coach = Coach::new(&setup, &stop);
        let mut actions: Vec<_> =
            (0..GAMES).flat_map(|it| beginner_s_actions(&setup, it)).collect();
        actions.sort_by_cached_key(|(game, action)| {
            let mut hasher = DefaultHasher::new();
            (seed, game.position(), action).hash(&mut hasher);
            hasher.finish()
        });
        actions.dedup_by_key(|(game, action)| (game.position(), *action));
        let told = actions.into_iter().filter_map(|(game, action)| {
            let assessment = coach.assess(&game, action)?;
            let is_told =
                assessment.mistake.is_some() || !coach.oversights(&game, &[action]).is_empty();
            let why = is_told.then(|| coach.explain(&game, &[action], assessment))??;
            Some((game, action, assessment.mistake, why))
        });
        for (mut game, action, mistake, why) in told.take((REASONS - place).div_ceil(kinds.len())) {
            let played = game.play(action).unwrap();
            number += 1;
            println!("\n=== {number} · {} ===\n{}", kind.id(), diagram(&game));
            println!("Just played: {} ({}).", english(&played.description), played.notation);
            println!("Label: {}", mistake.map_or("none".into(), |kind| format!("{kind:?}")));
            for sentence in why.sentences.iter().chain(&why.remedy) {
                let arrows: Vec<_> =
                    sentence.arrows.iter().map(|it| it.action.to_string()).collect();
                println!("Coach: {}  [arrows: {}]", english(&sentence.text), arrows.join(" "));
            }
        }
    }
}

fn diagram(game: &Game) -> String {
    let (layout, mut text) = (game.layout(), String::new());
    for rank in (0..layout.ranks).rev() {
        let cell = |file| match Point::new(file, rank) {
            at if layout.points.contains(&at) => game.piece_at(at).map_or(".".into(), symbol),
            _ => String::new(),
        };
        let cells: String = (0..layout.files).map(|file| format!("{:>3}", cell(file))).collect();
        text += &format!("{:>2} {}\n", rank + 1, cells.trim_end());
    }
    let files: String =
        (0..layout.files).map(|it| format!("{:>3}", Point::new(it, 0).letter())).collect();
    text += &format!("   {files}\n");
    for side in Side::BOTH {
        let example = game.pieces().into_iter().find(|(_, piece)| piece.side == side);
        text += &english(&game.colours()[side].name());
        text.extend(example.map(|(_, piece)| format!(" has pieces such as {}", symbol(piece))));
        text.extend(
            game.score().map(|it| format!(", score {} (goal {:?})", it.points[side], it.goals)),
        );
        text.extend(game.stock(side).map(|it| format!(", with {} in hand", it.in_hand)));
        text += ". ";
    }
    text
}

fn symbol(Piece { side, kind }: Piece) -> String {
    let is_first = side == Side::First;
    match kind {
        PieceKind::Stone => if is_first { "X" } else { "O" }.into(),
        PieceKind::Number(number) => format!("{}{number}", if is_first { "R" } else { "b" }),
        PieceKind::Chess(piece) => {
            (if is_first { b"PNBRQK" } else { b"pnbrqk" }[piece as usize] as char).into()
        }
    }
}
