/* JSON lines on standard error. Never pass a secret, a token or a request body. */
#pragma once

#include "common/arena.h"
#include "common/fatal.h"

enum log_level {
    LEVEL_DEBUG,
    LEVEL_INFO,
    LEVEL_WARN,
    LEVEL_ERROR
};

/* Takes "debug", "info", "warn" or "error"; false for anything else. Call before threads start. */
MUST_CHECK bool log_set_level(const char *name);

/* Adds "requestId" to this thread's lines until it is set to NULL. The text is borrowed. */
void log_set_request_id(const char *request_id);
const char *log_request_id(void);

/* `fields` (may be NULL) is an object whose members join the line; its reference is taken. */
PRINTF_LIKE(3, 4) void log_write(enum log_level level, json_t *fields, const char *format, ...);

/* A new reference for such a member, in which bytes that are no UTF-8 become "?". NULL for NULL. */
json_t *log_string(struct arena *arena, const char *text);

#define log_debug(...) log_write(LEVEL_DEBUG, NULL, __VA_ARGS__)
#define log_info(...) log_write(LEVEL_INFO, NULL, __VA_ARGS__)
#define log_warn(...) log_write(LEVEL_WARN, NULL, __VA_ARGS__)
#define log_error(...) log_write(LEVEL_ERROR, NULL, __VA_ARGS__)
