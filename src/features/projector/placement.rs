//! Which monitor the projector's window fills, and which is left to a booth.

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode};
use fangyuan_rules::text;

use super::Projector;
use crate::base::{Capabilities, Launch, Notices, ProjectorPlace, monitors};

/// The monitor indices of the game and the projector, or `None` if there is only one monitor. If
/// the chosen monitor is missing, a spare one is used.
fn assign_monitors(count: usize, primary: usize, place: ProjectorPlace) -> Option<[usize; 2]> {
    let other_than = |taken| (0..count).find(|&monitor| monitor != taken);
    let projector = match place {
        ProjectorPlace::Monitor(number) if usize::from(number.get()) <= count => {
            usize::from(number.get() - 1)
        }
        _ => other_than(primary)?,
    };
    Some([if projector == primary { other_than(primary)? } else { primary }, projector])
}

/// Opens the projector's window, except in a booth with one monitor, where it could come to the
/// front and let a visitor reach the desktop.
pub fn open_if_there_is_room(
    mut commands: Commands,
    (screens, capabilities): (Query<(), With<Monitor>>, Res<Capabilities>),
    parts: Query<Entity, With<Projector>>,
    mut had_room: Local<bool>,
) {
    let has_room = capabilities.may_leave || screens.iter().len() != 1;
    match (std::mem::replace(&mut *had_room, has_room), has_room) {
        (false, true) => commands.run_system_cached(super::open),
        (true, false) => parts.iter().for_each(|part| commands.entity(part).despawn()),
        _ => {}
    }
}

/// Places the windows at first, and again whenever a monitor comes or goes.
pub fn place(
    mut projector: Single<&mut Window, (With<Projector>, Without<PrimaryWindow>)>,
    mut game: Single<&mut Window, With<PrimaryWindow>>,
    screens: Query<(Entity, &Monitor, Has<PrimaryMonitor>)>,
    (launch, capabilities, mut notices): (Res<Launch>, Res<Capabilities>, ResMut<Notices>),
    mut known: Local<Option<usize>>,
) {
    let count = screens.iter().len();
    let has_changed = known.replace(count) != Some(count) || projector.is_added();
    let Some(place) = launch.projector.filter(|_| has_changed) else { return };
    let screens =
        screens.iter().map(|(entity, monitor, is_primary)| ((entity, is_primary), monitor));
    let screens = monitors::in_order(screens);
    let primary = screens.iter().position(|&((_, is_primary), _)| is_primary).unwrap_or(0);
    let fill = |window: &mut Window, index: usize| {
        let ((entity, _), monitor) = screens[index];
        window.position = WindowPosition::At(monitor.physical_position);
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Entity(entity));
    };
    let (is_booth, assigned) = (!capabilities.may_leave, assign_monitors(count, primary, place));
    match assigned {
        Some([own, spare]) => {
            fill(&mut projector, spare);
            if is_booth {
                fill(&mut game, own);
            } else if own != primary {
                game.position =
                    WindowPosition::Centered(MonitorSelection::Entity(screens[own].0.0));
            }
        }
        None => projector.mode = WindowMode::Windowed,
    }
    if let ProjectorPlace::Monitor(number) = place
        && (1..number.get().into()).contains(&count)
    {
        let missing = text!("spectator-no-monitor", number = number.get(), count = count);
        // In a booth this goes to the log, since visitors cannot act on it.
        if is_booth {
            error!("{}", fangyuan_content::Texts::system().say(&missing))
        } else {
            notices.warn(missing)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_projector_gets_the_chosen_monitor_and_never_the_game_s() {
        let chosen = |number: u8| ProjectorPlace::Monitor(number.try_into().unwrap());
        assert_eq!(assign_monitors(2, 1, ProjectorPlace::Spare), Some([1, 0]));
        assert_eq!(assign_monitors(3, 0, chosen(3)), Some([0, 2]));
        assert_eq!(assign_monitors(2, 0, chosen(1)), Some([1, 0]));
        assert_eq!(assign_monitors(2, 0, chosen(5)), Some([0, 1]));
        assert_eq!(
            [assign_monitors(1, 0, chosen(1)), assign_monitors(0, 0, ProjectorPlace::Spare)],
            [None; 2]
        );
    }
}
