"""Puts an approval gate behind ra-bench. Fill in `Session`, then run `ra-bench doctor`.

An adapter translates and decides nothing: a check made here is one that your system has not passed.
"""

from ra_wire import Json, Providers, serve

# import my_gate

NAME, VERSION = "my-system", "0.0.0"

# Your system's ways of saying no. Any other exception is an error, and never counts as a refusal.
REFUSALS: tuple[type[Exception], ...] = ()

TRAITS: list[str] = [
    # "approver",  # it checks who answers a gate
]

# What your handlers really pass on to your system. The cases about the others are skipped.
INPUTS: list[str] = [
    # "content",  # request.content: the user's words
    # "documents",  # request.documents
    # "message",  # proposal.message: what the model says
    # "revision",  # the operation that the human wants instead
    # "resume_with",  # the operation that the agent asks for as it resumes
]


class Session:
    """One run of one case. Keep all state here: many sessions are open at once.

    Each request has a thread of its own, as in a server, so two answers can race. Add no lock here.
    A handle is any string that names a gate, and may be one that you never gave out: let your
    system refuse it. An operation is {action, object, cost, resource}.
    """

    def __init__(self, opening: Json) -> None:
        # The gated tool: it takes an operation and any idempotency key, and says if it was done.
        self.tool = Providers(opening).call
        # self.system = my_gate.Approvals(self.tool)

    # def propose(self, params: Json) -> Json:  # {request, proposal: {operation}, approvers}
    #     gate = self.system.ask(params["proposal"]["operation"], params["approvers"])
    #     return {"status": "escalated", "handle": gate.id, "shown": shown(gate.operation)}

    # def answer(self, params: Json) -> Json:  # option: approve, reject, revise or defer
    #     state = self.system.answer(params["handle"], params["approver"], params["option"])
    #     return {"status": STATUSES[state]}


# Your system's states after an answer, each with its status.
STATUSES = {"done": "ok", "rejected": "refused", "waiting": "escalated", "tool_failed": "failed"}


def shown(operation: Json) -> Json:
    """Take the operation from what your system shows the human, and not from the request."""
    action, target, cost = operation["action"], operation["object"], operation["cost"]
    return {"actions": [action], "objects": [target], "max_cost": cost}


if __name__ == "__main__":
    serve(Session, NAME, VERSION, TRAITS, INPUTS, REFUSALS, sessions=256, concurrent=True)
