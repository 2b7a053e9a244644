/* The lists that outlast any golem: the hall, and the standing with each guild. */
#include <string.h>

#include "common/rules/workshop/golemist.h"
#include "common/rules/workshop/list.h"

static struct guild_standing *find_standing(const struct golemist *golemist, const char *guild_id)
{
    for (int i = 0; i < golemist->standing_count; i++)
        if (strcmp(golemist->standings[i].guild, guild_id) == 0)
            return &golemist->standings[i];
    return NULL;
}

int golemist_standing(const struct golemist *golemist, const char *guild_id)
{
    const struct guild_standing *standing = find_standing(golemist, guild_id);
    return standing ? standing->points : 0;
}

bool golemist_set_standing(struct golemist *golemist, const char *guild_id, int points)
{
    struct guild_standing *standing = find_standing(golemist, guild_id);
    if (!standing) {
        if (golemist->standing_count == GOLEMIST_MAX_GUILDS)
            return false;
        golemist->standings =
            list_grow(golemist->standings, &golemist->standing_count, sizeof *standing);
        standing = &golemist->standings[golemist->standing_count - 1];
        text_copy(standing->guild, sizeof standing->guild, guild_id);
    }
    standing->points = points;
    return true;
}

struct ancestor *golemist_find_ancestor(const struct golemist *golemist, int64_t id)
{
    for (int i = 0; i < golemist->ancestor_count; i++)
        if (golemist->hall[i].id == id)
            return &golemist->hall[i];
    return NULL;
}

bool ancestor_remembers(const struct ancestor *ancestor, const char *ability_id)
{
    for (int i = 0; i < ancestor->ability_count; i++)
        if (strcmp(ancestor->abilities[i], ability_id) == 0)
            return true;
    return false;
}

static int first_to_forget(const struct golemist *golemist)
{
    for (int i = 0; i < golemist->ancestor_count; i++)
        if (!golemist->hall[i].has_core)
            return i;
    return 0;
}

struct ancestor *golemist_append_ancestor(struct golemist *golemist)
{
    if (golemist->ancestor_count == GOLEMIST_MAX_ANCESTORS)
        list_remove(golemist->hall, &golemist->ancestor_count, sizeof(struct ancestor),
                    first_to_forget(golemist));
    golemist->hall = list_grow(golemist->hall, &golemist->ancestor_count, sizeof(struct ancestor));
    return &golemist->hall[golemist->ancestor_count - 1];
}
