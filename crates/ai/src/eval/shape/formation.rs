//! A cache of everything that depends on one side's stones alone.
//!
//! Enemy stones only decide whether a point is reached by a drop or by a push. Most actions leave
//! one side's stones unchanged, so the cache nearly always hits.

use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::Reverse;
use std::rc::Rc;

use fangyuan_rules::engine::Stones;
use fangyuan_rules::shape::Shape;
use fangyuan_rules::{Action, Gain, Point};

use super::counts::Counts;
use super::mirrors::MirrorHints;
use crate::work;

const SLOTS: usize = 1 << 13;
/// A stone that leaves a symmetric shape behind scores anywhere. This many landings are kept.
const LANDINGS_KEPT: usize = 8;
const COMPLETIONS_KEPT: usize = 96;
/// The work, in steps, of one cache lookup.
const LOOKUP_STEPS: u64 = 64;

pub(super) struct Formation {
    key: u64,
    /// The drops and jumps that would score on an otherwise empty board, the largest first.
    completions: Vec<Gain>,
    /// Computed lazily, since few formations need them.
    hints: OnceCell<MirrorHints>,
    pub counts: Counts,
    /// The work of computing this entry, and the last [epoch](work::epoch) that was charged for it.
    steps: u64,
    charged: Cell<Option<u64>>,
}

#[derive(Default)]
struct Cache {
    rules: Option<Shape>,
    slots: Vec<Option<Rc<Formation>>>,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

impl Formation {
    pub fn of(rules: &Shape, own: &Stones) -> Rc<Self> {
        CACHE.with_borrow_mut(|cache| {
            if cache.rules.as_ref() != Some(rules) {
                *cache = Cache { rules: Some(rules.clone()), slots: vec![None; SLOTS] };
            }
            let key = rules.key_of(own);
            let formation = match &mut cache.slots[key as usize % SLOTS] {
                Some(known) if known.key == key => known.clone(),
                slot => slot.insert(Rc::new(Self::new(rules, own, key))).clone(),
            };
            let epoch = Some(work::epoch());
            let is_paid = formation.charged.replace(epoch) == epoch;
            work::charge(if is_paid { LOOKUP_STEPS } else { LOOKUP_STEPS + formation.steps });
            formation
        })
    }

    fn new(rules: &Shape, own: &Stones, key: u64) -> Self {
        let ((mut all, steps), mut run) = (rules.completions(own), (None, 0));
        all.retain(|gain| {
            let kind = Some((gain.action.origin(), gain.size));
            run = (kind, if run.0 == kind { run.1 + 1 } else { 1 });
            run.1 <= LANDINGS_KEPT
        });
        all.sort_by_key(|gain| Reverse(gain.size));
        all.truncate(COMPLETIONS_KEPT);
        all.shrink_to(COMPLETIONS_KEPT);
        let (hints, counts) = (OnceCell::new(), Counts::of(own));
        Self { key, completions: all, hints, counts, steps, charged: Cell::new(None) }
    }

    /// `own` are the stones that this was made from.
    pub fn hints(&self, own: &Stones) -> &MirrorHints {
        let largest = || own.groups().min_by_key(|group| Reverse(group.len())).unwrap_or_default();
        self.hints.get_or_init(|| MirrorHints::of(own, &largest()))
    }

    pub fn completion_count(&self) -> usize {
        self.completions.len()
    }

    /// The completions that can be played, the largest first. A drop on an enemy stone is a push.
    pub fn gains(&self, empty: &Stones) -> impl Iterator<Item = Gain> {
        self.completions.iter().copied().filter(|gain| match gain.action {
            Action::Place(at) => empty.contains(at) || empty.count_around(at) > 0,
            action => empty.contains(landing(action)),
        })
    }

    pub fn largest_gain(&self, empty: &Stones) -> u32 {
        self.gains(empty).next().map_or(0, |gain| gain.size)
    }

    /// The points on which gains of at least `size` land.
    pub fn landings(&self, empty: &Stones, size: u32) -> Stones {
        let mut points = empty.without(empty);
        for gain in self.gains(empty).take_while(|gain| gain.size >= size) {
            points.insert(landing(gain.action));
        }
        points
    }
}

/// The point on which an action puts the mover's stone.
pub(super) fn landing(action: Action) -> Point {
    action.landing().expect("every action of Shape Chess lands a stone")
}
