/* Replacing the Golemist with an export: from a file, from those that this computer keeps, or by
 * the offer to bring one along on arriving in an arena. */
#include <stdlib.h>
#include <string.h>

#include "client/core/dialog.h"
#include "client/link/exports.h"
#include "client/link/link.h"
#include "client/link/preferences.h"
#include "client/screens/workshop/page.h"
#include "client/screens/workshop/workshop.h"
#include "common/base/memory.h"

/* The set, in the preferences, of offers that were turned down. */
#define DECLINED_OFFERS "declined_imports"

struct import_screen {
    struct kept_list kept;
    struct json *chosen;
    bool is_offer;
};

static struct json *import_params(const struct json *document, bool dry_run)
{
    struct json *params = params_boolean("dry_run", dry_run);
    json_add(params, "export", json_copy(document));
    return params;
}

static void on_imported(struct screen *screen, const struct json *result)
{
    const struct golemist_view *arrived = screen_keep(screen, SHAPE(golemist_view), result);
    if (arrived != NULL)
        app_notice(screen->app, STYLE_GOOD, "Your %d golems have arrived.", arrived->golem_count);
    screen_close(screen);
}

/* What is about to be replaced is kept first, so that even an import can be taken back. */
static void on_present_export(struct screen *screen, const struct json *present)
{
    const struct import_screen *import = screen->state;
    const struct link *link = app_link(screen->app);
    struct problem problem;
    if (!export_keep(link, KEPT_REPLACED, present, &problem))
        app_notice(screen->app, STYLE_BAD, "Nothing was imported: %s", problem.text);
    else
        workshop_change(screen, "golemist.import", import_params(import->chosen, false),
                        on_imported);
}

static void import_chosen(struct screen *screen)
{
    screen_call(screen, "golemist.export", NULL, on_present_export);
}

static void on_checked(struct screen *screen)
{
    const struct golemist_view *incoming = FETCHED(screen, golemist_view);
    const struct golemist_view *present = app_golemist(screen->app);
    if (((const struct import_screen *)screen->state)->is_offer && present->battles == 0) {
        import_chosen(screen);
        return;
    }
    dialog_confirm(screen, "Import it", import_chosen,
                   "This replaces all that %s owns here (level %d, %d gold, %d battles) with the "
                   "export (level %d, %d gold, %d battles).",
                   present->name, present->level, present->gold, present->battles, incoming->level,
                   incoming->gold, incoming->battles);
}

/* Takes `document`. */
static void check(struct screen *screen, struct json *document)
{
    struct import_screen *import = screen->state;
    json_free(import->chosen);
    import->chosen = document;
    screen_fetch(screen, "golemist.import", import_params(document, true), SHAPE(golemist_view),
                 on_checked);
}

static void choose_kept(struct screen *screen, const struct choice *row)
{
    const struct import_screen *import = screen->state;
    check(screen, json_copy(import->kept.items[row->number].document));
}

static void take_path(struct screen *screen, const char *typed)
{
    struct problem problem;
    struct json *document = export_read(app_platform(screen->app), typed, &problem);
    if (document)
        check(screen, document);
    else
        app_notice(screen->app, STYLE_BAD, "%s", problem.text);
}

static void ask_path(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_ask(screen, &(struct question){.title = "Import Golemist",
                                          .label = "File",
                                          .picks_file = true,
                                          .limit_bytes = EXPORT_PATH_MAX_BYTES,
                                          .answered = take_path});
}

/* Names an offer so that it is made again only after further progress. The caller frees it. */
static char *offer_key(const struct app *app, const struct kept_export *kept)
{
    const struct link *link = app_link(app);
    return memory_format("%s %s %s %d", link_arena(link), link_account_name(link), kept->arena->id,
                         kept->battles);
}

static void decline(struct screen *screen, const struct choice *row)
{
    const struct import_screen *import = screen->state;
    for (size_t i = 0; i < import->kept.count; i++) {
        char *key = offer_key(screen->app, &import->kept.items[i]);
        preferences_set_member(app_preferences(screen->app), DECLINED_OFFERS, key, true);
        free(key);
    }
    screen_dismiss(screen, row);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct import_screen *import = screen->state;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE,
              import->is_offer ? "Bring your Golemist along?" : "Import Golemist");
    pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL,
              import->is_offer ? "You have got further elsewhere. A copy can come here, and the "
                                 "original stays where it is."
                               : "This computer keeps an export of each of your Golemists.");
    for (size_t i = 0; i < import->kept.count; i++) {
        const struct kept_export *kept = &import->kept.items[i];
        struct choice *row =
            view_row(view, choose_kept, "%s, level %d, from %s", kept->name, kept->level,
                     kept->arena->is_local ? "this computer" : kept->arena->name);
        if (kept->kind == KEPT_REPLACED)
            line_text(&row->label, STYLE_DIM, " (earlier: %d battles, %d gold)", kept->battles,
                      kept->gold);
        row->number = (int64_t)i;
        choice_set_verb(row, import->is_offer ? "bring" : "import");
    }
    if (import->is_offer)
        view_row(view, decline, "No, leave it there")->key = 'n';
    else
        view_row(view, ask_path, "From a file")->key = 'f';
}

static void destroy(struct screen *screen)
{
    struct import_screen *import = screen->state;
    kept_list_free(&import->kept);
    json_free(import->chosen);
}

static const struct screen_type import_type = {
    .state_size = sizeof(struct import_screen),
    .help =
        "An import replaces all that you own in this arena, or nothing. Your name and login stay.",
    .describe = describe,
    .destroy = destroy,
};

static bool is_not_the_present_one(const struct kept_export *kept, const void *context)
{
    const struct link *link = app_link(context);
    return kept->kind != KEPT_LATEST || strcmp(kept->arena->id, link_arena(link)) != 0 ||
           strcmp(kept->name, link_account_name(link)) != 0;
}

void workshop_open_import(struct app *app)
{
    struct import_screen *import = screen_open(app, &import_type)->state;
    import->kept = kept_list(app_link(app), is_not_the_present_one, app);
}

struct newcomer {
    const struct app *app;
    bool takes_any_name;
};

static bool is_worth_offering(const struct kept_export *kept, const void *context)
{
    const struct newcomer *newcomer = context;
    const struct link *link = app_link(newcomer->app);
    const struct golemist_view *present = app_golemist(newcomer->app);
    if (kept->kind != KEPT_LATEST || strcmp(kept->arena->id, link_arena(link)) == 0 ||
        kept->battles <= present->battles ||
        (!newcomer->takes_any_name && strcmp(kept->name, link_account_name(link)) != 0))
        return false;
    char *key = offer_key(newcomer->app, kept);
    bool was_declined = preferences_has(app_preferences(newcomer->app), DECLINED_OFFERS, key);
    free(key);
    return !was_declined;
}

void workshop_offer_import(struct app *app, bool takes_any_name)
{
    if (!app_golemist(app)->can_import)
        return;
    struct newcomer newcomer = {app, takes_any_name};
    struct kept_list kept = kept_list(app_link(app), is_worth_offering, &newcomer);
    if (kept.count == 0) {
        kept_list_free(&kept);
        return;
    }
    struct import_screen *import = screen_open(app, &import_type)->state;
    import->kept = kept;
    import->is_offer = true;
}
