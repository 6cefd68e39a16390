#include "broker/metering/followers_store.h"
#include "broker/metering/gaps_store.h"
#include "broker/metering/nodes_shoot_store.h"
#include "broker/metering/nodes_store.h"
#include "broker/quota/node_counts_store.h"
#include "tests/unit/broker/metering/metered_runtime.h"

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
