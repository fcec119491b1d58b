//! Setting up a new game.

mod clock;
mod drills;
mod handicap;
mod lineup;
mod names;
mod opponent;
mod ui;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_learn::Learner;
use fangyuan_rules::{BySide, Error, Game, Setup, Side, text};
use fangyuan_session::club::{Rankings, Roster};
use fangyuan_session::{Opponent, Player, Session};

use crate::base::{Choices, Screen, Settings, UiPhase};
use crate::game::{OpenSetup, Stakes, in_view, levels, team};
use crate::ui::{Entry, Icon, Register, Slot};
use handicap::Odds;

pub fn plugin(app: &mut App) {
    let plain_chess = Entry::new(Slot::GameLinks, 10, text!("preset-plain"), Icon::Play)
        .does(|out| out.trigger(OpenSetup::friendly(team::plain_chess())));
    app.init_resource::<Draft>()
        .add_observer(open)
        .add_entries(plain_chess.offer().run_if(in_view(|kind| kind.profile().has_teams)))
        .add_entries(drills::offer_next.run_if(in_state(Screen::PLAY)))
        .add_systems(EguiPrimaryContextPass, ui::show.in_set(UiPhase::Dialogs));
}

/// The game being set up, while the dialog is open.
#[derive(Resource, Default)]
pub struct Draft(pub Option<Form>);

pub struct Form {
    setup: Setup,
    stakes: Stakes,
    rankings: Rankings,
    /// The choices so far, once the dialog has recalled them.
    choices: Option<Choices>,
    /// It is not recalled with them, since it is for one pair of players.
    handicap: Option<Odds>,
}

fn open(request: On<OpenSetup>, mut draft: ResMut<Draft>) {
    let OpenSetup { setup, stakes, rankings } = request.clone();
    draft.0 = Some(Form { setup, stakes, rankings, choices: None, handicap: None });
}

impl Form {
    fn key(&self) -> String {
        match self.stakes {
            Stakes::Friendly => self.setup.kind.id().to_owned(),
            _ if self.setup.kind.profile().has_teams => "club game".to_owned(),
            _ => format!("club game/{}", self.setup.kind.id()),
        }
    }

    /// The game's last choices, less any option that it no longer takes. An opponent gives way to
    /// the one that suits the player now.
    fn recall(&self, settings: &Settings, roster: &Roster, learner: Learner) -> Choices {
        let first = BySide::new(Player::Person, Player::Opponent(Opponent::Rabbit));
        let last = settings.setups.get(&self.key()).cloned();
        let mut choices = last.unwrap_or_else(|| Choices { players: first, ..default() });
        choices.options.extend(self.setup.options.clone());
        let Ok(game) = Game::new(&chosen(&Setup::new(self.setup.kind.clone()), &choices)) else {
            return Choices::default();
        };
        for side in Side::BOTH {
            if let Player::Computer(level) = &mut choices.players[side] {
                *level = levels::levels(&game)
                    .into_iter()
                    .rfind(|offered| offered <= level)
                    .unwrap_or(*level);
            }
        }
        if self.setup.kind.profile().has_teams {
            lineup::complete(&mut choices, self.stakes, (roster, &self.rankings));
        } else if self.stakes != Stakes::Friendly {
            names::seat_members(&mut choices, roster);
        }
        if let Some((own, Player::Opponent(_))) = opponent::pairing(&choices) {
            opponent::seat(&mut choices, !own, learner.suited_rival(&self.setup.kind, &game));
        }
        choices
    }
}

pub fn chosen(setup: &Setup, choices: &Choices) -> Setup {
    let mut setup = setup.clone();
    setup.options.clone_from(&choices.options);
    setup
}

fn session_of(setup: Setup, choices: &Choices) -> Result<Session, Error> {
    let mut session = Session::new(setup, choices.players)?.timed(choices.clock);
    let details = session.details_mut();
    (details.occupants, details.teaching) = (choices.occupants.clone(), choices.teaching);
    for side in Side::BOTH {
        // The computer goes by its own name.
        if choices.players[side] == Player::Person || !choices.occupants[side].is_empty() {
            details.names[side] = choices.names[side].trim().to_owned();
        }
    }
    Ok(session)
}
