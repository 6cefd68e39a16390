/* Puts an import's limits, and the use by others, into the ledger. */
#include <inttypes.h>

#include "broker/catalog/changes/import_run.h"
#include "broker/clouds/cloud.h"
#include "broker/quota/census/shoot_uses_store.h"
#include "broker/quota/imports_store.h"
#include "broker/quota/quotas.h"

static struct ledger_key key_of(const struct export_quota *quota)
{
    return (struct ledger_key){LEDGER_QUOTA, quota->account->name, quota->region,
                               quota->bucket->name};
}

static int compare_quotas(const void *left, const void *right)
{
    struct ledger_key a = key_of(left);
    struct ledger_key b = key_of(right);
    return ledger_key_compare(&a, &b);
}

static int64_t bounded(int64_t amount)
{
    if (amount < 0)
        return 0;
    return amount < LIMIT_BOUNDLESS ? amount : LIMIT_BOUNDLESS;
}

static enum status note_holders(struct import_run *run, const struct balance_change *change,
                                struct error *err)
{
    const struct balance *after = &change->after;
    if (balance_excess(after) <= balance_excess(&change->before))
        return ST_OK;
    string_list holders = {0};
    TRY(imports_find_holders(run->db, run->arena, &after->key, &holders, err));
    const char *reason = arena_printf(
        run->arena, "%s of %s in %s is %" PRId64 " %s over its limit, so no pool can grow in it.",
        after->key.bucket, after->key.owner, after->key.scope, balance_excess(after), change->unit);
    FOR_EACH(holder, &holders)
        *LIST_PUSH(run->arena, &run->report->affected) =
            (struct affected_runtime){.instance_id = *holder, .reason = reason};
    return ST_OK;
}

/* A figure of the ledger with its date. The limit and the use by others each have their own. */
struct dated_figure {
    const char *title;
    int64_t *value;
    millis *date;
};

static enum status take_figure(const struct import_run *run, const struct ledger_key *key,
                               struct dated_figure figure, int64_t value, bool *taken,
                               struct error *err)
{
    enum import_rank rank = IMPORT_OLDER;
    TRY(import_rank(run, *figure.date, value != *figure.value,
                    arena_printf(run->arena, "%s %s of %s in %s", figure.title, key->bucket,
                                 key->owner, key->scope),
                    &rank, err));
    *taken |= rank != IMPORT_OLDER;
    if (rank == IMPORT_NEWER) {
        *figure.value = value;
        *figure.date = run->report->as_of;
    }
    return ST_OK;
}

static enum status import_quota(struct import_run *run, const struct export_quota *quota,
                                const node_count_list *nodes, struct error *err)
{
    struct ledger_key key = key_of(quota);
    struct balance_change change = {.unit = quota->bucket->unit};
    struct balance *after = &change.after;
    TRY(imports_lock_balance(run->db, &key, &change.before, err));
    *after = change.before;
    int64_t own = quotas_running_in(quota->provider, &key, nodes);
    if (cloud_bucket_is_fixed(quota->bucket->built_in))
        TRY(imports_held_at(run->db, &key, run->report->as_of, &own, err));

    bool has_limit = false;
    bool has_usage = false;
    TRY(take_figure(run, &key,
                    (struct dated_figure){"the limit", &after->limit, &after->updated_at},
                    quota->unlimited ? LIMIT_BOUNDLESS : bounded(quota->limit), &has_limit, err));
    if (quota->usage_known)
        TRY(take_figure(run, &key,
                        (struct dated_figure){"the use of", &after->reported, &after->external_at},
                        bounded(quota->usage - own), &has_usage, err));
    run->report->outdated += !has_limit || (quota->usage_known && !has_usage);
    if (!has_limit && !has_usage)
        return ST_OK;
    TRY(imports_put_balance(run->db, after, err));
    if (after->external_at != change.before.external_at ||
        after->reported != change.before.reported) {
        TRY(shoot_uses_explain(run->db, &key, err));
        TRY(imports_lock_balance(run->db, &key, after, err));
    }
    run->report->taken++;

    if (after->limit != change.before.limit || after->external != change.before.external ||
        !after->external_at != !change.before.external_at)
        *LIST_PUSH(run->arena, &run->report->quotas) = change;
    return note_holders(run, &change, err);
}

enum status import_quotas(struct import_run *run, struct error *err)
{
    if (run->quotas.count == 0)
        return ST_OK;
    node_count_list nodes = {0};
    TRY(nodes_count_ordered_at(run->db, run->arena, run->report->as_of, &nodes, err));
    LIST_SORT(&run->quotas, compare_quotas);
    for (size_t i = 0; i < run->quotas.count; i++) {
        const struct export_quota *quota = &run->quotas.items[i];
        /* Rows that left their account or region open may have met one that named it. */
        if (i > 0 && compare_quotas(quota - 1, quota) == 0)
            return error_invalid(err, "InvalidValue", "", "The file gives %s of %s in %s twice.",
                                 quota->bucket->name, quota->account->name, quota->region);
        TRY(import_quota(run, quota, &nodes, err));
    }
    return ST_OK;
}
