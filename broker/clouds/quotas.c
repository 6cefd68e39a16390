/* Turns the quota rows of every format into the catalog's buckets and checked numbers. */
#include <stdlib.h>
#include <string.h>

#include "broker/catalog/rules/named.h"
#include "broker/clouds/reader.h"

/* GCP prints "no limit" as the largest 64-bit integer, rounded on the way. */
#define UNLIMITED_FROM 9e18
#define UNLIMITED_BELOW 1e19

static bool is_on_demand(const char *name)
{
    static const char *const words[] = {"spot",        "preemptible",  "committed",
                                        "lowpriority", "low-priority", "low priority"};
    for (size_t i = 0; name && i < COUNT_OF(words); i++) {
        if (strcasestr(name, words[i]))
            return false;
    }
    return true;
}

const struct quota_bucket *quotas_find_bucket(const struct provider *provider, const char *name)
{
    FOR_EACH(bucket, &provider->buckets) {
        if (table_same_name(bucket->name, name))
            return bucket;
    }
    FOR_EACH(bucket, &provider->buckets) {
        if (table_same_name(bucket->display_name, name))
            return bucket;
    }
    return NULL;
}

static const char *number_text(struct arena *arena, const json_t *value)
{
    if (!value)
        return "";
    return json_is_string(value) ? json_string_value(value)
                                 : table_decimal(arena, json_text(arena, value));
}

static bool means_unlimited(struct arena *arena, const char *text)
{
    char *number = arena_strdup(arena, text);
    char *comma = strchr(number, ',');
    if (comma)
        *comma = '.';
    char *end = NULL;
    double value = strtod(number, &end);
    if (!*end && value >= UNLIMITED_FROM && value < UNLIMITED_BELOW)
        return true;
    return table_same_name(text, "unlimited") || table_same_name(text, "no limit");
}

static enum status read_count(struct reader *reader, const struct export_quota *quota,
                              const char *what, const char *text, int64_t *count)
{
    if (!*text)
        return reader_refuse(reader, "the %s of %s is missing.", what, quota->bucket->name);
    const char *fault = table_count(text, count);
    if (fault)
        return reader_refuse(reader, "the %s \"%.40s\" of %s %s.", what, text, quota->bucket->name,
                             fault);
    return ST_OK;
}

static enum status read_numbers(struct reader *reader, const struct quota_record *record,
                                struct export_quota *quota)
{
    const char *limit = number_text(reader->arena, record->limit);
    const char *usage = number_text(reader->arena, record->usage);
    quota->unlimited = means_unlimited(reader->arena, limit);
    if (!quota->unlimited)
        TRY(read_count(reader, quota, "limit", limit, &quota->limit));
    quota->usage_known = *usage != '\0';
    return quota->usage_known ? read_count(reader, quota, "usage", usage, &quota->usage) : ST_OK;
}

static int compare_quotas(const void *left, const void *right)
{
    const struct export_quota *a = left;
    const struct export_quota *b = right;
    int order = strcmp(a->provider->name, b->provider->name);
    if (!order)
        order = strcmp(a->account ? a->account->name : "", b->account ? b->account->name : "");
    if (!order)
        order = strcmp(text_or(a->region, ""), text_or(b->region, ""));
    return order ? order : strcmp(a->bucket->name, b->bucket->name);
}

static enum status keep_quota(struct reader *reader, const struct export_quota *quota)
{
    for (size_t i = 0; i < reader->export->quotas.count; i++) {
        struct export_quota *known = &reader->export->quotas.items[i];
        if (known->bucket != quota->bucket || compare_quotas(known, quota) != 0)
            continue;
        bool same_limit = known->unlimited == quota->unlimited && known->limit == quota->limit;
        if (!same_limit ||
            (known->usage_known && quota->usage_known && known->usage != quota->usage))
            return reader_refuse(reader, "%s has another %s in %s. Keep only the right one.",
                                 quota->bucket->name, same_limit ? "usage" : "limit",
                                 text_lower(reader->arena, reader->quota_places.items[i]));
        if (quota->usage_known)
            *known = *quota;
        return ST_OK;
    }
    *LIST_PUSH(reader->arena, &reader->export->quotas) = *quota;
    strings_add(reader->arena, &reader->quota_places, reader->place);
    return ST_OK;
}

static enum status refuse_name(struct reader *reader, const struct provider *provider,
                               const char *kind, const char *given, const string_list *known)
{
    return reader_refuse(reader,
                         "%s has no %s \"%.100s\". The nearest is %s. Correct or remove the row.",
                         provider ? provider->name : "the catalog", kind, given,
                         text_or(strings_nearest(known, given), "none"));
}

static enum status unknown_bucket(struct reader *reader, const struct provider *provider,
                                  const struct quota_record *record)
{
    bool on_demand = is_on_demand(record->bucket) && is_on_demand(record->label);
    if (!on_demand || !record->by_hand) {
        reader_skip(reader, on_demand ? SKIP_BUCKET : SKIP_NOT_ON_DEMAND, record->bucket);
        return ST_OK;
    }
    string_list known = {0};
    FOR_EACH(each, &reader->catalog->providers) {
        if (provider && each != provider)
            continue;
        FOR_EACH(bucket, &each->buckets) {
            strings_add(reader->arena, &known, bucket->name);
            strings_add(reader->arena, &known, text_or(bucket->display_name, bucket->name));
        }
    }
    return refuse_name(reader, provider, "bucket", record->bucket, &known);
}

static enum status unknown_region(struct reader *reader, const struct provider *provider,
                                  const struct quota_record *record)
{
    if (!record->by_hand)
        return ST_OK;
    string_list known = NAMED_NAMES(reader->arena, &provider->regions);
    return refuse_name(reader, provider, "region", record->region, &known);
}

enum status quotas_add(struct reader *reader, struct quota_record record)
{
    struct export_quota quota = {
        .provider = record.provider ? record.provider : reader->provider,
        .account = record.account,
    };
    /* Only whole names match, so a Spot quota never lands in its on-demand namesake. */
    quota.bucket = quota.provider ? quotas_find_bucket(quota.provider, record.bucket) : NULL;
    if (!quota.bucket)
        return unknown_bucket(reader, quota.provider, &record);
    if (quota.bucket->project_wide) {
        quota.region = EXPORT_GLOBAL_REGION;
    } else if (table_same_name(record.region, EXPORT_GLOBAL_REGION) ||
               text_equal(record.region, "")) {
        return reader_refuse(reader, "%s is counted per region, so it needs a region's name.",
                             quota.bucket->name);
    } else if (record.region) {
        const struct region *region = reader_region(reader, quota.provider, record.region);
        if (!region)
            return unknown_region(reader, quota.provider, &record);
        quota.region = region->name;
    }
    TRY(read_numbers(reader, &record, &quota));
    return keep_quota(reader, &quota);
}

void quotas_finish(struct reader *reader)
{
    struct cloud_export *export = reader->export;
    if (export->quotas.count == 0)
        return;
    LIST_SORT(&export->quotas, compare_quotas);
    const struct provider *first = export->quotas.items[0].provider;
    export->provider =
        first == export->quotas.items[export->quotas.count - 1].provider ? first : NULL;
}
