/* Editing one line of text. */
#include "client/frontends/curses/editor.h"

#include <string.h>

#include "client/frontends/curses/theme.h"
#include "common/base/text.h"

enum {
    FIELD_BACKGROUND = 238
};

void editor_start(struct editor *editor, const char *text, size_t limit_bytes, bool secret)
{
    *editor = (struct editor){
        .limit_bytes = limit_bytes < EDITOR_MAX_BYTES ? limit_bytes : EDITOR_MAX_BYTES,
        .secret = secret,
    };
    text_copy(editor->text, editor->limit_bytes + 1, text != NULL ? text : "");
    editor->caret = strlen(editor->text);
}

static size_t step_back(const struct editor *editor, size_t offset)
{
    while (offset > 0 && (editor->text[--offset] & 0xC0) == 0x80) {
    }
    return offset;
}

static size_t step_forward(const struct editor *editor, size_t offset)
{
    const char *rest = editor->text + offset;
    return text_next(&rest) != 0 ? (size_t)(rest - editor->text) : offset;
}

static void erase(struct editor *editor, size_t from, size_t to)
{
    memmove(editor->text + from, editor->text + to, strlen(editor->text + to) + 1);
    editor->caret = from;
}

/* Inserts as much of the text as there is room for. */
static void insert(struct editor *editor, const char *text)
{
    char fitting[EDITOR_MAX_BYTES + 1];
    text_copy(fitting, editor_room(editor) + 1, text);
    size_t length = strnlen(fitting, sizeof fitting);
    char *at = editor->text + editor->caret;
    memmove(at + length, at, strlen(at) + 1);
    memcpy(at, fitting, length);
    editor->caret += length;
}

static void insert_character(struct editor *editor, uint32_t character)
{
    struct buffer bytes = {0};
    text_append_character(&bytes, (int32_t)character);
    insert(editor, buffer_text(&bytes));
    buffer_free(&bytes);
}

size_t editor_room(const struct editor *editor)
{
    return editor->limit_bytes - strlen(editor->text);
}

bool editor_input(struct editor *editor, const struct input *input)
{
    switch (input->kind) {
    case INPUT_CHARACTER:
        insert_character(editor, input->typed != 0 ? input->typed : input->character);
        return true;
    case INPUT_PASTE:
        insert(editor, input->pasted);
        return true;
    case INPUT_LEFT:
        editor->caret = step_back(editor, editor->caret);
        return true;
    case INPUT_RIGHT:
        editor->caret = step_forward(editor, editor->caret);
        return true;
    case INPUT_HOME:
        editor->caret = 0;
        return true;
    case INPUT_END:
        editor->caret = strlen(editor->text);
        return true;
    case INPUT_BACKSPACE:
        erase(editor, step_back(editor, editor->caret), editor->caret);
        return true;
    case INPUT_DELETE:
        erase(editor, editor->caret, step_forward(editor, editor->caret));
        return true;
    case INPUT_ERASE_LINE:
        erase(editor, 0, strlen(editor->text));
        return true;
    default:
        return false;
    }
}

/* Appends what is shown for the bytes from `from` to `to`. */
static void show(const struct editor *editor, size_t from, size_t to, struct buffer *shown)
{
    if (!editor->secret) {
        buffer_append(shown, editor->text + from, to - from);
        return;
    }
    for (; from < to; from = step_forward(editor, from))
        buffer_append_text(shown, "•");
}

void editor_draw(const struct editor *editor, struct canvas *canvas, int x, int y, int columns)
{
    struct buffer shown = {0};
    show(editor, 0, editor->caret, &shown);
    const char *visible = buffer_text(&shown);
    int caret_column = canvas_measure(visible);
    while (caret_column >= columns - 1 && *visible != '\0') {
        text_next(&visible);
        caret_column = canvas_measure(visible);
    }
    size_t skipped = (size_t)(visible - buffer_text(&shown));
    show(editor, editor->caret, strlen(editor->text), &shown);

    struct ink ink = theme_ink(STYLE_STRONG);
    ink.background = FIELD_BACKGROUND;
    ink.attributes |= canvas->colours == 256 ? 0 : INK_UNDERLINE;
    canvas_fill(canvas, (struct rect){x, y, columns, 1}, ink, " ");
    canvas_text(canvas, x, y, columns, ink, buffer_text(&shown) + skipped);
    canvas->caret_x = x + caret_column;
    canvas->caret_y = y;
    buffer_free(&shown);
}
