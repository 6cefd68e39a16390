/* The handlers of /api/v1, by the file that holds them. api/routes.c gives them their paths. */
#pragma once

#include "api/http/http.h"

/* caller.c */
http_handler caller_get;

/* machines.c */
http_handler machines_get;

/* quotes.c */
http_handler quotes_post;
http_handler quote_options_get;

/* placements.c */
http_handler placements_post;

/* previews.c */
http_handler previews_post;

/* simulations.c */
http_handler simulations_post;

/* accounts.c */
http_handler accounts_get;
http_handler account_claim_delete;

/* shoots.c */
http_handler shoots_get;
http_handler projects_get;

/* catalog.c */
http_handler catalog_get;
http_handler catalog_revision_get;
http_handler catalog_revisions_get;
http_handler catalog_put;

/* imports.c */
http_handler imports_post;

/* quotas.c */
http_handler quotas_get;
http_handler quota_put;

/* allowances.c */
http_handler allowances_get;
http_handler allowance_patch;
http_handler allowance_put;

/* instances.c */
http_handler instances_get;
http_handler instance_get;

/* gpu_metrics.c */
http_handler gpu_metrics_get;

/* grants.c */
http_handler grants_get;
http_handler grant_get;
http_handler grant_put;
http_handler grant_delete;

/* history.c */
http_handler events_get;
http_handler operations_get;
http_handler operation_get;
http_handler operation_retry_post;
http_handler operation_abort_post;
http_handler recoveries_post;

/* adoptions.c */
http_handler adoptions_post;
http_handler adoption_delete;

/* audit.c */
http_handler audit_get;

/* usage.c */
http_handler usage_get;

/* billing.c */
http_handler usage_intervals_post;
http_handler usage_record_get;
http_handler periods_get;
http_handler period_get;
http_handler period_gaps_get;
http_handler period_close_post;
