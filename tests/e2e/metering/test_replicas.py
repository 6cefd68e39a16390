"""Replicas share the clusters that they meter."""

import pytest

from support import eventually, pool

pytestmark = pytest.mark.brisk


def loads(broker):
    return sorted(count for count, in broker.sql(
        "SELECT count(*) FROM metered_runtimes WHERE lease_until > now() GROUP BY lease_owner"))


def all_observed_anew(broker):
    [(now,)] = broker.sql("SELECT now()")
    eventually(lambda: broker.sql("SELECT bool_and(observed_at > %s) FROM metered_runtimes", [now])
               == [(True,)], "proof from every cluster")


def test_a_new_replica_takes_its_share_and_misses_no_node(broker, garden, cluster_of):
    runtimes = [order.wait() for order in [broker.osb.provision([pool(max=3)]) for _ in range(4)]]
    all_observed_anew(broker)
    query = "SELECT * FROM meter_gaps WHERE blocking OR kind <> 'unlisted' ORDER BY id"
    gaps = broker.sql(query)

    broker.replica()
    for runtime in runtimes:
        garden.scale(runtime.name, "gpu", 3)
    eventually(lambda: loads(broker) == [2, 2], "an even share")
    for runtime in runtimes:
        eventually(lambda: len(cluster_of(runtime).nodes("gpu")) == 3, "the new nodes")
    all_observed_anew(broker)
    assert broker.sql("SELECT count(*), count(ended_at) FROM node_intervals"
                      " WHERE pool = 'gpu'") == [(12, 0)]
    assert broker.sql(query) == gaps

    for runtime in runtimes:
        garden.scale(runtime.name, "gpu", 2)
    eventually(lambda: broker.sql("SELECT count(ended_at) FROM node_intervals") == [(4,)],
               "both replicas to see their nodes go")
    assert loads(broker) == [2, 2]


def test_a_cluster_that_no_replica_has_room_for_is_metered_all_the_same(brokers):
    broker = brokers.start(max_clusters=2)
    for order in [broker.osb.provision([pool()]) for _ in range(3)]:
        order.wait()
    eventually(lambda: loads(broker) == [3] and "max-clusters" in broker.log_text(),
               "a lease to pass in which no other replica takes the third")
    all_observed_anew(broker)

    broker.replica()
    eventually(lambda: loads(broker) == [1, 2], "the new replica to take its share")
