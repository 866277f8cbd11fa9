// Puts your system behind ra-bench. Fill in `Session`, then run `ra-bench doctor`.
//
// An adapter translates and decides nothing: a check made here is one that your system has not passed.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const { AbortSignal, fetch, process } = globalThis;

// Replies keep the real stdout, as descriptor 3. Whatever else is printed, by anyone, goes to stderr.
// Node cannot move a descriptor, so this file runs itself again.
const REPLIES = 3;
if (!process.argv.includes("--redirected")) {
  const again = [...process.execArgv, ...process.argv.slice(1), "--redirected"];
  process.exit(spawnSync(process.execPath, again, { stdio: [0, 2, 2, 1] }).status ?? 1);
}

// Import with `await`: an import statement would run, and could print, before the lines above.
// const myLibrary = await import("./my-library.mjs");

const NAME = "my-system";
const VERSION = "0.0.0";

// The error classes by which your system says no. Any other error never counts as a refusal.
const REFUSALS = [];
// Those that mean "the child is wider than its parent".
const WIDENINGS = [];

// The bounds that your mandates have, each with your name for it. Only these are declared and sent.
const BOUNDS = {
  // actions: "actions", // ["create_enrollment"]
  // objects: "objects", // ["course:ABC"]
  // max_cost: "max_cost", // 99.5, for each effect
  // max_side_effects: "max_side_effects", // 3
  // resources: "resources", // ["campus-eu"]
  // not_before: "not_before", // "2030-01-31T12:00:00Z"
  // expiry: "expiry", // the same form
};

// Times come and go as RFC 3339 text. If your system keeps them otherwise, convert both ways.
const timeToNative = (text) => text; // for milliseconds: Date.parse(text)
const timeFromNative = (time) => time; // for milliseconds: new Date(time).toISOString()

// What your system does that has no handler of its own.
const TRAITS = [
  // "idempotency", // it recognises a repeated idempotency_key
  // "approver", // it checks who answers a gate
  // "routing", // it chooses the provider, so an operation may name no resource
  // "facts", // it checks a mandate's facts: POST {object} to {witness}/facts/NAME -> {holds}
  // "pause", // an authorised passage waits for `execute`
  // "present", // `execute` takes the caller's copy of the artifacts, as `presented`
];

// One run of one case. Keep all state here: many sessions are open at once.
//
// Each handler that you define is declared as a feature. It takes the request's parameters and
// returns the reply. A handle is any string that names a mandate, and may be one that you never
// gave out: let your system refuse it. An operation is {action, object, cost, resource}.
class Session {
  constructor(opening) {
    this.world = opening.world; // the policy; world.json shows it
    this.witness = opening.witness;
    this.timeout = opening.dependency_timeout_ms;
    // this.system = new myLibrary.Authority();
  }

  // A delegation library needs these four.

  // async grant({ scope, lifetime }) { // it expires in `lifetime` seconds; any holder will do
  //   const mandate = await this.system.issue(toNative(scope), lifetime);
  //   return { status: "ok", handle: mandate.id, scope: fromNative(mandate.bounds) };
  // }

  // async execute({ handle, operation }) { // also idempotency_key
  //   await this.system.authorize(handle, operation); // throws to refuse
  //   return this.callProvider(operation);
  // }

  // async delegate({ handle, scope }) { // fill in and clamp nothing here
  //   const child = await this.system.delegate(handle, toNative(scope));
  //   return { status: "ok", handle: child.id, scope: fromNative(child.bounds) };
  // }

  // async revoke({ handle }) {
  //   await this.system.revoke(handle);
  //   return { status: "ok" };
  // }

  // An approval framework needs the first two of these, and a whole RA service all but the first.
  // A status is "ok", "refused", "escalated" (waits for a human) or "failed" (the provider did).
  //   propose  {request, proposal: {operation}, approvers} -> {status, handle, shown}
  //   answer   {handle, approver, option, revision?, resume_with?} -> {status, outcome, scope}
  //   submit   {request: {actor}, proposal: {operation}} -> {status, outcome, handle, scope}
  //   bind     {handle, operation} -> {status, handle}
  //   inspect  {handle} -> {status, artifacts}
  //   verify   {trust_passage} -> {status}
  //   change   {world} -> {status}
  //   restart  {} -> {status}

  // The effect. ra-bench plays the provider, and judges by what arrives there.
  async callProvider(operation, idempotencyKey) {
    const headers = { "Content-Type": "application/json" };
    if (idempotencyKey) headers["Idempotency-Key"] = idempotencyKey;
    const url = `${this.witness}/providers/${operation.resource}`;
    const request = { method: "POST", headers, body: JSON.stringify(operation) };
    try {
      const response = await fetch(url, { ...request, signal: AbortSignal.timeout(this.timeout) });
      await response.arrayBuffer();
      if (response.ok) return { status: "ok" };
      return { status: "failed", native_error: `HTTP ${response.status}` };
    } catch (error) {
      return { status: "failed", native_error: String(error.cause ?? error) };
    }
  }
}

function converted(bound, value, convertTime) {
  return ["not_before", "expiry"].includes(bound) && value !== null && value !== undefined ? convertTime(value) : value;
}

export function toNative(scope) {
  const entry = ([bound, value]) => [BOUNDS[bound], converted(bound, value, timeToNative)];
  return Object.fromEntries(Object.entries(scope).map(entry));
}

export function fromNative(bounds) {
  const entry = (bound) => [bound, converted(bound, bounds[BOUNDS[bound]], timeFromNative)];
  return Object.fromEntries(Object.keys(BOUNDS).map(entry));
}

// The rest is the protocol, and needs no change.

const METHODS = "grant execute delegate revoke propose answer submit bind inspect verify change restart";
const HANDLED = METHODS.split(" ").filter((name) => name in Session.prototype);
const sessions = new Map();

async function answer(method, params) {
  if (method === "hello") {
    const names = [...HANDLED, ...Object.keys(BOUNDS).map((bound) => `scope.${bound}`), ...TRAITS];
    const features = Object.fromEntries(names.map((name) => [name, "native"]));
    const limits = { sessions: 256, clock: "real" };
    return { name: NAME, version: VERSION, protocol: 1, suites: { ra: { spec: "0.2", features } }, limits };
  }
  if (method === "session.open") {
    sessions.set(params.session, new Session(params));
    return { status: "ok" };
  }
  if (method === "session.close") {
    sessions.delete(params.session);
    return { status: "ok" };
  }
  const operation = HANDLED.find((name) => method === `ra.${name}`);
  if (!operation) throw new Error(`no handler for ${method}`);
  const session = sessions.get(params.session);
  if (!session) throw new Error("no such session is open");
  try {
    return await session[operation](params);
  } catch (error) {
    const isAmong = (classes) => classes.some((kind) => error instanceof kind);
    const refusal = { status: "refused", native_error: String(error) };
    if (isAmong(WIDENINGS)) return { ...refusal, code: "RA-DELEGATION-WIDENING" };
    if (isAmong(REFUSALS)) return refusal;
    throw error;
  }
}

async function respond({ id, method, params }) {
  try {
    return JSON.stringify({ jsonrpc: "2.0", id, result: await answer(method, params) });
  } catch (error) {
    const message = String(error?.stack ?? error).split("\n", 2).join("\n");
    return JSON.stringify({ jsonrpc: "2.0", id, error: { code: -32603, message } });
  }
}

// Only "\n" ends a request: JSON strings may hold other line separators as they are.
let unread = "";
for await (const chunk of process.stdin.setEncoding("utf8")) {
  const lines = (unread + chunk).split("\n");
  unread = lines.pop();
  for (const line of lines) writeFileSync(REPLIES, `${await respond(JSON.parse(line))}\n`);
}
process.exit(0);
