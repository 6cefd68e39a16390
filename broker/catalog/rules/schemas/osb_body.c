/* The answer to GET /v2/catalog, serialised once for each platform region that plans name. */
#include "broker/catalog/rules/loader.h"

#include "broker/catalog/rules/schemas/binding_schema.h"
#include "common/formats/gzip.h"
#include <string.h>

#define ETAG_DIGITS 32

static json_t *plan_json(struct loader *loader, const struct plan *plan,
                         const struct plan_view *view)
{
    const struct stack *stack = loader->catalog->current_stack;
    json_t *schemas = json_build(loader->scratch, "{s{s{sO} s{sO}}}", "service_instance", "create",
                                 "parameters", schema_document(view->create_schema), "update",
                                 "parameters", schema_document(view->update_schema));
    if (plan->bindable)
        json_object_set(json_ensure_object(schemas, "service_binding.create"), "parameters",
                        binding_schema_document(loader->scratch));
    return json_build(loader->scratch, "{ss ss ss sb sb sb sb s{ss} s{ss ss} sO}", "id", plan->id,
                      "name", plan->name, "description", plan->description, "free", false,
                      "bindable", plan->bindable, "binding_rotatable", plan->bindable,
                      "plan_updateable", plan->upgradable_to.count > 0, "metadata", "displayName",
                      plan->display_name, "maintenance_info", "version", stack->version,
                      "description", stack->description, "schemas", schemas);
}

static json_t *catalog_json(struct loader *loader, const char *platform_region)
{
    json_t *plans = arena_json(loader->scratch, json_array());
    FOR_EACH(plan, &loader->catalog->plans) {
        const struct plan_view *view = plan_view(plan, platform_region);
        if (view->regions.count > 0)
            json_array_append(plans, plan_json(loader, plan, view));
    }
    /* OSB allows no service without a plan. */
    if (json_array_size(plans) == 0)
        return json_build(loader->scratch, "{s[]}", "services");
    const struct service *service = &loader->catalog->service;
    return json_build(
        loader->scratch, "{s[{ss ss ss sb sb sb sb so sO sO}]}", "services", "id", service->id,
        "name", service->name, "description", service->description, "bindable", false,
        "instances_retrievable", true, "bindings_retrievable", true, "allow_context_updates", true,
        "tags", json_from_strings(&service->tags), "metadata", service->metadata, "plans", plans);
}

void load_osb_bodies(struct loader *loader)
{
    string_list names = {0};
    FOR_EACH(plan, &loader->catalog->plans) {
        FOR_EACH(view, &plan->views) {
            strings_add_unique(loader->scratch, &names, view->platform_region);
        }
    }
    strings_sort(&names);
    NAMED_FILL(loader->arena, &loader->catalog->osb_bodies, &names);
    FOR_EACH(body, &loader->catalog->osb_bodies) {
        const char *text = json_text(loader->scratch, catalog_json(loader, body->platform_region));
        body->text = (struct bytes){arena_strdup(loader->arena, text), strlen(text)};
        body->gzip = gzip_compress(loader->arena, body->text);
        body->etag = arena_printf(loader->arena, "\"%.*s\"", ETAG_DIGITS,
                                  sha256_hex(loader->scratch, text, body->text.length));
    }
}

const struct osb_body *catalog_osb_body(const struct catalog *catalog, const char *platform_region)
{
    const struct osb_body *body = NAMED_FIND(&catalog->osb_bodies, platform_region);
    return body ? body : NAMED_FIND(&catalog->osb_bodies, DEFAULT_PLATFORM_REGION);
}
