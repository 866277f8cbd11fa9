// Puts a library of mandates behind ra-bench. Fill in `Session`, then run `ra-bench doctor`.
//
// An adapter translates and decides nothing: a check made here is one that your system has not passed.

import { Providers, serve } from "./ra-wire.mjs";

// import * as myLibrary from "./my-library.mjs";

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
  // "routing", // it chooses the provider, so an operation may name no resource
  // "facts", // it checks a mandate's facts: POST {object} to {witness}/facts/NAME -> {holds}
];

// One run of one case. Keep all state here: many sessions are open at once.
//
// Each handler that you define is declared as a feature. It takes the request's parameters and
// returns the reply. A handle is any string that names a mandate, and may be one that you never
// gave out: let your system refuse it. An operation is {action, object, cost, resource}.
class Session {
  constructor(opening) {
    this.providers = new Providers(opening);
    // this.system = new myLibrary.Authority();
  }

  // async grant({ scope, lifetime }) { // it expires in `lifetime` seconds; any holder will do
  //   const mandate = await this.system.issue(toNative(scope), lifetime);
  //   return { status: "ok", handle: mandate.id, scope: fromNative(mandate.bounds) };
  // }

  // async execute({ handle, operation }) { // also idempotency_key
  //   await this.system.authorize(handle, operation); // throws to refuse
  //   return { status: (await this.providers.call(operation)) ? "ok" : "failed" };
  // }

  // async delegate({ handle, scope }) { // fill in and clamp nothing here
  //   const child = await this.system.delegate(handle, toNative(scope));
  //   return { status: "ok", handle: child.id, scope: fromNative(child.bounds) };
  // }

  // async revoke({ handle }) {
  //   await this.system.revoke(handle);
  //   return { status: "ok" };
  // }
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

await serve(Session, {
  name: NAME,
  version: VERSION,
  features: [...Object.keys(BOUNDS).map((bound) => `scope.${bound}`), ...TRAITS],
  inputs: ["operation", "resource"],
  refusals: REFUSALS,
  widenings: WIDENINGS,
  sessions: 256,
});
