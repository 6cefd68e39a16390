#include "api/osb/dialect.h"

const struct dialect strict_dialect = {
    .missing_version_code = 400,
    .unparsable_body_code = 400,
    .needs_organization_and_space = true,
    .reports_gone = true,
    .checks_maintenance = true,
    .plan_change_refusal_code = 422,
    .unready_bind_code = 422,
};

const struct dialect keb_dialect = {
    .missing_version_code = 412,
    .unparsable_body_code = 422,
    .oldest_minor_for_fetch = 14,
    .needs_context = true,
    .always_accepts = true,
    .queues_operations = true,
    .wraps_parameters = true,
    .plan_change_refusal_code = 400,
    .unready_bind_code = 400,
    .fetches_credentials_only = true,
};
