/* The Gardener extensions that parameters switch on. Internal to this module. */
#pragma once

#include "broker/order/spec.h"

#define ACL_EXTENSION "acl"
#define FILTER_EXTENSION "shoot-networking-filter"

/* Adds, edits and removes ours, and keeps those that someone else added. */
void extensions_apply(struct arena *arena, json_t *shoot, const struct runtime_spec *spec);
