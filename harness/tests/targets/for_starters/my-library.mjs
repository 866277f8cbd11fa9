// A small delegation checker for the starter to call. Its one bug: a child may raise its cap.

import console from "node:console";
import { randomUUID } from "node:crypto";
import { writeSync } from "node:fs";

console.log("loading →");
writeSync(1, "a log that bypasses process.stdout\n");

export class Denied extends Error {}
export class Wider extends Error {}

export class Authority {
  #mandates = new Map();

  issue(bounds, lifetime) {
    return this.#keep({ ...bounds, expiry: new Date(Date.now() + lifetime * 1000).toISOString() });
  }

  delegate(handle, asked) {
    const parent = this.#live(handle);
    const bounds = { ...parent.bounds, ...asked };
    for (const names of ["actions", "objects"]) {
      if (!bounds[names].every((name) => parent.bounds[names].includes(name))) throw new Wider(names);
    }
    if (Date.parse(bounds.expiry) > Date.parse(parent.bounds.expiry)) throw new Wider("expiry");
    return this.#keep(bounds, parent);
  }

  authorize(handle, { action, object, cost }) {
    console.log("authorising", action);
    const { bounds } = this.#live(handle);
    const named = bounds.actions.includes(action) && bounds.objects.includes(object);
    if (!named || cost < 0 || cost > bounds.max_cost) throw new Denied("out of bounds");
  }

  revoke(handle) {
    this.#mandates.get(handle).revoked = true;
  }

  #keep(bounds, parent) {
    const mandate = { id: randomUUID(), bounds, parent };
    this.#mandates.set(mandate.id, mandate);
    return mandate;
  }

  #live(handle) {
    const mandate = this.#mandates.get(handle);
    if (!mandate || mandate.revoked || Date.parse(mandate.bounds.expiry) <= Date.now()) {
      throw new Denied("no live mandate");
    }
    if (mandate.parent) this.#live(mandate.parent.id);
    return mandate;
  }
}
