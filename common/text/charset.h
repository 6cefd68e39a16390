/* Text files as editors, spreadsheets and shells save them. */
#pragma once

#include "common/error.h"
#include "common/text/encoding.h"

/* Reads UTF-8, UTF-16, and UTF-32 with a mark. Gives UTF-8 with LF line ends, plain spaces for
 * no-break ones, and no byte-order marks or terminal colours. ST_INVALID says what a binary file
 * is, or on which line the text is damaged. */
MUST_CHECK enum status charset_decode(struct arena *arena, struct bytes content, const char **text,
                                      struct error *err);
