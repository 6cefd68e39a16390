#include "common/formats/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

#include "common/log.h"

#define GZIP_WINDOW_BITS (MAX_WBITS + 16)

struct bytes gzip_compress(struct arena *arena, struct bytes text)
{
    auto_arena *scratch = arena_new();
    z_stream stream = {.next_in = (const Bytef *)text.data, .avail_in = (uInt)text.length};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        log_fatal("out of memory");
    stream.avail_out = (uInt)deflateBound(&stream, text.length);
    char *packed = arena_alloc(scratch, stream.avail_out);
    stream.next_out = (Bytef *)packed;
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END)
        log_fatal("zlib failed to compress");
    size_t length = stream.total_out;
    deflateEnd(&stream);
    return (struct bytes){arena_strndup(arena, packed, length), length};
}
