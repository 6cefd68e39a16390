#include "broker/gardener/undo.h"

#include <string.h>

#include "broker/gardener/worker_machine.h"

/* Beyond this, the order itself might not fit beside the note. */
#define LONGEST_NOTE ((size_t)64 * 1024)

static const char *const worker_paths[] = {
    "machine.type", "machine.architecture", "volume",           "providerConfig",
    "maxSurge",     "maxUnavailable",       "systemComponents", "cri"};
static const char *const record_paths[] = {"ordered", "gpu", "gvisor", "nodeTemplate"};

/* An update's sequence is even, and the next one takes it back. */
static bool takes_back(int64_t sequence)
{
    return sequence % 2 == 1;
}

static json_t *read_note(struct arena *arena, const json_t *shoot, const char *annotation)
{
    const json_t *text = json_object_get(json_at(shoot, "metadata.annotations"), annotation);
    return arena_json(arena, json_loads(text_or(json_string_value(text), ""), 0, NULL));
}

string_list undo_restore(struct arena *arena, json_t *shoot, json_t *record, int64_t sequence)
{
    const json_t *note = read_note(arena, shoot, ANNOTATION_UNDO);
    if (!takes_back(sequence) || json_int_at(note, "sequence", 0) != sequence - 1)
        return (string_list){0};
    json_t *workers = json_at(shoot, "spec.provider.workers");
    string_list names = json_keys(arena, json_at(note, "pools"));
    FOR_EACH(name, &names) {
        const json_t *entry = json_object_get(json_at(note, "pools"), *name);
        json_t *worker = json_find(workers, "name", *name);
        if (!worker && !json_at(entry, "changed")) {
            json_array_append(workers, json_at(entry, "worker"));
            json_object_set(record, *name, json_at(entry, "record"));
        }
        if (!worker || !json_object_get(record, *name))
            continue;
        string_list paths = json_strings_at(arena, entry, "changed");
        FOR_EACH(path, &paths)
            worker_take(arena, worker, json_at(entry, "worker"), *path);
        for (size_t i = 0; i < COUNT_OF(record_paths); i++)
            worker_take(arena, json_object_get(record, *name), json_at(entry, "record"),
                        record_paths[i]);
    }
    return names;
}

static bool differs(const json_t *a, const json_t *b, const char *path)
{
    return json_at(a, path) != json_at(b, path) && !json_equal(json_at(a, path), json_at(b, path));
}

json_t *undo_entry(struct arena *arena, const json_t *former, const json_t *former_record,
                   const json_t *worker, const json_t *record)
{
    if (!worker)
        return json_build(arena, "{sO sO}", "record", former_record, "worker", former);
    if (differs(former_record, record, "form")) /* an upgrade is not taken back */
        return NULL;
    string_list paths = {0};
    for (size_t i = 0; i < COUNT_OF(worker_paths); i++) {
        if (differs(former, worker, worker_paths[i]))
            strings_add(arena, &paths, worker_paths[i]);
    }
    if (differs(former, worker, "machine.type") && worker_changes_generation(former, worker))
        strings_add(arena, &paths, "machine.image.version");
    /* A worker may have had what the record now calls the broker's. */
    bool claims_more =
        differs(former_record, record, "gpu") || differs(former_record, record, "gvisor");
    if (paths.count == 0 && !claims_more &&
        !(json_at(former_record, "ordered") && differs(former_record, record, "ordered")))
        return NULL;
    json_t *entry =
        json_build(arena, "{s{} s{} so}", "record", "worker", "changed", json_from_strings(&paths));
    FOR_EACH(path, &paths)
        worker_take(arena, json_at(entry, "worker"), former, *path);
    for (size_t i = 0; i < COUNT_OF(record_paths); i++)
        worker_take(arena, json_at(entry, "record"), former_record, record_paths[i]);
    return entry;
}

void undo_note(struct arena *arena, json_t *shoot, json_t *entries, int64_t sequence)
{
    /* A step that runs again finds its own work, so what it first noted counts. */
    const json_t *earlier = read_note(arena, shoot, ANNOTATION_UNDO);
    if (json_int_at(earlier, "sequence", 0) == sequence)
        json_object_update(entries, json_at(earlier, "pools"));
    const char *text = json_text(
        arena, json_build(arena, "{sI sO}", "sequence", (json_int_t)sequence, "pools", entries));
    json_t *annotations = json_ensure_object(shoot, "metadata.annotations");
    if (takes_back(sequence) || json_object_size(entries) == 0 || strlen(text) > LONGEST_NOTE)
        json_object_del(annotations, ANNOTATION_UNDO);
    else
        json_object_set_new(annotations, ANNOTATION_UNDO, json_string(text));
}

json_t *undo_found(struct arena *arena, json_t *shoot, const struct runtime_spec *spec,
                   const char *parameter, const json_t *present)
{
    if (!spec->found.adopted)
        return NULL;
    json_t *note = json_build(arena, "{}");
    json_object_update(note, read_note(arena, shoot, ANNOTATION_FOUND));
    if (!spec_keeps(spec, parameter) && !json_object_get(note, parameter))
        json_object_set_new(note, parameter, present ? json_deep_copy(present) : json_null());
    json_t *found = arena_json(arena, json_incref(json_object_get(note, parameter)));
    if (spec_keeps(spec, parameter))
        json_object_del(note, parameter);
    json_t *annotations = json_ensure_object(shoot, "metadata.annotations");
    if (json_object_size(note) == 0)
        json_object_del(annotations, ANNOTATION_FOUND);
    else
        json_object_set_new(annotations, ANNOTATION_FOUND, json_string(json_text(arena, note)));
    return found;
}
