#include <stdlib.h>

#include "broker/db/migrate.h"
#include "broker/db/query.h"
#include "broker/instance/instances_store.h"
#include "broker/metering/followers_store.h"
#include "broker/metering/gaps_store.h"
#include "broker/metering/meter_journal.h"
#include "broker/metering/nodes_record_store.h"
#include "broker/metering/nodes_shoot_store.h"
#include "broker/metering/nodes_store.h"
#include "broker/quota/node_counts_store.h"
#include "tests/unit/support.h"

#define RUNTIME "00000000-0000-4000-8000-000000000001"
/* The tests count in seconds from here. */
#define AT(seconds) ((1000000000 + (millis)(seconds)) * SECOND)

static struct db *db;

static void close_pool(void *pool)
{
    db_release(&db);
    db_pool_free(pool);
}

static void run(const char *sql)
{
    assert_ok(db_execute_script(db, sql, test_error()));
}

static size_t lease(const char *owner, int at)
{
    followed_cluster_list clusters = {0};

    assert_ok(followers_lease(db, test_arena(), owner, HOUR, 10, AT(at), &clusters, test_error()));
    return clusters.count;
}

/* One runtime, leased by "a", in tables that go with the connection. */
static void set_up(void)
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

static void take_over(int at)
{
    taken_at = at;
    run("UPDATE metered_runtimes SET lease_until = now() - interval '1 second'");
    ck_assert_uint_eq(lease("b", at), 1);
}

static void record(const char *sender, struct sighting seen)
{
    sighting_list sightings = {.items = &seen, .count = 1};

    assert_ok(nodes_record(db, RUNTIME, AT(*sender == 'a' ? 0 : taken_at), 30 * SECOND, &sightings,
                           test_error()));
}

static struct sighting present(const char *uid, int created, int at)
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

static struct sighting deleted(const char *uid, int created, int at)
{
    struct sighting seen = present(uid, created, at);

    seen.kind = SIGHTING_DELETED;
    seen.observed_until = AT(at - 2);
    return seen;
}

static struct sighting listed(const char *uids, int at)
{
    return (struct sighting){.kind = SIGHTING_LIST,
                             .at = AT(at),
                             .oldest = AT(at),
                             .uids = strings_split(test_arena(), uids, ' ')};
}

static const char *query_text(const char *sql)
{
    struct rows *rows = NULL;

    assert_ok(db_query_one(db, test_arena(), sql, NO_ARGS, &rows, test_error()));
    return text_or(rows_text(rows, 0, "text"), "");
}

/* "x 5-, y 5-30?40": open, or ended at the last proof and gone by a later time. */
static const char *intervals(void)
{
    return query_text(
        "SELECT string_agg(concat(node_uid, ' ', extract(epoch FROM started_at)::int - 1e9, '-',"
        " extract(epoch FROM ended_at)::int - 1e9, '?' || extract(epoch FROM gone_by)::int - "
        "1e9),"
        " ', ' ORDER BY node_uid, started_at) AS text FROM node_intervals");
}

/* "vanished x 20-22, unobserved 30-900!": one that blocks a close has the mark. */
static const char *gaps(void)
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

static void prove(int claimed, int at)
{
    struct node_proof proof = {RUNTIME, AT(claimed), AT(at)};

    assert_ok(nodes_prove(db, &(node_proof_list){&proof, 1, 1}, test_error()));
}

static void expect(int nodes, bool built, int at)
{
    assert_ok(nodes_expect(db, RUNTIME, json_build(test_arena(), "{si}", "gpu", nodes), built,
                           AT(at), test_error()));
}

TEST(a_deletion_that_is_heard_of_late_ends_the_node_at_its_last_proof)
{
    set_up();
    struct sighting late = deleted("y", 5, 9000);
    late.observed_until = AT(30);
    record("a", present("y", 5, 10));
    record("a", deleted("x", 5, 20));
    record("a", late);
    ck_assert_str_eq(intervals(), "x 5-18?20, y 5-30?9000");
    ck_assert_str_eq(gaps(), "vanished x 18-20, vanished y 30-9000!");
}

TEST(only_a_long_outage_blocks_a_close_and_no_start_sleep_or_deletion_does)
{
    set_up();
    run("UPDATE metered_runtimes SET volumes_listed_at = now()");
    record("a", listed("", 900));
    prove(0, 1000);
    record("a", listed("", 1040));
    prove(0, 1100);
    record("a", listed("", 1500));
    prove(0, 1510);
    run("UPDATE instances SET hibernated = true");
    assert_ok(nodes_end_all(db, RUNTIME, AT(2000), err));
    run("UPDATE instances SET hibernated = false");
    struct sighting awake = listed("", 9000);
    awake.oldest = AT(8500);
    record("a", awake);
    prove(0, 9010);
    assert_ok(nodes_shoot_is_gone(db, RUNTIME, true, AT(9900), err));
    assert_ok(nodes_end_all(db, RUNTIME, AT(20000), err));
    ck_assert_str_eq(gaps(), "unobserved 0-900, unobserved 1000-1040, unobserved 1100-1500!, "
                             "unobserved 1510-2000, unobserved 2000-9000, unobserved 9010-9900");
    ck_assert_uint_eq(lease("a", 9901), 0);
    ck_assert_str_eq(query_text("SELECT settled_at AS text FROM metering_progress"), "infinity");
}

TEST(a_cluster_that_ran_long_before_its_first_list_or_woke_unseen_blocks_a_close)
{
    set_up();
    run("UPDATE metered_runtimes SET volumes_listed_at = now()");
    struct sighting first = listed("", 5000);
    first.oldest = AT(600);
    record("a", first);
    prove(0, 5000);
    assert_ok(nodes_end_all(db, RUNTIME, AT(5001), err));
    assert_ok(nodes_shoot_sleeps(db, RUNTIME, 3, AT(5001), err));
    assert_ok(nodes_shoot_sleeps(db, RUNTIME, 4, AT(6000), err));
    assert_ok(nodes_shoot_sleeps(db, RUNTIME, 6, AT(9000), err));
    assert_ok(nodes_shoot_sleeps(db, RUNTIME, 6, AT(9500), err));
    ck_assert_str_eq(gaps(), "unobserved 0-5000!, unobserved 5000-5001, unobserved 5001-9000!");
}

TEST(fewer_nodes_than_gardener_has_built_are_a_gap)
{
    set_up();
    record("a", listed("", 0));
    expect(1, false, 1);
    expect(1, true, 8);
    record("a", present("x", 5, 10));
    expect(3, false, 11);
    ck_assert_str_eq(gaps(), "");
    record("a", deleted("x", 5, 20));
    ck_assert_str_eq(gaps(), "vanished x 18-20, missing gpu 20-99999!");
    record("a", present("y", 100, 110));
    record("a", deleted("y", 100, 200));
    expect(0, false, 900);
    ck_assert_str_eq(
        gaps(), "vanished x 18-20, missing gpu 20-100, vanished y 198-200, missing gpu 200-900!");
}

static void run_as(const char *uid, const char *type, int from, int until)
{
    struct sighting seen = deleted(uid, from, until);

    seen.node.name = "x";
    seen.node.machine_type = seen.type.machine_type = type;
    record("a", seen);
}

TEST(a_node_that_comes_back_soon_may_have_run_meanwhile_and_keeps_its_type)
{
    set_up();
    run("UPDATE metered_runtimes SET lease_length = '30 s', volumes_listed_at = now()");
    run_as("1", "g6.12xlarge", 5, 20);
    run_as("2", "g6.12xlarge", 500, 600);
    run_as("3", "g6.xlarge", 600, 700);
    run_as("4", "g6.xlarge", 700, 3000);
    run_as("5", "m6i.large", 4300, 4400);
    ck_assert_str_eq(gaps(), "vanished x 18-500!, vanished x 598-600, mislabelled x 600-698!, "
                             "vanished x 698-700, mislabelled x 700-2998!, vanished x 2998-3000, "
                             "vanished x 4398-4400");
}

static void run_in(const char *uid, const char *pool)
{
    struct sighting seen = present(uid, 30, 30);

    seen.node.pool = pool;
    seen.type.by_label = true;
    record("a", seen);
}

TEST(a_node_that_is_seen_before_its_foreign_pool_is_not_mislabelled)
{
    set_up();
    run("UPDATE metered_runtimes SET volumes_listed_at = now()");
    run_as("1", "g6.12xlarge", 5, 20);
    run_in("x", "theirs");
    run_in("early", "theirs");
    run_in("stray", "nobodys");
    run("UPDATE instances SET foreign_pools ="
        " '{\"pools\": [{\"name\": \"theirs\", \"machineType\": \"g6.xlarge\"}]}'");
    assert_ok(nodes_follow_foreign_pools(db, RUNTIME, err));
    run_in("late", "theirs");
    run_in("bare", NULL);
    ck_assert_str_eq(gaps(), "vanished x 18-20, mislabelled bare 30-99999!, "
                             "mislabelled stray 30-99999!, mislabelled x 30-99999!");
}

static struct journal journal;

/* In that phase since `since`. */
static json_t *volume_of(const char *uid, int created, const char *phase, int since)
{
    struct arena *arena = test_arena();
    const char *volume = arena_printf(
        arena,
        "{'metadata': {'uid': '%s', 'name': '%s', 'creationTimestamp': '%s'},"
        " 'spec': {'capacity': {'storage': '1Gi'}},"
        " 'status': {'phase': '%s', 'lastPhaseTransitionTime': '%s'}}",
        uid, uid, time_format(arena, AT(created)), phase, time_format(arena, AT(since)));

    return test_json(volume);
}

static void hear(const json_t *volume, bool is_deleted, int at)
{
    if (!journal.volumes)
        journal = journal_open(0);
    journal_note_volume(&journal, volume, is_deleted, AT(at));
}

/* With no phase, it is deleted while bound. */
static void note_volume(const char *uid, int created, const char *phase, int since, int at)
{
    hear(volume_of(uid, created, text_or(phase, "Bound"), since), !phase, at);
}

static void note_growth(const char *uid, int bound, const char *size, int resized, int at)
{
    struct arena *arena = test_arena();
    json_t *volume = volume_of(uid, bound, "Bound", bound);
    const char *managers =
        arena_printf(arena,
                     "[{'time': '%s', 'fieldsV1': {'f:spec': {'f:capacity': {}}}},"
                     " {'time': '%s', 'fieldsV1': {'f:spec': {'f:capacity': {'f:storage': {}}}}}]",
                     time_format(arena, AT(bound)), time_format(arena, AT(resized)));

    json_object_set(json_at(volume, "metadata"), "managedFields", test_json(managers));
    json_object_set_new(json_at(volume, "spec.capacity"), "storage", json_string(size));
    hear(volume, false, at);
}

static void prove_volumes(bool is_list, int at)
{
    journal.has_all_volumes = is_list;
    journal_prove_volumes(&journal, AT(at));
    FOR_EACH(seen, &journal.pending.sightings)
        record("a", *seen);
    journal_close(&journal);
    journal = (struct journal){0};
}

static void list_volume(int at)
{
    note_volume("v", 1, "Bound", 1, at);
    prove_volumes(true, at);
}

static const char *volumes(void)
{
    return query_text(
        "SELECT string_agg(concat(volume_uid, ' ', extract(epoch FROM started_at)::int - 1e9, '-',"
        " extract(epoch FROM seen_until)::int - 1e9, ' x' || nullif(gib, 1)),"
        " ', ' ORDER BY volume_uid, started_at)"
        " AS text FROM volume_intervals");
}

TEST(a_volume_is_not_billed_for_the_part_of_an_outage_in_which_it_was_unbound)
{
    set_up();
    record("a", listed("", 0));
    note_volume("again", 1, "Bound", 1, 10);
    note_volume("late", 1, "Available", 1, 10);
    prove_volumes(true, 10);
    note_volume("again", 1, "Bound", 7000, 9000);
    note_volume("late", 1, "Bound", 8000, 9000);
    prove_volumes(true, 9000);
    ck_assert_str_eq(volumes(), "again 1-10, again 7000-9000, late 8000-9000");
    ck_assert_ptr_nonnull(strstr(gaps(), "vanished again 10-7000!"));
}

TEST(a_volume_that_was_reported_while_its_shoot_was_gone_is_not_billed_twice)
{
    set_up();
    list_volume(10);
    run("INSERT INTO volume_intervals (runtime_id, volume_uid, volume_name, gib, started_at,"
        " seen_until, present, reported_by) SELECT runtime_id, 'reported', 'v', 1, seen_until,"
        " seen_until + '490 s', false, 'finance' FROM volume_intervals");
    list_volume(900);
    ck_assert_str_eq(volumes(), "reported 10-500, v 1-10, v 500-900");
}

TEST(a_voided_report_does_not_shorten_a_volume_that_is_seen_later)
{
    set_up();
    run("INSERT INTO volume_intervals (runtime_id, volume_uid, volume_name, gib, started_at,"
        " seen_until, present, voided_by) VALUES ('" RUNTIME "', 'void', 'v', 1,"
        " to_timestamp(1e9 + 500), to_timestamp(1e9 + 500), false, 'finance')");
    list_volume(900);
    ck_assert_str_eq(volumes(), "v 1-900, void 500-500");
}

TEST(watched_volumes_are_not_due_for_a_list_by_the_previous_release)
{
    set_up();
    list_volume(10);
    ck_assert_str_eq(
        query_text("SELECT volumes_due_at > now() + '1 minute' AS text FROM metered_runtimes"),
        "t");
}

TEST(a_volume_that_lives_between_two_proofs_is_billed_until_its_release_or_lies_in_a_gap)
{
    set_up();
    record("a", listed("", 0));
    prove_volumes(true, 0);
    note_volume("deleted", 5, "Bound", 6, 30);
    note_volume("deleted", 5, NULL, 6, 30);
    note_volume("released", 7, "Bound", 8, 30);
    note_volume("released", 7, "Released", 20, 30);
    note_volume("released", 7, "Failed", 25, 30);
    note_volume("spare", 9, "Available", 9, 30);
    note_volume("stays", 10, "Bound", 10, 30);
    prove_volumes(false, 30);
    prove_volumes(false, 60);
    note_volume("stays", 10, NULL, 10, 90);
    prove_volumes(false, 90);
    ck_assert_str_eq(volumes(), "deleted 6-6, released 8-20, stays 10-60");
    ck_assert_str_eq(gaps(),
                     "vanished deleted 6-31, vanished released 20-31, vanished stays 60-91");
}

TEST(a_volume_that_grows_between_two_proofs_keeps_its_first_size_until_the_second)
{
    set_up();
    note_volume("known", 0, "Bound", 0, 0);
    note_volume("once", 0, "Bound", 0, 0);
    prove_volumes(true, 0);
    note_growth("once", 0, "2Gi", 3, 30);
    note_volume("new", 6, "Bound", 6, 30);
    note_volume("brief", 7, "Bound", 7, 30);
    note_growth("known", 0, "2Gi", 10, 30);
    note_growth("new", 6, "2Gi", 10, 30);
    note_growth("brief", 7, "2Gi", 10, 30);
    note_growth("known", 0, "3Gi", 20, 30);
    note_growth("new", 6, "3Gi", 20, 30);
    note_volume("brief", 7, "Released", 25, 30);
    prove_volumes(false, 30);
    prove_volumes(false, 60);
    ck_assert_str_eq(volumes(), "brief 7-25, known 0-30, known 30-60 x3, new 6-30, new 30-60 x3, "
                                "once 0-30, once 30-60 x2");
}

TEST(a_volume_that_is_bound_again_between_two_proofs_is_billed_for_each_time)
{
    set_up();
    note_volume("known", 0, "Bound", 0, 0);
    prove_volumes(true, 0);
    note_volume("known", 0, "Released", 4, 30);
    note_volume("new", 5, "Bound", 6, 30);
    note_volume("known", 0, "Bound", 8, 30);
    note_volume("new", 5, "Released", 10, 30);
    note_volume("new", 5, "Available", 12, 30);
    note_volume("new", 5, "Bound", 15, 30);
    note_volume("new", 5, "Released", 20, 30);
    prove_volumes(false, 30);
    ck_assert_str_eq(volumes(), "known 0-4, known 8-30, new 6-10, new 15-20");
    ck_assert_str_eq(gaps(), "vanished known 4-8, vanished new 10-15, vanished new 20-31");
}

TEST(a_volume_that_is_created_and_grown_in_an_outage_counts_from_its_resize)
{
    set_up();
    prove_volumes(true, 0);
    note_growth("grown", 100, "2Gi", 7000, 9000);
    note_growth("same", 100, "2Gi", 100, 9000);
    prove_volumes(true, 9000);
    /* A watch would have shown an earlier size. */
    note_growth("watched", 9005, "2Gi", 9020, 9030);
    prove_volumes(false, 9030);
    ck_assert_str_eq(volumes(), "grown 7000-9030 x2, same 100-9030 x2, watched 9005-9030 x2");
    ck_assert_str_eq(gaps(), "unlisted 0-9000");
}

TEST(a_list_of_volumes_that_comes_before_that_of_the_nodes_blocks_nothing)
{
    set_up();
    record("a", listed("", 0));
    prove_volumes(true, 0);
    prove_volumes(true, 9000);
    ck_assert_str_eq(gaps(), "unlisted 0-9000");
}

TEST(missed_lists_of_volumes_are_a_gap_and_so_is_a_volume_that_goes_in_its_sleep)
{
    set_up();
    record("a", listed("", 0));
    list_volume(0);
    prove_volumes(false, 40);
    prove(0, 990);
    list_volume(1000);
    prove(0, 1010);
    run("UPDATE instances SET hibernated = true");
    assert_ok(nodes_end_all(db, RUNTIME, AT(1010), err));
    ck_assert_str_eq(gaps(), "unlisted 40-1000!, unlisted v 1000-99999");
    assert_ok(nodes_shoot_is_gone(db, RUNTIME, true, AT(9000), err));
    ck_assert_str_eq(gaps(), "unlisted 40-1000!, vanished v 1000-9000!, unlisted 1000-1010");
}

TEST(a_node_runs_from_its_creation_to_its_deletion_however_often_it_is_seen)
{
    set_up();
    record("a", present("x", 5, 10));
    record("a", present("x", 5, 11));
    ck_assert_str_eq(intervals(), "x 5-");
    record("a", deleted("x", 5, 20));
    record("a", present("x", 5, 21));
    record("a", deleted("x", 5, 20));
    ck_assert_str_eq(intervals(), "x 5-18?20");
}

TEST(a_node_that_vanished_ends_when_the_cluster_was_last_observed)
{
    set_up();
    record("a", present("x", 5, 10));
    record("a", present("y", 5, 10));
    prove(0, 30);
    prove(1, 60); /* under another lease */
    record("a", listed("y", 7200));
    ck_assert_str_eq(intervals(), "x 5-30?7200, y 5-");
}

TEST(the_first_label_fixes_the_type)
{
    set_up();
    struct sighting seen = present("x", 5, 10);
    seen.node.machine_type = NULL;
    seen.type = (struct node_type){"g4dn.xlarge", "T4", 1, 0, false};
    record("a", seen);
    ck_assert_str_eq(query_text("SELECT machine_type AS text FROM node_intervals"), "g4dn.xlarge");
    record("a", present("x", 5, 11));
    seen.node.machine_type = "g4dn.xlarge";
    seen.node.pool = "other";
    record("a", seen);
    ck_assert_str_eq(
        query_text(
            "SELECT concat_ws(' ', pool, machine_type, gpu_model) AS text FROM node_intervals"),
        "gpu g6.xlarge L4");
}

TEST(a_lease_has_one_holder_until_it_runs_out_or_is_handed_back)
{
    set_up();
    ck_assert_uint_eq(lease("b", 1), 0);
    take_over(2);
    ck_assert_uint_eq(lease("a", 3), 0);
    assert_ok(followers_release(db, "b", err));
    ck_assert_uint_eq(lease("a", 4), 1);
    run("UPDATE instances SET hibernated = true");
    ck_assert_uint_eq(lease("a", 5), 0);
    run("UPDATE instances SET hibernated = false, deleted_at = now()");
    ck_assert_uint_eq(lease("a", 6), 0);
}

TEST(late_news_from_the_former_holder_replaces_estimates_and_opens_nothing)
{
    set_up();
    record("a", present("x", 5, 10));
    take_over(50);
    record("b", listed("new", 51));
    record("b", present("new", 45, 51));

    record("a", listed("x", 15));
    record("a", deleted("x", 5, 20));
    record("a", present("y", 25, 30));
    ck_assert_str_eq(intervals(), "new 45-, x 5-18?20, y 25-30?51");
}

TEST(a_replica_that_was_frozen_changes_nothing)
{
    set_up();
    record("a", present("x", 5, 10));
    take_over(50);
    record("b", listed("", 51));
    record("a", deleted("x", 5, 900));
    record("a", present("y", 20, 900));
    ck_assert_str_eq(intervals(), "x 5-10?51");
}

TEST(ending_a_runtime_is_final)
{
    set_up();
    record("a", present("x", 5, 10));
    record("a", present("y", 5, 10));
    assert_ok(nodes_end_all(db, RUNTIME, AT(40), err));
    record("a", present("x", 5, 41));
    record("a", deleted("y", 5, 35));
    record("a", present("z", 30, 42));
    record("a", present("woken", 60, 61));
    ck_assert_str_eq(intervals(), "woken 60-, x 5-10?40, y 5-33?35, z 30-40?40");
}

TEST(ending_a_runtime_that_was_not_observed_for_a_lease_bills_only_what_is_proven)
{
    set_up();
    record("a", present("x", 5, 10));
    record("a", present("y", 5, 10));
    assert_ok(nodes_end_all(db, RUNTIME, AT(7200), err));
    assert_ok(nodes_end_all(db, RUNTIME, AT(7200), err));
    ck_assert_str_eq(intervals(), "x 5-10?7200, y 5-10?7200");
    record("a", deleted("y", 5, 35));
    record("a", present("z", 30, 42));
    ck_assert_str_eq(intervals(), "x 5-10?7200, y 5-33?35, z 30-42?7200");
}

TEST(a_change_of_account_during_an_outage_proves_nothing)
{
    set_up();
    record("a", present("x", 5, 10));
    record("a", present("y", 5, 10));
    run("UPDATE instances SET global_account = 'second'");
    assert_ok(nodes_follow_account(db, RUNTIME, AT(5000), err));
    record("a", listed("y", 7200));
    ck_assert_str_eq(intervals(), "x 5-10?5000, x 5000-5000?7200, y 5-5000, y 5000-");
}

TEST(a_change_of_account_splits_the_interval)
{
    set_up();
    record("a", present("x", 5, 10));
    assert_ok(nodes_follow_account(db, RUNTIME, AT(15), err));
    run("UPDATE instances SET global_account = 'second'");
    assert_ok(nodes_follow_account(db, RUNTIME, AT(20), err));
    record("a", deleted("x", 5, 30));
    ck_assert_str_eq(intervals(), "x 5-20, x 20-28?30");
    ck_assert_str_eq(
        query_text(
            "SELECT string_agg(global_account, ' ' ORDER BY id) AS text FROM node_intervals"),
        "first second");
}

TEST(live_nodes_show_their_latest_state)
{
    set_up();
    struct sighting seen = present("x", 5, 10);
    record("a", seen);
    seen.node.ready = true;
    seen.node.gpus = 1;
    record("a", seen);
    record("a", deleted("y", 5, 12));

    string_list ids = strings_split(arena, "00000000-0000-4000-8000-000000000002 " RUNTIME, ' ');
    live_nodes_list live = {0};
    assert_ok(nodes_live(db, arena, &ids, &live, err));
    ck_assert_uint_eq(live.items[0].nodes.count, 0);
    ck_assert_uint_eq(live.items[1].nodes.count, 1);
    ck_assert(live.items[1].nodes.items[0].ready && live.items[1].nodes.items[0].gpus == 1);
    ck_assert_int_eq(live.items[1].observed_at, AT(10));

    node_count_list counts = {0};
    assert_ok(nodes_count_live(db, arena, &counts, err));
    ck_assert_uint_eq(counts.count, 1);
    ck_assert_str_eq(counts.items[0].cloud_account, "aws-shared");
    ck_assert_int_eq(counts.items[0].nodes, 1);
}
