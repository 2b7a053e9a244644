/* Writes a Golemist in its stored form, and as an export. */
#include "common/codec/golemist/stored.h"

#include "common/codec/golemist/long_game_stored.h"

static void add_lessons(struct json *record, const char *key, const struct golem *golem, int job,
                        bool boosts)
{
    struct json *lessons = json_add_object(record, key);
    for (int i = 0; i < golem->learned_count; i++) {
        const struct learned *learned = &golem->learned[i];
        if (learned->job == job && learned->is_boost == boosts)
            json_add_integer(lessons, learned->id, learned->jp_paid);
    }
}

static void add_golem(struct json *golems, const struct golem *golem)
{
    struct json *stored = json_add_object(golems, NULL);
    json_add_integer(stored, "id", golem->id);
    json_add_string(stored, "name", golem->name);
    json_add_string(stored, "form", golem->form);
    json_add_integer(stored, "level", golem->level);
    json_add_integer(stored, "xp", golem->xp);
    json_add_integer(stored, "battles", golem->battles);
    json_add_string(stored, "job", golem->job);
    struct json *jobs = json_add_object(stored, "jobs");
    for (int job = 0; job < golem->job_count; job++) {
        struct json *record = json_add_object(jobs, golem->jobs[job].id);
        json_add_integer(record, "jp_earned", golem->jobs[job].jp_earned);
        add_lessons(record, "abilities", golem, job, false);
        add_lessons(record, "boosts", golem, job, true);
    }
    golem_add_equipment(stored, golem);
    golem_write_life(stored, golem);
}

void golem_add_equipment(struct json *object, const struct golem *golem)
{
    struct json *gear = json_add_object(object, "gear");
    for (int slot = 0; slot < GEAR_SLOT_COUNT; slot++)
        json_add_integer(gear, gear_slot_words[slot], golem->gear[slot]);
    struct json *rings = json_add_array(object, "rings");
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++)
        json_add_string(rings, NULL, golem->rings[slot][0] ? golem->rings[slot] : NULL);
}

void golemist_add_party(struct json *object, const struct golemist *golemist)
{
    struct json *party = json_add_array(object, "party");
    for (int place = 0; place < golemist->party_count; place++)
        json_add_integer(party, NULL, golemist->party[place]);
}

void golemist_add_belongings(struct json *object, const struct golemist *golemist)
{
    json_add_integer(object, "gold", golemist->gold);
    json_add_integer(object, "battles", golemist->battles);
    struct json *tags = json_add_array(object, "tags");
    for (int i = 0; i < golemist->tag_count; i++)
        json_add_string(tags, NULL, golemist->tags[i].word);
    struct json *items = json_add_object(object, "items");
    for (int i = 0; i < golemist->stack_count; i++)
        json_add_integer(items, golemist->stacks[i].id, golemist->stacks[i].count);
    golemist_add_party(object, golemist);
}

static void add_golemist(struct json *document, const struct golemist *golemist)
{
    golemist_add_belongings(document, golemist);
    json_add_integer(document, "last_golem_id", golemist->last_golem_id);
    struct json *golems = json_add_array(document, "golems");
    for (int i = 0; i < golemist->golem_count; i++)
        add_golem(golems, &golemist->golems[i]);
    golemist_write_legacy(document, golemist);
}

struct json *golemist_to_stored(const struct golemist *golemist)
{
    struct json *stored = json_new_object();
    json_add_integer(stored, "version", GOLEMIST_FORMAT_VERSION);
    add_golemist(stored, golemist);
    return stored;
}

struct json *golemist_to_export(const struct golemist *golemist, const char *name)
{
    struct json *document = json_new_object();
    json_add_string(document, "format", GOLEMIST_EXPORT_FORMAT);
    json_add_integer(document, "version", GOLEMIST_FORMAT_VERSION);
    json_add_string(document, "name", name);
    add_golemist(document, golemist);
    return document;
}
