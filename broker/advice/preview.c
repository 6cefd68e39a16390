#include "broker/advice/preview.h"

#include "broker/advice/quote.h"
#include "broker/core/cluster_access.h"
#include "broker/gardener/admission.h"
#include "broker/gpu/takeover_survey.h"
#include "broker/instance/garden.h"
#include "broker/metering/nodes_store.h"
#include "broker/order/preview_notes.h"
#include "broker/order/unchecked.h"

#define CLUSTER_TIMEOUT (15 * SECOND)

static enum status judge_preview(struct broker *broker, struct arena *arena,
                                 const struct lifecycle_request *request,
                                 struct admission *admission, struct instance *instance,
                                 running_node_list *nodes, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    /* A new runtime is judged as its order would be: without a transaction. */
    if (!request->instance_id) {
        TRY(admission_judge_provision(broker, db, arena, request, admission, err));
        return admission_check_maintenance(admission->subject.input.catalog, request, err);
    }

    struct runtime runtime = {.arena = arena, .db = db};
    TRY(db_begin_snapshot(db, err));
    TRY(instances_find_live(db, arena, request->instance_id, &runtime.instance, err));
    TRY(runtime_reload_operations(&runtime, err));
    TRY(admission_judge_update(broker, &runtime, request, admission, err));

    *instance = runtime.instance;
    node_view_list live = {0};
    TRY(nodes_live_in(db, arena, runtime.instance.runtime_id, &live, err));
    FOR_EACH(node, &live)
        *LIST_PUSH(arena, nodes) = (struct running_node){node->name, node->pool, node->zone};
    return ST_OK;
}

static const char *unit_of(const struct order_input *input, const struct ledger_key *key)
{
    if (!text_equal(key->kind, LEDGER_QUOTA))
        return UNIT_GPU;
    const struct quota_bucket *bucket = provider_bucket(input->plan->provider, key->bucket);
    return bucket ? bucket->unit : NULL;
}

static void add_limits(struct arena *arena, struct preview *preview)
{
    const struct order_case *subject = &preview->admission.subject;
    const struct verdict *verdict = &preview->admission.verdict;
    spec_list last = {0};
    *LIST_PUSH(arena, &last) = verdict->order.spec;
    *LIST_PUSH(arena, &last) = subject->foreign;
    hold_list lasting = demand_of(arena, &last, &subject->input.tenant);

    FOR_EACH(hold, &verdict->wanted) {
        const struct ledger_key *key = &hold->key;
        const struct balance *known = balances_find(&verdict->balances, key);
        struct balance before = known ? *known : (struct balance){*key, .limit = LIMIT_UNKNOWN};
        if (text_equal(key->kind, LEDGER_ALLOWANCE) && before.limit == LIMIT_UNKNOWN) {
            if (!text_equal(key->scope, LEDGER_ALL) || !text_equal(key->bucket, LEDGER_ALL))
                continue; /* the allowance is not split this way */
            before.limit = 0;
        }
        int64_t others = before.reserved - holds_amount(&subject->held, key);
        *LIST_PUSH(arena, &preview->limits) =
            (struct preview_limit){before, unit_of(&subject->input, key), others + hold->amount,
                                   others + holds_amount(&lasting, key)};
    }
}

static const struct quote *price_of(struct arena *arena, const struct order_input *input,
                                    const struct runtime_spec *spec)
{
    struct quote *quote = ARENA_NEW(arena, struct quote);
    struct error unpriced = {.arena = arena};
    return spec && quote_spec(arena, input->catalog, spec, input->now, quote, &unpriced) == ST_OK
               ? quote
               : NULL;
}

static enum status survey_cluster(struct broker *broker, struct arena *arena,
                                  const struct instance *instance,
                                  const struct admission *admission, struct impact *impact,
                                  struct error *err)
{
    if (instance->hibernated)
        return error_set(err, ST_UNAVAILABLE, "it is hibernated");
    json_t *shoot = NULL;
    struct kube_client *cluster = NULL;
    TRY(garden_find_shoot(broker, arena, instance, &shoot, err));
    if (!shoot)
        return error_set(err, ST_NOT_FOUND, "its Shoot is gone");
    TRY(cluster_connect(broker, arena, instance_shoot(instance), &cluster, err));
    return takeover_survey(arena, cluster, admission->subject.input.current,
                           admission->verdict.order.spec, admission_lacks_mutation(shoot), impact,
                           err);
}

static void add_takeover(struct broker *broker, struct arena *arena,
                         const struct instance *instance, struct preview *preview)
{
    struct preview_takeover *takeover = &preview->takeover;
    const struct runtime_spec *before = preview->admission.subject.input.current;
    const struct runtime_spec *after = preview->admission.verdict.order.spec;
    takeover_add_notes(arena, before, after, &preview->notes);
    takeover->kind = takeover_between(before, after);
    if (takeover->kind == TAKEOVER_NONE)
        return;
    struct impact impact = {0};
    struct error failure = {.arena = arena};
    millis usual = kube_set_thread_timeout(CLUSTER_TIMEOUT);
    enum status status =
        survey_cluster(broker, arena, instance, &preview->admission, &impact, &failure);
    kube_set_thread_timeout(usual);
    if (status == ST_OK) {
        takeover->nodes = impact.nodes;
        takeover->workloads = impact_workloads(&impact);
        takeover->refusal = takeover_refusal(&impact);
        return;
    }
    takeover->unread = arena_printf(arena,
                                    "It is unknown which nodes and workloads %s would touch, "
                                    "because the cluster cannot be read: %s",
                                    takeover_parameter(takeover->kind), failure.description);
    strings_add(arena, &preview->unchecked, takeover->unread);
}

enum status preview_order(struct broker *broker, struct arena *arena,
                          const struct lifecycle_request *request, struct preview *preview,
                          struct error *err)
{
    const struct order_case *subject = &preview->admission.subject;
    struct verdict *verdict = &preview->admission.verdict;
    struct instance instance = {0};
    running_node_list nodes = {0};
    enum status status =
        judge_preview(broker, arena, request, &preview->admission, &instance, &nodes, err);
    if (status == ST_INVALID || status == ST_UNPROCESSABLE) {
        if (err->problems.count == 0)
            problem_add(err, text_or(err->code, status_name(status)), "", "%s", err->description);
        *verdict = (struct verdict){.problems = err->problems};
        error_clear(err);
        return ST_OK;
    }
    TRY(status);

    const struct order_input *input = &subject->input;
    preview->price_before = price_of(arena, input, input->current);
    if (verdict->sound) {
        add_limits(arena, preview);
        if (verdict->problems.count == 0)
            preview->unchecked =
                unchecked_describe(arena, input->plan->provider, &subject->held, &verdict->wanted,
                                   &verdict->balances, input->now);
        preview->price = price_of(arena, input, verdict->order.spec);
        preview->changes = preview_changes(arena, input->current, verdict->order.spec, &nodes);
        preview->notes = preview_notes(arena, input, verdict->order.spec, &preview->changes);
        add_takeover(broker, arena, &instance, preview);
    }
    alternative_list alternatives = alternatives_find(arena, subject, verdict);
    FOR_EACH(alternative, &alternatives)
        *LIST_PUSH(arena, &preview->alternatives) = (struct preview_alternative){
            alternative, price_of(arena, input, alternative->verdict.order.spec)};
    return ST_OK;
}
