//! Playing on the board, and reading what it shows.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use fangyuan::probe;
use fangyuan_rules::{Action, GameEvent, Piece, Point};

use super::{Driver, PATIENCE, point};

impl Driver {
    /// Clicks a point on the 3D board, first rolling a ring until it is in sight.
    #[track_caller]
    pub fn touch(&mut self, point: Point) {
        for _ in 0..8 {
            if probe::place_on_stage(self.world(), point).is_none() {
                self.chord(&[Key::Shift, Key::ArrowUp]);
                self.settle();
            }
        }
        let at = probe::place_on_stage(self.world(), point);
        self.click(at.unwrap_or_else(|| panic!("{point} cannot be clicked in 3D")));
    }

    #[track_caller]
    pub fn touch_flat(&mut self, point: Point) {
        let at = probe::place_on_diagram(self.world(), point);
        self.click(at.unwrap_or_else(|| panic!("{point} cannot be clicked on the flat board")));
    }

    /// Makes each action with `touch`, and stands by it if the coach offers to take it back.
    pub fn play_by(&mut self, touch: fn(&mut Self, Point), actions: &str) {
        for action in actions.split_whitespace().map(|text| text.parse::<Action>().unwrap()) {
            action.origin().into_iter().chain(action.target()).for_each(|point| touch(self, point));
            self.stand_by_the_move();
        }
    }

    pub fn stand_by_the_move(&mut self) {
        if self.sees("Take it back") {
            self.press("Play on");
        }
    }

    pub fn play(&mut self, actions: &str) {
        self.play_by(Self::touch, actions);
    }

    /// Runs until the stage has a mark of this kind.
    #[track_caller]
    pub fn until_marked(&mut self, kind: &str) {
        let is_marked = (0..PATIENCE).any(|_| {
            self.app.update();
            probe::marks(self.world()).iter().any(|mark| mark.starts_with(kind))
        });
        assert!(is_marked, "no {kind} was ever marked");
    }

    pub fn has_mark(&mut self, kind: &str, at: &str) -> bool {
        probe::marks(self.world()).contains(&format!("{kind}({:?})", point(at)))
    }

    #[track_caller]
    pub fn assert_entities_match_the_session(&mut self) {
        let session = self.session();
        let mut pieces = session.game().pieces();
        // The shape that wins a game stays in sight, though the rules take it off.
        if let Some((last, _)) = session.played().last().zip(session.outcome()) {
            let figures = last.events.iter().filter_map(GameEvent::figure);
            let shapes = figures.filter(|figure| figure.mirror.is_some());
            pieces
                .extend(shapes.flat_map(|it| &it.points).map(|&at| (at, Piece::stone(last.side))));
        }
        let mut expected: Vec<_> =
            pieces.into_iter().map(|(at, piece)| (Some(at), piece)).collect();
        let mut tokens = probe::tokens(self.world());
        expected.sort_by_key(|token| token.0);
        tokens.sort_by_key(|token| token.0);
        assert_eq!(tokens, expected);
    }
}
