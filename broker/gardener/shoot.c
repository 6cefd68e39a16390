#include "broker/gardener/shoot.h"

#include <inttypes.h>
#include <string.h>

#include "broker/gardener/admission.h"
#include "broker/gardener/authentication.h"
#include "broker/gardener/extensions.h"
#include "broker/gardener/subnets.h"
#include "broker/gardener/undo.h"
#include "broker/gardener/verdict.h"
#include "broker/gardener/workers.h"
#include "broker/order/syntax.h"

#define LABEL_ACCOUNT "account"
#define LABEL_SUBACCOUNT "subaccount"
#define ANNOTATION_NAME "gpu-broker.io/name"
#define ANNOTATION_INSTANCE "gpu-broker.io/instance-id"
#define ANNOTATION_SEQUENCE "gpu-broker.io/sequence"
#define ANNOTATION_ORDER "gpu-broker.io/order"
#define ANNOTATION_SIGNATURE "gpu-broker.io/order-signature"
/* With its ids and context. Kubernetes allows an object 256 KiB of annotations. */
#define LONGEST_ORDER (SHOOT_ORDER_ROOM + (size_t)16 * 1024)
#define ANNOTATION_OPERATION "gardener.cloud/operation"
#define ANNOTATION_CONFIRMATION "confirmation.gardener.cloud/deletion"
#define FAILURE_TOLERANCE "spec.controlPlane.highAvailability.failureTolerance"
#define ADMISSION_PLUGINS "spec.kubernetes.kubeAPIServer.admissionPlugins"

static const char *annotation(const json_t *shoot, const char *key)
{
    return json_string_value(json_object_get(json_at(shoot, "metadata.annotations"), key));
}

/* True when that changed it. */
static bool annotate(json_t *shoot, const char *key, const char *value)
{
    if (text_equal(annotation(shoot, key), value))
        return false;
    json_object_set_new(json_ensure_object(shoot, "metadata.annotations"), key, json_string(value));
    return true;
}

int64_t shoot_sequence(const json_t *shoot)
{
    int64_t sequence = 0;
    return text_to_int(text_or(annotation(shoot, ANNOTATION_SEQUENCE), ""), &sequence) ? sequence
                                                                                       : 0;
}

const char *shoot_runtime_id(const json_t *shoot)
{
    return json_string_value(
        json_object_get(json_at(shoot, "metadata.labels"), SHOOT_LABEL_RUNTIME_ID));
}

const char *shoot_noted_order(const json_t *shoot)
{
    return annotation(shoot, ANNOTATION_ORDER);
}

bool shoot_note_order(json_t *shoot, const char *order)
{
    size_t records = strlen(text_or(annotation(shoot, ANNOTATION_POOLS), "")) +
                     strlen(text_or(annotation(shoot, ANNOTATION_UNDO), "")) +
                     strlen(text_or(annotation(shoot, ANNOTATION_FOUND), ""));
    if (strlen(order) + records <= LONGEST_ORDER)
        return annotate(shoot, ANNOTATION_ORDER, order);
    return json_object_del(json_at(shoot, "metadata.annotations"), ANNOTATION_ORDER) == 0;
}

const char *shoot_noted_signature(const json_t *shoot)
{
    return annotation(shoot, ANNOTATION_SIGNATURE);
}

bool shoot_note_signature(json_t *shoot, const char *signature)
{
    return annotate(shoot, ANNOTATION_SIGNATURE, signature);
}

static bool raise_sequence(json_t *shoot, int64_t sequence)
{
    if (sequence <= shoot_sequence(shoot))
        return false;
    json_object_set_new(json_ensure_object(shoot, "metadata.annotations"), ANNOTATION_SEQUENCE,
                        json_sprintf("%" PRId64, sequence));
    return true;
}

/* Platforms choose account ids freely, and Kubernetes would refuse the whole Shoot for one. */
static const char *as_label(const char *value)
{
    return !text_is_empty(value) && syntax_is_label_value(value) ? value : NULL;
}

static void label_if_valid(json_t *shoot, const char *key, const char *value)
{
    json_t *labels = json_ensure_object(shoot, "metadata.labels");
    if (as_label(value))
        json_object_set_new(labels, key, json_string(value));
    else
        json_object_del(labels, key);
}

static bool has_label(const json_t *shoot, const char *key, const char *value)
{
    const char *found = json_string_value(json_object_get(json_at(shoot, "metadata.labels"), key));
    return as_label(value) ? text_equal(found, value) : !found;
}

bool shoot_names_accounts(const json_t *shoot, const char *global_account, const char *subaccount)
{
    return has_label(shoot, LABEL_ACCOUNT, global_account) &&
           has_label(shoot, LABEL_SUBACCOUNT, subaccount);
}

void shoot_name_accounts(json_t *shoot, const char *global_account, const char *subaccount)
{
    label_if_valid(shoot, LABEL_ACCOUNT, global_account);
    label_if_valid(shoot, LABEL_SUBACCOUNT, subaccount);
}

static void restore_admission_plugins(struct arena *arena, json_t *shoot)
{
    json_t *plugins = json_ensure_array(shoot, ADMISSION_PLUGINS);
    const json_t *needed = json_at(shoot_template(arena, "shoot"), ADMISSION_PLUGINS);
    size_t index;
    json_t *plugin;
    json_array_foreach(needed, index, plugin) {
        if (!json_find(plugins, "name", json_string_at(plugin, "name")))
            json_array_append(plugins, plugin);
    }
}

/* Gardener never lets it go or change, so it is only ever added. */
static void tolerate_failures(json_t *shoot, const struct runtime_spec *spec)
{
    if (spec->failure_tolerance && !json_at(shoot, FAILURE_TOLERANCE))
        json_object_set_new(json_ensure_object(shoot, FAILURE_TOLERANCE), "type",
                            json_string(spec->failure_tolerance));
}

/* All that can change during a Shoot's life. */
static enum status apply_spec(struct arena *arena, json_t *shoot,
                              const struct shoot_identity *identity, const struct spec_write *write,
                              struct error *err)
{
    const struct runtime_spec *spec = write->spec;
    if (!cloud_find(spec->provider)->name)
        return error_set(err, ST_UNPROCESSABLE, "The broker cannot build Shoots on provider %s.",
                         spec->provider);

    if (!spec->found.adopted) /* its labels are its owner's */
        shoot_name_accounts(shoot, identity->global_account, identity->subaccount);
    annotate(shoot, ANNOTATION_NAME, spec->name);
    annotate(shoot, ANNOTATION_INSTANCE, identity->instance_id);
    raise_sequence(shoot, write->sequence);
    if (spec_has_guarded_pools(spec)) {
        restore_admission_plugins(arena, shoot);
        admission_enable_mutation(shoot);
    }
    tolerate_failures(shoot, spec);
    authentication_apply(arena, shoot, identity, spec);
    extensions_apply(arena, shoot, spec);

    string_list zones = spec_zones(arena, spec);
    TRY(subnets_add(arena, shoot, cloud_find(spec->provider), &zones, err));
    return workers_apply(arena, shoot, write, err);
}

/* What Gardener's scheduler reads when it chooses a seed. */
static void place_control_plane(struct arena *arena, json_t *shoot, const struct runtime_spec *spec)
{
    if (spec->colocate_control_plane)
        json_object_set_new(json_ensure_object(shoot, "spec.seedSelector.matchLabels"),
                            "seed.gardener.cloud/region", json_string(spec->region));
    if (spec->eu_access)
        json_array_append(json_ensure_array(shoot, "spec.accessRestrictions"),
                          json_at(shoot_template(arena, "options"), "euAccess"));
}

json_t *shoot_build(struct arena *arena, const struct shoot_identity *identity,
                    const struct runtime_spec *spec, int64_t sequence)
{
    if (!cloud_find(spec->provider)->name)
        return NULL;

    json_t *shoot = shoot_template(arena, "shoot");
    json_object_update_recursive(json_at(shoot, "metadata"),
                                 json_build(arena, "{ss ss s{ss}}", "name", identity->name,
                                            "namespace", identity->namespace, "labels",
                                            SHOOT_LABEL_RUNTIME_ID, identity->runtime_id));
    json_object_update_recursive(
        json_at(shoot, "spec"),
        json_build(arena, "{s{ss} ss ss s{ss} s{ss ss ss} sO}", "cloudProfile", "name",
                   spec->cloud_profile, "credentialsBindingName", spec->credentials_binding,
                   "region", spec->region, "kubernetes", "version", spec->kubernetes_version,
                   "networking", "nodes", spec->networking.nodes, "pods", spec->networking.pods,
                   "services", spec->networking.services, "provider",
                   shoot_provider_section(arena, spec)));
    place_control_plane(arena, shoot, spec);
    admission_enable_mutation(shoot); /* now, so that a first GPU pool finds it on */

    struct error err = {.arena = arena};
    return apply_spec(arena, shoot, identity, &(struct spec_write){spec, sequence, NULL}, &err) ==
                   ST_OK
               ? shoot
               : NULL;
}

static bool has_failed(const json_t *shoot)
{
    return text_equal(json_string_at(shoot, "status.lastOperation.state"), "Failed");
}

/* Gardener acts on `retry` only when it has failed and on `reconcile` only otherwise, and leaves
 * the wrong one in place. Any other value is someone else's request, which starts a run too. */
static bool ask_for_run(json_t *shoot)
{
    const char *asked = annotation(shoot, ANNOTATION_OPERATION);
    if (asked && !text_equal(asked, "retry") && !text_equal(asked, "reconcile"))
        return false;
    return annotate(shoot, ANNOTATION_OPERATION, has_failed(shoot) ? "retry" : "reconcile");
}

bool shoot_ask_retry(json_t *shoot)
{
    return has_failed(shoot) && ask_for_run(shoot);
}

/* Whether the write would leave the generation as it is, and the old result would pass for ours. */
static bool needs_asking(const json_t *shoot, const json_t *edited)
{
    if (!json_equal(json_at(shoot, "spec"), json_at(edited, "spec")))
        return json_bool_at(shoot, "spec.maintenance.confineSpecUpdateRollout", false);
    return has_failed(shoot) && shoot_sequence(edited) > shoot_sequence(shoot);
}

static enum status check_editable(const json_t *shoot, const struct shoot_identity *identity,
                                  int64_t sequence, struct error *err)
{
    if (!text_equal(shoot_runtime_id(shoot), identity->runtime_id))
        return error_set_code(err, ST_UNPROCESSABLE, "ForeignShoot",
                              "The Shoot %s lacks this runtime's label " SHOOT_LABEL_RUNTIME_ID
                              "=%s, so the broker leaves it alone. Ask an operator.",
                              identity->name, identity->runtime_id);
    if (shoot_sequence(shoot) > sequence)
        return error_set(err, ST_CONFLICT,
                         "A later operation has written the Shoot %s: its sequence is %" PRId64
                         ", and ours is %" PRId64 ".",
                         identity->name, shoot_sequence(shoot), sequence);
    if (json_string_at(shoot, "metadata.deletionTimestamp"))
        return error_set_code(err, ST_UNPROCESSABLE, "ShootDeleting",
                              "The Shoot %s is being deleted and cannot change any more.",
                              identity->name);
    return ST_OK;
}

enum status shoot_edit(struct arena *arena, json_t *shoot, const struct shoot_identity *identity,
                       const struct spec_write *write, bool *changed, struct error *err)
{
    *changed = false;
    TRY(check_editable(shoot, identity, write->sequence, err));
    json_t *edited = arena_json(arena, json_deep_copy(shoot));
    TRY(apply_spec(arena, edited, identity, write, err));
    if (needs_asking(shoot, edited))
        ask_for_run(edited);

    *changed = !json_equal(shoot, edited);
    if (*changed) {
        /* What the caller has borrowed from the Shoot stays valid. */
        arena_json(arena, json_copy(shoot));
        json_object_update(shoot, edited);
    }
    return ST_OK;
}

void shoot_claim(struct arena *arena, json_t *shoot, const struct shoot_identity *identity,
                 const struct runtime_spec *spec)
{
    json_object_set_new(json_ensure_object(shoot, "metadata.labels"), SHOOT_LABEL_RUNTIME_ID,
                        json_string(identity->runtime_id));
    annotate(shoot, ANNOTATION_NAME, spec->name);
    annotate(shoot, ANNOTATION_INSTANCE, identity->instance_id);
    annotate(shoot, ANNOTATION_POOLS, workers_record(arena, spec));
}

bool shoot_confirm_deletion(json_t *shoot, int64_t sequence)
{
    bool confirmed = annotate(shoot, ANNOTATION_CONFIRMATION, "true");
    return raise_sequence(shoot, sequence) || confirmed;
}
