/* The client's copy of what the server knows. */
#include "client/link/mirror.h"

#include <stdlib.h>
#include <string.h>

#include "client/link/decoded.h"
#include "client/link/link.h"
#include "common/base/memory.h"

enum {
    MAX_LOG_LINES = 60
};

struct part {
    struct mirror *mirror;
    struct decoded decoded;
    int fetches; /* under way */
};

struct mirror {
    struct link *link;
    mirror_changed_fn *changed;
    void *context;
    struct schemas *schemas;
    const struct content *content;
    struct part parts[MIRROR_PART_COUNT];
    char *followed; /* or NULL */
    bool loaded;
    bool out_of_touch;
};

static bool take_content(struct mirror *mirror, const struct json *json, struct problem *problem)
{
    if (mirror->schemas == NULL)
        mirror->schemas = schemas_load();
    struct buffer faults = {0};
    const struct content *content = content_from_json(mirror->schemas, json, &faults);
    if (content != NULL) {
        content_release(mirror->content);
        mirror->content = content;
    } else {
        problem_describe(problem,
                         "The arena may be of a later release, so update the game. In %.*s",
                         (int)strcspn(buffer_text(&faults), "\n"), buffer_text(&faults));
    }
    buffer_free(&faults);
    return content != NULL;
}

/* An update has only the new lines of the log, so the earlier ones are put before them. */
static bool take_expedition(struct decoded *kept, const struct json *json, struct problem *problem)
{
    struct decoded update = {0};
    if (!decoded_set(&update, SHAPE(expedition_view), json, problem))
        return false;
    struct expedition_view *new = update.value;
    const struct expedition_view *old = kept->value;
    int old_count = old != NULL && old->expedition == new->expedition ? old->log_count : 0;
    int total = old_count + new->log_count;
    struct log_entry_view *log = NULL;
    int count = 0;
    for (int i = total > MAX_LOG_LINES ? total - MAX_LOG_LINES : 0; i < total; i++) {
        const struct log_entry_view *line = i < old_count ? &old->log[i] : &new->log[i - old_count];
        REGION_APPEND(
            &update.memory, log, count,
            (struct log_entry_view){line->type, region_copy_text(&update.memory, line->text)});
    }
    new->log = log;
    new->log_count = count;
    decoded_clear(kept);
    *kept = update;
    return true;
}

/* With NULL, the part is gone. */
static void replace(struct mirror *mirror, enum mirror_part name, const struct json *json)
{
    struct decoded *decoded = &mirror->parts[name].decoded;
    struct problem problem;
    bool is_read = true;
    if (json == NULL)
        decoded_clear(decoded);
    else if (name == MIRROR_CONTENT)
        is_read = take_content(mirror, json, &problem);
    else if (name == MIRROR_EXPEDITION)
        is_read = take_expedition(decoded, json, &problem);
    else
        is_read = decoded_set(
            decoded, name == MIRROR_ROOM ? SHAPE(room_view) : SHAPE(golemist_view), json, &problem);
    mirror->changed(mirror->context, name, is_read ? NULL : problem.text);
}

static void on_fetched(void *context, const struct link_reply *reply)
{
    struct part *part = context;
    struct mirror *mirror = part->mirror;
    enum mirror_part name = (enum mirror_part)(part - mirror->parts);
    part->fetches--;
    if (reply->result != NULL || strcmp(reply->reason, "not_in_room") == 0 ||
        strcmp(reply->reason, "not_on_expedition") == 0)
        replace(mirror, name, reply->result);
    else
        mirror->changed(mirror->context, name, NULL);
}

static void fetch(struct mirror *mirror, enum mirror_part name)
{
    static const char *const methods[] = {[MIRROR_CONTENT] = "content.get",
                                          [MIRROR_GOLEMIST] = "golemist.get",
                                          [MIRROR_ROOM] = "room.get",
                                          [MIRROR_EXPEDITION] = "expedition.get"};
    mirror->parts[name].fetches++;
    link_call(mirror->link, methods[name], NULL, on_fetched, &mirror->parts[name]);
}

static void on_notified(void *context, const char *method, const struct json *params)
{
    struct mirror *mirror = context;
    if (strcmp(method, "room.updated") == 0) {
        replace(mirror, MIRROR_ROOM, params);
    } else if (strcmp(method, "room.left") == 0) {
        replace(mirror, MIRROR_ROOM, NULL);
    } else if (strcmp(method, "expedition.updated") == 0) {
        replace(mirror, MIRROR_EXPEDITION, params);
        if (mirror->loaded && mirror_expedition(mirror) != NULL &&
            mirror_expedition(mirror)->state == EXPEDITION_OVER)
            fetch(mirror, MIRROR_GOLEMIST); /* what was carried has been banked */
    } else if (mirror->loaded && strcmp(method, "content.changed") == 0) {
        mirror_load(mirror);
    } else if (mirror->loaded && strcmp(method, "battle.events") == 0 &&
               json_type(json_get(params, "result")) == JSON_OBJECT) {
        fetch(mirror, MIRROR_GOLEMIST); /* the rewards have been paid */
    }
}

static void call_about_followed(struct mirror *mirror, const char *method)
{
    if (mirror->followed != NULL) {
        struct json *params = json_new_object();
        json_add_string(params, "name", mirror->followed);
        link_call(mirror->link, method, params, NULL, NULL);
    }
}

void mirror_follow(struct mirror *mirror, const char *name)
{
    call_about_followed(mirror, "battle.unfollow");
    free(mirror->followed);
    mirror->followed = name != NULL ? memory_copy_text(name) : NULL;
    call_about_followed(mirror, "battle.follow");
}

const char *mirror_followed(const struct mirror *mirror)
{
    return mirror->followed;
}

static void on_link_changed(void *context)
{
    struct mirror *mirror = context;
    bool ready = link_state(mirror->link) == LINK_READY;
    if (ready && mirror->out_of_touch && mirror->loaded) {
        mirror_load(mirror);
        call_about_followed(mirror, "battle.follow");
    }
    mirror->out_of_touch = !ready;
}

struct mirror *mirror_create(struct link *link, mirror_changed_fn *changed, void *context)
{
    static const struct link_listener listener = {on_notified, on_link_changed};
    struct mirror *mirror = memory_allocate(sizeof *mirror);
    *mirror = (struct mirror){.link = link, .changed = changed, .context = context};
    for (size_t i = 0; i < MIRROR_PART_COUNT; i++)
        mirror->parts[i].mirror = mirror;
    link_listen(link, &listener, mirror);
    return mirror;
}

void mirror_destroy(struct mirror *mirror)
{
    mirror_clear(mirror);
    link_forget(mirror->link, mirror);
    schemas_free(mirror->schemas);
    free(mirror);
}

void mirror_load(struct mirror *mirror)
{
    mirror->loaded = true;
    fetch(mirror, MIRROR_CONTENT);
    fetch(mirror, MIRROR_GOLEMIST);
    fetch(mirror, MIRROR_ROOM);
    /* A login pushes an expedition that goes on, but says nothing of one that has ended. */
    mirror_refresh_expedition(mirror);
}

void mirror_refresh_expedition(struct mirror *mirror)
{
    if (mirror_expedition(mirror) != NULL)
        fetch(mirror, MIRROR_EXPEDITION);
}

void mirror_clear(struct mirror *mirror)
{
    mirror->loaded = false;
    free(mirror->followed);
    mirror->followed = NULL;
    content_release(mirror->content);
    mirror->content = NULL;
    for (size_t i = 0; i < MIRROR_PART_COUNT; i++) {
        link_forget(mirror->link, &mirror->parts[i]);
        decoded_clear(&mirror->parts[i].decoded);
        mirror->parts[i] = (struct part){.mirror = mirror};
    }
}

void mirror_refresh_golemist(struct mirror *mirror)
{
    fetch(mirror, MIRROR_GOLEMIST);
}

void mirror_refresh_room(struct mirror *mirror)
{
    fetch(mirror, MIRROR_ROOM);
}

bool mirror_busy(const struct mirror *mirror)
{
    for (size_t i = 0; i < MIRROR_PART_COUNT; i++)
        if (mirror->parts[i].fetches > 0)
            return true;
    return false;
}

const struct content *mirror_content(const struct mirror *mirror)
{
    static const struct battle_definitions no_definitions;
    static const struct content empty = {.definitions = &no_definitions,
                                         .catalogue.definitions = &no_definitions};
    return mirror->content != NULL ? mirror->content : &empty;
}

const struct golemist_view *mirror_golemist(const struct mirror *mirror)
{
    static const struct golemist_view nobody = {.name = ""};
    const struct golemist_view *golemist = mirror->parts[MIRROR_GOLEMIST].decoded.value;
    return golemist != NULL ? golemist : &nobody;
}

const struct room_view *mirror_room(const struct mirror *mirror)
{
    return mirror->parts[MIRROR_ROOM].decoded.value;
}

const struct expedition_view *mirror_expedition(const struct mirror *mirror)
{
    return mirror->parts[MIRROR_EXPEDITION].decoded.value;
}
