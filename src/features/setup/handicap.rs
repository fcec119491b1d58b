//! The row that gives a game a handicap.

use bevy_egui::egui::Ui;
use fangyuan_learn::Handicap;
use fangyuan_rules::{BySide, Colour, Setup, Side, Text, text};

use crate::ui::UiKit;

/// A handicap, and the side that gives it.
#[derive(Clone, Copy, PartialEq)]
pub struct Odds(Handicap, Side);

impl Odds {
    /// The game with this handicap, unless its options have since ruled that out.
    pub fn applied_to(self, setup: Setup) -> Setup {
        if Handicap::of(&setup).contains(&self.0) { self.0.given_by(self.1, setup) } else { setup }
    }

    pub fn text(self, colours: BySide<Colour>) -> Text {
        text!("handicap-given", colour = colours[self.1], handicap = self.0.name())
    }
}

/// `stronger` is the side that gives it, until the player says otherwise.
pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    (setup, colours): (&Setup, BySide<Colour>),
    stronger: Side,
    odds: &mut Option<Odds>,
) {
    let all = Handicap::of(setup);
    odds.take_if(|odds| !all.contains(&odds.0));
    if all.is_empty() {
        return;
    }
    let about = odds.map_or(text!("handicap-about"), |odds| odds.text(colours));
    kit.field(ui, &kit.say(&text!("handicap")), Some(kit.say(&about)), |ui| {
        let other_side =
            kit.button(&text!("handicap-swap")).small().enabled(odds.is_some()).pressed(ui);
        let giver = odds.map_or(stronger, |odds| if other_side { !odds.1 } else { odds.1 });
        let named = all.into_iter().map(|it| (Some(it), kit.capitalised(&it.name())));
        let among = [(None, kit.say(&text!("handicap-none")))].into_iter().chain(named);
        let chosen = odds.map(|odds| odds.0);
        *odds = kit.choice(ui, &chosen, among).unwrap_or(chosen).map(|it| Odds(it, giver));
    });
}
