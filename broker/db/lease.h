/* Leases: a row belongs to its `lease_owner` until `lease_until`, by the database's clock, so the
 * work of a replica that has died passes to another.
 *
 * An operation, a visit of upkeep and a turn at the outbox are each leased to an owner from
 * lease_owner_new, and renewed here. The meter leases its clusters in the replica's name, and
 * renews them in its own round, so that they lapse if it hangs. */
#pragma once

#include "broker/db/db.h"

/* For statements. The one that takes a lease has the owner as $1 and the length as $2. */
#define LEASE_TAKE " lease_owner = $1, lease_until = now() + $2::interval"
#define LEASE_END " lease_owner = NULL, lease_until = NULL"
#define LEASE_IS_FREE " (lease_until IS NULL OR lease_until < now())"

#define RENEWALS_PER_LEASE 3

/* The owners that are at work in this replica. Any thread may use it. */
struct leases;

/* Lasts as long as the arena, and borrows the id. */
NEVER_NULL struct leases *leases_new(struct arena *arena, const char *replica_id);
/* A name for one claim, which begins with the replica's id. Its lease is renewed until the arena is
 * freed, so one that could not be given back runs out. */
NEVER_NULL const char *lease_owner_new(struct leases *leases, struct arena *arena);
/* For one thread to call often. Renews RENEWALS_PER_LEASE times in `length`, and after a failure at
 * the next call, so that an outage costs no lease that it does not outlast. */
void leases_keep(struct leases *leases, struct db_pool *pool, millis length);
