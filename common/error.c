#include "common/error.h"

#include "common/text/text.h"

/* Hostile input can hold a problem every few bytes; nobody reads that many. */
#define MOST_PROBLEMS 200
#define MOST_PROBLEMS_DESCRIBED 10

static const char *const status_names[ST_COUNT] = {
    [ST_OK] = "Ok",
    [ST_INVALID] = "BadRequest",
    [ST_UNAUTHENTICATED] = "Unauthorized",
    [ST_FORBIDDEN] = "Forbidden",
    [ST_NOT_FOUND] = "NotFound",
    [ST_CONFLICT] = "Conflict",
    [ST_GONE] = "Gone",
    [ST_PRECONDITION] = "PreconditionFailed",
    [ST_TOO_LARGE] = "TooLarge",
    [ST_UNPROCESSABLE] = "Unprocessable",
    [ST_THROTTLED] = "TooManyRequests",
    [ST_UNAVAILABLE] = "Unavailable",
    [ST_INTERNAL] = "InternalError",
};

const char *status_name(enum status status)
{
    return status_names[status];
}

/* Messages quote input, and JSON cannot carry bytes that are not UTF-8. */
PRINTF_LIKE(2, 0)
static const char *format_message(struct arena *arena, const char *format, va_list arguments)
{
    return text_repair_utf8(arena, arena_vprintf(arena, format, arguments));
}

void error_describe(struct error *err, enum status status, const char *code, const char *format,
                    ...)
{
    va_list arguments;
    va_start(arguments, format);
    err->description = format_message(err->arena, format, arguments);
    va_end(arguments);
    err->status = status;
    err->code = arena_strdup(err->arena, code);
}

enum status error_wrap(struct error *err, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *context = format_message(err->arena, format, arguments);
    va_end(arguments);
    err->description = arena_printf(err->arena, "%s: %s", context, text_or(err->description, ""));
    return err->status;
}

void error_clear(struct error *err)
{
    *err = (struct error){.arena = err->arena};
}

void problem_add(struct error *err, const char *code, const char *path, const char *format, ...)
{
    if (err->problems.count >= MOST_PROBLEMS)
        return;
    va_list arguments;
    va_start(arguments, format);
    struct problem problem = {code, text_repair_utf8(err->arena, text_or(path, "")),
                              format_message(err->arena, format, arguments)};
    va_end(arguments);
    *LIST_PUSH(err->arena, &err->problems) = problem;
}

enum status error_from_problems(struct error *err)
{
    size_t count = err->problems.count;
    if (count == 0)
        return ST_OK;

    struct builder out = {.arena = err->arena};
    for (size_t i = 0; i < count && i < MOST_PROBLEMS_DESCRIBED; i++) {
        const char *message = err->problems.items[i].message;
        bool ended = text_ends_with(message, ".") || text_ends_with(message, "?");
        builder_printf(&out, "%s%s%s", i ? " " : "", message, ended ? "" : ".");
    }
    if (count > MOST_PROBLEMS_DESCRIBED)
        builder_printf(&out, " There are %zu more problems.", count - MOST_PROBLEMS_DESCRIBED);
    return error_set(err, ST_INVALID, "%s", builder_text(&out));
}

json_t *problems_to_json(struct arena *arena, const problem_list *problems)
{
    json_t *list = arena_json(arena, json_array());
    FOR_EACH(problem, problems) {
        json_array_append_new(list, json_pack("{ss ss ss}", "code", problem->code, "path",
                                              problem->path, "message", problem->message));
    }
    return list;
}

json_t *error_to_json(const struct error *err)
{
    const char *code = text_or(err->code, status_name(err->status));
    return arena_json(err->arena, json_pack("{ss ss sO}", "error", code, "description",
                                            text_or(err->description, code), "problems",
                                            problems_to_json(err->arena, &err->problems)));
}

enum status error_ignore(enum status status, enum status harmless, struct error *err)
{
    if (status != harmless)
        return status;
    error_clear(err);
    return ST_OK;
}
