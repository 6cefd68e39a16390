"""Orders that arrive together get the answers that they would have got alone."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import psycopg2
import pytest

from support import eventually, pool
from support.osb import Osb

VCPUS = 12  # of pool()


def at_once(broker, orders):
    """Each order is the keywords of Osb.provision."""
    together = threading.Barrier(len(orders))

    def send(keywords):
        osb = Osb(broker.basic.with_headers({}))
        together.wait()
        return osb.provision(expect=None, **keywords)

    with ThreadPoolExecutor(len(orders)) as threads:
        return list(threads.map(send, orders))


def statuses(answers):
    return sorted(answer.status for answer in answers)


@pytest.fixture
def broker(brokers):
    broker = brokers.start(mode="api", database_connections=None)
    broker.api.set_quota(100 * VCPUS)
    broker.api.set_allowance(100)
    return broker


def test_orders_that_just_fit_all_pass(broker):
    broker.api.set_quota(8 * VCPUS)
    assert statuses(at_once(broker, [{"pools": [pool()]}] * 8)) == [202] * 8
    assert broker.api.quota()["reserved"] == 8 * VCPUS


def test_orders_that_each_fit_alone_do_not_pass_the_quota_together(broker):
    broker.api.set_quota(3 * VCPUS)
    assert statuses(at_once(broker, [{"pools": [pool()]}] * 8)) == [202] * 3 + [400] * 5
    assert broker.api.quota()["reserved"] == 3 * VCPUS


def test_each_global_account_gets_the_default_allowance_once(broker):
    broker.api.set_allowance(2)
    orders = [{"pools": [pool()], "context": {"globalaccount_id": name}} for name in "abababab"]
    answers = at_once(broker, orders)
    assert statuses(answers[::2]) == statuses(answers[1::2]) == [202, 400, 400, 400]


def test_twins_with_room_for_one_all_get_its_operation(broker):
    broker.api.set_quota(VCPUS)
    answers = at_once(broker, [{"pools": [pool()], "instance_id": "twin", "name": "twin"}] * 8)
    assert statuses(answers) == [202] * 8
    assert len({answer.operation for answer in answers}) == 1
    assert broker.api.quota()["reserved"] == VCPUS


def test_repeats_among_new_orders_cost_those_no_second_try(broker):
    repeat = {"pools": [pool()], "instance_id": "old", "name": "old"}
    first = broker.osb.provision(**repeat)
    answers = at_once(broker, [repeat, {"pools": [pool()]}] * 6)
    assert statuses(answers) == [202] * 12
    assert {answer.operation for answer in answers[::2]} == {first.operation}
    # An insert that is rolled back would leave a hole among the positions.
    assert broker.sql("SELECT count(*), max(position) - min(position) + 1,"
                      " count(DISTINCT xmin::text) FROM instances") == [(7, 7, 7)]


@contextmanager
def relay(port, lose_commit):
    """Gives a port that leads to `port`. Setting the event cuts off the next answer to a COMMIT."""
    def copy(source, target, answers):
        with suppress(OSError):
            while data := source.recv(65536):
                if answers and lose_commit.is_set() and b"COMMIT\0" in data:
                    lose_commit.clear()
                    break
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def serve(client):
        with client, socket.create_connection(("127.0.0.1", port)) as server:
            threading.Thread(target=copy, args=(client, server, False), daemon=True).start()
            copy(server, client, True)

    def accept():
        with suppress(OSError):
            while True:
                threading.Thread(target=serve, args=(listener.accept()[0],), daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        try:
            yield listener.getsockname()[1]
        finally:
            listener.shutdown(socket.SHUT_RDWR)


def test_an_order_whose_commit_gets_no_answer_is_stored_once_and_announced(sandbox, brokers):
    database, port = brokers.database(seeded=True), sandbox.postgres.daemon.port
    url = sandbox.postgres.url(database)
    lose_commit = threading.Event()
    with relay(port, lose_commit) as relayed, closing(psycopg2.connect(url)) as listener:
        broker = brokers.start(database, mode="api",
                               database_url=url.replace(f":{port}/", f":{relayed}/"))
        listener.autocommit = True
        listener.cursor().execute("LISTEN gpu_broker")
        lose_commit.set()
        order = broker.osb.provision([pool()])
        assert not lose_commit.is_set()
        assert broker.sql("SELECT id::text FROM operations") == [(order.operation,)]
        assert broker.api.quota()["reserved"] == VCPUS

        def announced():
            listener.poll()
            return listener.notifies

        eventually(announced, "the announcement")
        broker.stop()
