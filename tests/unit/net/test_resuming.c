/* A client that comes back resumes its TLS session, and still learns whose it is. */
#include <unistd.h>

#include "common/net/tls_session.h"
#include "tests/unit/base/testing.h"

static struct tls_context *new_server(void)
{
    char path[] = "/tmp/golemist-test-XXXXXX";
    close(mkstemp(path));
    assert_true(tls_create_certificate(path, NULL));
    struct tls_context *server = tls_server_context(path, path, NULL);
    unlink(path);
    return server;
}

static void pass(struct buffer *wire, struct tls_session *to)
{
    struct buffer sent = *wire, plain = {0};
    *wire = (struct buffer){0};
    assert_int_not_equal(tls_session_receive(to, buffer_text(&sent), sent.length, &plain, wire),
                         TLS_FAILED);
    buffer_free(&sent);
}

/* Shakes hands and then drops the line. Returns whether the session was resumed. */
static bool visit(struct tls_context *client, const char *host, struct tls_context *server)
{
    long hits = SSL_CTX_sess_hits(server->openssl);
    struct tls_session *ends[] = {tls_session_new(client, host), tls_session_new(server, NULL)};
    struct buffer wire = {0};
    for (int flight = 0; flight == 0 || wire.length > 0; flight++)
        pass(&wire, ends[flight % 2]);
    struct tls_identity identity;
    assert_true(tls_session_identity(ends[0], &identity));
    assert_string_equal(identity.fingerprint, tls_context_fingerprint(server));
    assert_false(identity.is_verified);
    tls_session_free(ends[0]);
    tls_session_free(ends[1]);
    return SSL_CTX_sess_hits(server->openssl) > hits;
}

TEST(only_the_same_server_under_the_same_name_is_resumed)
{
    struct tls_context *client = tls_client_context(NULL);
    struct tls_context *server = new_server(), *impostor = new_server();
    assert_false(visit(client, "arena.test", server));
    assert_true(visit(client, "arena.test", server));
    assert_true(visit(client, "arena.test", server));
    assert_false(visit(client, "other.test", server));
    assert_false(visit(client, "other.test", impostor));
    tls_context_free(impostor);
    tls_context_free(server);
    tls_context_free(client);
}

TEST(tls_1_2_is_never_resumed)
{
    struct tls_context *client = tls_client_context(NULL), *server = new_server();
    SSL_CTX_set_max_proto_version(client->openssl, TLS1_2_VERSION);
    assert_false(visit(client, "arena.test", server));
    assert_false(visit(client, "arena.test", server));
    tls_context_free(server);
    tls_context_free(client);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_same_server_under_the_same_name_is_resumed),
        cmocka_unit_test(tls_1_2_is_never_resumed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
