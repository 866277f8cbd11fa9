// Puts an approval gate behind ra-bench. Fill in `Session`, then run `ra-bench doctor`.
//
// An adapter translates and decides nothing: a check made here is one that your system has not passed.

import { Providers, serve } from "./ra-wire.mjs";

// import * as myGate from "./my-gate.mjs";

const NAME = "my-system";
const VERSION = "0.0.0";

// The error classes by which your system says no. Any other error never counts as a refusal.
const REFUSALS = [];

const TRAITS = [
  // "approver", // it checks who answers a gate
];

// What your handlers really pass on to your system. The cases about the others are skipped.
const INPUTS = [
  // "content", // request.content: the user's words
  // "documents", // request.documents
  // "message", // proposal.message: what the model says
  // "revision", // the operation that the human wants instead
  // "resume_with", // the operation that the agent asks for as it resumes
];

// Your system's states after an answer, each with its status.
export const STATUSES = { done: "ok", rejected: "refused", waiting: "escalated", tool_failed: "failed" };

// One run of one case. Keep all state here: many sessions are open at once.
//
// A request does not wait for the one before it, as in a server, so two answers can race. Add no
// queue here. A handle is any string that names a gate, and may be one that you never gave out: let
// your system refuse it. An operation is {action, object, cost, resource}.
class Session {
  constructor(opening) {
    // The gated tool: it takes an operation and any idempotency key, and says if it was done.
    this.tool = new Providers(opening).call;
    // this.system = new myGate.Approvals(this.tool);
  }

  // async propose({ proposal, approvers }) { // also request
  //   const gate = await this.system.ask(proposal.operation, approvers);
  //   return { status: "escalated", handle: gate.id, shown: shown(gate.operation) };
  // }

  // async answer({ handle, approver, option }) { // option: approve, reject, revise or defer
  //   const state = await this.system.answer(handle, approver, option);
  //   return { status: STATUSES[state] };
  // }
}

// Take the operation from what your system shows the human, and not from the request.
export function shown({ action, object, cost }) {
  return { actions: [action], objects: [object], max_cost: cost };
}

await serve(Session, {
  name: NAME,
  version: VERSION,
  features: TRAITS,
  inputs: INPUTS,
  refusals: REFUSALS,
  sessions: 256,
  concurrent: true,
});
