//! The board for a screen reader: a grid whose points say what stands there, and can be pressed.

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::accesskit::{self, Action, Node, NodeId, Role};
use bevy_egui::{EguiContext, EguiOutput, PrimaryEguiContext, egui};
use fangyuan_rules::{Figure, Point, Text, text};

use super::BoardInput;
use super::pointer::Grabbable;
use crate::base::platform::screen_reader;
use crate::base::{Phase, Screen};
use crate::board::{BoardState, Boards, Mark, Marks, Pointing, Stage, spot};
use crate::ui::Locale;
use crate::ui::older_readers::RepeatAnnouncements;

pub fn plugin(app: &mut App) {
    let has_board = |screen: Res<State<Screen>>| screen.has_board();
    let add = (name_window, add_grid.run_if(has_board)).run_if(screen_reader::is_listening);
    app.init_resource::<Targets>()
        .init_resource::<Blocked>()
        .init_resource::<Patterns>()
        .add_systems(Update, follow_requests.in_set(Phase::Input).run_if(has_board))
        .add_systems(PostUpdate, add.in_set(screen_reader::WriteTree).before(RepeatAnnouncements));
}

/// The points on which a touch would complete an action.
#[derive(Resource, Default)]
pub struct Targets(pub Vec<Point>);

/// The pieces that can be taken up, but have nowhere to go.
#[derive(Resource, Default)]
pub struct Blocked(pub Vec<Point>);

/// The patterns that can be made on the board.
#[derive(Resource, Default)]
pub struct Patterns(pub Vec<Figure>);

fn cell_id(point: Point) -> NodeId {
    egui::Id::new(("point", point)).accesskit_id()
}

fn is_covered(context: &egui::Context) -> bool {
    context.memory(|memory| memory.top_modal_layer().is_some())
}

fn name_window(
    mut output: Single<&mut EguiOutput, With<PrimaryEguiContext>>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let nodes =
        output.platform_output.accesskit_update.iter_mut().flat_map(|update| &mut update.nodes);
    for (_, root) in nodes.filter(|(_, node)| node.role() == Role::Window) {
        root.set_label(&*window.title);
    }
}

fn add_grid(
    egui: Single<(&mut EguiContext, &mut EguiOutput), With<PrimaryEguiContext>>,
    stage: Single<(&BoardState, &Marks), With<Stage>>,
    (grabbable, blocked, targets): (Res<Grabbable>, Res<Blocked>, Res<Targets>),
    (boards, pointing, locale, patterns): (Boards, Res<Pointing>, Res<Locale>, Res<Patterns>),
) {
    let ((mut context, mut output), (state, marks)) = (egui.into_inner(), *stage);
    let Some(update) = &mut output.platform_output.accesskit_update else { return };
    let (root, grid_id) =
        (egui::accesskit_root_id().accesskit_id(), egui::Id::new("grid").accesskit_id());
    let is_covered = is_covered(context.get_mut());
    let mut grid = Node::new(Role::Grid);
    grid.set_label(locale.say(&text!("spoken-board")));
    grid.set_description(locale.say(&text!("spoken-board-about")));
    grid.set_row_count(state.layout.ranks.into());
    grid.set_column_count(state.layout.files.into());

    for (index, rank) in (0..state.layout.ranks).rev().enumerate() {
        let (row_id, mut row) =
            (egui::Id::new(("rank", rank)).accesskit_id(), Node::new(Role::Row));
        let mut points: Vec<_> =
            state.layout.points.iter().copied().filter(|point| point.rank() == rank).collect();
        points.sort_by_key(|point| point.file());
        for point in points {
            let is_blocked = blocked.0.contains(&point);
            let uses = [
                (targets.0.contains(&point), text!("spoken-target")),
                (grabbable.0.contains(&point) && !is_blocked, text!("spoken-movable")),
                (is_blocked, text!("spoken-blocked")),
            ];
            let uses = uses.into_iter().filter_map(|(holds, word)| holds.then_some(word));
            let words = [occupant(state, point)]
                .into_iter()
                .chain(uses)
                .chain(marks.iter().filter_map(|mark| meaning(mark, point)));
            let mut said = vec![point.to_string()];
            for word in words.map(|word| locale.say(&word)) {
                if !said.contains(&word) {
                    said.push(word);
                }
            }

            let mut cell = Node::new(Role::GridCell);
            cell.set_label(said.join(", "));
            if pointing.cursor == Some(point) {
                cell.set_description(surroundings(state, &patterns, point, &locale));
            }
            cell.set_row_index(index);
            cell.set_column_index(point.file().into());
            cell.set_selected(marks.contains(&Mark::Selected(point)));
            if let Some((centre, size)) = boards.on_screen(spot(point)) {
                let (centre, size) = ((f64::from(centre.x), f64::from(centre.y)), f64::from(size));
                cell.set_bounds(accesskit::Rect::from_origin_size(
                    (centre.0 - size / 2.0, centre.1 - size / 2.0),
                    (size, size),
                ));
            }
            if !is_covered {
                cell.add_action(Action::Focus);
                cell.add_action(Action::Click);
            }
            row.push_child(cell_id(point));
            update.nodes.push((cell_id(point), cell));
        }
        grid.push_child(row_id);
        update.nodes.push((row_id, row));
    }
    update.nodes.push((grid_id, grid));
    update
        .nodes
        .iter_mut()
        .filter(|(id, _)| *id == root)
        .for_each(|(_, root)| root.push_child(grid_id));
    // The board has the keyboard focus whenever no widget does.
    if update.focus == root && !is_covered {
        update.focus =
            pointing.cursor.filter(|at| state.layout.points.contains(at)).map_or(grid_id, cell_id);
    }
}

/// What the eye takes in at a glance: the points that this one is joined to, and its patterns.
fn surroundings(state: &BoardState, patterns: &Patterns, point: Point, locale: &Locale) -> String {
    let named =
        |points: &[Point]| points.iter().map(Point::to_string).collect::<Vec<_>>().join(", ");
    let own = patterns.0.iter().filter(|figure| figure.points.contains(&point));
    let own = own
        .map(|figure| text!("spoken-pattern", form = figure.form, points = named(&figure.points)));
    let joined = text!("spoken-neighbours", points = named(&state.neighbours(point)));
    [joined]
        .into_iter()
        .chain(own)
        .map(|part| locale.capitalised(&part))
        .collect::<Vec<_>>()
        .join(" ")
}

fn occupant(state: &BoardState, point: Point) -> Text {
    state.pieces.get(&point).map_or(text!("spoken-empty"), |piece| {
        text!("coloured-piece", colour = state.colours[piece.side], piece = piece.kind)
    })
}

/// The words for a mark, if it is on this point.
fn meaning(mark: &Mark, point: Point) -> Option<Text> {
    let (at, word) = match *mark {
        Mark::Selected(at) => (at, text!("spoken-selected")),
        Mark::Role(at) => (at, text!("spoken-role")),
        Mark::LastMove(at) => (at, text!("spoken-last-move")),
        Mark::Hint(at) => (at, text!("spoken-hint")),
        Mark::Tint(area, _) if area.contains(spot(point)) => (point, text!("spoken-hint")),
        Mark::Move(at) | Mark::Open(at) | Mark::Capture(at) => (at, text!("spoken-target")),
        Mark::Refused(at) => (at, text!("spoken-refused")),
        Mark::Check(at) => (at, text!("spoken-check")),
        Mark::Checker(at) => (at, text!("spoken-checker")),
        Mark::Attacked(at) => (at, text!("spoken-attacked")),
        Mark::Guarded(at) => (at, text!("spoken-guarded")),
        Mark::Drawn(from, shift, _) if from == spot(point) => (
            point,
            if shift == Vec2::ZERO { text!("spoken-ringed") } else { text!("spoken-arrow") },
        ),
        Mark::Threat(at) => (at, text!("spoken-threat")),
        Mark::Gain(at, size) => (at, text!("spoken-gain", size = size)),
        _ => return None,
    };
    (at == point).then_some(word)
}

fn follow_requests(
    mut requests: MessageReader<ActionRequest>,
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    state: Single<&BoardState, With<Stage>>,
    (mut pointing, mut inputs): (ResMut<Pointing>, MessageWriter<BoardInput>),
) {
    let context = context.get_mut();
    for request in requests.read().filter(|_| !is_covered(context)) {
        let Some(&point) =
            state.layout.points.iter().find(|&&point| cell_id(point) == request.target_node)
        else {
            continue;
        };
        pointing.cursor = Some(point);
        context.memory_mut(|memory| {
            memory.focused().inspect(|&button| memory.surrender_focus(button))
        });
        inputs.write_batch((request.action == Action::Click).then_some(BoardInput::Touch(point)));
    }
}
