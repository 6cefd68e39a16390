/* Collects where machine types are offered, and works out what a listing's silence means. */
#include <string.h>

#include "broker/clouds/reader.h"

struct export_offering *offerings_entry(struct reader *reader, const struct machine *machine,
                                        const struct region *region)
{
    FOR_EACH(offering, &reader->export->offerings) {
        if (offering->machine == machine && offering->region == region)
            return offering;
    }
    struct export_offering *offering = LIST_PUSH(reader->arena, &reader->export->offerings);
    *offering = (struct export_offering){.machine = machine, .region = region};
    return offering;
}

void offerings_add(struct reader *reader, const char *type, const char *region_name,
                   const char *zone)
{
    const struct region *region = reader_region(reader, reader->provider, region_name);
    const struct machine *machine = reader_machine(reader, type);
    if (!region || !machine)
        return;
    struct export_offering *offering = offerings_entry(reader, machine, region);
    offering->offered = true;
    if (zone)
        strings_add_unique(reader->arena, &offering->zones, text_lower(reader->arena, zone));
}

static int compare_offerings(const void *left, const void *right)
{
    const struct export_offering *a = left;
    const struct export_offering *b = right;
    int order = strcmp(a->region->name, b->region->name);
    return order ? order : strcmp(a->machine->name, b->machine->name);
}

static void note_unlisted_types(struct reader *reader)
{
    string_list names = {0};
    FOR_EACH(machine, &reader->provider->machines) {
        if (!machines_contain(&reader->machines, machine))
            strings_add(reader->arena, &names, machine->name);
    }
    if (names.count > 0)
        strings_add(reader->arena, &reader->export->notes,
                    arena_printf(reader->arena,
                                 "The listing may be filtered, so it says nothing about types "
                                 "that it lacks: %s.",
                                 reader_some_names(reader, names)));
}

/* A listing that was filtered by zone looks just like this, and would close the other zones. */
static void note_empty_zones(struct reader *reader, const struct region *region)
{
    string_list used = {0};
    FOR_EACH(offering, &reader->export->offerings) {
        for (size_t i = 0; offering->region == region && i < offering->zones.count; i++)
            strings_add_unique(reader->arena, &used, offering->zones.items[i]);
    }
    string_list empty = strings_without(reader->arena, &region->zones, &used);
    if (used.count > 0 && empty.count > 0 && !reader->export->zones_are_ids)
        strings_add(reader->arena, &reader->export->notes,
                    arena_printf(reader->arena,
                                 "In %s, none of the listed types is offered in %s. If the "
                                 "listing was filtered by zone, export the whole region.",
                                 region->name, reader_some_names(reader, empty)));
}

/* Unlike a type that a zone lacks, a restriction is something that Azure's support can lift. */
static void note_restrictions(struct reader *reader)
{
    struct arena *arena = reader->arena;
    string_list reasons = {0};
    FOR_EACH(offering, &reader->export->offerings) {
        if (offering->restriction)
            strings_add_unique(arena, &reasons, offering->restriction);
    }
    FOR_EACH(reason, &reasons) {
        string_list names = {0};
        FOR_EACH(offering, &reader->export->offerings) {
            if (text_equal(offering->restriction, *reason))
                strings_add(arena, &names,
                            arena_printf(arena, "%s in %s%s", offering->machine->name,
                                         offering->offered ? "some zones of " : "",
                                         offering->region->name));
        }
        strings_add(arena, &reader->export->notes,
                    arena_printf(arena,
                                 "Skipped what is restricted for the subscription (%.60s): %s.",
                                 *reason, reader_some_names(reader, names)));
    }
}

void offerings_finish(struct reader *reader)
{
    struct cloud_export *export = reader->export;
    FOR_EACH(region, &reader->regions) {
        FOR_EACH(machine, &reader->machines)
            strings_sort(&offerings_entry(reader, *machine, *region)->zones);
    }
    if (export->offerings.count == 0)
        return;
    LIST_SORT(&export->offerings, compare_offerings);
    note_restrictions(reader);
    note_unlisted_types(reader);
    FOR_EACH(region, &reader->provider->regions)
        note_empty_zones(reader, region);
}
