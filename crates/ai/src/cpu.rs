//! POPCNT, BMI and AVX2 where the processor has them, in a binary that also runs where it does not.

/// Runs `work`, which is compiled a second time for those instructions. That reaches only what is
/// inlined into it, so its larger callees are marked `#[inline(always)]`.
#[inline(always)]
pub(crate) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}
