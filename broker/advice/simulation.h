/* What-if questions. They read one snapshot of the database and write nothing. */
#pragma once

#include "broker/advice/replay_sources_store.h"
#include "broker/advice/rules/replay.h"
#include "broker/advice/rules/replay_loss.h"
#include "broker/core/broker.h"

struct simulation_request {
    struct replay_filter filter;
    struct scenario scenario;
    struct loss loss;
    bool hides_ledger; /* from an approver */
};

/* Drops the scenario's pools if they are just those that the one runtime has. */
MUST_CHECK enum status simulation_replay(struct broker *broker, struct arena *arena,
                                         struct simulation_request *request, struct replay *replay,
                                         struct error *err);

struct lost_runtime {
    const struct instance *instance;
    struct loss_impact impact;
    struct demand_match demand; /* the recorded one, against the GPUs that remain */
    struct refuges refuges;
};

typedef LIST(struct lost_runtime) lost_runtime_list;

/* `unreadable` gets the ids of the instances that are left out because their spec is damaged. */
MUST_CHECK enum status simulation_lose(struct broker *broker, struct arena *arena,
                                       const struct simulation_request *request,
                                       lost_runtime_list *runtimes, string_list *unreadable,
                                       struct error *err);
