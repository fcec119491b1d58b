//! Figures that light up: traced, named and counted, one after another.

use bevy::prelude::*;
use fangyuan_rules::{Event, Figure, Flaw, Message, message};

use super::tween::Span;
use crate::board::scene::spot;
use crate::board::{Mark, Tone};
use crate::look::Look;
use crate::pace::Pace;

const TRACE_SECONDS: f32 = 0.35;
const FIGURE_SECONDS: f32 = 1.3;
const SHAPE_SECONDS: f32 = 1.6;
const PATTERN_SECONDS: f32 = 0.9;
const MISS_SECONDS: f32 = 1.8;

/// The effects that are running or still to come.
#[derive(Resource, Default)]
pub struct Effects {
    list: Vec<Effect>,
    /// When a person will have seen all that matters. The computer waits for it; people do not.
    pub followed_at: f64,
}

struct Effect {
    span: Span,
    figures: Vec<Figure>,
    tone: Tone,
    caption: Option<Message>,
    extra: Option<Mark>,
}

impl Effects {
    /// Schedules an action's effects after its motion. If shapes are counted, it returns when.
    pub(super) fn show(&mut self, events: &[Event], action: Span) -> Option<Span> {
        let (mut last, mut counting) = (action, None);
        let mut scored: Vec<(Figure, u32)> = Vec::new();
        let effect = |span, figure: &Figure, tone, caption| Effect {
            span,
            figures: vec![figure.clone()],
            tone,
            caption,
            extra: None,
        };
        for event in events {
            match event {
                Event::Scored(figure, points) if figure.mirror.is_some() => {
                    last = action.then(SHAPE_SECONDS);
                    counting = Some(action.then(0.25).then(SHAPE_SECONDS - 0.5));
                    self.list.push(effect(
                        last,
                        figure,
                        Tone::Score,
                        Some(message!("caption-points", points = *points)),
                    ));
                }
                Event::Scored(figure, points) => {
                    last = last.then(FIGURE_SECONDS);
                    let caption = message!("caption-figure", form = figure.form, points = *points);
                    self.list.push(effect(last, figure, Tone::Score, Some(caption)));
                    scored.push((figure.clone(), *points));
                }
                Event::Formed(figure, captures) => {
                    // An opening can count a dozen patterns, which names would bury.
                    let is_named = *captures > 0 && events.len() <= 3;
                    let caption = is_named.then(|| {
                        message!("caption-pattern", form = figure.form, captures = *captures)
                    });
                    let span = if is_named {
                        last.then(PATTERN_SECONDS)
                    } else {
                        action.then(PATTERN_SECONDS)
                    };
                    last = if is_named { span } else { last };
                    self.list.push(effect(span, figure, Tone::Score, caption));
                }
                Event::NearMiss(figure, flaw) => {
                    last = last.then(MISS_SECONDS);
                    let extra = if let Flaw::StopPiece(at) = flaw {
                        Some(Mark::Culprit(*at))
                    } else {
                        None
                    };
                    self.list.push(Effect { extra, ..effect(last, figure, Tone::Refused, None) });
                }
                _ => {}
            }
        }
        if scored.len() > 1 {
            last = last.then(FIGURE_SECONDS);
            let (figures, points): (Vec<_>, Vec<_>) = scored.into_iter().unzip();
            let terms: Vec<_> = points.iter().map(u32::to_string).collect();
            let caption = message!(
                "caption-sum",
                terms = terms.join(" + "),
                total = points.iter().sum::<u32>()
            );
            self.list.push(Effect {
                span: last,
                figures,
                tone: Tone::Score,
                caption: Some(caption),
                extra: None,
            });
        }
        self.followed_at = self.followed_at.max(last.end());
        counting
    }

    /// What the effects draw at this instant.
    pub fn marks(&self, now: f64, look: &Look) -> Vec<Mark> {
        let mut marks = Vec::new();
        for effect in self.list.iter().filter(|effect| effect.span.start < now) {
            let traced = Span { seconds: TRACE_SECONDS, ..effect.span }.eased(now);
            marks.extend(
                effect
                    .figures
                    .iter()
                    .map(|figure| Mark::Figure(figure.clone(), traced, effect.tone)),
            );
            marks.extend(effect.extra.clone());
            if let Some(caption) = &effect.caption {
                let places = effect
                    .figures
                    .iter()
                    .flat_map(|figure| &figure.points)
                    .map(|&point| spot(point));
                let bounds = places.fold(Rect::EMPTY, |bounds, place| bounds.union_point(place));
                let above = Vec2::new(bounds.center().x, bounds.max.y);
                marks.push(Mark::Caption(above, look.capitalised(caption), effect.tone));
            }
        }
        marks
    }
}

pub fn advance(mut effects: ResMut<Effects>, time: Res<Time>, mut pace: ResMut<Pace>) {
    let now = time.elapsed_secs_f64();
    if !effects.list.is_empty() || now < effects.followed_at {
        effects.list.retain(|effect| now < effect.span.end());
        pace.keep_moving();
    }
}
