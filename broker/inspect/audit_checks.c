#include "broker/inspect/audit_checks.h"

void audit_report(const struct audit *audit, const struct instance *instance, const char *kind,
                  const char *subject, const char *format, ...)
{
    struct arena *arena = audit->arena;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    *LIST_PUSH(arena, audit->findings) = (struct audit_finding){
        .kind = arena_strdup(arena, kind),
        .instance_id = instance ? arena_strdup(arena, instance->instance_id) : NULL,
        .runtime_id = instance ? arena_strdup(arena, instance->runtime_id) : NULL,
        .subject = arena_strdup(arena, subject),
        .message = message};
}
