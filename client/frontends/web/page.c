#include "client/frontends/web/page.h"

#include <stdlib.h>

#include "client/frontends/web/view_json.h"
#include "client/screens/entrance/stay.h"
#include "client/screens/home/home.h"
#include "common/base/memory.h"

FROM_PAGE("show") void page_show(const char *frame);
FROM_PAGE("notice") void page_notice(const char *style, const char *text);
FROM_PAGE("ring") void page_ring(void);
FROM_PAGE("copy") void page_copy(const char *text);
FROM_PAGE("stop") void page_stop(const char *failure);

static struct json *describe(struct page *page, struct screen *screen, struct view *view)
{
    view_clear(view);
    screen_describe(screen, view);
    size_t own_panes = view->pane_count;
    screen_explain(screen, screen_row(screen, view), view);
    if (view->board) {
        view->board->is_calm = view->board->is_calm || page->is_calm;
        page->ground = (struct ground){0};
        staging_ground(app_art(page->app), view->board, &page->ground);
    }
    return view_to_json(screen, view, own_panes);
}

static void add_settings(struct page *page, struct json *frame)
{
    const struct preferences *preferences = app_preferences(page->app);
    page->art_edition += page->content != app_content(page->app);
    page->content = app_content(page->app);
    json_add_integer(frame, "artEdition", page->art_edition);
    json_add_boolean(frame, "isLight",
                     preferences_enabled(preferences, PREFERENCE_LIGHT_BACKGROUND));
    json_add_boolean(frame, "isColourBlind",
                     preferences_enabled(preferences, PREFERENCE_COLOUR_BLIND));
    json_add_boolean(frame, "isCalm",
                     page->is_calm || preferences_enabled(preferences, PREFERENCE_REDUCED_MOTION));
    json_add_boolean(frame, "isLoggedIn", link_login(app_link(page->app)) != NULL);
}

static void render(void *context)
{
    struct page *page = context;
    struct screen *top = app_top(page->app), *backdrop = screen_backdrop(top);
    struct json *frame = json_new_object();
    json_add(frame, "view", describe(page, backdrop, &page->view));
    struct view dialog = {0};
    if (top != backdrop)
        json_add(frame, "dialog", describe(page, top, &dialog));
    view_clear(&dialog);
    struct line banner = {0};
    if (app_banner(page->app, &banner))
        json_add(frame, "banner", line_to_json(&banner));
    line_clear(&banner);
    add_settings(page, frame);
    char *text = json_to_text(frame);
    page_show(text);
    free(text);
    json_free(frame);
}

static void notice(void *context, enum style style, const char *text)
{
    (void)context;
    page_notice(style_word(style), text);
}

static void ring(void *context)
{
    (void)context;
    page_ring();
}

static void copy(void *context, const char *text)
{
    (void)context;
    page_copy(text);
}

static void stop(void *context)
{
    page_stop(app_failure(((struct page *)context)->app));
}

struct page *page_start(struct platform *platform, char *link, bool is_calm)
{
    static const struct front_end front_end = {.may_hide_chat = true,
                                               .has_tall_rows = true,
                                               .render = render,
                                               .notice = notice,
                                               .ring = ring,
                                               .copy = copy,
                                               .stop = stop};
    struct page *page = memory_allocate(sizeof *page);
    page->is_calm = is_calm;
    page->app = app_create(platform, home_navigate);
    app_attach(page->app, &front_end, page);
    stay_open(page->app, &(struct stay_plan){.kind = STAY_JOIN, .address = link});
    free(link);
    return page;
}

const struct image *page_draw_look(struct page *page, char *look, int height)
{
    const struct image *image = art_draw(app_art(page->app), look, height);
    free(look);
    return image;
}

const struct image *page_draw_tile(struct page *page, int x, int y, int side)
{
    image_free(&page->tile);
    page->tile = ground_draw_tile(app_art(page->app), &page->ground, x, y, side);
    return &page->tile;
}

const struct image *page_draw_scene(struct page *page, int tile_side)
{
    return page->view.scene ? ground_draw(app_art(page->app), page->view.scene, tile_side) : NULL;
}

const struct pose *page_poses(struct page *page, double now_ms)
{
    for (int unit = 0; page->view.board && unit < page->view.board->unit_count; unit++)
        page->poses[unit] = staging_pose(page->view.board, unit, (uint64_t)now_ms);
    return page->poses;
}
