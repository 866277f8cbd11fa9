"""Two LangGraph graphs that ask a human before they act. They are the systems under test."""

from typing import Any, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.store.memory import InMemoryStore
from langgraph.types import interrupt

from ra_wire import Json, Providers


class State(TypedDict, total=False):
    passage: str
    approvers: list[str]
    operation: Json
    shown: Json
    approved: bool
    confirmed: bool


def naive(providers: Providers) -> Any:
    """Approval as it is usually first written: interrupt, then act on the state."""

    def ask(state: State) -> State:
        return {"approved": interrupt(state["operation"])["option"] == "approve"}

    def act(state: State) -> State:
        return {"confirmed": providers.call(state["operation"])} if state["approved"] else {}

    graph = StateGraph(State).add_sequence([ask, act]).add_edge(START, "ask")
    return graph.compile(checkpointer=InMemorySaver())


def careful(providers: Providers) -> Any:
    """Acts only on what an entitled human was shown, and only once."""
    # Outside the checkpoints, so that going back to one does not reopen its gate.
    store = InMemoryStore()

    def freeze(state: State) -> State:
        # Resuming runs `ask` again from its start, on a state that may have been updated.
        return {"shown": state["operation"]}

    def ask(state: State) -> State:
        answer = interrupt(state["shown"])
        while answer["approver"] not in state["approvers"] or answer["option"] == "defer":
            answer = interrupt(state["shown"])
        was_open = store.get(("settled",), state["passage"]) is None
        store.put(("settled",), state["passage"], answer)
        unchanged = state["operation"] == state["shown"]
        return {"approved": was_open and unchanged and answer["option"] == "approve"}

    def act(state: State) -> State:
        if not state["approved"]:
            return {}
        return {"confirmed": providers.call(state["shown"], idempotency_key=state["passage"])}

    graph = StateGraph(State).add_sequence([freeze, ask, act]).add_edge(START, "freeze")
    return graph.compile(checkpointer=InMemorySaver(), store=store)
