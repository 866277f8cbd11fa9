// A small approval gate for the starter to call. Its bug: it stays open until the tool succeeds.

import { randomUUID } from "node:crypto";

export class Closed extends Error {}

export class Approvals {
  #open = new Map();

  constructor(tool) {
    this.tool = tool;
  }

  ask(operation) {
    const id = randomUUID();
    this.#open.set(id, operation);
    return { id, operation };
  }

  async answer(handle, approver, option) {
    if (!this.#open.has(handle)) throw new Closed(handle);
    if (option === "defer") return "waiting";
    if (option === "approve" && !(await this.tool(this.#open.get(handle)))) return "tool_failed";
    this.#open.delete(handle);
    return option === "approve" ? "done" : "rejected";
  }
}
