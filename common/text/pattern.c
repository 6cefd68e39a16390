#include "common/text/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <string.h>

#include "common/log.h"

#define MOST_STEPS 1000000
#define MOST_HEAP_KIB 8192

struct pattern {
    pcre2_code *code;
    pcre2_match_context *limits;
};

static void release(void *resource)
{
    struct pattern *pattern = resource;
    pcre2_match_context_free(pattern->limits);
    pcre2_code_free(pattern->code);
}

enum status pattern_compile(struct arena *arena, const char *source, const struct pattern **pattern,
                            struct error *err)
{
    int cause = 0;
    PCRE2_SIZE offset = 0;
    uint32_t options = PCRE2_UTF | PCRE2_DOLLAR_ENDONLY | PCRE2_ALT_BSUX | PCRE2_NEVER_BACKSLASH_C;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED, options, &cause, &offset, NULL);
    if (!code) {
        PCRE2_UCHAR message[160];
        pcre2_get_error_message(cause, message, sizeof(message));
        return error_set(err, ST_INVALID, "The pattern %s is not valid at character %zu: %s",
                         source, offset, (const char *)message);
    }

    struct pattern *compiled = ARENA_NEW(arena, struct pattern);
    *compiled = (struct pattern){code, allocated(pcre2_match_context_create(NULL))};
    arena_on_free(arena, release, compiled);
    pcre2_set_match_limit(compiled->limits, MOST_STEPS);
    pcre2_set_heap_limit(compiled->limits, MOST_HEAP_KIB);
    *pattern = compiled;
    return ST_OK;
}

bool pattern_matches(const struct pattern *pattern, const char *text, size_t length)
{
    pcre2_match_data *match = allocated(pcre2_match_data_create(1, NULL));
    int result = pcre2_match(pattern->code, (PCRE2_SPTR)text, length, 0, 0, match, pattern->limits);
    pcre2_match_data_free(match);
    return result >= 0;
}

char *pattern_shorten(struct arena *arena, const char *text, const char *source,
                      const char *replacement)
{
    auto_arena *scratch = arena_new();
    const struct pattern *pattern = NULL;
    PCRE2_SIZE room = strlen(text) + 1;
    char *shorter = arena_alloc(arena, room);
    if (pattern_compile(scratch, source, &pattern, &(struct error){.arena = scratch}) != ST_OK ||
        pcre2_substitute(pattern->code, (PCRE2_SPTR)text, room - 1, 0,
                         PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_EXTENDED, NULL, NULL,
                         (PCRE2_SPTR)replacement, PCRE2_ZERO_TERMINATED, (PCRE2_UCHAR *)shorter,
                         &room) < 0)
        log_fatal("cannot replace %s", source);
    return shorter;
}
