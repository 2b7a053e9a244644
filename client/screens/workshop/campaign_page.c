/* The Campaign page: the road through the chapters, and each stage's story. */
#include <string.h>

#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

struct campaign_page {
    char pointed_to[WORKSHOP_ID_SIZE]; /* the next stage, when the cursor was last put on it */
};

static struct stage_offers stages_of(const struct screen *screen)
{
    return OFFERS(screen, campaign_view)->stages;
}

static const struct chapter *chapter_of(const struct screen *screen,
                                        const struct stage_offer *offer)
{
    const struct stage *stage = content_find_stage(app_content(screen->app), offer->stage);
    return stage != NULL ? stage->chapter : NULL;
}

/* The name of the chapter that begins with a stage, or NULL. */
static const char *chapter_begun(const struct screen *screen, const struct stage_offer *offer)
{
    const struct chapter *chapter = chapter_of(screen, offer);
    bool begins = offer == stages_of(screen).each || chapter != chapter_of(screen, offer - 1);
    return begins && chapter != NULL ? chapter->name : NULL;
}

static bool is_next(const struct screen *screen, const struct stage_offer *offer)
{
    const char *next = OFFERS(screen, campaign_view)->next_stage;
    return next != NULL && strcmp(next, offer->stage) == 0;
}

void campaign_point_to_next(struct screen *screen)
{
    struct campaign_page *page = screen->state;
    size_t row = 0;
    FOR_EACH (stage_offer, offer, stages_of(screen).each, stages_of(screen).count) {
        row += chapter_begun(screen, offer) != NULL;
        if (is_next(screen, offer) && strcmp(page->pointed_to, offer->stage) != 0) {
            text_copy(page->pointed_to, sizeof page->pointed_to, offer->stage);
            screen->cursor = row;
        }
        row++;
    }
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    FOR_EACH (stage_offer, offer, stages_of(screen).each, stages_of(screen).count) {
        if (chapter_begun(screen, offer) != NULL)
            view_heading(view, "%s", chapter_begun(screen, offer));
        line_set_look(&stage_add_row(view, offer, is_next(screen, offer))->label,
                      look_of(app_art(screen->app), "place", offer->stage, "any").text);
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    struct pane *road = view_pane(view, PLACE_TOP, NULL);
    road->tree.kind = TREE_PATH;
    FOR_EACH (stage_offer, offer, stages_of(screen).each, stages_of(screen).count) {
        enum node_state state = offer->is_cleared ? NODE_DONE
                                : offer->is_open  ? NODE_OPEN
                                                  : NODE_LOCKED;
        struct node *node = pane_node(road, state, offer->name, chapter_begun(screen, offer));
        node_illustrate(node, offer->stage,
                        look_of(app_art(screen->app), "place", offer->stage, "any").text);
        node->is_focused = strcmp(offer->stage, row->id) == 0;
        if (node->is_focused)
            stage_add_story(screen, view, offer);
    }
}

const struct screen_type workshop_campaign_page = {
    .state_size = sizeof(struct campaign_page),
    .is_page = true,
    .help = "Win a stage to open the next. Any stage can be played again, alone or with friends, "
            "and everyone who fights is paid XP, JP and gold and makes progress.",
    .describe = describe,
    .explain = explain,
    WITH_OFFERS,
};
