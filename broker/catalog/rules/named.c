#include "broker/catalog/rules/named.h"

#include <stdlib.h>
#include <string.h>

static int compare_name(const void *name, const void *item)
{
    return strcmp(name, *(const char *const *)item);
}

const void *named_find(const void *items, size_t count, size_t item_size, const char *name)
{
    return name && count ? bsearch(name, items, count, item_size, compare_name) : NULL;
}

string_list named_names(struct arena *arena, const void *items, size_t count, size_t item_size)
{
    string_list names = {0};
    for (size_t i = 0; i < count; i++)
        strings_add(arena, &names, *(const char *const *)((const char *)items + i * item_size));
    return names;
}

void *named_items(struct arena *arena, const string_list *names, size_t item_size)
{
    char *items = arena_alloc(arena, names->count * item_size);
    for (size_t i = 0; i < names->count; i++)
        *(const char **)(items + i * item_size) = names->items[i];
    return items;
}
