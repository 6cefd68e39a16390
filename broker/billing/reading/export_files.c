#include "broker/billing/reading/export_files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define PIECE_SIZE ((size_t)64 << 10)
#define MEGABYTE 1000000

struct export_files {
    int64_t most_megabytes;
    size_t held;
    FILE *text;
    size_t read;
    char *piece;
    struct arena *arena;
};

static atomic_size_t held_by_all;

static void release(void *resource)
{
    const struct export_files *files = resource;

    held_by_all -= files->held;
    if (files->text)
        (void)fclose(files->text);
}

struct export_files *export_files_new(struct arena *arena, int64_t most_megabytes)
{
    struct export_files *files = ARENA_NEW(arena, struct export_files);

    *files = (struct export_files){.most_megabytes = most_megabytes, .arena = arena};
    arena_on_free(arena, release, files);
    return files;
}

enum status export_files_hold(struct export_files *files, size_t bytes, struct error *err)
{
    size_t most = (size_t)files->most_megabytes * MEGABYTE;
    bool grows = bytes > files->held;
    size_t all = atomic_fetch_add(&held_by_all, bytes - files->held) + bytes - files->held;

    files->held = bytes;
    if (!grows || all <= most)
        return ST_OK;
    /* At once, or the others would be refused too while this one is being discarded. */
    held_by_all -= bytes;
    files->held = 0;
    if (bytes > most)
        return error_set_code(
            err, ST_UNPROCESSABLE, "ExportTooLarge",
            "This export needs more than the %" PRId64 " MB of temporary files that the setting "
            "export-space-mb allows. Narrow it, or %s.",
            files->most_megabytes,
            files->text ? "ask in HTTP/1.1, which needs none (for nginx: proxy_http_version 1.1)"
                        : "use the format csv");
    return error_set(err, ST_THROTTLED,
                     "Other exports take up the room for temporary files. Try again shortly.");
}

static enum status file_failed(struct error *err)
{
    return error_set(err, ST_UNAVAILABLE, "cannot keep the export in a temporary file: %s",
                     strerror(errno));
}

enum status export_files_write(struct export_files *files, struct bytes piece, struct error *err)
{
    if (!files->text) {
        files->piece = arena_alloc(files->arena, PIECE_SIZE);
        files->text = tmpfile();
    }
    if (!files->text)
        return file_failed(err);
    TRY(export_files_hold(files, files->held + piece.length, err));
    if (fwrite(piece.data, 1, piece.length, files->text) != piece.length ||
        fflush(files->text) != 0)
        return file_failed(err);
    return ST_OK;
}

enum status export_files_read(struct export_files *files, struct bytes *piece, struct error *err)
{
    ssize_t length = pread(fileno(files->text), files->piece, PIECE_SIZE, (off_t)files->read);

    if (length < 0)
        return file_failed(err);
    files->read += (size_t)length;
    *piece = (struct bytes){files->piece, (size_t)length};
    return ST_OK;
}
