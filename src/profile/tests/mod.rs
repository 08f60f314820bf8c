mod friends;
mod frozen;
mod replay_list;
mod storage;
