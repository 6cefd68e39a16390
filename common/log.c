#include "common/log.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/clock.h"
#include "common/formats/json_writer.h"

#define USUAL_LINE 400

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

bool log_enabled(enum log_level level)
{
    return level >= threshold;
}

void log_set_request_id(const char *request_id)
{
    current_request_id = request_id;
}

const char *log_request_id(void)
{
    return current_request_id;
}

static void add_field(struct builder *line, const struct log_field *field)
{
    if (field->number)
        json_write_integer_member(line, field->name, *field->number);
    else if (field->text)
        json_write_text_member(line, field->name, text_repair_utf8(line->arena, field->text));
}

/* These take the place of a caller's members of the same name. */
static struct builder begin_line(struct arena *arena, enum log_level level, const char *message,
                                 json_t *callers_members)
{
    const struct log_field fields[] = {{"time", .text = time_format_precise(arena, clock_now())},
                                       {"level", .text = level_names[level]},
                                       {"message", .text = message},
                                       {"requestId", .text = current_request_id}};
    struct builder line = {arena, arena_alloc(arena, USUAL_LINE), .capacity = USUAL_LINE};
    builder_add(&line, "{");
    for (size_t i = 0; i < COUNT_OF(fields) && fields[i].text; i++) {
        json_object_del(callers_members, fields[i].name);
        add_field(&line, &fields[i]);
    }
    return line;
}

static void end_line(struct builder *line)
{
    builder_add(line, "}\n");
    /* One write, so that the lines of different threads do not mix. */
    (void)fputs(line->bytes, stderr);
}

void log_write(enum log_level level, json_t *fields, const char *format, ...)
{
    if (!log_enabled(level)) {
        json_decref(fields);
        return;
    }
    auto_arena *arena = arena_new();
    va_list arguments;
    va_start(arguments, format);
    struct builder line = begin_line(arena, level, arena_vprintf(arena, format, arguments), fields);
    va_end(arguments);
    json_write_members(&line, arena_json(arena, fields));
    end_line(&line);
}

void log_fields(enum log_level level, const char *message, const struct log_field *fields,
                size_t count)
{
    if (!log_enabled(level))
        return;
    auto_arena *arena = arena_new();
    struct builder line = begin_line(arena, level, message, NULL);
    for (size_t i = 0; i < count; i++)
        add_field(&line, &fields[i]);
    end_line(&line);
}
