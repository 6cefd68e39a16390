#include "broker/core/catalog_guard.h"

#include "broker/catalog/catalogs_store.h"

enum status catalog_guard_hold(struct db *db, int64_t revision, struct error *err)
{
    int64_t *latest = ARENA_NEW(err->arena, int64_t);
    TRY(catalogs_latest_number(db, err->arena, latest, err));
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
