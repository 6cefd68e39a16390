#include "api/http/auth/token_cache.h"

#include <stdlib.h>

#include "api/http/auth/keyring.h"
#include "common/sync.h"

/* The first two hex digits of a digest pick its set; a full set loses its oldest entry. */
#define SETS 256
#define ENTRIES_PER_SET 4

struct cached_token {
    struct arena *arena; /* NULL while unused */
    const char *digest;
    struct verified_token verdict;
};

struct set {
    struct cached_token entries[ENTRIES_PER_SET];
    size_t oldest;
};

struct token_cache {
    pthread_mutex_t mutex;
    struct set sets[SETS];
};

static void release(void *argument)
{
    struct token_cache *cache = argument;
    for (size_t set = 0; set < SETS; set++) {
        for (size_t i = 0; i < ENTRIES_PER_SET; i++)
            arena_free(cache->sets[set].entries[i].arena);
    }
    pthread_mutex_destroy(&cache->mutex);
}

struct token_cache *token_cache_new(struct arena *arena)
{
    struct token_cache *cache = ARENA_NEW(arena, struct token_cache);
    pthread_mutex_init(&cache->mutex, NULL);
    arena_on_free(arena, release, cache);
    return cache;
}

static struct set *set_of(struct token_cache *cache, const char *digest)
{
    char digits[] = {digest[0], digest[1], '\0'};
    return &cache->sets[strtoul(digits, NULL, 16) % SETS];
}

static struct principal *copy_principal(struct arena *arena, const struct principal *principal)
{
    struct principal *copy = ARENA_NEW(arena, struct principal);
    copy->name = arena_strdup(arena, principal->name);
    copy->email = arena_strdup(arena, principal->email);
    copy->ignored = arena_strdup(arena, principal->ignored);
    copy->roles = principal->roles;
    copy->may_approve = principal->may_approve;
    FOR_EACH(group, &principal->groups)
        strings_add(arena, &copy->groups, arena_strdup(arena, *group));
    return copy;
}

void token_cache_put(struct token_cache *cache, const char *digest,
                     const struct verified_token *verdict)
{
    struct arena *arena = arena_new();
    struct cached_token entry = {arena, arena_strdup(arena, digest), *verdict};
    entry.verdict.principal = *copy_principal(arena, &verdict->principal);

    struct set *set = set_of(cache, digest);
    LOCK_SCOPE(&cache->mutex);
    arena_free(set->entries[set->oldest].arena);
    set->entries[set->oldest] = entry;
    set->oldest = (set->oldest + 1) % ENTRIES_PER_SET;
}

const struct principal *token_cache_get(struct token_cache *cache, struct arena *arena,
                                        const char *digest, millis now)
{
    const struct set *set = set_of(cache, digest);
    const struct principal *found = NULL;
    LOCK_SCOPE(&cache->mutex);
    for (size_t i = 0; i < ENTRIES_PER_SET && !found; i++) {
        const struct verified_token *verdict = &set->entries[i].verdict;
        if (text_equal(set->entries[i].digest, digest) && now < verdict->expiry &&
            verdict->keyring_version == keyring_version(verdict->keyring))
            found = copy_principal(arena, &verdict->principal);
    }
    return found;
}
