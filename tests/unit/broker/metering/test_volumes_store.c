#include "broker/metering/meter_journal.h"
#include "broker/metering/nodes_shoot_store.h"
#include "broker/metering/nodes_store.h"
#include "tests/unit/broker/metering/metered_runtime.h"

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
