#include "api/http/auth/throttle.h"

#include "common/sync.h"

#define SET_BITS 10
#define PEERS_PER_SET 8
#define FIBONACCI_MULTIPLIER 0x9E3779B97F4A7C15U

struct throttled_peer {
    uint64_t key;
    int64_t paid_until; /* in ticks: when it has all its requests back */
};

/* A tick is a millisecond divided by `per_minute`, so a request costs exactly MINUTE ticks. */
struct throttle {
    int64_t per_minute;
    pthread_mutex_t mutex;
    struct throttled_peer sets[1 << SET_BITS][PEERS_PER_SET];
};

struct throttle *throttle_new(struct arena *arena, int per_minute)
{
    struct throttle *throttle = ARENA_NEW(arena, struct throttle);
    throttle->per_minute = per_minute;
    pthread_mutex_init(&throttle->mutex, NULL);
    return throttle;
}

/* A new peer replaces the one that owes least, so the busiest are the last to be forgotten. */
static struct throttled_peer *find_peer(struct throttle *throttle, uint64_t key)
{
    struct throttled_peer *set =
        throttle->sets[(key ^ key >> 32) * FIBONACCI_MULTIPLIER >> (64 - SET_BITS)];
    struct throttled_peer *quietest = set;
    for (struct throttled_peer *peer = set; peer < set + PEERS_PER_SET; peer++) {
        if (peer->key == key)
            return peer;
        if (peer->paid_until < quietest->paid_until)
            quietest = peer;
    }
    *quietest = (struct throttled_peer){.key = key};
    return quietest;
}

static millis wait_of(struct throttle *throttle, uint64_t peer_key, millis now, bool counts)
{
    int64_t rate = throttle->per_minute;
    LOCK_SCOPE(&throttle->mutex);
    struct throttled_peer *peer = find_peer(throttle, peer_key);
    int64_t paid_until = time_later(peer->paid_until, now * rate) + MINUTE;
    int64_t excess = paid_until - (now + MINUTE) * rate;
    if (excess > 0)
        return (excess + rate - 1) / rate;
    if (counts)
        peer->paid_until = paid_until;
    return 0;
}

millis throttle_take(struct throttle *throttle, uint64_t peer_key, millis now)
{
    return wait_of(throttle, peer_key, now, true);
}

millis throttle_peek(struct throttle *throttle, uint64_t peer_key, millis now)
{
    return wait_of(throttle, peer_key, now, false);
}
