#include "broker/catalog/rules/keb/keb.h"

#include "broker/catalog/rules/keb/keb_import.h"

bool keb_is_configuration(const json_t *document)
{
    return json_object_get(document, KEB_PLANS) || json_object_get(document, KEB_PROVIDERS);
}

void keb_leave(struct keb_import *import, const char *path, const char *why)
{
    problem_add(&import->notes, "NotTaken", path, "%s is not taken: %s.", path, why);
}

void keb_leave_others(struct keb_import *import, const json_t *object, const char *path,
                      const char *taken)
{
    string_list known = strings_split(import->arena, taken, ',');
    string_list keys = json_keys(import->arena, object);
    FOR_EACH(key, &keys) {
        if (!strings_contain(&known, *key))
            keb_leave(import, path_of_member(import->arena, path, *key),
                      "the catalog has no such setting");
    }
}

json_t *keb_provider_json(const struct keb_import *import, const struct provider *provider)
{
    return json_object_get(json_object_get(import->document, "providers"), provider->name);
}

const struct machine *keb_machine(struct keb_import *import, const struct provider *provider,
                                  const char *name, const char *path)
{
    const json_t *aliases = json_at(keb_provider_json(import, provider), "machineAliases");
    const char *type = text_or(json_string_value(json_object_get(aliases, name)), name);
    const struct machine *machine = provider_machine(provider, type);
    const char *key = arena_printf(import->arena, "%s/%s", provider->name, type);
    if ((machine && catalog_has_price(import->base, machine, NULL, import->time)) ||
        strings_contain(&import->reported_types, key))
        return machine;
    strings_add(import->arena, &import->reported_types, key);
    if (machine)
        problem_add(&import->notes, "NoPrice", path,
                    "%s of %s has no price, so it is not offered. Give it a cuPerHour.", type,
                    provider->name);
    else
        problem_add(&import->notes, "NoShape", path,
                    "%s has no shape, so it is not taken. Add it with its price under "
                    "providers.%s.families.",
                    type, provider->name);
    return machine;
}

bool keb_prefix_matches(const struct keb_import *import, const struct machine *machine,
                        const char *prefix)
{
    json_t *aliases = json_at(keb_provider_json(import, machine->provider), "machineAliases");
    const char *alias;
    json_t *type;
    json_object_foreach(aliases, alias, type) {
        if (text_starts_with(alias, prefix) && text_equal(json_string_value(type), machine->name))
            return true;
    }
    return text_starts_with(machine->name, prefix);
}

void keb_set_names(struct arena *arena, json_t *object, const char *key, const string_list *names)
{
    json_t *present = json_object_get(object, key);
    string_list old = json_strings_at(arena, json_build(arena, "{sO*}", "list", present), "list");
    bool same = present && old.count == names->count;
    FOR_EACH(name, names)
        same = same && strings_contain(&old, *name);
    if (!same)
        json_object_set_new(object, key, json_from_strings(names));
}

enum status keb_merge(struct arena *arena, const json_t *base, const json_t *configuration,
                      millis time, json_t **merged, problem_list *notes, struct error *err)
{
    json_t *schema = NULL;
    TRY(load_schema_file(arena, "keb", &schema, err));
    TRY(check_by_schema(arena, schema, configuration, err));
    TRY(error_from_problems(err));
    auto_catalog *catalog = NULL;
    TRY(catalog_load(base, 0, &catalog, err));
    struct keb_import import = {.arena = arena,
                                .base = catalog,
                                .configuration = configuration,
                                .document = arena_json(arena, json_deep_copy(base)),
                                .time = time,
                                .notes.arena = arena};
    keb_merge_providers(&import);
    keb_merge_plans(&import);
    keb_leave_others(&import, configuration, "", KEB_PLANS "," KEB_PROVIDERS);
    *merged = import.document;
    *notes = import.notes.problems;
    return ST_OK;
}
