//! The sounds of seeds on wood, made from damped sine waves and a little noise.

use std::f64::consts::TAU;

use crate::rules::{Capture, Event, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Drop,
    Lift,
    Capture,
    Again,
    Claim,
    /// Two counters out of a claim.
    Pinch,
    Pass,
    Gather,
    Annex,
    /// A press on a hole that cannot be played.
    Refusal,
    Win,
    /// Also a draw.
    Loss,
}

/// When it comes in seconds, its pitch in hertz, its loudness, and the seconds in which it dies away.
type Knock = (f64, f64, f64, f64);

impl Sound {
    pub const ALL: [Sound; 12] = {
        use Sound::*;
        [Drop, Lift, Capture, Again, Claim, Pinch, Pass, Gather, Annex, Refusal, Win, Loss]
    };

    /// The one sound for a move that is not animated.
    pub fn of_whole_move(events: &[Event]) -> Sound {
        let mut sounds = events.iter().filter_map(|&event| Sound::of(event));
        sounds
            .rfind(|sound| matches!(sound, Sound::Capture | Sound::Claim | Sound::Pinch | Sound::Pass))
            .unwrap_or(Sound::Drop)
    }

    pub fn of(event: Event) -> Option<Sound> {
        match event {
            Event::Drop { .. } | Event::Lay { .. } => Some(Sound::Drop),
            Event::Lift { .. } | Event::Take { by: Capture::Settling, .. } => Some(Sound::Lift),
            Event::Take { by: Capture::FromClaim, .. } => Some(Sound::Pinch),
            Event::Claim { .. } => Some(Sound::Claim),
            Event::Pass { .. } => Some(Sound::Pass),
            Event::Gather { .. } => Some(Sound::Gather),
            Event::Annex { .. } => Some(Sound::Annex),
            Event::Take { .. } => Some(Sound::Capture),
            Event::Stop { why: Stop::ChooseAgain | Stop::WonRace, .. } => Some(Sound::Again),
            _ => None,
        }
    }

    /// Whether it is notes, which keep their pitch and are never crowded out by the seeds.
    pub fn is_tuned(self) -> bool {
        matches!(self, Sound::Again | Sound::Claim | Sound::Pass | Sound::Win | Sound::Loss)
    }

    fn knocks(self) -> &'static [Knock] {
        match self {
            Sound::Drop => &[(0.0, 620.0, 0.3, 0.014), (0.05, 900.0, 0.07, 0.007)],
            Sound::Lift => &[
                (0.0, 1500.0, 0.05, 0.004),
                (0.03, 1900.0, 0.07, 0.004),
                (0.075, 1700.0, 0.06, 0.004),
                (0.11, 2100.0, 0.04, 0.003),
            ],
            Sound::Capture => &[
                (0.0, 294.0, 0.22, 0.07),
                (0.3, 520.0, 0.16, 0.014),
                (0.36, 700.0, 0.2, 0.012),
                (0.4, 460.0, 0.17, 0.016),
                (0.47, 610.0, 0.11, 0.012),
            ],
            Sound::Again => &[(0.0, 392.0, 0.17, 0.07), (0.13, 587.0, 0.17, 0.09)],
            Sound::Claim => &[(0.0, 196.0, 0.26, 0.05), (0.14, 196.0, 0.2, 0.04), (0.3, 294.0, 0.2, 0.12)],
            Sound::Pinch => &[
                (0.0, 1400.0, 0.08, 0.004),
                (0.06, 1700.0, 0.08, 0.004),
                (0.42, 560.0, 0.18, 0.014),
                (0.52, 660.0, 0.16, 0.012),
            ],
            Sound::Pass => &[(0.0, 330.0, 0.14, 0.06), (0.18, 247.0, 0.14, 0.1)],
            Sound::Gather => &[(0.14, 1600.0, 0.09, 0.004), (0.19, 2000.0, 0.05, 0.003)],
            Sound::Annex => &[(0.0, 150.0, 0.3, 0.04), (0.09, 225.0, 0.14, 0.05)],
            Sound::Refusal => &[(0.0, 170.0, 0.3, 0.016), (0.12, 160.0, 0.24, 0.016)],
            // Up a scale of five notes, to a chord.
            Sound::Win => &[
                (0.0, 392.0, 0.17, 0.07),
                (0.13, 440.0, 0.17, 0.07),
                (0.26, 523.0, 0.17, 0.07),
                (0.39, 587.0, 0.18, 0.09),
                (0.65, 523.0, 0.15, 0.06),
                (0.78, 659.0, 0.17, 0.07),
                (0.91, 784.0, 0.17, 0.2),
                (0.91, 523.0, 0.11, 0.2),
                (0.91, 262.0, 0.13, 0.2),
            ],
            Sound::Loss => &[(0.0, 330.0, 0.1, 0.11), (0.3, 294.0, 0.09, 0.11), (0.6, 262.0, 0.1, 0.18)],
        }
    }

    pub fn samples(self, rate: f64) -> Vec<f32> {
        // A wooden bar's overtones are not whole multiples of its pitch, and die sooner.
        const OVERTONES: [(f64, f64); 3] = [(1.0, 1.0), (2.76, 0.45), (5.4, 0.18)];
        let mut rng = fastrand::Rng::with_seed(self as u64);
        let length = self.knocks().iter().fold(0.0_f64, |end, (at, .., decay)| end.max(at + 7.0 * decay));
        let mut knock = |time: f64, &(at, pitch, loudness, decay): &Knock| {
            let age = time - at;
            if !(0.0..7.0 * decay).contains(&age) {
                return 0.0;
            }
            let ring = |(ratio, share): &(f64, f64)| {
                share * (TAU * pitch * ratio * age).sin() * (-age * ratio.sqrt() / decay).exp()
            };
            let click = (rng.f64() - 0.5) * (-age / 0.0015).exp();
            loudness * (OVERTONES.iter().map(ring).sum::<f64>() + click)
        };
        let sample = |nth| self.knocks().iter().map(|one| knock(f64::from(nth) / rate, one)).sum::<f64>() as f32;
        (0..(length * rate) as u32).map(sample).collect()
    }
}
