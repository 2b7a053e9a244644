/* Writes and reads ages, errands, standings and the hall. */
#include "common/codec/golemist/long_game_stored.h"

#include "common/codec/golemist/stored.h"

static void write_hundredths(struct json *parent, const char *key, struct stats stats)
{
    struct json *object = json_add_object(parent, key);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (stats.of[stat] != 0)
            json_add_integer(object, stat_words[stat], stats.of[stat]);
    }
}

void golem_write_life(struct json *stored, const struct golem *golem)
{
    if (golem->age > 0)
        json_add_integer(stored, "age", golem->age);
    if (golem->fatigue > 0)
        json_add_integer(stored, "fatigue", golem->fatigue);
    if (golem->restorations > 0)
        json_add_integer(stored, "restorations", golem->restorations);
    if (golem->generation > 1) {
        json_add_integer(stored, "generation", golem->generation);
        write_hundredths(stored, "heritage", golem->heritage);
    }
    if (golem->heirloom[0])
        json_add_string(stored, "heirloom", golem->heirloom);
    if (golem->errand.id[0]) {
        struct json *errand = json_add_object(stored, "errand");
        json_add_string(errand, "id", golem->errand.id);
        json_add_integer(errand, "battles", golem->errand.battles);
        json_add_integer(errand, "gold", golem->errand.gold);
        json_add_integer(errand, "xp", golem->errand.xp);
        json_add_integer(errand, "jp", golem->errand.jp);
    }
}

static void write_ancestor(struct json *hall, const struct ancestor *ancestor)
{
    struct json *stored = json_add_object(hall, NULL);
    ancestor_add_record(stored, ancestor);
    if (!ancestor->has_core)
        return;
    struct json *core = json_add_object(stored, "core");
    write_hundredths(core, "heritage", ancestor->core);
    ancestor_add_abilities(core, ancestor);
}

void ancestor_add_record(struct json *object, const struct ancestor *ancestor)
{
    json_add_integer(object, "id", ancestor->id);
    json_add_string(object, "name", ancestor->name);
    json_add_string(object, "form", ancestor->form);
    json_add_integer(object, "level", ancestor->level);
    json_add_integer(object, "battles", ancestor->battles);
    json_add_integer(object, "generation", ancestor->generation);
}

void ancestor_add_abilities(struct json *object, const struct ancestor *ancestor)
{
    struct json *abilities = json_add_array(object, "abilities");
    for (int i = 0; i < CORE_MAX_ABILITIES && ancestor->abilities[i][0]; i++)
        json_add_string(abilities, NULL, ancestor->abilities[i]);
}

void golemist_write_legacy(struct json *stored, const struct golemist *golemist)
{
    if (golemist->standing_count > 0) {
        struct json *guilds = json_add_object(stored, "guilds");
        for (int i = 0; i < golemist->standing_count; i++)
            json_add_integer(guilds, golemist->standings[i].guild, golemist->standings[i].points);
    }
    if (golemist->ancestor_count > 0) {
        struct json *hall = json_add_array(stored, "hall");
        for (int i = 0; i < golemist->ancestor_count; i++)
            write_ancestor(hall, &golemist->hall[i]);
    }
}

/* A member that is left out is `least`. */
static bool read_optional(const struct json *object, const char *key, int least, int most,
                          int *number, struct problem *problem)
{
    *number = least;
    return !json_get(object, key) || stored_member(object, key, least, most, number, problem);
}

static bool read_hundredths(const struct json *object, struct stats *stats, struct problem *problem)
{
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int hundredths = 0;
        if (!read_optional(object, stat_words[stat], 0, INT16_MAX, &hundredths, problem))
            return false;
        stats->of[stat] = (int16_t)hundredths;
    }
    return true;
}

static bool read_errand(const struct json *stored, struct errand_progress *errand,
                        struct problem *problem)
{
    return !stored ||
           (stored_word(json_get_string(stored, "id", NULL), "errand", errand->id,
                        sizeof errand->id, problem) &&
            stored_member(stored, "battles", 0, GOLEM_MAX_AGE, &errand->battles, problem) &&
            stored_member(stored, "gold", 0, ERRAND_MAX_YIELD, &errand->gold, problem) &&
            stored_member(stored, "xp", 0, ERRAND_MAX_YIELD, &errand->xp, problem) &&
            stored_member(stored, "jp", 0, ERRAND_MAX_YIELD, &errand->jp, problem));
}

bool golem_read_life(const struct json *stored, struct golem *golem, struct problem *problem)
{
    const char *heirloom = json_get_string(stored, "heirloom", NULL);
    return read_optional(stored, "age", 0, GOLEM_MAX_AGE, &golem->age, problem) &&
           read_optional(stored, "fatigue", 0, GOLEM_MAX_AGE, &golem->fatigue, problem) &&
           read_optional(stored, "restorations", 0, GOLEM_MAX_AGE, &golem->restorations, problem) &&
           read_optional(stored, "generation", 1, GOLEM_MAX_AGE, &golem->generation, problem) &&
           read_hundredths(json_get(stored, "heritage"), &golem->heritage, problem) &&
           (!heirloom ||
            stored_word(heirloom, "heirloom", golem->heirloom, sizeof golem->heirloom, problem)) &&
           read_errand(json_get(stored, "errand"), &golem->errand, problem);
}

static bool read_core(const struct json *core, struct ancestor *ancestor, struct problem *problem)
{
    const struct json *abilities = json_get(core, "abilities");
    ancestor->has_core = core != NULL;
    if (json_count(abilities) > CORE_MAX_ABILITIES)
        return problem_set(problem, "A core remembers at most %d abilities.", CORE_MAX_ABILITIES);
    int place = 0;
    JSON_EACH (id, abilities) {
        if (!stored_word(json_string(id, NULL), "abilities", ancestor->abilities[place++],
                         WORKSHOP_ID_SIZE, problem))
            return false;
    }
    return read_hundredths(json_get(core, "heritage"), &ancestor->core, problem);
}

static bool read_ancestor(const struct json *stored, struct golemist *golemist,
                          struct problem *problem)
{
    int id = 0;
    if (!stored_member(stored, "id", 1, golemist->last_golem_id, &id, problem))
        return false;
    if (golemist->ancestor_count == GOLEMIST_MAX_ANCESTORS)
        return problem_set(problem, "The hall holds at most %d golems.", GOLEMIST_MAX_ANCESTORS);
    struct ancestor *ancestor = golemist_append_ancestor(golemist);
    ancestor->id = id;
    return stored_word(json_get_string(stored, "name", NULL), "name", ancestor->name,
                       sizeof ancestor->name, problem) &&
           stored_word(json_get_string(stored, "form", NULL), "form", ancestor->form,
                       sizeof ancestor->form, problem) &&
           stored_member(stored, "level", 1, GOLEM_MAX_LEVEL, &ancestor->level, problem) &&
           stored_member(stored, "battles", 0, GOLEMIST_MAX_BATTLES, &ancestor->battles, problem) &&
           stored_member(stored, "generation", 1, GOLEM_MAX_AGE, &ancestor->generation, problem) &&
           read_core(json_get(stored, "core"), ancestor, problem);
}

static bool read_standing(const struct json *stored, struct golemist *golemist,
                          struct problem *problem)
{
    struct guild_standing standing;
    return stored_word(json_key(stored), "guilds", standing.guild, sizeof standing.guild,
                       problem) &&
           stored_number(stored, standing.guild, 0, GUILD_MAX_STANDING, &standing.points,
                         problem) &&
           (golemist_set_standing(golemist, standing.guild, standing.points) ||
            problem_set(problem, "There are at most %d guilds.", GOLEMIST_MAX_GUILDS));
}

bool golemist_read_legacy(const struct json *stored, struct golemist *golemist,
                          struct problem *problem)
{
    JSON_EACH (standing, json_get(stored, "guilds")) {
        if (!read_standing(standing, golemist, problem))
            return false;
    }
    JSON_EACH (ancestor, json_get(stored, "hall")) {
        if (!read_ancestor(ancestor, golemist, problem))
            return false;
    }
    for (int place = 0; place < golemist->party_count; place++) {
        const struct golem *golem = golemist_find_golem(golemist, golemist->party[place]);
        if (golem->errand.id[0])
            return problem_set(problem, "%s cannot be both in the party and on an errand.",
                               golem->name);
    }
    return true;
}
