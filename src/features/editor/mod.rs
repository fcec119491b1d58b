//! Setting up a position.

mod ui;

use bevy::prelude::*;
use fangyuan_rules::{BoardBuilder, Error, Game, Piece, Setup, text};

use crate::base::{BoardUse, Phase, Screen};
use crate::board::{BoardEvent, BoardState, Marks, Pointing, Stage, ViewChange};
use crate::game::position::board_state;
use crate::game::{GameInView, OpenEditor};
use crate::input::{BoardInput, Shortcut};
use crate::ui::{Entries, Entry, Icon, Register, Slot};

const EDITOR: Screen = Screen::new("Editor", BoardUse::Played);

pub fn plugin(app: &mut App) {
    let systems = (follow_inputs.in_set(Phase::Play), compose.in_set(Phase::Compose));
    app.add_observer(open)
        .add_systems(Update, systems.run_if(in_state(EDITOR)))
        .add_screen(EDITOR, ui::show)
        .add_entries(offer.run_if(in_state(Screen::HOME)));
}

fn offer(mut entries: ResMut<Entries>, in_view: Res<GameInView>) {
    let setup = Setup::new(in_view.0.clone());
    entries.add(Entry::new(Slot::GameLinks, 50, text!("edit-position"), Icon::Pencil).does(
        move |out| {
            if let Ok(game) = Game::new(&setup) {
                out.trigger(OpenEditor(setup.clone(), game));
            }
        },
    ));
}

#[derive(Resource, Clone, PartialEq)]
pub struct Editor {
    /// The game and its options, without a position.
    pub setup: Setup,
    pub builder: BoardBuilder,
    /// What a touch puts down. Without a piece, it clears the point.
    pub tool: Option<Piece>,
    pub board: BoardState,
    /// The earlier positions, for undo.
    history: Vec<BoardBuilder>,
}

impl Editor {
    pub fn new(setup: &Setup, game: &Game) -> Self {
        let (mut setup, builder) = (setup.clone(), BoardBuilder::of(&setup.kind, game));
        setup.position = None;
        let tool = builder.kinds().first().map(|&kind| Piece { side: builder.side, kind });
        Self { setup, builder, tool, board: board_state(game), history: Vec::new() }
    }

    pub fn result(&self) -> Setup {
        self.setup.clone().starting_at(self.builder.text())
    }

    /// The game from this position, or what makes it invalid.
    pub fn game(&self) -> Result<Game, Error> {
        Game::new(&self.result())
    }

    /// Loads another position of the same game, as a step that can be undone.
    pub fn load(&mut self, game: &Game) {
        self.change(|_| {});
        (self.builder, self.board) = (BoardBuilder::of(&self.setup.kind, game), board_state(game));
        // Undo steps for a board of another size no longer apply.
        self.history.retain(|builder| {
            builder.text().matches('/').count() == game.position().matches('/').count()
        });
    }

    pub fn change(&mut self, change: impl FnOnce(&mut BoardBuilder)) {
        self.history.push(self.builder.clone());
        change(&mut self.builder);
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }
}

fn open(request: On<OpenEditor>, mut commands: Commands, mut screen: ResMut<NextState<Screen>>) {
    let OpenEditor(setup, game) = &*request;
    commands.insert_resource(Editor::new(setup, game));
    commands.insert_resource(GameInView(setup.kind.clone()));
    commands.insert_resource(Pointing::default());
    commands.write_message(ViewChange::Reset);
    screen.set(EDITOR);
}

fn follow_inputs(
    mut inputs: MessageReader<BoardInput>,
    mut shortcuts: MessageReader<Shortcut>,
    mut editor: ResMut<Editor>,
) {
    for input in inputs.read() {
        let &BoardInput::Touch(at) = input else { continue };
        // Touching the same piece again takes it off.
        match editor.tool.filter(|piece| editor.builder.pieces.get(&at) != Some(piece)) {
            Some(piece) => editor.change(|builder| builder.put(at, piece)),
            None => editor.change(|builder| builder.pieces.retain(|other, _| *other != at)),
        }
        // Removing a king or rook must remove its castling right, which the rules' repair does.
        if editor.setup.kind.is_chess()
            && let Ok(game) = editor.game()
            && !game.repairs().is_empty()
        {
            editor.builder = BoardBuilder::of(&editor.setup.kind, &game);
        }
    }
    for _ in shortcuts.read().filter(|shortcut| **shortcut == Shortcut::Undo) {
        editor.builder = editor.history.pop().unwrap_or_else(|| editor.builder.clone());
    }
}

fn compose(
    stage: Single<(&mut BoardState, &mut Marks), With<Stage>>,
    (editor, pointing): (Res<Editor>, Res<Pointing>),
    mut board_events: MessageWriter<BoardEvent>,
) {
    let (mut state, mut marks) = stage.into_inner();
    if editor.is_changed()
        && state.set_if_neq(BoardState {
            pieces: editor.builder.pieces.clone(),
            ..editor.board.clone()
        })
    {
        board_events.write(BoardEvent::Jump);
    }
    marks.set_if_neq(Marks(pointing.marks().collect()));
}
