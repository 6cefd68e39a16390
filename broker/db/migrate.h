#pragma once

#include "broker/db/db.h"

struct schema_state {
    int64_t version; /* 0: an empty database */
    int64_t due;     /* migrations that it lacks */
    bool read_only;
    bool may_create;
    int64_t max_connections; /* for this role */
};

/* Only reads. Refuses a database that db_migrate would refuse. */
MUST_CHECK enum status db_inspect(struct db *db, struct schema_state *state, struct error *err);

/* Applies the migrations that the database lacks, all or none, while other replicas wait.
 * Refuses a database that a newer release has migrated. */
MUST_CHECK enum status db_migrate(struct db *db, struct error *err);
