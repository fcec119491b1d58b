//! The host's dialog: the code to scan, and who has each seat.

use bevy::prelude::{Res, Result, State, World};
use bevy_egui::egui::{ScrollArea, Ui, Vec2, vec2};
use fangyuan_host::local_addresses;
use fangyuan_room::{Place, Room, Token};
use fangyuan_rules::{Error, Seat, Side, text};
use fangyuan_session::{Occupant, Player};
use fangyuan_table::{Mode, Order};

use super::hosting::{self, Phones};
use super::sync;
use crate::base::{Notices, Screen};
use crate::game::{ActiveGame, team};
use crate::hud::crowd;
use crate::hud::seats::player_name;
use crate::ui::{Canvas, Icon, UiActions, UiKit, style};

const CODE_SIZE: f32 = 280.0;
const LIST_HEIGHT: f32 = 420.0;

/// What a seat can be given to.
#[derive(Clone)]
enum Holder {
    Free,
    Screen,
    Computer,
    Guest(Token),
}

pub fn show(
    mut canvas: Canvas,
    phones: Option<Res<Phones>>,
    (active, screen): (Option<Res<ActiveGame>>, Res<State<Screen>>),
) -> Result {
    let active = active.filter(|it| *screen == Screen::PLAY && it.mode() == Mode::Play);
    canvas.dialog(&text!("phones"), if phones.is_some() { 980.0 } else { 520.0 }, |ui, kit, out| {
        let Some(phones) = phones else {
            kit.paragraph(ui, kit.say(&text!("phones-about")));
            if kit
                .button(&text!("phones-start"))
                .icon(Icon::Phone)
                .primary(true)
                .pressed_or_entered(ui)
            {
                listen(out, |world| hosting::start(world, None));
            }
            return;
        };
        ui.spacing_mut().item_spacing = vec2(kit.sizes.margin, kit.sizes.tight);
        kit.columns(ui, 2, |ui, column| match column {
            0 => way_in(ui, kit, &phones, out),
            _ => phones.host.with(|room| {
                ScrollArea::vertical()
                    .max_height(LIST_HEIGHT)
                    .show(ui, |ui| seats(ui, kit, room, active.as_deref(), out));
                switches(ui, kit, room, out);
            }),
        });
    })
}

fn listen(
    out: &mut UiActions,
    start: impl FnOnce(&mut World) -> Result<String, Error> + Send + 'static,
) {
    out.run(|world: &mut World| {
        _ = start(world).map_err(|error| world.resource_mut::<Notices>().warn(error))
    });
}

fn way_in(ui: &mut Ui, kit: &UiKit, phones: &Phones, out: &mut UiActions) {
    kit.text(ui, kit.say(&text!("phones-scan")), style::sans(kit.sizes.lead), kit.palette.text);
    let (_, line) = ui.allocate_space(Vec2::splat(CODE_SIZE));
    crowd::code(ui, kit, &phones.invitation, line.with_max_x(line.min.x + CODE_SIZE));
    kit.text(ui, &phones.invitation.address, style::bold(kit.sizes.heading), kit.palette.teal);
    if phones.host.is_loopback() {
        kit.warning(ui, &text!("phones-no-network"));
    } else if !phones.host.has_been_reached() {
        kit.footnote(ui, kit.say(&text!("phones-help")));
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = kit.sizes.tight;
        if kit.button(&text!("phones-stop")).small().pressed(ui) {
            out.close_dialog();
            out.run(hosting::stop);
        }
        if !phones.host.has_been_reached() {
            let others = local_addresses()
                .into_iter()
                .filter(|&ip| !ip.is_loopback() && ip != phones.host.address().ip());
            let others: Vec<_> = others.map(|ip| ip.to_string()).collect();
            let button = (!others.is_empty()).then(|| {
                kit.button(&text!("phones-other-address")).icon(Icon::Down).small().show(ui)
            });
            let names: Vec<_> = others.iter().map(|it| &**it).collect();
            if let Some(ip) =
                button.and_then(|button| kit.pick_from_list(&button, &names)?.parse().ok())
            {
                listen(out, move |world| hosting::move_to(ip, world));
            }
        }
    });
}

fn seats(
    ui: &mut Ui,
    kit: &UiKit,
    room: &mut Room,
    active: Option<&ActiveGame>,
    out: &mut UiActions,
) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let Some(active) = active.filter(|_| room.own_games().next().is_none()) else {
        if room.places().is_empty() {
            kit.paragraph(ui, kit.say(&text!("phones-no-game")));
        }
        return room.places().into_iter().for_each(|place| seat(ui, kit, room, place, None, out));
    };
    for side in Side::BOTH {
        let mut is_crowd = room.seating().crowds[side];
        for own in active.game().seats(side).into_iter().filter(|_| !is_crowd) {
            seat(ui, kit, room, Place::Seat(0, own), Some(active), out);
        }
        if !is_crowd {
            free_team(ui, kit, active, side, out);
        }
        let name = text!("phones-crowd", colour = active.game().colours()[side]);
        if active.details().rated.is_none() && kit.switch_field(ui, &name, &mut is_crowd) {
            room.arrange(|seating| seating.crowds[side] = is_crowd);
            if is_crowd {
                out.run(active.command(Order::SetPlayer(side, Player::Person)));
            }
            out.redraw();
        }
    }
}

/// Takes all of a team's seats from the computer at once.
fn free_team(ui: &mut Ui, kit: &UiKit, active: &ActiveGame, side: Side, out: &mut UiActions) {
    let seats = active.game().seats(side).into_iter();
    let computers = seats.filter(|&seat| active.occupant(seat).player != Player::Person);
    let (order, name) = (
        Order::SetPlayer(side, Player::Person),
        text!("phones-free-team", colour = active.game().colours()[side]),
    );
    if computers.count() > 1
        && active.allows(order.clone())
        && kit.button(&name).small().pressed(ui)
    {
        out.run(active.command(order));
    }
}

/// A seat's row, with the list of all to whom it can be given.
fn seat(
    ui: &mut Ui,
    kit: &UiKit,
    room: &Room,
    place: Place,
    active: Option<&ActiveGame>,
    out: &mut UiActions,
) {
    let Place::Seat(_, seat) = place else { return };
    let named = |token: &Token| {
        let name = room.shown_name(&room.seating().guests[token], &kit.locale);
        if room.is_connected(token) { name } else { kit.say(&text!("phones-away", name = name)) }
    };
    let (holder, player) = (
        room.seating().holder(place).map(|it| it.0.clone()),
        active.map_or(Player::Person, |it| it.occupant(seat).player),
    );
    let now = match &holder {
        Some(token) => named(token),
        None if player != Player::Person => player_name(kit, "", player),
        None if active.is_some() && room.seating().kept.contains(&seat) => {
            kit.say(&text!("phones-kept"))
        }
        None => kit.say(&text!("phones-free")),
    };
    let may_reseat = active.is_some_and(|it| it.allows(Order::SetPlayer(seat.side, player)));
    let fixed = [
        (Holder::Free, text!("phones-remove"), true),
        (Holder::Screen, text!("phones-kept"), active.is_some()),
        (Holder::Computer, text!("phones-computer"), may_reseat),
    ];
    let fixed =
        fixed.into_iter().filter(|it| it.2).map(|(holder, name, _)| (holder, kit.say(&name)));
    let others = room.seating().guests.keys().filter(|&token| {
        Some(token) != holder.as_ref() && (player == Player::Person || may_reseat)
    });
    let choices: Vec<_> =
        fixed.chain(others.map(|token| (Holder::Guest(token.clone()), named(token)))).collect();
    let mut picked = None;
    let label = room.owner(place).unwrap_or_else(|| kit.capitalised(&room.name_of(place)));
    kit.short_field(ui, &label, None, |ui| {
        let button = kit
            .labelled_button(now)
            .icon(Icon::Down)
            .small()
            .lit(holder.is_some())
            .width(220.0)
            .show(ui);
        let name =
            kit.pick_from_list(&button, &choices.iter().map(|it| &*it.1).collect::<Vec<_>>());
        // Two guests may have one name, so the entry is told by its address.
        picked = choices
            .iter()
            .find(|it| name.is_some_and(|name| std::ptr::eq(name, &*it.1)))
            .map(|it| it.0.clone());
    });
    if let Some(picked) = picked {
        give((place, seat), picked, active, out);
    }
}

fn give(
    (place, seat): (Place, Seat),
    to: Holder,
    active: Option<&ActiveGame>,
    out: &mut UiActions,
) {
    let player = if let Holder::Computer = to { team::default_computer() } else { Player::Person };
    if let Some(active) = active
        .filter(|it| (it.occupant(seat).player == Player::Person) != (player == Player::Person))
    {
        out.run(
            active.command(Order::SetOccupant(seat.side, Occupant::new(seat.post, player, ""))),
        );
    }
    out.run(move |world: &mut World| {
        // The room has to know first that the seat is no longer the computer's.
        sync::publish(world);
        world.resource::<Phones>().host.with(|room| {
            room.arrange(|seating| {
                seating.kept.retain(|&kept| kept != seat);
                seating.kept.extend(matches!(to, Holder::Screen).then_some(seat));
                match (&to, seating.holder(place).map(|it| it.0.clone())) {
                    (Holder::Guest(token), _) => seating.move_guest(token, Some(place)),
                    (_, Some(token)) => seating.move_guest(&token, None),
                    _ => {}
                }
            });
        });
    });
    out.redraw();
}

fn switches(ui: &mut Ui, kit: &UiKit, room: &mut Room, out: &mut UiActions) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut seating = room.seating().clone();
    if room.has_crowd() {
        let name = kit.say(&text!("phones-seconds"));
        kit.short_field(ui, &name, None, |ui| {
            seating.seconds =
                kit.stepper(ui, seating.seconds, 3..=120, &name).unwrap_or(seating.seconds)
        });
    }
    kit.switch_field(ui, &text!("phones-lock"), &mut seating.is_locked);
    kit.switch_field(ui, &text!("phones-hide"), &mut seating.hides_names);
    if seating != *room.seating() {
        room.arrange(|old| *old = seating);
        out.redraw();
    }
}
