/* Lines from standard input. */
#include "client/frontends/plain/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"

enum {
    MAX_LINE_BYTES = 4096, /* the rest of a longer line is dropped */
    PASTED_BREAK = '\v',
};

static const char *find_newline(const struct line_reader *reader)
{
    return memchr(buffer_text(&reader->pending), '\n', reader->pending.length);
}

static bool is_blank(const char *text)
{
    return text[strspn(text, " \t\r\n")] == '\0';
}

/* A terminal that edits lines itself cannot mark a paste without the marks becoming part of the
 * line. But nobody types on in the same instant as Enter, so what is already waiting after a line
 * was pasted with it. It joins that line, after a PASTED_BREAK. */
static void join_pasted_lines(struct buffer *pending)
{
    struct termios by_line;
    if (tcgetattr(STDIN_FILENO, &by_line) != 0)
        return;
    /* Only in this mode does a terminal give up a last line that has no line break. */
    struct termios at_once = by_line;
    at_once.c_lflag &= ~(tcflag_t)ICANON;
    at_once.c_cc[VMIN] = at_once.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &at_once);
    char rest[MAX_LINE_BYTES + 1];
    ssize_t count = read(STDIN_FILENO, rest, MAX_LINE_BYTES);
    tcsetattr(STDIN_FILENO, TCSANOW, &by_line);

    rest[count > 0 ? count : 0] = '\0';
    if (!is_blank(rest)) {
        for (char *end = strchr(rest, '\n'); end != NULL; end = strchr(end, '\n'))
            *end = PASTED_BREAK;
        pending->data[pending->length - 1] = PASTED_BREAK;
        buffer_format(pending, "%s\n", rest);
    }
}

static void read_some(struct line_reader *reader)
{
    struct buffer *pending = &reader->pending;
    if (pending->length > MAX_LINE_BYTES)
        buffer_set_length(pending, MAX_LINE_BYTES);
    ssize_t count = read(STDIN_FILENO, buffer_reserve(pending, MAX_LINE_BYTES), MAX_LINE_BYTES);
    buffer_set_length(pending, pending->length + (count > 0 ? (size_t)count : 0));
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        reader->ended = true;
    else if (count > 0 && reader->is_terminal && pending->data[pending->length - 1] == '\n')
        join_pasted_lines(pending);
}

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)status; /* the read finds any trouble */
    (void)events;
    struct line_reader *reader = poll->data;
    read_some(reader);
    /* A terminal is read even while the game is busy, or lines typed ahead would look pasted. */
    if (!reader->is_terminal || reader->ended || reader->pending.length > MAX_LINE_BYTES)
        uv_poll_stop(poll);
    reader->arrived(reader->context);
}

void reader_open(struct line_reader *reader, uv_loop_t *loop, void (*arrived)(void *context),
                 void *context)
{
    *reader = (struct line_reader){.arrived = arrived, .context = context};
    reader->is_terminal = tcgetattr(STDIN_FILENO, &reader->shown) == 0;
    /* libuv makes the input non-blocking, which on a terminal would hold for the output too. */
    int flags = fcntl(STDIN_FILENO, F_GETFL);
    reader->can_poll = uv_poll_init(loop, &reader->poll, STDIN_FILENO) == 0;
    fcntl(STDIN_FILENO, F_SETFL, flags);
    reader->poll.data = reader;
}

char *reader_take(struct line_reader *reader, bool *is_pasted)
{
    while (!reader->can_poll && !reader->ended && find_newline(reader) == NULL)
        read_some(reader);
    struct buffer *pending = &reader->pending;
    const char *newline = find_newline(reader);
    if (newline == NULL && !(reader->ended && pending->length > 0)) {
        if (!reader->ended)
            uv_poll_start(&reader->poll, UV_READABLE, on_readable);
        return NULL;
    }
    size_t length = newline != NULL ? (size_t)(newline - pending->data) : pending->length;
    const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t start = strncmp(pending->data, byte_order_mark, 3) == 0 ? 3 : 0;
    char *line = memory_copy(pending->data + start, length - start);
    line[strcspn(line, "\r")] = '\0';
    *is_pasted = strchr(line, PASTED_BREAK) != NULL;
    for (char *end = strchr(line, PASTED_BREAK); end != NULL; end = strchr(end, PASTED_BREAK))
        *end = ' ';
    buffer_consume(pending, length + (newline != NULL));
    return line;
}

void reader_hide(struct line_reader *reader, bool hide)
{
    if (reader->is_terminal && hide != reader->hiding) {
        struct termios settings = reader->shown;
        if (hide)
            settings.c_lflag = (settings.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
        reader->hiding = hide;
    }
}

static void on_closed(uv_handle_t *poll)
{
    struct line_reader *reader = poll->data;
    reader->arrived(reader->context);
}

void reader_close(struct line_reader *reader, void (*closed)(void *context))
{
    reader_hide(reader, false);
    buffer_free(&reader->pending);
    if (reader->can_poll) {
        reader->arrived = closed;
        uv_close((uv_handle_t *)&reader->poll, on_closed);
    } else {
        closed(reader->context);
    }
}
