/* What every OSB request has in common: its headers, its ids and its body. */
#pragma once

#include "api/osb/dialect.h"
#include "broker/catalog/rules/catalog.h"
#include "broker/core/broker.h"

#define OSB_ID_LENGTH 255
#define PLATFORM_REGION_WHEN_ABSENT "cf-eu10"

struct osb_call {
    struct request *request;
    struct response *response;
    struct arena *arena;
    struct broker *broker;
    const struct catalog *catalog;
    const struct dialect *dialect;
    int minor_version;
    const char *platform_region;
    const char *instance_id;      /* NULL for the catalog */
    const char *originating_user; /* NULL unless the platform names one */
    string_list originating_groups;
    const char *actor; /* for the record of who made a change */
    bool accepts_incomplete;
    json_t *body; /* after osb_read_body */
};

typedef enum status osb_handler(struct osb_call *call, struct error *err);

/* Checks the version and identity headers and the path, and calls the osb_handler that the route's
 * data points to. */
http_handler osb_handle;
/* For the GETs that OSB 2.14 added. */
MUST_CHECK enum status osb_check_can_fetch(const struct osb_call *call, struct error *err);
MUST_CHECK enum status osb_read_body(struct osb_call *call, struct error *err);

/* These add a problem and give NULL when the member at `path` of the body is wrong, or is missing
 * and `required`. Null counts as missing. Finish with error_from_problems. */
const char *osb_text(const struct osb_call *call, const char *path, bool required,
                     struct error *err);
json_t *osb_object(const struct osb_call *call, const char *path, bool required, struct error *err);
/* Adds a problem unless `service_id` is NULL or the catalog's. */
void osb_check_service(const struct osb_call *call, const char *service_id, struct error *err);
/* The service_id and plan_id that a DELETE must carry in its query. */
MUST_CHECK enum status osb_check_query_ids(const struct osb_call *call, struct error *err);

/* The one in the path, or KEB's default. osb_handle reads it too. */
MUST_CHECK enum status osb_platform_region(const struct request *request, const char **region,
                                           struct error *err);

/* Words a service's error as the dialect does, and gives its status. */
MUST_CHECK enum status osb_refuse(const struct osb_call *call, struct error *err);
