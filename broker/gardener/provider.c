#include "broker/gardener/provider.h"

#include "common/embedded.h"
#include "common/formats/yaml.h"
#include "common/log.h"

extern const struct embedded_file gardener_files[];

json_t *shoot_template(struct arena *arena, const char *name)
{
    const struct embedded_file *file =
        embedded_find(gardener_files, arena_printf(arena, "%s.yaml", name));
    struct error err = {.arena = arena};
    json_t *template = NULL;
    if (yaml_parse(arena, file->text, embedded_size(file), &template, &err) != ST_OK)
        log_fatal("the template %s is broken: %s", file->name, err.description);
    return template;
}

static void fill_in(json_t *object, const json_t *values)
{
    const char *key;
    json_t *member;
    json_object_foreach(object, key, member) {
        const char *text = text_or(json_string_value(member), "");
        json_t *value = *text == '$' ? json_object_get(values, text + 1) : NULL;
        if (value)
            json_object_set_new(object, key, json_copy(value));
        else
            fill_in(member, values);
    }
}

json_t *shoot_provider_section(struct arena *arena, const struct runtime_spec *spec)
{
    string_list zones = spec_zones(arena, spec);
    json_t *values = json_build(arena, "{ss ss*}", "nodes", spec->networking.nodes, "firstZone",
                                zones.count > 0 ? zones.items[0] : NULL);
    json_object_update(values, (json_t *)spec->site);
    json_t *section = json_at(shoot_template(arena, spec->provider), "provider");
    fill_in(section, values);
    return section;
}
