#include "broker/gardener/verdict.h"

static const struct cause {
    const char *name;
    const char *actor;
    const char *summary;
    const char *next_move;
    bool passes; /* by itself, given time */
} causes[CAUSE_COUNT] = {
    [CAUSE_NONE] = {"", ACTS_NOBODY, "", "", false},
    [CAUSE_QUOTA] = {"QuotaExceeded", ACTS_OPERATOR,
                     "The cloud provider refused the machines, because the cloud account's quota "
                     "is used up.",
                     "Lower autoScalerMin and autoScalerMax, or ask an operator to have the "
                     "provider raise the quota, then try again.",
                     false},
    [CAUSE_NOT_OFFERED] = {"MachineNotOffered", ACTS_USER,
                           "The cloud provider does not offer this machine in the zone.",
                           "Order another machine type or zone, and ask an operator to import "
                           "what the cloud account is offered.",
                           false},
    [CAUSE_OUT_OF_STOCK] = {"OutOfStock", ACTS_NOBODY,
                            "The cloud provider is out of stock: it has no such machine free in "
                            "the zone right now.",
                            "Wait, as stock often returns, or order another machine type.", true},
    [CAUSE_RATE_LIMITED] = {"RateLimited", ACTS_NOBODY,
                            "The cloud provider is rate limiting Gardener's requests.",
                            "Wait: Gardener tries again within 15 minutes.", true},
    [CAUSE_CREDENTIALS] = {"CloudCredentials", ACTS_OPERATOR,
                           "The cloud provider did not accept the cloud account's credentials, or "
                           "they lack a permission.",
                           "Ask an operator to repair the credentials, then try again.", false},
    [CAUSE_CONFIGURATION] = {"Configuration", ACTS_OPERATOR,
                             "Gardener found a problem in the cluster's configuration.",
                             "Ask an operator to correct what Gardener names, then try again.",
                             false},
    [CAUSE_DEPENDENCIES] = {"CloudDependencies", ACTS_OPERATOR,
                            "Something in the cloud account that the cluster depends on is "
                            "missing or in the way.",
                            "Ask an operator to check the cloud resource that Gardener names.",
                            false},
    [CAUSE_WEBHOOK] = {"ProblematicWebhook", ACTS_USER,
                       "An admission webhook in the cluster is blocking Gardener.",
                       "Repair or remove the webhook, or exempt kube-system from it, then try "
                       "again.",
                       false},
    [CAUSE_CLEAN_UP] = {"CleanUpBlocked", ACTS_USER,
                        "Resources in the cluster are blocking its clean-up.",
                        "Delete the resources that Gardener names, or remove their finalizers.",
                        false},
    [CAUSE_NO_SEED] = {"NoSeed", ACTS_OPERATOR,
                       "Gardener has no working seed for the cluster's control plane.",
                       "If it lasts, ask an operator to have Gardener's seeds checked.", false},
    [CAUSE_MOVE] = {"ControlPlaneMove", ACTS_OPERATOR,
                    "Gardener met an error in moving the cluster's control plane to another seed.",
                    "If it lasts, ask an operator to have the move finished in Gardener.", false},
    [CAUSE_OTHER] = {"GardenerError", ACTS_OPERATOR, "Gardener met an error.",
                     "If it lasts, ask an operator to look at the Shoot.", false},
};

const char *verdict_cause_name(enum verdict_cause cause)
{
    return causes[cause].name;
}

static void explain_cause(struct arena *arena, enum verdict_cause which,
                          struct shoot_verdict *verdict)
{
    const struct cause *cause = &causes[which];
    verdict->cause = which;
    verdict->actor = cause->actor;
    verdict->next_move = cause->next_move;

    struct builder text = {.arena = arena};
    builder_add(&text, cause->summary);
    if (verdict->gardener_retries && !cause->passes)
        builder_add(&text, " Gardener keeps trying.");
    builder_printf(&text, " %s", cause->next_move);
    if (*verdict->gardener_words)
        builder_printf(&text, " Gardener says: %s", verdict->gardener_words);
    verdict->description = builder_text(&text);
}

static void judge_error(struct arena *arena, const struct last_errors *errors, bool stopped,
                        struct shoot_verdict *verdict)
{
    enum verdict_cause cause = errors->cause;
    /* Gardener would ask for hours for some machines that the zone never has. */
    verdict->gardener_retries = cause != CAUSE_NOT_OFFERED && (!stopped || errors->rate_limited);
    verdict->stock_outs = errors->stock_outs;
    verdict->needs_retry = !verdict->gardener_retries && causes[cause].passes;
    if (!verdict->gardener_retries && !causes[cause].passes)
        verdict->state = VERDICT_FAILED;
    if (errors->words.count > 0)
        verdict->gardener_words = strings_join(arena, &errors->words, "; ");
    explain_cause(arena, cause, verdict);
}

static const char *describe_work(struct arena *arena, const char *type, int progress)
{
    const char *work = text_equal(type, "Create")   ? "creating"
                       : text_equal(type, "Delete") ? "deleting"
                                                    : "updating";
    return arena_printf(arena, "Gardener is %s the cluster (%d%%).", work, progress);
}

static void judge_operation(struct arena *arena, const json_t *shoot, const json_t *operation,
                            struct shoot_verdict *verdict)
{
    const char *state = json_string_at(operation, "state");
    verdict->progress = (int)json_int_at(operation, "progress", 0);
    verdict->gardener_words = text_or(json_string_at(operation, "description"), "");
    if (text_equal(state, "Succeeded") && !verdict->deleting) {
        verdict->state = VERDICT_DONE;
        verdict->description = verdict->hibernated
                                   ? "Gardener has finished. The cluster is hibernated."
                                   : "Gardener has finished.";
        return;
    }

    struct last_errors errors = last_errors_read(arena, shoot);
    bool stopped = text_equal(state, "Failed");
    /* Errors stay listed while Gardener runs again. Only those that it waits out still hold. */
    if (stopped || text_equal(state, "Error") || causes[errors.cause].passes)
        judge_error(arena, &errors, stopped, verdict);
    else
        verdict->description =
            describe_work(arena, json_string_at(operation, "type"), verdict->progress);
}

/* A Migrate that has succeeded is only half of a move: the Restore is still to come. */
static bool is_moving(const json_t *shoot, const char *type, bool succeeded)
{
    const char *seed = json_string_at(shoot, "status.seedName");
    return (seed && !text_equal(seed, json_string_at(shoot, "spec.seedName"))) ||
           text_equal(type, "Migrate") ||
           (!succeeded && (text_equal(type, "Restore") || text_equal(type, "LiveMigrate")));
}

/* The scheduler, and a gardenlet whose seed is unwell, report without observedGeneration. */
static bool lacks_seed(const char *words)
{
    return text_starts_with(words, "Failed to schedule Shoot") ||
           text_starts_with(words, "Shoot cannot be reconciled on seed");
}

struct shoot_verdict shoot_verdict(struct arena *arena, const json_t *shoot, int64_t generation)
{
    struct shoot_verdict verdict = {
        .state = VERDICT_WAITING,
        .gardener_words = "",
        .description = "Waiting for Gardener to start.",
        .actor = causes[CAUSE_NONE].actor,
        .next_move = causes[CAUSE_NONE].next_move,
        .hibernated = json_bool_at(shoot, "status.hibernated", false),
        .has_api_server = json_array_size(json_at(shoot, "status.advertisedAddresses")) > 0,
        .deleting = json_string_at(shoot, "metadata.deletionTimestamp") != NULL,
    };

    const json_t *operation = json_at(shoot, "status.lastOperation");
    const char *type = text_or(json_string_at(operation, "type"), "Create");
    const char *state = json_string_at(operation, "state");
    const char *words = text_or(json_string_at(operation, "description"), "");
    bool succeeded = text_equal(state, "Succeeded");
    bool stopped = text_equal(state, "Failed");
    verdict.moving = is_moving(shoot, type, succeeded);
    verdict.server_pending = verdict.moving || (text_equal(type, "Create") && !succeeded);

    /* Until Gardener takes up our write, the status tells of earlier work. */
    bool started = json_is_object(operation) &&
                   json_int_at(shoot, "status.observedGeneration", 0) >= generation &&
                   (!verdict.deleting || text_equal(type, "Delete"));
    /* A move is not the broker's to retry or give up, so even a failed one is waited for. */
    if (lacks_seed(words) || (verdict.moving && (stopped || text_equal(state, "Error")))) {
        verdict.gardener_words = words;
        verdict.gardener_retries = !stopped;
        explain_cause(arena, lacks_seed(words) ? CAUSE_NO_SEED : CAUSE_MOVE, &verdict);
    } else if (verdict.moving) {
        verdict.description = "Gardener is moving the cluster's control plane to another seed.";
    } else if (started) {
        judge_operation(arena, shoot, operation, &verdict);
    }
    return verdict;
}
