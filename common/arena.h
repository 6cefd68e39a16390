/* Memory that lives as long as one request, step or snapshot, and is freed at once.
 * An arena serves one thread at a time. Allocation never fails: the process aborts instead.
 * Throughout the code, a function that takes an arena returns memory owned by that arena. */
#pragma once

#include <jansson.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define MUST_CHECK __attribute__((warn_unused_result))
#define NEVER_NULL __attribute__((returns_nonnull))

struct arena;

/* The caller frees, usually through `auto_arena *arena = arena_new();`. */
NEVER_NULL struct arena *arena_new(void);
void arena_free(struct arena *arena);
void arena_cleanup(struct arena **arena);
#define auto_arena __attribute__((cleanup(arena_cleanup))) struct arena

/* Zeroed memory. */
NEVER_NULL void *arena_alloc(struct arena *arena, size_t size);
#define ARENA_NEW(arena, type) ((type *)arena_alloc(arena, sizeof(type)))

/* Gives NULL for NULL. */
char *arena_strdup(struct arena *arena, const char *text);
/* Copies exactly `length` bytes and adds a NUL. */
NEVER_NULL char *arena_strndup(struct arena *arena, const char *text, size_t length);
NEVER_NULL PRINTF_LIKE(2, 3) char *arena_printf(struct arena *arena, const char *format, ...);
NEVER_NULL PRINTF_LIKE(2, 0) char *arena_vprintf(struct arena *arena, const char *format, va_list);

/* Calls release(resource) when the arena is freed, newest first. */
void arena_on_free(struct arena *arena, void (*release)(void *), void *resource);
/* Takes the caller's reference to `value` (may be NULL) and lends it back. */
json_t *arena_json(struct arena *arena, json_t *value);

/* A growable array in an arena; zero is the empty list. Growing moves the items. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

/* Appends a zeroed item and gives its address: `*LIST_PUSH(arena, &list) = item;`. */
#define LIST_PUSH(arena, list)                                                                     \
    ((list)->items = arena_grow(arena, (list)->items, (list)->count, &(list)->capacity,            \
                                sizeof(__typeof__(*(list)->items))),                               \
     &(list)->items[(list)->count++])

/* Declares `item` as a pointer to each element in turn. */
#define FOR_EACH(item, list)                                                                       \
    for (__typeof__(*(list)->items) *item = (list)->items;                                         \
         item && item < (list)->items + (list)->count; item++)

#define LIST_SORT(list, compare)                                                                   \
    ((list)->count ? qsort((list)->items, (list)->count, sizeof(*(list)->items), compare) : (void)0)

NEVER_NULL void *arena_grow(struct arena *arena, void *items, size_t count, size_t *capacity,
                            size_t item_size);
