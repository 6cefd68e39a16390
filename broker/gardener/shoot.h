/* From a runtime spec to its Shoot. */
#pragma once

#include "broker/gardener/identity.h"

/* For the parameters and the spec of the order that a Shoot carries, and its record of pools. */
#define SHOOT_ORDER_ROOM ((size_t)232 * 1024)

/* A new Shoot, to POST. NULL when the spec cannot be built: its provider is unknown, or its node
 * range is too small for its zones. Neither happens to a spec that order_resolve accepted. */
json_t *shoot_build(struct arena *arena, const struct shoot_identity *identity,
                    const struct runtime_spec *spec, int64_t sequence);

/* Brings a fetched Shoot to the spec in place, keeping all that is not ours, and each field that
 * replaces nodes unless the order for it has changed. PUT it if `changed`.
 * A Shoot that Gardener has given up on is asked to retry, once per sequence.
 * ST_CONFLICT: it bears a higher sequence, so a later operation has written it.
 * ST_UNPROCESSABLE: it is another runtime's or is being deleted, or a pool cannot be built in it.
 * After an error the Shoot is as it was. */
MUST_CHECK enum status shoot_edit(struct arena *arena, json_t *shoot,
                                  const struct shoot_identity *identity,
                                  const struct spec_write *write, bool *changed, struct error *err);

/* Marks an adopted Shoot as this runtime's, with `spec`'s pools as the broker's. Only its labels
 * and annotations change. */
void shoot_claim(struct arena *arena, json_t *shoot, const struct shoot_identity *identity,
                 const struct runtime_spec *spec);

/* The labels `account` and `subaccount`. An id that is no valid label value gets none. */
bool shoot_names_accounts(const json_t *shoot, const char *global_account, const char *subaccount);
void shoot_name_accounts(json_t *shoot, const char *global_account, const char *subaccount);

/* Adds the confirmation that Gardener wants before a DELETE, and raises the sequence so that no
 * earlier operation writes again. True when that changed the Shoot. */
bool shoot_confirm_deletion(json_t *shoot, int64_t sequence);

/* 0 and NULL for a Shoot that the broker did not make. */
int64_t shoot_sequence(const json_t *shoot);
const char *shoot_runtime_id(const json_t *shoot);
const char *shoot_noted_order(const json_t *shoot);
/* True when that changed the Shoot. One that is too long, which only an earlier release can have
 * accepted, removes the one before. */
bool shoot_note_order(json_t *shoot, const char *order);
const char *shoot_noted_signature(const json_t *shoot);
bool shoot_note_signature(json_t *shoot, const char *signature);
