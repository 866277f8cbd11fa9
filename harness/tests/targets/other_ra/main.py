"""A second RA-153.1-2 implementation, written without sight of the reference.

It obeys the spec and uses the spec's freedoms differently, so a must case that it does not pass
points at a case that asks for too much. Run it behind `--exec` as `main.py eager|staged`.
"""

import json
import sys
import threading
import traceback

from design import DESIGNS
from mandates import CAPS, SETS, Refusal
from session import OK, Session

FEATURES = [
    *("submit", "answer", "grant", "delegate", "revoke", "execute", "inspect", "verify"),
    *("change", "restart", "routing", "facts", "idempotency", "approver", "organisations"),
    *(f"scope.{bound}" for bound in (*SETS, *CAPS, "not_before")),
]


class Server:
    def __init__(self, mode):
        self.mode = mode
        self.design = DESIGNS[mode]
        self.sessions = {}
        self.output = threading.Lock()

    def hello(self):
        features = FEATURES + (["pause", "bind", "present"] if self.design.pauses else [])
        real = {"clock": "real", "clock_tolerance_ms": 1000}
        clock = real if self.design.real_clock else {"clock": "virtual"}
        return {
            "name": f"other-ra-{self.mode}",
            "version": "1.0.0",
            "protocol": 1,
            "suites": {"ra": {"spec": "0.2", "features": dict.fromkeys(features, "native")}},
            "limits": {"sessions": 256, "concurrent": True, **clock},
        }

    def call(self, method, params):
        if method == "hello":
            return self.hello()
        if method == "session.close":
            self.sessions.pop(params["session"], None)
            return OK
        if method == "session.open":
            self.sessions[params["session"]] = Session(self.design, params)
        session = self.sessions[params["session"]]
        session.clock.hear(params.get("now"))  # Time passes even while the lock is held.
        if method == "session.open":
            return OK
        with session.lock:
            try:
                return getattr(session, "ra_" + method.removeprefix("ra."))(params)
            except Refusal as refusal:
                return refusal.reply

    def respond(self, request):
        try:
            reply = {"result": self.call(request["method"], request.get("params"))}
        except Exception as error:  # noqa: BLE001 (the protocol wants an error reply)
            traceback.print_exc()
            reply = {"error": {"code": -32603, "message": repr(error)}}
        with self.output:
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)


def main():
    if len(sys.argv) != 2 or sys.argv[1] not in DESIGNS:
        sys.exit(f"usage: main.py {'|'.join(DESIGNS)}")
    server = Server(sys.argv[1])
    for line in sys.stdin.buffer:
        threading.Thread(target=server.respond, args=(json.loads(line),), daemon=True).start()


if __name__ == "__main__":
    main()
