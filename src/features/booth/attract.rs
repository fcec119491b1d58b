//! What a booth shows while nobody is there: the torus rolling up, and the computer's best moments.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_ai::Computer;
use fangyuan_learn::Race;
use fangyuan_rules::{Action, Game, GameKind, Message, Setup, message};
use rand::RngExt;

use super::Booth;
use crate::base::{GameRng, Job, Jobs, Phase, Redraw, Screen, jobs};
use crate::board::{BoardEvent, BoardState, Effects, Marks, Stage, Surface, ViewChange};
use crate::game::position::{board_state, subjects, torus_start};
use crate::ui::Locale;

/// When the torus begins to roll up, and when its turn is over, in seconds.
const TORUS_CUES: [f64; 2] = [2.0, 13.0];
const ACTION_SECONDS: f64 = 1.3;
/// The actions shown before the one that gains.
const LEAD_IN: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Show>()
        .add_systems(OnEnter(Screen::Attract), |mut show: ResMut<Show>| *show = default())
        .add_systems(OnExit(Screen::Attract), |mut show: ResMut<Show>| *show = default())
        .add_systems(Update, run.in_set(Phase::Compose).run_if(in_state(Screen::Attract)));
}

#[derive(Resource, Default)]
pub struct Show {
    /// The game whose highlight is on. Between highlights there is none.
    pub kind: Option<GameKind>,
    pub caption: Option<Message>,
    highlight: Option<Highlight>,
    /// The next highlight, which is played out while the torus turns.
    coming: Option<Job<Highlight>>,
    shown: usize,
    /// When the torus came on.
    since: Option<f64>,
    is_rolling: bool,
}

struct Highlight {
    kind: GameKind,
    game: Game,
    actions: VecDeque<Action>,
}

/// Plays until something is gained after the opening, and keeps the last few actions.
fn highlight(kind: GameKind, seed: u64, stop: &AtomicBool) -> Highlight {
    let mut game = Game::new(&Race::of(&kind).map_or(Setup::new(kind.clone()), |(_, setup)| setup))
        .expect("the positions are sound");
    let mut actions = VecDeque::new();
    for number in 0..80 {
        let computer = Computer::new(4 - 3 * game.side() as u8).seed(seed.wrapping_add(number));
        let Some(choice) = computer.choose(&game, stop) else { break };
        let gain = Race::gain(&game.play(choice.action).expect("the action is legal").events);
        actions.push_back(choice.action);
        if gain > 0 && actions.len() > LEAD_IN {
            break;
        }
    }
    actions.drain(..actions.len().saturating_sub(LEAD_IN + 1));
    actions.iter().for_each(|_| _ = game.undo());
    Highlight { kind, game, actions }
}

fn run(
    mut commands: Commands,
    stage: Single<(&mut BoardState, &mut Marks, &mut Surface), With<Stage>>,
    (mut show, mut redraw, mut rng): (ResMut<Show>, ResMut<Redraw>, ResMut<GameRng>),
    (booth, jobs, locale): (Res<Booth>, Res<Jobs>, Res<Locale>),
    (effects, time): (Res<Effects>, Res<Time>),
    mut last_action: Local<f64>,
) {
    let ((mut state, mut marks, mut surface), now, show) =
        (stage.into_inner(), time.elapsed_secs_f64(), &mut *show);
    let mut view = |change| _ = commands.write_message(change);
    let mut board_events = None;
    redraw.request();
    marks.set_if_neq(Marks(effects.marks(now, &locale, false)));
    match (&mut show.highlight, show.since) {
        (Some(_), _) if now < effects.followed_at.max(*last_action) + ACTION_SECONDS => {}
        (Some(Highlight { game, actions, .. }), _) if !actions.is_empty() => {
            let Some(action) = actions.pop_front() else { return };
            let (side, played) = (game.side(), game.play(action).expect("it was played before"));
            state.set_if_neq(board_state(game));
            view(ViewChange::Reveal(action.target().into_iter().collect()));
            // The last action is left in view for longer.
            *last_action = now + if actions.is_empty() { 3.0 } else { 0.0 };
            (show.caption, board_events) = (
                Some(message!("sentence", text = played.description)),
                Some(BoardEvent::Action(side, played.events)),
            );
        }
        (Some(_), _) | (None, None) => {
            let (kind, seed) =
                (booth.plan.kinds[show.shown % booth.plan.kinds.len()].clone(), rng.0.random());
            let coming = Some(
                jobs.start(move |sender| _ = sender.send(highlight(kind, seed, &sender.stop))),
            );
            *show = Show {
                caption: Some(message!("attract-torus")),
                coming,
                shown: show.shown + 1,
                since: Some(now),
                ..default()
            };
            state.set_if_neq(torus_start());
            (surface.flipped, board_events) = (false, Some(BoardEvent::Jump));
            [ViewChange::Reset, ViewChange::Morph(0.0)].into_iter().for_each(view);
        }
        (None, Some(since)) => {
            view(ViewChange::Nudge(
                vec2(0.16, 0.05 * (now - since).sin() as f32)
                    * time.delta_secs()
                    * f32::from(show.is_rolling),
            ));
            if now > since + TORUS_CUES[0] && !std::mem::replace(&mut show.is_rolling, true) {
                view(ViewChange::MorphTo(1.0));
            }
            if now > since + TORUS_CUES[1]
                && let Some(next) = jobs::poll(&mut show.coming).pop()
            {
                state.set_if_neq(board_state(&next.game));
                view(ViewChange::Reset);
                let touched =
                    next.actions.iter().rev().flat_map(|action| [action.target(), action.origin()]);
                view(ViewChange::Survey(subjects(&next.game, touched.flatten().collect())));
                (show.kind, show.caption, show.highlight) =
                    (Some(next.kind.clone()), None, Some(next));
                (*last_action, board_events) = (now, Some(BoardEvent::Jump));
            }
        }
    }
    if let Some(board_events) = board_events {
        commands.write_message(board_events);
    }
}
