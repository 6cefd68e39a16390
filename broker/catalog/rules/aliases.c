/* Other names under which a machine type can be ordered. */
#include "broker/catalog/rules/loader.h"

void load_aliases(struct loader *loader, struct provider *provider, struct entry aliases)
{
    LOAD_NAMES(loader, &provider->aliases, aliases);
    FOR_EACH(alias, &provider->aliases) {
        alias->machine = RESOLVE(loader, entry_member(loader, aliases, alias->name),
                                 "a machine type of the provider", &provider->machines);
    }
}

const char *provider_resolve_alias(const struct provider *provider, const char *name)
{
    const struct machine_alias *alias = NAMED_FIND(&provider->aliases, name);
    return alias && alias->machine ? alias->machine->name : name;
}

string_list machine_order_names(struct arena *arena, const struct machine *machine)
{
    string_list names = {0};
    if (!NAMED_FIND(&machine->provider->aliases, machine->name))
        strings_add(arena, &names, machine->name);
    FOR_EACH(alias, &machine->provider->aliases) {
        if (alias->machine == machine)
            strings_add(arena, &names, alias->name);
    }
    return names;
}
