#include "common/text/cidr.h"
#include "tests/unit/support.h"

static const char *const not_ranges[] = {NULL,          "",         "10.0.0.0",      "10.0.0.0/33",
                                         "10.0.0.0/-1", "10.0.0/8", "10.0.0.256/32", "::/0",
                                         "10.0.0.0/8 "};

TEST_EACH(what_is_no_ipv4_range_is_refused, not_ranges)
{
    struct cidr range;
    ck_assert(!cidr_parse(not_ranges[row], &range));
}

TEST(ranges_lose_their_host_bits_and_overlap_only_when_they_share_an_address)
{
    struct cidr all, low, high;
    ck_assert(cidr_parse("1.2.3.4/0", &all) && cidr_parse("10.0.0.9/24", &low) &&
              cidr_parse("10.0.1.0/32", &high));
    ck_assert_str_eq(cidr_text(arena, all), "0.0.0.0/0");
    ck_assert_str_eq(cidr_text(arena, low), "10.0.0.0/24");
    ck_assert(cidr_overlaps(all, low) && cidr_overlaps(high, all));
    ck_assert(!cidr_overlaps(low, high) && !cidr_overlaps(high, low));
}
