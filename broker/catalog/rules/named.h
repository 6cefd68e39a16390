/* Lists that are sorted by a string that is their items' first member. */
#pragma once

#include "common/text/text.h"

const void *named_find(const void *items, size_t count, size_t item_size, const char *name);
#define NAMED_FIND(list, name)                                                                     \
    ((const __typeof__(*(list)->items) *)named_find((list)->items, (list)->count,                  \
                                                    sizeof(*(list)->items), name))
string_list named_names(struct arena *arena, const void *items, size_t count, size_t item_size);
#define NAMED_NAMES(arena, list)                                                                   \
    named_names(arena, (list)->items, (list)->count, sizeof(*(list)->items))
/* Makes one item per name, with only that name set. The items never move afterwards. */
void *named_items(struct arena *arena, const string_list *names, size_t item_size);
#define NAMED_FILL(arena, list, names)                                                             \
    ((list)->items = named_items(arena, names, sizeof(*(list)->items)),                            \
     (list)->count = (list)->capacity = (names)->count)
