#pragma once

#include "common/text/encoding.h"

/* Compresses as hard as it can, for bodies that are packed once and sent often. */
struct bytes gzip_compress(struct arena *arena, struct bytes text);
