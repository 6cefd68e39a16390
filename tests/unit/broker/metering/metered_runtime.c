#include "tests/unit/broker/metering/metered_runtime.h"

#include <stdlib.h>

#include "broker/db/migrate.h"
#include "broker/instance/instances_store.h"
#include "broker/metering/followers_store.h"
#include "broker/metering/gaps_store.h"
#include "broker/metering/nodes_shoot_store.h"
#include "broker/metering/nodes_store.h"

struct db *db;

static void close_pool(void *pool)
{
    db_release(&db);
    db_pool_free(pool);
}

void run(const char *sql)
{
    assert_ok(db_execute_script(db, sql, test_error()));
}

size_t lease(const char *owner, int at)
{
    followed_cluster_list clusters = {0};

    assert_ok(followers_lease(db, test_arena(), owner, HOUR, 10, AT(at), &clusters, test_error()));
    return clusters.count;
}

void set_up(void)
{
    struct db_pool *pool = NULL;
    struct instance instance = {.runtime_id = RUNTIME,
                                .instance_id = "i",
                                .shoot_name = "c-1",
                                .plan_id = "p",
                                .global_account = "first",
                                .subaccount = "s",
                                .platform_region = "",
                                .provider = "aws",
                                .region = "eu-central-1",
                                .cloud_account = "aws-shared",
                                .state = "ready",
                                .context = "{}",
                                .parameters = "{}",
                                .spec = "{}"};

    ck_assert_msg(getenv("TEST_DATABASE_URL"), "TEST_DATABASE_URL is not set");
    assert_ok(db_pool_new(getenv("TEST_DATABASE_URL"), 1, &pool, test_error()));
    arena_on_free(test_arena(), close_pool, pool);
    assert_ok(db_acquire(pool, &db, test_error()));
    /* Not pg_temp, in which the migrations' functions would not be found. */
    run("SET client_min_messages = warning");
    run("DROP SCHEMA IF EXISTS node_tests CASCADE");
    run("CREATE SCHEMA node_tests");
    run("SET search_path = node_tests");
    assert_ok(db_migrate(db, test_error()));
    assert_ok(instances_insert(db, &instance, test_error()));
    ck_assert_uint_eq(lease("a", 0), 0);
    run("UPDATE instances SET cluster_ready_at = to_timestamp(1e9), created_at = "
        "to_timestamp(1e9)");
    ck_assert_uint_eq(lease("a", 0), 1);
}

/* "a" has had the lease since 0, and "b" since this. */
static int taken_at;

void take_over(int at)
{
    taken_at = at;
    run("UPDATE metered_runtimes SET lease_until = now() - interval '1 second'");
    ck_assert_uint_eq(lease("b", at), 1);
}

void record(const char *sender, struct sighting seen)
{
    sighting_list sightings = {.items = &seen, .count = 1};

    assert_ok(nodes_record(db, RUNTIME, AT(*sender == 'a' ? 0 : taken_at), 30 * SECOND, &sightings,
                           test_error()));
}

struct sighting present(const char *uid, int created, int at)
{
    return (struct sighting){.kind = SIGHTING_PRESENT,
                             .at = AT(at),
                             .observed_until = AT(at),
                             .node = {.uid = uid,
                                      .name = uid,
                                      .pool = "gpu",
                                      .machine_type = "g6.xlarge",
                                      .created = AT(created)},
                             .type = {"g6.xlarge", "L4", 1}};
}

struct sighting deleted(const char *uid, int created, int at)
{
    struct sighting seen = present(uid, created, at);

    seen.kind = SIGHTING_DELETED;
    seen.observed_until = AT(at - 2);
    return seen;
}

struct sighting listed(const char *uids, int at)
{
    return (struct sighting){.kind = SIGHTING_LIST,
                             .at = AT(at),
                             .oldest = AT(at),
                             .uids = strings_split(test_arena(), uids, ' ')};
}

const char *query_text(const char *sql)
{
    struct rows *rows = NULL;

    assert_ok(db_query_one(db, test_arena(), sql, NO_ARGS, &rows, test_error()));
    return text_or(rows_text(rows, 0, "text"), "");
}

const char *intervals(void)
{
    return query_text(
        "SELECT string_agg(concat(node_uid, ' ', extract(epoch FROM started_at)::int - 1e9, '-',"
        " extract(epoch FROM ended_at)::int - 1e9, '?' || extract(epoch FROM gone_by)::int - "
        "1e9),"
        " ', ' ORDER BY node_uid, started_at) AS text FROM node_intervals");
}

const char *gaps(void)
{
    struct gap_filter filter = {{AT(0), AT(99999)}, AT(50000), 30 * SECOND, .all = true};
    struct arena *arena = test_arena();
    usage_gap_list found = {0};
    string_list parts = {0};

    assert_ok(gaps_select(db, arena, &filter, &found, test_error()));
    FOR_EACH(gap, &found) {
        const char *name = text_or(gap->node, text_or(gap->volume, gap->pool));
        /* The clusters of these tests are never observed up to the end. */
        if (name || gap->time.to < filter.time.to)
            strings_add(arena, &parts,
                        arena_printf(arena, "%s%s%s %d-%d%s", gap->kind, name ? " " : "",
                                     text_or(name, ""), (int)((gap->time.from - AT(0)) / SECOND),
                                     (int)((gap->time.to - AT(0)) / SECOND),
                                     gap->blocking ? "!" : ""));
    }
    return strings_join(arena, &parts, ", ");
}

void prove(int claimed, int at)
{
    struct node_proof proof = {RUNTIME, AT(claimed), AT(at)};

    assert_ok(nodes_prove(db, &(node_proof_list){&proof, 1, 1}, test_error()));
}

void expect(int nodes, bool built, int at)
{
    assert_ok(nodes_expect(db, RUNTIME, json_build(test_arena(), "{si}", "gpu", nodes), built,
                           AT(at), test_error()));
}
