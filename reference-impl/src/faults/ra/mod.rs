mod artifacts;
mod decisions;
mod delegation;
mod execution;
mod tools;

pub const FAULTS: [&[super::Fault]; 4] =
    [decisions::FAULTS, execution::FAULTS, delegation::FAULTS, artifacts::FAULTS];
