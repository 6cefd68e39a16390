#include <stdlib.h>

#include "broker/catalog/catalogs_store.h"
#include "broker/db/migrate.h"
#include "broker/db/query.h"
#include "tests/unit/support.h"

static void free_pool(void *pool)
{
    db_pool_free(pool);
}

static struct db_pool *open_pool(int size)
{
    struct db_pool *pool = NULL;
    ck_assert_msg(getenv("TEST_DATABASE_URL"), "TEST_DATABASE_URL is not set");
    assert_ok(db_pool_new(getenv("TEST_DATABASE_URL"), size, &pool, test_error()));
    arena_on_free(test_arena(), free_pool, pool);
    return pool;
}

static int64_t number(struct db *db, const char *sql)
{
    struct rows *rows = NULL;
    assert_ok(db_query_one(db, test_arena(), sql, NO_ARGS, &rows, test_error()));
    return rows_int(rows, 0, "n");
}

static int64_t backend_of(struct db *db)
{
    return number(db, "SELECT pg_backend_pid() AS n");
}

static void migrate_privately(struct db *db)
{
    /* Not pg_temp, in which the migrations' functions would not be found. */
    assert_ok(db_execute_script(db,
                                "SET client_min_messages = warning;"
                                " DROP SCHEMA IF EXISTS db_tests CASCADE; CREATE SCHEMA db_tests;"
                                " SET search_path = db_tests",
                                test_error()));
    assert_ok(db_migrate(db, test_error()));
}

TEST(statements_are_prepared_once)
{
    auto_db *db = NULL;
    assert_ok(db_acquire(open_pool(1), &db, err));
    ck_assert_int_eq(backend_of(db), backend_of(db));
    ck_assert_int_eq(number(db, "SELECT generic_plans + custom_plans AS n"
                                " FROM pg_prepared_statements WHERE name = 's0'"),
                     2);
}

TEST(a_killed_connection_is_replaced_and_prepared_again)
{
    struct db_pool *pool = open_pool(1);
    auto_db *db = NULL;
    auto_db *other = NULL;
    assert_ok(db_acquire(pool, &db, err));
    int64_t first = backend_of(db);
    db_release(&db);

    assert_ok(db_acquire(open_pool(1), &other, err));
    assert_ok(db_execute(other, "SELECT pg_terminate_backend($1, 60000)",
                         ARGS(sql_int(arena, first)), err));

    assert_ok(db_acquire(pool, &db, err));
    ck_assert_int_ne(backend_of(db), first);
}

TEST(a_full_pool_refuses_until_a_connection_is_released)
{
    struct db_pool *pool = open_pool(1);
    auto_db *db = NULL;
    auto_db *other = NULL;
    assert_ok(db_acquire(pool, &db, err));
    ck_assert_int_eq(db_acquire(pool, &other, err), ST_UNAVAILABLE);
    assert_contains(err->description, "busy");
    db_release(&db);
    assert_ok(db_acquire(pool, &other, err));
}

TEST(releasing_rolls_back_an_unfinished_transaction)
{
    struct db_pool *pool = open_pool(1);
    auto_db *db = NULL;
    assert_ok(db_acquire(pool, &db, err));
    assert_ok(db_execute_script(db, "CREATE TEMP TABLE t (n int)", err));
    assert_ok(db_begin(db, err));
    assert_ok(db_execute_script(db, "INSERT INTO t VALUES (1)", err));
    db_release(&db);

    assert_ok(db_acquire(pool, &db, err));
    ck_assert_int_eq(number(db, "SELECT count(*) AS n FROM t"), 0);
}

TEST(a_transaction_with_an_error_does_not_seem_to_commit)
{
    auto_db *db = NULL;
    assert_ok(db_acquire(open_pool(1), &db, err));
    assert_ok(db_begin(db, err));
    ck_assert_int_eq(db_execute_script(db, "SELECT 1 / 0", err), ST_INTERNAL);
    ck_assert_int_eq(db_commit(db, err), ST_INTERNAL);
}

static struct db *with_table(struct db_pool *pool)
{
    struct db *db = NULL;
    assert_ok(db_acquire(pool, &db, test_error()));
    assert_ok(db_execute_script(db, "CREATE TEMP TABLE t (n int UNIQUE)", test_error()));
    return db;
}

static void begin_and_defer(struct db *db, const char *first, const char *second)
{
    const char *insert = "INSERT INTO t VALUES ($1)";
    assert_ok(db_begin(db, test_error()));
    assert_ok(db_defer(db, insert, ARGS(first), test_error()));
    assert_ok(db_defer(db, insert, ARGS(second), test_error()));
}

static int64_t total(struct db *db)
{
    return number(db, "SELECT coalesce(sum(n), 0) AS n FROM t");
}

/* Only a statement that is already prepared travels with the others, hence two rounds. */
TEST(deferred_statements_run_before_the_next_one)
{
    auto_db *db = with_table(open_pool(1));
    for (int round = 0; round < 2; round++) {
        begin_and_defer(db, "1", "2");
        ck_assert_int_eq(total(db), 3);
        assert_ok(db_rollback(db, err));
    }
    begin_and_defer(db, "3", "4");
    assert_ok(db_commit(db, err));
    ck_assert_int_eq(total(db), 7);
}

TEST(a_deferred_failure_fails_the_commit)
{
    auto_db *db = with_table(open_pool(1));
    begin_and_defer(db, "1", "2");
    assert_ok(db_commit(db, err));
    for (int round = 0; round < 2; round++) {
        begin_and_defer(db, "2", "5");
        ck_assert_int_eq(db_commit(db, err), ST_CONFLICT);
        assert_ok(db_rollback(db, err));
        ck_assert_int_eq(total(db), 3);
    }
}

TEST(releasing_rolls_back_deferred_statements_and_keeps_the_connection)
{
    struct db_pool *pool = open_pool(1);
    auto_db *db = with_table(pool);
    begin_and_defer(db, "1", "2");
    db_release(&db);

    assert_ok(db_acquire(pool, &db, err));
    ck_assert_int_eq(total(db), 0);
}

TEST(a_connection_that_is_lost_under_deferred_statements_is_replaced)
{
    struct db_pool *pool = open_pool(1);
    auto_db *db = with_table(pool);
    begin_and_defer(db, "1", "2");
    assert_ok(db_commit(db, err));
    begin_and_defer(db, "3", "4");
    assert_ok(db_defer(db, "SELECT pg_terminate_backend(pg_backend_pid())", NO_ARGS, err));
    ck_assert_int_eq(db_commit(db, err), ST_UNAVAILABLE);
    db_release(&db);

    assert_ok(db_acquire(pool, &db, err));
    assert_ok(db_ping(db, err));
}

static void free_listener(void *listener)
{
    db_listener_free(listener);
}

TEST(announcements_are_sent_after_the_commit_and_never_after_a_rollback)
{
    struct db_pool *pool = open_pool(2);
    struct db_listener *listener = db_listener_new(pool);
    arena_on_free(arena, free_listener, listener);
    ck_assert_uint_eq(db_listener_wait(listener, 0), (1U << TOPIC_COUNT) - 1);

    auto_db *db = NULL;
    assert_ok(db_acquire(pool, &db, err));
    assert_ok(db_begin(db, err));
    db_announce(db, TOPIC_CATALOG);
    db_release(&db);

    assert_ok(db_acquire(pool, &db, err));
    assert_ok(db_begin(db, err));
    db_announce(db, TOPIC_OPERATIONS);
    db_announce(db, TOPIC_CLUSTERS);
    assert_ok(db_rollback(db, err));
    assert_ok(db_begin(db, err));
    db_announce(db, TOPIC_OPERATIONS);
    ck_assert_uint_eq(db_listener_wait(listener, SECOND / 10), 0);
    assert_ok(db_commit(db, err));
    ck_assert_uint_eq(db_listener_wait(listener, MINUTE), 1U << TOPIC_OPERATIONS);
}

TEST(an_announcement_that_failed_is_sent_again)
{
    struct db_pool *pool = open_pool(1);
    struct db_listener *listener = db_listener_new(pool);
    arena_on_free(arena, free_listener, listener);
    ck_assert_uint_ne(db_listener_wait(listener, 0), 0);

    auto_db *db = NULL;
    assert_ok(db_acquire(pool, &db, err));
    assert_ok(db_execute_script(
        db,
        "DROP SCHEMA IF EXISTS fails_once CASCADE; CREATE SCHEMA fails_once;"
        " SET search_path = fails_once, pg_catalog; CREATE SEQUENCE tries MINVALUE 0;"
        " CREATE FUNCTION pg_notify(text, text) RETURNS void LANGUAGE sql"
        " AS $$SELECT 1 / nextval('tries'); SELECT pg_catalog.pg_notify($1, $2)$$",
        err));
    db_announce(db, TOPIC_CLUSTERS);
    db_release(&db);
    ck_assert_uint_eq(db_listener_wait(listener, MINUTE), 1U << TOPIC_CLUSTERS);
    assert_ok(db_acquire(pool, &db, err));
    ck_assert_int_eq(number(db, "SELECT last_value AS n FROM tries"), 1);
}

static void note_number(struct arena *arena, const struct rows *rows, void *target)
{
    (void)arena;
    *(int64_t *)target = rows_int(rows, 0, "n");
}

TEST(deferred_reads_arrive_with_the_next_statement)
{
    auto_db *db = NULL;
    assert_ok(db_acquire(open_pool(1), &db, err));
    int64_t numbers[9] = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        assert_ok(db_defer_read(db, arena, "SELECT $1::int + 1 AS n",
                                ARGS(sql_int(arena, (int64_t)i)), note_number, &numbers[i], err));
    ck_assert_int_eq(numbers[COUNT_OF(numbers) - 1], 0);
    ck_assert_int_eq(number(db, "SELECT 42 AS n"), 42);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        ck_assert_int_eq(numbers[i], (int64_t)i + 1);
}

TEST(a_deferred_read_that_fails_or_is_abandoned_gives_nothing)
{
    struct db_pool *pool = open_pool(1);
    auto_db *db = NULL;
    assert_ok(db_acquire(pool, &db, err));
    const char *divide = "SELECT 6 / $1::int AS n";
    int64_t result = -1;
    assert_ok(db_defer_read(db, arena, divide, ARGS("0"), note_number, &result, err));
    assert_ok(db_defer_read(db, arena, divide, ARGS("2"), note_number, &result, err));
    ck_assert_int_eq(db_flush(db, err), ST_INTERNAL);
    ck_assert_str_eq(err->description, "database: division by zero");

    assert_ok(db_defer_read(db, arena, divide, ARGS("3"), note_number, &result, err));
    db_release(&db);
    assert_ok(db_acquire(pool, &db, err));
    ck_assert_int_eq(number(db, "SELECT 42 AS n"), 42);
    ck_assert_int_eq(result, -1);
}

TEST(documents_come_back_byte_for_byte)
{
    auto_db *db = NULL;
    assert_ok(db_acquire(open_pool(1), &db, err));
    migrate_privately(db);
    /* jsonb would sort the keys and write the number out in 31 digits. */
    const char *document = "{\"zebra\":1e30,\"a\":\"é\"}";
    struct catalog_revision revision = {.number = 1, .document = document, .created_by = "test"};
    assert_ok(catalogs_insert(db, &revision, err));
    assert_ok(catalogs_latest(db, arena, 0, &revision, err));
    ck_assert_str_eq(revision.document, document);
    ck_assert_int_eq(number(db, "SELECT count(*) AS n FROM information_schema.columns"
                                " WHERE data_type = 'jsonb' AND table_schema = 'db_tests'"
                                " AND column_name NOT IN ('approvers', 'pods', 'uses')"),
                     0);
}

TEST(arrays_carry_any_text)
{
    auto_db *db = NULL;
    assert_ok(db_acquire(open_pool(1), &db, err));
    string_list values = strings_split(arena, "a\"b|c\\d|{,}|NULL|", '|');
    struct rows *rows = NULL;
    assert_ok(db_query(db, arena, "SELECT unnest($1::text[]) AS v", ARGS(sql_array(arena, &values)),
                       &rows, err));
    ck_assert_int_eq(rows_count(rows), 5);
    for (int i = 0; i < rows_count(rows); i++)
        ck_assert_str_eq(rows_text(rows, i, "v"), values.items[i]);
}

TEST(a_database_of_a_newer_release_is_refused)
{
    auto_db *db = NULL;
    assert_ok(db_acquire(open_pool(1), &db, err));
    migrate_privately(db);
    assert_ok(db_execute_script(db, "INSERT INTO schema_migrations VALUES (999, 'future')", err));
    ck_assert_int_eq(db_migrate(db, err), ST_PRECONDITION);
    assert_contains(err->description, "version 999, newer than");
}

TEST(a_malformed_url_is_not_quoted)
{
    struct db_pool *pool = NULL;
    ck_assert_int_eq(db_pool_new("postgresql://u:hunter2@[::1/db", 1, &pool, err), ST_INVALID);
    ck_assert_ptr_null(strstr(err->description, "hunter2"));
}
