#include "broker/catalog/rules/cloud_rules.h"

bool machine_is_sold_on_demand(const struct machine *machine)
{
    static const char *const never[] = {"a3-highgpu-1g", "a3-highgpu-2g", "a3-highgpu-4g",
                                        "a3-ultragpu-8g"};
    for (size_t i = 0; i < COUNT_OF(never); i++) {
        if (text_equal(machine->name, never[i]))
            return !text_equal(machine->provider->name, "gcp");
    }
    return true;
}

bool provider_shuffles_zones(const struct provider *provider)
{
    return text_equal(provider->name, "aws") || text_equal(provider->name, "azure");
}
