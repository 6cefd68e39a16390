#include "api/http/census.h"

#include <search.h>
#include <stdlib.h>

#include "common/sync.h"

struct census {
    pthread_mutex_t mutex;
    void *tallies; /* a tree of search.h */
};

struct connection_tally {
    struct census *census;
    uint64_t key;
    int64_t count;
};

static int compare_tallies(const void *a, const void *b)
{
    uint64_t left = ((const struct connection_tally *)a)->key;
    uint64_t right = ((const struct connection_tally *)b)->key;
    return (left > right) - (left < right);
}

struct census *census_new(struct arena *arena)
{
    struct census *census = ARENA_NEW(arena, struct census);
    pthread_mutex_init(&census->mutex, NULL);
    return census;
}

static void leave(void *argument)
{
    struct connection_tally *tally = argument;
    struct census *census = tally->census;
    LOCK_SCOPE(&census->mutex);
    if (--tally->count > 0)
        return;
    tdelete(tally, &census->tallies, compare_tallies);
    free(tally);
}

bool census_enter(struct census *census, struct arena *holder, uint64_t peer_key, int64_t most)
{
    struct connection_tally wanted = {census, peer_key, 0};
    LOCK_SCOPE(&census->mutex);
    struct connection_tally **slot = tsearch(&wanted, &census->tallies, compare_tallies);
    if (!slot)
        abort();
    if (*slot == &wanted) {
        *slot = malloc(sizeof(wanted));
        if (!*slot)
            abort();
        **slot = wanted;
    } else if ((*slot)->count >= most) {
        return false;
    }
    (*slot)->count++;
    arena_on_free(holder, leave, *slot);
    return true;
}
