/* What a typed line means on a screen. */
#include "client/frontends/plain/typed.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "client/core/front.h"
#include "client/core/text_box.h"
#include "client/frontends/plain/blocks.h"
#include "client/frontends/plain/board_words.h"

/* The index of the row that was printed with this number, or the count of rows. */
static size_t find_numbered(const struct choices *rows, const char *text)
{
    int64_t number = 0;
    if (text_to_integer(text, 1, INT32_MAX, &number)) {
        for (size_t i = 0; i < rows->count; i++)
            if (!rows->items[i]->heading && --number == 0)
                return i;
    }
    return rows->count;
}

/* The choice whose label is the text, or else the only one whose label begins with it. */
static const struct choice *find_named(const struct choices *choices, const char *text)
{
    const struct choice *begun = NULL;
    size_t begun_count = 0;
    for (size_t i = 0; i < choices->count; i++) {
        char *label = line_words(&choices->items[i]->label);
        bool begins = !choices->items[i]->heading && strncasecmp(label, text, strlen(text)) == 0;
        bool whole = begins && label[strlen(text)] == '\0';
        free(label);
        if (whole)
            return choices->items[i];
        if (begins) {
            begun = choices->items[i];
            begun_count++;
        }
    }
    return begun_count == 1 ? begun : NULL;
}

static void print_details(struct plain *plain, struct screen *screen, const struct choice *row)
{
    struct view details = {0};
    screen_explain(screen, row, &details);
    struct blocks blocks = {0};
    blocks_add_panes(&blocks, &details);
    plain_print_line(plain, &row->label);
    for (size_t i = 0; i < blocks.count; i++)
        fputs(blocks.texts[i], stdout);
    blocks_clear(&blocks);
    view_clear(&details);
}

static void print_help(struct plain *plain, const struct screen *screen)
{
    const char *help = screen_help(screen);
    while (*help != '\0') {
        size_t length = strcspn(help, "\n");
        plain_print(plain, "%.*s", (int)length, help);
        help += length + (help[length] == '\n');
    }
    plain_print(plain, "Type a choice's number or its first letters, or a key. An empty line "
                       "repeats the screen.");
}

/* A key, perhaps with a row's number after it: "q", "? 3", "c 2". */
static bool act_on_key(struct plain *plain, struct screen *screen, const struct view *view,
                       const char *text)
{
    size_t row = find_numbered(&view->rows, text + 1 + strspn(text + 1, " "));
    const struct choice *choice = view_find_key(view, (unsigned char)text[0]);
    if (text[0] == '?' && row < view->rows.count) {
        print_details(plain, screen, view->rows.items[row]);
    } else if (text[0] == '?') {
        print_help(plain, screen);
    } else if (text[0] == 'q') {
        screen_back(screen);
        return true;
    } else if (choice == NULL) {
        plain_print(plain, "There is no key '%c' here. Type ? for help.", text[0]);
    } else if (choice->on_row && row == view->rows.count) {
        plain_print(plain, "Say which: type %c and a choice's number.", text[0]);
    } else {
        screen->cursor = choice->on_row ? row : screen->cursor;
        screen_choose(screen, view, choice);
        return true;
    }
    return false;
}

static bool is_key(const char *text)
{
    const char *rest = text + 1;
    return !isdigit((unsigned char)text[0]) && rest[strspn(rest, " 0123456789")] == '\0';
}

static bool act_on_menu(struct plain *plain, struct screen *screen, const struct view *view,
                        const char *text)
{
    if (text[0] == '\0')
        return true;
    if (is_key(text))
        return act_on_key(plain, screen, view, text);
    size_t row = find_numbered(&view->rows, text);
    const struct choice *choice = row < view->rows.count ? view->rows.items[row] : NULL;
    choice = choice != NULL ? choice : find_named(&view->tabs, text);
    choice = choice != NULL ? choice : find_named(&view->rows, text);
    if (choice == NULL && text_count_characters(text) == 1 && strlen(text) > 1) {
        plain_print(plain, "The game's keys are Latin letters. Switch your keyboard's layout.");
        return false;
    }
    if (choice == NULL) {
        plain_print(plain, "'%.40s' does not name one choice. Type ? for help.", text);
        return false;
    }
    if (choice->action == NULL && choice->disabled == NULL) {
        print_details(plain, screen, choice);
        return false;
    }
    screen_choose(screen, view, choice);
    return choice->disabled == NULL;
}

static void act_on_text_box(struct plain *plain, struct screen *screen, const struct text_box *box,
                            const char *text)
{
    if (strcmp(text, TYPED_BACK) == 0)
        screen_back(screen);
    else if (strlen(text) > box->limit_bytes)
        plain_print(plain, "That is too long.");
    else if (text_valid_length(text, strlen(text)) < strlen(text))
        plain_print(plain, "That is not UTF-8 text.");
    else
        text_box_submit(screen, box, text[0] != '\0' ? text : box->initial);
}

bool typed_act(struct plain *plain, struct screen *screen, const char *text)
{
    struct view view = {0};
    screen_describe(screen, &view);
    bool acted = true;
    char *trimmed = text_trim(text);
    if (view.text_box.label != NULL)
        act_on_text_box(plain, screen, &view.text_box, view.text_box.secret ? text : trimmed);
    else if (view.board != NULL && board_words_take(plain, screen, &view, trimmed))
        acted = false;
    else
        acted = act_on_menu(plain, screen, &view, trimmed);
    free(trimmed);
    view_clear(&view);
    return acted;
}
