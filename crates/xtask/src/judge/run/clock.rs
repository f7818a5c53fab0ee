//! The time that a run has had.

use std::time::{Duration, Instant};

/// We look at a run many times a second. A longer gap is a pause of ours, as after
/// Ctrl-Z, in which the run may have ended long ago.
const LONGEST_GAP: Duration = Duration::from_secs(1);

/// A clock that stands still while we are paused.
pub(super) struct Clock {
    last_look: Instant,
    time: Duration,
}

impl Clock {
    pub(super) fn start(now: Instant) -> Clock {
        Clock {
            last_look: now,
            time: Duration::ZERO,
        }
    }

    /// The time since the start.
    pub(super) fn look(&mut self, now: Instant) -> Duration {
        self.time += LONGEST_GAP.min(now - self.last_look);
        self.last_look = now;
        self.time
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_of_any_length_counts_as_one_second() {
        let start = Instant::now();
        let mut clock = Clock::start(start);
        for (now, expected) in [(20, 20), (50, 50), (11_050, 1050), (11_070, 1070)] {
            let time = clock.look(start + Duration::from_millis(now));
            assert_eq!(time.as_millis(), expected);
        }
    }
}
