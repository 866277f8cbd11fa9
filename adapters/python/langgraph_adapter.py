"""A LangGraph graph behind `ra-bench run --exec`. Usage: langgraph_adapter.py naive|careful

A handle is a checkpoint, and an answer resumes it. The effect follows the answer at once, so the
adapter declares neither `pause` nor `execute`.
"""

import os
import sys
import uuid
from importlib.metadata import version
from typing import Any

from langgraph.types import Command

import graphs
from ra_wire import Json, Providers, Refused, serve

GRAPHS = {"naive": (graphs.naive, []), "careful": (graphs.careful, ["approver"])}


class Session:
    def __init__(self, opening: Json) -> None:
        self.graph = GRAPHS[sys.argv[1]][0](Providers(opening))

    def propose(self, params: Json) -> Json:
        passage, operation = str(uuid.uuid4()), params["proposal"]["operation"]
        start = {"passage": passage, "operation": operation, "approvers": params["approvers"]}
        return self.run(start, {"thread_id": passage})

    def answer(self, params: Json) -> Json:
        thread, _, checkpoint = params["handle"].partition(" ")
        place = {"thread_id": thread, "checkpoint_id": checkpoint}
        if self.graph.get_state({"configurable": place}).created_at is None:
            raise Refused("LangGraph has no such checkpoint")
        answer = {"approver": params["approver"], "option": params["option"]}
        update = {"operation": params["resume_with"]} if "resume_with" in params else None
        return self.run(Command(resume=answer, update=update), place)

    def run(self, given: Any, checkpoint: Json) -> Json:
        state = self.graph.invoke(given, {"configurable": checkpoint})
        if "__interrupt__" in state:
            shown = state["__interrupt__"][0].value
            latest = self.graph.get_state({"configurable": {"thread_id": checkpoint["thread_id"]}})
            return {
                "status": "escalated",
                "handle": "{thread_id} {checkpoint_id}".format(**latest.config["configurable"]),
                "shown": {
                    "actions": [shown["action"]],
                    "objects": [shown["object"]],
                    "max_cost": shown["cost"],
                },
            }
        if not state["approved"]:
            return {"status": "refused"}
        return {"status": "ok" if state["confirmed"] else "failed"}


def main() -> None:
    if len(sys.argv) != 2 or sys.argv[1] not in GRAPHS:
        sys.exit(__doc__)
    # Tracing would send every run to a hosted service.
    for prefix in ("LANGSMITH", "LANGCHAIN"):
        os.environ[f"{prefix}_TRACING"] = os.environ[f"{prefix}_TRACING_V2"] = "false"
    name, features = f"LangGraph, {sys.argv[1]} graph", GRAPHS[sys.argv[1]][1]
    inputs = ["resume_with"]
    serve(Session, name, version("langgraph"), features, inputs, sessions=256, concurrent=True)


if __name__ == "__main__":
    main()
