#include "common/log.h"

#include <stdio.h>

#include "common/clock.h"
#include "common/formats/json.h"

static const char *const level_names[] = {"debug", "info", "warn", "error"};
static enum log_level threshold = LEVEL_INFO;
static _Thread_local const char *current_request_id;

bool log_set_level(const char *name)
{
    for (size_t level = 0; level < COUNT_OF(level_names); level++) {
        if (text_equal(name, level_names[level])) {
            threshold = (enum log_level)level;
            return true;
        }
    }
    return false;
}

void log_set_request_id(const char *request_id)
{
    current_request_id = request_id;
}

const char *log_request_id(void)
{
    return current_request_id;
}

json_t *log_string(struct arena *arena, const char *text)
{
    return text ? json_string(text_repair_utf8(arena, text)) : NULL;
}

void log_write(enum log_level level, json_t *fields, const char *format, ...)
{
    if (level < threshold) {
        json_decref(fields);
        return;
    }
    auto_arena *arena = arena_new();
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    json_t *members =
        json_build(arena, "{ss ss so so*}", "time", time_format_precise(arena, clock_now()),
                   "level", level_names[level], "message", log_string(arena, message), "requestId",
                   log_string(arena, current_request_id));
    json_object_update_missing(members, arena_json(arena, fields));

    struct builder line = {.arena = arena};
    json_write(&line, members);
    builder_add(&line, "\n");
    /* One write, so that the lines of different threads do not mix. */
    (void)fputs(line.bytes, stderr);
}
