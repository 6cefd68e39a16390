/* Every Shoot of every project, as last seen. */
#pragma once

#include "broker/db/db.h"
#include "common/formats/json.h"

#define MODE_FOREIGN "foreign"

/* As migrations/0025_projects.sql describes it. */
struct census_row {
    const char *name;
    const char *uid;
    const char *label;
    bool exempt;
    millis created_at;
    const char *digest;
    const char *document;
    int64_t read_by;
    const char *summary;
    const char *uses;
};

/* {name: text}, of those among `names` that are stored. */
MUST_CHECK enum status census_digests(struct db *db, struct arena *arena, const char *project,
                                      const string_list *names, json_t **digests,
                                      struct error *err);
MUST_CHECK enum status census_documents(struct db *db, struct arena *arena, const char *project,
                                        const string_list *names, json_t **documents,
                                        struct error *err);
/* Appends the project's names: all, or up to `most` that an older catalog than `read_by` has read.
 */
MUST_CHECK enum status census_names(struct db *db, struct arena *arena, const char *project,
                                    string_list *names, struct error *err);
MUST_CHECK enum status census_outdated(struct db *db, struct arena *arena, const char *project,
                                       int64_t read_by, int most, string_list *names,
                                       struct error *err);

/* These two need shoot_uses_lock before them, and shoot_uses_settle after them. */
MUST_CHECK enum status census_put(struct db *db, const char *project, const struct census_row *row,
                                  struct error *err);
MUST_CHECK enum status census_drop(struct db *db, const char *project, const char *name,
                                   struct error *err);

/* Notes that the project's Shoots are complete as of now. */
MUST_CHECK enum status census_confirm(struct db *db, const char *project, struct error *err);
/* The projects with Shoots that are not `served`, and that nobody has confirmed for so long. */
MUST_CHECK enum status census_abandoned(struct db *db, struct arena *arena,
                                        const string_list *served, millis silence,
                                        string_list *projects, struct error *err);

struct census_filter {
    string_list projects;
    string_list modes; /* empty: all */
    int64_t after;     /* a position */
    int64_t limit;
};

struct listed_shoot {
    int64_t position;
    const char *project;
    const char *name;
    const char *mode;
    const char *instance_id; /* NULL if it is foreign */
    const char *summary;     /* JSON: see census.c */
};

typedef LIST(struct listed_shoot) listed_shoot_list;

MUST_CHECK enum status census_list(struct db *db, struct arena *arena,
                                   const struct census_filter *filter, listed_shoot_list *shoots,
                                   struct error *err);

struct census_tally {
    millis seen_at; /* 0: never */
    int64_t foreign, observed, managed;
};

MUST_CHECK enum status census_tally(struct db *db, const char *project, struct census_tally *tally,
                                    struct error *err);
