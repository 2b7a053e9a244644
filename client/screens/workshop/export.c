/* Saving the Golemist as a file: when the player asks, and by itself after every change. */
#include <stdlib.h>

#include "client/core/dialog.h"
#include "client/core/label.h"
#include "client/link/exports.h"
#include "client/link/link.h"
#include "client/screens/workshop/workshop.h"
#include "common/base/memory.h"

struct export_screen {
    char *path;
};

static void on_latest(struct screen *screen, const struct link_reply *reply)
{
    struct problem problem;
    /* A failed fetch is not reported: the next change or login fetches again. */
    if (reply->result && !export_keep(app_link(screen->app), KEPT_LATEST, reply->result, &problem))
        app_notice(screen->app, STYLE_WARNING, "No spare copy of your Golemist was kept: %s",
                   problem.text);
}

void workshop_keep_spare_copy(struct screen *screen)
{
    if (app_platform(screen->app)->keep_export != NULL)
        screen_request(screen, "golemist.export", NULL, on_latest);
}

static void on_exported(struct screen *screen, const struct json *result)
{
    const struct export_screen *export = screen->state;
    struct problem problem;
    if (!export_write(app_link(screen->app), export->path, result, &problem)) {
        app_notice(screen->app, STYLE_BAD, "%s", problem.text);
        return;
    }
    app_notice(screen->app, STYLE_GOOD, "Exported to %s", export->path);
    screen_close(screen);
}

static void fetch(struct screen *screen)
{
    screen_call(screen, "golemist.export", NULL, on_exported);
}

static void take_path(struct screen *screen, const char *typed)
{
    struct export_screen *export = screen->state;
    free(export->path);
    export->path = memory_copy_text(typed);
    if (app_platform(screen->app)->has_file(export->path))
        dialog_confirm(screen, "Replace it", fetch, "There is a file at %s already.", export->path);
    else
        fetch(screen);
}

static void describe(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Export Golemist");
    pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL,
              "One readable file with all that you own, to keep or to import in another arena. It "
              "holds no password.");
    char *name = text_escape_for_path(link_account_name(app_link(screen->app)));
    view_text_box(
        view, "File",
        label_format("%s%s.golemist.json", app_platform(screen->app)->is_web_page ? "" : "~/", name)
            .text,
        EXPORT_PATH_MAX_BYTES, take_path);
    free(name);
}

static void destroy(struct screen *screen)
{
    free(((struct export_screen *)screen->state)->path);
}

void workshop_open_export(struct app *app)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct export_screen), .describe = describe, .destroy = destroy};
    screen_open(app, &type);
}
