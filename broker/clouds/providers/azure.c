#include <string.h>

#include "broker/clouds/reader.h"

#define DIGITS "0123456789"

static enum status read_usage(struct reader *reader, const json_t *record)
{
    const char *id = record_text(record, "id");
    struct quota_record quota = {
        .region = reader_path_part(reader, id, "locations"),
        .bucket = record_text(record_field(record, "name"), "value"),
        .limit = record_field(record, "limit"),
        .usage = record_field(record, "currentValue"),
    };
    if (!quota.region)
        quota.region = json_string_value(record_field(record, "region"));
    if (!quota.bucket)
        TRY(reader_need_text(reader, record, "name", &quota.bucket));
    TRY(reader_cloud_account(reader, reader_path_part(reader, id, "subscriptions")));
    return quotas_add(reader, quota);
}

/* JSON has an array where a table has "1,2,3". */
static string_list list_of(struct arena *arena, const json_t *value)
{
    string_list parts = strings_split(arena, text_or(json_string_value(value), ""), ',');
    for (size_t i = 0; i < json_array_size(value); i++) {
        const json_t *item = json_array_get(value, i);
        strings_add(arena, &parts,
                    json_is_string(item) ? json_string_value(item) : json_text(arena, item));
    }
    string_list list = {0};
    FOR_EACH(part, &parts) {
        if (!table_same_name(*part, "None") && !table_same_name(*part, ""))
            strings_add_unique(arena, &list, *part + strspn(*part, " "));
    }
    strings_sort(&list);
    return list;
}

static enum status read_zones(struct reader *reader, const json_t *holder, string_list *zones)
{
    *zones = list_of(reader->arena, record_field(holder, "zones"));
    FOR_EACH(zone, zones) {
        if ((*zone)[strspn(*zone, DIGITS)])
            return reader_refuse(reader, "\"%s\" is not a zone's number.", *zone);
    }
    return ST_OK;
}

static bool applies_to(struct arena *arena, const json_t *restriction, const struct region *region)
{
    string_list locations =
        list_of(arena, record_field(record_field(restriction, "restrictionInfo"), "locations"));
    if (locations.count == 0)
        locations = list_of(arena, record_field(restriction, "values"));
    FOR_EACH(location, &locations) {
        if (table_same_name(*location, region->name))
            return true;
    }
    return locations.count == 0;
}

static enum status restrict_offering(struct reader *reader, const json_t *restriction,
                                     struct export_offering *offering)
{
    if (!applies_to(reader->arena, restriction, offering->region))
        return ST_OK;
    const char *type = record_text(restriction, "type");
    string_list closed = offering->zones;
    if (!table_same_name(type, "Location")) {
        TRY(read_zones(reader, record_field(restriction, "restrictionInfo"), &closed));
        if (!table_same_name(type, "Zone") || closed.count == 0)
            return reader_refuse(reader, "a restriction of %s names neither a location nor zones.",
                                 offering->machine->name);
    }
    offering->zones = strings_without(reader->arena, &offering->zones, &closed);
    offering->restriction = text_or(record_text(restriction, "reasonCode"), "Restricted");
    return ST_OK;
}

/* `info` has the location and its zones. */
static enum status read_location(struct reader *reader, const struct machine *machine,
                                 const json_t *info, const json_t *restrictions)
{
    const char *location = NULL;
    TRY(reader_need_text(reader, info, "location", &location));
    if (json_array_size(record_field(info, "extendedLocations")) > 0)
        return ST_OK; /* an edge site, which repeats its region's name */
    struct export_offering found = {
        .machine = machine,
        .region = reader_region(reader, reader->provider, location),
    };
    if (!machine || !found.region)
        return ST_OK;
    TRY(read_zones(reader, info, &found.zones));
    for (size_t i = 0; i < json_array_size(restrictions); i++)
        TRY(restrict_offering(reader, json_array_get(restrictions, i), &found));
    found.offered = found.zones.count > 0; /* worker pools are always zonal */

    size_t before = reader->export->offerings.count;
    struct export_offering *entry = offerings_entry(reader, machine, found.region);
    if (reader->export->offerings.count == before &&
        !text_equal(strings_join(reader->arena, &entry->zones, ","),
                    strings_join(reader->arena, &found.zones, ",")))
        return reader_refuse(reader, "%s is listed for %s again, with other zones.", machine->name,
                             found.region->name);
    *entry = found;
    return ST_OK;
}

static bool is_other_resource(const json_t *record)
{
    const char *type = record_text(record, "resourceType");
    return type && !table_same_name(type, "virtualMachines");
}

static enum status read_sku(struct reader *reader, const json_t *record)
{
    if (is_other_resource(record))
        return ST_OK;
    const char *name = NULL;
    TRY(reader_need_text(reader, record, "name", &name));
    const json_t *infos = record_field(record, "locationInfo");
    const json_t *restrictions = record_field(record, "restrictions");
    if (!json_is_array(infos) || !json_is_array(restrictions))
        return reader_refuse(reader,
                             "%s lacks the list locationInfo or restrictions. Export without "
                             "--query.",
                             name);
    const struct machine *machine = reader_machine(reader, name);
    for (size_t i = 0; i < json_array_size(infos); i++)
        TRY(read_location(reader, machine, json_array_get(infos, i), restrictions));
    return ST_OK;
}

/* What follows `label`, up to the next ", ". */
static const char *labelled(struct arena *arena, const char *text, const char *label)
{
    const char *start = strcasestr(text, label);
    if (!start)
        return "";
    start += strlen(label);
    start += strspn(start, " ");
    size_t length = 0;
    while (start[length] &&
           !(text_starts_with(start + length, ", ") && strchr(start + length, ':')))
        length++;
    return arena_strndup(arena, start, length);
}

/* A table has "Reason, type: Zone, locations: westeurope, zones: 3,2", or a Python list of such. */
static json_t *parse_restrictions(struct arena *arena, const char *cell)
{
    json_t *restrictions = arena_json(arena, json_array());
    string_list parts = strings_split(arena, text_or(cell, ""), '\'');
    FOR_EACH(part, &parts) {
        if (table_same_name(*part, "") || table_same_name(*part, "None"))
            continue;
        json_array_append(restrictions,
                          json_build(arena, "{s:s, s:s, s:{s:s, s:s}}", "reasonCode",
                                     arena_strndup(arena, *part, strcspn(*part, ",")), "type",
                                     labelled(arena, *part, "type:"), "restrictionInfo",
                                     "locations", labelled(arena, *part, "locations:"), "zones",
                                     labelled(arena, *part, "zones:")));
    }
    return restrictions;
}

static enum status read_sku_row(struct reader *reader, const json_t *row)
{
    const char *name = NULL;
    TRY(reader_need_text(reader, row, "name", &name));
    if (is_other_resource(row))
        return ST_OK;
    return read_location(reader, reader_machine(reader, name), row,
                         parse_restrictions(reader->arena, record_text(row, "restrictions")));
}

static const struct format formats[] = {
    {.name = "azure-usage",
     .wrappers = "value",
     .markers = "name|currentValue|limit",
     .table.columns = (const struct table_column[]){{"name", "localName", true},
                                                    {"currentValue", NULL, true},
                                                    {"limit", NULL, true},
                                                    {"region", "location", false},
                                                    {0}},
     .read = read_usage},
    {.name = "azure-skus", .wrappers = "value", .markers = "name|locationInfo", .read = read_sku},
    {.name = "azure-skus",
     .table.columns = (const struct table_column[]){{"name", NULL, true},
                                                    {"location", "locations", true},
                                                    {"zones", NULL, true},
                                                    {"restrictions", NULL, true},
                                                    {"resourceType", NULL, false},
                                                    {0}},
     .read = read_sku_row},
};

static struct zone_cut cut(int position)
{
    return (struct zone_cut){{{"cidr", 3, position}}};
}

static const struct cloud_bucket buckets[] = {
    {"VirtualNetworks", "Virtual Networks", "networks", .measure = PER_RUNTIME},
    {"PublicIPAddresses", "Public IP Addresses", "addresses", .measure = PER_ZONE},
    {"virtualMachines", "Virtual Machines", "VM", .measure = PER_NODE},
};

static const struct cloud_sign signs[] = {
    {SIGN_OUT_OF_STOCK, "SkuNotAvailable", NULL},
    {SIGN_OUT_OF_STOCK, "AllocationFailed", NULL},
    {SIGN_OUT_OF_STOCK, "Overconstrained", "AllocationRequest"},
    {SIGN_NOT_OFFERED, "[ResourceExhausted]", "not supported"},
};

const struct cloud azure_cloud = {
    .name = "azure",
    .widest_nodes = 16,
    .narrowest_subnet = 29,
    .buckets = ALL_OF(buckets),
    .reserved_addresses = 5,
    .cut = cut,
    .own_ranges = WORDS("168.63.129.16/32"),
    .has_access_lists = true,
    .most_routes = 1000,
    .largest_disk_gib = 4095,
    .most_labels = 50 - GARDENER_TAGS,
    .shuffles_zones = true,
    .gen2_marks = WORDS("_A100_", "_H100_", "_H200_"),
    .signs = ALL_OF(signs),
    .formats = ALL_OF(formats),
    .company = "Microsoft",
    .keb_name = "Azure",
    .keb_key = "azure",
};
