//! Following links, and copying them.

mod games;
mod navigation;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use fangyuan_learn::course;
use fangyuan_rules::{err, text};
use fangyuan_store::Link;
use fangyuan_table::Mode;

use crate::base::{
    Capabilities, LinkFollowed, Notices, Phase, Redraw, Screen, Settings, SystemClipboard, platform,
};
use crate::game::{
    ActiveGame, BeginCourse, CopyLink, CurrentCourse, OpenLink, OpenSetup, OpenTour, Playing,
    TourSteps, in_mode,
};
use crate::ui::{Entries, Entry, Icon, Register, SettingsPage, Slot, UiActions, UiKit};

pub fn plugin(app: &mut App) {
    if !Capabilities::of(app).may_export {
        return;
    }
    app.add_plugins(games::plugin)
        .add_observer(open)
        .add_observer(copy)
        .add_entries(offer_course.run_if(in_state(Screen::PLAY).and_then(in_mode(Mode::Exercise))))
        .add_systems(Update, follow.in_set(Phase::Play).after(Playing));
    if platform::own_site().is_none() {
        app.add_setting(SettingsPage::General, site_setting);
    } else {
        app.add_plugins(navigation::plugin);
    }
}

/// Offers to copy a link to the course. A puzzle made from the player's own mistake has none.
fn offer_course(mut entries: ResMut<Entries>, current: Res<CurrentCourse>) {
    if current.attempt.course().is_lesson() || current.attempt.course().rating.is_some() {
        let (entry, id) = (
            Entry::new(Slot::Menu, 150, text!("copy-link"), Icon::Share),
            current.attempt.course().id.clone(),
        );
        entries.add(entry.does(move |out| out.trigger(CopyLink(Link::Course(id.clone())))));
    }
}

fn site_setting(ui: &mut Ui, kit: &UiKit, settings: &mut Settings, _: &mut UiActions) {
    kit.field(ui, &kit.say(&text!("site")), None, |ui| {
        kit.text_field(ui, &mut settings.site, &text!("site-example"), 320.0);
    });
}

fn follow(mut commands: Commands, mut followed: MessageReader<LinkFollowed>) {
    followed.read().for_each(|link| commands.trigger(OpenLink(link.0.clone())));
}

fn open(
    request: On<OpenLink>,
    (mut commands, mut notices): (Commands, ResMut<Notices>),
    mut redraw: ResMut<Redraw>,
    (active, screen): (Option<Res<ActiveGame>>, Res<State<Screen>>),
    steps: Option<Res<TourSteps>>,
) {
    redraw.request();
    let at_table = active.filter(|_| *screen == Screen::PLAY);
    if at_table.is_some_and(|game| !game.may_leave()) {
        return notices.warn(text!("rated-running"));
    }
    let exists = |link: &Link| match link {
        Link::Course(id) => course(id).is_some(),
        Link::Tour(step) => steps.as_ref().is_some_and(|steps| steps.0.contains(&&**step)),
        _ => true,
    };
    match Link::read(&request.0, exists) {
        Ok(Link::Game(kind)) => commands.trigger(OpenSetup::of(&kind)),
        Ok(Link::Course(id)) if let Some(course) = course(&id) => {
            commands.trigger(BeginCourse(course))
        }
        Ok(Link::Tour(step)) => commands.trigger(OpenTour(step)),
        Ok(Link::Record(session, id)) => commands.queue(games::receive(*session, id)),
        Ok(_) => notices.warn(err!("link-unknown")),
        Err(error) => notices.warn(error),
    }
}

fn copy(
    request: On<CopyLink>,
    (mut clipboard, mut notices): (SystemClipboard, ResMut<Notices>),
    settings: Res<Settings>,
) {
    match request.0.url(&platform::own_site().unwrap_or_else(|| settings.site.clone())) {
        Ok(url) => {
            clipboard.write(&url);
            notices.tell(match &request.0 {
                Link::Record(session, _) if session.has_analysis() => text!("link-copied-whole"),
                Link::Record(..) => text!("link-copied-game"),
                _ => text!("link-copied"),
            });
        }
        Err(error) => notices.refuse(error.text().clone()),
    }
}
