//! The choice of vector instructions, for every crate of the workspace.
//!
//! `--cfg philos_cpu="avx2"` in `RUSTFLAGS` rules out AVX-512, and `--cfg philos_cpu="portable"`
//! rules out every token, so that a slower path can be tested and timed on a processor that would
//! not choose it.
#![allow(unsafe_code, reason = "instructions that are chosen at run time")]

const PORTABLE: bool = cfg!(philos_cpu = "portable");

/// Proof that the processor has a set of instructions. Only [`detect`](Self::detect) makes one, so
/// a function that is given one may use those instructions.
pub trait Token: Copy {
    /// The token, if the processor has the instructions and they are not ruled out.
    fn detect() -> Option<Self>;

    /// Calls `work` from a function that is compiled with the instructions. Only what is inlined
    /// there uses them, so mark the closure `#[inline(always)]`.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
}

/// Defines a token from one list of features. Targets without SSE2, such as kernels, must not touch
/// the vector registers, and so never get it.
macro_rules! x86_token {
    ($(#[$doc:meta])* $token:ident unless $ruled_out:expr, $($feature:tt),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $token(());

        impl Token for $token {
            #[inline(always)]
            fn detect() -> Option<Self> {
                #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
                {
                    cpufeatures::new!(features, $($feature),+);
                    (!$ruled_out && features::get()).then_some(Self(()))
                }
                #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
                None
            }

            #[inline(always)]
            fn run<T>(self, work: impl FnOnce() -> T) -> T {
                #[cfg_attr(
                    all(target_arch = "x86_64", target_feature = "sse2"),
                    $(target_feature(enable = $feature)),+
                )]
                #[inline]
                unsafe fn with_features<T>(work: impl FnOnce() -> T) -> T {
                    work()
                }
                // SAFETY: `self` exists only if `detect` has found all these features.
                unsafe { with_features(work) }
            }
        }
    };
}

x86_token! {
    /// Proof of AVX2, BMI1, BMI2 and POPCNT, which x86-64 has had since Haswell and Zen.
    Avx2 unless PORTABLE, "avx2", "bmi1", "bmi2", "popcnt"
}

x86_token! {
    /// Proof of AVX-512 as of Ice Lake and Zen 4, and of all that [`Avx2`] proves.
    Avx512 unless PORTABLE || cfg!(philos_cpu = "avx2"), "avx2", "bmi1", "bmi2", "popcnt",
    "avx512f", "avx512bw", "avx512vl", "avx512vbmi2", "avx512vpopcntdq"
}

/// Proof of the 128-bit vectors that a target has for certain or not at all: NEON on AArch64, and
/// simd128 in WebAssembly that is built with `-C target-feature=+simd128`.
#[derive(Clone, Copy, Debug)]
pub struct Simd128(());

impl Token for Simd128 {
    #[inline(always)]
    fn detect() -> Option<Self> {
        let is_supported = cfg!(any(
            all(target_arch = "aarch64", target_feature = "neon"),
            all(target_arch = "wasm32", target_feature = "simd128"),
        ));
        (!PORTABLE && is_supported).then_some(Self(()))
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
