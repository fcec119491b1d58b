//! A crowd's game on the host's screen.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use fangyuan_room::Tally;
use fangyuan_rules::{BySide, Game, Side, text};
use fangyuan_session::Player;
use fangyuan_table::{Mode, seconds_shown};

use super::hosting::{self, Phones};
use crate::base::{Notices, Redraw, Waker};
use crate::board::{BoardLayout, Mark};
use crate::game::{ActiveGame, CrowdStatus, ProjectorFeed, StartCrowd, lifecycle, marks};
use crate::hud::{Hud, HudAreas, crowd};
use crate::ui::{Cut, Locale, page};

/// More arrows than this would hide the board.
const ARROWS: usize = 5;
const WIDTH: f32 = 470.0;

pub fn start(request: On<StartCrowd>, mut commands: Commands) {
    let mut session = request.0.clone();
    commands.queue(move |world: &mut World| {
        if let Err(error) = hosting::start(world, None) {
            return world.resource_mut::<Notices>().warn(error);
        }
        let crowds = BySide::from_fn(|side| session.players()[side] == Player::Person);
        for side in Side::BOTH.into_iter().filter(|&side| crowds[side]) {
            session.details_mut().names[side] = world.resource::<Locale>().say(&text!("crowd"));
        }
        world
            .resource::<Phones>()
            .host
            .with(|room| room.arrange(|seating| seating.crowds = crowds));
        lifecycle::begin(session, Mode::Play).apply(world);
    });
}

/// At a booth, the next visitor plays alone.
pub fn dismiss(phones: Res<Phones>, locale: Res<Locale>) {
    phones.host.with(|room| {
        room.mirror(None, &locale);
        room.arrange(|seating| seating.crowds = default());
    });
}

/// Puts the vote in the feed, for this window and for the projector.
pub fn follow(
    (phones, active): (Res<Phones>, Option<Res<ActiveGame>>),
    mut feed: ResMut<ProjectorFeed>,
    (waker, mut redraw): (Res<Waker>, ResMut<Redraw>),
    mut last: Local<Option<Tally>>,
) {
    let (has_crowd, tally) = phones.host.with(|room| (room.has_crowd(), room.tally()));
    let left = tally.as_ref().and_then(|tally| tally.left);
    if let Some(left) = left {
        waker.wake_in(Duration::from_millis(u64::from(left.subsec_millis()) + 2));
    }
    let tally = tally.map(|tally| Tally { left: None, ..tally });
    if *last != tally || has_crowd != feed.crowd.is_some() {
        let status = |active: Res<ActiveGame>| {
            tally.as_ref().map(|it| status(active.game(), it)).unwrap_or_default()
        };
        (feed.crowd, *last) = (active.filter(|_| has_crowd).map(status), tally.clone());
        redraw.request();
    }
    feed.crowd.iter_mut().for_each(|crowd| crowd.seconds = left.map(seconds_shown));
}

fn status(game: &Game, tally: &Tally) -> CrowdStatus {
    let leaders = || tally.counts.iter().take(ARROWS);
    let notation = |action| {
        game.clone().play(action).map_or_else(|_| format!("{action}"), |played| played.notation)
    };
    let arrows = leaders().filter(|it| it.0.origin().is_some());
    let arrows = arrows.flat_map(|&(action, votes)| {
        marks::suggestion(game, action, votes as f32 / tally.counts[0].1 as f32)
    });
    let numbers = leaders().rev().filter_map(|&(action, votes)| {
        Some(Mark::Count(action.target()?, votes.try_into().unwrap_or(u8::MAX)))
    });
    CrowdStatus {
        voters: Some(tally.voters),
        counts: tally
            .counts
            .iter()
            .enumerate()
            .map(|(place, &(action, votes))| {
                (if place < ARROWS { notation(action) } else { action.to_string() }, votes)
            })
            .collect(),
        seconds: None,
        marks: arrows.chain(numbers).collect(),
    }
}

pub fn show(mut hud: Hud, feed: Res<ProjectorFeed>) -> Result {
    let Some((votes, invitation)) = feed.crowd.as_ref().zip(feed.invitation.as_ref()) else {
        return Ok(());
    };
    hud.show(|ui, boards, status, out| {
        let (kit, [bar, mut board]) = (status.kit, page::frame(ui, status.kit));
        let mut side = match kit.layout.is_column {
            true => board.cut_bottom(0.55 * board.height(), 0.0),
            false => board.cut_right(WIDTH, kit.sizes.margin),
        };
        let strip = board.cut_top(status.height(), 0.0);
        // A ring hides half of the votes, so the flat board stands beside it.
        let second = (boards.surface().topology.wraps() && !kit.layout.is_column).then(|| {
            let column = board.cut_right(0.5 * board.width(), kit.sizes.gap);
            Rect::from_center_size(column.center(), [column.width(); 2].into())
        });
        BoardLayout::pair(ui, kit, boards, board, second);
        let foot =
            side.cut_bottom((0.4 * side.height()).min(1.3 * crowd::CODE_SIZE), kit.sizes.gap);
        crowd::invitation(ui, kit, invitation, &text!("crowd-scan"), foot);
        crowd::show(ui, kit, status.active, votes, side);
        status.show(ui, boards, strip, out);
        HudAreas { bar, board, cards: BySide::new(side, side) }
    })
}
