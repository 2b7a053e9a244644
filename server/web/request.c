/* http-parser hands over each name and value in as many pieces as they arrived in. */
#include "server/web/request.h"

#include <http_parser.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/buffer.h"
#include "common/base/memory.h"

struct request {
    http_parser parser;
    size_t bytes_read;
    struct buffer path;
    struct buffer name;   /* of the header whose value has not begun */
    struct buffer *value; /* where that of the present header goes, or NULL */
    struct buffer headers[HEADER_COUNT];
    bool is_complete;
};

bool request_begins_with(const char *line, size_t length)
{
    size_t ending = strlen(" HTTP/1.1");
    return length > ending && memcmp(line + length - ending, " HTTP/", strlen(" HTTP/")) == 0;
}

static int on_url(http_parser *parser, const char *piece, size_t length)
{
    buffer_append(&((struct request *)parser->data)->path, piece, length);
    return 0;
}

static int on_name(http_parser *parser, const char *piece, size_t length)
{
    buffer_append(&((struct request *)parser->data)->name, piece, length);
    return 0;
}

static void begin_value(struct request *request)
{
    static const char *const names[] = {
#define X(name, text) text,
        REQUEST_HEADERS(X)
#undef X
    };
    request->value = NULL;
    for (size_t index = 0; index < HEADER_COUNT; index++)
        if (strcasecmp(request->name.data, names[index]) == 0)
            request->value = &request->headers[index];
    if (request->value && request->value->length > 0)
        buffer_append_text(request->value, ",");
    buffer_set_length(&request->name, 0);
}

static int on_value(http_parser *parser, const char *piece, size_t length)
{
    struct request *request = parser->data;
    if (request->name.length > 0)
        begin_value(request);
    if (request->value)
        buffer_append(request->value, piece, length);
    return 0;
}

static int on_head_end(http_parser *parser)
{
    struct request *request = parser->data;
    request->is_complete = true;
    buffer_set_length(&request->path, strcspn(buffer_text(&request->path), "?"));
    http_parser_pause(parser, 1);
    return 0;
}

struct request *request_new(void)
{
    struct request *request = memory_allocate(sizeof *request);
    http_parser_init(&request->parser, HTTP_REQUEST);
    request->parser.data = request;
    return request;
}

void request_free(struct request *request)
{
    if (!request)
        return;
    buffer_free(&request->path);
    buffer_free(&request->name);
    for (size_t index = 0; index < HEADER_COUNT; index++)
        buffer_free(&request->headers[index]);
    free(request);
}

enum request_status request_read(struct request *request, const char *bytes, size_t length)
{
    static const http_parser_settings settings = {
        .on_url = on_url,
        .on_header_field = on_name,
        .on_header_value = on_value,
        .on_headers_complete = on_head_end,
    };
    size_t room = REQUEST_MAX_BYTES - request->bytes_read;
    size_t taken = length < room ? length : room;
    request->bytes_read += taken;
    if (taken > 0) /* to the parser, no bytes mean the end of the input */
        http_parser_execute(&request->parser, &settings, bytes, taken);
    if (request->is_complete)
        return REQUEST_COMPLETE;
    if (HTTP_PARSER_ERRNO(&request->parser) != HPE_OK)
        return REQUEST_MALFORMED;
    return taken < length ? REQUEST_TOO_LARGE : REQUEST_INCOMPLETE;
}

const char *request_method(const struct request *request)
{
    return http_method_str((enum http_method)request->parser.method);
}

const char *request_path(const struct request *request)
{
    return buffer_text(&request->path);
}

const char *request_header(const struct request *request, enum request_header header)
{
    return buffer_text(&request->headers[header]);
}
