#include "broker/order/preview_notes.h"

#include "broker/catalog/rules/catalog.h"
#include "broker/order/notes.h"
#include "broker/order/pools/zones.h"

static struct offer offer_for(const struct order_input *input, const struct runtime_spec *spec,
                              const struct pool_spec *pool)
{
    const struct cloud_account *account = catalog_account(input->catalog, spec->account);
    const struct machine *machine = provider_machine(input->plan->provider, pool->machine_type);
    const struct region *region = provider_region(input->plan->provider, spec->region);
    return account && machine && region ? catalog_offer(input->catalog, account, machine, region)
                                        : (struct offer){0};
}

static void note_zones(struct arena *arena, const struct offer *offer, struct pool_change *change,
                       string_list *notes)
{
    const struct pool_spec *pool = change->after;
    bool keeps_type =
        change->before && text_equal(change->before->machine_type, pool->machine_type);
    string_list assumed = {0};
    string_list lacking = {0};
    string_list unused = {0};
    FOR_EACH(zone, &change->zones) {
        /* A node that runs there is the best proof. */
        bool is_proven = keeps_type && zone->running.count > 0;
        bool is_offered = strings_contain(&offer->zones, zone->zone);
        zone->assumed = !is_proven && (offer->assumed || !is_offered);
        if (zone->maximum == 0)
            strings_add(arena, &unused, zone->zone);
        if (zone->assumed)
            strings_add(arena, is_offered ? &assumed : &lacking, zone->zone);
    }
    if (lacking.count > 0 && !pool_is_main(pool))
        strings_add(arena, notes,
                    arena_printf(arena,
                                 "%s is not offered in %s, which pool %s cannot leave. To get away "
                                 "from there, replace the pool by one with a new name.",
                                 pool->machine_type, zones_title(arena, &lacking), pool->name));
    if (change->action == POOL_KEEP)
        return;
    /* Zones without ordinary CPU types are too rare to be worth a sentence in every preview. */
    if (assumed.count > 0 && pool->gpu.count > 0)
        strings_add(
            arena, notes,
            arena_printf(
                arena,
                "For pool %s, it is only assumed that the cloud account has %s in %s. A pool "
                "cannot leave a zone, so have an operator import the account's offerings first.",
                pool->name, pool->machine_type, zones_title(arena, &assumed)));
    if (unused.count > 0)
        strings_add(arena, notes,
                    arena_printf(arena,
                                 "Pool %s gets no node in %s, because Gardener divides "
                                 "autoScalerMax among the zones. Raise it to %zu to use them all.",
                                 pool->name, zones_title(arena, &unused), pool->zones.count));
}

string_list preview_notes(struct arena *arena, const struct order_input *input,
                          const struct runtime_spec *spec, pool_change_list *changes)
{
    string_list notes = {0};
    notes_add_stranded_zones(arena, input->current, spec, true, &notes);
    notes_add_stranded_zones(arena, input->current, spec, false, &notes);
    notes_add_authentication(arena, input->current, spec, &notes);
    FOR_EACH(change, changes) {
        if (!change->after)
            continue;
        struct offer offer = offer_for(input, spec, change->after);
        note_zones(arena, &offer, change, &notes);
    }
    return notes;
}
