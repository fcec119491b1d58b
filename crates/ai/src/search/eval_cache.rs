//! A per-thread cache of static evaluations. Each iteration repeats most of the last one's.

const SLOTS: usize = 1 << 16;
/// These bits of a slot hold the score, offset so that it is never 0. The rest hold the key.
const SCORE: u64 = (1 << 20) - 1;

pub(super) struct EvalCache(Box<[u64; SLOTS]>);

impl Default for EvalCache {
    fn default() -> Self {
        Self(super::zeros())
    }
}

impl EvalCache {
    #[inline]
    pub fn get(&mut self, key: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        const ZERO: i32 = (SCORE / 2) as i32;
        let slot = &mut self.0[key as usize % SLOTS];
        if (*slot ^ key) & !SCORE != 0 || *slot == 0 {
            *slot = key & !SCORE | (ZERO + evaluate().clamp(1 - ZERO, ZERO)) as u64;
        }
        (*slot & SCORE) as i32 - ZERO
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_kept_until_another_position_takes_its_slot() {
        let (mut cache, rival) = (EvalCache::default(), 1 << 40);
        assert_eq!([-7, 1].map(|score| cache.get(0, || score)), [-7, -7]);
        assert_eq!([2, 3].map(|score| cache.get(rival, || score)), [2, 2]);
        assert_eq!(cache.get(0, || 4), 4);
    }
}
