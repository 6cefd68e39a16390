#include "pricing/usage_record.h"

#include <string.h>

#include "common/formats/json.h"
#include "common/text/encoding.h"

#define ID_DIGITS 32

struct usage_record usage_record_copy(struct arena *arena, const struct usage_record *record)
{
    struct usage_record copy = *record;
    const char **texts[] = {
        &copy.id,         &copy.instance_id,  &copy.runtime_id, &copy.global_account,
        &copy.subaccount, &copy.provider,     &copy.region,     &copy.meter,
        &copy.pool,       &copy.machine_type, &copy.gpu_model,  &copy.price_list,
        &copy.currency,   &copy.corrects,     &copy.origin};

    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = arena_strdup(arena, *texts[i]);
    return copy;
}

/* This text must never change. JSON keeps the parts apart. */
const char *usage_record_key(struct arena *arena, const struct usage_record *record)
{
    return json_text(arena, json_build(arena, "[s? s? s s]", record->pool, record->machine_type,
                                       record->global_account, record->subaccount));
}

const char *usage_record_id(struct arena *arena, const struct usage_record *record, int revision)
{
    auto_arena *scratch = arena_new();
    const char *identity = arena_printf(scratch, "%s %s %s %s %s", record->runtime_id,
                                        record->meter, time_format(scratch, record->start),
                                        record->price_list, usage_record_key(scratch, record));

    if (revision > 0)
        identity = arena_printf(scratch, "%s %d", identity, revision);
    return arena_strndup(arena, sha256_hex(scratch, identity, strlen(identity)), ID_DIGITS);
}

enum status usage_total_add_sum(struct usage_total *total, const struct record_sum *part,
                                struct error *err)
{
    const struct usage_record *sum = &part->sum;
    bool fits = decimal_add(&total->node_hours, sum->node_hours) &&
                decimal_add(&total->gpu_hours, sum->gpu_hours) &&
                (sum->priced ? decimal_add(&total->cu, sum->cu)
                             : decimal_add(&total->unpriced_node_hours, sum->node_hours));

    total->records += part->count;
    if (!fits)
        return usage_too_large(err);
    return sum->priced ? usage_amounts_add(&total->amounts, sum->currency, part->amount, err)
                       : ST_OK;
}

enum status usage_sum_of(const struct usage_record *record, struct record_sum *part,
                         struct error *err)
{
    *part = (struct record_sum){.sum = *record, .count = 1};
    return usage_amount(record->cu, record->currency_per_cu, &part->amount, err);
}

enum status usage_total_add(struct usage_total *total, const struct usage_record *record,
                            struct error *err)
{
    struct record_sum part = {0};

    TRY(usage_sum_of(record, &part, err));
    return usage_total_add_sum(total, &part, err);
}
