/* What follows from seeing a runtime's Shoot, or from missing it. Any replica may do this, and
 * doing it twice changes nothing. */
#pragma once

#include "broker/core/broker.h"
#include "common/text/text.h"

struct shoot_news {
    const char *runtime_id;
    const json_t *shoot; /* may be out of date; NULL when a list lacked it */
    bool gone;
    millis seen_at;
    millis watched_since; /* when this replica was started */
    const char *project;  /* of `shoot` */
};

/* Wakes the runtime's operation, starts or pauses its billing (metering.h), reports changes
 * that someone else made, puts GPU taints and egress ranges back, finishes a late Shoot, and
 * deletes a Shoot that outlived its instance. An observed runtime only follows its Shoot. */
MUST_CHECK enum status shoot_news_take(struct broker *broker, const struct shoot_news *news,
                                       struct error *err);
