/* Addresses as people write them, and as a proxy reports them. */
#include "common/net/address.h"
#include "common/net/proxy.h"
#include "tests/unit/base/testing.h"

static struct net_address address_of(const char *text)
{
    struct net_address address;
    assert_true(net_address_parse(text, &address));
    return address;
}

TEST(endpoints_are_read_in_every_usual_form)
{
    static const char *const cases[][2] = {
        {"arena.example", "arena.example:4653"},
        {"arena.example:80", "arena.example:80"},
        {":0", ":0"},
        {"::1", "[::1]:4653"},
        {"[fe80::1%eth0]:9", "[fe80::1%eth0]:9"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct net_endpoint endpoint;
        char text[NET_ENDPOINT_TEXT_SIZE];
        assert_true(net_endpoint_parse(cases[i][0], NET_DEFAULT_PORT, &endpoint, NULL));
        net_endpoint_format(&endpoint, text);
        assert_string_equal(text, cases[i][1]);
    }
    const char *refused[] = {"", "a:", "a:65536", "a:-1", "[::1", "[::1]x", "a b", "http://a:1"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(net_endpoint_parse(refused[i], 1, &(struct net_endpoint){0}, NULL));
}

static bool is_within(const char *block, const char *text)
{
    struct net_range range;
    struct net_address address = address_of(text);
    assert_true(net_range_parse(block, &range, NULL));
    return net_range_contains(&range, &address);
}

TEST(a_block_holds_exactly_its_addresses)
{
    assert_true(is_within("172.16.0.0/12", "172.31.255.255"));
    assert_false(is_within("172.16.0.0/12", "172.32.0.0"));
    assert_true(is_within("127.0.0.1", "::ffff:127.0.0.1"));
    assert_false(is_within("127.0.0.1", "127.0.0.2"));
    assert_false(is_within("0.0.0.0/0", "::1"));
    assert_true(is_within("fc00::/7", "fdff::1"));
    assert_false(net_range_parse("10.0.0.0/33", &(struct net_range){0}, NULL));
}

TEST(one_home_shares_an_ipv6_prefix)
{
    struct net_address one = address_of("2001:db8:0:1::5");
    struct net_address household = net_address_household(&one);
    struct net_address prefix = address_of("2001:db8:0:1::");
    assert_memory_equal(&household, &prefix, sizeof prefix);
    assert_false(net_address_is_private(&one));
}

/* From 192.0.2.7, with the extension that says the proxy took TLS off. */
static const uint8_t proxied[] = "\r\n\r\n\0\r\nQUIT\n\x21\x11\0\x14"
                                 "\xC0\0\x02\x07\x7F\0\0\x01\x30\x39\x12\x2D"
                                 "\x20\0\x05\x01\0\0\0\0";

TEST(a_proxy_header_names_the_peer_once_it_is_whole)
{
    struct proxy_header header;
    size_t whole = sizeof proxied - 1;
    for (size_t length = 0; length < whole; length++)
        assert_int_equal(proxy_read_header(proxied, length, &header), PROXY_NEEDS_MORE);
    assert_int_equal(proxy_read_header(proxied, whole + 1, &header), PROXY_COMPLETE);

    struct net_address peer = address_of("192.0.2.7");
    assert_int_equal(header.length, whole);
    assert_memory_equal(&header.peer, &peer, sizeof peer);
    assert_true(header.has_peer && header.peer_is_encrypted);
}

TEST(a_damaged_proxy_header_is_refused)
{
    static const struct {
        size_t offset;
        uint8_t byte;
    } damages[] = {{0, '{'}, {12, 0x11}, {13, 0x21}, {14, 0xFF}, {15, 0x04}, {30, 0x06}};
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        uint8_t bytes[sizeof proxied];
        memcpy(bytes, proxied, sizeof bytes);
        bytes[damages[i].offset] = damages[i].byte;
        assert_int_equal(proxy_read_header(bytes, sizeof bytes, &(struct proxy_header){0}),
                         PROXY_INVALID);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endpoints_are_read_in_every_usual_form),
        cmocka_unit_test(a_block_holds_exactly_its_addresses),
        cmocka_unit_test(one_home_shares_an_ipv6_prefix),
        cmocka_unit_test(a_proxy_header_names_the_peer_once_it_is_whole),
        cmocka_unit_test(a_damaged_proxy_header_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
