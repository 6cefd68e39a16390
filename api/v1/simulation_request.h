#pragma once

#include "api/http/http.h"
#include "broker/advice/simulation.h"

/* Also holds an approver to their own instance. */
MUST_CHECK enum status simulation_read_request(const struct request *request,
                                               struct simulation_request *simulation,
                                               struct error *err);