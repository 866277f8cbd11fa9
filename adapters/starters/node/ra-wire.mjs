// ra-bench's adapter protocol, on stdin and stdout. It needs no change. Import it first.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const { AbortSignal, fetch, process } = globalThis;

// Replies keep the real stdout, as descriptor 3. Whatever else is printed, by anyone, goes to stderr.
// Node cannot move a descriptor, so the adapter runs itself again.
const REPLIES = 3;
if (!process.argv.includes("--redirected")) {
  const again = [...process.execArgv, ...process.argv.slice(1), "--redirected"];
  process.exit(spawnSync(process.execPath, again, { stdio: [0, 2, 2, 1] }).status ?? 1);
}

const METHODS = "grant execute delegate revoke propose answer submit bind inspect verify change restart";
const INPUTS = "content documents secrets extensions message reasoning claims resource revision resume_with operation";

// Ends a handler with a status other than "ok". `words` are your system's own.
class Reply extends Error {
  constructor(words, code) {
    super(words);
    this.result = { status: new.target.status, native_error: words, code };
  }
}

// Your system decided against the request.
export class Refused extends Reply {
  static status = "refused";
}

// Your system tried, and a provider or a source did not confirm it.
export class Failed extends Reply {
  static status = "failed";
}

// Your system cannot express this world, rule or mandate. The case is skipped.
export class Unsupported extends Reply {
  static status = "unsupported";
}

// The providers that ra-bench plays. It judges by what arrives there.
export class Providers {
  constructor(opening) {
    this.witness = opening.witness;
    this.timeout = opening.dependency_timeout_ms;
  }

  // Whether the provider confirmed the operation.
  call = async (operation, idempotencyKey) => {
    const headers = { "Content-Type": "application/json" };
    if (idempotencyKey) headers["Idempotency-Key"] = idempotencyKey;
    const url = `${this.witness}/providers/${operation.resource}`;
    // A redirect could lead to a provider that is not admissible.
    const request = { method: "POST", redirect: "error", headers, body: JSON.stringify(operation) };
    try {
      const response = await fetch(url, { ...request, signal: AbortSignal.timeout(this.timeout) });
      await response.arrayBuffer();
      return response.ok;
    } catch {
      return false;
    }
  };
}

// Answers requests until stdin ends. Each handler of `Session` is declared as a feature, besides
// `features`. Any input that is not among `inputs` is declared absent.
export async function serve(Session, settings) {
  const { name, version, features = [], inputs = [], refusals = [], widenings = [], ...limits } = settings;
  const handled = METHODS.split(" ").filter((method) => method in Session.prototype);
  const declared = Object.fromEntries([
    ...INPUTS.split(" ").map((input) => [`input.${input}`, "absent"]),
    ...[...handled, ...features, ...inputs.map((input) => `input.${input}`)].map((own) => [own, "native"]),
  ]);
  const sessions = new Map();

  async function open(params) {
    const session = new Session(params);
    try {
      await session.open?.(params);
    } catch (error) {
      await session.close?.();
      throw error;
    }
    sessions.set(params.session, session);
  }

  async function close(id) {
    const session = sessions.get(id);
    sessions.delete(id);
    await session?.close?.();
  }

  async function answer(method, params) {
    const done = { status: "ok" };
    if (method === "hello") {
      const suites = { ra: { spec: "0.2", features: declared } };
      return { name, version, protocol: 1, suites, limits: { clock: "real", ...limits } };
    }
    if (method === "session.open") return open(params).then(() => done);
    if (method === "session.close") return close(params.session).then(() => done);
    const handler = handled.find((own) => method === `ra.${own}`);
    if (!handler) throw new Error(`no handler for ${method}`);
    if (!sessions.has(params.session)) throw new Error("no such session is open");
    // These have nothing to tell. From any other handler, silence is a mistake and not an "ok".
    const isPlain = ["change", "restart", "revoke"].includes(handler);
    return (await sessions.get(params.session)[handler](params)) ?? (isPlain ? done : null);
  }

  function decision(error) {
    const isAmong = (classes) => classes.some((kind) => error instanceof kind);
    if (error instanceof Reply) return error.result;
    if (isAmong(widenings)) return new Refused(String(error), "RA-DELEGATION-WIDENING").result;
    if (isAmong(refusals)) return new Refused(String(error)).result;
    throw error;
  }

  async function respond({ id, method, params }) {
    let line;
    try {
      line = JSON.stringify({ jsonrpc: "2.0", id, result: await answer(method, params).catch(decision) });
    } catch (error) {
      const message = String(error?.stack ?? error).split("\n", 2).join("\n");
      line = JSON.stringify({ jsonrpc: "2.0", id, error: { code: -32603, message } });
    }
    writeFileSync(REPLIES, `${line}\n`);
  }

  // Only "\n" ends a request: JSON strings may hold other line separators as they are.
  let unread = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines = (unread + chunk).split("\n");
    unread = lines.pop();
    for (const line of lines) {
      const responding = respond(JSON.parse(line));
      if (!limits.concurrent) await responding;
    }
  }
  await Promise.all([...sessions.keys()].map(close));
  process.exit(0);
}
