/* ROLE_APPROVER lets in anyone who might approve some instance. So the handler of such a route
 * begins with one of these, which narrow it to the caller's own. */
#pragma once

#include "api/http/http.h"
#include "broker/instance/approvers.h"

/* For a filter's `approvers`. Empty for a caller who has another of the route's roles. */
MUST_CHECK enum status request_approver_names(const struct request *request, string_list *names,
                                              struct error *err);
/* The live instance that the path's {id} names. Someone else's does not exist. */
MUST_CHECK enum status request_instance(const struct request *request, struct instance *instance,
                                        struct error *err);
