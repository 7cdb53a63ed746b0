#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| philos_fuzz::sessions(input));
