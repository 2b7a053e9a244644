/* Two streams on one loop, over loopback: a dialler, and a server that echoes its lines. */
#include <stdlib.h>
#include <unistd.h>

#include "common/base/buffer.h"
#include "common/net/stream.h"
#include "tests/unit/base/testing.h"

enum {
    MAX_LINE_BYTES = 16
};

struct pair {
    uv_loop_t loop;
    uv_tcp_t listener;
    struct net_endpoint endpoint;
    struct tls_context *server_tls, *client_tls;
    struct net_stream *server, *client;
    struct buffer to_send, echoed;
    bool pauses; /* the server pauses after each line */
    struct tls_identity identity;
    enum net_close_cause client_cause;
};

static void echo_line(void *owner, const char *line, size_t length)
{
    struct pair *pair = owner;
    if (strcmp(line, "bye") == 0)
        net_stream_finish(pair->server);
    net_stream_write(pair->server, line, length);
    net_stream_write(pair->server, "\n", 1);
    if (pair->pauses)
        net_stream_pause(pair->server);
}

static void explain_overlong(void *owner)
{
    struct pair *pair = owner;
    net_stream_write(pair->server, "too long\n", strlen("too long\n"));
    net_stream_finish(pair->server);
}

static void on_server_closed(void *owner, enum net_close_cause cause, const char *detail)
{
    (void)cause, (void)detail;
    ((struct pair *)owner)->server = NULL;
}

static void on_connection(uv_stream_t *listener, int status)
{
    static const struct net_stream_handlers handlers = {
        .on_line = echo_line, .on_overlong = explain_overlong, .on_closed = on_server_closed};
    struct pair *pair = listener->data;
    assert_int_equal(status, 0);
    pair->server =
        net_stream_accept(listener, &(struct net_stream_options){&handlers, pair, MAX_LINE_BYTES,
                                                                 pair->server_tls, NULL, 0, false});
}

static void send_all(void *owner)
{
    struct pair *pair = owner;
    assert_int_equal(net_stream_peer_identity(pair->client, &pair->identity),
                     pair->client_tls != NULL);
    net_stream_write(pair->client, pair->to_send.data, pair->to_send.length);
}

static void keep_echo(void *owner, const char *line, size_t length)
{
    struct pair *pair = owner;
    buffer_format(&pair->echoed, "%.*s|", (int)length, line);
    if (pair->pauses)
        net_stream_resume(pair->server);
}

static void on_client_closed(void *owner, enum net_close_cause cause, const char *detail)
{
    (void)detail;
    struct pair *pair = owner;
    pair->client_cause = cause;
    if (!uv_is_closing((uv_handle_t *)&pair->listener))
        uv_close((uv_handle_t *)&pair->listener, NULL);
}

static int listen_on_loopback(void **state)
{
    struct pair *pair = *state = calloc(1, sizeof *pair);
    struct sockaddr_storage address;
    int length = sizeof address;
    uv_loop_init(&pair->loop);
    uv_tcp_init(&pair->loop, &pair->listener);
    pair->listener.data = pair;
    uv_ip4_addr("127.0.0.1", 0, (struct sockaddr_in *)&address);
    uv_tcp_bind(&pair->listener, (struct sockaddr *)&address, 0);
    assert_int_equal(uv_listen((uv_stream_t *)&pair->listener, 1, on_connection), 0);
    uv_tcp_getsockname(&pair->listener, (struct sockaddr *)&address, &length);
    net_endpoint_from_socket((struct sockaddr *)&address, &pair->endpoint);
    return 0;
}

static int check_that_the_loop_closes_empty(void **state)
{
    struct pair *pair = *state;
    int status = uv_loop_close(&pair->loop);
    tls_context_free(pair->client_tls);
    tls_context_free(pair->server_tls);
    buffer_free(&pair->echoed);
    buffer_free(&pair->to_send);
    free(pair);
    return status;
}

static void dial(struct pair *pair, const char *text)
{
    static const struct net_stream_handlers handlers = {
        .on_open = send_all, .on_line = keep_echo, .on_closed = on_client_closed};
    buffer_append_text(&pair->to_send, text);
    pair->client = net_stream_dial(&pair->loop, &pair->endpoint,
                                   &(struct net_stream_options){&handlers, pair, MAX_LINE_BYTES,
                                                                pair->client_tls, NULL, 0, false});
}

static const char *exchange(struct pair *pair, const char *text)
{
    dial(pair, text);
    uv_run(&pair->loop, UV_RUN_DEFAULT);
    return buffer_text(&pair->echoed);
}

static void give_server_a_certificate(struct pair *pair)
{
    char path[] = "/tmp/golemist-test-XXXXXX";
    close(mkstemp(path));
    assert_true(tls_create_certificate(path, NULL));
    pair->server_tls = tls_server_context(path, path, NULL);
    unlink(path);
    assert_non_null(pair->server_tls);
}

static void lines_lose_their_endings_and_blank_ones_vanish(void **state)
{
    give_server_a_certificate(*state);
    assert_string_equal(exchange(*state, "one\r\n\n \t\nexactly 16 bytes\r\nbye\n"),
                        "one|exactly 16 bytes|");
}

static void a_paused_stream_loses_no_line(void **state)
{
    ((struct pair *)*state)->pauses = true;
    assert_string_equal(exchange(*state, "a\nb\nc\nbye\n"), "a|b|c|");
}

static void the_reason_reaches_a_peer_that_is_still_sending(void **state)
{
    struct pair *pair = *state;
    buffer_format(&pair->to_send, "%*s", 8 * 1024 * 1024, "x");
    assert_string_equal(exchange(pair, "\n"), "too long|");
}

static void tls_carries_lines_and_shows_the_key(void **state)
{
    struct pair *pair = *state;
    give_server_a_certificate(pair);
    pair->client_tls = tls_client_context(NULL);
    assert_string_equal(exchange(pair, "secret\nbye\n"), "secret|");
    assert_string_equal(pair->identity.fingerprint, tls_context_fingerprint(pair->server_tls));
    assert_false(pair->identity.is_verified);
}

static void tls_never_falls_back_to_plain_text(void **state)
{
    struct pair *pair = *state;
    pair->client_tls = tls_client_context(NULL);
    assert_string_equal(exchange(pair, "secret\n"), "");
    assert_int_equal(pair->client_cause, NET_CLOSED_TLS);
}

static void a_port_where_nobody_listens_is_no_route(void **state)
{
    struct pair *pair = *state;
    uv_close((uv_handle_t *)&pair->listener, NULL);
    exchange(pair, "anyone?\n");
    assert_int_equal(pair->client_cause, NET_CLOSED_NO_ROUTE);
}

static void closing_while_dialling_leaves_nothing_behind(void **state)
{
    struct pair *pair = *state;
    pair->client_cause = NET_CLOSED_ERROR;
    dial(pair, "never\n");
    net_stream_close(pair->client);
    uv_run(&pair->loop, UV_RUN_DEFAULT);
    assert_int_equal(pair->client_cause, NET_CLOSED_HERE);
}

#define PAIR_TEST(name) \
    cmocka_unit_test_setup_teardown(name, listen_on_loopback, check_that_the_loop_closes_empty)

int main(void)
{
    signal(SIGPIPE, SIG_IGN);
    const struct CMUnitTest tests[] = {
        PAIR_TEST(lines_lose_their_endings_and_blank_ones_vanish),
        PAIR_TEST(a_paused_stream_loses_no_line),
        PAIR_TEST(the_reason_reaches_a_peer_that_is_still_sending),
        PAIR_TEST(tls_carries_lines_and_shows_the_key),
        PAIR_TEST(tls_never_falls_back_to_plain_text),
        PAIR_TEST(a_port_where_nobody_listens_is_no_route),
        PAIR_TEST(closing_while_dialling_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
