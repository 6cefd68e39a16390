#include "cli/shared/counts.h"

#include <string.h>

enum status counts_read(struct arena *arena, const char *flag, const char *text,
                        enum counts_form form, json_t *counts, struct error *err)
{
    string_list entries = strings_split(arena, text_or(text, ""), ',');
    FOR_EACH(entry, &entries) {
        const char *sign = strrchr(*entry, '=');
        int64_t gpus = 0;
        bool drops = form == COUNTS_OR_NONE && text_equal(sign, "=none");
        if (!sign || (!drops && (!text_to_int(sign + 1, &gpus) || gpus < 0)))
            return error_set(err, ST_INVALID, "%s takes NAME=GPUS, joined by commas, not \"%s\".",
                             flag, *entry);
        const char *start = *entry + strspn(*entry, " ");
        const char *name = arena_strndup(arena, start, (size_t)(sign - start));
        if (json_object_get(counts, name))
            return error_set(err, ST_INVALID, "%s names \"%s\" twice.", flag, name);
        json_object_set_new(counts, name, drops ? json_null() : json_integer(gpus));
    }
    return ST_OK;
}
