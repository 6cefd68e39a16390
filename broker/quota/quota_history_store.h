/* What each quota bucket had reserved at the end of each day, in UTC. Orders never write it. */
#pragma once

#include "broker/db/db.h"
#include "broker/order/ledger.h"

/* Notes today's reservations where they have changed, and keeps `days` days. */
MUST_CHECK enum status quota_history_sample(struct db *db, int days, struct error *err);

struct quota_history {
    struct ledger_key key;
    past_reserved_list days;
};

typedef LIST(struct quota_history) quota_history_list;

/* In key order. NULL parts of `like` match all. */
MUST_CHECK enum status quota_history_read(struct db *db, struct arena *arena,
                                          const struct ledger_key *like,
                                          quota_history_list *histories, struct error *err);
