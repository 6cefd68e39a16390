#include "broker/core/cluster_access.h"

#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

#include "broker/core/projects.h"
#include "broker/gardener/marks.h"
#include "common/log.h"
#include "common/sync.h"
#include "common/text/encoding.h"

#define REQUESTED_LIFETIME HOUR
/* Keeps a clock that disagrees with Gardener's from causing a request for every call. */
#define SHORTEST_LIFETIME (10 * SECOND)
#define MOST_CLIENTS 2048

struct cached_client {
    TAILQ_ENTRY(cached_client) link;
    struct kube_client *client;
    millis renew_at; /* both on the monotonic clock */
    millis usable_until;
    bool is_admin;
    char runtime_id[];
};

struct cluster_clients {
    pthread_mutex_t lock;
    TAILQ_HEAD(, cached_client) entries; /* the oldest first */
    size_t count;
    bool cancelled;
};

static void drop_client(struct cluster_clients *clients, struct cached_client *entry)
{
    if (!entry)
        return;
    TAILQ_REMOVE(&clients->entries, entry, link);
    clients->count--;
    kube_client_release(entry->client);
    free(entry);
}

static void drop_all(void *resource)
{
    struct cluster_clients *clients = resource;
    while (clients->count > 0)
        drop_client(clients, TAILQ_FIRST(&clients->entries));
}

struct cluster_clients *cluster_clients_new(struct arena *arena)
{
    struct cluster_clients *clients = ARENA_NEW(arena, struct cluster_clients);
    *clients = (struct cluster_clients){.lock = PTHREAD_MUTEX_INITIALIZER};
    TAILQ_INIT(&clients->entries);
    arena_on_free(arena, drop_all, clients);
    return clients;
}

void cluster_clients_cancel(struct cluster_clients *clients)
{
    LOCK_SCOPE(&clients->lock);
    clients->cancelled = true;
    for (struct cached_client *entry = TAILQ_FIRST(&clients->entries); entry;
         entry = TAILQ_NEXT(entry, link))
        kube_client_cancel(entry->client);
}

static struct cached_client *find_client(struct cluster_clients *clients, struct shoot_ref shoot)
{
    struct cached_client *entry = TAILQ_FIRST(&clients->entries);
    while (entry && !text_equal(entry->runtime_id, shoot.runtime_id))
        entry = TAILQ_NEXT(entry, link);
    return entry;
}

/* Lends the cached client to the arena, if it still works. */
static struct kube_client *borrow(struct cluster_clients *clients, struct arena *arena,
                                  struct shoot_ref shoot, bool writes, bool *renewal_due)
{
    LOCK_SCOPE(&clients->lock);
    const struct cached_client *entry = find_client(clients, shoot);
    millis now = clock_monotonic();
    if (!entry || (writes && !entry->is_admin) || now >= entry->usable_until ||
        kube_client_is_rejected(entry->client))
        return NULL;
    *renewal_due = now >= entry->renew_at;
    kube_client_release_with(kube_client_retain(entry->client), arena);
    return entry->client;
}

static void remember_client(struct cluster_clients *clients, struct shoot_ref shoot,
                            struct kube_client *client, bool is_admin, millis lifetime)
{
    size_t id_size = strlen(shoot.runtime_id) + 1;
    struct cached_client *entry = calloc(1, sizeof(*entry) + id_size);
    if (!entry)
        log_fatal("out of memory");
    millis now = clock_monotonic();
    memcpy(entry->runtime_id, shoot.runtime_id, id_size);
    entry->is_admin = is_admin;
    entry->client = kube_client_retain(client);
    entry->renew_at = now + lifetime / 2;
    entry->usable_until = now + lifetime / 10 * 9;

    LOCK_SCOPE(&clients->lock);
    if (clients->cancelled)
        kube_client_cancel(client);
    drop_client(clients, find_client(clients, shoot));
    TAILQ_INSERT_TAIL(&clients->entries, entry, link);
    clients->count++;
    while (clients->count > MOST_CLIENTS || TAILQ_FIRST(&clients->entries)->usable_until < now)
        drop_client(clients, TAILQ_FIRST(&clients->entries));
}

void cluster_forget(struct broker *broker, struct shoot_ref shoot)
{
    LOCK_SCOPE(&broker->clusters->lock);
    drop_client(broker->clusters, find_client(broker->clusters, shoot));
}

/* Gardener may grant less time than was asked for. */
static millis granted_lifetime(const json_t *answer)
{
    millis expiry = 0;
    if (!time_parse(text_or(json_string_at(answer, "status.expirationTimestamp"), ""), &expiry))
        return SHORTEST_LIFETIME;
    millis lifetime = expiry - clock_now();
    if (lifetime < SHORTEST_LIFETIME)
        return SHORTEST_LIFETIME;
    return lifetime < REQUESTED_LIFETIME ? lifetime : REQUESTED_LIFETIME;
}

/* The Shoot decides, so that not even a restored database gets the broker into one that it has
 * released. */
static enum status request_client(struct broker *broker, struct shoot_ref shoot, bool writes,
                                  struct kube_client **client, struct error *err)
{
    auto_arena *arena = arena_new();
    const struct garden_project *project = NULL;
    TRY(project_find(broker, shoot.project, &project, err));
    const char *path = garden_shoot_path(project, arena, shoot.name);
    json_t *found = NULL;
    TRY(kube_get(project->client, arena, path, &found, err));
    if (!marks_identify(found, shoot.runtime_id, shoot.uid))
        return error_set(err, ST_NOT_FOUND, "another Shoot has its name now");
    bool is_admin = marks_are_on(found, shoot.runtime_id);
    if (writes && !is_admin)
        return error_set(err, ST_UNPROCESSABLE, "it lacks the runtime's marks, so it is only read");

    path = arena_printf(arena, "%s/%skubeconfig", path, is_admin ? "admin" : "viewer");
    json_t *request =
        json_build(arena, "{ss ss s{si}}", "apiVersion", "authentication.gardener.cloud/v1alpha1",
                   "kind", is_admin ? "AdminKubeconfigRequest" : "ViewerKubeconfigRequest", "spec",
                   "expirationSeconds", (int)(REQUESTED_LIFETIME / SECOND));
    json_t *answer = NULL;
    enum status status = kube_create(project->client, arena, path, request, &answer, err);
    /* The request itself is valid, so this is Gardener's word for a Shoot without an address. */
    if (status == ST_INVALID) {
        const char *reason = err->description;
        error_clear(err);
        return error_set(err, ST_UNAVAILABLE, "the cluster has no address yet (%s)", reason);
    }
    TRY(status);

    struct bytes kubeconfig = {0};
    const char *encoded = json_string_at(answer, "status.kubeconfig");
    if (!encoded || !base64_decode(arena, encoded, &kubeconfig))
        return error_set(err, ST_UNAVAILABLE, "Gardener's answer holds no kubeconfig");
    TRY(kube_client_from_text(kubeconfig.data, client, err));
    remember_client(broker->clusters, shoot, *client, is_admin, granted_lifetime(answer));
    return ST_OK;
}

static enum status connect_as_needed(struct broker *broker, struct arena *arena,
                                     struct shoot_ref shoot, bool writes,
                                     struct kube_client **cluster, struct error *err)
{
    bool renewal_due = true;
    *cluster = borrow(broker->clusters, arena, shoot, writes, &renewal_due);
    if (!renewal_due)
        return ST_OK;

    enum status status = request_client(broker, shoot, writes, cluster, err);
    if (status == ST_OK) {
        kube_client_release_with(*cluster, arena);
        return ST_OK;
    }
    /* While Gardener is away, credentials that still work are better than none. */
    if (*cluster && (status == ST_UNAVAILABLE || status == ST_THROTTLED)) {
        error_clear(err);
        return ST_OK;
    }
    *cluster = NULL;
    cluster_forget(broker, shoot);
    return error_wrap(err, "cannot get access to the cluster of Shoot %s", shoot.name);
}

enum status cluster_connect(struct broker *broker, struct arena *arena, struct shoot_ref shoot,
                            struct kube_client **cluster, struct error *err)
{
    return connect_as_needed(broker, arena, shoot, true, cluster, err);
}

enum status cluster_connect_to_read(struct broker *broker, struct arena *arena,
                                    struct shoot_ref shoot, struct kube_client **cluster,
                                    struct error *err)
{
    return connect_as_needed(broker, arena, shoot, false, cluster, err);
}
