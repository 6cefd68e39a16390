/* What the readers of all formats share. A file is a list of records, whether it came as JSON, as
 * YAML or as a table; a format reads one record at a time and reports what it says. */
#pragma once

#include "broker/clouds/cloud_export.h"
#include "common/formats/table.h"

#define USAGE_HEADINGS "used|in use|current usage|current value|current|consumed"

enum skip_reason {
    SKIP_NOT_ON_DEMAND,
    SKIP_BUCKET,
    SKIP_MACHINE,
    SKIP_REGION,
    SKIP_LOCATION,
    SKIP_TOTAL,
    SKIP_SHEET,
    SKIP_COUNT
};

struct reader {
    struct arena *arena;
    const struct catalog *catalog;
    struct cloud_export *export;
    struct error *err;
    const struct provider *provider; /* NULL in a plain table */
    const char *place;               /* of the record being read: "Line 4" or "Record 2" */
    string_list quota_places;        /* one per quota of the export */
    const char *location_type;       /* these two are a format's to keep between records */
    json_t *pairs;
    region_list regions;
    machine_list machines;
    LIST(struct format) formats; /* in the order of trying */
    json_t *skipped[SKIP_COUNT]; /* sets of names */
};

struct format {
    const char *name;
    const char *provider; /* export_read sets it. NULL: each row has its own */
    const char *wrappers; /* keys that may hold the records in a document, parted by '|' */
    const char *markers;  /* keys that every record in a document has; NULL: tables only */
    struct table_layout table;
    enum status (*read)(struct reader *reader, const json_t *record);
    enum status (*finish)(struct reader *reader); /* after a document's last record; or NULL */
};

extern const struct format account_table_format, bucket_table_format;

/* reader.c. Keys and names match in any letter case. */

#define reader_refuse(reader, ...) (reader_describe(reader, __VA_ARGS__), ST_INVALID)
/* Puts the record's place before the message. */
PRINTF_LIKE(2, 3) void reader_describe(struct reader *reader, const char *format, ...);
/* NULL for JSON's null too. */
const json_t *record_field(const json_t *record, const char *key);
/* NULL unless it is a string that is not empty. */
const char *record_text(const json_t *record, const char *key);
MUST_CHECK enum status reader_need_text(struct reader *reader, const json_t *record,
                                        const char *key, const char **text);
/* The segment after `collection` in a resource's path or URL; NULL if there is none. */
const char *reader_path_part(struct reader *reader, const char *path, const char *collection);
/* Refuses a second account. NULL is ignored. */
MUST_CHECK enum status reader_cloud_account(struct reader *reader, const char *id);
/* Always gives ST_INVALID. */
MUST_CHECK enum status reader_refuse_page(struct reader *reader, const char *token);
void reader_skip(struct reader *reader, enum skip_reason reason, const char *name);
/* These note a name that the catalog does not know, and give NULL for it. */
const struct region *reader_region(struct reader *reader, const struct provider *provider,
                                   const char *name);
const struct machine *reader_machine(struct reader *reader, const char *name);
void reader_note_skipped(struct reader *reader);
/* At most a few of the names, sorted, and how many more there are. */
const char *reader_some_names(struct reader *reader, string_list names);

/* plain_table.c */

/* A row that sums others: it names no bucket, and says "Total" or the like. */
bool plain_table_is_total(struct reader *reader, const struct table_row *row);

/* quotas.c */

struct quota_record {
    const struct provider *provider; /* NULL: the format's */
    const struct cloud_account *account;
    const char *region; /* NULL: the file does not say */
    const char *bucket; /* its name or its display name */
    const char *label;  /* what the cloud calls it, if `bucket` is a code */
    const json_t *limit;
    const json_t *usage; /* NULL or empty: unknown */
    bool by_hand;        /* a name that the catalog lacks is then a slip, and refused */
};

const struct quota_bucket *quotas_find_bucket(const struct provider *provider, const char *name);
MUST_CHECK enum status quotas_add(struct reader *reader, struct quota_record record);
void quotas_finish(struct reader *reader);

/* offerings.c */

/* The one entry for the pair, made as "not offered" if it is new. Valid until the next call. */
struct export_offering *offerings_entry(struct reader *reader, const struct machine *machine,
                                        const struct region *region);
/* `zone` is NULL in a listing by region. */
void offerings_add(struct reader *reader, const char *type, const char *region, const char *zone);
void offerings_finish(struct reader *reader);
