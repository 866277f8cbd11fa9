mod admission;
mod conflicts;
mod fitting;
pub mod fixture;
mod published;
mod refusals;
mod rejections;
mod thinning;
mod trace;
