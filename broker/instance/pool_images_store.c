#include "broker/instance/pool_images_store.h"

#include "broker/db/query.h"

enum status pool_images_put(struct db *db, const struct pool_image *image, bool *changed,
                            struct error *err)
{
    /* The look before the write spares the usual case a row lock, and so a write to the log. */
    return db_query_any(
        db,
        "INSERT INTO pool_images AS p SELECT $1::uuid, $2::text, $3::text, $4::text"
        " WHERE NOT EXISTS (SELECT FROM pool_images"
        "  WHERE (runtime_id, pool, os_name, os_version) = ($1, $2, $3, $4))"
        " ON CONFLICT (runtime_id, pool) DO UPDATE SET os_name = $3, os_version = $4"
        " WHERE (p.os_name, p.os_version) <> ($3, $4) RETURNING 1",
        ARGS(image->runtime_id, image->pool, image->os_name, image->os_version), changed, err);
}

enum status pool_images_list(struct db *db, struct arena *arena, const string_list *runtime_ids,
                             pool_image_list *images, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT runtime_id, pool, os_name, os_version FROM pool_images"
                 " WHERE runtime_id = ANY($1::uuid[])",
                 ARGS(sql_array(arena, runtime_ids)), &rows, err));
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, images) = (struct pool_image){
            rows_text(rows, row, "runtime_id"), rows_text(rows, row, "pool"),
            rows_text(rows, row, "os_name"), rows_text(rows, row, "os_version")};
    }
    return ST_OK;
}
