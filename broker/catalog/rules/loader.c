#include "broker/catalog/rules/loader.h"

#include <math.h>

struct entry entry_member(struct loader *loader, struct entry parent, const char *name)
{
    return (struct entry){json_object_get(parent.json, name),
                          path_of_member(loader->scratch, parent.path, name)};
}

struct entry entry_section(struct loader *loader, const char *name)
{
    return entry_member(loader, (struct entry){loader->document, ""}, name);
}

struct entry entry_item(struct loader *loader, struct entry parent, size_t index)
{
    return (struct entry){json_array_get(parent.json, index),
                          path_of_item(loader->scratch, parent.path, index)};
}

const char *entry_text(struct entry entry, const char *name)
{
    return text_or(json_string_at(entry.json, name), "");
}

int entry_int(struct entry entry, const char *name, int fallback)
{
    return (int)json_int_at(entry.json, name, fallback);
}

string_list entry_keys(struct loader *loader, struct entry entry)
{
    string_list keys = json_keys(loader->scratch, entry.json);
    strings_sort(&keys);
    return keys;
}

void check_among(struct loader *loader, struct entry entry, const char *kind,
                 const string_list *known)
{
    const char *name = json_string_value(entry.json);
    if (name && !strings_contain(known, name))
        problem_add(loader->err, "UnknownReference", entry.path,
                    "%s names \"%s\", which is not %s. %s", entry.path, name, kind,
                    wording_choices(loader->scratch, known, name));
}

const void *named_resolve(struct loader *loader, struct entry entry, const char *kind,
                          const void *items, size_t count, size_t item_size)
{
    const char *name = json_string_value(entry.json);
    const void *item = named_find(items, count, item_size, name);
    if (name && !item) {
        string_list known = named_names(loader->scratch, items, count, item_size);
        check_among(loader, entry, kind, &known);
    }
    return item;
}

double entry_number(struct entry entry, const char *name)
{
    json_t *value = json_object_get(entry.json, name);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

string_list machine_and_family_names(struct arena *arena, const struct provider *provider)
{
    string_list names = NAMED_NAMES(arena, &provider->machines);
    FOR_EACH(machine, &provider->machines)
        strings_add_unique(arena, &names, machine->family);
    return names;
}
