#include <string.h>

#include "broker/clouds/reader.h"

static enum status add_quota(struct reader *reader, const json_t *record, const char *region)
{
    struct quota_record quota = {
        .region = region,
        .limit = record_field(record, "limit"),
        .usage = record_field(record, "usage"),
    };
    TRY(reader_need_text(reader, record, "metric", &quota.bucket));
    return quotas_add(reader, quota);
}

static enum status read_quota(struct reader *reader, const json_t *record)
{
    return add_quota(reader, record, json_string_value(record_field(record, "region")));
}

/* A region or a project, with its quotas. */
static enum status read_scope(struct reader *reader, const json_t *record)
{
    const char *link = record_text(record, "selfLink");
    const char *name = record_text(record, "name");
    const char *project = reader_path_part(reader, link, "projects");
    const char *region = reader_path_part(reader, link, "regions");
    if (table_same_name(record_text(record, "kind"), "compute#project"))
        project = text_or(project, name);
    else if (!link)
        region = name;
    TRY(reader_cloud_account(reader, project));

    const json_t *quotas = record_field(record, "quotas");
    if (!json_is_array(quotas)) /* --flatten=quotas */
        return add_quota(reader, quotas, region);
    const char *place = reader->place;
    for (size_t i = 0; i < json_array_size(quotas); i++) {
        reader->place = arena_printf(reader->arena, "%s, quota %zu", place, i + 1);
        TRY(add_quota(reader, json_array_get(quotas, i), region));
    }
    return ST_OK;
}

/* A type that is merely deprecated can still be started. */
static bool is_withdrawn(const json_t *record)
{
    const char *state = text_or(record_text(record_field(record, "deprecated"), "state"),
                                record_text(record, "deprecated"));
    return table_same_name(state, "OBSOLETE") || table_same_name(state, "DELETED");
}

static enum status read_machine_type(struct reader *reader, const json_t *record)
{
    const char *type = NULL;
    const char *zone = NULL;
    TRY(reader_need_text(reader, record, "name", &type));
    TRY(reader_need_text(reader, record, "zone", &zone));
    TRY(reader_cloud_account(
        reader, reader_path_part(reader, record_text(record, "selfLink"), "projects")));
    zone = text_or(reader_path_part(reader, zone, "zones"), zone);
    const char *dash = strrchr(zone, '-');
    if (!dash || dash == strchr(zone, '-') || !dash[1])
        return reader_refuse(reader, "\"%s\" is not a zone such as europe-west3-a.", zone);
    const char *region = arena_strndup(reader->arena, zone, (size_t)(dash - zone));
    if (is_withdrawn(record)) {
        /* The listing speaks for both all the same. */
        reader_machine(reader, type);
        reader_region(reader, reader->provider, region);
    } else {
        offerings_add(reader, type, region, zone);
    }
    return ST_OK;
}

const struct format gcp_scope_format = {
    .name = "gcp-quotas",
    .provider = "gcp",
    .wrappers = "items",
    .markers = "quotas",
    .read = read_scope,
};

const struct format gcp_quotas_format = {
    .name = "gcp-quotas",
    .provider = "gcp",
    .markers = "metric|limit",
    .table.columns = (const struct table_column[]){{"metric", "quotas.metric", true},
                                                   {"limit", "quotas.limit", true},
                                                   {"usage", "quotas.usage|" USAGE_HEADINGS, false},
                                                   {"region", "location|name", false},
                                                   {0}},
    .read = read_quota,
};

const struct format gcp_machines_format = {
    .name = "gcp-machine-types",
    .provider = "gcp",
    .wrappers = "items",
    .markers = "name|zone",
    .table.columns =
        (const struct table_column[]){
            {"name", "machine type", true}, {"zone", NULL, true}, {"deprecated", NULL, false}, {0}},
    .read = read_machine_type,
};
