mod codes;
mod frozen;
mod ghosts;
mod playback;
