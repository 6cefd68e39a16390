#include "api/http/auth/guesses.h"

#include <gnutls/crypto.h>
#include <string.h>

#include "api/http/auth/throttle.h"
#include "common/sync.h"

#define REMEMBERED 256

/* The latest values; a new one replaces the oldest. */
struct recent {
    uint64_t values[REMEMBERED];
    size_t added;
};

struct guesses {
    struct throttle *throttle;
    pthread_mutex_t mutex;
    struct recent platforms; /* the keys of peers that have sent the right password */
    struct recent refuted;   /* the digests of credentials that were answered as wrong */
};

static bool is_among(const struct recent *recent, uint64_t value)
{
    for (size_t i = 0; i < recent->added && i < REMEMBERED; i++) {
        if (recent->values[i] == value)
            return true;
    }
    return false;
}

static void remember_guess(struct recent *recent, uint64_t value)
{
    recent->values[recent->added++ % REMEMBERED] = value;
}

struct guesses *guesses_new(struct arena *arena)
{
    struct guesses *guesses = ARENA_NEW(arena, struct guesses);
    guesses->throttle = throttle_new(arena, GUESSES_PER_MINUTE);
    pthread_mutex_init(&guesses->mutex, NULL);
    return guesses;
}

struct turn guesses_take(struct guesses *guesses, const struct peer *peer,
                         const char *authorization, bool is_right, millis now)
{
    uint64_t digest[4] = {0};
    gnutls_hash_fast(GNUTLS_DIG_SHA256, authorization, strlen(authorization), digest);
    LOCK_SCOPE(&guesses->mutex);
    /* Where the platform is or may be, strangers must not be able to use up its turns. A proxy
     * that names no client may have it behind it, and so may this host. There the verdict is
     * delayed instead, for the right password too: else no answer yet would mean a wrong one. */
    bool has_platform =
        peer->is_proxy || peer->is_local || is_among(&guesses->platforms, peer->key);
    /* A platform that polls with its old password is not guessing, and will send the new one. */
    bool is_repeat = is_among(&guesses->refuted, digest[0]);
    if (is_right && has_platform)
        return (struct turn){.is_slow = throttle_peek(guesses->throttle, peer->key, now) > 0};
    if (!is_right && is_repeat)
        return (struct turn){0};

    millis wait = throttle_take(guesses->throttle, peer->key, now);
    if (wait == 0 && is_right)
        remember_guess(&guesses->platforms, peer->key);
    else if (wait == 0)
        remember_guess(&guesses->refuted, digest[0]);
    return (struct turn){wait, .is_slow = has_platform && wait > 0};
}
