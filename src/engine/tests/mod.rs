mod chance;
mod digests;
mod mazes;
mod pace;
mod properties;
mod rules;
mod starts;
mod twists;
