//! Setting up a position.

pub mod ui;

use bevy::prelude::*;
use fangyuan_rules::{Fault, Game, Piece, Setup, Sketch};

use crate::base::{Phase, Redraw, Screen};
use crate::board::{BoardEvent, BoardState, Marks, Stage};
use crate::game::position::board_state;
use crate::game::{ActiveGame, Playing};
use crate::input::{Intent, Pointing, ViewChange};

pub fn plugin(app: &mut App) {
    let from_the_table = follow_table.after(Playing).run_if(in_state(Screen::Play));
    app.add_systems(Update, from_the_table.in_set(Phase::Play)).add_systems(
        Update,
        (follow_intents.in_set(Phase::Play), compose.in_set(Phase::Compose))
            .run_if(in_state(Screen::Editor)),
    );
}

#[derive(Resource, Clone, PartialEq)]
pub struct Editor {
    /// The game, from its usual start.
    pub setup: Setup,
    pub sketch: Sketch,
    /// What a touch puts down. Without a piece, it clears the point.
    pub tool: Option<Piece>,
    pub board: BoardState,
    /// The sketches before each touch.
    past: Vec<Sketch>,
}

impl Editor {
    pub fn new(setup: &Setup, game: &Game) -> Self {
        let (mut setup, sketch) = (setup.clone(), Sketch::of(&setup.kind, game));
        setup.position = None;
        let tool = sketch.kinds().first().map(|&kind| Piece { side: sketch.side, kind });
        Self { setup, sketch, tool, board: board_state(game), past: Vec::new() }
    }

    pub fn result(&self) -> Setup {
        self.setup.clone().starting_at(self.sketch.text())
    }

    /// The game from this position, or what makes it invalid.
    pub fn game(&self) -> Result<Game, Fault> {
        Game::new(&self.result())
    }

    /// Takes over another position of the same game, as a step that can be undone.
    pub fn load(&mut self, game: &Game) {
        self.change(|_| {});
        (self.sketch, self.board) = (Sketch::of(&self.setup.kind, game), board_state(game));
        // A board of another size has other points.
        self.past.retain(|sketch| {
            sketch.text().matches('/').count() == game.position().matches('/').count()
        });
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Sketch)) {
        self.past.push(self.sketch.clone());
        change(&mut self.sketch);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }
}

impl Command for Editor {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world.insert_resource(Pointing::default());
        world.write_message(Intent::View(ViewChange::Reset));
        world.resource_mut::<NextState<Screen>>().set(Screen::Editor);
        world.resource_mut::<Redraw>().request();
    }
}

fn follow_table(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    active: Res<ActiveGame>,
) {
    if intents.read().any(|intent| *intent == Intent::Edit) {
        commands.queue(Editor::new(active.setup(), active.game()));
    }
}

fn follow_intents(mut intents: MessageReader<Intent>, mut editor: ResMut<Editor>) {
    for intent in intents.read() {
        match (intent, editor.tool) {
            // Touching the same piece again takes it off.
            (&Intent::Touch(at), Some(piece)) if editor.sketch.pieces.get(&at) != Some(&piece) => {
                editor.change(|sketch| sketch.put(at, piece));
            }
            (Intent::Touch(at), _) => {
                editor.change(|sketch| sketch.pieces.retain(|other, _| other != at))
            }
            (Intent::Undo, _) => {
                editor.sketch = editor.past.pop().unwrap_or_else(|| editor.sketch.clone())
            }
            _ => {}
        }
    }
}

fn compose(
    stage: Single<(&mut BoardState, &mut Marks), With<Stage>>,
    (editor, pointing): (Res<Editor>, Res<Pointing>),
    mut board_events: MessageWriter<BoardEvent>,
) {
    let (mut state, mut marks) = stage.into_inner();
    if editor.is_changed()
        && state
            .set_if_neq(BoardState { pieces: editor.sketch.pieces.clone(), ..editor.board.clone() })
    {
        board_events.write(BoardEvent::Jump);
    }
    marks.set_if_neq(Marks(pointing.marks().collect()));
}
