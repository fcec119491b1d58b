//! A round's card: its pairings with their results, its clock, and the way on.

use std::time::Duration;

use bevy::prelude::{Command, World};
use bevy_egui::egui::{Rect, ScrollArea, Ui, vec2};
use fangyuan_rules::{GameKind, Side, text};
use fangyuan_store::pairing_session;
use fangyuan_tournament::{Board, Bye, Change, Round, Score, Tournament};

use super::{TOURNAMENT, WALL, change, change_by};
use crate::base::Waker;
use crate::base::platform::time;
use crate::features::club::guard::guarded;
use crate::features::club::rated::new_key;
use crate::game::{PlayOnPhones, lifecycle};
use crate::hud::seats::clock_text;
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Cut, Icon, Paint, UiActions, UiKit, WayBack, speech, style};

const RESULT_WIDTH: f32 = 58.0;

pub struct Card<'a> {
    pub kit: &'a UiKit<'a>,
    pub tournament: &'a Tournament,
    pub kind: &'a GameKind,
    /// The keys of the games that are being played on phones.
    pub on_phones: &'a [u64],
    /// The players whose phones are not there.
    pub awaited: &'a [String],
    pub waker: &'a Waker,
}

fn pair(world: &mut World) {
    let (key, paired) = (new_key(&mut world.resource_mut()), time::unix_seconds());
    change_by(move |tournament| {
        Ok(Change::Pair(Round { key, paired, ..tournament.next_round()? }))
    })
    .apply(world);
}

impl Card<'_> {
    /// `shown` is the round in view, from 0.
    pub fn show(&self, ui: &mut Ui, mut area: Rect, shown: &mut usize, out: &mut UiActions) {
        let &Self { kit, tournament, .. } = self;
        self.foot(ui, area.cut_bottom(kit.sizes.button, kit.sizes.snug), out);
        let Some(round) = tournament.rounds.get(*shown) else {
            return kit.paragraph(&mut column(ui, area), kit.say(&text!("round-none")));
        };
        let index = *shown;
        self.head(ui, area.cut_top(kit.layout.target, kit.sizes.tight), shown, out);
        let ui = &mut column(ui, area);
        let advice = if index + 1 == tournament.rounds.len() {
            text!("round-advice", colour = self.kind.profile().colours.first)
        } else {
            text!("round-advice-past")
        };
        kit.footnote(ui, kit.say(&advice));
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = kit.layout.pick(1.0, 1.6) * kit.layout.target + kit.sizes.snug;
        let rows = round.boards.len() + round.byes.len();
        ScrollArea::vertical().id_salt(index).auto_shrink(false).show_rows(
            ui,
            height,
            rows,
            |ui, rows| {
                for board in rows {
                    let (_, line) = ui.allocate_space(vec2(ui.available_width(), height));
                    if board % 2 == 0 {
                        ui.painter().rect_filled(line, 8.0, kit.palette.ink.faded(0.5).egui());
                    }
                    let line = line.shrink2(vec2(kit.sizes.tight, 0.0));
                    match board.checked_sub(round.boards.len()).map(|bye| round.byes[bye]) {
                        None => self.board(ui, line, (index, board), out),
                        Some((entrant, bye)) => {
                            let words = if bye == Bye::Rest {
                                text!("round-rests")
                            } else {
                                text!("round-bye")
                            };
                            let words =
                                kit.say(&words.with("name", &*tournament.entrants[entrant].name));
                            kit.banner(
                                ui,
                                line,
                                words,
                                style::sans(kit.sizes.body),
                                kit.palette.muted,
                            );
                        }
                    }
                }
            },
        );
    }

    fn head(&self, ui: &mut Ui, area: Rect, shown: &mut usize, out: &mut UiActions) {
        let (&Self { kit, tournament, .. }, now) = (self, time::unix_seconds());
        let left = &mut row(ui, area);
        left.spacing_mut().item_spacing.x = kit.sizes.tight;
        if kit
            .button(&text!("round-earlier"))
            .only(Icon::Left)
            .quiet()
            .enabled(*shown > 0)
            .pressed(left)
        {
            *shown -= 1;
        }
        let title = kit.say(&text!("round-of", round = *shown + 1, rounds = tournament.length()));
        kit.line(left, title, style::bold(kit.sizes.lead), kit.palette.text);
        let is_last = *shown + 1 == tournament.rounds.len();
        if kit
            .button(&text!("round-later"))
            .only(Icon::Right)
            .quiet()
            .enabled(!is_last)
            .pressed(left)
        {
            *shown += 1;
        }
        if !is_last || tournament.rounds[*shown].open_boards() == 0 {
            return;
        }
        let (right, left) = (&mut row_from_right(ui, area), tournament.seconds_left(now));
        let (name, icon) = left.map_or((text!("round-clock-start"), Icon::Hurry), |_| {
            (text!("round-clock-reset"), Icon::Reset)
        });
        if kit.button(&name).brief(icon).pressed(right) {
            out.run(change(Change::Clock(left.is_none().then_some(now))));
        }
        if let Some(left) = left {
            kit.line(
                right,
                clock_text(Duration::from_secs(left)),
                style::bold(kit.sizes.lead),
                kit.palette.text,
            );
            self.waker.wake_in(Duration::from_millis(500));
        }
    }

    fn board(
        &self,
        ui: &mut Ui,
        mut line: Rect,
        (round, board): (usize, usize),
        out: &mut UiActions,
    ) {
        let &Self { kit, tournament, .. } = self;
        let Board { entrants, score } = tournament.rounds[round].boards[board];
        let name = |side: Side| &*tournament.entrants[entrants[side]].name;
        let mut report = |score| out.run(change(Change::Report { round, board, score }));
        let own_line = kit.layout.own_line(&mut line, 0.6 * kit.layout.target, 0.0);
        kit.footnote(&mut row(ui, line.cut_left(26.0, 0.0)), (board + 1).to_string());
        let tools = &mut row_from_right(ui, line.cut_right(kit.layout.pick(164.0, 100.0), 0.0));
        tools.spacing_mut().item_spacing.x = kit.sizes.hairline;
        let others = [
            (
                Some(Score::Forfeit(Some(Side::Second))),
                text!("score-absent", name = name(Side::First)),
            ),
            (
                Some(Score::Forfeit(Some(Side::First))),
                text!("score-absent", name = name(Side::Second)),
            ),
            (Some(Score::Forfeit(None)), text!("score-both-absent")),
            (None, text!("score-none")),
        ]
        .map(|(score, words)| (score, kit.say(&words)));
        let more = kit
            .button(&text!("score-other", board = board + 1))
            .only(Icon::More)
            .quiet()
            .show(tools);
        if let Some(picked) = kit.pick_from_list(&more, &others.each_ref().map(|it| &*it.1)) {
            others.iter().filter(|it| it.1 == picked).take(1).for_each(|it| report(it.0));
        }

        let middle =
            Rect::from_center_size(line.center(), vec2(3.0 * RESULT_WIDTH + 8.0, line.height()));
        let (names, gap) = own_line.map_or((line, middle.width() / 2.0), |names| (names, 0.0));
        let first =
            &mut row_from_right(ui, names.with_max_x(names.center().x - gap - kit.sizes.snug));
        let second = &mut row(ui, names.with_min_x(names.center().x + gap + kit.sizes.snug));
        for (side, ui) in [(Side::First, first), (Side::Second, second)] {
            let has_won =
                matches!(score, Some(Score::Win(it) | Score::Forfeit(Some(it))) if it == side);
            let colour = if has_won { kit.palette.gold } else { kit.palette.text };
            kit.line(ui, name(side), style::bold(kit.sizes.name), colour);
        }
        let buttons = &mut row(ui, middle);
        buttons.spacing_mut().item_spacing.x = 4.0;
        for result in [Score::Win(Side::First), Score::Draw, Score::Win(Side::Second)] {
            let response = kit
                .labelled_button(result.sign().into())
                .small()
                .width(RESULT_WIDTH)
                .chosen(score == Some(result))
                .show(buttons);
            let meaning = if let Score::Win(side) = result {
                text!("named-wins", name = name(side))
            } else {
                text!("draw")
            };
            speech::describe(&response, &kit.say(&meaning));
            if response.on_hover_text(kit.say(&meaning)).clicked() && score != Some(result) {
                report(Some(result));
            }
        }
        match score {
            Some(Score::Forfeit(_)) => kit.footnote(tools, kit.say(&text!("score-forfeit"))),
            None if self.on_phones.contains(&tournament.rounds[round].key_of(board)) => {
                let mut names = Side::BOTH.into_iter().map(name);
                let state = match names.find(|name| self.awaited.iter().any(|it| it == name)) {
                    Some(name) => text!("phones-awaited", name = name),
                    None => text!("phones-playing"),
                };
                kit.footnote(tools, kit.say(&state))
            }
            None if kit.button(&text!("round-play")).brief(Icon::Play).pressed(tools) => {
                let session = pairing_session(tournament, self.kind, (round, board))
                    .expect("a pairing can be played");
                out.commands.insert_resource(WayBack(Some((TOURNAMENT, text!("tournament")))));
                out.run(lifecycle::begin_rated(session));
            }
            _ => {}
        }
    }

    /// Hands the last round's open games to the players' phones, or takes them back.
    fn phones_button(&self, ui: &mut Ui, out: &mut UiActions) {
        let &Self { kit, tournament, kind, on_phones, .. } = self;
        let Some(round) = tournament.rounds.last() else { return };
        let open: Vec<_> =
            (0..round.boards.len()).filter(|&board| round.boards[board].score.is_none()).collect();
        let is_there = open.iter().any(|&board| on_phones.contains(&round.key_of(board)));
        let name = if is_there { text!("phones-round-end") } else { text!("phones-round") };
        if !open.is_empty() && kit.button(&name).brief(Icon::Phone).pressed(ui) {
            let session = |board| {
                pairing_session(tournament, kind, (tournament.rounds.len() - 1, board)).ok()
            };
            let request =
                PlayOnPhones(open.into_iter().filter(|_| !is_there).filter_map(session).collect());
            out.run(guarded(|world: &mut World| world.trigger(request)));
        }
    }

    fn foot(&self, ui: &mut Ui, area: Rect, out: &mut UiActions) {
        let &Self { kit, tournament, .. } = self;
        let right = &mut row_from_right(ui, area);
        let open: usize = tournament.rounds.iter().map(Round::open_boards).sum();
        if tournament.is_over() {
            if kit.button(&text!("podium")).icon(Icon::Star).primary(true).pressed(right) {
                out.go_to(WALL);
            }
        } else if open > 0 {
            kit.line(
                right,
                kit.say(&text!("round-waiting", games = open, round = tournament.rounds.len())),
                style::sans(kit.sizes.body),
                kit.palette.muted,
            );
        } else if kit
            .button(&text!("round-pair", round = tournament.rounds.len() + 1))
            .icon(Icon::Right)
            .primary(true)
            .pressed(right)
        {
            out.run(pair);
        }
        let left = &mut row(ui, area);
        left.spacing_mut().item_spacing.x = 0.0;
        if kit.button(&text!("tournament-delete")).brief(Icon::Bin).pressed(left) {
            out.run(change(Change::Delete));
        }
        if kit.capabilities.may_listen {
            self.phones_button(left, out);
        }
        let may_end = open == 0 && !tournament.is_over() && !tournament.rounds.is_empty();
        if may_end && kit.button(&text!("tournament-end")).brief(Icon::Flag).pressed(left) {
            out.run(change(Change::CutShort));
        }
    }
}
