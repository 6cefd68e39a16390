/* Where billing starts and stops, and how what is metered comes to be booked. Each step leaves a
 * row that the next one finds, so any replica may take it, and a crash between two loses nothing.
 *
 *   Cause                    Taken by                 Effect
 *   a Shoot has an address   metering_follow_shoot    instances.cluster_ready_at is set
 *   that column is set       followers_lease          one replica's meter watches the cluster
 *   a Node is seen, or goes  nodes_record             node_intervals, from the Node's creation
 *   a volume is seen         volumes_record           volume_intervals
 *   the watch gives a proof  nodes_prove              open intervals count up to observed_at
 *   an interval changes      triggers on both tables  unbooked_spans; no writer can forget it
 *   a span's hour is proven  books_settle_due         usage_records, priced and final
 *   a record is final        outbox_push              it is sent to usage-push-url
 *
 * Billing pauses when metering_follow_shoot finds the Shoot hibernated or gone, and ends with
 * metering_end. docs/metering.md has the rules. */
#pragma once

#include "broker/db/db.h"
#include "common/formats/json.h"

/* Both are for the caller's transaction, and safe to repeat. */

/* `shoot` is NULL once Gardener has confirmed that it is gone. */
MUST_CHECK enum status metering_follow_shoot(struct db *db, const char *runtime_id,
                                             const json_t *shoot, millis seen_at,
                                             struct error *err);
/* For a runtime whose deletion has succeeded. */
MUST_CHECK enum status metering_end(struct db *db, const char *runtime_id, millis at,
                                    struct error *err);
