/* What an order asked for that the broker stores but cannot put into effect. */
#pragma once

#include "broker/order/spec.h"

/* Whole sentences about what `after` asks for anew. `before` is NULL for a new runtime. */
string_list spec_notes(struct arena *arena, const struct runtime_spec *before,
                       const struct runtime_spec *after);
/* Where a new pool is not in its predecessor's zones: of the predecessors that go, which
 * spec_notes includes, or of those that stay. */
void notes_add_stranded_zones(struct arena *arena, const struct runtime_spec *before,
                              const struct runtime_spec *after, bool of_leavers,
                              string_list *notes);
/* Adds a sentence if the update ends the authentication that the Shoot was adopted with. */
void notes_add_authentication(struct arena *arena, const struct runtime_spec *before,
                              const struct runtime_spec *after, string_list *notes);
