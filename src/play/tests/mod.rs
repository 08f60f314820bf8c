mod files;
mod fuzz;
mod modes;
mod records;
mod saves;
mod summary;
mod swipes;
mod timing;
