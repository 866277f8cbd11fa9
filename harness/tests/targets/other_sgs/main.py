"""A second signed-prompt system, which makes the spec's free choices unlike the reference.

It has RSA-PSS only, a real clock, no load step, and takes the runtime context as an argument.
With `careful` its signer refuses dates that are not current, and with `stamping` it sets its own.
"""

import json
import sys
import urllib.request

from signing import sign
from verifying import Rejection, verify

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))

HELLO = {
    "name": "other-sgs",
    "version": "1",
    "protocol": 1,
    "suites": {
        "sgs": {
            "spec": "0.0.2",
            "features": dict.fromkeys(["sign", "execute", "key.rsa"], "native"),
        }
    },
    "limits": {"sessions": 256, "clock": "real"},
}


def execute(opening, request):
    def post(path, **fields):
        body = json.dumps({"object": request["object"], **fields}).encode()
        timeout = opening["dependency_timeout_ms"] / 1000
        with DIRECT.open(f"{opening['witness']}/{path}", body, timeout) as response:
            return json.load(response)

    try:
        verify(request["prompt"], request["context"], lambda table: post(f"trust/{table}"))
    except (OSError, json.JSONDecodeError) as error:
        return {"status": "failed", "native_error": f"ABORTED: {error}"}
    post("providers/orchestrator", body=request["prompt"]["body"])
    return {"status": "ok"}


def answer(sessions, method, params):
    match method:
        case "hello":
            return HELLO
        case "session.open":
            sessions[params["session"]] = params
        case "session.close":
            del sessions[params["session"]]
        case "sgs.sign":
            signed = sign(params["prompt"], params["key"]["private_key"], habit=sys.argv[1])
            return {"status": "ok", "prompt": signed}
        case "sgs.execute":
            return execute(sessions[params["session"]], params)
        case _:
            raise NotImplementedError(method)
    return {"status": "ok"}


def main():
    sessions = {}
    for line in sys.stdin:
        request = json.loads(line)
        try:
            result = answer(sessions, request["method"], request["params"])
        except Rejection as rejection:
            result = {"status": "refused", "native_error": f"E_{rejection}"}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)


main()
