#include "broker/inspect/runtime_search_store.h"

#include "broker/db/columns.h"
#include "broker/db/query.h"
#include "broker/db/search.h"

#define TALLY_COLUMNS "state, plan_id, region, change"
#define TALLIED                                                                                    \
    " WHERE ($1::text[] IS NULL OR state = ANY($1))"                                               \
    " AND ($2::text[] IS NULL OR plan_id = ANY($2))"                                               \
    " AND ($3::text[] IS NULL OR region = ANY($3))"
#define LIVE_BINDINGS "(SELECT * FROM bindings WHERE state = 'ready' AND expires_at > now()) b"
#define MATCHING                                                                                   \
    " FROM instances i" TALLIED " AND ($4::text[] IS NULL OR global_account = ANY($4))"            \
    " AND ($5::text[] IS NULL OR subaccount = ANY($5))"                                            \
    " AND ($6::text[] IS NULL OR instance_id = ANY($6))"                                           \
    " AND ($7::uuid[] IS NULL OR runtime_id = ANY($7))"                                            \
    " AND ($8::text[] IS NULL OR shoot_name = ANY($8))"                                            \
    " AND (NOT $9 OR runtime_id IN (SELECT runtime_id FROM " LIVE_BINDINGS "))"
/* Gives each runtime of the page its index, as "slot". */
#define EACH_RUNTIME " FROM unnest($1::uuid[]) WITH ORDINALITY AS page (runtime, slot)"

enum {
    TALLIED_ARGUMENTS = 3,
    MATCHING_ARGUMENTS = 9
};

/* One reader at a time folds; the others go on with the rows as they are. */
static enum status fold_tally(struct db *db, struct error *err)
{
    return db_execute(db,
                      "WITH taken AS (DELETE FROM instance_tally WHERE (SELECT count(*) > 200 AND"
                      " pg_try_advisory_xact_lock(hashtext('instance_tally')) FROM instance_tally)"
                      " RETURNING *) INSERT INTO instance_totals AS t"
                      " SELECT state, plan_id, region, sum(change) FROM taken GROUP BY 1, 2, 3"
                      " ON CONFLICT (state, plan_id, region)"
                      " DO UPDATE SET change = t.change + excluded.change",
                      NO_ARGS, err);
}

static bool goes_beyond_tally(const struct runtime_filter *filter)
{
    return filter->global_accounts.count || filter->subaccounts.count ||
           filter->instance_ids.count || filter->runtime_ids.count || filter->shoots.count ||
           filter->only_bound;
}

static enum status find_instances(struct db *db, struct arena *arena,
                                  const struct runtime_filter *filter, struct runtime_page *page,
                                  struct error *err)
{
    struct sql_args args =
        ARGS(sql_filter(arena, &filter->states), sql_filter(arena, &filter->plan_ids),
             sql_filter(arena, &filter->regions), sql_filter(arena, &filter->global_accounts),
             sql_filter(arena, &filter->subaccounts), sql_filter(arena, &filter->instance_ids),
             sql_uuid_filter(arena, &filter->runtime_ids), sql_filter(arena, &filter->shoots),
             sql_bool(filter->only_bound), sql_int(arena, filter->offset),
             sql_int(arena, filter->limit));
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT " INSTANCE_COLUMNS MATCHING " ORDER BY position OFFSET $10 LIMIT $11",
                 args, &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        LIST_PUSH(arena, &page->records)->instance = instance_from_row(rows, row);

    bool must_count = goes_beyond_tally(filter);
    args.count = must_count ? MATCHING_ARGUMENTS : TALLIED_ARGUMENTS;
    return db_query_int(db,
                        must_count ? "SELECT count(*) AS total" MATCHING
                                   : "SELECT sum(change) AS total FROM"
                                     " (SELECT " TALLY_COLUMNS " FROM instance_totals UNION ALL"
                                     "  SELECT " TALLY_COLUMNS " FROM instance_tally) t" TALLIED,
                        args, &page->total, err);
}

typedef void row_reader(struct arena *arena, const struct rows *rows, int row,
                        struct runtime_record *record);

static void read_operation(struct arena *arena, const struct rows *rows, int row,
                           struct runtime_record *record)
{
    struct operation operation = operation_from_row(rows, row);
    *LIST_PUSH(arena, &record->operations) = operation;
    if (operation.kind == KIND_UPDATE)
        record->update_count = rows_int(rows, row, "of_kind");
}

static void read_action(struct arena *arena, const struct rows *rows, int row,
                        struct runtime_record *record)
{
    *LIST_PUSH(arena, &record->actions) = (struct action){
        rows_text(rows, row, "id"), rows_text(rows, row, "type"), rows_text(rows, row, "old_value"),
        rows_text(rows, row, "new_value"), rows_time(rows, row, "created_at")};
}

static void read_binding(struct arena *arena, const struct rows *rows, int row,
                         struct runtime_record *record)
{
    *LIST_PUSH(arena, &record->bindings) = (struct binding_summary){
        rows_text(rows, row, "binding_id"), rows_text(rows, row, "created_by"),
        rows_int(rows, row, "seconds"), rows_time(rows, row, "created_at"),
        rows_time(rows, row, "expires_at")};
}

/* `sql` selects from EACH_RUNTIME. */
static enum status attach(struct db *db, struct arena *arena, const char *sql, row_reader *read_row,
                          struct runtime_page *page, struct error *err)
{
    string_list ids = {0};
    FOR_EACH(record, &page->records)
        strings_add(arena, &ids, record->instance.runtime_id);
    struct rows *rows = NULL;
    TRY(db_query(db, arena, sql, ARGS(sql_array(arena, &ids)), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        read_row(arena, rows, row, &page->records.items[rows_int(rows, row, "slot") - 1]);
    return ST_OK;
}

enum status runtimes_search(struct db *db, struct arena *arena, const struct runtime_filter *filter,
                            struct runtime_page *page, struct error *err)
{
    TRY(fold_tally(db, err));
    TRY(search_begin(db, err));
    TRY(find_instances(db, arena, filter, page, err));
    TRY(attach(db, arena,
               "SELECT slot, of_kind, " OPERATION_COLUMNS EACH_RUNTIME ", LATERAL (SELECT *,"
               " count(*) OVER (PARTITION BY kind) AS of_kind,"
               " row_number() OVER (PARTITION BY kind ORDER BY sequence DESC) AS age"
               " FROM operations WHERE runtime_id = runtime) o"
               " WHERE age = 1 OR age = 2 AND kind = 'update' ORDER BY sequence DESC",
               read_operation, page, err));
    if (filter->wants_actions)
        TRY(attach(db, arena,
                   "SELECT slot, id, type, old_value, new_value, created_at" EACH_RUNTIME
                   " JOIN actions ON runtime_id = runtime ORDER BY id DESC",
                   read_action, page, err));
    if (filter->wants_bindings)
        TRY(attach(
            db, arena,
            "SELECT slot, binding_id, created_by, seconds, created_at, expires_at" EACH_RUNTIME
            " JOIN " LIVE_BINDINGS " ON runtime_id = runtime ORDER BY created_at",
            read_binding, page, err));
    return ST_OK;
}
