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
    bool has_tables;               /* of this release: false until its first start */
    bool awaits_upgrade;           /* it has those of an earlier one, whose ledger cannot be read */
    /* The names of projects: whose garden answers, and where the broker has every right. */
    string_list reached, permitted;
    json_t *shoots; /* as in struct standing */
};

/* doctor_garden.c: sets `reached` and `permitted`. */
void doctor_check_rights(struct examination *exam);
/* Puts what Gardener says now in place of the stored facts. */
void doctor_read_garden(const struct examination *exam, struct cloud_facts *facts);
/* Sets `shoots`. */
MUST_CHECK enum status doctor_check_projects(struct examination *exam, struct error *err);
/* doctor_plans.c */
MUST_CHECK enum status doctor_check_plans(const struct examination *exam, struct error *err);
