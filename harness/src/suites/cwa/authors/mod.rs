//! What CWA's authors define: a layout of cases, an adapter protocol and a report.

mod exec_once;
pub mod layout;
pub mod report;

pub use exec_once::Once;
