//! Lets inner loops use wider registers than every processor of their kind has.

/// Runs `work`, compiled for AVX2 if this processor has it. The result is the same to the last bit.
///
/// Only inlined code gains, so mark the closure `#[inline(always)]`.
#[inline]
pub fn vectorised(work: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work();
}
