use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error, which is drawn only on a terminal and is gone when the work is done.
pub(crate) fn bar(length: u64, amounts: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {amounts}, {{eta}} left"));
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
