mod frozen;
mod shelf;
mod storage;
