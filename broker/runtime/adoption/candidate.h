/* A Shoot that is to be adopted, and what stands in the way. This writes nothing. */
#pragma once

#include "broker/gardener/adopted.h"
#include "broker/instance/instances_store.h"
#include "broker/instance/operations_store.h"
#include "broker/runtime/adoption/adoption.h"

struct candidate {
    struct broker *broker;
    struct arena *arena;
    const struct adoption_request *request;
    const struct garden_project *project;
    json_t *shoot;
    struct instance known; /* its runtime; zero if it has none */
    const char *known_given;
    struct error found; /* the problems */
    string_list notes;

    /* Whole only if there are no problems. A runtime that is managed already has no reading. */
    struct instance instance; /* as it is to be */
    struct operation provision;
    json_t *given; /* {parameters, access} */
    struct adopted reading;
};

/* Set the first three fields. */
MUST_CHECK enum status candidate_judge(struct candidate *candidate, struct error *err);
