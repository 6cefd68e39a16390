#include "broker/gpu/gpu_metrics.h"

#include "broker/core/cluster_access.h"
#include "broker/gpu/rules/stack.h"
#include "broker/kube/batch.h"
#include "broker/metering/nodes_store.h"
#include "common/log.h"
#include "common/net/http_client.h"

#define PODS_PATH "/api/v1/namespaces/" STACK_NAMESPACE "/pods"
#define EXPORTERS_PATH PODS_PATH "?labelSelector=app%3Dnvidia-dcgm-exporter"
#define EXPORTER_PORT "9400"

/* The total stays under the ten seconds that Prometheus gives a scrape by default. */
#define TOTAL_TIME (9 * SECOND)
#define CALL_TIME (5 * SECOND)
#define MOST_LIST_BYTES ((size_t)16 << 20)
#define MOST_EXPORTER_BYTES ((size_t)4 << 20)
#define MOST_TOTAL_BYTES ((size_t)32 << 20)

struct exporter_scrape {
    struct arena *arena;
    struct kube_client *cluster;
    millis deadline;
    json_t *pods;
    struct error *listing_error;
    LIST(struct node_reading *) asked; /* in the order of the batch's paths */
};

millis gpu_sample_interval(const struct broker *broker)
{
    return 2 * broker->settings.upkeep;
}

millis gpu_sample_validity(const struct broker *broker)
{
    millis three_samples = 3 * gpu_sample_interval(broker);
    return three_samples > 10 * MINUTE ? three_samples : 10 * MINUTE;
}

static enum status find_gpu_nodes(struct broker *broker, struct arena *arena,
                                  const struct instance *instance, node_reading_list *readings,
                                  struct error *err)
{
    struct runtime_spec *spec = NULL;
    TRY(spec_parse(arena, instance->spec, &spec, err));
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    node_view_list live = {0};
    TRY(nodes_live_in(db, arena, instance->runtime_id, &live, err));
    FOR_EACH(node, &live) {
        if (node_has_gpus(spec, node))
            *LIST_PUSH(arena, readings) = (struct node_reading){
                .node = node->name, .pool = node->pool, .failure = "no_exporter"};
    }
    return ST_OK;
}

static void on_pods(void *context, size_t index, const struct bytes *body,
                    const struct error *failure)
{
    (void)index;
    struct exporter_scrape *scrape = context;
    json_t *list =
        body ? arena_json(scrape->arena, json_loadb(body->data, body->length, JSON_ALLOW_NUL, NULL))
             : NULL;
    scrape->pods = json_at(list, "items");
    if (!scrape->pods)
        error_describe(scrape->listing_error, ST_UNAVAILABLE, NULL, "cannot list the exporters: %s",
                       failure ? failure->description : "the answer is not a list");
}

/* NULL when none runs there. */
static const char *exporter_on(const json_t *pods, const char *node)
{
    FOR_EACH_ITEM(pod, pods) {
        if (text_equal(json_string_at(pod, "spec.nodeName"), node) &&
            text_equal(json_string_at(pod, "status.phase"), "Running") &&
            !cluster_object_is_deleting(pod))
            return json_string_at(pod, "metadata.name");
    }
    return NULL;
}

static void on_text(void *context, size_t index, const struct bytes *body,
                    const struct error *failure)
{
    struct exporter_scrape *scrape = context;
    struct node_reading *reading = scrape->asked.items[index];
    struct error invalid = {.arena = scrape->arena};
    reading->failure = NULL;
    if (failure)
        reading->failure = failure->status == ST_TOO_LARGE ? "too_large" : "no_answer";
    else if (dcgm_parse(scrape->arena, body->data, body->length, &reading->devices, &invalid) !=
             ST_OK)
        reading->failure = "invalid";
    if (reading->failure)
        log_write(LEVEL_DEBUG, NULL, "the exporter on %s: %s", reading->node,
                  (failure ? failure : &invalid)->description);
}

static struct kube_batch batch_of(struct exporter_scrape *scrape, size_t max_bytes)
{
    return (struct kube_batch){.timeout = CALL_TIME,
                               .deadline = scrape->deadline,
                               .max_bytes = max_bytes,
                               .max_total_bytes = MOST_TOTAL_BYTES,
                               .context = scrape};
}

static void list_exporters(struct exporter_scrape *scrape)
{
    struct kube_batch batch = batch_of(scrape, MOST_LIST_BYTES);
    batch.on_answer = on_pods;
    strings_add(scrape->arena, &batch.paths, EXPORTERS_PATH);
    kube_get_batch(scrape->cluster, &batch);
}

static void ask_exporters(struct exporter_scrape *scrape, node_reading_list *readings)
{
    struct arena *arena = scrape->arena;
    struct kube_batch batch = batch_of(scrape, MOST_EXPORTER_BYTES);
    batch.on_answer = on_text;
    FOR_EACH(reading, readings) {
        const char *pod = exporter_on(scrape->pods, reading->node);
        if (!pod)
            continue;
        *LIST_PUSH(arena, &scrape->asked) = reading;
        strings_add(arena, &batch.paths,
                    arena_printf(arena, PODS_PATH "/%s:" EXPORTER_PORT "/proxy/metrics",
                                 url_encode(arena, pod)));
    }
    kube_get_batch(scrape->cluster, &batch);
}

enum status gpu_metrics_read(struct broker *broker, struct arena *arena,
                             const struct instance *instance, node_reading_list *readings,
                             struct error *err)
{
    struct exporter_scrape scrape = {
        .arena = arena, .deadline = clock_monotonic() + TOTAL_TIME, .listing_error = err};
    TRY(instance_check_managed(instance, err)); /* a viewer may not call the exporters */
    TRY(find_gpu_nodes(broker, arena, instance, readings, err));
    if (readings->count == 0)
        return ST_OK;
    millis usual = kube_set_thread_timeout(CALL_TIME);
    enum status status =
        cluster_connect(broker, arena, instance_shoot(instance), &scrape.cluster, err);
    kube_set_thread_timeout(usual);
    if (status != ST_OK)
        return error_set(err, ST_UNAVAILABLE, "cannot reach the cluster: %s", err->description);
    list_exporters(&scrape);
    if (!scrape.pods)
        return ST_UNAVAILABLE;
    ask_exporters(&scrape, readings);
    return ST_OK;
}
