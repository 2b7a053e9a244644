/* A browser's bytes: the head of a request, and after it the frames of a WebSocket. They come
 * whole, and in pieces. */
#include <string.h>

#include "common/net/websocket.h"
#include "server/web/site.h"
#include "tests/fuzz/script.h"

enum {
    MAX_MESSAGE_BYTES = 300
};

static bool is_local(void *context, const struct net_address *address)
{
    (void)context;
    return net_address_is_private(address);
}

static struct buffer answer_in_pieces(const char *bytes, size_t size, size_t piece)
{
    struct request *request = request_new();
    enum request_status status = REQUEST_INCOMPLETE;
    for (size_t at = 0; at < size && status == REQUEST_INCOMPLETE; at += piece)
        status = request_read(request, bytes + at, size - at < piece ? size - at : piece);
    struct site site = {.public_host = "", .is_local = is_local, .etag = "\"1\""};
    struct visitor visitor = {.is_encrypted = size % 2, .is_web_proxy = size % 3 == 0};
    struct site_answer answer = {0};
    if (status == REQUEST_COMPLETE) {
        answer = site_answer(&site, request, &visitor);
        require(strstr(answer.head.data, "\r\n\r\n") == answer.head.data + answer.head.length - 4,
                "a header breaks out of the head");
    }
    request_free(request);
    return answer.head;
}

static struct buffer lines_in_pieces(const char *bytes, size_t size, size_t piece)
{
    struct websocket *websocket = websocket_new(WEBSOCKET_SERVER, MAX_MESSAGE_BYTES);
    struct buffer lines = {0}, wire = {0};
    bool goes_on = true;
    for (size_t at = 0; at < size && goes_on; at += piece)
        goes_on = websocket_receive(websocket, bytes + at, size - at < piece ? size - at : piece,
                                    &lines, &wire);
    require(lines.length <= size, "more comes out than went in");
    websocket_end(websocket, &wire);
    websocket_free(websocket);
    buffer_free(&wire);
    return lines;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    struct buffer head = answer_in_pieces(bytes, size, size),
                  again = answer_in_pieces(bytes, size, 1);
    buffer_free(&head);
    buffer_free(&again);
    struct buffer whole = lines_in_pieces(bytes, size, size), cut = lines_in_pieces(bytes, size, 3);
    require(whole.length == cut.length &&
                memcmp(buffer_text(&whole), buffer_text(&cut), cut.length) == 0,
            "frames that arrive in pieces read differently");
    buffer_free(&whole);
    buffer_free(&cut);
    return 0;
}
