//! The instructions that kernels may use, chosen at run time.

/// The instructions that kernels may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Isa {
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Isa {
    pub(crate) const PORTABLE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        avx2: false,
    };

    #[inline]
    pub(crate) fn best() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2"),
        }
    }

    /// True only if the processor has all that [`with_avx2`](Self::with_avx2) needs.
    #[cfg(target_arch = "x86_64")]
    pub(crate) fn has_avx2(self) -> bool {
        self.avx2
    }

    /// Calls `work`, which is compiled with AVX2 where it is inlined.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(crate) fn with_avx2<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
        fn call<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        assert!(self.has_avx2());
        // SAFETY: the processor has these features.
        unsafe { call(work) }
    }

    /// Calls `work`, which is compiled once for each set of instructions, for faster loops over arrays and counts of
    /// bits. It and all that it calls must be `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn vectorised<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2() {
            return self.with_avx2(work);
        }
        work()
    }
}
