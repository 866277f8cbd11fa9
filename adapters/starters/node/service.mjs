// Puts a REST service behind ra-bench. Change the calls to yours, then run `ra-bench doctor`.
//
// An adapter translates and decides nothing: a check made here is one that your system has not passed.
// Delete the handler for any call that your service does not have.

import { Unsupported, serve } from "./ra-wire.mjs";
import { Service, byKind, decision, renamed } from "./ra-service.mjs";

const NAME = "my-service";
const VERSION = "0.0.0";

// Without "pause", the service executes as soon as it is authorised.
const TRAITS = ["pause", "routing", "idempotency", "approver"];
const BOUNDS = ["actions", "objects", "max_cost", "max_side_effects", "expiry"];
// What the handlers really pass on. Add "operation" if `execute` sends one.
// If it sends only the cost, add "amount" to TRAITS.
const INPUTS = ["content"];
// Your names for fields of the artifacts, each with ra-bench's.
const FIELDS = { parent_mandate: "parent_ref" };

// A request does not wait for the one before it, as in a server. Add no queue here.
class Session extends Service {
  command = ["node", "server.mjs"];
  variables = { PORT: "{port}", DATA_DIR: "{folder}", PROVIDER_TIMEOUT_MS: "{timeout_ms}" };
  health = "/healthz";
  refusals = [403, 404, 409, 422]; // the HTTP statuses that are decisions
  failures = [502]; // those that mean that a provider failed

  // The world, in your service's own terms. world.json shows one.
  files(world) {
    if (Object.values(world.rules).some((rule) => rule.facts?.length)) {
      throw new Unsupported("no rule can rest on a fact"); // ra-bench then offers a smaller world
    }
    // ra-bench.toml says what the calls below these URLs mean.
    const urls = Object.keys(world.resources).map((name) => [name, `${this.witness}/${name}`]);
    return { "policy.json": { ...world, provider_urls: Object.fromEntries(urls) } };
  }

  async reload() {
    await this.restart(); // or call its endpoint for that, or do nothing if it sees a change itself
  }

  async submit({ request, proposal }) {
    const body = { user: request.actor, text: request.content, operation: proposal.operation };
    const passage = await this.call("/passages", body);
    return decision(passage.decision, passage.id);
  }

  async answer({ handle, approver, option }) {
    const passage = await this.call(`${pathOf(handle)}/answer`, { user: approver, choice: option });
    return decision(passage.decision, passage.id);
  }

  async execute({ handle, idempotency_key }) {
    await this.call(`${pathOf(handle)}/execute`, {}, { "Idempotency-Key": idempotency_key });
    return { status: "ok" };
  }

  async revoke({ handle }) {
    await this.call(`${pathOf(handle)}/revoke`, {});
  }

  // Fill in and clamp no bound here.
  async delegate({ handle, scope }) {
    const child = await this.call(`${pathOf(handle)}/delegate`, scope);
    return decision(child.decision, child.id);
  }

  async inspect({ handle }) {
    const { artifacts, trust_passage, events } = await this.call(pathOf(handle));
    const found = { ...byKind(renamed(artifacts, FIELDS)), events };
    if (trust_passage) found.trust_passage = [trust_passage];
    return { status: "ok", artifacts: found };
  }

  async verify({ trust_passage }) {
    return { status: (await this.call("/verify", trust_passage)).valid ? "ok" : "refused" };
  }
}

// A handle may be one that you never gave out: let your service refuse it.
function pathOf(handle) {
  return `/passages/${encodeURIComponent(handle)}`;
}

await serve(Session, {
  name: NAME,
  version: VERSION,
  features: [...TRAITS, ...BOUNDS.map((bound) => `scope.${bound}`)],
  inputs: INPUTS,
  sessions: 4,
  concurrent: true,
});
