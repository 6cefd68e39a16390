#include "common/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/fatal.h"

/* Under AddressSanitizer every allocation is its own block, so that overruns are caught. */
#ifdef __SANITIZE_ADDRESS__
#define BLOCK_SIZE 0
#else
#define BLOCK_SIZE 8000
#endif
/* Most arenas hold little, and thousands of them last as long as a cluster is followed. */
#define SMALL_BLOCK_SIZE (BLOCK_SIZE / 8)
#define SMALL_BLOCKS_UNTIL 4000

struct block {
    struct block *next;
    alignas(max_align_t) char bytes[];
};

struct pending_release {
    struct pending_release *next;
    void (*function)(void *);
    void *resource;
};

struct arena {
    struct block *blocks;
    struct pending_release *releases;
    char *spare;
    size_t spare_size;
    size_t used; /* by shared blocks */
};

struct arena *arena_new(void)
{
    return allocated(calloc(1, sizeof(struct arena)));
}

void arena_free(struct arena *arena)
{
    if (!arena)
        return;
    for (struct pending_release *release = arena->releases; release; release = release->next)
        release->function(release->resource);
    while (arena->blocks) {
        struct block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    free(arena);
}

void arena_cleanup(struct arena **arena)
{
    arena_free(*arena);
}

static char *add_block(struct arena *arena, size_t size)
{
    struct block *block = allocated(size < SIZE_MAX / 2 ? malloc(sizeof(*block) + size) : NULL);
    block->next = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

void *arena_alloc(struct arena *arena, size_t size)
{
    if (size + 1 > BLOCK_SIZE / 4 || size == SIZE_MAX)
        return memset(add_block(arena, size), 0, size);

    size_t padded = (size / alignof(max_align_t) + 1) * alignof(max_align_t);
    if (padded > arena->spare_size) {
        size_t usual = arena->used < SMALL_BLOCKS_UNTIL ? SMALL_BLOCK_SIZE : BLOCK_SIZE;
        arena->spare_size = padded > usual ? padded : usual;
        arena->used += arena->spare_size;
        arena->spare = add_block(arena, arena->spare_size);
    }
    char *memory = arena->spare;
    arena->spare += padded;
    arena->spare_size -= padded;
    return memset(memory, 0, size);
}

char *arena_strdup(struct arena *arena, const char *text)
{
    return text ? arena_strndup(arena, text, strlen(text)) : NULL;
}

char *arena_strndup(struct arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc(arena, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *arena_vprintf(struct arena *arena, const char *format, va_list arguments)
{
    char first_try[256];
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(first_try, sizeof(first_try), format, copy);
    va_end(copy);
    if (length < 0)
        log_fatal("cannot format \"%s\"", format);
    if ((size_t)length < sizeof(first_try))
        return arena_strndup(arena, first_try, (size_t)length);

    char *text = arena_alloc(arena, (size_t)length + 1);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_on_free(struct arena *arena, void (*release)(void *), void *resource)
{
    struct pending_release *entry = ARENA_NEW(arena, struct pending_release);
    *entry = (struct pending_release){arena->releases, release, resource};
    arena->releases = entry;
}

static void release_json(void *value)
{
    json_decref(value);
}

json_t *arena_json(struct arena *arena, json_t *value)
{
    if (value)
        arena_on_free(arena, release_json, value);
    return value;
}

void *arena_grow(struct arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity) {
        memset((char *)items + count * item_size, 0, item_size);
        return items;
    }
    *capacity = count ? count * 2 : 4;
    void *grown = arena_alloc(arena, *capacity * item_size);
    return count ? memcpy(grown, items, count * item_size) : grown;
}
