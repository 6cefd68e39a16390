/* A revision must leave every runtime able to be changed, shrunk and billed. */
#pragma once

#include "broker/catalog/catalog_uses_store.h"
#include "broker/catalog/rules/catalog.h"

/* Adds a problem for each thing in use that `before` has and `after` lacks. */
void catalog_check_in_use(const struct catalog *before, const struct catalog *after,
                          const catalog_use_list *uses, struct error *err);
