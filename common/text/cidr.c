#include "common/text/cidr.h"

#include <arpa/inet.h>
#include <string.h>

#include "common/text/text.h"

uint64_t cidr_size(struct cidr range)
{
    return (uint64_t)1 << (CIDR_BITS - range.prefix);
}

bool cidr_parse(const char *text, struct cidr *range)
{
    auto_arena *arena = arena_new();
    const char *slash = text ? strchr(text, '/') : NULL;
    struct in_addr address;
    int64_t prefix = 0;
    if (!slash || !text_to_int(slash + 1, &prefix) || prefix < 0 || prefix > CIDR_BITS ||
        inet_pton(AF_INET, arena_strndup(arena, text, (size_t)(slash - text)), &address) != 1)
        return false;
    *range = (struct cidr){ntohl(address.s_addr), (int)prefix};
    range->first -= range->first % cidr_size(*range);
    return true;
}

const char *cidr_text(struct arena *arena, struct cidr range)
{
    struct in_addr address = {htonl((uint32_t)range.first)};
    char text[INET_ADDRSTRLEN];
    return arena_printf(arena, "%s/%d", inet_ntop(AF_INET, &address, text, sizeof(text)),
                        range.prefix);
}

bool cidr_overlaps(struct cidr a, struct cidr b)
{
    return a.first < b.first + cidr_size(b) && b.first < a.first + cidr_size(a);
}

bool host_is_loopback(const char *host)
{
    struct in_addr address;
    if (inet_pton(AF_INET, host, &address) == 1)
        return ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    return text_equal(host, "localhost") || text_equal(host, "[::1]");
}
