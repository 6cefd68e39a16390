#include "broker/runtime/stored_holds.h"

#include "broker/clouds/cloud.h"
#include "broker/instance/runtime.h"
#include "broker/quota/ledger_store.h"

#define RUNTIMES_PER_PASS 50

bool stored_holds_are_incomplete(struct arena *arena, const hold_list *held)
{
    string_list markers = cloud_bucket_markers(arena);
    FOR_EACH(hold, held) {
        if (strings_contain(&markers, hold->key.bucket))
            return false;
    }
    return true;
}

static enum status complete_holds(struct db *db, const char *runtime_id, bool *completed,
                                  struct error *err)
{
    auto_arena *arena = arena_new();
    struct runtime runtime = {.arena = arena, .db = db};
    hold_list held = {0};
    TRY(runtime_lock(&runtime, runtime_id, err));
    TRY(runtime_settle(&runtime, err));
    TRY(ledger_holds(db, arena, runtime_id, &held, err));
    *completed |= !stored_holds_are_incomplete(arena, &held);
    return db_commit(db, err);
}

enum status stored_holds_complete(struct broker *broker, bool *more, struct error *err)
{
    auto_arena *arena = arena_new();
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    string_list markers = cloud_bucket_markers(arena);
    string_list runtime_ids = {0};
    TRY(ledger_holders_without(db, arena, &markers, RUNTIMES_PER_PASS, &runtime_ids, err));
    /* A damaged spec stays as it is, and is no reason to come back at once. */
    FOR_EACH(runtime_id, &runtime_ids)
        TRY(complete_holds(db, *runtime_id, more, err));
    return ST_OK;
}
