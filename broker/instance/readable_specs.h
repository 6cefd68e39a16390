/* For what must go on while a stored spec is damaged. */
#pragma once

#include "broker/instance/runtime.h"

/* As runtime_specs, up to the first damaged one. If that is the instance's own, gives its copy in
 * the operation that brought it. */
MUST_CHECK enum status runtime_readable_specs(const struct runtime *runtime, spec_list *specs,
                                              struct error *err);
