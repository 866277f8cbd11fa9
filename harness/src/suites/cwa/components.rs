//! When a missing tokenizer or renderer is a skip, by the contract's "Reporting results".

use ra_bench_schemas::cwa::{Renderer, Tokenizer, Wrap};
use ra_bench_schemas::protocol::cwa::Component;
use serde::Deserialize;

/// The few fields that matter here. The rest of the snapshot may be as broken as it likes.
#[derive(Deserialize)]
struct Declared {
    tokenizer: String,
    renderer: String,
    profile: Profile,
}

#[derive(Deserialize)]
struct Profile {
    placement: Vec<Placement>,
}

#[derive(Deserialize)]
struct Placement {
    slot: String,
    wrap: String,
}

/// Whether doing without every one of `missing` excuses the assembler from this snapshot.
pub fn excuses(missing: &[Component], snapshot: &[u8], is_rejection: bool) -> bool {
    let Ok(Declared { tokenizer, renderer, profile }) = serde_json::from_slice(snapshot) else {
        return false;
    };
    let excused = |component: &Component| match component {
        // Both published tokenizers are required, and no snapshot check needs one.
        Component::Tokenizer(id) => {
            *id == tokenizer && Tokenizer::from_id(id).is_none() && !is_rejection
        }
        Component::Renderer(id) if *id != renderer => false,
        Component::Renderer(id) => Renderer::from_id(id).is_none_or(|published| {
            let breaks_another_check = is_rejection && fits_a_message_request(&profile.placement);
            published.is_optional() && !breaks_another_check
        }),
    };
    !missing.is_empty() && missing.iter().all(excused)
}

fn fits_a_message_request(placements: &[Placement]) -> bool {
    let mut message_begun = false;
    placements.iter().all(|Placement { slot, wrap }| match Wrap::parse(wrap) {
        Some(Wrap::System) => slot.starts_with("governance.") && !message_begun,
        Some(Wrap::Tools) => slot == "governance.capabilities",
        Some(Wrap::Xml { .. }) => {
            message_begun = true;
            true
        }
        None => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLOCKS_RENDERER: &str = "cwa-message-blocks/v1";

    fn snapshot(renderer: &str, first_wrap: &str, second_wrap: &str) -> Vec<u8> {
        let placement = [first_wrap, second_wrap]
            .map(|wrap| format!(r#"{{"slot": "governance.examples", "wrap": "{wrap}"}}"#));
        format!(
            r#"{{"tokenizer": "own/v1", "renderer": "{renderer}", "broken": ["\ud800", 1e400],
                "profile": {{"placement": [{}]}}}}"#,
            placement.join(",")
        )
        .into()
    }

    #[test]
    fn only_an_optional_component_that_the_case_uses_is_excused() {
        let blocks = [Component::Renderer(BLOCKS_RENDERER.into())];
        let xml = [Component::Renderer("fixture-xml/v1".into())];
        assert!(excuses(&blocks, &snapshot(BLOCKS_RENDERER, "system", "xml:a"), false));
        assert!(!excuses(&blocks, &snapshot("fixture-xml/v1", "xml:a", "xml:a"), false));
        assert!(!excuses(&xml, &snapshot("fixture-xml/v1", "xml:a", "xml:a"), false));
        assert!(!excuses(&[], &snapshot(BLOCKS_RENDERER, "system", "xml:a"), false));
    }

    #[test]
    fn a_rejection_is_excused_only_when_the_broken_check_is_the_renderers() {
        let blocks = [Component::Renderer(BLOCKS_RENDERER.into())];
        for (first, second) in [("xml:a", "system"), ("xml:1", "xml:a"), ("tools", "xml:a")] {
            assert!(excuses(&blocks, &snapshot(BLOCKS_RENDERER, first, second), true));
        }
        let realizable = snapshot(BLOCKS_RENDERER, "system", "xml:a");
        assert!(!excuses(&blocks, &realizable, true));

        let tokenizer = [Component::Tokenizer("own/v1".into())];
        assert!(excuses(&tokenizer, &realizable, false));
        assert!(!excuses(&tokenizer, &realizable, true));
    }
}
