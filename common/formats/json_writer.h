/* Compact JSON, added to a builder. The text is the same as jansson's, whose own writer spends
 * most of a small request's time on looking for cycles and on a callback per token. */
#pragma once

#include <jansson.h>

#include "common/text/text.h"

/* With jansson's default of 17 digits, 19.99 prints as 19.989999999999998. */
#define JSON_WRITE_FLAGS (JSON_ENCODE_ANY | JSON_REAL_PRECISION(15))

void json_write(struct builder *out, const json_t *value);
/* Each member of an object after a comma, to go on with an object that is already open. */
void json_write_members(struct builder *out, const json_t *object);
/* `text` must be UTF-8. */
void json_write_string(struct builder *out, const char *text);

/* These go on with the open object at the end of `out`, and add a comma where one is due. */

/* `json` is the value, or its start such as "{". Without a name it is an element of an array. */
void json_write_member(struct builder *out, const char *name, const char *json);
/* Writes nothing for NULL. */
void json_write_text_member(struct builder *out, const char *name, const char *text);
void json_write_integer_member(struct builder *out, const char *name, int64_t value);
