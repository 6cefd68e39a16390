/* The quota view as Prometheus text. */
#pragma once

#include "broker/quota/quotas.h"

void quota_metrics_write(struct builder *out, const quota_view_list *views, millis now);
