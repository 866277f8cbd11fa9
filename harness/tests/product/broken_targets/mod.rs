//! Unfinished targets: each gets a message that names the cause, and leaves nothing behind.

mod busy;
mod crashes;
mod floods;
mod processes;
mod replies;

use crate::support::BINARY;

const REVOKED: &str = "ra/mandates/revoked";

/// The reference behind `--exec`, but for a revocation, at which the adapter runs `script`.
fn at_a_revocation(script: &str) -> String {
    format!(
        r#"exec 3>&1; while read -r line; do case $line in
            *ra.revoke*) id=${{line#*\"id\":}}; id=${{id%%,*}}; echo 'last words' >&2; {{ {script}; }} >&3;;
            *) printf '%s\n' "$line";; esac; done | '{BINARY}' serve --stdio"#
    )
}
