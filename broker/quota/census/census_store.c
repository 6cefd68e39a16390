#include "broker/quota/census/census_store.h"

#include "broker/db/query.h"
#include "broker/quota/census/census_sql.h"

#define MODE "coalesce(i.mode, '" MODE_FOREIGN "')"

static enum status query_by_name(struct db *db, struct arena *arena, const char *sql,
                                 const char *project, const string_list *names, json_t **texts,
                                 struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena, sql, ARGS(project, sql_array(arena, names)), &rows, err));
    *texts = json_build(arena, "{}");
    for (int row = 0; row < rows_count(rows); row++)
        json_object_set_new(*texts, rows_cell(rows, row, 0), json_string(rows_cell(rows, row, 1)));
    return ST_OK;
}

enum status census_digests(struct db *db, struct arena *arena, const char *project,
                           const string_list *names, json_t **digests, struct error *err)
{
    return query_by_name(db, arena, NAMED("name, digest", "shoots"), project, names, digests, err);
}

enum status census_documents(struct db *db, struct arena *arena, const char *project,
                             const string_list *names, json_t **documents, struct error *err)
{
    return query_by_name(db, arena, NAMED("name, document", "shoots"), project, names, documents,
                         err);
}

enum status census_names(struct db *db, struct arena *arena, const char *project,
                         string_list *names, struct error *err)
{
    return db_query_texts(db, arena, "SELECT name FROM shoots WHERE project = $1", ARGS(project),
                          names, err);
}

enum status census_outdated(struct db *db, struct arena *arena, const char *project,
                            int64_t read_by, int most, string_list *names, struct error *err)
{
    return db_query_texts(
        db, arena,
        "SELECT name FROM shoots WHERE project = $1 AND read_by < $2 ORDER BY read_by LIMIT $3",
        ARGS(project, sql_int(arena, read_by), sql_int(arena, most)), names, err);
}

/* Gardener gives the time of creation in whole seconds. Its end is the latest that it can be. */
enum status census_put(struct db *db, const char *project, const struct census_row *row,
                       struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_defer(
        db,
        "INSERT INTO shoots AS s (project, name, uid, label, exempt, created_at, digest, document,"
        " read_by, summary, uses) VALUES ($1, $2, $3, $4, $5,"
        " least(now(), $6::timestamptz + interval '1 second'), $7, $8, $9, $10, $11)"
        " ON CONFLICT (project, name) DO UPDATE SET uid = $3, label = $4, exempt = $5,"
        " created_at = CASE WHEN s.uid = $3 THEN s.created_at ELSE excluded.created_at END,"
        " digest = $7, document = $8, read_by = $9, summary = $10, uses = $11",
        ARGS(project, row->name, row->uid, row->label, sql_bool(row->exempt),
             sql_time(scratch, row->created_at), row->digest, row->document,
             sql_int(scratch, row->read_by), row->summary, row->uses),
        err);
}

enum status census_drop(struct db *db, const char *project, const char *name, struct error *err)
{
    return db_defer(db, "DELETE FROM shoots WHERE project = $1 AND name = $2", ARGS(project, name),
                    err);
}

enum status census_confirm(struct db *db, const char *project, struct error *err)
{
    return db_execute(db, "UPDATE projects SET seen_at = now() WHERE name = $1", ARGS(project),
                      err);
}

enum status census_abandoned(struct db *db, struct arena *arena, const string_list *served,
                             millis silence, string_list *projects, struct error *err)
{
    return db_query_texts(db, arena,
                          "SELECT name FROM projects p WHERE name <> ALL ($1::text[])"
                          " AND coalesce(seen_at, '-infinity') < now() - $2::interval"
                          " AND EXISTS (SELECT FROM shoots WHERE project = p.name)",
                          ARGS(sql_array(arena, served), sql_interval(arena, silence)), projects,
                          err);
}

enum status census_list(struct db *db, struct arena *arena, const struct census_filter *filter,
                        listed_shoot_list *shoots, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(
        db, arena,
        "SELECT position, project, name, " MODE " AS mode, instance_id, summary"
        " FROM shoots s" WITH_INSTANCE " WHERE position > $1 AND project = ANY ($2::text[])"
        " AND (cardinality($3::text[]) = 0 OR " MODE " = ANY ($3)) ORDER BY position LIMIT $4",
        ARGS(sql_int(arena, filter->after), sql_array(arena, &filter->projects),
             sql_array(arena, &filter->modes), sql_int(arena, filter->limit)),
        &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, shoots) = (struct listed_shoot){
            rows_int(rows, row, "position"),     rows_text(rows, row, "project"),
            rows_text(rows, row, "name"),        rows_text(rows, row, "mode"),
            rows_text(rows, row, "instance_id"), rows_text(rows, row, "summary")};
    return ST_OK;
}

enum status census_tally(struct db *db, const char *project, struct census_tally *tally,
                         struct error *err)
{
    auto_arena *scratch = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(db, scratch,
                     "SELECT (SELECT seen_at FROM projects WHERE name = $1),"
                     " count(*) FILTER (WHERE mode IS NULL) AS others,"
                     " count(*) FILTER (WHERE mode = 'observed') AS observed,"
                     " count(*) FILTER (WHERE mode = 'managed') AS managed"
                     " FROM shoots s" WITH_INSTANCE " WHERE project = $1",
                     ARGS(project), &rows, err));
    *tally = (struct census_tally){rows_time(rows, 0, "seen_at"), rows_int(rows, 0, "others"),
                                   rows_int(rows, 0, "observed"), rows_int(rows, 0, "managed")};
    return ST_OK;
}
