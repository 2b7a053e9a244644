/* The client's copy of what the server knows. */
#include "client/link/mirror.h"

#include <stdlib.h>
#include <string.h>

#include "client/link/link.h"
#include "common/base/memory.h"
#include "common/json/json.h"

enum {
    MAX_LOG_LINES = 60
};

struct part {
    struct mirror *mirror;
    struct json *value;
    int fetches; /* under way */
};

struct mirror {
    struct link *link;
    void (*changed)(void *context, enum mirror_part part);
    void *context;
    struct part parts[MIRROR_PART_COUNT];
    bool loaded;
    bool out_of_touch;
};

static void announce(const struct part *part)
{
    const struct mirror *mirror = part->mirror;
    mirror->changed(mirror->context, (enum mirror_part)(part - mirror->parts));
}

static void replace(struct part *part, const struct json *value)
{
    json_free(part->value);
    part->value = value != NULL ? json_copy(value) : NULL;
    announce(part);
}

static void follow_expedition(struct part *part, const struct json *update)
{
    bool is_same = json_equal(json_get(part->value, "expedition"), json_get(update, "expedition"));
    const struct json *logs[] = {is_same ? json_get(part->value, "log") : NULL,
                                 json_get(update, "log")};
    size_t count = json_count(logs[0]) + json_count(logs[1]);
    struct json *log = json_new_array();
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        JSON_EACH (line, logs[i])
            if (count-- <= MAX_LOG_LINES)
                json_add(log, NULL, json_copy(line));
    }
    json_free(part->value);
    part->value = json_type(update) == JSON_OBJECT ? json_copy(update) : json_new_object();
    json_set(part->value, "log", log);
    announce(part);
}

static void on_fetched(void *context, const struct link_reply *reply)
{
    struct part *part = context;
    part->fetches--;
    if (reply->result != NULL && part == &part->mirror->parts[MIRROR_EXPEDITION])
        follow_expedition(part, reply->result);
    else if (reply->result != NULL || strcmp(reply->reason, "not_in_room") == 0 ||
             strcmp(reply->reason, "not_on_expedition") == 0)
        replace(part, reply->result);
    else
        announce(part);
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
        replace(&mirror->parts[MIRROR_ROOM], params);
    } else if (strcmp(method, "room.left") == 0) {
        replace(&mirror->parts[MIRROR_ROOM], NULL);
    } else if (strcmp(method, "expedition.updated") == 0) {
        follow_expedition(&mirror->parts[MIRROR_EXPEDITION], params);
        if (mirror->loaded && strcmp(json_get_string(params, "state", ""), "over") == 0)
            fetch(mirror, MIRROR_GOLEMIST); /* what was carried has been banked */
    } else if (mirror->loaded && strcmp(method, "content.changed") == 0) {
        mirror_load(mirror);
    } else if (mirror->loaded && strcmp(method, "battle.events") == 0 &&
               json_type(json_get(params, "result")) == JSON_OBJECT) {
        fetch(mirror, MIRROR_GOLEMIST); /* the rewards have been paid */
    }
}

static void on_link_changed(void *context)
{
    struct mirror *mirror = context;
    bool ready = link_state(mirror->link) == LINK_READY;
    if (ready && mirror->out_of_touch && mirror->loaded)
        mirror_load(mirror);
    mirror->out_of_touch = !ready;
}

struct mirror *mirror_create(struct link *link,
                             void (*changed)(void *context, enum mirror_part part), void *context)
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
    free(mirror);
}

void mirror_load(struct mirror *mirror)
{
    mirror->loaded = true;
    fetch(mirror, MIRROR_CONTENT);
    fetch(mirror, MIRROR_GOLEMIST);
    fetch(mirror, MIRROR_ROOM);
    /* A login pushes an expedition that goes on, but says nothing of one that has ended. */
    if (mirror_expedition(mirror) != NULL)
        fetch(mirror, MIRROR_EXPEDITION);
}

void mirror_clear(struct mirror *mirror)
{
    mirror->loaded = false;
    for (size_t i = 0; i < MIRROR_PART_COUNT; i++) {
        link_forget(mirror->link, &mirror->parts[i]);
        json_free(mirror->parts[i].value);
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

const struct json *mirror_content(const struct mirror *mirror)
{
    return mirror->parts[MIRROR_CONTENT].value;
}

const struct json *mirror_golemist(const struct mirror *mirror)
{
    return mirror->parts[MIRROR_GOLEMIST].value;
}

const struct json *mirror_room(const struct mirror *mirror)
{
    return mirror->parts[MIRROR_ROOM].value;
}

const struct json *mirror_expedition(const struct mirror *mirror)
{
    return mirror->parts[MIRROR_EXPEDITION].value;
}

static const struct json *find_in(const struct mirror *mirror, const char *list, const char *id)
{
    JSON_EACH (entry, json_get(mirror_content(mirror), list))
        if (id != NULL && strcmp(json_get_string(entry, "id", ""), id) == 0)
            return entry;
    return NULL;
}

const struct json *mirror_find(const struct mirror *mirror, const char *list, const char *id)
{
    const struct json *entry = find_in(mirror, list, id);
    return entry == NULL && strcmp(list, "stages") == 0 ? find_in(mirror, "side_quests", id)
                                                        : entry;
}

const char *mirror_name(const struct mirror *mirror, const char *list, const char *id)
{
    return json_get_string(mirror_find(mirror, list, id), "name", id != NULL ? id : "");
}
