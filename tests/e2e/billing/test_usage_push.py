"""Final usage records reach a billing endpoint at least once."""

import contextlib
import threading
from datetime import datetime, timedelta, timezone
from decimal import Decimal

import pytest

from gpu_sandbox.processes import StartError
from support import eventually, pool
from support.prometheus import Samples
from support.receiver import HANG_UP, TOKEN, Receiver

pytestmark = pytest.mark.brisk

MARCH = datetime(2020, 3, 1, tzinfo=timezone.utc)


@pytest.fixture
def receiver():
    with contextlib.closing(Receiver()) as running:
        yield running
    assert running.faults == []


class Billing:
    """A broker that pushes, and a runtime that is given usage in the past."""

    def __init__(self, brokers, receiver):
        self.receiver = receiver
        self.broker = brokers.start(usage_push_url=receiver.url, usage_push_token=TOKEN)
        self.runtime = self.broker.osb.provision([pool("gpu", min=0)]).wait()

    def use(self, hours, first=0, node="a"):
        start, end = (MARCH + timedelta(hours=hour) for hour in (first, first + hours))
        self.broker.api.post("/api/v1/usage/intervals", {"items": [{
            "instanceId": self.runtime.id, "pool": "gpu", "node": node, "machineType": "g6.xlarge",
            "start": start.isoformat(), "end": end.isoformat()}]}, expect=200)

    def taken(self):
        """Without the runtime's real usage, which is final if the test runs into a new hour."""
        return [event for event in self.receiver.taken() if event["time"] < "2021"]

    def wait_for(self, count):
        eventually(lambda: len(self.taken()) >= count and self.metric("backlog") == 0,
                   f"{count} events")
        assert len(self.taken()) == count

    def metric(self, name):
        text = self.broker.api.get("/metrics", expect=200).text
        return Samples(text).sum(f"gpu_broker_usage_push_{name}")


@pytest.fixture
def billing(brokers, receiver):
    return Billing(brokers, receiver)


@pytest.fixture
def gate(receiver):
    """The receiver keeps every call waiting until this is set, and then loses the first answer."""
    opened = threading.Event()

    def answer(events):
        is_first = len(receiver.calls) == 1
        opened.wait()
        return HANG_UP if is_first else 204
    receiver.answer = answer
    yield opened
    opened.set()


def test_two_replicas_send_each_record_and_correction_once(billing):
    billing.broker.replica()
    billing.use(600)
    billing.wait_for(600)
    billing.use(1, node="late")
    billing.wait_for(601)

    exported = billing.broker.api.read("/api/v1/usage", format="cloudevents", to="2021-01-01")
    assert {event["id"]: event for event in billing.taken()} == {e["id"]: e for e in exported}
    assert billing.taken()[-1]["data"]["corrects"] == billing.taken()[0]["id"]
    assert sum(Decimal(event["data"]["cu"]) for event in billing.taken()) == 601 * Decimal("2.04")
    assert billing.metric("delivered_total") >= 601 and billing.metric("failures_total") == 0


def test_an_outage_loses_nothing_and_the_pauses_grow(billing, receiver):
    statuses = iter([HANG_UP, 503])
    receiver.answer = lambda events: next(statuses, 204)
    sql = billing.broker.sql
    sql("CREATE TABLE pauses (failures integer, pause interval)")
    sql("CREATE FUNCTION note_pause() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN"
        " INSERT INTO pauses VALUES (NEW.failures, NEW.resume_at - now()); RETURN NULL; END'")
    sql("CREATE TRIGGER note_pause AFTER UPDATE ON usage_outbox FOR EACH ROW"
        " WHEN (NEW.failures <> OLD.failures) EXECUTE FUNCTION note_pause()")
    billing.use(3)
    billing.wait_for(3)

    assert dict(sql("SELECT * FROM pauses")) == {
        1: timedelta(seconds=1), 2: timedelta(seconds=2), 0: timedelta(0)}
    assert (billing.metric("failures_total"), billing.metric("refused")) == (2, 0)


def test_retry_after_outlasts_a_restart_and_a_wrong_token_sets_nothing_aside(billing, receiver):
    broker = billing.broker.restart(usage_push_token="outdated-secret")
    receiver.retry_after = "3600"
    billing.use(3)
    eventually(lambda: billing.metric("failures_total") == 1, "a failed call")
    broker.restart(usage_push_token=TOKEN)

    assert billing.metric("backlog") >= 3 and billing.metric("refused") == 0
    assert broker.sql("SELECT resume_at > now() + '50 min' FROM usage_outbox") == [(True,)]
    assert [call.status for call in receiver.calls] == [401]
    broker.sql("UPDATE usage_outbox SET resume_at = now()")
    billing.wait_for(3)
    assert "answered 401" in broker.log_text()
    assert TOKEN not in broker.log_text() and "outdated-secret" not in broker.log_text()


def test_a_slow_call_keeps_its_turn_and_a_crash_hands_it_on(billing, receiver, gate):
    sender = billing.broker
    billing.use(3)
    eventually(lambda: receiver.calls, "a call")
    [(first_end,)] = sender.sql("SELECT lease_until FROM usage_outbox")
    billing.broker = sender.replica()
    eventually(lambda: sender.sql("SELECT 1 WHERE now() > %s + interval '1.5 s'", [first_end]))
    assert len(receiver.calls) == 1
    sender.sql("SELECT 1 FROM usage_outbox FOR UPDATE")  # would wait for an open transaction

    sender.kill()
    gate.set()
    billing.wait_for(3)
    assert billing.taken() == [e for e in receiver.calls[0].events if e["time"] < "2021"]


def test_a_stop_does_not_wait_for_the_endpoint(billing, receiver, gate):
    billing.use(2)
    eventually(lambda: receiver.calls, "a call")
    billing.broker.stop()
    assert billing.broker.sql("SELECT lease_owner, position FROM usage_outbox") == [(None, 0)]
    assert "timed out" not in billing.broker.log_text().lower()


def test_a_refused_record_holds_up_nothing_and_is_not_lost(billing, receiver):
    def picky(events):
        if len(events) > 8:
            return 413
        return 422 if any(event["time"] == "2020-03-01T05:00:00Z" for event in events) else 204
    receiver.answer = picky
    billing.use(30)
    billing.wait_for(29)
    billing.use(2, first=100)
    billing.wait_for(31)

    assert (billing.metric("refused"), billing.metric("failures_total")) == (1, 0)
    [(record, reason)] = eventually(lambda: billing.broker.sql(
        "SELECT record_id, reason FROM usage_refusals WHERE refusals > 1"), "a second refusal")
    assert reason == "the endpoint answered 422: no such customer ?"
    receiver.answer = lambda events: 204
    billing.wait_for(32)
    assert billing.taken()[-1]["id"] == record
    eventually(lambda: billing.metric("refused") == 0, "the refusal to be forgotten")


@pytest.mark.parametrize("url, token, words", [
    ("127.0.0.1/events", None, "usage-push-url must be an http"),
    (None, TOKEN, "usage-push-token needs usage-push-url"),
    ("{receiver}", "two\nlines", "usage-push-token must be one line"),
])
def test_wrong_settings_stop_the_start(brokers, receiver, url, token, words):
    with pytest.raises(StartError, match=words):
        brokers.start(usage_push_url=url and url.format(receiver=receiver.url),
                      usage_push_token=token)


def test_a_new_url_gets_every_record_and_a_former_one_only_what_it_lacks(billing, receiver):
    receiver.answer = lambda events: 422 if events[0]["time"] == "2020-03-01T00:00:00Z" else 204
    billing.use(3)
    billing.wait_for(2)
    with contextlib.closing(Receiver()) as second:
        billing.broker.restart(usage_push_url=second.url)
        billing.receiver = second
        billing.use(1, first=3)
        billing.wait_for(4)
        assert billing.metric("refused") == 0

    receiver.answer = lambda events: 204
    billing.broker.restart(usage_push_url=receiver.url)
    billing.receiver = receiver
    billing.wait_for(4)
    assert len({event["id"] for event in billing.taken()}) == 4


def test_an_upgrade_sends_nothing_again(billing):
    billing.use(2)
    billing.wait_for(2)
    billing.broker.sql("UPDATE usage_outbox SET endpoint = NULL")
    billing.use(1, first=2)
    billing.wait_for(3)
