//! Which step is on show, and when the next is due.

use std::time::{Duration, Instant};

use queens::Cancel;
use queens::trace::{Cursor, Trace};

/// Steps a second.
const SPEEDS: [f64; 10] = [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 100.0, 1000.0, 10_000.0];
/// A slow link is sent no more than one picture in this time, and a far step is sought for as long
/// between two looks at the keys.
const FRAME: Duration = Duration::from_millis(40);

#[derive(Clone, Copy)]
pub enum Goal {
    Step(u64),
    NextSolution,
    SkipSubtree,
}

pub enum Motion {
    Paused,
    /// The step on show was due at this time.
    Playing(Instant),
    Seeking {
        goal: Goal,
        reached: u64,
    },
}

pub struct Player {
    trace: Trace,
    pub cursor: Cursor,
    pub motion: Motion,
    /// An index into [`SPEEDS`].
    speed: usize,
}

impl Player {
    pub fn new(trace: Trace) -> Self {
        Self { cursor: trace.start(), trace, motion: Motion::Paused, speed: 2 }
    }

    pub fn steps_a_second(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
        if let Motion::Playing(since) = &mut self.motion {
            *since = Instant::now();
        }
    }

    pub fn toggle(&mut self) {
        if !matches!(self.motion, Motion::Paused) {
            self.motion = Motion::Paused;
            return;
        }
        if !self.cursor.advance() {
            self.cursor = self.trace.start();
        }
        self.motion = Motion::Playing(Instant::now());
    }

    pub fn seek(&mut self, goal: Goal) {
        self.motion = Motion::Seeking { goal, reached: 0 };
    }

    /// How long there is nothing to do.
    pub fn rest(&self) -> Duration {
        match self.motion {
            Motion::Paused => Duration::MAX,
            Motion::Playing(since) => self.pace().max(FRAME).saturating_sub(since.elapsed()),
            Motion::Seeking { .. } => Duration::ZERO,
        }
    }

    pub fn go_on(&mut self) {
        self.motion = match self.motion {
            Motion::Paused => Motion::Paused,
            Motion::Playing(since) => self.make_due_steps(since),
            Motion::Seeking { goal, .. } => self.seek_for_a_frame(goal),
        };
    }

    fn make_due_steps(&mut self, since: Instant) -> Motion {
        // After a stall it does not race to make up.
        let since = since.max(Instant::now() - 2 * self.pace().max(FRAME));
        let due = since.elapsed().div_duration_f64(self.pace()) as u32;
        for _ in 0..due {
            self.cursor.advance();
        }
        if self.cursor.is_last() {
            Motion::Paused
        } else {
            Motion::Playing(since + due * self.pace())
        }
    }

    fn seek_for_a_frame(&mut self, goal: Goal) -> Motion {
        let pause = &Cancel::new().or_after(FRAME);
        let found = match goal {
            Goal::Step(number) => self.trace.seek(number, pause),
            Goal::NextSolution => self.trace.next_solution(&self.cursor, pause),
            Goal::SkipSubtree => self.trace.skip_subtree(&self.cursor, pause),
        };
        match found {
            Ok(cursor) => {
                self.cursor = cursor;
                Motion::Paused
            }
            Err(paused) => Motion::Seeking { goal, reached: paused.reached },
        }
    }

    /// The time from one step to the next.
    fn pace(&self) -> Duration {
        Duration::from_secs_f64(1.0 / self.steps_a_second())
    }
}
