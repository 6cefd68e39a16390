/* Checks an installation before its first order. It changes nothing, and needs no running broker.
 */
#pragma once

#include "broker/core/broker.h"
#include "broker/inspect/doctor_report.h"

/* All but the issuers, which are the API's. */
void doctor_examine(struct doctor *doctor, const struct broker_settings *settings);
