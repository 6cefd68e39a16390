/* Specs made by hand, so that the Shoot's tests can use any zone and shape. */
#pragma once

#include "broker/gardener/shoot.h"
#include "tests/unit/support.h"

extern const struct shoot_identity identity;

/* With a main pool in `zones`, which are joined by commas. */
struct runtime_spec *spec_on(const char *provider, const char *zones);
/* The address is good until the next pool is added. */
struct pool_spec *add_cpu_pool(struct runtime_spec *spec, const char *name, const char *zones);
struct pool_spec *add_gpu_pool(struct runtime_spec *spec, const char *name, const char *zones);

/* With sequence 1. */
json_t *build(const struct runtime_spec *spec);
/* Asserts that it succeeds, and tells whether the Shoot changed. */
bool edit(json_t *shoot, const struct runtime_spec *spec, int64_t sequence);
/* Merges JSON, written as for test_json, into `target`. */
void merge(json_t *target, const char *patch);
json_t *copy_of(const json_t *value);
json_t *worker_of(const json_t *shoot, const char *name);
const char *annotation_of(const json_t *shoot, const char *key);
