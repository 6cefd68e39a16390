/* KEB's machinesVersions: templates such as `g.{size}: g6.{size}`. */
#include <ctype.h>
#include <string.h>

#include "broker/catalog/rules/keb/keb_import.h"

/* Matching backtracks, so its cost grows with the power of this. */
#define MOST_PLACEHOLDERS 3

/* Of the "{name}" that `text` starts with, or 0. */
static size_t placeholder_length(const char *text)
{
    const char *end = *text == '{' ? strchr(text, '}') : NULL;
    return end ? (size_t)(end - text) + 1 : 0;
}

static size_t count_placeholders(const char *template, size_t *literals)
{
    size_t count = 0;
    for (*literals = 0; *template;) {
        size_t length = placeholder_length(template);
        count += length > 0;
        *literals += length == 0;
        template += length ? length : 1;
    }
    return count;
}

/* A placeholder stands for letters and digits. */
static bool match(const char *template, const char *text, json_t *values)
{
    size_t length = 0;
    for (; *template && !(length = placeholder_length(template)); template ++, text++) {
        if (*template != *text)
            return false;
    }
    if (!*template)
        return !*text;
    for (size_t used = 1; isalnum((unsigned char)text[used - 1]); used++) {
        if (match(template + length, text + used, values))
            return json_object_setn_new(values, template, length, json_stringn(text, used)) == 0;
    }
    return false;
}

/* `text` in the form `to`, or NULL if it does not have the form `from`. */
static const char *rewrite(struct arena *arena, const char *from, const char *to, const char *text)
{
    json_auto_t *values = json_object();
    if (!match(from, text, values))
        return NULL;
    struct builder out = {.arena = arena};
    while (*to) {
        size_t length = placeholder_length(to);
        const char *value = json_string_value(json_object_getn(values, to, length));
        if (length && !value)
            return NULL;
        builder_add_bytes(&out, value ? value : to, value ? strlen(value) : 1);
        to += length ? length : 1;
    }
    return builder_text(&out);
}

/* KEB's order: fewer placeholders, then more other characters, then the alphabet. */
static bool is_more_specific(const char *a, const char *b)
{
    size_t literals_a = 0;
    size_t literals_b = 0;
    size_t open_a = count_placeholders(a, &literals_a);
    size_t open_b = count_placeholders(b, &literals_b);
    if (open_a != open_b)
        return open_a < open_b;
    return literals_a != literals_b ? literals_a > literals_b : strcmp(a, b) < 0;
}

static bool is_outranked(const string_list *templates, const char *template, const char *alias)
{
    json_auto_t *values = json_object();
    FOR_EACH(other, templates) {
        if (is_more_specific(*other, template) && match(*other, alias, values))
            return true;
    }
    return false;
}

json_t *keb_expand_aliases(struct keb_import *import, const struct provider *provider,
                           const json_t *templates, const char *path)
{
    struct arena *arena = import->arena;
    string_list keys = json_keys(arena, templates);
    string_list usable = {0};
    FOR_EACH(key, &keys) {
        size_t literals = 0;
        const char *target = json_string_value(json_object_get(templates, *key));
        if (count_placeholders(*key, &literals) <= MOST_PLACEHOLDERS &&
            count_placeholders(target, &literals) <= MOST_PLACEHOLDERS)
            strings_add(arena, &usable, *key);
        else
            keb_leave(import, path_of_member(arena, path, *key), "it has too many placeholders");
    }

    json_t *aliases = json_build(arena, "{}");
    FOR_EACH(template, &usable) {
        const char *target = json_string_value(json_object_get(templates, *template));
        bool leads_somewhere = false;
        FOR_EACH(machine, &provider->machines) {
            const char *alias = rewrite(arena, target, *template, machine->name);
            leads_somewhere |= alias != NULL;
            if (alias && !text_equal(alias, machine->name) &&
                !is_outranked(&usable, *template, alias))
                json_object_set_new(aliases, alias, json_string(machine->name));
        }
        if (!leads_somewhere)
            keb_leave(import, path_of_member(arena, path, *template),
                      arena_printf(arena, "no type of the form %s has a shape", target));
    }
    return aliases;
}
