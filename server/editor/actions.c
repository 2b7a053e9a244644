/* Reads, tries out and saves a mod, always through the loader that the server itself uses. */
#include "server/editor/actions.h"

#include <stdlib.h>
#include <string.h>

#include "server/editor/insights.h"

/* The mod as it would be after the request's change, if it has one. */
struct attempt {
    struct json *files; /* as they are on disk */
    struct draft_file draft;
    bool is_drafted;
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
    attempt->is_drafted = mod_draft(mod, attempt->files, change, &attempt->draft, &problem);
    struct content_edit edit = {attempt->draft.name, attempt->draft.document};
    if (attempt->is_drafted)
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
    draft_file_free(&attempt->draft);
    json_free(attempt->files);
}

static void add_revision(struct json *answer, const struct json *files)
{
    char revision[MOD_REVISION_SIZE];
    mod_revision(files, revision);
    json_add_string(answer, "revision", revision);
}

static enum http_status open_mod(const struct mod *mod, const struct json *request,
                                 struct json *answer)
{
    struct attempt attempt;
    attempt_begin(&attempt, mod, request);
    add_revision(answer, attempt.files);
    json_add(answer, "definitions", schemas_gather(mod->schemas, "content_file"));
    json_add(answer, "built_in", content_read_built_in(mod->schemas));
    json_add(answer, "files", json_copy(attempt.files));
    attempt_end(&attempt, mod, answer);
    return HTTP_OK;
}

static enum http_status preview(const struct mod *mod, const struct json *request,
                                struct json *answer)
{
    struct attempt attempt;
    attempt_begin(&attempt, mod, request);
    add_revision(answer, attempt.files);
    if (attempt.content != NULL) {
        json_add(answer, "jobs", insight_job_tree(attempt.content));
        json_add(answer, "ability",
                 insight_ability(attempt.content, json_get_string(request, "ability", "")));
    }
    attempt_end(&attempt, mod, answer);
    return HTTP_OK;
}

static enum http_status simulate(const struct mod *mod, const struct json *request,
                                 struct json *answer)
{
    struct attempt attempt;
    attempt_begin(&attempt, mod, request);
    struct json *report = NULL;
    if (attempt.content != NULL) {
        struct problem problem;
        report = insight_trial(attempt.content, json_get(request, "trial"), &problem);
        if (report != NULL)
            json_add(answer, "report", report);
        else
            buffer_format(&attempt.faults, "%s\n", problem.text);
    }
    attempt_end(&attempt, mod, answer);
    return report != NULL ? HTTP_OK : HTTP_UNPROCESSABLE;
}

/* A mod that came with faults can be mended one entry at a time, but never made worse. */
static bool adds_no_fault(const struct mod *mod, const struct attempt *attempt)
{
    if (attempt->content != NULL)
        return true;
    struct buffer before = {0};
    content_release(content_load(mod->schemas, mod->folder, &before));
    bool is_old = before.length > attempt->faults.length;
    for (const char *line = buffer_text(&attempt->faults); is_old && *line != '\0';) {
        size_t length = strcspn(line, "\n");
        is_old = memmem(before.data, before.length, line, length) != NULL;
        line += length + (line[length] == '\n');
    }
    buffer_free(&before);
    return is_old;
}

static enum http_status save(const struct mod *mod, const struct json *request, struct json *answer)
{
    struct attempt attempt;
    attempt_begin(&attempt, mod, request);
    char revision[MOD_REVISION_SIZE];
    mod_revision(attempt.files, revision);

    enum http_status status = HTTP_UNPROCESSABLE;
    struct problem problem;
    if (strcmp(revision, json_get_string(request, "revision", "")) != 0) {
        status = HTTP_CONFLICT;
    } else if (attempt.is_drafted && adds_no_fault(mod, &attempt)) {
        if (mod_write(mod, &attempt.draft, &problem)) {
            json_add_string(answer, "file", attempt.draft.name);
            status = HTTP_OK;
        } else {
            buffer_format(&attempt.faults, "%s\n", problem.text);
        }
    }
    attempt_end(&attempt, mod, answer);
    return status;
}

const struct action editor_actions[] = {
    {"/api/open", open_mod},
    {"/api/preview", preview},
    {"/api/simulate", simulate},
    {"/api/save", save},
    {0},
};
