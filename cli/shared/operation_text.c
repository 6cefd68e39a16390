#include "cli/shared/operation_text.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/shared/table.h"

static const struct {
    const char *label;
    const char *path;
} findings[] = {
    {"Waits behind", "waitsBehind"}, {"Cause", "cause"},        {"Reported", "detail"},
    {"Who must act", "whoActs"},     {"Next move", "nextMove"},
};

static const struct column timeline_columns[] = {
    {"TIME", .path = "time"},
    {"BY", .path = "actor"},
    {"EVENT", .path = "message"},
    {0},
};

static void print_line(const char *label, const char *text)
{
    printf("  %-13s %s\n", label, text);
}

/* "2026-01-31T10:00:00Z (12 min ago)" */
static const char *moment(struct arena *arena, const json_t *operation, const char *path)
{
    const char *text = table_cell(arena, operation, path);
    millis time = 0;
    if (!time_parse(text, &time))
        return text;
    millis age = clock_now() - time;
    millis span = age < 0 ? -age : age;
    const char *amount = span < 2 * MINUTE ? arena_printf(arena, "%" PRId64 " s", span / SECOND)
                         : span < 2 * HOUR ? arena_printf(arena, "%" PRId64 " min", span / MINUTE)
                                           : arena_printf(arena, "%" PRId64 " h", span / HOUR);
    return arena_printf(arena, age < 0 ? "%s (in %s)" : "%s (%s ago)", text, amount);
}

static void print_course(struct arena *arena, const json_t *operation)
{
    const char *step = table_cell(arena, operation, "step");
    print_line("Operation", table_cell(arena, operation, "id"));
    print_line("Shoot", table_cell(arena, operation, "shoot"));
    print_line("Asked by", arena_printf(arena, "%s at %s", table_cell(arena, operation, "actor"),
                                        moment(arena, operation, "createdAt")));
    if (json_string_at(operation, "finishedAt")) {
        print_line("Ended",
                   arena_printf(arena, "at %s, %s", step, moment(arena, operation, "finishedAt")));
        return;
    }
    print_line("Step", arena_printf(arena, "%s since %s", step, moment(arena, operation, "since")));
    if (json_string_at(operation, "deadline"))
        print_line("Deadline", moment(arena, operation, "deadline"));
}

static void print_offer(struct arena *arena, const json_t *operation, const char *permission,
                        const char *verb)
{
    if (json_bool_at(operation, permission, false))
        printf("\nTo %s it: gpu-broker operation %s %s\n", verb, verb,
               table_cell(arena, operation, "id"));
}

void operation_explain(struct arena *arena, const json_t *operation)
{
    printf("The %s of instance %s %s %s%s.\n%s\n\n", table_cell(arena, operation, "kind"),
           table_cell(arena, operation, "instanceId"),
           !json_string_at(operation, "finishedAt")                      ? "is"
           : text_equal(json_string_at(operation, "state"), "cancelled") ? "was"
                                                                         : "has",
           table_cell(arena, operation, "state"),
           json_bool_at(operation, "stuck", false) ? ", and stuck" : "",
           table_cell(arena, operation, "description"));
    print_course(arena, operation);
    for (size_t i = 0; i < COUNT_OF(findings); i++) {
        if (json_string_at(operation, findings[i].path))
            print_line(findings[i].label, table_cell(arena, operation, findings[i].path));
    }
    putchar('\n');
    table_print(arena, timeline_columns, json_at(operation, "timeline"));
    print_offer(arena, operation, "canRetry", "retry");
    print_offer(arena, operation, "canAbort", "abort");
}

const char *operation_progress(struct arena *arena, const json_t *operation)
{
    return arena_printf(arena, "%s, %s: %s", table_cell(arena, operation, "state"),
                        table_cell(arena, operation, "step"),
                        table_cell(arena, operation, "description"));
}
