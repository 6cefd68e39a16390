#include "api/http/auth/keyring.h"

#include <stdatomic.h>

#include "common/log.h"
#include "common/net/http_client.h"
#include "common/sync.h"
#include "common/text/text.h"

/* The longest that a withdrawn key stays in use. */
#define REFRESH_INTERVAL (5 * MINUTE)
#define RETRY_INTERVAL (10 * SECOND)
/* Anyone can send unknown key ids; the issuer must not feel that. */
#define SHORTEST_INTERVAL SECOND
#define FETCH_TIMEOUT (10 * SECOND)
#define LONGEST_WAIT (5 * SECOND)
#define LARGEST_KEY_SET ((size_t)1 << 20)

struct keyring {
    const struct issuer *issuer;
    struct http_client *client;
    pthread_t thread;

    pthread_mutex_t mutex;
    pthread_cond_t changed;
    struct arena *keys_arena; /* NULL until the first success */
    signing_key_list keys;
    atomic_uint_least64_t version;
    uint64_t fetches_begun;
    uint64_t fetches_ended;
    bool fetch_wanted;
    atomic_bool stopping;
};

static enum status download_keys(struct http_client *client, const struct issuer *issuer,
                                 struct arena *arena, signing_key_list *keys, struct error *err)
{
    struct http_call call = {
        .url = issuer->jwks_url, .timeout = FETCH_TIMEOUT, .max_bytes = LARGEST_KEY_SET};
    struct http_answer answer;
    TRY(http_client_call(client, arena, &call, &answer, err));
    if (answer.status != 200)
        return error_set(err, ST_UNAVAILABLE, "Its jwksUrl answered %d.", answer.status);
    return jwks_parse(arena, answer.body, keys, err);
}

enum status keyring_fetch_once(const struct issuer *issuer, struct arena *arena,
                               signing_key_list *keys, struct error *err)
{
    struct http_client *client = NULL;
    TRY(http_client_new(NULL, &client, err));
    enum status status = download_keys(client, issuer, arena, keys, err);
    http_client_release(client);
    return status;
}

static bool same_keys(const signing_key_list *a, const signing_key_list *b)
{
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++)
        same = text_equal(a->items[i].id, b->items[i].id) &&
               text_equal(a->items[i].pem, b->items[i].pem);
    return same;
}

/* A failure keeps the old keys, so that the broker outlasts an outage of its issuer. */
static bool refresh(struct keyring *keyring)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    signing_key_list keys = {0};
    if (download_keys(keyring->client, keyring->issuer, arena, &keys, &err) != ST_OK) {
        if (!keyring->stopping)
            log_warn("cannot fetch the keys of %s: %s", keyring->issuer->name, err.description);
        return false;
    }
    if (keyring->keys_arena && same_keys(&keys, &keyring->keys))
        return true;

    log_write(keys.count ? LEVEL_INFO : LEVEL_WARN, NULL, "%s has %zu keys for RS256 or ES256",
              keyring->issuer->name, keys.count);
    pthread_mutex_lock(&keyring->mutex);
    arena_free(keyring->keys_arena);
    keyring->keys_arena = arena;
    arena = NULL;
    keyring->keys = keys;
    keyring->version++;
    pthread_mutex_unlock(&keyring->mutex);
    return true;
}

static void *keep_fresh(void *argument)
{
    struct keyring *keyring = argument;
    millis earliest = 0;
    millis latest = 0;
    pthread_mutex_lock(&keyring->mutex);
    while (!keyring->stopping) {
        millis due = keyring->fetch_wanted ? earliest : latest;
        if (clock_monotonic() < due) {
            sync_wait_until(&keyring->changed, &keyring->mutex, due);
            continue;
        }
        keyring->fetch_wanted = false;
        keyring->fetches_begun++;
        pthread_mutex_unlock(&keyring->mutex);
        bool succeeded = refresh(keyring);
        earliest = clock_monotonic() + SHORTEST_INTERVAL;
        latest = clock_monotonic() + (succeeded ? REFRESH_INTERVAL : RETRY_INTERVAL);
        pthread_mutex_lock(&keyring->mutex);
        keyring->fetches_ended++;
        pthread_cond_broadcast(&keyring->changed);
    }
    pthread_mutex_unlock(&keyring->mutex);
    return NULL;
}

static void stop_keyring(void *argument)
{
    struct keyring *keyring = argument;
    pthread_mutex_lock(&keyring->mutex);
    keyring->stopping = true;
    pthread_cond_broadcast(&keyring->changed);
    pthread_mutex_unlock(&keyring->mutex);
    http_client_cancel(keyring->client);
    pthread_join(keyring->thread, NULL);
    http_client_release(keyring->client);
    arena_free(keyring->keys_arena);
}

enum status keyring_new(struct arena *arena, const struct issuer *issuer, struct keyring **keyring,
                        struct error *err)
{
    struct http_client *client = NULL;
    TRY(http_client_new(NULL, &client, err));
    struct keyring *made = *keyring = ARENA_NEW(arena, struct keyring);
    made->issuer = issuer;
    made->client = client;
    pthread_mutex_init(&made->mutex, NULL);
    pthread_cond_init(&made->changed, NULL);
    made->thread = sync_start_thread(keep_fresh, made);
    arena_on_free(arena, stop_keyring, made);
    return ST_OK;
}

uint64_t keyring_version(const struct keyring *keyring)
{
    return keyring->version;
}

/* Keys of different types may share an id. */
static const struct signing_key *look_up_key(const struct keyring *keyring, const char *id,
                                             const char *algorithm)
{
    const struct signing_key *found = NULL;
    FOR_EACH(key, &keyring->keys) {
        if (text_equal(key->id, id) && (!found || text_equal(key->algorithm, algorithm)))
            found = key;
    }
    return found;
}

/* A fetch that is under way may have begun before the rotation, so only the next one is final. */
static const struct signing_key *await_key(struct keyring *keyring, const char *id,
                                           const char *algorithm)
{
    uint64_t final_fetch = keyring->fetches_begun + 1;
    millis deadline = clock_monotonic() + LONGEST_WAIT;
    if (!keyring->fetch_wanted) {
        keyring->fetch_wanted = true;
        pthread_cond_broadcast(&keyring->changed);
    }
    while (!look_up_key(keyring, id, algorithm) && keyring->fetches_ended < final_fetch &&
           sync_wait_until(&keyring->changed, &keyring->mutex, deadline))
        continue;
    return look_up_key(keyring, id, algorithm);
}

enum status keyring_find(struct keyring *keyring, struct arena *arena, const char *id,
                         const char *algorithm, struct signing_key *key, uint64_t *version,
                         struct error *err)
{
    LOCK_SCOPE(&keyring->mutex);
    const struct signing_key *found = look_up_key(keyring, id, algorithm);
    if (!found)
        found = await_key(keyring, id, algorithm);
    *version = keyring->version;
    if (found) {
        *key = (struct signing_key){id, found->algorithm, arena_strdup(arena, found->pem)};
        return ST_OK;
    }
    if (*version == 0)
        return error_set(err, ST_UNAVAILABLE, "The keys of %s could not be fetched.",
                         keyring->issuer->name);
    return error_set(err, ST_UNAUTHENTICATED,
                     "The token's key (kid) is not one that its issuer publishes.");
}
