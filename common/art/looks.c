#include "common/art/looks.h"

#include <stdio.h>
#include <string.h>

/* Adds "KIND:ID" as a layer, if there is such a picture. */
static bool add(const struct art *art, struct look *look, const char *kind, const char *id)
{
    char picture[LOOK_SIZE];
    snprintf(picture, sizeof picture, "%s:%s", kind, id ? id : "");
    size_t used = strlen(look->text);
    if (!art_has(art, picture) || used + 1 + strlen(picture) >= sizeof look->text)
        return false;
    snprintf(look->text + used, sizeof look->text - used, "%s%s", used > 0 ? "+" : "", picture);
    return true;
}

struct look look_of_golem(const struct art *art, struct character golem)
{
    struct look look = {""};
    if (!add(art, &look, "form", golem.id)) {
        add(art, &look, "form", "any");
        add(art, &look, "element", golem.element);
    }
    add(art, &look, "trim", (char[]){(char)('0' + golem.trim), '\0'});
    if (golem.job && !add(art, &look, "job", golem.job))
        add(art, &look, "outfit", golem.role);
    return look;
}

struct look look_of_enemy(const struct art *art, struct character enemy)
{
    struct look look = {""};
    for (int phase = enemy.phase; phase > 0; phase--) {
        char id[LOOK_SIZE];
        snprintf(id, sizeof id, "%s:%d", enemy.id ? enemy.id : "", phase);
        if (add(art, &look, "enemy", id))
            return look;
    }
    if (!add(art, &look, "enemy", enemy.id)) {
        if (!add(art, &look, "role", enemy.role))
            add(art, &look, "role", "striker");
        add(art, &look, "element", enemy.element);
    }
    return look;
}

static const char *nearest_terrain(struct footing footing)
{
    if (footing.blocks_movement)
        return footing.blocks_sight ? "wall" : "chasm";
    return footing.is_hazard      ? "embers"
           : footing.blocks_sight ? "reeds"
           : footing.is_rough     ? "rubble"
                                  : "floor";
}

struct look look_of_terrain(const struct art *art, const char *id, struct footing footing)
{
    return look_of(art, "terrain", id, nearest_terrain(footing));
}

struct look look_of(const struct art *art, const char *kind, const char *id, const char *other)
{
    struct look look = {""}, stem;
    snprintf(stem.text, sizeof stem.text, "%s", id ? id : "");
    char *grade = strrchr(stem.text, '_');
    if (grade && strspn(grade + 1, "0123456789") == strlen(grade + 1))
        *grade = '\0';
    if (!add(art, &look, kind, id) && !add(art, &look, kind, stem.text))
        add(art, &look, kind, other);
    return look;
}

struct look look_of_relic(const struct art *art, const char *id, const char *family)
{
    struct look of_family = look_of(art, "relic", family, "any");
    return look_of(art, "relic", id, of_family.text + strlen("relic:"));
}
