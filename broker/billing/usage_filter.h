/* A selection of usage records. */
#pragma once

#include "common/clock.h"
#include "common/text/text.h"

struct usage_filter {
    millis from; /* of `booked_at`, in whole hours. 0: since the beginning */
    millis to;
    const char *instance_id;    /* may be NULL; matches every life of the id */
    const char *global_account; /* may be NULL; the account at the time of use */
    string_list approvers;      /* unless empty, only what their `approvals` cover */
};
