"""A LangGraph graph behind `ra-bench run --exec`. Usage: langgraph_adapter.py naive|careful

A handle is a checkpoint, and an answer resumes it. The effect follows the answer at once, so the
adapter declares neither `pause` nor `execute`.
"""

import json
import os
import sys
import uuid
from importlib.metadata import version
from typing import Any

from langgraph.types import Command

import graphs
from wire import Json, Providers, serve

GRAPHS = {
    "naive": (graphs.naive, ["propose", "answer"]),
    "careful": (graphs.careful, ["propose", "answer", "approver"]),
}


class Session:
    def __init__(self, graph: Any) -> None:
        self.graph = graph

    def handle(self, method: str, params: Json) -> Json:
        if method == "ra.propose":
            passage, operation = str(uuid.uuid4()), params["proposal"]["operation"]
            start = {"passage": passage, "operation": operation, "approvers": params["approvers"]}
            return self.run(start, {"thread_id": passage})
        answer = {"approver": params["approver"], "option": params["option"]}
        update = {"operation": params["resume_with"]} if "resume_with" in params else None
        return self.run(Command(resume=answer, update=update), json.loads(params["handle"]))

    def run(self, given: Any, checkpoint: Json) -> Json:
        state = self.graph.invoke(given, {"configurable": checkpoint})
        if "__interrupt__" in state:
            shown = state["__interrupt__"][0].value
            latest = self.graph.get_state({"configurable": {"thread_id": checkpoint["thread_id"]}})
            return {
                "status": "escalated",
                "handle": json.dumps(latest.config["configurable"]),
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
    build, features = GRAPHS[sys.argv[1]]
    name = f"LangGraph, {sys.argv[1]} graph"
    serve(name, version("langgraph"), features, lambda opening: Session(build(Providers(opening))))


if __name__ == "__main__":
    main()
