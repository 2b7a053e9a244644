/* Raw bytes at the server's port, in pieces: the line framing and the gate. */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "tests/fuzz/peer.h"

enum {
    TLS_HANDSHAKE = 0x16
};

static int dial(void)
{
    struct sockaddr_storage address;
    int line = socket(AF_INET, SOCK_STREAM, 0);
    require(net_endpoint_resolve(fuzz_arena_endpoint(), &address, NULL) &&
                connect(line, (struct sockaddr *)&address, sizeof(struct sockaddr_in)) == 0,
            "cannot connect: %s", strerror(errno));
    return line;
}

/* The server gets a turn after each piece. It may hang up at any of them. */
static void send_pieces(int line, const void *bytes, size_t size, size_t piece)
{
    for (size_t sent = 0; sent < size; sent += piece) {
        size_t length = size - sent < piece ? size - sent : piece;
        if (send(line, (const char *)bytes + sent, length, MSG_NOSIGNAL) < 0)
            return;
        uv_run(fuzz_arena_loop(), UV_RUN_NOWAIT);
    }
}

static void read_to_end(int line, struct buffer *output)
{
    for (;;) {
        uv_run(fuzz_arena_loop(), UV_RUN_NOWAIT);
        ssize_t count = recv(line, buffer_reserve(output, 1 << 16), 1 << 16, MSG_DONTWAIT);
        if (count == 0 || (count < 0 && errno != EAGAIN)) {
            buffer_set_length(output, output->length);
            return;
        }
        if (count > 0) {
            buffer_set_length(output, output->length + (size_t)count);
        } else {
            struct pollfd waits[] = {{line, POLLIN, 0},
                                     {uv_backend_fd(fuzz_arena_loop()), POLLIN, 0}};
            poll(waits, COUNT_OF(waits), 1);
        }
    }
}

static void require_messages(const struct buffer *output)
{
    for (const char *line = buffer_text(output), *end; (end = strchr(line, '\n')); line = end + 1) {
        struct json *message = json_parse(line, (size_t)(end - line), NULL);
        const struct json *first = json_type(message) == JSON_ARRAY ? json_first(message) : message;
        require(strcmp(json_get_string(first, "jsonrpc", ""), "2.0") == 0, "it sent %.200s", line);
        const struct json *error = json_get(first, "error");
        require(!error || json_get(json_get(error, "data"), "reason"), "no reason: %.200s", line);
        require_safe_text(json_get_string(error, "message", ""));
        json_free(message);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Nearly every byte is the message, so the length decides how it is sent. */
    static const size_t pieces[] = {SIZE_MAX / 2, 64, 7};
    bool logs_in = size % 2 == 0;
    fuzz_arena_begin_input();
    int line = dial();
    if (logs_in) {
        char *name = fuzz_arena_new_name();
        char *login = memory_format("{\"jsonrpc\":\"2.0\",\"id\":0,\"method\":\"account.create\","
                                    "\"params\":{\"name\":\"%s\"}}\n",
                                    name);
        send_pieces(line, login, strlen(login), pieces[0]);
        free(login);
        free(name);
    }
    send_pieces(line, data, size, pieces[size % COUNT_OF(pieces)]);
    shutdown(line, SHUT_WR);
    struct buffer output = {0};
    read_to_end(line, &output);
    if (logs_in || data[0] != TLS_HANDSHAKE)
        require_messages(&output);
    buffer_free(&output);
    close(line);
    return 0;
}
