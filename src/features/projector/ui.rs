//! What the second window says, in type that can be read from across a room.

use bevy::prelude::{Res, ResMut, Single, State, With, Without};
use bevy_egui::egui::{Direction, Id, LayerId, Layout, Rect, Stroke, Ui, UiBuilder, vec2};
use bevy_egui::{EguiContext, PrimaryEguiContext};
use fangyuan_rules::{GameEvent, Side, Text, text};
use fangyuan_table::Mode;

use super::Projector;
use super::commentary::Commentary;
use super::view::Pane;
use crate::base::{Screen, Waker};
use crate::board::ui::thumbnail;
use crate::board::{BoardState, Effects, Mark, Marks};
use crate::game::team::your_side;
use crate::game::{ActiveGame, CurrentCourse, GameInView, ProjectorFeed};
use crate::hud::result::verdict;
use crate::hud::seats::{clock_text, player_name};
use crate::hud::{crowd, wall};
use crate::ui::layout::{row, to_bevy};
use crate::ui::paint::{paint_around, paint_stone};
use crate::ui::{Cut, Exhibitor, Paint, UiKit, bidi, page, speech, style};

pub fn show(
    mut context: Single<&mut EguiContext, (With<Projector>, Without<PrimaryEguiContext>)>,
    (kit, screen, in_view, mut pane): (UiKit, Res<State<Screen>>, Res<GameInView>, ResMut<Pane>),
    (active, effects, view): (
        Option<Res<ActiveGame>>,
        Res<Effects>,
        Single<(&BoardState, &Marks), With<Projector>>,
    ),
    (feed, exhibitor, commentary): (Res<ProjectorFeed>, Res<Exhibitor>, Res<Commentary>),
    (course, waker): (Option<Res<CurrentCourse>>, Res<Waker>),
) {
    let context = context.get_mut();
    let window = context.viewport_rect();
    let fit = (window.size() / vec2(style::DESIGN_SIZE.x, style::DESIGN_SIZE.y)).min_elem();
    pane.zoom = context.zoom_factor();
    context.set_zoom_factor((pane.zoom * fit * 20.0).round().max(4.0) / 20.0);
    let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(window);
    let ui = &mut Ui::new(context.clone(), Id::new("projector"), whole);

    let board = match active.filter(|_| *screen == Screen::PLAY) {
        None if let Some(tournament) = &feed.tournament => {
            wall::show(ui, &kit, (tournament, feed.invitation.as_ref()), &waker);
            window
        }
        Some(active) => {
            let race = feed.race.as_ref();
            let goal = match (race, course.filter(|_| active.mode() == Mode::Exercise)) {
                (Some(race), _) => race.goal.clone(),
                (_, Some(current)) => current.attempt.course().title.clone(),
                _ => goal(&active),
            };
            let game =
                GamePanels { kit: &kit, active: &active, effects: &effects, feed: &feed, goal };
            game.show(ui, *view, &exhibitor, commentary.line())
        }
        None => {
            let words = kit.game(feed.featured.as_ref().map_or(&in_view.0, |(kind, _)| kind));
            let caption = feed.featured.as_ref().map_or(words.about, |(_, text)| kit.say(text));
            idle(ui, &kit, [words.title, caption], &exhibitor)
        }
    };
    pane.area = to_bevy(board);
    bidi::reorder(context);
}

/// Returns the room for the board.
fn idle(ui: &mut Ui, kit: &UiKit, [title, caption]: [String; 2], exhibitor: &Exhibitor) -> Rect {
    let (window, palette) = (ui.max_rect(), kit.palette);
    let mut area = window.shrink2(vec2(36.0, 20.0));
    let (head, foot) = (area.cut_top(84.0, 0.0), area.cut_bottom(84.0, 0.0));
    // In some views the board fills the window, so the text needs a backdrop.
    let band = window.with_min_y(area.min.y).with_max_y(area.max.y);
    paint_around(ui.painter(), window, band, palette.ink.faded(0.92).egui());
    page::brand(&mut row(ui, head), kit);
    kit.banner(
        ui,
        head.shrink2(vec2(320.0, 0.0)),
        title,
        style::serif(kit.sizes.poster),
        palette.text,
    );
    kit.banner(ui, foot, caption, style::sans(kit.sizes.score), palette.text);
    exhibitor.show_beside(ui, kit, &mut area, 290.0);
    area
}

/// A game in progress.
struct GamePanels<'a> {
    kit: &'a UiKit<'a>,
    active: &'a ActiveGame,
    effects: &'a Effects,
    feed: &'a ProjectorFeed,
    goal: Text,
}

impl GamePanels<'_> {
    /// Returns the room for the board.
    fn show(
        &self,
        ui: &mut Ui,
        view: (&BoardState, &Marks),
        exhibitor: &Exhibitor,
        comment: Option<&Text>,
    ) -> Rect {
        let (&Self { kit, active, .. }, palette) = (self, self.kit.palette);
        let mut area = ui.max_rect().shrink(28.0);
        let mut side = area.cut_right(480.0, kit.sizes.margin);
        kit.banner(
            ui,
            area.cut_top(60.0, 0.0),
            kit.locale.game_as_set_up(active.setup()).title,
            style::serif(kit.sizes.display),
            palette.text,
        );
        kit.banner(
            ui,
            area.cut_top(42.0, 0.0),
            kit.capitalised(&self.goal),
            style::sans(kit.sizes.title),
            palette.muted,
        );
        let annotation = area.cut_bottom(116.0, 0.0);
        if let Some(comment) = comment {
            let middle = Layout::centered_and_justified(Direction::TopDown);
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(annotation).layout(middle));
            kit.text(ui, kit.capitalised(comment), style::sans(kit.sizes.title), palette.text);
        }

        if let (Some(crowd), Some(invitation)) = (&self.feed.crowd, &self.feed.invitation) {
            crowd::invitation(
                ui,
                kit,
                invitation,
                &text!("crowd-scan"),
                side.cut_bottom(1.3 * crowd::CODE_SIZE, kit.sizes.gap),
            );
            crowd::show(ui, kit, active, crowd, side);
            if active.outcome().is_some() {
                self.state_of_play(ui, side);
            }
            return area;
        }
        self.state_of_play(ui, side.cut_top(64.0, kit.sizes.snug));
        let mut players = side.cut_top(176.0, kit.sizes.gap);
        self.player(ui, players.cut_left((players.width() - 12.0) / 2.0, 12.0), Side::First);
        self.player(ui, players, Side::Second);
        match &self.feed.invitation {
            Some(it) => crowd::invitation(
                ui,
                kit,
                it,
                &text!("phones-scan"),
                side.cut_bottom(crowd::CODE_SIZE, kit.sizes.gap),
            ),
            None => exhibitor.show_below(ui, kit, &mut side, 150.0),
        }
        let foot = side.cut_bottom(48.0, 0.0);
        if let Some(turn) = active.played().iter().rfind(|turn| turn.step.action().is_some()) {
            let colour = active.game().colours()[turn.side];
            let last = text!("spectator-last", colour = colour, action = &*turn.notation);
            kit.banner(ui, foot, kit.say(&last), style::bold(kit.sizes.title), palette.text);
        }
        flat_board(ui, kit, view, side);
        area
    }

    /// The result, or else a short game's clock, or else whose turn it is.
    fn state_of_play(&self, ui: &mut Ui, area: Rect) {
        let (kit, game) = (self.kit, self.active.game());
        let (text, font) = match (self.active.outcome(), &self.feed.race) {
            (Some(outcome), _) => {
                (kit.say(&verdict(outcome, game.colours())), style::serif(kit.sizes.display))
            }
            (None, Some(race)) => (clock_text(race.left), style::bold(kit.sizes.poster)),
            (None, None) => (
                kit.say(&game.task().heading().with("colour", game.colours()[game.side()])),
                style::serif(kit.sizes.display),
            ),
        };
        kit.banner(ui, area, text, font, kit.palette.text);
    }

    /// A side's points, or else its stones, or else the pieces that it has captured.
    fn score(&self, side: Side) -> u32 {
        let game = self.active.game();
        let points = self
            .feed
            .race
            .as_ref()
            .map(|race| race.standing.gains)
            .or(game.score().map(|score| score.points));
        let events = self.active.played().iter().flat_map(|turn| &turn.events);
        match (points, game.stock(side)) {
            (Some(points), _) => points[side].saturating_sub(self.effects.pending_points(side)),
            (_, Some(stock)) => (stock.in_hand + stock.on_board).into(),
            _ => events
                .filter(|event| matches!(event, GameEvent::Removed(_, piece) if piece.side != side))
                .count() as u32,
        }
    }

    fn player(&self, ui: &mut Ui, card: Rect, side: Side) {
        let (&Self { kit, active, .. }, palette) = (self, self.kit.palette);
        let mut inner = kit.card(ui, card, active.is_to_act(side)).expand(4.0);
        let mut head = inner.cut_top(42.0, 0.0);
        let stone = head.cut_left(40.0, kit.sizes.tight).center();
        ui.painter().circle_filled(stone, 19.0, palette.muted.egui());
        paint_stone(ui.painter(), kit, active.game().colours()[side], stone, 18.0);
        // The audience would not know who "You" is, so a booth's player is called the visitor.
        let is_you = your_side(active.players(), active.details()) == Some(side);
        let name = if is_you && (self.feed.race.is_some() || active.mode() == Mode::Exercise) {
            kit.say(&text!("spectator-visitor"))
        } else {
            player_name(kit, active.details().name(side), active.players()[side])
        };
        kit.banner(ui, head, name, style::bold(kit.sizes.score), palette.text);
        if let Some(left) = active.time_left(side) {
            let colour =
                if active.ticking_side() == Some(side) { palette.text } else { palette.muted };
            kit.banner(
                ui,
                inner.cut_bottom(40.0, 0.0),
                clock_text(left),
                style::bold(kit.sizes.score),
                colour,
            );
        }
        kit.banner(
            ui,
            inner,
            self.score(side).to_string(),
            style::bold(0.85 * inner.height()),
            palette.gold,
        );
    }
}

/// What it takes to win.
fn goal(active: &ActiveGame) -> Text {
    let game = active.game();
    match (game.score(), game.stock(Side::First)) {
        (Some(score), _) if score.goals.len() > 1 => text!("goal-rounds"),
        (Some(score), _) => text!("race-points", goal = score.goals[0]),
        (_, Some(stock)) => text!("goal-stones", stones = stock.loses_with),
        _ => text!("spectator-mate"),
    }
}

/// The whole position at a glance, with rings on the last move's points.
fn flat_board(ui: &Ui, kit: &UiKit, (state, marks): (&BoardState, &Marks), area: Rect) {
    let (place, size) = thumbnail::paint(ui.painter(), kit, state, area);
    speech::label(ui, "flat board", &kit.say(&text!("view-flat")));
    for mark in marks.iter() {
        if let Mark::LastMove(at) = *mark {
            for (width, colour) in
                [(6.0, kit.board_colours.ink), (3.5, kit.board_colours.porcelain)]
            {
                ui.painter().circle_stroke(
                    place(at),
                    0.52 * size,
                    Stroke::new(width, colour.egui()),
                );
            }
        }
    }
}
