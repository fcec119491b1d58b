//! The torus with no game on it: place any man, and see its reach.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fangyuan_rules::{Event, Gait, GameKind, Kind, Man, Piece, Point, Reach, Side, torus};

use super::tour::{Shading, Stop};
use crate::board::{BoardEvent, BoardState, Mark, Marks, Pointing, Stage, Surface, ViewChange};
use crate::game::position::torus_start;
use crate::game::{GameInView, marks};
use crate::input::{ArrowMode, BoardInput, Shortcut};
use crate::ui::UiTheme;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Explorer {
    pub men: BTreeMap<Point, Piece>,
    pub selected: Option<Point>,
    pub tool: Tool,
    /// Whether the square beyond has to be empty.
    pub spacious: bool,
    /// The stop of the tour, unless the visitor is exploring freely.
    pub stop: Option<Stop>,
    /// The times that the closed path crosses the file seam, and the rank seam.
    pub winding: [u8; 2],
    pub shading: Shading,
    pub panels_hidden: bool,
}

/// What a touch does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Place(Piece),
    Remove,
}

impl Default for Explorer {
    fn default() -> Self {
        Self {
            men: BTreeMap::new(),
            selected: None,
            tool: Tool::Move,
            spacious: true,
            stop: None,
            winding: [2, 3],
            shading: Shading::Curvature,
            panels_hidden: false,
        }
    }
}

impl Explorer {
    pub fn is_on_tour(&self) -> bool {
        self.stop.is_some()
    }

    /// The selected man's routes. An ordinary man minds no blocker.
    pub fn reaches(&self) -> Vec<Reach> {
        let from = self.selected.into_iter();
        let mut reaches: Vec<_> =
            from.flat_map(|from| torus::reaches(from, |at| self.men.get(&at).copied())).collect();
        for reach in &mut reaches {
            reach.blocker = reach.blocker.filter(|_| self.spacious);
        }
        reaches
    }

    /// The shortest route that the selected man may take to each square.
    pub fn moves(&self) -> BTreeMap<Point, Reach> {
        let mut open = self.reaches();
        open.retain(|reach| reach.blocker.is_none());
        open.sort_by_key(|reach| std::cmp::Reverse(reach.route.steps));
        open.into_iter().map(|reach| (reach.route.to, reach)).collect()
    }

    /// Returns the events of the move, if the touch made one.
    fn touch(&mut self, point: Point) -> Option<Vec<Event>> {
        match (self.tool, self.moves().get(&point)) {
            (Tool::Move, Some(&Reach { route, .. })) => {
                let man = self.men.remove(&route.from)?;
                let captured =
                    self.men.insert(point, man).map(|victim| Event::Removed(point, victim));
                let gait =
                    if man.kind == Kind::Man(Man::Knight) { Gait::Leap } else { Gait::Slide };
                self.selected = Some(point);
                return Some(captured.into_iter().chain([Event::Moved(route, gait)]).collect());
            }
            (Tool::Place(man), _) => drop(self.men.insert(point, man)),
            (Tool::Remove, _) => drop(self.men.remove(&point)),
            (Tool::Move, None) => {}
        }
        self.selected = Some(point).filter(|at| self.men.contains_key(at)).or(self.selected);
        self.selected = self.selected.filter(|at| self.men.contains_key(at));
        None
    }

    fn reach_marks(&self) -> Vec<Mark> {
        let moves = self.moves();
        let mut marks: Vec<_> = self.selected.map(Mark::Selected).into_iter().collect();
        marks.extend(marks::routes(&self.reaches()));
        marks.extend(moves.keys().map(|&to| {
            if self.men.contains_key(&to) { Mark::Capture(to) } else { Mark::Move(to) }
        }));
        marks
    }
}

pub fn open(mut commands: Commands, mut stages: Query<&mut Surface, With<Stage>>) {
    // When the game opens with the explorer, there is no stage yet.
    stages.iter_mut().for_each(|mut surface| surface.flipped = false);
    commands.insert_resource(Explorer::default());
    commands.insert_resource(Pointing::default());
    commands.write_message(BoardEvent::Jump);
    commands.insert_resource(GameInView(GameKind::Torus));
    commands.write_message(Shortcut::Turn(0));
}

pub fn follow_inputs(
    mut commands: Commands,
    (mut inputs, mut shortcuts): (MessageReader<BoardInput>, MessageReader<Shortcut>),
    (mut explorer, mut arrows): (ResMut<Explorer>, ResMut<ArrowMode>),
) {
    for input in inputs.read() {
        match *input {
            BoardInput::Touch(point) => {
                if let Some(events) = explorer.touch(point) {
                    commands.write_message(BoardEvent::Action(explorer.men[&point].side, events));
                    commands.write_message(ViewChange::Reveal(vec![point]));
                }
            }
            BoardInput::Cancel => explorer.panels_hidden = false,
            _ => {}
        }
    }
    for shortcut in shortcuts.read() {
        let stop = match (*shortcut, explorer.stop) {
            (Shortcut::Turn(by), Some(stop)) if by == 0 || stop.plus(by) != stop => stop.plus(by),
            (Shortcut::Turn(_) | Shortcut::ToggleTour, None) => Stop::Gluing,
            (Shortcut::ToggleTour, Some(_)) => {
                (explorer.stop, explorer.tool) =
                    (None, Tool::Place(Piece::man(Side::First, Man::Queen)));
                continue;
            }
            (Shortcut::HidePanels, _) => {
                explorer.panels_hidden ^= true;
                continue;
            }
            _ => continue,
        };
        stop.arrive(&mut explorer)
            .into_iter()
            .for_each(|change| _ = commands.write_message(change));
    }
    if explorer.is_on_tour() {
        *arrows = ArrowMode::Pages;
    }
}

pub fn compose(
    stage: Single<(&mut BoardState, &mut Marks, &Surface), With<Stage>>,
    explorer: Res<Explorer>,
    pointing: Res<Pointing>,
    theme: Res<UiTheme>,
) {
    let (mut state, mut marks, surface) = stage.into_inner();
    if explorer.is_changed() {
        state.set_if_neq(BoardState { pieces: explorer.men.clone(), ..torus_start() });
    }
    let lesson = explorer.stop.and_then(|stop| stop.marks(&explorer, &state, surface, &theme));
    let mut shown = lesson.unwrap_or_else(|| explorer.reach_marks());
    shown.extend(pointing.marks());
    marks.set_if_neq(Marks(shown));
}
