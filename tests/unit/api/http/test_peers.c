#include <arpa/inet.h>

#include "api/http/auth/guesses.h"
#include "api/http/census.h"
#include "tests/unit/api/http/wire.h"

#define PROXIES "10.0.0.0/23, fd00::/10,192.0.2.200"

static enum status follow(const char *host, const char *forwarded, struct peer *peer)
{
    struct sockaddr_in6 address = {.sin6_family = AF_INET6};
    ck_assert_int_eq(inet_pton(AF_INET6, host, &address.sin6_addr), 1);
    proxy_list proxies = {0};
    assert_ok(proxies_parse(test_arena(), PROXIES, &proxies, test_error()));
    *peer = peer_of_connection(test_arena(), &proxies, (struct sockaddr *)&address);
    return peer_follow(test_arena(), &proxies, forwarded, peer, test_error());
}

static struct peer peer_from(const char *host, const char *forwarded)
{
    struct peer peer;
    assert_ok(follow(host, forwarded, &peer));
    return peer;
}

/* The connection, X-Forwarded-For, and who counts. */
static const char *const chains[][3] = {
    {"::ffff:10.0.1.255", "192.0.2.1", "192.0.2.1"},
    {"::ffff:10.0.2.0", "192.0.2.1", "[::ffff:10.0.2.0]:0"},
    {"fd3f::1", "made up, 192.0.2.9, 192.0.2.1 ,192.0.2.200, fd00::2", "192.0.2.1"},
    {"fd40::1", "junk", "[fd40::1]:0"},
    {"fd00::1", "192.0.2.1:4711", "192.0.2.1"},
    {"fd00::1", "[2001:db8::1]:4711", "2001:db8::1"},
    {"fd00::1", "2001:db8::1", "2001:db8::1"},
    {"fd00::1", "10.0.0.7", "10.0.0.7"},
    {"fd00::1", NULL, "[fd00::1]:0"},
};

TEST_EACH(only_trusted_proxies_are_believed, chains)
{
    ck_assert_str_eq(peer_from(chains[row][0], chains[row][1]).address, chains[row][2]);
}

TEST(a_proxy_that_names_no_address_is_refused)
{
    struct peer peer;
    ck_assert_int_eq(follow("fd00::1", "192.0.2.1, unknown", &peer), ST_INVALID);
    assert_contains(err->description, "X-Forwarded-For");
}

static const char *const not_proxies[] = {"0.0.0.0/0", "::/0",      "10.0.0.0/33",
                                          "::1/129",   "10.0.0.1,", "10.0.0.1 10.0.0.2"};

TEST_EACH(unfit_proxies_are_refused, not_proxies)
{
    ck_assert_int_eq(proxies_parse(arena, not_proxies[row], &(proxy_list){0}, err), ST_INVALID);
    assert_contains(err->description, "trusted-proxies");
}

static const struct {
    struct server_settings settings;
    enum status status;
} exposures[] = {
    {{.listen = "0.0.0.0:8080"}, ST_INVALID},
    {{.listen = "[::]:8080"}, ST_INVALID},
    {{.listen = "192.0.2.1:8080"}, ST_INVALID},
    {{.listen = "0.0.0.0:8080", .trusted_proxies = PROXIES}, ST_OK},
    {{.listen = "127.8.0.1:8080"}, ST_OK},
    {{.listen = "[::1]:8080"}, ST_OK},
};

TEST_EACH(plain_http_off_loopback_needs_named_proxies, exposures)
{
    ck_assert_int_eq(server_check(&exposures[row].settings, err), exposures[row].status);
}

TEST(a_peer_is_an_ipv4_address_or_an_ipv6_network)
{
    uint64_t four = peer_from("::ffff:192.0.2.1", NULL).key;
    ck_assert(four != peer_from("::ffff:192.0.2.2", NULL).key);
    ck_assert(four == peer_from("fd00::1", "192.0.2.1").key);
    uint64_t six = peer_from("2001:db8::1", NULL).key;
    ck_assert(six == peer_from("2001:db8::ffff:2", NULL).key);
    ck_assert(six != peer_from("2001:db8:0:1::1", NULL).key);
}

TEST(an_ipv6_network_shares_its_connections_and_gets_them_back)
{
    auto_arena *owner = arena_new();
    struct census *census = census_new(owner);
    auto_arena *others = arena_new();
    struct arena *first = arena_new();
    ck_assert(census_enter(census, first, peer_from("2001:db8::1", NULL).key, 2));
    ck_assert(census_enter(census, others, peer_from("fd00::1", "2001:db8::2").key, 2));
    ck_assert(!census_enter(census, others, peer_from("2001:db8::3", NULL).key, 2));
    ck_assert(census_enter(census, others, peer_from("2001:db8:0:1::1", NULL).key, 2));
    arena_free(first);
    ck_assert(census_enter(census, others, peer_from("2001:db8::3", NULL).key, 2));
}

static void use_up(struct guesses *guesses, const struct peer *peer)
{
    for (int i = 0; i < GUESSES_PER_MINUTE; i++)
        guesses_take(guesses, peer, arena_printf(test_arena(), "guess %d", i), false, HOUR);
    ck_assert_int_eq(guesses_take(guesses, peer, "one more", false, HOUR).wait, 6 * SECOND);
}

TEST(a_guesser_learns_nothing_until_its_next_turn)
{
    struct guesses *guesses = guesses_new(arena);
    struct peer guesser = peer_from("2001:db8::1", NULL);
    struct peer neighbour = peer_from("2001:db8::2", NULL);
    struct peer platform = peer_from("2001:db8:0:1::1", NULL);
    use_up(guesses, &guesser);
    ck_assert_int_eq(guesses_take(guesses, &neighbour, "right", true, HOUR).wait, 6 * SECOND);
    ck_assert_int_eq(guesses_take(guesses, &platform, "right", true, HOUR).wait, 0);
    ck_assert_int_eq(guesses_take(guesses, &guesser, "right", true, HOUR + 6 * SECOND).wait, 0);
}

static const char *const shared[] = {"::1", "::ffff:127.0.0.1", "fd00::1"};

TEST_EACH(guesses_slow_an_address_that_stands_for_many_and_do_not_shut_it, shared)
{
    struct guesses *guesses = guesses_new(arena);
    struct peer peer = peer_from(shared[row], NULL);
    for (int i = 0; i < 100; i++)
        ck_assert(!guesses_take(guesses, &peer, "right", true, HOUR).is_slow);
    use_up(guesses, &peer);
    ck_assert(guesses_take(guesses, &peer, "wrong", false, HOUR).is_slow);
    struct turn turn = guesses_take(guesses, &peer, "right", true, HOUR);
    ck_assert(turn.is_slow && turn.wait == 0);
    ck_assert(!guesses_take(guesses, &peer, "right", true, HOUR + 6 * SECOND).is_slow);
}

TEST(neither_its_old_password_nor_a_neighbour_locks_the_platform_out)
{
    struct guesses *guesses = guesses_new(arena);
    struct peer platform = peer_from("2001:db8::1", NULL);
    for (int i = 0; i < 100; i++)
        ck_assert_int_eq(guesses_take(guesses, &platform, "old", false, HOUR).wait, 0);
    ck_assert_int_eq(guesses_take(guesses, &platform, "right", true, HOUR).wait, 0);
    use_up(guesses, &platform);
    ck_assert(guesses_take(guesses, &platform, "wrong", false, HOUR).is_slow);
    ck_assert_int_eq(guesses_take(guesses, &platform, "right", true, HOUR).wait, 0);
}
