//! Fitting: reduces items until they are within their caps and the payload is within its budget.

mod fitter;
mod ledger;
#[cfg(test)]
mod recount;

pub(super) use fitter::fit;
