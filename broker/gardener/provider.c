#include "broker/gardener/provider.h"

#include "common/embedded.h"
#include "common/formats/yaml.h"
#include "common/log.h"

extern const struct embedded_file gardener_files[];

static const struct shoot_provider providers[] = {
    {"aws", "networks.vpc", "cidr", .numbered_zones = false},
    {"azure", "networks.vnet", "cidr", .numbered_zones = true},
    {"gcp", "networks", "workers", .control_plane_zone = true},
    {"openstack", "networks", "workers", .site_network = true},
};

const struct shoot_provider *shoot_provider_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(providers); i++) {
        if (text_equal(providers[i].name, name))
            return &providers[i];
    }
    return NULL;
}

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
