//! Sound material to damage: bundled cases, and their runs against the reference.

use std::sync::LazyLock;

use proptest::prelude::*;
use ra_bench::corpus::Corpus;
use ra_bench::model::{Case, Transcripts};
use ra_bench::run::runner::against_the_reference;
use ra_bench::suites;
use ra_bench_reference::Reference;
use ra_bench_schemas::protocol::Hello;
use tokio::runtime::Runtime;

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
pub static CORPUS: LazyLock<Corpus> = LazyLock::new(|| Corpus::bundled(suites::ALL).unwrap());
pub static HELLO: LazyLock<Hello> = LazyLock::new(|| Reference::default().hello());

pub static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut cases: Vec<Case> = CORPUS.cases.clone();
    // One row of each file, and none of the large snapshots.
    cases.dedup_by_key(|case| case.file.clone());
    cases.retain(|case| case.group != "scale" && !case.id.ends_with("/from-policy"));
    let records = RUNTIME.block_on(against_the_reference(Reference::default(), &cases)).unwrap();
    let transcripts = records.into_iter().map(|record| record.transcripts.unwrap().load());
    cases
        .into_iter()
        .zip(transcripts)
        .map(|(case, transcripts)| Sample { case, transcripts })
        .collect()
});

pub struct Sample {
    pub case: Case,
    pub transcripts: Transcripts,
}

impl std::fmt::Debug for Sample {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.case.id)
    }
}

pub fn sample() -> impl Strategy<Value = &'static Sample> {
    (0..SAMPLES.len()).prop_map(|index| &SAMPLES[index])
}
