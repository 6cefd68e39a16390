#include "broker/inspect/monitoring.h"

#include "broker/billing/outbox.h"
#include "broker/catalog/rules/project.h"
#include "broker/inspect/figures_store.h"
#include "broker/instance/runtime.h"
#include "broker/quota/census/census.h"
#include "broker/quota/quota_metrics.h"
#include "common/log.h"
#include "common/metrics.h"

#define SECONDS(count) ((count)*MICROS_PER_UNIT)

static const struct metric build = {"gpu_broker_build_info", METRIC_GAUGE,
                                    "Always 1; the label has the version.", .labels = {"version"}};
static const struct metric instances = {"gpu_broker_instances", METRIC_GAUGE,
                                        "Instances that exist.", .labels = {"plan", "state"}};
static const struct metric unfinished = {"gpu_broker_operations", METRIC_GAUGE,
                                         "Operations that have not ended.",
                                         .labels = {"plan", "kind", "state"}};
static const struct metric ended = {"gpu_broker_operations_ended_total", METRIC_COUNTER,
                                    "Operations that have ended, on any replica.",
                                    .labels = {"plan", "kind", "state"}};
static const struct metric durations = {"gpu_broker_operation_duration_seconds",
                                        METRIC_HISTOGRAM,
                                        "From an operation's start to its success, on any replica.",
                                        {"plan", "kind"},
                                        {SECONDS(10), SECONDS(60), SECONDS(180), SECONDS(300),
                                         SECONDS(600), SECONDS(900), SECONDS(1200), SECONDS(1800),
                                         SECONDS(3600), SECONDS(7200)}};

static const struct metric shoots = {"gpu_broker_project_shoots", METRIC_GAUGE,
                                     "Shoots in a Gardener project, as last seen.",
                                     .labels = {"project", "mode"}};
static const struct metric shoot_limit = {"gpu_broker_project_shoot_limit", METRIC_GAUGE,
                                          "The most Shoots that it may have, if it has a limit.",
                                          .labels = {"project"}};
static const struct metric current = {"gpu_broker_project_current", METRIC_GAUGE,
                                      "Whether any replica has lately been watching its Shoots.",
                                      .labels = {"project"}};

static const char *const instance_states[] = {STATE_PROVISIONING,
                                              STATE_SUCCEEDED,
                                              STATE_FAILED,
                                              STATE_UPDATING,
                                              STATE_ERROR,
                                              STATE_DEPROVISIONING,
                                              STATE_DEPROVISION_INCOMPLETE};

struct metrics_page {
    struct builder *out;
    const struct catalog *catalog;
    struct fleet_figures figures;
    quota_view_list quotas;
    project_view_list projects;
    struct outbox_figures outbox;
};

static bool tally_is(const struct tally *tally, const struct plan *plan, const char *kind,
                     const char *state)
{
    return text_equal(tally->plan_id, plan->id) && text_equal(tally->kind, kind) &&
           text_equal(tally->state, state);
}

static int64_t count_of(const tally_list *tallies, const struct plan *plan, const char *kind,
                        const char *state)
{
    int64_t count = 0;
    FOR_EACH(tally, tallies)
        count += tally_is(tally, plan, kind, state) ? tally->count : 0;
    return count;
}

static void write_instances(const struct metrics_page *scrape)
{
    metric_write_header(scrape->out, &instances);
    FOR_EACH(plan, &scrape->catalog->plans) {
        for (size_t i = 0; i < COUNT_OF(instance_states); i++)
            metric_write(scrape->out, &instances, LABELS(plan->name, instance_states[i]),
                         count_of(&scrape->figures.instances, plan, NULL, instance_states[i]));
    }
}

/* Zeros too: increase() misses the first failure of a series that starts at 1. */
static void write_operations(const struct metrics_page *scrape, bool have_ended)
{
    const struct metric *metric = have_ended ? &ended : &unfinished;
    const tally_list *tallies = have_ended ? &scrape->figures.ended : &scrape->figures.unfinished;
    metric_write_header(scrape->out, metric);
    FOR_EACH(plan, &scrape->catalog->plans) {
        for (enum operation_kind kind = 0; kind < KIND_COUNT; kind++) {
            for (enum operation_state state = 0; state < OP_STATE_COUNT; state++) {
                const char *kind_name = operation_kind_name(kind);
                const char *state_name = operation_state_name(state);
                if (operation_has_ended(state) == have_ended)
                    metric_write(scrape->out, metric, LABELS(plan->name, kind_name, state_name),
                                 count_of(tallies, plan, kind_name, state_name));
            }
        }
    }
}

static void write_durations(const struct metrics_page *scrape, const struct plan *plan,
                            const char *kind)
{
    struct histogram histogram = {0};
    FOR_EACH(tally, &scrape->figures.ended) {
        if (!tally_is(tally, plan, kind, operation_state_name(OP_SUCCEEDED)))
            continue;
        histogram.counts[metric_bucket(&durations, tally->at_most)] += tally->count;
        histogram.sum += tally->duration;
    }
    metric_write_histogram(scrape->out, &durations, LABELS(plan->name, kind), &histogram);
}

static void write_projects(const struct metrics_page *scrape)
{
    struct builder *out = scrape->out;
    metric_write_header(out, &shoots);
    FOR_EACH(view, &scrape->projects) {
        metric_write(out, &shoots, LABELS(view->project->name, MODE_FOREIGN), view->tally.foreign);
        metric_write(out, &shoots, LABELS(view->project->name, MODE_OBSERVED),
                     view->tally.observed);
        metric_write(out, &shoots, LABELS(view->project->name, MODE_MANAGED), view->tally.managed);
    }
    metric_write_header(out, &shoot_limit);
    FOR_EACH(view, &scrape->projects) {
        if (view->limit != PROJECT_NO_LIMIT)
            metric_write(out, &shoot_limit, LABELS(view->project->name), view->limit);
    }
    metric_write_header(out, &current);
    FOR_EACH(view, &scrape->projects)
        metric_write(out, &current, LABELS(view->project->name), view->is_current);
}

static void write_count(struct builder *out, const char *name, const char *help, int64_t count)
{
    metric_write_gauge(out, name, help, count * MICROS_PER_UNIT);
}

static void write_stored(const struct metrics_page *scrape)
{
    struct builder *out = scrape->out;
    const struct fleet_figures *figures = &scrape->figures;
    write_instances(scrape);
    write_operations(scrape, false);
    write_operations(scrape, true);
    metric_write_header(out, &durations);
    FOR_EACH(plan, &scrape->catalog->plans) {
        for (enum operation_kind kind = 0; kind < KIND_COUNT; kind++)
            write_durations(scrape, plan, operation_kind_name(kind));
    }
    write_count(out, "gpu_broker_operations_blocked", "Operations that a known cause holds up.",
                figures->blocked);
    metric_write_gauge(out, "gpu_broker_operation_oldest_age_seconds",
                       "How long the oldest unfinished operation has run.", figures->operation_age);
    write_count(out, "gpu_broker_queue_depth", "Operations that are due and wait for a worker.",
                figures->queue_depth);
    metric_write_gauge(out, "gpu_broker_queue_oldest_age_seconds",
                       "The longest that one of them has been due.", figures->queue_age);
    write_count(out, "gpu_broker_workers_busy", "This replica's workers that hold an operation.",
                figures->busy_workers);
    metric_write_gauge(out, "gpu_broker_metering_lag_seconds",
                       "The longest that a running cluster's Nodes have gone unobserved.",
                       figures->metering_lag);
    write_projects(scrape);
    outbox_metrics_write(out, &scrape->outbox);
    quota_metrics_write(out, &scrape->quotas, clock_now());
}

static enum status read_stored(struct broker *broker, struct arena *arena,
                               struct metrics_page *scrape, struct error *err)
{
    const struct ledger_key every_quota = {.kind = LEDGER_QUOTA};
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(figures_fold(db, durations.bounds, COUNT_OF(durations.bounds), err));
    TRY(db_begin_snapshot(db, err));
    TRY(figures_read(db, arena, broker->replica_id, &scrape->figures, err));
    if (broker->usage_endpoint)
        TRY(outbox_figures(db, &scrape->outbox, err));
    TRY(quotas_read(db, arena, scrape->catalog, &every_quota, &scrape->quotas, err));
    TRY(census_read_projects(broker, db, arena, &scrape->projects, err));
    return db_commit(db, err);
}

const char *monitoring_text(struct broker *broker, struct arena *arena)
{
    struct builder out = {.arena = arena};
    struct error err = {.arena = arena};
    struct metrics_page scrape = {&out, .catalog = broker_catalog(broker, arena)};
    bool database_up = read_stored(broker, arena, &scrape, &err) == ST_OK;
    if (database_up)
        write_stored(&scrape);
    else
        log_warn("the metrics lack the database's figures: %s", err.description);

    write_count(&out, "gpu_broker_database_up", "Whether this scrape could read the database.",
                database_up);
    write_count(&out, "gpu_broker_workers", "This replica's workers.", broker->settings.workers);
    write_count(&out, "gpu_broker_catalog_revision", "The revision that this replica serves.",
                scrape.catalog->revision);
    metric_write_header(&out, &build);
    metric_write(&out, &build, LABELS(GPU_BROKER_VERSION), 1);
    metrics_write_process(&out);
    return builder_text(&out);
}
