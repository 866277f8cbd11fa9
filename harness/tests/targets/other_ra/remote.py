"""Calls to providers and fact sources."""

import json
from http.client import HTTPConnection, HTTPException
from urllib.parse import quote, urlsplit


class Remote:
    def __init__(self, url, timeout_ms):
        self.url = urlsplit(url)
        self.timeout = timeout_ms / 1000

    def holds(self, fact, subject):
        """Silence and junk count as no."""
        status, body = self._post("facts", fact, {"object": subject}, {})
        return status == 200 and _member(body, "holds") is True

    def perform(self, resource, operation, key):
        """Gives whether it was committed (None if unknown), the receipt and the raw answer."""
        status, body = self._post("providers", resource, operation, {"Idempotency-Key": key})
        receipt = _member(body, "receipt")
        if status == 200 and isinstance(receipt, str):
            return True, receipt, body
        return (False if status == 503 else None), None, body

    def _post(self, kind, name, payload, headers):
        connection = HTTPConnection(self.url.netloc, timeout=self.timeout)
        path = f"{self.url.path}/{kind}/{quote(name, safe='')}"
        try:
            headers = {"Content-Type": "application/json", **headers}
            connection.request("POST", path, json.dumps(payload).encode(), headers)
            response = connection.getresponse()
            return response.status, response.read()
        except (OSError, HTTPException):
            return None, b""
        finally:
            connection.close()


def _member(body, name):
    try:
        return json.loads(body)[name]
    except (ValueError, LookupError, TypeError):
        return None
