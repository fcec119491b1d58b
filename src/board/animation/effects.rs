//! An action's effects other than moving pieces: highlighted figures, stones that fly to the score,
//! sounds, and the end of the game.

use bevy::prelude::*;
use fangyuan_rules::{Figure, Flaw, GameEvent, Movement, Piece, Point, Side, Text, text};

use super::tween::Span;
use crate::base::Redraw;
use crate::board::geometry::topology::Topology;
use crate::board::model::marks::{Mark, Tone};
use crate::board::model::stage::Mood;
use crate::board::model::state::{BoardState, bounds_of, numbers, spot};
use crate::board::sound::Sound;
use crate::ui::Locale;

const TRACE_SECONDS: f32 = 0.35;
const FIGURE_SECONDS: f32 = 1.6;
const PATTERN_SECONDS: f32 = 0.9;
const MISS_SECONDS: f32 = 1.8;
const FINALE_SECONDS: f32 = 4.0;
const BONUS_SECONDS: f32 = 0.7;
/// A scoring shape first shows its mirror axis, and then lifts while its stones are paired.
const MIRROR_SECONDS: f32 = 0.25;
const PAIRING_SECONDS: f32 = 1.1;

/// The effects that are running or still to come.
#[derive(Resource, Default)]
pub struct Effects {
    /// The topology of the stage's board.
    topology: Topology,
    highlights: Vec<Highlight>,
    sounds: Vec<(f64, Sound)>,
    /// The time at which each scored point is added to the displayed score.
    points: Vec<(f64, Side)>,
    pub flights: Vec<Flight>,
    pub finale: Option<Finale>,
    /// The time at which the important effects end. The computer waits for it before it moves.
    pub settled_at: f64,
}

/// The moment that follows the end of the game.
#[derive(Clone, Copy)]
pub struct Finale {
    pub span: Span,
    pub mood: Mood,
}

/// A piece on its way from the board to a side's card.
pub struct Flight {
    pub span: Span,
    pub from: Vec2,
    pub piece: Piece,
    pub to: Side,
}

struct Highlight {
    span: Span,
    figure: Figure,
    /// Whether the figure is drawn, and not only the place for the caption.
    is_drawn: bool,
    tone: Tone,
    caption: Option<Text>,
    extra: Option<Mark>,
}

impl Highlight {
    fn new(span: Span, figure: &Figure, caption: Option<Text>) -> Self {
        Self {
            span,
            figure: figure.clone(),
            is_drawn: true,
            tone: Tone::Score,
            caption,
            extra: None,
        }
    }
}

/// When a scoring shape is lifted, after the action that made it.
pub(super) fn pairing(action: Span) -> Span {
    action.then(MIRROR_SECONDS).then(PAIRING_SECONDS)
}

impl Effects {
    /// Schedules what follows an action's own motion.
    pub(super) fn show(
        &mut self,
        side: Side,
        events: &[GameEvent],
        action: Span,
        state: &BoardState,
    ) {
        self.topology = state.topology;
        debug!("showing {events:?}");
        let mut last = action;
        let mut scored = Vec::new();
        for event in events {
            match event {
                GameEvent::Scored(figure, points) if figure.mirror.is_some() => {
                    last = action.then(MIRROR_SECONDS + PAIRING_SECONDS + 0.3);
                    let caption = text!("caption-points", points = *points);
                    self.highlights.push(Highlight::new(last, figure, Some(caption)));
                }
                GameEvent::Scored(figure, points) => {
                    last = last.then(FIGURE_SECONDS);
                    let pieces = figure.points.iter().filter_map(|at| state.pieces.get(at));
                    let caption = text!("caption-figure", form = figure.form, points = *points)
                        .with("numbers", numbers(pieces.copied()));
                    self.highlights.push(Highlight::new(last, figure, Some(caption)));
                    (0..*points).for_each(|point| {
                        self.count(
                            side,
                            last.start + f64::from(TRACE_SECONDS) + 0.15 * f64::from(point),
                        )
                    });
                    scored.push((figure, *points));
                }
                // An opening can form a dozen patterns at once, which is too many to caption.
                GameEvent::Formed(figure, captures @ 1..) if events.len() <= 3 => {
                    last = last.then(PATTERN_SECONDS);
                    let caption =
                        text!("caption-pattern", form = figure.form, captures = *captures);
                    self.highlights.push(Highlight::new(last, figure, Some(caption)));
                    self.sounds.extend(
                        (0..*captures)
                            .map(|nth| (last.start + 0.15 * f64::from(nth), Sound::Point(nth))),
                    );
                }
                GameEvent::Formed(figure, _) => {
                    self.highlights.push(Highlight::new(action.then(PATTERN_SECONDS), figure, None))
                }
                GameEvent::Bonus => {
                    last = last.then(BONUS_SECONDS);
                    self.sounds.push((last.end(), Sound::Bonus));
                }
                GameEvent::NearMiss(figure, flaw) => {
                    last = last.then(MISS_SECONDS);
                    let extra = if let Flaw::StopPiece(at) = flaw {
                        Some(Mark::Culprit(*at))
                    } else {
                        None
                    };
                    self.highlights.push(Highlight {
                        extra,
                        tone: Tone::Refused,
                        ..Highlight::new(last, figure, None)
                    });
                }
                _ => {}
            }
        }
        if let [.., _, (figure, _)] = scored[..] {
            last = last.then(FIGURE_SECONDS);
            let terms: Vec<_> = scored.iter().map(|(_, points)| points.to_string()).collect();
            let total: u32 = scored.iter().map(|(_, points)| points).sum();
            let caption = text!("caption-sum", terms = terms.join(" + "), total = total);
            self.highlights
                .push(Highlight { is_drawn: false, ..Highlight::new(last, figure, Some(caption)) });
        }
        self.sound(events, action);
        self.hold_until(last.end());
    }

    fn sound(&mut self, events: &[GameEvent], action: Span) {
        let any = |is: fn(&GameEvent) -> bool| events.iter().any(is);
        let captures = any(|e| matches!(e, GameEvent::Removed(..)))
            && !any(|e| matches!(e, GameEvent::Scored(..)));
        let cues = [
            (
                any(|e| matches!(e, GameEvent::Moved(_, Movement::Slide | Movement::Shove))),
                action.start,
                Sound::Slide,
            ),
            (
                any(|e| matches!(e, GameEvent::Moved(..) | GameEvent::Placed(..))) && !captures,
                action.end(),
                Sound::Place,
            ),
            (captures, action.end(), Sound::Capture),
            (any(|e| *e == GameEvent::Check), action.end(), Sound::Check),
        ];
        self.sounds
            .extend(cues.into_iter().filter(|cue| cue.0).map(|(_, when, sound)| (when, sound)));
    }

    /// Adds a point to the score that is shown, at `when`.
    pub(super) fn count(&mut self, side: Side, when: f64) {
        self.sounds.push((when, Sound::Point(self.pending_points(side).min(99) as u8)));
        self.points.push((when, side));
        self.hold_until(when);
    }

    pub(super) fn end_game(&mut self, mood: Mood, now: f64) -> Span {
        let span = Span { start: self.settled_at.max(now), seconds: FINALE_SECONDS };
        self.sounds.push((span.start, Sound::End(mood)));
        self.finale = Some(Finale { span, mood });
        span
    }

    /// How far the finale has come, from 0 to 1. It is 1 when there is none to come.
    pub fn finale_progress(&self, now: f64) -> f32 {
        self.finale.map_or(1.0, |finale| finale.span.progress(now))
    }

    fn hold_until(&mut self, when: f64) {
        self.settled_at = self.settled_at.max(when);
    }

    /// The points that a side has scored, but that are not shown yet.
    pub fn pending_points(&self, side: Side) -> u32 {
        self.points.iter().filter(|point| point.1 == side).count() as u32
    }

    /// What the effects draw on the board at this instant.
    pub fn marks(&self, now: f64, locale: &Locale, reduced_motion: bool) -> Vec<Mark> {
        let mut marks = Vec::new();
        for highlight in self.highlights.iter().filter(|highlight| highlight.span.start < now) {
            let progress = |span: Span| if reduced_motion { 1.0 } else { span.eased(now) };
            let figure = &highlight.figure;
            if highlight.is_drawn {
                let scoring = figure.points.iter().filter(|_| highlight.tone == Tone::Score);
                marks.extend(scoring.copied().map(Mark::Glow));
                let paired =
                    progress(Span { start: highlight.span.start, seconds: 0.45 }.then(0.6));
                marks.extend(pairs(figure, paired, self.topology));
                marks.push(Mark::Figure(
                    figure.clone(),
                    progress(Span { seconds: TRACE_SECONDS, ..highlight.span }),
                    highlight.tone,
                ));
            }
            marks.extend(highlight.extra.clone());
            if let Some(caption) = &highlight.caption {
                let places: Vec<_> = figure.points.iter().copied().map(spot).collect();
                let bounds = bounds_of(self.topology.gather(&places));
                marks.push(Mark::Caption(bounds, locale.capitalised(caption), highlight.tone));
            }
        }
        marks
    }
}

/// Joins each stone of a shape to its mirror image, one pair after another.
fn pairs(figure: &Figure, progress: f32, topology: Topology) -> Vec<Mark> {
    let places: Vec<_> = figure.points.iter().map(|&stone| spot(stone)).collect();
    let stones: Vec<_> = figure.points.iter().copied().zip(topology.gather(&places)).collect();
    let pair = |&(stone, place): &(Point, Vec2)| {
        let image = if topology.wraps() {
            figure.mirror?.reflect_on_torus(stone, topology.period.x as u8)
        } else {
            figure.mirror?.reflect(stone)?
        };
        let &(_, other) = stones.iter().find(|other| other.0 == image)?;
        (stone < image).then_some(Mark::Pair(place, other))
    };
    let mut pairs: Vec<_> = stones.iter().filter_map(pair).collect();
    pairs.truncate((progress * pairs.len() as f32).ceil() as usize);
    pairs
}

pub fn advance(
    mut effects: ResMut<Effects>,
    mut sounds: MessageWriter<Sound>,
    time: Res<Time>,
    mut redraw: ResMut<Redraw>,
) {
    let now = time.elapsed_secs_f64();
    let Effects { highlights, sounds: cues, points, flights, finale, settled_at, .. } =
        &mut *effects;
    if !highlights.is_empty()
        || !cues.is_empty()
        || !flights.is_empty()
        || finale.is_some()
        || now < *settled_at
    {
        redraw.request();
    }
    sounds.write_batch(cues.extract_if(.., |cue| cue.0 <= now).map(|cue| cue.1));
    highlights.retain(|highlight| now < highlight.span.end());
    points.retain(|point| now < point.0);
    flights.retain(|flight| now < flight.span.end());
    finale.take_if(|finale| now >= finale.span.end());
}
