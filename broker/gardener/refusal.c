#include "broker/gardener/refusal.h"

#include <string.h>

#include "common/text/text.h"

static const struct {
    const char *words;
    struct shoot_refusal refusal;
} known[] = {
    {"exceeded quota: ",
     {"ProjectFull", "The Gardener project has reached its limit.",
      "Delete a runtime, or ask an operator to have the project's ResourceQuota raised, then "
      "retry."}},
    {"cloudprofile.core.gardener.cloud \"",
     {"CloudProfileMissing", "Gardener lacks the CloudProfile that the catalog names.",
      "Ask an operator to have it created or to correct the catalog, then retry."}},
    {"credentialsbinding.security.gardener.cloud \"",
     {"CredentialsBindingMissing",
      "The Gardener project lacks the CredentialsBinding of the cloud account.",
      "Ask an operator to create it or to correct the catalog, then retry."}},
};

static const struct shoot_refusal other = {
    "Refused", "Gardener refused the order.",
    "Ask an operator to bring the catalog or the broker's rights in line with Gardener, then "
    "retry. Other versions, zones or machines need a new order."};

const struct shoot_refusal *shoot_refusal_of(const struct error *err)
{
    bool refused = err->status == ST_INVALID || err->status == ST_FORBIDDEN;
    /* Gardener calls it an internal error when a Shoot names an object that does not exist. */
    if (!refused && !text_equal(err->code, "InternalError"))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (strstr(err->description, known[i].words))
            return &known[i].refusal;
    }
    return refused ? &other : NULL;
}
