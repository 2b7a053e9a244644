/* Reads, tries out and saves a mod, always through the loader that the server itself uses. */
#include "server/editor/actions.h"

#include <stdlib.h>
#include <string.h>

#include "common/content/changes.h"
#include "server/editor/drafts.h"
#include "server/editor/insights.h"
#include "server/editor/trying.h"

/* The mod as it would be after the request's change, if it has one. */
struct attempt {
    struct json *files; /* as they are on disk */
    struct mod_file changed;
    bool is_changed;
    const struct content *content; /* NULL when there are faults */
    struct buffer faults;
};

static void attempt_begin(struct attempt *attempt, const struct mod *mod,
                          const struct json *request)
{
    *attempt = (struct attempt){.files = content_read_mod(mod->folder)};
    const struct json *change = json_get(request, "change");
    if (change == NULL) {
        attempt->content = content_load(mod->schemas, mod->folder, &attempt->faults);
        return;
    }
    struct problem problem;
    attempt->is_changed = mod_change(mod, attempt->files, change, &attempt->changed, &problem);
    struct content_edit edit = {attempt->changed.name, attempt->changed.document};
    if (attempt->is_changed)
        attempt->content = content_load_edited(mod->schemas, mod->folder, &edit, &attempt->faults);
    else
        buffer_format(&attempt->faults, "%s\n", problem.text);
}

/* Gives the answer its faults, without the folder that all of their paths begin with. */
static void attempt_end(struct attempt *attempt, const struct mod *mod, struct json *answer)
{
    struct json *faults = json_add_array(answer, "faults");
    size_t skipped = strlen(mod->folder);
    char *text = buffer_take(&attempt->faults);
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        bool is_inside = strncmp(line, mod->folder, skipped) == 0 && line[skipped] == '/';
        json_add_string(faults, NULL, is_inside ? line + skipped + 1 : line);
    }
    free(text);
    content_release(attempt->content);
    mod_file_free(&attempt->changed);
    json_free(attempt->files);
}

static void add_revision(struct json *answer, const struct json *files)
{
    char revision[MOD_REVISION_SIZE];
    mod_revision(files, revision);
    json_add_string(answer, "revision", revision);
}

static void add_problem(struct attempt *attempt, const struct problem *problem)
{
    buffer_format(&attempt->faults, "%s\n", problem->text);
}

static enum http_status open_mod(struct editor *editor, const struct json *request,
                                 struct json *answer)
{
    const struct mod *mod = &editor->mod;
    struct attempt attempt;
    attempt_begin(&attempt, mod, request);
    add_revision(answer, attempt.files);
    json_add(answer, "definitions", schemas_gather(mod->schemas, "content_file"));
    json_add(answer, "built_in", content_read_built_in(mod->schemas));
    json_add(answer, "files", json_copy(attempt.files));
    struct problem problem;
    struct json *drafts = drafts_read(mod, &problem);
    if (drafts == NULL)
        add_problem(&attempt, &problem);
    json_add(answer, "drafts", drafts != NULL ? drafts : json_new_object());
    attempt_end(&attempt, mod, answer);
    return HTTP_OK;
}

static enum http_status keep(struct editor *editor, const struct json *request, struct json *answer)
{
    struct problem problem;
    struct json *faults = json_add_array(answer, "faults");
    if (drafts_keep(&editor->mod, json_get(request, "drafts"), &problem))
        return HTTP_OK;
    json_add_string(faults, NULL, problem.text);
    return HTTP_UNPROCESSABLE;
}

static enum http_status preview(struct editor *editor, const struct json *request,
                                struct json *answer)
{
    struct attempt attempt;
    attempt_begin(&attempt, &editor->mod, request);
    add_revision(answer, attempt.files);
    if (attempt.content != NULL) {
        json_add(answer, "jobs", insight_job_tree(attempt.content));
        json_add(answer, "ability",
                 insight_ability(attempt.content, json_get_string(request, "ability", "")));
        json_add(answer, "party", trying_party(attempt.content, json_get(request, "trial")));
    }
    attempt_end(&attempt, &editor->mod, answer);
    return HTTP_OK;
}

/* All that a change would do, since the game lets go of whatever names what is removed. There is no
 * `effects` while the mod has faults, before the change or after it. */
static enum http_status foresee(struct editor *editor, const struct json *request,
                                struct json *answer)
{
    const struct mod *mod = &editor->mod;
    struct attempt attempt;
    attempt_begin(&attempt, mod, request);
    const struct content *before = content_load(mod->schemas, mod->folder, NULL);
    if (before != NULL && attempt.content != NULL)
        json_add(answer, "effects", content_list_changes(before, attempt.content));
    content_release(before);
    attempt_end(&attempt, mod, answer);
    return HTTP_OK;
}

static enum http_status simulate(struct editor *editor, const struct json *request,
                                 struct json *answer)
{
    struct attempt attempt;
    attempt_begin(&attempt, &editor->mod, request);
    struct json *report = NULL;
    if (attempt.content != NULL) {
        struct problem problem;
        report = trying_simulate(attempt.content, json_get(request, "trial"), &problem);
        if (report != NULL)
            json_add(answer, "report", report);
        else
            add_problem(&attempt, &problem);
    }
    attempt_end(&attempt, &editor->mod, answer);
    return report != NULL ? HTTP_OK : HTTP_UNPROCESSABLE;
}

static enum http_status play(struct editor *editor, const struct json *request, struct json *answer)
{
    struct attempt attempt;
    attempt_begin(&attempt, &editor->mod, request);
    enum http_status status = HTTP_UNPROCESSABLE;
    if (attempt.content != NULL) {
        if (attempt.is_changed)
            json_set(attempt.files, attempt.changed.name, json_copy(attempt.changed.document));
        struct problem problem;
        char *link = trying_play(&editor->playtest, attempt.content, attempt.files,
                                 json_get(request, "trial"), &problem);
        if (link != NULL) {
            json_add_string(answer, "link", link);
            status = HTTP_OK;
        } else {
            add_problem(&attempt, &problem);
        }
        free(link);
    }
    attempt_end(&attempt, &editor->mod, answer);
    return status;
}

/* A mod that came with faults can be mended one entry at a time, but never made worse. */
static bool adds_no_fault(const struct mod *mod, const struct attempt *attempt)
{
    if (attempt->content != NULL)
        return true;
    struct buffer before = {0};
    content_release(content_load(mod->schemas, mod->folder, &before));
    bool is_old = before.length >= attempt->faults.length;
    for (const char *line = buffer_text(&attempt->faults); is_old && *line != '\0';) {
        size_t length = strcspn(line, "\n");
        is_old = memmem(before.data, before.length, line, length) != NULL;
        line += length + (line[length] == '\n');
    }
    buffer_free(&before);
    return is_old;
}

static enum http_status save(struct editor *editor, const struct json *request, struct json *answer)
{
    const struct mod *mod = &editor->mod;
    struct attempt attempt;
    attempt_begin(&attempt, mod, request);
    char revision[MOD_REVISION_SIZE];
    mod_revision(attempt.files, revision);

    enum http_status status = HTTP_UNPROCESSABLE;
    struct problem problem;
    if (strcmp(revision, json_get_string(request, "revision", "")) != 0) {
        status = HTTP_CONFLICT;
    } else if (attempt.is_changed && adds_no_fault(mod, &attempt)) {
        if (mod_write(mod, &attempt.changed, &problem)) {
            json_add_string(answer, "file", attempt.changed.name);
            status = HTTP_OK;
        } else {
            add_problem(&attempt, &problem);
        }
    }
    attempt_end(&attempt, mod, answer);
    return status;
}

const struct action editor_actions[] = {
    {"/api/open", open_mod},   {"/api/keep", keep},
    {"/api/preview", preview}, {"/api/foresee", foresee},
    {"/api/play", play},       {"/api/simulate", simulate},
    {"/api/save", save},       {0},
};
