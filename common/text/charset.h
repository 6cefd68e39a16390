/* Text files as editors, spreadsheets and shells save them. */
#pragma once

#include "common/error.h"
#include "common/text/encoding.h"

/* Reads UTF-8, UTF-16 and UTF-32. Gives UTF-8 with LF line ends, plain spaces for no-break ones,
 * and no byte-order marks or terminal colours. ST_INVALID names the line of the damage. */
MUST_CHECK enum status charset_decode(struct arena *arena, struct bytes content, const char **text,
                                      struct error *err);
