/* What an import is asked to do, and what it did. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/core/broker.h"
#include "broker/order/ledger.h"

struct import_request {
    struct bytes content;
    const char *account; /* these two may be NULL */
    const char *region;
    millis as_of;       /* when the export was made; 0: not given */
    bool is_fresh;      /* it was made just now, whatever the clocks say */
    bool is_whole_day;  /* only its date is known, and `as_of` is that day's start */
    bool removes_zones; /* consent to take zones from a type */
    bool dry_run;
    bool new_identity; /* the file's cloud account id is right, whatever earlier imports had */
    const char *actor;
};

struct balance_change {
    const char *unit;
    struct balance before;
    struct balance after;
};

struct offer_change {
    const char *account;
    const char *region;
    const char *machine_type;
    struct offer before;
    struct offer after;
};

struct affected_runtime {
    const char *instance_id;
    const char *pool; /* NULL when it is about a limit */
    const char *reason;
};

struct import_report {
    const char *format;
    const char *cloud_account_id; /* as the file has it, or NULL */
    millis as_of;
    int64_t taken;    /* the file's entries that were stored, be they changes or not */
    int64_t outdated; /* those of which newer data is stored */
    bool removes_zones;
    LIST(struct balance_change) quotas;
    LIST(struct offer_change) offers;
    LIST(struct affected_runtime) affected;
    string_list skipped; /* these two hold sentences */
    string_list missing;
};
