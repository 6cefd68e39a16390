/* YAML as JSON values. Plain scalars follow YAML 1.2's core schema, so `no` and `2026-01-01` are
 * strings; quoted scalars and all keys are strings. Anchors, aliases and `<<` are expanded into
 * copies. JSON is read too. */
#pragma once

#include "common/formats/json.h"

/* Reads one document; no document at all gives null. ST_INVALID names the line of a syntax error,
 * duplicate key, cycle, unknown tag, or excessive depth, size or expansion. The arena owns
 * the value. */
MUST_CHECK enum status yaml_parse(struct arena *arena, const char *text, size_t length,
                                  json_t **value, struct error *err);
/* Gives an array of the documents that are not empty. */
MUST_CHECK enum status yaml_parse_all(struct arena *arena, const char *text, size_t length,
                                      json_t **documents, struct error *err);
/* Text that yaml_parse, and a YAML 1.1 reader too, turns into the same value. */
NEVER_NULL const char *yaml_text(struct arena *arena, const json_t *value);
