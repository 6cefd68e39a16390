#include "broker/runtime/drift.h"

#include "broker/catalog/rules/catalog.h"
#include "broker/core/events_store.h"
#include "broker/gardener/admission.h"
#include "broker/gardener/drift.h"
#include "broker/instance/garden.h"
#include "broker/order/order.h"
#include "broker/order/pools/takeover.h"

/* In `shoot_spec`, beside the fields of a spec. */
#define REPLACEMENTS "replacements"

struct drift_finding {
    json_t *repaired;      /* the Shoot with its GPU taints and labels back */
    string_list restored;  /* the pools that had lost theirs */
    bool enables_mutation; /* so `repaired` does, which a Shoot of an earlier release needs */
    bool judged;           /* false while operations change the Shoot, when the rest says nothing */
    const char *drift;
    const char *shoot_spec;
};

const json_t *drift_replacements(struct arena *arena, const struct instance *instance)
{
    const char *stored = text_or(instance->shoot_spec, "{}");
    return json_at(arena_json(arena, json_loads(stored, 0, NULL)), REPLACEMENTS);
}

/* The spec with the types, bounds and zones that the Shoot has, to count its demand. */
static enum status observe_spec(const struct catalog *catalog, const struct runtime *runtime,
                                const json_t *shoot, json_t *replacements, const char **stored,
                                struct error *err)
{
    struct arena *arena = runtime->arena;
    struct runtime_spec *spec = NULL;
    TRY(spec_parse(arena, runtime->instance.spec, &spec, err));
    const struct provider *provider = catalog_provider(catalog, spec->provider);
    FOR_EACH(pool, &spec->pools) {
        struct observed_pool found = drift_observe_pool(arena, shoot, pool->name);
        const struct machine *machine = provider_machine(provider, found.machine_type);
        if (!machine)
            continue;
        pool_set_machine(arena, pool, machine);
        pool->maximum = found.maximum;
        pool->zones = found.zones;
    }
    json_t *observed = spec_to_json(arena, spec);
    json_object_set(observed, REPLACEMENTS, replacements);
    *stored = json_text(arena, observed);
    return ST_OK;
}

static enum status examine_shoot(struct broker *broker, const struct runtime *runtime,
                                 const json_t *shoot, struct drift_finding *finding,
                                 struct error *err)
{
    struct arena *arena = runtime->arena;
    *finding = (struct drift_finding){.judged = runtime->open.count == 0};
    if (!shoot || json_at(shoot, "metadata.deletionTimestamp")) {
        finding->judged = runtime->instance.cluster_ready_at && !runtime_pending(runtime);
        finding->drift = DELETED_ELSEWHERE;
        return ST_OK;
    }

    spec_list specs = {0};
    struct error damage = {.arena = arena};
    if (runtime_specs(runtime, &specs, &damage) != ST_OK) {
        finding->judged = false; /* there is nothing to compare with */
        return ST_OK;
    }
    finding->repaired = arena_json(arena, json_deep_copy(shoot));
    /* An update that guards adopted pools must pass its check first, and may be taken back. */
    for (size_t i = 0; i < specs.count && !spec_is_unguarded(specs.items[0]); i++)
        drift_restore_gpu_marks(arena, finding->repaired, specs.items[i], &finding->restored);
    finding->enables_mutation =
        finding->judged && spec_has_guarded_pools(specs.items[0]) &&
        text_equal(json_string_at(shoot, "status.lastOperation.state"), "Succeeded") &&
        admission_enable_mutation(finding->repaired);

    if (!finding->judged)
        return ST_OK;
    json_t *replacements = json_build(arena, "{}");
    string_list differences =
        drift_describe(arena, finding->repaired, specs.items[0], replacements);
    if (differences.count == 0)
        return ST_OK;
    string_list replaced = json_keys(arena, replacements);
    finding->drift =
        arena_printf(arena,
                     "Someone else changed the Shoot: %s. The next update that changes "
                     "something sets the ordered values again%s%s.",
                     strings_join(arena, &differences, "; "),
                     replaced.count > 0 ? ", which replaces the nodes of pool " : "",
                     strings_enumerate(arena, &replaced, "and"));
    return observe_spec(broker_catalog(broker, arena), runtime, shoot, replacements,
                        &finding->shoot_spec, err);
}

static bool changes_record(const struct runtime *runtime, const struct drift_finding *finding)
{
    return finding->judged && !text_equal(finding->drift, runtime->instance.drift);
}

static bool changes_shoot(const struct drift_finding *finding)
{
    return finding->restored.count > 0 || finding->enables_mutation;
}

static enum status repair(struct broker *broker, const struct runtime *runtime,
                          const struct drift_finding *finding, struct error *err)
{
    struct arena *arena = runtime->arena;
    TRY(garden_replace_shoot(broker, arena, &runtime->instance, finding->repaired, NULL, err));
    struct event event = {runtime->instance.runtime_id, NULL, EVENT_INFO, ACTOR_BROKER,
                          "Turned on mutating admission policies in the Shoot, for the GPU "
                          "policies. The API server restarts; the nodes stay."};
    if (finding->restored.count > 0) {
        event.level = EVENT_ERROR;
        event.message = arena_printf(arena,
                                     "Someone else took the GPU taint or label off pool %s in the "
                                     "Shoot. It has been put back.",
                                     strings_enumerate(arena, &finding->restored, "and"));
    }
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return events_add(db, &event, err);
}

static enum status record_drift(struct broker *broker, const struct runtime *judged,
                                const struct drift_finding *finding, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    struct runtime runtime = {.arena = judged->arena, .db = db};
    struct instance *instance = &runtime.instance;
    TRY(runtime_lock(&runtime, judged->instance.runtime_id, err));
    if (instance->updated_at != judged->instance.updated_at)
        return error_set(err, ST_CONFLICT, "the instance changed while its Shoot was compared");

    instance->drift = finding->drift;
    instance->shoot_spec = finding->shoot_spec;
    if (text_equal(finding->drift, DELETED_ELSEWHERE) && instance->provisioned_at)
        instance->state = STATE_ERROR;
    struct event event = {instance->runtime_id, NULL, finding->drift ? EVENT_ERROR : EVENT_INFO,
                          ACTOR_BROKER, text_or(finding->drift, "The Shoot is as ordered again.")};
    TRY(events_add(db, &event, err));
    TRY(runtime_settle(&runtime, err));
    return runtime_commit(&runtime, NULL, err);
}

enum status drift_check(struct broker *broker, const struct runtime *runtime, const json_t *shoot,
                        struct error *err)
{
    struct drift_finding finding = {0};
    TRY(examine_shoot(broker, runtime, shoot, &finding, err));
    if (!changes_shoot(&finding) && !changes_record(runtime, &finding))
        return ST_OK;

    json_t *fresh = NULL;
    TRY(garden_find_shoot(broker, runtime->arena, &runtime->instance, &fresh, err));
    TRY(examine_shoot(broker, runtime, fresh, &finding, err));
    if (changes_shoot(&finding))
        TRY(repair(broker, runtime, &finding, err));
    return changes_record(runtime, &finding) ? record_drift(broker, runtime, &finding, err) : ST_OK;
}
