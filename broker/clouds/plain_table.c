/* Limits that someone keeps in a spreadsheet. */
#include <string.h>

#include "broker/clouds/reader.h"

#define ACCOUNT_HEADINGS "cloud account|account name|account id|subscription|project"
#define REGION_HEADINGS "location|region name"
/* "Quota" heads the names in one table and the numbers in another, so both try it last. */
#define BUCKET_HEADINGS "quota bucket|bucket name|quota code|metric|quota name|family|name|quota"
#define LIMIT_HEADINGS "quota limit|applied quota value|quota value|maximum|max|value|quota"
#define TOTAL_LABELS "total|totals|grand total|subtotal|sum|summe|gesamt|gesamtsumme|gesamtergebnis"

static bool is_total_label(struct reader *reader, const char *text)
{
    string_list labels = strings_split(reader->arena, TOTAL_LABELS, '|');
    FOR_EACH(label, &labels) {
        if (table_same_name(*label, text))
            return true;
    }
    return false;
}

bool plain_table_is_total(struct reader *reader, const struct table_row *row)
{
    const char *bucket = record_text(row->cells, "bucket");
    FOR_EACH(provider, &reader->catalog->providers) {
        if (quotas_find_bucket(provider, bucket))
            return false;
    }
    /* "Total Regional vCPU" is a slip, so in this column only a bare label counts. */
    if (bucket)
        return is_total_label(reader, bucket);
    const char *labels = arena_printf(reader->arena, "%s %s %s", row->first_cell,
                                      text_or(record_text(row->cells, "account"), ""),
                                      text_or(record_text(row->cells, "region"), ""));
    string_list words = strings_split(reader->arena, labels, ' ');
    FOR_EACH(word, &words) {
        if (is_total_label(reader, *word))
            return true;
    }
    return false;
}

static enum status find_account(struct reader *reader, const json_t *row,
                                struct quota_record *quota)
{
    const char *name = NULL;
    TRY(reader_need_text(reader, row, "account", &name));
    quota->account = catalog_account(reader->catalog, name);
    FOR_EACH(account, &reader->catalog->accounts) {
        if (!quota->account && strcasecmp(account->name, name) == 0)
            quota->account = account;
    }
    if (!quota->account)
        return reader_refuse(
            reader, "the catalog has no account \"%s\". It has %s.", name,
            reader_some_names(reader, catalog_account_names(reader->arena, reader->catalog)));
    quota->provider = quota->account->provider;
    return ST_OK;
}

static enum status find_provider(struct reader *reader, struct quota_record *quota)
{
    FOR_EACH(provider, &reader->catalog->providers) {
        if (!quotas_find_bucket(provider, quota->bucket))
            continue;
        if (quota->provider)
            return reader_refuse(reader, "%s and %s both have a bucket %s. Add a column account.",
                                 quota->provider->name, provider->name, quota->bucket);
        quota->provider = provider;
    }
    return ST_OK;
}

static enum status read_row(struct reader *reader, const json_t *row)
{
    struct quota_record quota = {
        .region = json_string_value(record_field(row, "region")),
        .limit = record_field(row, "limit"),
        .usage = record_field(row, "usage"),
        .by_hand = true,
    };
    TRY(reader_need_text(reader, row, "bucket", &quota.bucket));
    TRY(record_field(row, "account") ? find_account(reader, row, &quota)
                                     : find_provider(reader, &quota));
    return quotas_add(reader, quota);
}

static const struct table_column columns[] = {
    {"account", ACCOUNT_HEADINGS, true}, {"region", REGION_HEADINGS, false},
    {"bucket", BUCKET_HEADINGS, true},   {"limit", LIMIT_HEADINGS, true},
    {"usage", USAGE_HEADINGS, false},    {0},
};

const struct format account_table_format = {
    .name = "quota-table",
    .table.columns = columns,
    .read = read_row,
};

/* The same without the first column. */
const struct format bucket_table_format = {
    .name = "quota-table",
    .table.columns = columns + 1,
    .read = read_row,
};
