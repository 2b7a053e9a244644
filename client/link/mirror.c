/* The client's copy of what the server knows. */
#include "client/link/mirror.h"

#include <stdlib.h>
#include <string.h>

#include "client/link/link.h"
#include "common/base/memory.h"
#include "common/json/json.h"

enum part_name {
    CONTENT,
    GOLEMIST,
    ROOM,
    PART_COUNT
};

struct part {
    struct mirror *mirror;
    struct json *value;
    int fetches; /* under way */
};

struct mirror {
    struct link *link;
    void (*changed)(void *context);
    void *context;
    struct part parts[PART_COUNT];
    bool loaded;
    bool out_of_touch;
};

static void replace(struct part *part, const struct json *value)
{
    json_free(part->value);
    part->value = value != NULL ? json_copy(value) : NULL;
    part->mirror->changed(part->mirror->context);
}

static void on_fetched(void *context, const struct link_reply *reply)
{
    struct part *part = context;
    part->fetches--;
    if (reply->result != NULL || strcmp(reply->reason, "not_in_room") == 0) {
        replace(part, reply->result);
    } else {
        part->mirror->changed(part->mirror->context);
    }
}

static void fetch(struct mirror *mirror, enum part_name name)
{
    static const char *const methods[] = {
        [CONTENT] = "content.get", [GOLEMIST] = "golemist.get", [ROOM] = "room.get"};
    mirror->parts[name].fetches++;
    link_call(mirror->link, methods[name], NULL, on_fetched, &mirror->parts[name]);
}

static void on_notified(void *context, const char *method, const struct json *params)
{
    struct mirror *mirror = context;
    if (strcmp(method, "room.updated") == 0) {
        replace(&mirror->parts[ROOM], params);
    } else if (strcmp(method, "room.left") == 0) {
        replace(&mirror->parts[ROOM], NULL);
    } else if (mirror->loaded && strcmp(method, "battle.events") == 0 &&
               json_type(json_get(params, "result")) == JSON_OBJECT) {
        fetch(mirror, GOLEMIST); /* the rewards have been paid */
    }
}

static void on_link_changed(void *context)
{
    struct mirror *mirror = context;
    bool ready = link_state(mirror->link) == LINK_READY;
    if (ready && mirror->out_of_touch && mirror->loaded) {
        mirror_load(mirror);
    }
    mirror->out_of_touch = !ready;
}

struct mirror *mirror_create(struct link *link, void (*changed)(void *context), void *context)
{
    static const struct link_listener listener = {on_notified, on_link_changed};
    struct mirror *mirror = memory_allocate(sizeof *mirror);
    *mirror = (struct mirror){.link = link, .changed = changed, .context = context};
    for (size_t i = 0; i < PART_COUNT; i++) {
        mirror->parts[i].mirror = mirror;
    }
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
    fetch(mirror, CONTENT);
    fetch(mirror, GOLEMIST);
    fetch(mirror, ROOM);
}

void mirror_clear(struct mirror *mirror)
{
    mirror->loaded = false;
    for (size_t i = 0; i < PART_COUNT; i++) {
        link_forget(mirror->link, &mirror->parts[i]);
        json_free(mirror->parts[i].value);
        mirror->parts[i] = (struct part){.mirror = mirror};
    }
}

void mirror_refresh_golemist(struct mirror *mirror)
{
    fetch(mirror, GOLEMIST);
}

void mirror_refresh_room(struct mirror *mirror)
{
    fetch(mirror, ROOM);
}

bool mirror_busy(const struct mirror *mirror)
{
    const struct part *parts = mirror->parts;
    return parts[CONTENT].fetches + parts[GOLEMIST].fetches + parts[ROOM].fetches > 0;
}

const struct json *mirror_content(const struct mirror *mirror)
{
    return mirror->parts[CONTENT].value;
}

const struct json *mirror_golemist(const struct mirror *mirror)
{
    return mirror->parts[GOLEMIST].value;
}

const struct json *mirror_room(const struct mirror *mirror)
{
    return mirror->parts[ROOM].value;
}

const struct json *mirror_find(const struct mirror *mirror, const char *list, const char *id)
{
    JSON_EACH (entry, json_get(mirror_content(mirror), list)) {
        if (id != NULL && strcmp(json_get_string(entry, "id", ""), id) == 0) {
            return entry;
        }
    }
    return NULL;
}

const char *mirror_name(const struct mirror *mirror, const char *list, const char *id)
{
    return json_get_string(mirror_find(mirror, list, id), "name", id != NULL ? id : "");
}
