mod data;
mod playing;
