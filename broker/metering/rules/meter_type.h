/* What a node is billed as. A cluster's administrators can write any label, so the order counts
 * for more than the Node does. */
#pragma once

#include "broker/store/nodes_record.h"

struct provider;

typedef LIST(const struct runtime_spec *) spec_list;

/* `ordered` has every spec whose nodes may exist. `provider` may be NULL. The result borrows from
 * the arguments. */
struct node_type meter_type_of(const struct node_view *node, const spec_list *ordered,
                               const struct provider *provider);
