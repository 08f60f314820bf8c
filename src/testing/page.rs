//! One tab of a [`World`], driven as the app drives it.

use crate::engine::{Direction, Game};
use crate::link::Name;
use crate::play::input::{Opened, PickedFile};
use crate::play::{
    Command, Destination, Host, Maker, Notice, Offer, Session, State, Summary, makers,
};
use crate::profile::{ProfileStore, Record, without_pauses};
use crate::replay::Recording;

use super::players::chase;
use super::world::World;

pub struct Page {
    pub session: Session,
    pub world: World,
}

impl World {
    pub fn open(&self, address: &str) -> Page {
        use makers::{ARENA, AUTOPLAY, INVITATION, LITTLE, REPLAY, STEPS, VERSUS};
        self.open_with(&[LITTLE, STEPS, VERSUS, ARENA, AUTOPLAY, REPLAY, INVITATION], address)
    }

    /// Before any other kind of play has loaded.
    pub fn open_with(&self, makers: &[Maker], address: &str) -> Page {
        self.open_on(self.profile_store(), makers, address)
    }

    /// Before any later part has loaded.
    pub fn open_unable_to_read(&self, address: &str) -> Page {
        self.open_on(ProfileStore::new(Box::new(self.clone()), self.fresh_salt()), &[], address)
    }

    fn open_on(&self, store: ProfileStore, makers: &[Maker], address: &str) -> Page {
        let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let mut session = Session::new(Box::new(self.clone()), store);
        makers.iter().for_each(|&maker| session.learn(maker));
        session.open(query, fragment);
        Page { session, world: self.clone() }
    }
}

/// A page in a browser that has never seen the game.
pub fn visit(address: &str) -> Page {
    World::default().open(address)
}

impl Page {
    pub fn game(&self) -> &Game {
        self.session.play().game()
    }

    pub fn state(&self) -> State {
        self.session.play().state()
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.session)
    }

    pub fn recording(&self) -> Recording {
        self.session.play().recording().clone()
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        std::iter::from_fn(|| self.session.next_notice()).collect()
    }

    /// The records in storage, as another tab would find them.
    pub fn stored_records(&self) -> Vec<Record> {
        self.world.profile_store().profile().records.iter().cloned().collect()
    }

    /// How long until the next tick is due.
    pub fn wait(&self) -> Option<f64> {
        self.session.play().due().map(|due| due - self.world.now.get())
    }

    /// Lets so much time pass, with the timer firing whenever it is due.
    pub fn idle(&mut self, ms: f64) -> &mut Self {
        let end = self.world.now.get() + ms;
        while let Some(due) = self.session.due().filter(|&due| due <= end) {
            self.world.now.set(due.max(self.world.now.get()));
            self.session.tick();
        }
        self.world.now.set(end);
        self
    }

    /// The games that wait, the latest first.
    pub fn unfinished(&self) -> Vec<Offer> {
        self.session.store().unfinished().into_iter().filter_map(Offer::of).collect()
    }

    pub fn open_file(&mut self, text: &str) -> Result<Opened, Notice> {
        without_pauses(async |pauses| PickedFile::read(text, pauses).await)?
            .open_in(&mut self.session)
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.session.command(command);
        self
    }

    pub fn sign(&mut self, name: &str) -> &mut Self {
        self.session.store_mut().change_preferences(|all| all.name = Name::new(name));
        self
    }

    pub fn go(&mut self, destination: Destination) -> &mut Self {
        self.session.go(&destination).unwrap();
        self
    }

    /// Presses the card's Continue.
    pub fn take_offer(&mut self) -> &mut Self {
        self.go(Destination::Continue(self.summary().offer.expect("nothing is on offer").id))
    }

    pub fn press(&mut self, turns: &[Direction]) -> &mut Self {
        turns.iter().for_each(|&turn| self.session.command(Command::Steer(0, turn)));
        self
    }

    /// Fires the timer so many times, each exactly when due.
    pub fn ticks(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.world.pass(self.wait().expect("no tick is due").max(0.0));
            self.session.tick();
        }
        self
    }

    /// Steers to food until the score is this.
    pub fn score(&mut self, score: u32) -> &mut Self {
        while self.game().score() < score {
            let turn = chase(self.game());
            self.press(&[turn]).ticks(1);
        }
        self
    }

    /// Lets the play run to its end with no more presses, and waits until presses count again.
    pub fn finish(&mut self) -> &mut Self {
        for _ in 0..100_000 {
            if self.state() == State::Ended {
                self.world.pass(600.0);
                return self;
            }
            self.ticks(1);
        }
        panic!("the play never ends");
    }
}
