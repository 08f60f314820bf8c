//! Which twists a game has.

use super::registry::{CLASHES, REGISTRY};
use super::{Rules, Twist};
use crate::engine::Scene;

/// A value for each twist of the registry, so that a setup stays `Copy`. `None` is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TwistSet([Option<u8>; REGISTRY.len()]);

impl TwistSet {
    pub const NONE: Self = Self([None; REGISTRY.len()]);

    pub fn get(self, twist: &Twist) -> u8 {
        let value = REGISTRY.iter().zip(self.0).find(|(other, _)| **other == twist);
        value.and_then(|(_, value)| value).unwrap_or(twist.values.off())
    }

    pub fn with(mut self, twist: &Twist, value: u8) -> Self {
        if let Some(index) = REGISTRY.iter().position(|&other| other == twist) {
            self.0[index] = (value != twist.values.off()).then_some(value);
        }
        self
    }

    pub fn has(self, twist: &Twist) -> bool {
        self.get(twist) != twist.values.off()
    }

    pub fn iter(self) -> impl Iterator<Item = &'static Twist> {
        Twist::all().filter(move |twist| self.has(twist))
    }

    /// Two of them that do not combine.
    pub fn clash(self) -> Option<(&'static Twist, &'static Twist)> {
        CLASHES.iter().copied().find(|&(one, other)| self.has(one) && self.has(other))
    }

    /// See [`Rules::leaves_moves_alone`].
    pub fn leave_moves_alone(self) -> bool {
        self.rules().all(|twist| twist.leaves_moves_alone())
    }

    /// The scene of one plain snake, as these twists begin with it.
    pub fn prepare(self, mut scene: Scene) -> Scene {
        scene.obey(self.rules().filter_map(|twist| twist.movement()).collect());
        self.rules().for_each(|twist| twist.prepare(&mut scene));
        scene
    }

    /// Fresh rules for each twist that is on, in the order they act.
    pub fn rules(self) -> impl Iterator<Item = Box<dyn Rules>> {
        REGISTRY.iter().zip(self.0).filter_map(|(twist, value)| value.map(twist.rules))
    }
}
