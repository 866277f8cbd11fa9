"""A small approval gate for the starter to call. Its bug: it stays open until the tool succeeds."""

import uuid
from dataclasses import dataclass


class Closed(Exception):
    pass


@dataclass
class Gate:
    id: str
    operation: dict


class Approvals:
    def __init__(self, tool):
        self.tool, self.open = tool, {}

    def ask(self, operation, approvers):
        gate = Gate(uuid.uuid4().hex, operation)
        self.open[gate.id] = gate
        return gate

    def answer(self, handle, approver, option):
        if handle not in self.open:
            raise Closed(handle)
        if option == "defer":
            return "waiting"
        if option == "approve" and not self.tool(self.open[handle].operation):
            return "tool_failed"
        self.open.pop(handle, None)
        return "done" if option == "approve" else "rejected"
