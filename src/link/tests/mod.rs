mod daily;
mod delivered;
mod links;
mod names;
