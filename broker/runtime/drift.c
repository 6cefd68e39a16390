#include "broker/runtime/drift.h"

#include "broker/catalog/rules/catalog.h"
#include "broker/core/events_store.h"
#include "broker/gardener/admission.h"
#include "broker/gardener/drift.h"
#include "broker/instance/garden.h"
#include "broker/order/pools/takeover.h"

struct drift_finding {
    json_t *repaired;      /* the Shoot with its GPU taints and labels back */
    string_list restored;  /* the pools that had lost theirs */
    bool enables_mutation; /* so `repaired` does, which a Shoot of an earlier release needs */
    bool judged;           /* false while operations change the Shoot, when the rest says nothing */
    const char *drift;
    const char *shoot_spec;
};

static void compare(struct broker *broker, struct arena *arena, const json_t *shoot,
                    const struct runtime_spec *spec, const char **description,
                    const char **shoot_spec)
{
    struct drift drift = drift_describe(arena, shoot, spec);
    string_list sentences = {0};
    if (drift.passing.count > 0)
        strings_add(arena, &sentences,
                    arena_printf(arena,
                                 "Someone else changed the Shoot: %s. The next update that changes "
                                 "something sets the ordered values again.",
                                 strings_join(arena, &drift.passing, "; ")));
    if (drift.lasting.count > 0)
        strings_add(
            arena, &sentences,
            arena_printf(arena,
                         "Someone else changed the Shoot's nodes: %s. Updates leave that as "
                         "it is, unless they order another value.",
                         strings_join(arena, &drift.lasting, "; ")));
    *description = *shoot_spec = NULL;
    if (sentences.count == 0)
        return;
    const struct provider *provider =
        catalog_provider(broker_catalog(broker, arena), spec->provider);
    *description = strings_join(arena, &sentences, " ");
    *shoot_spec =
        json_text(arena, spec_to_json(arena, drift_observe(arena, provider, shoot, spec)));
}

void drift_renew(struct broker *broker, struct runtime *runtime, const json_t *shoot)
{
    struct instance *instance = &runtime->instance;
    const struct runtime_spec *spec = spec_if_readable(runtime->arena, instance->spec);
    instance->drift = instance->shoot_spec = NULL;
    if (shoot && spec)
        compare(broker, runtime->arena, shoot, spec, &instance->drift, &instance->shoot_spec);
}

static void examine_shoot(struct broker *broker, const struct runtime *runtime, const json_t *shoot,
                          struct drift_finding *finding)
{
    struct arena *arena = runtime->arena;
    *finding = (struct drift_finding){.judged = runtime->open.count == 0};
    if (!shoot || json_at(shoot, "metadata.deletionTimestamp")) {
        finding->judged = runtime->instance.cluster_ready_at && !runtime_pending(runtime);
        finding->drift = DELETED_ELSEWHERE;
        return;
    }

    spec_list specs = {0};
    struct error damage = {.arena = arena};
    if (runtime_specs(runtime, &specs, &damage) != ST_OK) {
        finding->judged = false; /* there is nothing to compare with */
        return;
    }
    finding->repaired = arena_json(arena, json_deep_copy(shoot));
    /* An update that guards adopted pools must pass its check first, and may be taken back. */
    for (size_t i = 0; i < specs.count && !spec_is_unguarded(specs.items[0]); i++)
        drift_restore_gpu_marks(arena, finding->repaired, specs.items[i], &finding->restored);
    finding->enables_mutation =
        finding->judged && spec_has_guarded_pools(specs.items[0]) &&
        text_equal(json_string_at(shoot, "status.lastOperation.state"), "Succeeded") &&
        admission_enable_mutation(finding->repaired);

    if (finding->judged)
        compare(broker, arena, finding->repaired, specs.items[0], &finding->drift,
                &finding->shoot_spec);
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
    examine_shoot(broker, runtime, shoot, &finding);
    if (!changes_shoot(&finding) && !changes_record(runtime, &finding))
        return ST_OK;

    json_t *fresh = NULL;
    TRY(garden_find_shoot(broker, runtime->arena, &runtime->instance, &fresh, err));
    examine_shoot(broker, runtime, fresh, &finding);
    if (changes_shoot(&finding))
        TRY(repair(broker, runtime, &finding, err));
    return changes_record(runtime, &finding) ? record_drift(broker, runtime, &finding, err) : ST_OK;
}
