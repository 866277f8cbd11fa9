"""A session's time, as the design keeps it."""

from datetime import UTC, datetime, timedelta, timezone

ZONE = timezone(timedelta(hours=5, minutes=30))


class Clock:
    def __init__(self, real):
        self.real = real
        self.latest = datetime.fromtimestamp(0, UTC)

    def hear(self, text):
        if text:
            self.latest = max(self.latest, self.parse(text))

    def now(self):
        return self._kept(datetime.now(UTC)) if self.real else self.latest

    def parse(self, text):
        return self._kept(datetime.fromisoformat(text))

    def _kept(self, instant):
        return instant.replace(microsecond=0) if self.real else instant


def stamp(instant):
    return instant.astimezone(ZONE).isoformat()
