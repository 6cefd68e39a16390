/* What the parts of keb_merge share. */
#pragma once

#include "broker/catalog/rules/loader.h"

#define KEB_PLANS "plansConfiguration"
#define KEB_PROVIDERS "providersConfiguration"

struct keb_import {
    struct arena *arena;
    const struct catalog *base;
    const json_t *configuration;
    json_t *document; /* being changed */
    millis time;
    string_list reported_types;
    struct error notes; /* only its problems are used */
};

/* Notes that the value at `path` is not taken, for the reason `why`. */
void keb_leave(struct keb_import *import, const char *path, const char *why);
/* Notes every key of `object` that is not among `taken`, which is joined by commas. */
void keb_leave_others(struct keb_import *import, const json_t *object, const char *path,
                      const char *taken);
/* The provider's part of the document that is being changed. */
json_t *keb_provider_json(const struct keb_import *import, const struct provider *provider);
/* The type that KEB's `name` stands for, or NULL. Notes, once, a missing shape or price. */
const struct machine *keb_machine(struct keb_import *import, const struct provider *provider,
                                  const char *name, const char *path);
/* Whether the name of the type, or of an alias of it, starts with `prefix`. */
bool keb_prefix_matches(const struct keb_import *import, const struct machine *machine,
                        const char *prefix);
/* Leaves a list alone that has these names already, in whatever order. */
void keb_set_names(struct arena *arena, json_t *object, const char *key, const string_list *names);

/* keb_aliases.c: {alias: type} for every type that one of the templates leads to. */
json_t *keb_expand_aliases(struct keb_import *import, const struct provider *provider,
                           const json_t *templates, const char *path);
/* keb_providers.c */
void keb_merge_providers(struct keb_import *import);
/* keb_plans.c: needs the providers' regions and aliases. */
void keb_merge_plans(struct keb_import *import);
