#include "broker/billing/period_gaps.h"

#include "broker/billing/reading/usage_reader.h"

json_t *gaps_to_json(struct arena *arena, const usage_gap_list *gaps)
{
    json_t *json = json_build(arena, "[]");

    FOR_EACH(gap, gaps)
        json_array_append(
            json, json_build(arena, "{ss ss ss ss? ss? ss? ss? so so sb}", "kind", gap->kind,
                             "instanceId", gap->instance_id, "runtimeId", gap->runtime_id, "node",
                             gap->node, "volume", gap->volume, "pool", gap->pool, "machineType",
                             gap->machine_type, "start", json_from_time(gap->time.from), "end",
                             json_from_time(gap->time.to), "blocking", gap->blocking));
    return json;
}

enum status period_gaps(struct broker *broker, struct arena *arena, const char *name,
                        struct gap_filter wanted, usage_gap_list *gaps, struct error *err)
{
    struct usage_filter month = {0};
    millis now = clock_now();
    auto_db *db = NULL;

    TRY(usage_filter_set_period(&month, name, err));
    wanted.time = (struct time_span){month.from, time_earlier(month.to, now)};
    wanted.stale_before = now - broker->settings.lease;
    wanted.list_pause = broker->settings.upkeep;
    wanted.all = true;
    TRY(db_acquire(broker->db, &db, err));
    return gaps_select(db, arena, &wanted, gaps, err);
}
