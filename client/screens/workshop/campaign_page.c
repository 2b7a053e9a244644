/* The Campaign page: the road through the chapters, and each stage's story. */
#include "client/screens/workshop/screens.h"

static const struct json *stages_of(const struct screen *screen)
{
    return json_get(workshop_offers(screen), "stages");
}

static const struct json *content_of(const struct screen *screen, const struct json *progress)
{
    return workshop_content(screen, "stages", member_text(progress, "stage"));
}

/* Whether a stage begins a chapter. `chapter` is that of the stage before, and is moved on. */
static bool begins_chapter(const struct json *stage, const char **chapter)
{
    bool begins = !member_is(stage, "chapter", *chapter);
    *chapter = member_text(stage, "chapter");
    return begins;
}

static bool is_next(const struct screen *screen, const struct json *progress)
{
    return member_is(workshop_offers(screen), "next_stage", member_text(progress, "stage"));
}

size_t campaign_next_row(const struct screen *page)
{
    size_t row = 0;
    const char *chapter = "";
    JSON_EACH (progress, stages_of(page)) {
        row += begins_chapter(content_of(page, progress), &chapter);
        if (is_next(page, progress))
            return row;
        row++;
    }
    return 0;
}

static void add_road(const struct screen *screen, struct view *view, const char *highlighted)
{
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane->tree.kind = TREE_PATH;
    const char *chapter = "";
    JSON_EACH (progress, stages_of(screen)) {
        bool begins = begins_chapter(content_of(screen, progress), &chapter);
        struct node *node =
            pane_node(pane,
                      json_get_boolean(progress, "cleared", false) ? NODE_DONE
                      : json_get_boolean(progress, "open", false)  ? NODE_OPEN
                                                                   : NODE_LOCKED,
                      member_text(progress, "name"),
                      begins ? workshop_content_name(screen, "chapters", chapter) : NULL);
        node->is_focused = member_is(progress, "stage", highlighted);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    const char *chapter = "";
    JSON_EACH (progress, stages_of(screen)) {
        const struct json *stage = content_of(screen, progress);
        if (begins_chapter(stage, &chapter))
            view_heading(view, "%s", workshop_content_name(screen, "chapters", chapter));
        stage_add_row(view, progress, is_next(screen, progress));
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct json *progress = entry_with_text(stages_of(screen), "stage", row->id);
    add_road(screen, view, row->id);
    stage_add_story(screen, view, progress, content_of(screen, progress));
}

const struct screen_type workshop_campaign_page = {
    .state_size = sizeof(struct workshop_page),
    .help = "Win a stage to open the next. Any stage can be played again, alone or with friends, "
            "and everyone who fights is paid XP, JP and gold and makes progress.",
    .describe = describe,
    .explain = explain,
    .destroy = workshop_page_destroy,
};
