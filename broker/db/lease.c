#include "broker/db/lease.h"

#include "broker/db/query.h"
#include "common/log.h"
#include "common/sync.h"
#include "common/text/encoding.h"

/* A locked row is renewed the next time: waiting for it could deadlock. */
#define RENEW(table, condition)                                                                    \
    " UPDATE " table " SET lease_until = now() + $2::interval WHERE lease_owner IN"                \
    " (SELECT lease_owner FROM " table " WHERE lease_owner = ANY ($1::text[]) AND " condition      \
    "  FOR NO KEY UPDATE SKIP LOCKED)"
/* Once the lease of a cancelled operation has run out, the next one may have begun. */
#define RENEW_OPERATIONS RENEW("operations", "lease_until >= now()")
#define RENEW_VISITS RENEW("upkeep", "true")
#define RENEW_OUTBOX RENEW("usage_outbox", "true")

struct leases {
    const char *replica_id;
    pthread_mutex_t mutex;
    json_t *owners;  /* a set */
    millis renew_at; /* on the monotonic clock */
    bool is_failing;
};

struct lease_owner {
    struct leases *leases;
    const char *name;
};

struct leases *leases_new(struct arena *arena, const char *replica_id)
{
    struct leases *leases = ARENA_NEW(arena, struct leases);
    *leases = (struct leases){replica_id, PTHREAD_MUTEX_INITIALIZER,
                              .owners = arena_json(arena, json_object())};
    return leases;
}

static void forget_owner(void *resource)
{
    const struct lease_owner *owner = resource;
    LOCK_SCOPE(&owner->leases->mutex);
    json_object_del(owner->leases->owners, owner->name);
}

const char *lease_owner_new(struct leases *leases, struct arena *arena)
{
    struct lease_owner *owner = ARENA_NEW(arena, struct lease_owner);
    *owner = (struct lease_owner){
        leases, arena_printf(arena, "%s/%s", leases->replica_id, uuid_new(arena))};
    arena_on_free(arena, forget_owner, owner);
    LOCK_SCOPE(&leases->mutex);
    json_object_set_new(leases->owners, owner->name, json_true());
    return owner->name;
}

static string_list owners_at_work(struct leases *leases, struct arena *arena)
{
    string_list names = {0};
    const char *name = NULL;
    json_t *unused = NULL;
    LOCK_SCOPE(&leases->mutex);
    json_object_foreach(leases->owners, name, unused)
        strings_add(arena, &names, arena_strdup(arena, name));
    return names;
}

static enum status renew(struct leases *leases, struct db_pool *pool, struct arena *arena,
                         millis length, struct error *err)
{
    string_list owners = owners_at_work(leases, arena);
    if (owners.count == 0)
        return ST_OK;
    auto_db *db = NULL;
    TRY(db_acquire(pool, &db, err));
    return db_execute(
        db, "WITH running AS (" RENEW_OPERATIONS "), visits AS (" RENEW_VISITS ")" RENEW_OUTBOX,
        ARGS(sql_array(arena, &owners), sql_interval(arena, length)), err);
}

void leases_keep(struct leases *leases, struct db_pool *pool, millis length)
{
    millis began = clock_monotonic();
    if (began < leases->renew_at)
        return;
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    bool failed = renew(leases, pool, arena, length, &err) != ST_OK;
    if (!failed)
        leases->renew_at = began + length / RENEWALS_PER_LEASE;
    else if (!leases->is_failing)
        log_warn("cannot renew leases: %s", err.description);
    leases->is_failing = failed;
}
