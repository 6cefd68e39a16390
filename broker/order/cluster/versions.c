/* The versions of Kubernetes and the OS, chosen from what Gardener's CloudProfile offers. */
#include "broker/catalog/rules/images.h"
#include "broker/order/check.h"
#include "broker/order/order.h"

#define NEWER_STACK "An operator must make a newer stack the current one."
#define UPGRADE "Upgrade the runtime through maintenance_info."

static const struct cloud_profile *profile_of(const struct check *check)
{
    return check->input->plan->provider->profile;
}

static void resolve_kubernetes(struct check *check)
{
    struct runtime_spec *spec = check->spec;
    millis now = check->input->now;
    const char *objection =
        profile_objection(check->arena, profile_of(check), NULL, spec->kubernetes_version, now);
    if (!objection)
        return;
    const char *patch = profile_newest_patch(profile_of(check), spec->kubernetes_version, now);
    if (patch)
        spec->kubernetes_version = arena_strdup(check->arena, patch);
    else
        problem_add(check->found, "VersionNotOffered", "",
                    "Kubernetes %s %s in Gardener's CloudProfile %s, which offers no other patch "
                    "of that minor version. " NEWER_STACK,
                    spec->kubernetes_version, objection, spec->cloud_profile);
}

static struct image_search search_under(const struct check *check, const struct stack_pin *pin,
                                        enum image_kind kind)
{
    return (struct image_search){
        .arena = check->arena,
        .catalog = check->input->catalog,
        .profile = profile_of(check),
        .now = check->input->now,
        .stack = catalog_stack(check->input->catalog, pin->version),
        .os_name = pin->os_name,
        .os_version = pin->os_version,
        .driver_repository = pin->driver_repository,
        .kind = kind,
    };
}

struct stack_pin versions_pin_stack(const struct check *check, const struct stack *stack)
{
    struct arena *arena = check->arena;
    struct stack_pin pin = {
        .version = arena_strdup(arena, stack->version),
        .os_name = arena_strdup(arena, stack->os_name),
        .os_version = arena_strdup(arena, stack->os_version),
        .driver_repository = arena_strdup(arena, stack->driver_repository),
        .driver_branch = arena_strdup(arena, stack->driver_branch),
    };
    const struct runtime_spec *current = check->input->current;
    const char *chosen = json_string_at(check->input->parameters, "gpu.driverBranch");
    if (!chosen && current && current->stack.branch_is_chosen)
        chosen = current->stack.driver_branch;
    struct image_search search = search_under(check, &pin, IMAGE_PLAIN);
    search.branch = text_or(chosen, pin.driver_branch);
    /* If there is none, the rules on the branch or on the pools refuse the stack's newest. */
    pin.os_version = text_or(images_newest(&search), pin.os_version);
    return pin;
}

const char *versions_running_os(const struct check *check, const struct pool_spec *before)
{
    const char *ordered = pool_os_version(check->input->current, before);
    FOR_EACH(seen, &check->input->driver_use.os_versions) {
        if (text_equal(seen->key, before->name) && !version_is_newer(ordered, seen->value))
            return seen->value;
    }
    return ordered;
}

/* `version` if it is offered. On a runtime that exists, a CPU pool needs no driver. */
static const char *find_image(const struct check *check, const char *version,
                              const struct machine *machine)
{
    const struct stack_pin *pin = &check->spec->stack;
    struct image_search search =
        search_under(check, pin, profile_image_kind(profile_of(check), machine));
    bool has_gpus = machine && machine->gpu;
    /* The rules on machine types have judged the driver of the pinned version. */
    if (has_gpus && !text_equal(version, pin->os_version))
        search.branch = pin->driver_branch;
    const char *image = images_of_version(&search, version, true);
    if (image)
        return image;
    if (has_gpus || !check->input->current)
        search.branch = pin->driver_branch;
    return images_newest(&search);
}

bool versions_lacks_image(const struct check *check, const struct machine *machine)
{
    return !check->input->for_quote &&
           profile_image_kind(profile_of(check), machine) != IMAGE_PLAIN &&
           !find_image(check, check->spec->stack.os_version, machine);
}

static void refuse_image(const struct check *check, const struct pool_spec *pool,
                         enum image_kind kind)
{
    const struct stack_pin *pin = &check->spec->stack;
    const char *profile = check->spec->cloud_profile;
    const char *objection = profile_objection(check->arena, profile_of(check), pin->os_name,
                                              pin->os_version, check->input->now);
    if (kind != IMAGE_PLAIN && !objection) {
        problem_add(check->found, "VersionNotOffered",
                    pool->path ? check_path(check, pool->path, "machineType")
                               : "maintenance_info.version",
                    "The machine type %s of %s boots only images of generation 2, and Gardener's "
                    "CloudProfile %s offers none of %s %s or of another version that has a driver. "
                    "Choose another machineType, or ask an operator to add that image.",
                    pool->machine_type, pool_title(check->arena, pool), profile, pin->os_name,
                    pin->os_version);
        return;
    }
    FOR_EACH(problem, &check->found->problems) {
        if (text_starts_with(problem->message, "The OS "))
            return; /* it is the same for every pool */
    }
    bool is_current = text_equal(pin->version, check->input->catalog->current_stack->version);
    problem_add(check->found, "VersionNotOffered", "",
                "The OS %s %s %s in Gardener's CloudProfile %s, which offers no later one that has "
                "a driver of branch %s, so no new pool can have it. %s",
                pin->os_name, pin->os_version, text_or(objection, "has no driver"), profile,
                pin->driver_branch, is_current ? NEWER_STACK : UPGRADE);
}

static void check_can_grow(const struct check *check, const struct pool_spec *pool,
                           const char *running)
{
    const char *ordered = pool_os_version(check->spec, pool);
    bool is_on_its_way = *version_suffix(ordered) && !version_is_newer(running, ordered);
    if (!is_on_its_way &&
        (pool->maximum > pool->before->maximum || pool->minimum > pool->before->minimum))
        problem_add(check->found, "VersionNotOffered", check_path(check, pool->path, "machineType"),
                    "The machine type %s of %s boots only images of generation 2, and the pool has "
                    "%s, so it cannot grow. Add a pool under a new name and remove this one.",
                    pool->machine_type, pool_title(check->arena, pool), running);
}

/* Gardener judges an image only where a write sets it, so pools that keep theirs always pass. */
static void resolve_image(const struct check *check, struct pool_spec *pool, bool is_upgrade)
{
    const struct pool_spec *before = pool->before;
    const char *pinned = check->spec->stack.os_version;
    const struct machine *machine =
        provider_machine(check->input->plan->provider, pool->machine_type);
    enum image_kind kind = profile_image_kind(profile_of(check), machine);
    const char *running = before ? versions_running_os(check, before) : NULL;
    bool boots = running && text_equal(version_suffix(running), profile_image_suffix(kind));
    /* The stack says nothing of another OS or flavour, nor of the kernels that a pool's own driver
     * fits. */
    if (pool->os_name)
        return;
    is_upgrade &= !(before && (before->own_driver || (before->adopted && !boots)));
    bool runs_type = pool->observed && text_equal(pool->observed->machine_type, pool->machine_type);
    if (before && !is_upgrade &&
        (runs_type || text_equal(before->machine_type, pool->machine_type))) {
        pool->os_version = before->os_version;
        if (!boots && kind == IMAGE_GEN2_SUFFIX)
            check_can_grow(check, pool, running);
        return;
    }

    bool is_ahead =
        running && (!version_is_newer(pinned, running) || (pool->adopted && !is_upgrade));
    const char *image = running;
    if (!boots || (is_upgrade && !is_ahead))
        image = find_image(check, is_ahead ? version_base(check->arena, running) : pinned, machine);
    if (!image && !check->input->for_quote)
        refuse_image(check, pool, kind);
    if (!image)
        return;
    if (boots && !version_is_newer(image, running))
        image = running;
    pool->os_version = text_equal(image, pinned) && !pool->adopted ? NULL : image;
    pool->changes_image = running && !text_equal(image, running);
}

void versions_resolve(struct check *check)
{
    const struct runtime_spec *current = check->input->current;
    if (!current && !check->input->for_quote)
        resolve_kubernetes(check);
    bool is_upgrade = current && !text_equal(current->stack.version, check->spec->stack.version);
    FOR_EACH(pool, &check->spec->pools) {
        pool->form =
            pool->before && (!is_upgrade || pool->adopted) ? pool->before->form : POOL_FORM_SORTED;
        pool->changes_image = false;
        resolve_image(check, pool, is_upgrade);
    }
}

const char *order_renew_image(struct arena *arena, const struct order_input *input,
                              const struct pool_spec *pool)
{
    struct runtime_spec spec = *input->current;
    const struct check check = {.arena = arena, .input = input, .spec = &spec};
    const char *ordered = pool_os_version(&spec, pool);
    if (pool->os_name)
        return ordered;
    const char *image = find_image(&check, version_base(arena, versions_running_os(&check, pool)),
                                   provider_machine(input->plan->provider, pool->machine_type));
    /* The next write would move an older one forward again. */
    return image && !version_is_newer(ordered, image) ? image : ordered;
}
