//! Where a visitor chooses a language, a game, and what to do with it.

use bevy::prelude::{Res, ResMut, Result, World};
use bevy_egui::egui::{Rect, Ui, vec2};
use fangyuan_content::Language;
use fangyuan_rules::{BySide, GameKind, Setup, text};
use fangyuan_session::{Player, Session};
use fangyuan_store::{Activity, BestScores};

use super::offer;
use crate::base::{Settings, Stored};
use crate::board::Boards;
use crate::features::booth::config::BoothConfig;
use crate::features::booth::visit;
use crate::game::{Catalogue, StartCrowd};
use crate::hud::catalogue;
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Canvas, Cut, Icon, Slot, UiActions, UiKit, page, style};

const ROWS: [&[Activity]; 2] =
    [&[Activity::Alone, Activity::Friend], &[Activity::Lesson, Activity::Puzzle, Activity::Streak]];

pub fn show(
    mut canvas: Canvas,
    mut boards: Boards,
    mut catalogue: ResMut<Catalogue>,
    (config, scores): (Res<BoothConfig>, Res<Stored<BestScores>>),
) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    let mut hero = ui.max_rect().shrink2(vec2(32.0, 0.0)).with_max_y(ui.max_rect().max.y - 24.0);
    let share = if catalogue.cards.len() > 2 { 0.48 } else { 0.38 };
    let mut cards = hero.cut_right(hero.width() * share, kit.sizes.margin);
    page::brand(&mut row(ui, hero.cut_top(76.0, 0.0)), kit);
    let (buttons, mut words) =
        (hero.cut_bottom(130.0, kit.sizes.snug), hero.cut_bottom(108.0, kit.sizes.snug));
    boards.solid(ui, kit, hero);

    let card = &catalogue.cards[catalogue.chosen];
    let title = words.cut_top(50.0, 0.0);
    kit.line(
        &mut row(ui, title),
        &card.texts.title,
        style::serif(kit.sizes.score),
        kit.palette.text,
    );
    kit.text(
        &mut column(ui, words),
        &card.texts.about,
        style::sans(kit.sizes.name),
        kit.palette.muted,
    );
    if let Some(best) = scores.today(card.kind.id()).next().filter(|_| config.shows(&scores)) {
        let record = text!("streak-record", initials = &*best.initials, solved = best.solved);
        let font = style::bold(kit.sizes.body);
        kit.line(&mut row_from_right(ui, title), kit.say(&record), font, kit.palette.gold);
    }
    offers(ui, kit, buttons, (&card.kind, &config), out);

    links(&mut row_from_right(ui, cards.cut_top(76.0, 0.0)), kit, &config, out);
    if let Some(index) = catalogue::cards_to_fill(ui, kit, &catalogue, cards) {
        catalogue.choose(index);
        out.redraw();
    }
    Ok(())
}

fn offers(
    ui: &mut Ui,
    kit: &UiKit,
    mut area: Rect,
    (kind, config): (&GameKind, &BoothConfig),
    out: &mut UiActions,
) {
    for activities in ROWS {
        let has_crowd = config.phones && activities.contains(&Activity::Friend);
        let count = activities.len() + usize::from(has_crowd);
        let width = (area.width() + kit.sizes.gap) / count as f32 - kit.sizes.gap;
        let ui = &mut row(ui, area.cut_top(60.0, kit.sizes.snug));
        for &activity in activities {
            let (name, icon) = offer(activity);
            let button = kit.button(&name).icon(icon).large().width(width);
            if button.primary(activity == Activity::Alone).pressed(ui) {
                out.run(visit::begin(kind.clone(), activity));
            }
        }
        if has_crowd
            && kit.button(&text!("booth-crowd")).icon(Icon::Phone).large().width(width).pressed(ui)
        {
            let players = BySide::new(Player::Person, Player::Computer(config.level(kind)));
            out.trigger(StartCrowd(
                Session::new(Setup::new(kind.clone()), players).expect("the defaults are playable"),
            ));
        }
    }
}

fn links(ui: &mut Ui, kit: &UiKit, config: &BoothConfig, out: &mut UiActions) {
    let languages = Language::ALL.iter().map(|&language| (language, language.name().to_owned()));
    if let Some(language) = kit.choice(ui, &kit.locale.language, languages) {
        out.run(move |world: &mut World| {
            world.resource_mut::<Settings>().language = Some(language)
        });
    }
    let (tour, icon) = offer(Activity::Tour);
    if config.kinds.contains(&GameKind::Torus) && kit.button(&tour).icon(icon).small().pressed(ui) {
        out.run(visit::begin(GameKind::Torus, Activity::Tour));
    }
    for entry in kit.entries(Slot::Menu) {
        entry.show(ui, kit, out, |button, _| button.quiet());
    }
}
