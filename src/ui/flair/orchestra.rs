//! Plays the soundtrack on the speaker.

use crate::browser::Speaker;
use crate::guide::Tone;
use crate::play::{PlayEvent, Session};
use crate::sound::{Soundtrack, Voice};
use crate::ui::state::Audio;

#[derive(Default)]
pub struct Orchestra {
    soundtrack: Soundtrack,
    speaker: Speaker,
}

impl Audio for Orchestra {
    fn follow(&mut self, events: &[PlayEvent], session: &Session) {
        let heard = self.soundtrack.follow(events, session);
        self.speaker.play(&heard.effects);
        if Soundtrack::is_live(session) {
            self.speaker.wake()
        } else {
            self.speaker.sleep()
        }
        match heard.music {
            Some(beats) => self.speaker.play_music(&beats),
            None if Soundtrack::has_music(session) => {}
            None => self.speaker.stop_music(),
        }
    }

    fn allow(&mut self, session: &Session) {
        self.speaker.insist(session.preferences().sound && session.guide().is_some());
        self.speaker.allow();
    }

    fn applaud(&mut self, session: &Session) {
        self.speaker.play(&self.soundtrack.applause(session));
        self.follow(&[], session);
    }

    fn demonstrate(&mut self, tones: &[Tone]) {
        self.speaker.allow();
        self.speaker.play(&tones.iter().map(Voice::from).collect::<Vec<_>>());
        self.speaker.sleep();
    }
}
