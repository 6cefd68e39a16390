/* Reaching a runtime's own cluster, with short-lived credentials from Gardener. */
#pragma once

#include "broker/core/broker.h"
#include "broker/kube/client.h"

/* The cache behind cluster_connect. It lasts as long as the arena; clients in use stay valid. */
NEVER_NULL struct cluster_clients *cluster_clients_new(struct arena *arena);
/* For shutdown: calls to clusters, in progress or later, fail at once. */
void cluster_clients_cancel(struct cluster_clients *clients);

/* An administrator's client that lives as long as the arena. Its credentials expire, so whoever
 * retains it connects again every few minutes and after a 401; that is cheap, and gives the same
 * client until it is renewed. ST_UNAVAILABLE while the Shoot has no address, ST_NOT_FOUND when
 * the runtime's Shoot is gone, ST_UNPROCESSABLE when it lacks the runtime's marks. */
MUST_CHECK enum status cluster_connect(struct broker *broker, struct arena *arena,
                                       struct shoot_ref shoot, struct kube_client **cluster,
                                       struct error *err);
/* The same, but a Shoot without those marks gives a viewer's client. */
MUST_CHECK enum status cluster_connect_to_read(struct broker *broker, struct arena *arena,
                                               struct shoot_ref shoot, struct kube_client **cluster,
                                               struct error *err);
/* Drops the cached client. One that was answered with 401 is dropped without this call. */
void cluster_forget(struct broker *broker, struct shoot_ref shoot);
