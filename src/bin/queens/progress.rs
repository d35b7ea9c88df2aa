//! A progress bar on standard error, shown only on a terminal and only for work that lasts.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use queens::count::Progress;

const STEPS: u64 = 1_000_000;
const QUIET_TIME: Duration = Duration::from_millis(600);

/// Clears itself when dropped.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn new(title: &'static str) -> Self {
        let template = "{prefix} {wide_bar} {percent_precise}%  {elapsed_precise}  {msg:22}";
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::stderr_with_hz(5));
        Self(bar.with_style(style).with_prefix(title))
    }

    /// A callback that moves the bar, given the fraction done and the time left.
    pub fn mover(&self) -> impl Fn(f64, Option<Duration>) + Send + Sync + 'static {
        let bar = self.0.clone();
        move |fraction, remaining| {
            if bar.elapsed() > QUIET_TIME && !bar.is_finished() {
                let left =
                    remaining.map(|left| format!("{} left", in_words(left.as_secs_f64().ceil())));
                bar.set_position((fraction * STEPS as f64) as u64);
                bar.set_message(left.unwrap_or_default());
            }
        }
    }

    /// Keeps the bar out of the way while something is printed.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.0.position() == 0 { print() } else { self.0.suspend(print) }
    }

    /// A callback for [`queens::count::Counter::on_progress`].
    pub fn follower(&self) -> impl Fn(Progress) + Send + Sync + 'static {
        let mover = self.mover();
        move |progress| mover(progress.fraction, progress.remaining)
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// A span of time, in the unit that people would use.
pub fn in_words(seconds: f64) -> String {
    const UNITS: [(f64, &str); 4] =
        [(31_557_600.0, "years"), (86_400.0, "days"), (3600.0, "h"), (60.0, "min")];
    let (length, unit) =
        UNITS.into_iter().find(|&(length, _)| seconds >= 2.0 * length).unwrap_or((1.0, "s"));
    match seconds / length {
        amount if amount >= 20.0 || amount.fract() == 0.0 => format!("{amount:.0} {unit}"),
        amount if amount >= 1.0 => format!("{amount:.1} {unit}"),
        amount => format!("{amount:.3} {unit}"),
    }
}
