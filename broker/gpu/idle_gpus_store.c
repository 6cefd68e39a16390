#include "broker/gpu/idle_gpus_store.h"

#include <string.h>

#include "broker/db/query.h"

#define SAMPLE "jsonb_to_recordset($2::jsonb) AS s (node text, gpu text, idle boolean, pods jsonb)"

enum status idle_gpus_claim_sample(struct db *db, const char *runtime_id, millis interval,
                                   bool *is_due, struct error *err)
{
    auto_arena *arena = arena_new();
    return db_query_any(
        db,
        "INSERT INTO gpu_samples VALUES ($1, now()) ON CONFLICT (runtime_id)"
        " DO UPDATE SET sampled_at = now()"
        " WHERE gpu_samples.sampled_at <= now() - $2::interval RETURNING runtime_id",
        ARGS(runtime_id, sql_interval(arena, interval)), is_due, err);
}

enum status idle_gpus_record(struct db *db, const char *runtime_id, const gpu_activity_list *sample,
                             millis validity, struct error *err)
{
    auto_arena *arena = arena_new();
    json_t *rows = json_build(arena, "[]");
    FOR_EACH(gpu, sample)
        json_array_append(rows,
                          json_build(arena, "{ss ss sb so}", "node", gpu->node, "gpu", gpu->uuid,
                                     "idle", gpu->idle, "pods", json_from_strings(&gpu->pods)));
    const char *text = json_text(arena, rows);
    TRY(db_execute(db,
                   "DELETE FROM idle_gpus WHERE runtime_id = $1 AND (seen_at < now() - $3::interval"
                   " OR (node, gpu) IN (SELECT node, gpu FROM " SAMPLE " WHERE NOT idle))",
                   ARGS(runtime_id, text, sql_interval(arena, validity)), err));
    return db_execute(db,
                      "INSERT INTO idle_gpus SELECT DISTINCT ON (node, gpu)"
                      " $1::uuid, node, gpu, pods, now(), now() FROM " SAMPLE " WHERE idle"
                      " ON CONFLICT (runtime_id, node, gpu)"
                      " DO UPDATE SET pods = excluded.pods, seen_at = now()",
                      ARGS(runtime_id, text), err);
}

enum status idle_gpus_forget(struct db *db, const char *runtime_id, struct error *err)
{
    return db_execute(db,
                      "WITH samples AS (DELETE FROM gpu_samples WHERE runtime_id = $1)"
                      " DELETE FROM idle_gpus WHERE runtime_id = $1",
                      ARGS(runtime_id), err);
}

enum status idle_gpus_list(struct db *db, struct arena *arena, const string_list *runtime_ids,
                           millis at_least, millis validity, idle_gpu_list *gpus, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT runtime_id, node, gpu, pods, idle_since FROM idle_gpus"
                 " WHERE runtime_id = ANY ($1::uuid[]) AND seen_at - idle_since >= $2::interval"
                 " AND seen_at >= now() - $3::interval ORDER BY idle_since, node, gpu",
                 ARGS(sql_array(arena, runtime_ids), sql_interval(arena, at_least),
                      sql_interval(arena, validity)),
                 &rows, err));
    for (int row = 0; row < rows_count(rows); row++) {
        struct idle_gpu *gpu = LIST_PUSH(arena, gpus);
        *gpu = (struct idle_gpu){.runtime_id = rows_text(rows, row, "runtime_id"),
                                 .node = rows_text(rows, row, "node"),
                                 .uuid = rows_text(rows, row, "gpu"),
                                 .since = rows_time(rows, row, "idle_since")};
        const char *pods = rows_text(rows, row, "pods");
        TRY(json_parse(arena, pods, strlen(pods), &gpu->pods, err));
    }
    return ST_OK;
}
