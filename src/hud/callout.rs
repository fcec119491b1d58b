//! What needs saying just now: a refusal, a hint, a warning, or what the last action did.

use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, vec2};
use fangyuan_content::Rgb;
use fangyuan_rules::{Action, Flaw, GameEvent, Point, Text, text};
use fangyuan_session::{Player, Step};

use super::bonus;
use super::status::Status;
use crate::board::Boards;
use crate::game::CoachPanel;
use crate::ui::{Cut, Icon, Paint, UiKit, UiTheme, speech, style};

/// The widest that a card gets in the strip, and beside a point.
const WIDEST: [f32; 2] = [760.0, 420.0];
/// From a point to the nearest edge of the card that is about it.
const CLEARANCE: f32 = 64.0;

pub struct Callout {
    icon: Icon,
    pub colour: Rgb,
    pub title: Text,
    pub text: Text,
    /// The point beside which it belongs.
    about: Option<Point>,
}

impl Callout {
    pub(super) fn tip(kit: &UiKit, tip: &Text) -> Self {
        Self {
            icon: Icon::Book,
            colour: kit.palette.teal,
            title: text!("tip"),
            text: tip.clone(),
            about: None,
        }
    }
}

impl Status<'_> {
    pub fn callout(&self) -> Option<Callout> {
        let (game, palette) = (self.active.game(), self.kit.palette);
        let plain = |icon, title, text| {
            Some(Callout { icon, colour: palette.text, title, text, about: None })
        };
        if let Some((point, why)) = self.selection.explained(game, self.focus) {
            let why = text!("sentence", text = game.reason(self.selection.held, why));
            let refusal = plain(Icon::Cross, text!("refused-title", point = point), why);
            return refusal.map(|refusal| Callout { about: Some(point), ..refusal });
        }
        if let Some(stuck) = self.stuck() {
            return Some(stuck);
        }
        if let Some(text) = self.hint.text(game) {
            return plain(Icon::Bulb, text!("hint"), text);
        }
        if let Some(turn) = self.active.played().last()
            && matches!(turn.step, Step::Refuse(_))
        {
            let text = text!("sentence", text = turn.description.clone());
            return plain(Icon::Cross, text!("vote-failed"), text);
        }
        if self.selection.declined {
            return plain(Icon::Cross, text!("draw-declined"), text!("draw-declined-text"));
        }
        let gold = |title, text| {
            Some(Callout { icon: Icon::Plus, colour: palette.gold, title, text, about: None })
        };
        if self.is_bonus() {
            return gold(text!("bonus"), text!("bonus-text", colour = game.colours()[game.side()]));
        }
        if let Some(taken) = self.bonus_taken() {
            return Some(taken);
        }
        if let Some(why) = self.coach.explanation() {
            let title = match self.coach {
                CoachPanel::Offer { title, .. } => title.clone(),
                _ => text!("warning-title"),
            };
            let (icon, colour) = (Icon::Warning, palette.amber);
            return Some(Callout { icon, colour, title, text: why.text(), about: None });
        }
        // The callout for a person's turn stays while the computer replies.
        let played = self.active.played();
        let persons = played.iter().rposition(|turn| self.active.author(turn) == Player::Person);
        let recent = &played[persons.unwrap_or(played.len().saturating_sub(1))..];
        recent.iter().rev().enumerate().find_map(|(age, turn)| {
            let colour = game.colours()[turn.side];
            if let Some(intended) = self.active.intended(played.len() - age) {
                let title = if intended == turn.notation {
                    text!("taught-same")
                } else {
                    text!("taught-other")
                };
                let text = text!("taught", intended = intended, played = &*turn.notation);
                return plain(Icon::Book, title, text);
            }
            if turn.step == Step::Act(Action::Pass) {
                return plain(
                    Icon::Warning,
                    text!("passed", colour = colour),
                    text!("passed-text"),
                );
            }
            // A stone that the computer pushes or takes is easy to miss.
            let title = match turn.step {
                Step::Act(Action::Push(..)) => Some(text!("pushed")),
                Step::Act(Action::Remove(_)) => Some(text!("stone-taken")),
                _ => None,
            };
            if let Some(title) = title.filter(|_| self.active.author(turn) != Player::Person) {
                return plain(
                    Icon::Arrow,
                    title,
                    text!("sentence", text = turn.description.clone()),
                );
            }
            turn.events.iter().rev().find_map(|event| match *event {
                GameEvent::RoundWon(round) if self.is_settled || age > 0 => {
                    let next = game.score()?.goals.get(usize::from(round)).copied()?;
                    gold(
                        text!("round-won", colour = colour, round = round),
                        text!("round-won-text", next = next),
                    )
                }
                GameEvent::NearMiss(ref figure, flaw)
                    if self.active.author(turn) == Player::Person =>
                {
                    let text = match flaw {
                        Flaw::StopPiece(at) => text!("miss-stop-piece", point = at),
                        Flaw::OneColour => text!("miss-one-colour"),
                        _ => text!("miss-outnumbered"),
                    };
                    plain(Icon::Warning, text!("miss", form = figure.form), text)
                }
                _ => None,
            })
        })
    }

    /// Why the computer has just acted twice, since its bonus is over too quickly to be read.
    fn bonus_taken(&self) -> Option<Callout> {
        let [.., scoring, last] = self.active.played() else { return None };
        let is_bonus = scoring.events.contains(&GameEvent::Bonus);
        (is_bonus && self.active.author(last) != Player::Person).then(|| Callout {
            icon: Icon::Plus,
            colour: self.kit.palette.text,
            title: text!("bonus-theirs"),
            text: text!(
                "bonus-taken",
                colour = self.active.game().colours()[last.side],
                action = last.description.clone()
            ),
            about: None,
        })
    }

    /// Why the piece in hand has no move, if it has none.
    fn stuck(&self) -> Option<Callout> {
        let held = self.selection.held?;
        let (title, text) = self.active.game().why_stuck(held)?;
        Some(Callout {
            icon: Icon::Cross,
            colour: self.kit.palette.text,
            title,
            text,
            about: Some(held),
        })
    }

    /// Draws a callout beside the point that it is about, or else in the middle of `strip`.
    pub fn show_callout(&self, ui: &mut Ui, boards: &Boards, strip: Rect, callout: &Callout) {
        let (kit, sizes) = (self.kit, self.kit.sizes);
        if callout.title.id() == "tip" && callout.text.args().is_empty() {
            speech::announce(ui.ctx(), "aside", &kit.say(&callout.text));
        }
        if kit.layout.is_column {
            return self.card(ui, strip, callout);
        }
        if bonus::is_bonus(callout) {
            return bonus::show(ui, kit, strip, callout);
        }
        let anchor = callout.about.and_then(|point| boards.locate(point));
        let natural = |text: &Text, font| {
            ui.painter().layout_no_wrap(kit.capitalised(text), font, callout.colour.egui()).size().x
        };
        let words = natural(&callout.title, style::bold(sizes.name))
            .max(natural(&callout.text, style::sans(sizes.body)));
        let width = words + 2.0 * (sizes.padding + sizes.lead);
        let width = width.min(WIDEST[usize::from(anchor.is_some())]).min(strip.width());
        let height = strip.height() + if words > 1.7 * width { 2.0 * sizes.padding } else { 0.0 };
        let centre = anchor.map_or(strip.center(), |at| at - vec2(0.0, CLEARANCE + height / 2.0));
        let room = ui
            .max_rect()
            .with_min_y(strip.min.y)
            .shrink2(vec2(width / 2.0 + sizes.margin, height / 2.0));
        self.card(ui, Rect::from_center_size(room.clamp(centre), vec2(width, height)), callout);
    }

    fn card(&self, ui: &mut Ui, area: Rect, callout: &Callout) {
        let UiTheme { palette, sizes, .. } = &**self.kit;
        let border = if callout.colour == palette.text { palette.glow } else { callout.colour };
        let border = Stroke::new(1.0, border.egui());
        ui.painter().rect(area, sizes.corner, palette.panel.egui(), border, StrokeKind::Inside);
        let mut inner = area.shrink2(vec2(sizes.padding, 0.0));
        let sign = inner.cut_left(sizes.lead, sizes.gap).center();
        callout.icon.paint(ui.painter(), sign, sizes.lead, callout.colour.egui());
        let title = (self.kit.say(&callout.title), style::bold(sizes.name), callout.colour);
        self.two_lines(ui, inner, title, self.kit.capitalised(&callout.text));
    }
}
