mod daily;
mod links;
