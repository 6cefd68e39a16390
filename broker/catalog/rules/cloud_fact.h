/* What is known of the clouds beside the catalog's revisions, as the store keeps it. */
#pragma once

#include "common/formats/json.h"

/* The kinds, with what `name` and `value` hold. Lists are joined by commas. */
#define FACT_ZONES "zones"         /* a machine type; the names of the zones that offer it */
#define FACT_ZONE_IDS "zone-ids"   /* a machine type; the ids of those zones */
#define FACT_ZONE_NAME "zone-name" /* a zone's id; its name in the account */
#define FACT_IDENTITY "identity"   /* nothing; the cloud's id of the account. It has no region */
/* These have no region. The `account` of a profile, and of the list of them, is the key of its
 * garden: the name of its first project, or "" for the first garden. Else it is the project. */
#define FACT_PROFILE "profile" /* a CloudProfile; its digest */
#define FACT_PROJECT "project" /* one of the three below; JSON */

#define PROJECT_PROFILES "cloudProfiles"       /* {name: provider} */
#define PROJECT_BINDINGS "credentialsBindings" /* {name: provider} */
#define PROJECT_SHOOTS "shoots"                /* {limit} */

struct cloud_fact {
    const char *kind;
    const char *account;
    const char *region;
    const char *name;
    const char *value;
    millis as_of;
};

typedef LIST(struct cloud_fact) cloud_fact_list;

struct cloud_facts {
    int64_t version;     /* rises with every change */
    cloud_fact_list all; /* oldest first */
    const json_t
        *gardens; /* not stored: {project: the key of its garden}, in the settings' order */
};
