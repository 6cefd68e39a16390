"""What keeps many orders and polls cheap. Their speed is for the benchmarks."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg2

from support import eventually, pool
from support.osb import Osb

ORDERS = 150


def test_an_order_on_a_new_database_does_not_read_the_earlier_ones(brokers):
    """PostgreSQL keeps the plans that it made for empty tables until it next analyses them."""
    broker = brokers.start(mode="api", database_connections=2)
    tables = ["instances", "operations", "events", "holds"]
    for table in tables:
        broker.sql(f"ALTER TABLE {table} SET (autovacuum_enabled = false)")
    broker.api.set_quota(100 * ORDERS)
    broker.api.set_allowance(100 * ORDERS)
    for _ in range(ORDERS):
        order = broker.osb.provision([pool()])
        # Only a repeat looks the id up.
        broker.osb.provision([pool()], instance_id=order.id, name=order.name)
    broker.stop()

    def statistics():
        return broker.sql(
            "SELECT relname, n_tup_ins, seq_tup_read + (SELECT sum(idx_tup_read)"
            " FROM pg_stat_user_indexes i WHERE i.relid = t.relid)"
            " FROM pg_stat_user_tables t WHERE relname = ANY(%s)", [tables])

    eventually(lambda: all(stored >= ORDERS for _, stored, _ in statistics()), "the statistics")
    assert [(name, read) for name, _, read in statistics() if read > 20 * ORDERS] == []


def test_polls_that_come_together_each_get_their_own_answer(brokers):
    broker = brokers.start(mode="api", database_connections=None)
    orders = [broker.osb.provision() for _ in range(10)]
    broker.sql("UPDATE operations SET description = id")
    cases = [(order.id, order.operation, 200) for order in orders]
    cases += [(orders[0].id, orders[1].operation, 400), (orders[0].id, "no-uuid", 404),
              ("nobody", orders[0].operation, 404)]

    def poll(seed):
        api = broker.osb.api.with_headers({})
        for instance, operation, status in random.Random(seed).choices(cases, k=40):
            answer = api.get(f"{broker.osb.path(instance)}/last_operation", expect=status,
                             params={"operation": operation})
            assert status != 200 or answer.json()["description"] == operation

    with ThreadPoolExecutor(16) as threads:
        list(threads.map(poll, range(16)))


def test_orders_that_come_together_get_exactly_the_room_that_there_is(brokers):
    broker = brokers.start(mode="api", database_connections=None)
    broker.api.set_quota(12 * 25)

    def order(number):
        osb = Osb(broker.basic.with_headers({"X-Request-Id": f"request-{number}"}))
        return osb.provision([pool()], instance_id=f"instance-{number}", expect=None).status

    with ThreadPoolExecutor(16) as threads:
        statuses = list(threads.map(order, range(40)))
    assert sorted(statuses) == [202] * 25 + [400] * 15
    assert broker.api.quota()["reserved"] == 12 * 25
    assert set(broker.sql("SELECT instance_id, request_id FROM instances JOIN operations"
                          " USING (runtime_id)")) == {
        (f"instance-{number}", f"request-{number}")
        for number, status in enumerate(statuses) if status == 202}


def test_a_locked_bucket_holds_up_only_its_own_orders(sandbox, brokers):
    broker = brokers.start(mode="api", database_connections=None)
    broker.osb.provision()
    waiting = ("SELECT count(*) FROM pg_stat_activity"
               " WHERE datname = current_database() AND wait_event_type = 'Lock'")
    with ThreadPoolExecutor(4) as threads, \
            closing(psycopg2.connect(sandbox.postgres.url(broker.database))) as frozen:
        frozen.cursor().execute("SELECT FROM ledger WHERE owner = 'aws-shared' FOR UPDATE")
        held = [threads.submit(Osb(broker.basic.with_headers({})).provision) for _ in range(4)]
        eventually(lambda: broker.sql(waiting) == [(4,)], "the orders to wait, each on its own")
        broker.osb.provision(plan="gcp")
        frozen.rollback()
        assert [order.result().status for order in held] == [202] * 4
