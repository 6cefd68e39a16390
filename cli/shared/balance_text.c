#include "cli/shared/balance_text.h"

#include <inttypes.h>

static const char *age_text(struct arena *arena, millis age)
{
    if (age < HOUR)
        return "<1h";
    return age < 2 * DAY ? arena_printf(arena, "%" PRId64 "h", age / HOUR)
                         : arena_printf(arena, "%" PRId64 "d", age / DAY);
}

static void add_age(struct arena *arena, json_t *balance, const char *field, const char *of)
{
    millis time = 0;
    if (time_parse(text_or(json_string_at(balance, of), ""), &time))
        json_object_set_new(balance, field, json_string(age_text(arena, clock_now() - time)));
}

void balance_add_ages(struct arena *arena, json_t *balance)
{
    add_age(arena, balance, "age", "updatedAt");
    add_age(arena, balance, "externalAge", "externalAsOf");
    if (json_is_null(json_at(balance, "externalAsOf")) && json_int_at(balance, "external", 0) == 0)
        json_object_set_new(balance, "external", json_null());
}
