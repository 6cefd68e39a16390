#include "broker/db/query.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

#include "broker/db/connection.h"
#include "common/log.h"

#define UNIQUE_VIOLATION "23505"
#define NAME_SIZE 16

static void clear_result(void *result)
{
    PQclear(result);
}

static const PGresult *result_of(const struct rows *rows)
{
    return (const PGresult *)rows;
}

static enum status status_of_failure(const struct db *db, const char *sql_state)
{
    /* Connection, rollback, resources and operator intervention: all may pass. */
    static const char *const passing_classes[] = {"08", "40", "53", "57"};
    if (PQstatus(db->conn) != CONNECTION_OK || !sql_state)
        return ST_UNAVAILABLE;
    for (size_t i = 0; i < COUNT_OF(passing_classes); i++) {
        if (text_starts_with(sql_state, passing_classes[i]))
            return ST_UNAVAILABLE;
    }
    return text_equal(sql_state, UNIQUE_VIOLATION) ? ST_CONFLICT : ST_INTERNAL;
}

static PGresult *result_for(const struct db *db, int sent)
{
    return connection_result(db->pool, db->conn, sent);
}

/* Takes the result: it goes to the arena. */
static enum status judge_result(const struct db *db, struct arena *arena, PGresult *result,
                                struct error *err)
{
    arena_on_free(arena, clear_result, result);
    if (connection_succeeded(result))
        return ST_OK;
    /* The primary message alone: the detail quotes row values. */
    const char *cause =
        text_or(PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY), PQerrorMessage(db->conn));
    enum status status = status_of_failure(db, PQresultErrorField(result, PG_DIAG_SQLSTATE));
    return error_set(err, status, "database: %.*s", (int)strcspn(cause, "\n"), cause);
}

/* A deferred read keeps its rows, and an empty result then stands for them. */
static PGresult *next_deferred(struct db *db, int sent, int position)
{
    PGresult *result = result_for(db, sent);
    for (int i = 0; i < db->read_count; i++) {
        const struct deferred_read *read = &db->reads[i];
        if (read->position != position || !connection_succeeded(result))
            continue;
        arena_on_free(read->arena, clear_result, result);
        read->reader(read->arena, (const struct rows *)result, read->target);
        return PQmakeEmptyPGresult(NULL, PGRES_COMMAND_OK);
    }
    return result;
}

/* Sends the deferred statements and leaves pipeline mode. Gives the result of the first that
 * failed, else of the last, which the caller clears. */
static PGresult *drain(struct db *db)
{
    int sent = PQpipelineSync(db->conn);
    PGresult *kept = next_deferred(db, sent, 0);
    for (int position = 1; position < db->deferred; position++) {
        PGresult *next = next_deferred(db, sent, position);
        bool replaces = connection_succeeded(kept);
        PQclear(replaces ? kept : next);
        kept = replaces ? next : kept;
    }
    db->deferred = db->read_count = 0;
    PQclear(result_for(db, sent)); /* of the sync */
    /* With results still to come, later statements would get the wrong ones. */
    if (!PQexitPipelineMode(db->conn))
        shutdown(PQsocket(db->conn), SHUT_RDWR);
    return kept;
}

void connection_abandon(struct db *db)
{
    db->announcements = 0;
    db->read_count = 0;
    if (db->deferred)
        PQclear(drain(db));
}

enum status db_flush(struct db *db, struct error *err)
{
    if (!db->deferred)
        return ST_OK;
    auto_arena *scratch = arena_new();
    return judge_result(db, scratch, drain(db), err);
}

static enum status prepare_statement(struct db *db, const char *sql, char name[NAME_SIZE],
                                     struct error *err)
{
    int index = 0;
    while (index < db->prepared_count && db->prepared[index] != sql)
        index++;
    if (index == MOST_PREPARED)
        log_fatal("more than %d SQL statements; is one not a literal?", MOST_PREPARED);
    (void)snprintf(name, NAME_SIZE, "s%d", index);
    if (index < db->prepared_count)
        return ST_OK;
    auto_arena *scratch = arena_new();
    TRY(db_flush(db, err));
    TRY(judge_result(db, scratch, result_for(db, PQsendPrepare(db->conn, name, sql, 0, NULL)),
                     err));
    db->prepared[db->prepared_count++] = sql;
    return ST_OK;
}

static int send_prepared(const struct db *db, const char *name, struct sql_args args)
{
    return PQsendQueryPrepared(db->conn, name, args.count, args.values, NULL, NULL, 0);
}

static enum status add_to_pipeline(struct db *db, const char *sql, struct sql_args args,
                                   struct error *err)
{
    char name[NAME_SIZE];
    TRY(prepare_statement(db, sql, name, err));
    if (!PQenterPipelineMode(db->conn) || !send_prepared(db, name, args)) {
        shutdown(PQsocket(db->conn), SHUT_RDWR);
        return error_set(err, ST_UNAVAILABLE, "database: the connection is lost");
    }
    db->deferred++;
    return ST_OK;
}

static bool in_transaction(const struct db *db)
{
    return db->deferred || PQtransactionStatus(db->conn) != PQTRANS_IDLE;
}

enum status db_query(struct db *db, struct arena *arena, const char *sql, struct sql_args args,
                     struct rows **rows, struct error *err)
{
    char name[NAME_SIZE];
    TRY(prepare_statement(db, sql, name, err));
    if (db->deferred)
        TRY(add_to_pipeline(db, sql, args, err));
    PGresult *result = db->deferred ? drain(db) : result_for(db, send_prepared(db, name, args));
    *rows = (struct rows *)result;
    return judge_result(db, arena, result, err);
}

enum status db_defer(struct db *db, const char *sql, struct sql_args args, struct error *err)
{
    return in_transaction(db) ? add_to_pipeline(db, sql, args, err)
                              : db_execute(db, sql, args, err);
}

enum status db_defer_read(struct db *db, struct arena *arena, const char *sql, struct sql_args args,
                          rows_reader *reader, void *target, struct error *err)
{
    if (db->read_count == MOST_DEFERRED_READS)
        TRY(db_flush(db, err));
    TRY(add_to_pipeline(db, sql, args, err));
    db->reads[db->read_count++] = (struct deferred_read){db->deferred - 1, arena, reader, target};
    return ST_OK;
}

enum status db_query_one(struct db *db, struct arena *arena, const char *sql, struct sql_args args,
                         struct rows **rows, struct error *err)
{
    TRY(db_query(db, arena, sql, args, rows, err));
    return rows_count(*rows) > 0 ? ST_OK : error_set(err, ST_NOT_FOUND, "no such record");
}

enum status db_query_any(struct db *db, const char *sql, struct sql_args args, bool *any,
                         struct error *err)
{
    auto_arena *scratch = arena_new();
    struct rows *rows = NULL;
    TRY(db_query(db, scratch, sql, args, &rows, err));
    *any = rows_count(rows) > 0;
    return ST_OK;
}

enum status db_query_int(struct db *db, const char *sql, struct sql_args args, int64_t *value,
                         struct error *err)
{
    auto_arena *scratch = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(db, scratch, sql, args, &rows, err));
    *value = rows_int(rows, 0, PQfname(result_of(rows), 0));
    return ST_OK;
}

enum status db_query_texts(struct db *db, struct arena *arena, const char *sql,
                           struct sql_args args, string_list *texts, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena, sql, args, &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        strings_add(arena, texts, rows_cell(rows, row, 0));
    return ST_OK;
}

enum status db_execute(struct db *db, const char *sql, struct sql_args args, struct error *err)
{
    auto_arena *scratch = arena_new();
    struct rows *rows = NULL;
    return db_query(db, scratch, sql, args, &rows, err);
}

enum status db_execute_script(struct db *db, const char *sql, struct error *err)
{
    auto_arena *scratch = arena_new();
    TRY(db_flush(db, err));
    return judge_result(db, scratch, result_for(db, PQsendQuery(db->conn, sql)), err);
}

enum status db_begin(struct db *db, struct error *err)
{
    return add_to_pipeline(db, "BEGIN", NO_ARGS, err);
}

enum status db_begin_impatient(struct db *db, millis patience, struct error *err)
{
    auto_arena *scratch = arena_new();
    TRY(db_begin(db, err));
    return db_defer(db, "SELECT set_config('lock_timeout', $1, true)",
                    ARGS(sql_int(scratch, patience)), err);
}

enum status db_begin_snapshot(struct db *db, struct error *err)
{
    return add_to_pipeline(db, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", NO_ARGS, err);
}

enum status db_rollback(struct db *db, struct error *err)
{
    connection_abandon(db);
    return db_execute_script(db, "ROLLBACK", err);
}

enum status db_commit(struct db *db, struct error *err)
{
    auto_arena *scratch = arena_new();
    struct rows *rows = NULL;
    enum status status = db_query(db, scratch, "COMMIT", NO_ARGS, &rows, err);
    if (status == ST_UNAVAILABLE)
        connection_announce(db); /* only the answer may have been lost */
    TRY(status);
    /* COMMIT of a failed transaction rolls back and reports success. */
    if (!text_equal(PQcmdStatus((PGresult *)rows), "COMMIT"))
        return error_set(err, ST_INTERNAL, "a transaction went on after an error");
    connection_announce(db);
    return ST_OK;
}

void db_announce(struct db *db, enum topic topic)
{
    db->announcements |= 1U << topic;
    if (!in_transaction(db))
        connection_announce(db);
}

enum status db_ping(struct db *db, struct error *err)
{
    return db_execute(db, "SELECT 1", NO_ARGS, err);
}

int rows_count(const struct rows *rows)
{
    return PQntuples(result_of(rows));
}

const char *rows_cell(const struct rows *rows, int row, int column)
{
    const PGresult *result = result_of(rows);

    return PQgetisnull(result, row, column) ? NULL : PQgetvalue(result, row, column);
}

const char *rows_text(const struct rows *rows, int row, const char *column)
{
    const PGresult *result = result_of(rows);
    /* PQfnumber would allocate on every call. */
    for (int field = 0; field < PQnfields(result); field++) {
        if (strcmp(PQfname(result, field), column) == 0)
            return rows_cell(rows, row, field);
    }
    log_fatal("the query has no column %s", column);
}

int64_t rows_int(const struct rows *rows, int row, const char *column)
{
    const char *text = rows_text(rows, row, column);
    int64_t value = 0;
    if (text && !text_to_int(text, &value))
        log_fatal("the column %s holds no integer", column);
    return value;
}

bool rows_bool(const struct rows *rows, int row, const char *column)
{
    return text_equal(rows_text(rows, row, column), "t");
}

millis rows_time(const struct rows *rows, int row, const char *column)
{
    const char *text = rows_text(rows, row, column);
    if (!text)
        return 0;
    /* From "2026-01-31 10:00:00.5+00" to RFC 3339. */
    char standard[48] = "";
    (void)snprintf(standard, sizeof(standard), "%s:00", text);
    standard[strlen("2026-01-31")] = 'T';
    millis time = 0;
    if (!time_parse(standard, &time))
        log_fatal("the column %s holds no time", column);
    return time;
}

const char *sql_int(struct arena *arena, int64_t value)
{
    return arena_printf(arena, "%" PRId64, value);
}

const char *sql_bool(bool value)
{
    return value ? "t" : "f";
}

const char *sql_time(struct arena *arena, millis time)
{
    return time ? time_format_precise(arena, time) : NULL;
}

const char *sql_interval(struct arena *arena, millis duration)
{
    return arena_printf(arena, "%" PRId64 " milliseconds", duration);
}

const char *sql_array(struct arena *arena, const string_list *values)
{
    struct builder out = {.arena = arena};
    builder_add(&out, "{");
    FOR_EACH(value, values) {
        if (value != values->items)
            builder_add(&out, ",");
        if (!*value) {
            builder_add(&out, "NULL");
            continue;
        }
        builder_add(&out, "\"");
        for (const char *at = *value; *at; at++) {
            if (*at == '"' || *at == '\\')
                builder_add(&out, "\\");
            builder_add_bytes(&out, at, 1);
        }
        builder_add(&out, "\"");
    }
    builder_add(&out, "}");
    return builder_text(&out);
}
