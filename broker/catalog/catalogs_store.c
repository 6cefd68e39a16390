#include "broker/catalog/catalogs_store.h"

#include "broker/db/query.h"

#define CATALOG_LOCK "(hashtext('gpu-broker catalog'))"

static struct catalog_revision read_revision(const struct rows *rows, int row)
{
    return (struct catalog_revision){
        .number = rows_int(rows, row, "revision"),
        .document = rows_text(rows, row, "document"),
        .created_by = rows_text(rows, row, "created_by"),
        .created_at = rows_time(rows, row, "created_at"),
    };
}

enum status catalogs_latest(struct db *db, struct arena *arena, int64_t known,
                            struct catalog_revision *revision, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena,
                     "SELECT revision, document, created_by, created_at FROM catalog_revisions"
                     " WHERE revision > $1 ORDER BY revision DESC LIMIT 1",
                     ARGS(sql_int(arena, known)), &rows, err));
    *revision = read_revision(rows, 0);
    return ST_OK;
}

enum status catalogs_insert(struct db *db, const struct catalog_revision *revision,
                            struct error *err)
{
    auto_arena *scratch = arena_new();
    TRY(db_execute(
        db, "INSERT INTO catalog_revisions (revision, document, created_by) VALUES ($1, $2, $3)",
        ARGS(sql_int(scratch, revision->number), revision->document, revision->created_by), err));
    db_announce(db, TOPIC_CATALOG);
    return ST_OK;
}

enum status catalogs_find(struct db *db, struct arena *arena, int64_t number,
                          struct catalog_revision *revision, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena,
                     "SELECT revision, document, created_by, created_at FROM catalog_revisions"
                     " WHERE revision = $1",
                     ARGS(sql_int(arena, number)), &rows, err));
    *revision = read_revision(rows, 0);
    return ST_OK;
}

enum status catalogs_list(struct db *db, struct arena *arena, int64_t before, int64_t limit,
                          catalog_revision_list *revisions, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT revision, NULL AS document, created_by, created_at,"
                 " (SELECT min(revision) FROM catalog_revisions earlier"
                 "  WHERE earlier.revision < r.revision AND earlier.document = r.document) same_as"
                 " FROM catalog_revisions r WHERE $1::bigint = 0 OR revision < $1"
                 " ORDER BY revision DESC LIMIT $2",
                 ARGS(sql_int(arena, before), sql_int(arena, limit)), &rows, err));
    for (int row = 0; row < rows_count(rows); row++) {
        struct catalog_revision revision = read_revision(rows, row);
        revision.same_as = rows_int(rows, row, "same_as");
        *LIST_PUSH(arena, revisions) = revision;
    }
    return ST_OK;
}

static void read_number(struct arena *arena, const struct rows *rows, void *latest)
{
    (void)arena;
    *(int64_t *)latest = rows_int(rows, 0, "revision");
}

enum status catalogs_begin_holding(struct db *db, struct error *err)
{
    TRY(db_begin(db, err));
    return db_defer(db, "SELECT pg_advisory_xact_lock_shared" CATALOG_LOCK, NO_ARGS, err);
}

enum status catalogs_latest_number(struct db *db, struct arena *arena, int64_t *latest,
                                   struct error *err)
{
    return db_defer_read(db, arena, "SELECT max(revision) AS revision FROM catalog_revisions",
                         NO_ARGS, read_number, latest, err);
}

enum status catalogs_lock(struct db *db, struct error *err)
{
    return db_execute(db, "SELECT pg_advisory_xact_lock" CATALOG_LOCK, NO_ARGS, err);
}
