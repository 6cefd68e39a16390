#include "broker/service/catalog_guard.h"

#include "broker/store/catalogs.h"

#define CATALOG_CHANGED "CatalogChanged"
#define MOST_TRIES 3

enum status catalog_guard_hold(struct db *db, int64_t revision, struct error *err)
{
    int64_t *latest = ARENA_NEW(err->arena, int64_t);
    TRY(catalogs_hold(db, err->arena, latest, err));
    TRY(db_flush(db, err));
    return catalog_guard_check(revision, *latest, err);
}

enum status catalog_guard_check(int64_t revision, int64_t latest, struct error *err)
{
    if (revision == 0 || revision == latest)
        return ST_OK;
    error_clear(err);
    return error_set_code(err, ST_UNAVAILABLE, CATALOG_CHANGED,
                          "The catalog has just changed. Send the request again.");
}

enum status catalog_guard_run(lifecycle_action *action, struct broker *broker, struct arena *arena,
                              const struct lifecycle_request *request,
                              struct lifecycle_result *result, struct error *err)
{
    for (int tries = 1;; tries++) {
        *result = (struct lifecycle_result){0};
        enum status status = action(broker, arena, request, result, err);
        if (status == ST_OK || !text_equal(err->code, CATALOG_CHANGED) || tries == MOST_TRIES)
            return status;
        error_clear(err);
        if (broker_refresh_catalog(broker, err) != ST_OK)
            return error_set(err, ST_UNAVAILABLE, "This replica cannot load the latest catalog.");
    }
}
