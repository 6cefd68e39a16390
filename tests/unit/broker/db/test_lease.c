#include <stdlib.h>

#include "broker/db/lease.h"
#include "broker/db/query.h"
#include "tests/unit/support.h"

static const struct {
    const char *table;
    const char *left; /* of the lease */
    bool at_work;
    bool renewed;
} leased[] = {
    {"operations", "1 min", true, true},   {"upkeep", "1 min", true, true},
    {"usage_outbox", "1 min", true, true}, {"operations", "-1 min", true, false},
    {"upkeep", "-1 min", true, true},      {"upkeep", "1 min", false, false},
};

TEST_EACH(a_lease_is_renewed_while_its_owner_is_at_work, leased)
{
    struct db_pool *pool = NULL;
    struct db *db = NULL;
    struct leases *leases = leases_new(arena, "replica");
    struct arena *work = arena_new();
    const char *owner = lease_owner_new(leases, leased[row].at_work ? arena : work);
    bool renewed = false;

    ck_assert(text_starts_with(lease_owner_new(leases, arena), "replica/"));
    ck_assert_msg(getenv("TEST_DATABASE_URL"), "TEST_DATABASE_URL is not set");
    assert_ok(db_pool_new(getenv("TEST_DATABASE_URL"), 1, &pool, err));
    assert_ok(db_acquire(pool, &db, err));
    assert_ok(db_execute_script(
        db,
        arena_printf(arena,
                     "CREATE TEMP TABLE operations (lease_owner text, lease_until timestamptz);"
                     "CREATE TEMP TABLE upkeep (LIKE operations);"
                     "CREATE TEMP TABLE usage_outbox (LIKE operations);"
                     "INSERT INTO %s VALUES ('%s', now() + '%s')",
                     leased[row].table, owner, leased[row].left),
        err));
    db_release(&db);
    arena_free(work);

    leases_keep(leases, pool, DAY);

    assert_ok(db_acquire(pool, &db, err));
    assert_ok(db_query_any(
        db,
        "SELECT FROM (TABLE operations UNION TABLE upkeep UNION TABLE usage_outbox) rows"
        " WHERE lease_until > now() + '1 hour'",
        NO_ARGS, &renewed, err));
    ck_assert_int_eq(renewed, leased[row].renewed);
    db_release(&db);
    db_pool_free(pool);
}

/* Runs `script`, lets the leases be kept, and tells whether the one operation's is long. */
static bool is_long_after(struct db_pool *pool, struct leases *leases, const char *script)
{
    struct db *db = NULL;
    bool is_long = false;
    assert_ok(db_acquire(pool, &db, test_error()));
    assert_ok(db_execute_script(db, script, test_error()));
    db_release(&db);
    leases_keep(leases, pool, DAY);
    assert_ok(db_acquire(pool, &db, test_error()));
    assert_ok(db_query_any(db, "SELECT FROM operations WHERE lease_until > now() + '1 hour'",
                           NO_ARGS, &is_long, test_error()));
    db_release(&db);
    return is_long;
}

TEST(only_a_renewal_that_failed_is_tried_again_at_once)
{
    struct db_pool *pool = NULL;
    struct leases *leases = leases_new(arena, "replica");
    const char *failing =
        arena_printf(arena,
                     "CREATE TEMP TABLE operations (lease_owner text, lease_until timestamptz);"
                     "CREATE TEMP TABLE upkeep (LIKE operations);"
                     "CREATE TEMP TABLE usage_outbox (LIKE operations);"
                     "INSERT INTO operations VALUES ('%s', now() + '1 min');"
                     "ALTER TABLE operations ADD CONSTRAINT outage CHECK (false) NOT VALID",
                     lease_owner_new(leases, arena));
    assert_ok(db_pool_new(getenv("TEST_DATABASE_URL"), 1, &pool, err));

    ck_assert(!is_long_after(pool, leases, failing));
    ck_assert(is_long_after(pool, leases, "ALTER TABLE operations DROP CONSTRAINT outage"));
    ck_assert(!is_long_after(pool, leases, "UPDATE operations SET lease_until = now() + '1 min'"));
    db_pool_free(pool);
}
