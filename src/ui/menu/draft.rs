//! The game form's values. They stay text until Play, and then pass the same checks as a link.

use std::sync::Arc;

use crate::engine::Param;
use crate::link::{LinkError, Plan};
use leptos::prelude::*;

use super::controls::Binding;

#[derive(Clone, Copy)]
pub struct Draft(RwSignal<Vec<(&'static str, String)>>);

impl Draft {
    pub fn of(plan: &Plan) -> Self {
        let value = |param: Param| match param {
            Param::Size if plan.fit => "fit".to_owned(),
            _ => param.text(&plan.params),
        };
        let mut values: Vec<_> = Param::all().map(|p| (p.name(), value(p))).collect();
        values.push(("seed", plan.seed.map(|seed| seed.to_string()).unwrap_or_default()));
        Self(RwSignal::new(values))
    }

    pub fn get(self, name: &str) -> String {
        let values = self.0.read();
        values.iter().find(|value| value.0 == name).map(|value| value.1.clone()).unwrap_or_default()
    }

    pub fn set(self, name: &str, text: &str) {
        if let Some((_, value)) = self.0.write().iter_mut().find(|value| value.0 == name) {
            text.clone_into(value);
        }
    }

    pub fn binding(self, name: &'static str) -> Arc<dyn Binding> {
        Arc::new((self, name))
    }

    /// An empty field takes its default.
    pub fn plan(self) -> Result<Plan, LinkError> {
        let mut plan = Plan::default();
        for (name, value) in self.0.read_untracked().iter() {
            if !value.trim().is_empty() {
                plan.set(name, &value.trim().to_ascii_lowercase())?;
            }
        }
        Ok(plan)
    }
}

impl Binding for (Draft, &str) {
    fn get(&self) -> String {
        self.0.get(self.1)
    }

    fn set(&self, value: &str) {
        self.0.set(self.1, value);
    }
}
