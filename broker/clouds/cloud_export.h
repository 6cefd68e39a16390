/* What an export says, in the catalog's terms. */
#pragma once

#include "broker/catalog/rules/catalog.h"

#define EXPORT_GLOBAL_REGION "global"

struct export_quota {
    const struct provider *provider;
    const struct cloud_account *account; /* NULL unless a plain table names it */
    /* EXPORT_GLOBAL_REGION for a project-wide bucket. NULL: the file does not say. */
    const char *region;
    const struct quota_bucket *bucket;
    bool unlimited;
    int64_t limit; /* 0 if unlimited */
    bool usage_known;
    int64_t usage; /* all use in the account, the broker's own included */
};

/* All that the file says about one type in one region. A listing may have been filtered, so it
 * speaks only for the types and the regions that occur in it: there is one of these for each such
 * pair, and none for any other. */
struct export_offering {
    const struct machine *machine;
    const struct region *region;
    bool offered;
    /* Exactly where it is offered, which may include zones that the catalog does not use. Empty
     * although `offered`: the listing is by region, and leaves the zones open. */
    string_list zones;
    const char *restriction; /* Azure's reason for removing zones or the region, or NULL */
};

/* One AWS account's name for a zone id. */
struct export_zone {
    const struct region *region;
    const char *id;   /* "euc1-az2" */
    const char *name; /* "eu-central-1a" */
};

struct cloud_export {
    const char *format;              /* "aws-service-quotas" */
    const struct provider *provider; /* NULL for a plain table that spans providers */
    const char *cloud_account_id;    /* AWS account, Azure subscription or GCP project; or NULL */
    /* The one region that the file is about. NULL if it names none or several. */
    const char *region;
    LIST(struct export_quota) quotas;
    LIST(struct export_offering) offerings;
    bool zones_are_ids; /* the offerings hold zone ids, which the account's export_zones map */
    LIST(struct export_zone) zones;
    string_list notes; /* whole sentences on what was skipped, and why */
};
