/* What the files behind bindings.h share. */
#pragma once

#include "broker/bindings/bindings.h"

bool binding_is(const struct binding *binding, const char *state);
bool binding_works(const struct binding *binding);
/* Adds the event "Binding <id> <happening>." */
MUST_CHECK enum status binding_add_event(struct db *db, const struct binding *binding,
                                         const char *level, const char *actor,
                                         const char *happening, struct error *err);

/* Sets binding->kubeconfig, in a form that only this row can open. */
MUST_CHECK enum status binding_seal(const struct vault *vault, struct arena *arena,
                                    struct binding *binding, const char *kubeconfig,
                                    struct error *err);
/* Of a binding that works. `vault` may be NULL, which is ST_INTERNAL. */
MUST_CHECK enum status binding_open(const struct vault *vault, struct arena *arena,
                                    const struct binding *binding, struct binding_result *result,
                                    struct error *err);
