/* Notices pools whose image has no driver in their pinned repository, or cannot boot. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/core/broker.h"
#include "broker/instance/pool_images_store.h"
#include "broker/instance/runtime.h"
#include "broker/order/order.h"

/* Records the OS of each pool in the Shoot, with an event for one that earns a warning. */
MUST_CHECK enum status driver_watch_observe(struct broker *broker, const struct runtime *runtime,
                                            const json_t *shoot, struct error *err);
/* NULL when the pool of `spec` can boot the image, and has a driver for it or needs none. */
const char *driver_watch_warning(struct arena *arena, const struct catalog *catalog,
                                 const struct runtime_spec *spec, const struct pool_image *image);
/* Fills in `driver_use`; its count of nodes only if the update names a driver branch. */
MUST_CHECK enum status driver_watch_read_use(const struct runtime *runtime,
                                             struct order_input *input, struct error *err);
