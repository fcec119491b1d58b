//! Time spans, and eased interpolation between two values.

use bevy::math::VectorSpace;
use bevy::prelude::*;

/// An interval of virtual time, in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub start: f64,
    pub seconds: f32,
}

impl Span {
    pub fn end(self) -> f64 {
        self.start + f64::from(self.seconds)
    }

    /// The span of `seconds` that follows this one.
    pub fn then(self, seconds: f32) -> Self {
        Self { start: self.end(), seconds }
    }

    /// From 0 before it to 1 after it.
    pub fn progress(self, now: f64) -> f32 {
        if now >= self.end() { 1.0 } else { ((now - self.start) as f32 / self.seconds).max(0.0) }
    }

    pub fn eased(self, now: f64) -> f32 {
        EaseFunction::SmoothStep.sample_clamped(self.progress(now))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tween<T> {
    from: T,
    pub to: T,
    span: Span,
    ease: EaseFunction,
}

impl<T: VectorSpace<Scalar = f32>> Tween<T> {
    pub fn new(from: T, to: T, time: &Time, seconds: f32, ease: EaseFunction) -> Self {
        Self { from, to, span: Span { start: time.elapsed_secs_f64(), seconds }, ease }
    }

    pub fn delayed(self, seconds: f32) -> Self {
        Self { span: Span { start: self.span.start + f64::from(seconds), ..self.span }, ..self }
    }

    /// The present value of the tween in `slot`, which is emptied once it has arrived.
    pub fn step(slot: &mut Option<Self>, time: &Time) -> Option<T> {
        let tween = (*slot)?;
        let progress = tween.span.progress(time.elapsed_secs_f64());
        if progress < 1.0 {
            return Some(tween.from.lerp(tween.to, tween.ease.sample_clamped(progress)));
        }
        slot.take().map(|tween| tween.to)
    }
}
