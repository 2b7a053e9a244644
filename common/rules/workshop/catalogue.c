/* Look-ups in the catalogue. Its lists are a few dozen long, so they are simply walked. */
#include "common/rules/workshop/catalogue.h"

#include <stddef.h>
#include <string.h>

const char *const gear_slot_words[] = {[GEAR_WEAPON] = "weapon", [GEAR_ARMOR] = "armor", NULL};
const char *const lesson_kind_words[] = {"ability", "boost", "skill", NULL};
const char *const loadout_part_words[] = {"second_job", "weapon", "reaction", "passive",
                                          "movement",   "extra",  NULL};

/* Every kind of entry begins with its id, and C lets a struct be read as its first member. */
static const void *find_entry(const void *entries, int count, size_t entry_size, const char *id)
{
    for (int i = 0; i < count; i++) {
        const void *entry = (const char *)entries + (size_t)i * entry_size;
        if (strcmp(*(const char *const *)entry, id) == 0)
            return entry;
    }
    return NULL;
}

const struct form *catalogue_find_form(const struct catalogue *catalogue, const char *id)
{
    return find_entry(catalogue->forms, catalogue->form_count, sizeof(struct form), id);
}

const struct job *catalogue_find_job(const struct catalogue *catalogue, const char *id)
{
    return find_entry(catalogue->jobs, catalogue->job_count, sizeof(struct job), id);
}

const struct boost *catalogue_find_boost(const struct catalogue *catalogue, const char *id)
{
    return find_entry(catalogue->boosts, catalogue->boost_count, sizeof(struct boost), id);
}

const struct skill *catalogue_find_skill(const struct catalogue *catalogue, const char *id)
{
    return find_entry(catalogue->skills, catalogue->skill_count, sizeof(struct skill), id);
}

const struct weapon *catalogue_find_weapon(const struct catalogue *catalogue, const char *id)
{
    return find_entry(catalogue->weapons, catalogue->weapon_count, sizeof(struct weapon), id);
}

const struct ring *catalogue_find_ring(const struct catalogue *catalogue, const char *id)
{
    return find_entry(catalogue->rings, catalogue->ring_count, sizeof(struct ring), id);
}

const struct consumable *catalogue_find_consumable(const struct catalogue *catalogue,
                                                   const char *id)
{
    return find_entry(catalogue->consumables, catalogue->consumable_count,
                      sizeof(struct consumable), id);
}

const struct milestone *catalogue_find_milestone(const struct catalogue *catalogue, const char *id)
{
    return find_entry(catalogue->milestones, catalogue->milestone_count, sizeof(struct milestone),
                      id);
}

const struct boon *long_game_find_boon(const struct long_game *game, enum boon_kind kind,
                                       const char *id)
{
    return find_entry(game->boons[kind], game->boon_counts[kind], sizeof(struct boon), id);
}

const struct errand *long_game_find_errand(const struct long_game *game, const char *id)
{
    return find_entry(game->errands, game->errand_count, sizeof(struct errand), id);
}

const struct oil *long_game_find_oil(const struct long_game *game, const char *id)
{
    return find_entry(game->oils, game->oil_count, sizeof(struct oil), id);
}

const struct guild *long_game_find_guild(const struct long_game *game, const char *id)
{
    return find_entry(game->guilds, game->guild_count, sizeof(struct guild), id);
}

const struct consumable *catalogue_consumable_of(const struct catalogue *catalogue,
                                                 const struct item *item)
{
    for (int i = 0; i < catalogue->consumable_count; i++) {
        const struct consumable *consumable = &catalogue->consumables[i];
        for (int grade = 0; grade < consumable->grade_count; grade++) {
            /* By id: a battle that was recovered has definitions of its own. */
            if (strcmp(consumable->grades[grade].item->ability.id, item->ability.id) == 0)
                return consumable;
        }
    }
    return NULL;
}

enum gear_slot gear_find_slot(const char *id)
{
    enum gear_slot slot = 0;
    while (slot < GEAR_SLOT_COUNT && strcmp(gear_slot_words[slot], id) != 0)
        slot++;
    return slot;
}

const struct consumable_grade *consumable_grade_at(const struct consumable *consumable, int level)
{
    int grade = consumable->grade_count - 1;
    while (grade > 0 && consumable->grades[grade].level > level)
        grade--;
    return &consumable->grades[grade];
}

const struct lesson *job_find_lesson(const struct job *job, const char *id)
{
    for (int i = 0; i < job->lesson_count; i++)
        if (strcmp(lesson_id(&job->lessons[i]), id) == 0)
            return &job->lessons[i];
    return NULL;
}

enum lesson_kind lesson_kind(const struct lesson *lesson)
{
    if (lesson->skill)
        return LESSON_SKILL;
    return lesson->ability ? LESSON_ABILITY : LESSON_BOOST;
}

/* The member of whichever of the three the lesson is. */
#define LESSON_MEMBER(lesson, member)              \
    ((lesson)->ability ? (lesson)->ability->member \
     : (lesson)->boost ? (lesson)->boost->member   \
                       : (lesson)->skill->member)

const char *lesson_id(const struct lesson *lesson)
{
    return LESSON_MEMBER(lesson, id);
}

const char *lesson_name(const struct lesson *lesson)
{
    return LESSON_MEMBER(lesson, name);
}

int lesson_jp_cost(const struct lesson *lesson)
{
    int cost = LESSON_MEMBER(lesson, jp_cost);
    return cost > LESSON_MIN_JP ? cost : LESSON_MIN_JP;
}
