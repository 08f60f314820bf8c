mod daily;
mod delivered;
mod links;
