// Runs your service for one session, and calls it. It needs no change.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import { Failed, Refused } from "./ra-wire.mjs";

const { fetch, process } = globalThis;

const CODES = ["RA-DELEGATION-WIDENING", "RA-SECURITY-CONTEXT-MISMATCH"];
const MILLISECONDS_TO_STOP = 2000;
// From choosing a port until the service has bound it, another session could choose the same one.
const portsBeingBound = new Set();

// One process of your service, with a folder of its own. Your `Session` extends it.
export class Service {
  // These are filled in, in both: {port}, {folder}, {witness}, {timeout_ms} and {timeout_s}.
  command = [];
  variables = {};
  // The service is ready once this path is answered with a status below 500.
  health = "/";
  // The HTTP statuses that are decisions, and those that mean that a provider failed.
  refusals = [];
  failures = [];

  // The documents that tell the service about the world, by their names in the folder.
  files() {
    return {};
  }

  // Has the running service read its files again.
  async reload() {
    await this.restart();
  }

  async open(opening) {
    this.witness = opening.witness;
    this.timeoutMs = opening.dependency_timeout_ms;
    this.folder = mkdtempSync(join(tmpdir(), "ra-bench-service-"));
    await this.change(opening);
  }

  async change({ world }) {
    for (const [name, document] of Object.entries(this.files(world))) {
      const path = join(this.folder, name);
      // YAML parsers read JSON too.
      writeFileSync(`${path}.draft`, typeof document === "string" ? document : JSON.stringify(document));
      renameSync(`${path}.draft`, path);
    }
    await (this.running ? this.reload() : this.restart());
  }

  async restart() {
    await this.stop();
    this.port = await freePort();
    const variables = Object.entries(this.variables).map(([name, value]) => [name, this.filled(value)]);
    const [program, ...words] = this.command.map((word) => this.filled(word));
    const env = { ...process.env, ...Object.fromEntries(variables) };
    const child = spawn(program, words, { env, stdio: ["ignore", "ignore", "inherit"], detached: true });
    try {
      await once(child, "spawn");
      this.running = { child, ended: once(child, "exit") };
      while (!(await this.request(this.health).then(({ status }) => status < 500, () => false))) {
        const end = child.exitCode ?? child.signalCode;
        if (end !== null) throw new Error(`\`${this.command.join(" ")}\` ended with ${end} as it began`);
        await pause(20);
      }
    } finally {
      portsBeingBound.delete(this.port);
    }
  }

  filled(text) {
    const { port, folder, witness, timeoutMs } = this;
    const values = { port, folder, witness, timeout_ms: timeoutMs, timeout_s: timeoutMs / 1000 };
    return String(text).replaceAll(/{(\w+)}/g, (whole, name) => (Object.hasOwn(values, name) ? values[name] : whole));
  }

  // A POST of `body` as JSON, or a GET without one. `path` may start with another method.
  async request(path, body, headers = {}) {
    const [address, method = body === undefined ? "GET" : "POST"] = path.split(" ").reverse();
    const sent = { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json", ...headers } };
    const response = await fetch(`http://127.0.0.1:${this.port}${address}`, sent);
    return { status: response.status, text: await response.text() };
  }

  // As `request`, but gives the JSON of a success, and ends the handler otherwise.
  async call(path, body, headers) {
    const { status, text } = await this.request(path, body, headers);
    if (this.refusals.includes(status)) throw new Refused(text, CODES.find((code) => text.includes(code)));
    if (this.failures.includes(status)) throw new Failed(text);
    if (status >= 300) throw new Error(`HTTP ${status} for ${path}: ${text}`);
    return JSON.parse(text || "null");
  }

  // Ends the process and whatever it started.
  async stop() {
    if (!this.running) return;
    const { child, ended } = this.running;
    this.running = undefined;
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      try {
        process.kill(process.platform === "win32" ? child.pid : -child.pid, signal);
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
      await Promise.race([ended, pause(MILLISECONDS_TO_STOP, null, { ref: false })]);
    }
  }

  async close() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  if (portsBeingBound.has(port)) return freePort();
  portsBeingBound.add(port);
  return port;
}

// A copy in which each key in `names`, at any depth, has its new name.
export function renamed(document, names) {
  if (Array.isArray(document)) return document.map((item) => renamed(item, names));
  if (document === null || typeof document !== "object") return document;
  const entry = ([key, value]) => [Object.hasOwn(names, key) ? names[key] : key, renamed(value, names)];
  return Object.fromEntries(Object.entries(document).map(entry));
}

// A copy in which each value under a key in `ways`, or in a list there, went through it.
export function converted(document, ways, key = "") {
  if (Array.isArray(document)) return document.map((item) => converted(item, ways, key));
  if (document === null) return null;
  if (typeof document !== "object") return Object.hasOwn(ways, key) ? ways[key](document) : document;
  return Object.fromEntries(Object.entries(document).map(([own, value]) => [own, converted(value, ways, own)]));
}

// Artifacts under R0 to R6, as `inspect` gives them.
export function byKind(artifacts) {
  const kinds = {};
  for (const artifact of artifacts) (kinds[artifact.meta.artifact_type.slice(0, 2)] ??= []).push(artifact);
  return kinds;
}

// The reply for a new R4 that has not been executed, with its fields as the spec names them.
export function decision({ outcome, scope, expiry }, handle) {
  const status = { EXECUTE: "ok", ESCALATE: "escalated" }[outcome] ?? "refused";
  return { status, outcome, handle, scope: outcome === "EXECUTE" ? { ...scope, expiry } : null };
}
