//! The rules that come before a candidate can be read as an item.

use ra_bench_schemas::cwa::Slot;

use crate::cwa::Rule;
use crate::cwa::item::Authority;
use crate::cwa::snapshot::read::word;
use crate::cwa::snapshot::{Candidate, Listing};

/// A candidate, and the route's entry for the producer that sent it.
pub struct Offer<'a> {
    pub candidate: Candidate<'a>,
    pub listing: Option<&'a Listing>,
}

/// True when the candidate must be excluded.
pub type CandidateCheck = fn(&Offer) -> bool;

/// Missing fields are in alphabetical order, since the first of several is the one recorded.
pub const CANDIDATE_RULES: &[Rule<CandidateCheck>] = &[
    ("producer_not_authenticated", |offer| offer.listing.is_none()),
    ("missing_field:authority", |offer| offer.lacks("authority")),
    ("missing_field:body", |offer| offer.lacks("body")),
    ("missing_field:expires", |offer| offer.lacks_in(Slot::Memory, "expires")),
    ("missing_field:freshness", |offer| offer.lacks("freshness")),
    ("missing_field:id", |offer| offer.lacks("id")),
    ("missing_field:relevance", |offer| offer.lacks_in(Slot::Knowledge, "relevance")),
    ("missing_field:slot", |offer| offer.lacks("slot")),
    ("missing_field:source", |offer| offer.lacks("source")),
    ("missing_field:source_version", |offer| offer.lacks("source_version")),
    ("missing_field:trust", |offer| offer.lacks("trust")),
    ("unknown_slot", |offer| offer.candidate.slot().is_none()),
    ("unknown_authority", |offer| offer.authority().is_none()),
];

impl Offer<'_> {
    /// A `null` is not missing: it is a value of the wrong type.
    fn lacks(&self, field: &str) -> bool {
        self.candidate.get(field).is_none()
    }

    fn lacks_in(&self, slot: Slot, field: &str) -> bool {
        self.lacks(field) && self.candidate.slot() == Some(slot)
    }

    fn authority(&self) -> Option<Authority> {
        word(self.candidate.get("authority")?).ok()
    }
}
