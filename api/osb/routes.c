#include "api/osb/dialect.h"
#include "api/osb/handlers.h"

#define INSTANCE "/service_instances/{instance_id}"
#define BINDING INSTANCE "/service_bindings/{binding_id}"
// clang-format off
#define OSB(method, pattern, handler, ...)                                                         \
    {method, pattern, ROLE_PLATFORM, osb_handle, QUERY(__VA_ARGS__),                               \
     .ignores_unknown_query = true, .data = &(osb_handler *const){handler}}
// clang-format on

const struct route osb_routes[] = {
    OSB("GET", "/catalog", osb_get_catalog, NULL),
    OSB("PUT", INSTANCE, osb_provision, "accepts_incomplete"),
    OSB("PATCH", INSTANCE, osb_update, "accepts_incomplete"),
    OSB("DELETE", INSTANCE, osb_deprovision, "accepts_incomplete", "service_id", "plan_id"),
    OSB("GET", INSTANCE, osb_get_instance, "service_id", "plan_id"),
    OSB("GET", INSTANCE "/last_operation", osb_last_operation, "operation", "service_id",
        "plan_id"),
    OSB("PUT", BINDING, osb_bind, "accepts_incomplete"),
    OSB("DELETE", BINDING, osb_unbind, "accepts_incomplete", "service_id", "plan_id"),
    OSB("GET", BINDING, osb_get_binding, "service_id", "plan_id"),
    OSB("GET", BINDING "/last_operation", osb_binding_last_operation, "operation", "service_id",
        "plan_id"),
    {0},
};
