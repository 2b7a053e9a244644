/* From a screen to its view, and from a choice back to the screen. */
#include "client/core/app_private.h"
#include "client/core/front.h"
#include "client/core/line.h"
#include "client/core/navigator.h"
#include "client/core/screen.h"
#include "client/core/view.h"

uint64_t choice_identity(const struct choice *row)
{
    const uint64_t spread = 1099511628211U;
    uint64_t identity =
        ((uintptr_t)row->action + row->destination) * spread + (uint64_t)row->number;
    for (const char *byte = row->id; byte != NULL && *byte != '\0'; byte++)
        identity = identity * spread + (unsigned char)*byte;
    return identity;
}

/* A push may add or remove rows just as the player presses Enter: keep to the row they saw. */
static void follow_row(struct screen *screen, const struct choices *rows)
{
    uint64_t identity = screen->last_row.identity;
    if (identity == 0 || screen->cursor != screen->last_row.cursor ||
        (screen->cursor < rows->count && choice_identity(rows->items[screen->cursor]) == identity))
        return;
    for (size_t i = 0; i < rows->count; i++) {
        if (choice_identity(rows->items[i]) == identity) {
            screen->cursor = i;
            return;
        }
    }
}

void screen_put_cursor(struct screen *screen, size_t row)
{
    screen->cursor = row;
    screen->last_row.identity = 0;
}

static void settle_cursor(struct screen *screen, const struct choices *rows)
{
    follow_row(screen, rows);
    size_t cursor = screen->cursor < rows->count ? screen->cursor : rows->count - 1;
    while (cursor + 1 < rows->count && rows->items[cursor]->heading)
        cursor++;
    while (cursor > 0 && rows->items[cursor]->heading)
        cursor--;
    screen->cursor = screen->last_row.cursor = cursor;
    screen->last_row.identity = choice_identity(rows->items[cursor]);
}

void screen_describe(struct screen *screen, struct view *view)
{
    effects_follow_content(screen->app);
    screen->type->describe(screen, view);
    for (struct screen *below = screen->below; below != NULL; below = below->below)
        if (below->type->extend != NULL)
            below->type->extend(below, screen, view);
    if (view->rows.count > 0 && screen->cursor != SCREEN_NO_ROW)
        settle_cursor(screen, &view->rows);
}

void screen_explain(struct screen *screen, const struct choice *row, struct view *view)
{
    if (row != NULL && screen->type->explain != NULL)
        screen->type->explain(screen, row, view);
}

const struct choice *screen_row(const struct screen *screen, const struct view *view)
{
    if (screen->cursor >= view->rows.count || view->rows.items[screen->cursor]->heading)
        return NULL;
    return view->rows.items[screen->cursor];
}

const struct choice *view_find_key(const struct view *view, uint32_t key)
{
    const struct choices *lists[] = {&view->keys, &view->rows};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++)
            if (key != 0 && (uint32_t)lists[list]->items[i]->key == key)
                return lists[list]->items[i];
    }
    return NULL;
}

static bool is_tab(const struct view *view, const struct choice *choice)
{
    for (size_t i = 0; i < view->tabs.count; i++)
        if (view->tabs.items[i] == choice)
            return true;
    return false;
}

void screen_choose(struct screen *screen, const struct view *view, const struct choice *choice)
{
    for (size_t i = 0; i < view->rows.count; i++)
        if (view->rows.items[i] == choice)
            screen->cursor = i;
    const struct choice *subject = choice->on_row ? screen_row(screen, view) : choice;
    if (choice->disabled != NULL) {
        app_sound(screen->app, "menu_refuse");
        app_notice(screen->app, STYLE_WARNING, "%s", choice->disabled);
    } else if (choice->action != NULL && subject != NULL) {
        app_sound(screen->app, is_tab(view, choice) ? "menu_move" : "menu_choose");
        choice->action(screen, subject);
    }
    app_changed(screen->app);
}

void screen_back(struct screen *screen)
{
    app_sound(screen->app, "menu_back");
    if (screen->type->back != NULL)
        screen->type->back(screen);
    else if (screen->type->is_page)
        navigate(screen->app, (struct navigation){.to = TO_GAME_MENU});
    else
        screen_close(screen);
    app_changed(screen->app);
}

struct screen *screen_backdrop(struct screen *top)
{
    for (;; top = top->below) {
        struct view view = {0};
        screen_describe(top, &view);
        bool is_dialog = view.layout == LAYOUT_DIALOG;
        view_clear(&view);
        if (!is_dialog || top->below == NULL)
            return top;
    }
}
