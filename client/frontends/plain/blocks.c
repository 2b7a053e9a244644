/* A view as blocks of text. */
#include "client/frontends/plain/blocks.h"

#include <stdlib.h>
#include <string.h>

#include "client/core/glyphs.h"
#include "client/platform/native/native.h"
#include "common/base/memory.h"
#include "common/base/text.h"

char *blocks_safe_text(const char *text)
{
    bool ascii = !native_locale_is_utf8();
    struct buffer safe = {0};
    for (uint32_t character = glyph_next(&text); character != 0; character = glyph_next(&text))
        text_append_character(&safe, ascii ? glyph_ascii(character) : (int32_t)character);
    return buffer_take(&safe);
}

static void append_safely(struct buffer *block, const char *before, const char *text,
                          const char *after)
{
    char *safe = blocks_safe_text(text);
    if (safe[strspn(safe, " ")] != '\0')
        buffer_format(block, "%s%s%s", before, safe, after);
    free(safe);
}

/* Appends nothing at all for a line without words. */
static void append_line(struct buffer *block, const char *before, const struct line *line,
                        const char *after)
{
    char *words = line_words(line);
    append_safely(block, before, words, after);
    free(words);
}

static void add_block(struct blocks *blocks, struct buffer *block)
{
    blocks->texts = memory_resize_array(blocks->texts, blocks->count + 1, sizeof(char *));
    blocks->texts[blocks->count++] = buffer_take(block);
}

void blocks_add_heading(struct blocks *blocks, const struct view *view)
{
    struct buffer block = {0};
    append_line(&block, "\n== ", &view->title, " ==\n");
    append_line(&block, "", &view->status, "\n");
    for (size_t i = 0; i < view->tabs.count; i++) {
        const struct choice *tab = view->tabs.items[i];
        append_line(&block, i == 0 ? "Pages (type a name): " : ", ", &tab->label,
                    tab->selected ? " (open)" : "");
    }
    buffer_append_text(&block, view->tabs.count > 0 ? "\n" : "");
    add_block(blocks, &block);
}

void blocks_add_panes(struct blocks *blocks, const struct view *view)
{
    for (size_t i = 0; i < view->pane_count; i++) {
        const struct pane *pane = view->panes[i];
        struct buffer block = {0};
        append_line(&block, "", &pane->title, ":\n");
        const char *indent = block.length > 0 ? "  " : "";
        for (size_t fact = 0; fact < pane->fact_count; fact++) {
            append_safely(&block, fact == 0 ? indent : ", ", pane->facts[fact].label, " ");
            append_safely(&block, "", pane->facts[fact].value,
                          fact + 1 == pane->fact_count ? "\n" : "");
        }
        for (size_t line = 0; line < pane->line_count; line++) {
            if (pane->tail)
                add_block(blocks, &block);
            append_line(&block, indent, pane->lines[line], "\n");
        }
        add_block(blocks, &block);
    }
}

static void append_rows(struct buffer *block, const struct choices *rows)
{
    int number = 0;
    for (size_t i = 0; i < rows->count; i++) {
        const struct choice *row = rows->items[i];
        if (!row->heading)
            buffer_format(block, "%d. ", ++number);
        append_line(block, "", &row->label, row->heading ? ":" : "");
        if (row->disabled != NULL)
            append_safely(block, " (not now: ", row->disabled, ")");
        buffer_append_text(block, "\n");
    }
}

void blocks_add_menu(struct blocks *blocks, const struct view *view, bool has_details)
{
    struct buffer block = {0};
    if (view->text_box.label == NULL) {
        append_line(&block, "", &view->list_title, ":\n");
        append_rows(&block, &view->rows);
        buffer_append_text(&block, "Keys: ");
        for (size_t i = 0; i < view->keys.count; i++) {
            const struct choice *key = view->keys.items[i];
            if (key->disabled == NULL) {
                buffer_format(&block, "%c%s", key->key, key->on_row ? " NUMBER" : "");
                append_line(&block, " ", &key->label, ", ");
            }
        }
        buffer_format(&block, "%sq %s, ? help\n",
                      has_details && view->rows.count > 0 ? "? NUMBER details, " : "",
                      view->back_label != NULL ? view->back_label : "back");
    }
    add_block(blocks, &block);
}

bool blocks_strike(struct blocks *blocks, const char *text)
{
    for (size_t i = 0; i < blocks->count; i++) {
        if (strcmp(blocks->texts[i], text) == 0) {
            free(blocks->texts[i]);
            blocks->texts[i] = blocks->texts[--blocks->count];
            return true;
        }
    }
    return false;
}

void blocks_clear(struct blocks *blocks)
{
    for (size_t i = 0; i < blocks->count; i++)
        free(blocks->texts[i]);
    free(blocks->texts);
    *blocks = (struct blocks){0};
}
