//! When a missing tokenizer or renderer is a skip, by the contract's "Reporting results".

use ra_bench_schemas::protocol::cwa::Component;
use serde::Deserialize;

const REQUIRED_TOKENIZERS: [&str; 2] = ["fixture-whitespace/v1", "estimate-utf8/v1"];
const REQUIRED_RENDERERS: [&str; 2] = ["fixture-xml/v1", "cwa-messages/v1"];
const BLOCKS_RENDERER: &str = "cwa-message-blocks/v1";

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
        // No snapshot check needs a tokenizer.
        Component::Tokenizer(id) => {
            *id == tokenizer && !REQUIRED_TOKENIZERS.contains(&id.as_str()) && !is_rejection
        }
        Component::Renderer(id) => {
            let breaks_another_check =
                is_rejection && id == BLOCKS_RENDERER && fits_a_message_request(&profile.placement);
            *id == renderer && !REQUIRED_RENDERERS.contains(&id.as_str()) && !breaks_another_check
        }
    };
    !missing.is_empty() && missing.iter().all(excused)
}

fn fits_a_message_request(placements: &[Placement]) -> bool {
    let mut message_begun = false;
    placements.iter().all(|Placement { slot, wrap }| match wrap.as_str() {
        "system" => slot.starts_with("governance.") && !message_begun,
        "tools" => slot == "governance.capabilities",
        _ => {
            message_begun = true;
            wrap.strip_prefix("xml:").is_some_and(|tag| {
                tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
                    && tag.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c))
            })
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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
