#include "common/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "common/text/charset.h"
#include "common/text/text.h"

#define LARGEST_FILE ((size_t)64 << 20)

static void close_descriptor(const int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
}

enum status file_read(struct arena *arena, const char *path, struct bytes *content,
                      struct error *err)
{
    __attribute__((cleanup(close_descriptor))) int descriptor =
        text_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    struct builder out = {.arena = arena};
    char chunk[8192];
    ssize_t got = -1;
    while (descriptor >= 0 && (got = read(descriptor, chunk, sizeof(chunk))) > 0) {
        if (out.length + (size_t)got > LARGEST_FILE)
            return error_set(err, ST_TOO_LARGE, "%s is larger than 64 MiB", path);
        builder_add_bytes(&out, chunk, (size_t)got);
    }
    if (got < 0)
        return error_set(err, ST_INVALID, "cannot read %s: %s", path, strerror(errno));
    *content = (struct bytes){builder_text(&out), out.length};
    return ST_OK;
}

enum status file_read_text(struct arena *arena, const char *path, const char **text,
                           struct error *err)
{
    struct bytes content = {0};
    TRY(file_read(arena, path, &content, err));
    if (charset_decode(arena, content, text, err) != ST_OK)
        return error_wrap(err, "%s", path);
    return ST_OK;
}
