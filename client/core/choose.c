/* From a screen to its view, and from a choice back to the screen; and the tabs of home. */
#include "client/core/app_private.h"

static const struct page *find_page(const struct app *app, const struct screen_type *type)
{
    for (size_t i = 0; i < app->routes->page_count; i++)
        if (app->routes->pages[i].type == type)
            return &app->routes->pages[i];
    return NULL;
}

void app_open_page(struct app *app, const struct screen_type *type)
{
    struct screen *present = app->top;
    while (present != NULL && find_page(app, present->type) == NULL)
        present = present->below;
    if (present != NULL)
        screen_close(present);
    struct screen *screen = screen_open(app, type);
    const struct page *page = find_page(app, type);
    if (page != NULL && page->opened != NULL)
        page->opened(screen);
}

static void turn_page(struct screen *screen, const struct choice *tab)
{
    app_open_page(screen->app, screen->app->routes->pages[tab->number].type);
}

static void add_pages(struct screen *screen, struct view *view)
{
    const struct routes *routes = screen->app->routes;
    for (size_t i = 0; i < routes->page_count; i++) {
        const struct page *page = &routes->pages[i];
        bool is_open = page->type == screen->type;
        if (is_open || page->shown == NULL || page->shown(screen->app))
            view_tab(view, page->label, is_open, turn_page)->number = (int64_t)i;
    }
    routes->extend_page(screen, view);
}

/* What a row stands for, whatever its place and label. */
static uint64_t row_identity(const struct choice *row)
{
    const uint64_t spread = 1099511628211U;
    uint64_t identity = (uintptr_t)row->action * spread + (uint64_t)row->number;
    for (const char *byte = row->id; byte != NULL && *byte != '\0'; byte++)
        identity = identity * spread + (unsigned char)*byte;
    return identity;
}

/* A push may add or remove rows just as the player presses Enter: keep to the row they saw. */
static void follow_row(struct screen *screen, const struct choices *rows)
{
    uint64_t identity = screen->last_row.identity;
    if (identity == 0 || screen->cursor != screen->last_row.cursor ||
        (screen->cursor < rows->count && row_identity(rows->items[screen->cursor]) == identity))
        return;
    for (size_t i = 0; i < rows->count; i++) {
        if (row_identity(rows->items[i]) == identity) {
            screen->cursor = i;
            return;
        }
    }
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
    screen->last_row.identity = row_identity(rows->items[cursor]);
}

void screen_describe(struct screen *screen, struct view *view)
{
    screen->type->describe(screen, view);
    if (find_page(screen->app, screen->type) != NULL)
        add_pages(screen, view);
    if (view->rows.count > 0)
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
        app_sound(screen->app, choice->action == turn_page ? "menu_move" : "menu_choose");
        choice->action(screen, subject);
    }
    app_changed(screen->app);
}

void screen_back(struct screen *screen)
{
    app_sound(screen->app, "menu_back");
    if (screen->type->back != NULL)
        screen->type->back(screen);
    else if (find_page(screen->app, screen->type) != NULL)
        screen->app->routes->leave_page(screen);
    else
        screen_close(screen);
    app_changed(screen->app);
}
