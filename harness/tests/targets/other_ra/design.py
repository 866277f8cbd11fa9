"""The choices that RA-153.1-2 leaves to an implementer, made in two different ways."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Design:
    pauses: bool  # Waits for ra.execute, and offers bind and present.
    real_clock: bool  # Reads its own clock, in whole seconds.
    screens: bool  # Refuses suspicious text, unknown extensions and hopeless requests at R4.
    revision_approves: bool  # Otherwise `revise` leaves the gate open, like `defer`.
    reserves: bool  # Cost is cumulative, and a child's budget leaves its parent at once.
    inherits: bool  # Otherwise a child that omits a bound is refused.
    cascades: bool  # Revoking a mandate also stops its descendants.
    redecides: bool  # Otherwise any change of the world revokes every mandate.
    retries: bool  # Asks the same provider once more. Neither design falls back to another.
    repeats_answers: bool  # Otherwise a repeated idempotency key is refused.
    durable_mandates: bool  # Otherwise only the records and open gates outlive a restart.
    minimal: bool  # Writes none of the recommended parts of an artifact, and no events.


DESIGNS = {
    "eager": Design(
        pauses=False,
        real_clock=False,
        screens=True,
        revision_approves=True,
        reserves=False,
        inherits=False,
        cascades=False,
        redecides=False,
        retries=False,
        repeats_answers=False,
        durable_mandates=False,
        minimal=True,
    ),
    "staged": Design(
        pauses=True,
        real_clock=True,
        screens=False,
        revision_approves=False,
        reserves=True,
        inherits=True,
        cascades=True,
        redecides=True,
        retries=True,
        repeats_answers=True,
        durable_mandates=True,
        minimal=False,
    ),
}
