#include "broker/clouds/reader.h"

#include <string.h>

#define NAMES_SHOWN 8

void reader_describe(struct reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(reader->arena, format, arguments);
    va_end(arguments);
    (void)error_invalid(reader->err, "InvalidExport", "", "%s: %s", reader->place, message);
}

const json_t *record_field(const json_t *record, const char *key)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)record, name, value) {
        if (table_same_name(name, key))
            return json_is_null(value) ? NULL : value;
    }
    return NULL;
}

const char *record_text(const json_t *record, const char *key)
{
    const char *text = json_string_value(record_field(record, key));
    return text_is_empty(text) ? NULL : text;
}

enum status reader_need_text(struct reader *reader, const json_t *record, const char *key,
                             const char **text)
{
    *text = record_text(record, key);
    return *text ? ST_OK : reader_refuse(reader, "the %s is missing.", key);
}

const char *reader_path_part(struct reader *reader, const char *path, const char *collection)
{
    string_list parts = strings_split(reader->arena, text_or(path, ""), '/');
    for (size_t i = 0; i + 1 < parts.count; i++) {
        if (strcasecmp(parts.items[i], collection) == 0)
            return parts.items[i + 1];
    }
    return NULL;
}

enum status reader_cloud_account(struct reader *reader, const char *id)
{
    if (!id)
        return ST_OK;
    id += strspn(id, " ");
    id = text_lower(reader->arena, arena_strndup(reader->arena, id, strcspn(id, " ")));
    const char *known = reader->export->cloud_account_id;
    reader->export->cloud_account_id = id;
    if (known && !text_equal(id, known))
        return reader_refuse(reader,
                             "this is about the account %s, but earlier records are about %s. "
                             "Import one account at a time.",
                             id, known);
    return ST_OK;
}

enum status reader_refuse_page(struct reader *reader, const char *token)
{
    return error_invalid(reader->err, "IncompleteExport", "",
                         "The export is only one page of a longer listing: it has a %s. Export "
                         "all pages, without options such as --max-items or --no-paginate.",
                         token);
}

void reader_skip(struct reader *reader, enum skip_reason reason, const char *name)
{
    if (!reader->skipped[reason])
        reader->skipped[reason] = arena_json(reader->arena, json_object());
    json_object_set_new(reader->skipped[reason], name, json_true());
}

const struct region *reader_region(struct reader *reader, const struct provider *provider,
                                   const char *name)
{
    FOR_EACH(region, &provider->regions) {
        if (!table_same_name(region->name, name))
            continue;
        FOR_EACH(seen, &reader->regions) {
            if (*seen == region)
                return region;
        }
        return *LIST_PUSH(reader->arena, &reader->regions) = region;
    }
    reader_skip(reader, SKIP_REGION, text_lower(reader->arena, name));
    return NULL;
}

const struct machine *reader_machine(struct reader *reader, const char *name)
{
    FOR_EACH(machine, &reader->provider->machines) {
        if (!table_same_name(machine->name, name))
            continue;
        if (!machines_contain(&reader->machines, machine))
            *LIST_PUSH(reader->arena, &reader->machines) = machine;
        return machine;
    }
    reader_skip(reader, SKIP_MACHINE, name);
    return NULL;
}

const char *reader_some_names(struct reader *reader, string_list names)
{
    strings_sort(&names);
    if (names.count > NAMES_SHOWN + 1) {
        names.items[NAMES_SHOWN] =
            arena_printf(reader->arena, "%zu more", names.count - NAMES_SHOWN);
        names.count = NAMES_SHOWN + 1;
    }
    return strings_enumerate(reader->arena, &names, "and");
}

void reader_note_skipped(struct reader *reader)
{
    static const char *const reasons[SKIP_COUNT] = {
        [SKIP_NOT_ON_DEMAND] = "Spot, preemptible and committed quota",
        [SKIP_BUCKET] = "quotas that the catalog has no bucket for",
        [SKIP_MACHINE] = "machine types that the catalog does not have",
        [SKIP_REGION] = "regions that the catalog does not have",
        [SKIP_LOCATION] = "locations that are not zones of a region in the catalog",
        [SKIP_TOTAL] = "total rows",
        [SKIP_SHEET] = "sheets that are hidden or hold no known table",
    };
    for (size_t reason = 0; reason < SKIP_COUNT; reason++) {
        string_list names = json_keys(reader->arena, reader->skipped[reason]);
        if (names.count > 0)
            strings_add(reader->arena, &reader->export->notes,
                        arena_printf(reader->arena, "Skipped %s: %s.", reasons[reason],
                                     reader_some_names(reader, names)));
    }
}
