/* The doctor's checks, by file. Internal to this module. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/catalog/rules/cloud_fact.h"
#include "broker/core/broker.h"
#include "broker/inspect/doctor_report.h"

struct examination {
    struct doctor *doctor;
    struct broker *broker;
    const struct catalog *catalog; /* as the broker would serve it now */
    bool has_tables;               /* false before the first start */
    bool reaches_garden;
    bool may_order; /* the broker has every right that it needs */
};

/* doctor_garden.c: sets `reaches_garden` and `may_order`. */
void doctor_check_rights(struct examination *exam);
/* Puts what Gardener says now in place of the stored facts. */
void doctor_read_garden(const struct examination *exam, cloud_fact_list *facts);
void doctor_check_project(const struct examination *exam, int64_t runtimes);
/* doctor_plans.c */
MUST_CHECK enum status doctor_check_plans(const struct examination *exam, struct error *err);
