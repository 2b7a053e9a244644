#include "server/web/qr.h"

#include <qrencode.h>
#include <string.h>
#include <unistd.h>

enum {
    MARGIN = 2
};

struct json *qr_encode(const char *text)
{
    struct json *rows = json_new_array();
    QRcode *code = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
    for (int y = 0; code && y < code->width; y++) {
        struct buffer row = {0};
        for (int x = 0; x < code->width; x++)
            buffer_append_text(&row, code->data[y * code->width + x] & 1 ? "#" : ".");
        json_add_string(rows, NULL, row.data);
        buffer_free(&row);
    }
    QRcode_free(code);
    return rows;
}

static bool is_dark(const struct json *rows, int x, int y)
{
    const char *row = y < 0 ? "" : json_string(json_at(rows, (size_t)y), "");
    return x >= 0 && (size_t)x < strlen(row) && row[x] == '#';
}

/* Two rows to a line, in black on white whatever the terminal's own colours are. */
static void print_code(const struct json *rows, FILE *stream)
{
    static const char *const halves[] = {" ", "▀", "▄", "█"};
    int end = (int)json_count(rows) + MARGIN;
    for (int y = -MARGIN; y < end; y += 2) {
        fputs("\033[38;5;16;48;5;231m", stream);
        for (int x = -MARGIN; x < end; x++)
            fputs(halves[is_dark(rows, x, y) + 2 * is_dark(rows, x, y + 1)], stream);
        fputs("\033[m\n", stream);
    }
}

void qr_print_link(const struct json *link, FILE *stream)
{
    if (isatty(fileno(stream)))
        print_code(json_get(link, "qr"), stream);
    fprintf(stream, "In a browser: %s\n", json_get_string(link, "url", ""));
    if (json_get_string(link, "note", "")[0])
        fprintf(stream, "%s\n", json_get_string(link, "note", ""));
    if (json_get(link, "local_url"))
        fprintf(stream, "On this network: %s\n", json_get_string(link, "local_url", ""));
}
