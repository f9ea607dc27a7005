#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sudoku_check::check_all(bytes));
