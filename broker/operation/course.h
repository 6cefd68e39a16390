/* The steps that each kind of operation takes, and their order. */
#pragma once

#include "broker/operation/job.h"

struct step {
    const char *name; /* stored, so it must keep its meaning */
    step_function *run;
    const char *description;
};

/* These point into a list that ends with NULL. An update that is taken back has its own. */
const struct step *const *course_first_step(const struct operation *operation);
/* A step that this release does not know starts the course again, which is safe. */
const struct step *const *course_current_step(const struct operation *operation);

/* The description of an operation that has succeeded. */
const char *course_success(enum operation_kind kind);
