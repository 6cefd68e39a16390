#include "broker/order/pools/stock.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define HALF_LIFE (12 * HOUR)

double stock_risk(const stock_out_list *known, const struct runtime_spec *spec,
                  const struct pool_spec *pool, const char *zone, millis now)
{
    if (!known)
        return 0;
    FOR_EACH(out, known) {
        if (text_equal(out->machine_type, pool->machine_type) && text_equal(out->zone, zone) &&
            text_equal(out->region, spec->region) && text_equal(out->account, spec->account) &&
            now - out->seen_at < STOCK_OUT_MEMORY)
            return fmin(1, exp2((double)(out->seen_at - now) / (double)HALF_LIFE));
    }
    return 0;
}

string_list stock_safest_zones(struct arena *arena, const stock_out_list *known,
                               const struct runtime_spec *spec, const struct pool_spec *pool,
                               const string_list *zones, size_t needed, millis now)
{
    string_list left = *zones;
    while (left.count > needed) {
        const char *riskiest = NULL;
        double highest = 0;
        FOR_EACH(zone, &left) {
            double risk = stock_risk(known, spec, pool, *zone, now);
            if (risk > highest) {
                highest = risk;
                riskiest = *zone;
            }
        }
        if (!riskiest)
            break;
        string_list others = {0};
        FOR_EACH(zone, &left) {
            if (*zone != riskiest)
                strings_add(arena, &others, *zone);
        }
        left = others;
    }
    return left;
}

/* So that g2-standard-48 does not count as g2-standard-4. */
static bool names(const char *words, const char *name)
{
    for (const char *at = strstr(words, name); at; at = strstr(at + 1, name)) {
        if (!isalnum((unsigned char)at[strlen(name)]))
            return true;
    }
    return false;
}

/* The words without the advice that ends them, which names the zones that do have stock. */
static const char *without_advice(struct arena *arena, const char *words)
{
    const char *advice = strstr(words, "You can currently get");
    if (!advice)
        advice = strstr(words, "Consider trying");
    return advice ? arena_printf(arena, "%.*s", (int)(advice - words), words) : words;
}

/* How strongly the words point at one zone of a pool. Each sign outweighs all that follow it. */
static int suspicion(const struct pool_spec *pool, const char *zone, const char *words)
{
    bool names_type = names(words, pool->machine_type);
    bool names_zone = strlen(zone) > 1 && names(words, zone); /* Azure's are single digits */
    return names_type * 4 + names_zone * 2 + (pool->gpu.count > 0);
}

stock_out_list stock_blame(struct arena *arena, const struct runtime_spec *before,
                           const struct runtime_spec *after, const char *shoot_name,
                           const char *words, millis now)
{
    /* Gardener calls a zone's machines "shoot--<project>--<shoot>-<pool>-z<number>-<hash>". Their
     * names settle it: the autoscaler may have asked for them, or the pool be someone else's. */
    const char *prefix = arena_printf(arena, "--%s-", shoot_name);
    bool names_machines = strstr(words, prefix);
    const char *complaint = without_advice(arena, words);
    stock_out_list blamed = {0};
    int strongest = 0;
    FOR_EACH(pool, &after->pools) {
        bool grows = pool_gets_new_nodes(spec_find_pool(before, pool->name), pool);
        for (size_t i = 0; i < pool->zones.count; i++) {
            const char *machines = arena_printf(arena, "%s%s-z%zu-", prefix, pool->name, i + 1);
            if (names_machines ? !strstr(words, machines) : !grows)
                continue;
            int strength = names_machines ? 0 : suspicion(pool, pool->zones.items[i], complaint);
            if (strength < strongest)
                continue;
            if (strength > strongest)
                blamed.count = 0;
            strongest = strength;
            *LIST_PUSH(arena, &blamed) = (struct stock_out){
                after->account, after->region, pool->machine_type, pool->zones.items[i], now};
        }
    }
    return blamed;
}
