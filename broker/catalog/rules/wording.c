#include "broker/catalog/rules/wording.h"

#include <string.h>

#define MOST_QUOTED_BYTES 80
#define MOST_CHOICES_LISTED 6
#define OTHER_CHOICES_SHOWN 3

static const char *shorten(struct arena *arena, const char *text)
{
    size_t length = strnlen(text, MOST_QUOTED_BYTES);
    if (!text[length])
        return text;
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    return arena_printf(arena, "%.*s...", (int)length, text);
}

const char *path_of_member(struct arena *arena, const char *path, const char *name)
{
    return arena_printf(arena, "%s%s%s", path, *path ? "." : "", shorten(arena, name));
}

const char *path_of_item(struct arena *arena, const char *path, size_t index)
{
    return arena_printf(arena, "%s[%zu]", path, index);
}

const char *wording_value(struct arena *arena, const json_t *value)
{
    if (json_is_object(value))
        return "an object";
    if (json_is_array(value))
        return "a list";
    if (json_is_string(value))
        value = json_build(arena, "s", shorten(arena, json_string_value(value)));
    return value ? json_text(arena, value) : "missing";
}

/* Removes and gives the nearest choice, or the shortest when nothing was given. */
static const char *take_nearest(struct arena *arena, string_list *choices, const char *given)
{
    const char *nearest = strings_nearest(choices, text_or(given, ""));
    *choices = strings_without(arena, choices, &(string_list){&nearest, 1, 1});
    return nearest;
}

const char *wording_choices(struct arena *arena, const string_list *choices, const char *given)
{
    if (choices->count == 0)
        return "There is none to choose from.";
    if (choices->count <= MOST_CHOICES_LISTED)
        return arena_printf(arena, "Use %s.", strings_enumerate(arena, choices, "or"));

    string_list rest = *choices;
    const char *nearest = take_nearest(arena, &rest, given);
    string_list others = {0};
    while (others.count < OTHER_CHOICES_SHOWN && rest.count > 0)
        strings_add(arena, &others, take_nearest(arena, &rest, given));
    const char *listed = strings_enumerate(arena, &others, "and");
    if (!given)
        return arena_printf(arena, "The %zu choices include %s, %s.", choices->count, nearest,
                            listed);
    return arena_printf(arena, "Did you mean %s? The %zu choices also include %s.", nearest,
                        choices->count, listed);
}
