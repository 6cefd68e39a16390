#include "broker/catalog/rules/images.h"

#include <stdlib.h>
#include <string.h>

const char *images_of_version(const struct image_search *search, const char *version, bool previews)
{
    const struct driver_branch *driver =
        catalog_driver(search->catalog, search->driver_repository, search->branch);
    if (search->branch && !(driver && strings_contain(&driver->os_versions, version)))
        return NULL;
    const char *image =
        arena_printf(search->arena, "%s%s", version, profile_image_suffix(search->kind));
    return profile_offers_image(search->profile, search->os_name, image, search->kind, previews,
                                search->now)
               ? image
               : NULL;
}

static const char *newest_of(const struct image_search *search, const string_list *versions,
                             bool previews)
{
    const char *newest = NULL;
    FOR_EACH(version, versions) {
        if (!newest || strverscmp(*version, newest) > 0)
            newest = text_or(images_of_version(search, *version, previews), newest);
    }
    return newest;
}

const char *images_newest(const struct image_search *search)
{
    const struct stack *stack = search->stack;
    string_list named = stack ? stack->os_versions : (string_list){0};
    const char *image = newest_of(search, &named, false);
    if (!image)
        image = newest_of(search, &named, true);
    if (image || !search->profile)
        return image;
    /* The pin may be a later one itself, and ahead of the newest image of generation 2. */
    const char *since = stack && strverscmp(stack->os_version, search->os_version) < 0
                            ? stack->os_version
                            : search->os_version;
    string_list later = {0};
    FOR_EACH(listed, &search->profile->versions) {
        const char *base =
            arena_strndup(search->arena, listed->version, strcspn(listed->version, "-"));
        if (strverscmp(base, since) > 0 &&
            strtoul(base, NULL, 10) == strtoul(search->os_version, NULL, 10))
            strings_add(search->arena, &later, base);
    }
    /* An image with a suffix cannot be `supported` beside its plain twin. */
    return newest_of(search, &later, search->kind == IMAGE_GEN2_SUFFIX);
}

bool images_lack_generation(const struct catalog *catalog, const struct machine *machine,
                            millis now)
{
    const struct cloud_profile *profile = machine->provider->profile;
    enum image_kind kind = profile_image_kind(profile, machine);
    if (kind == IMAGE_PLAIN || !profile)
        return false;
    auto_arena *scratch = arena_new();
    const struct stack *stack = catalog->current_stack;
    return !images_newest(&(struct image_search){
        scratch, catalog, profile, now, stack, stack->os_name, stack->os_version,
        stack->driver_repository, stack->driver_branch, kind});
}
