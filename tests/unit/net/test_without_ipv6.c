/* Listening on every address of a system whose kernel has no IPv6. */
#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "common/net/address.h"
#include "tests/unit/base/testing.h"

static bool has_ipv6;

/* This takes the place of the C library's function in this program. */
int socket(int domain, int type, int protocol)
{
    if (domain == AF_INET6 && !has_ipv6) {
        errno = EAFNOSUPPORT;
        return -1;
    }
    return (int)syscall(SYS_socket, domain == AF_INET6 ? AF_INET : domain, type, protocol);
}

static int family_of_every_address(void)
{
    struct sockaddr_storage address;
    assert_true(net_endpoint_resolve(&(struct net_endpoint){.port = 9}, &address, NULL));
    return address.ss_family;
}

TEST(every_address_is_ipv4_only_where_ipv6_is_missing)
{
    has_ipv6 = true;
    assert_int_equal(family_of_every_address(), AF_INET6);
    has_ipv6 = false;
    assert_int_equal(family_of_every_address(), AF_INET);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_address_is_ipv4_only_where_ipv6_is_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
