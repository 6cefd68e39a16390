"""What a benchmark is given: brokers as production runs them, and a plain client."""

import contextlib
import http.client
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gpu_sandbox.sandbox import Sandbox
from support import pool, unique
from support.brokers import Broker, Brokers
from support.osb import Osb

BOUNDLESS = 10 ** 9
# Undoes what the tests change.
_DEFAULTS = dict.fromkeys(["lease_seconds", "poll_seconds", "retry_seconds", "upkeep_seconds",
                           "log_level"])


def order_path(instance_id: str) -> str:
    return f"/v2/service_instances/{instance_id}?accepts_incomplete=true"


def poll_path(instance_id: str, operation: str) -> str:
    return f"/v2/service_instances/{instance_id}/last_operation?operation={operation}"


class Client:
    """An operator on one open connection.

    The tests' own client would add its checks to each time, and so flatter every ratio.
    """

    def __init__(self, broker: Broker) -> None:
        self.url = broker.url
        self.headers = {"Authorization": str(broker.api.headers["Authorization"]),
                        "Content-Type": "application/json", "X-Broker-API-Version": "2.17"}
        self._connection = http.client.HTTPConnection("127.0.0.1", broker.port)

    def send(self, method: str, path: str, body: bytes | None = None, expect: int = 200) -> bytes:
        self._connection.request(method, path, body, self.headers)
        answer = self._connection.getresponse()
        text = answer.read()
        assert answer.status == expect, text
        return text

    def order(self, name: str | None = None) -> str:
        """Orders a runtime with a GPU pool, and gives the path that polls its operation."""
        name = name or unique()
        body = encode(Osb.provision_body([pool()], name=name))
        answer = self.send("PUT", order_path(name), body, expect=202)
        return poll_path(name, json.loads(answer)["operation"])

    def state(self, poll: str) -> str:
        state = json.loads(self.send("GET", poll))["state"]
        assert state != "failed", poll
        return state

    def close(self) -> None:
        """The next request connects again. The broker closes a connection that idles."""
        self._connection.close()


def encode(body: Any) -> bytes:
    return json.dumps(body, separators=(",", ":")).encode()


@dataclass
class Bench:
    sandbox: Sandbox
    brokers: Brokers
    folder: Path
    clusters: int
    minutes: float
    cleanup: contextlib.ExitStack = field(default_factory=contextlib.ExitStack)

    def start(self, **settings: Any) -> Broker:
        """A seeded broker with its own database and, but for the keywords, default settings."""
        broker = self.brokers.start(**(_DEFAULTS | settings))
        self.cleanup.callback(self.sandbox.postgres.drop_database, broker.database)
        self.cleanup.callback(broker.stop)
        return broker

    def start_roomy(self, **settings: Any) -> Broker:
        """Also with room for any number of Client.order."""
        broker = self.start(**settings)
        broker.api.set_quota(BOUNDLESS)
        broker.api.set_allowance(BOUNDLESS)
        return broker

    def client(self, broker: Broker) -> Client:
        return self.cleanup.enter_context(contextlib.closing(Client(broker)))
