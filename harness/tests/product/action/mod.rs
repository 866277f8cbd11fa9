//! The action request suite.

mod cases;
mod check;
mod outside;
mod targets;
