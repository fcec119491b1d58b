//! POPCNT, BMI and AVX2 where the processor has them, in a binary that also runs where it does not.

/// Runs `work`, compiled a second time for those instructions. Only inlined code benefits, so its
/// larger callees are marked `#[inline(always)]`.
#[inline(always)]
pub(crate) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}
