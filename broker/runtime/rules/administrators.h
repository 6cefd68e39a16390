/* The binding that makes a runtime's administrators cluster-admin. */
#pragma once

#include "broker/kube/rules/object.h"

struct cluster_object administrators_binding(struct arena *arena, const string_list *users);
