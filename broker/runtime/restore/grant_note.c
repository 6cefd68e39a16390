#include "broker/runtime/restore/grant_note.h"

#include <string.h>

#include "broker/core/events_store.h"
#include "broker/instance/garden.h"
#include "broker/instance/runtime.h"
#include "broker/runtime/restore/order_signature.h"
#include "broker/runtime/restore/restore.h"
#include "broker/runtime/restore/restores_store.h"

#define NOTE "gpu-broker.io/grants"
#define SIGNATURE NOTE "-signature"
/* What the order leaves of the 256 KiB that Kubernetes allows for annotations. */
#define LONGEST_NOTE ((size_t)112 * 1024)

static const char *signed_text(const struct visit *visit, const char *note)
{
    return arena_printf(visit->arena, "%s\ngrants\n%s", visit->instance.runtime_id, note);
}

static enum status find_if_due(struct visit *visit, bool *is_due, struct error *err)
{
    struct instance *instance = &visit->instance;
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    TRY(restores_note_is_due(db, instance->runtime_id, is_due, &visit->may_be_behind, err));
    return *is_due ? instances_find_runtime(db, visit->arena, instance->runtime_id, instance, err)
                   : ST_OK;
}

/* Puts the new note into `annotations`, if there is one. Its time is stored before it is written,
 * so that only a restore leaves the database behind the Shoot. */
static enum status exchange(struct visit *visit, json_t *annotations, struct grant_note *note,
                            struct error *err)
{
    struct arena *arena = visit->arena;
    const char *id = visit->instance.runtime_id;
    const char *found = json_string_value(json_object_get(annotations, NOTE));
    const char *signature = json_string_value(json_object_get(annotations, SIGNATURE));
    const char *taken = NULL;
    bool is_signed = false;
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    TRY(runtime_lock(&(struct runtime){.arena = arena, .db = db}, id, err));
    TRY(signature_check(db, signed_text(visit, text_or(found, "")), signature, &is_signed, err));
    if (is_signed)
        TRY(restores_take_note(db, arena, id, found, &taken, err));
    if (taken) {
        struct event event = {
            id, NULL, EVENT_INFO, ACTOR_BROKER,
            arena_printf(arena,
                         "The database lacked later decisions or hours, and has taken "
                         "them from the Shoot for the grants of: %s.",
                         taken)};
        TRY(events_add(db, &event, err));
    }
    TRY(restores_make_note(db, arena, id, is_signed ? found : NULL, note, err));
    if (note->text) {
        TRY(signature_make(db, arena, signed_text(visit, note->text), &signature, err));
        json_object_update(annotations,
                           json_build(arena, "{ss ss}", NOTE, note->text, SIGNATURE, signature));
    }
    return db_commit(db, err);
}

enum status grant_note_keep(struct visit *visit, struct error *err)
{
    struct broker *broker = visit->broker;
    struct arena *arena = visit->arena;
    const struct instance *instance = &visit->instance;
    bool is_due = false;
    json_t *shoot = NULL;
    visit->may_be_behind = true;
    TRY(find_if_due(visit, &is_due, err));
    if (is_due)
        TRY(garden_find_shoot(broker, arena, instance, &shoot, err));
    if (!shoot || json_at(shoot, "metadata.deletionTimestamp"))
        return ST_OK;

    /* The grants follow a lost move, and are judged by the rules of a lost update. */
    bool was_behind = false;
    TRY(error_ignore(restore_catch_up(broker, instance, shoot, &was_behind, err), ST_UNPROCESSABLE,
                     err));
    struct grant_note note = {0};
    TRY(exchange(visit, json_ensure_object(shoot, "metadata.annotations"), &note, err));
    visit->may_be_behind = false;
    if (note.text && strlen(note.text) > LONGEST_NOTE)
        TRY(visit_record(visit, EVENT_ERROR,
                         "The grants are too large for their note on the Shoot, so only a backup "
                         "of the database keeps this change to them.",
                         err));
    else if (note.text)
        TRY(garden_replace_shoot(broker, arena, instance, shoot, NULL, err));
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return restores_confirm_note(db, instance->runtime_id, &note, err);
}
