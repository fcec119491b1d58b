//! Bitset and hashing helpers.

/// The indices of the set bits, lowest first.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}

/// Hashes words into a position key that is the same on every machine.
#[inline]
pub(crate) fn key(words: impl IntoIterator<Item = u64>) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let stir = |key: u64, word| {
        let wide = u128::from(key ^ word) * u128::from(ODD);
        (wide as u64 ^ (wide >> 64) as u64).wrapping_add(ODD)
    };
    stir(words.into_iter().fold(ODD, stir), 0)
}
