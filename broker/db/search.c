#include "broker/db/search.h"

#include "broker/db/query.h"
#include "common/text/encoding.h"

enum status search_begin(struct db *db, struct error *err)
{
    TRY(db_begin_snapshot(db, err));
    return search_plan_each(db, err);
}

enum status search_plan_each(struct db *db, struct error *err)
{
    return db_execute_script(db, "SET LOCAL plan_cache_mode = force_custom_plan", err);
}

const char *sql_filter(struct arena *arena, const string_list *values)
{
    return values->count > 0 ? sql_array(arena, values) : NULL;
}

const char *sql_uuid_filter(struct arena *arena, const string_list *values)
{
    string_list uuids = {0};
    FOR_EACH(value, values)
        strings_add(arena, &uuids, uuid_is_valid(*value) ? *value : NULL);
    return sql_filter(arena, &uuids);
}
