/* Zones and machine types that the operator has closed to new pools and to growth. */
#pragma once

#include "broker/catalog/rules/catalog.h"

/* catalog_offer without the closed zones. */
struct offer catalog_open_offer(struct arena *arena, const struct catalog *catalog,
                                const struct cloud_account *account, const struct machine *machine,
                                const struct region *region);
/* The operator's reasons, each once, for closing any of `zones` to the type. */
string_list closure_reasons(struct arena *arena, const struct machine *machine,
                            const struct region *region, const string_list *zones);
