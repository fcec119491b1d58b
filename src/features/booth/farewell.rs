//! The end screen of a game, lesson or puzzle: the result, and a replay of the best moment.

use bevy::prelude::*;
use fangyuan_learn::{Attempt, Course, Race};
use fangyuan_rules::{Game, Text, text};
use fangyuan_session::{Player, Session};
use fangyuan_store::{Activity, BestScores, GameId, Link};
use fangyuan_table::Mode;
use qrcode::{EcLevel, QrCode};

use super::config::BoothConfig;
use super::replay::{DemoStage, Replay};
use super::short_game::ShortGame;

use super::visit::Visit;
use crate::base::Stored;
use crate::game::{ActiveGame, CurrentCourse, Streak};

/// The actions shown before the best one.
const LEAD_IN: usize = 2;
/// A link of this many characters makes a QR code of 113 modules a side.
const LONGEST_LINK: usize = 1_170;

#[derive(Resource)]
pub struct Farewell {
    pub activity: Activity,
    pub title: Text,
    /// The replay's caption, and the replay in its initial state.
    pub moment: Option<(Text, Replay)>,
    pub playing: Option<Replay>,
    /// The initials typed so far, while a streak that made the day's best scores awaits them.
    pub initials: Option<String>,
    /// The link that opens the same game, lesson or puzzle on a phone.
    pub qr_code: Option<QrCode>,
}

pub fn prepare(
    mut commands: Commands,
    (active, visit, config): (Res<ActiveGame>, Res<Visit>, Res<BoothConfig>),
    (short_game, streak): (Option<Res<ShortGame>>, Option<Res<Streak>>),
    (current, scores): (Option<Res<CurrentCourse>>, Res<Stored<BestScores>>),
) {
    let title = match (short_game.zip(active.outcome()), &streak) {
        (Some((game, outcome)), _) => game.ending(&active, outcome),
        (_, Some(streak)) => text!("streak-over", solved = streak.solved),
        _ => text!("exercise-right"),
    };
    let link = match current.as_ref().filter(|_| active.mode() == Mode::Exercise) {
        Some(current) => Link::Course(current.attempt.course().id.clone()),
        None => Link::Record(Box::new(active.as_played()), GameId::of_opening(&active)),
    };
    // If the game's link is too long for a QR code, link to a new game of the same kind instead.
    let qr_code = [link, Link::Game(active.setup().kind.clone())].into_iter().find_map(|link| {
        let url = link.url(&config.site).ok().filter(|url| url.len() <= LONGEST_LINK)?;
        QrCode::with_error_correction_level(url, EcLevel::L).ok()
    });
    let moment = match current.filter(|current| streak.is_some() && !current.is_flawless) {
        Some(missed) => {
            answer(missed.attempt.course()).map(|replay| (text!("farewell-answer"), replay))
        }
        None => best_moment(&active),
    };
    let has_place = streak.is_some_and(|streak| {
        config.shows(&scores) && scores.admits(active.setup().kind.id(), streak.solved)
    });
    commands.insert_resource(Farewell {
        activity: visit.activity.unwrap_or(Activity::Alone),
        title,
        playing: moment.as_ref().map(|(_, replay)| replay.clone()),
        moment,
        qr_code,
        initials: has_place.then(String::new),
    });
}

/// A captioned replay of a person's largest gain, or else the computer's, or else the last action.
fn best_moment(session: &Session) -> Option<(Text, Replay)> {
    let turns: Vec<_> =
        session.played().iter().filter_map(|turn| Some((turn, turn.step.action()?))).collect();
    let merit = |&index: &usize| {
        let (turn, _) = turns[index];
        let gain = Race::gain(&turn.events);
        (gain > 0 && session.author(turn) == Player::Person, gain)
    };
    let best = (0..turns.len()).max_by_key(merit)?;
    let (mut game, first) = (session.game().clone(), best.saturating_sub(LEAD_IN));
    turns[first..].iter().for_each(|_| _ = game.undo());
    let actions: Vec<_> = turns[first..=best].iter().map(|&(_, action)| action).collect();
    let name = match merit(&best) {
        (true, _) => text!("farewell-moment"),
        (false, 1..) => text!("farewell-their-moment"),
        (false, 0) => text!("farewell-last-move"),
    };
    Some((name, Replay::new(game, &actions)))
}

/// The first action of a puzzle's solution.
fn answer(puzzle: &Course) -> Option<Replay> {
    let attempt = Attempt::new(puzzle.clone());
    let game = Game::new(&attempt.setup()?).ok()?;
    let action = attempt.answers(&game).next()?;
    Some(Replay::new(game, &[action]))
}

pub fn replay(mut demo: DemoStage, mut farewell: ResMut<Farewell>, active: Res<ActiveGame>) {
    if let Some(replay) = &mut farewell.playing {
        demo.play(replay);
    }
    let action = farewell.playing.as_ref().and_then(|replay| replay.caption.clone());
    let is_lead_in = farewell.playing.as_ref().is_some_and(Replay::has_more);
    let caption =
        farewell.moment.as_ref().map_or(farewell.title.clone(), |(name, _)| match action {
            Some(action) if is_lead_in => text!("farewell-lead-in", action = action),
            Some(action) => text!("farewell-caption", name = name.clone(), action = action),
            None => name.clone(),
        });
    demo.feed.featured = Some((active.setup().kind.clone(), caption));
}
