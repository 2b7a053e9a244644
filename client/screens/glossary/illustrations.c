#include "client/screens/glossary/illustrations.h"

#include "client/core/staging.h"

struct look golem_look(const struct app *app, const char *form, const char *job, int trim)
{
    const struct catalogue *catalogue = &app_content(app)->catalogue;
    const struct form *its_form = catalogue_find_form(catalogue, form);
    const struct job *its_job = job ? catalogue_find_job(catalogue, job) : NULL;
    return look_of_golem(
        app_art(app),
        (struct character){.id = form,
                           .job = job,
                           .role = its_job ? its_job->role : NULL,
                           .element = its_form && its_form->element ? its_form->element->id : NULL,
                           .trim = trim});
}

/* Its element is left out: the player may have yet to find it. */
struct look enemy_look(const struct app *app, const struct unit_sheet *enemy)
{
    return look_of_enemy(app_art(app), (struct character){.id = enemy->id, .role = enemy->role});
}

struct look item_look(const struct app *app, const char *id)
{
    bool is_ring = catalogue_find_ring(&app_content(app)->catalogue, id) != NULL;
    return look_of(app_art(app), is_ring ? "ring" : "item", id, "any");
}

struct look ability_look(const struct app *app, const struct ability *ability)
{
    bool heals = ability->power < 0 || ability_find_effect(ability, EFFECT_REVIVE) ||
                 ability_find_effect(ability, EFFECT_HP);
    const char *kind = heals                                                     ? "heal"
                       : ability->power > 0 && ability->type == ABILITY_PHYSICAL ? "attack"
                                                                                 : "magic";
    return look_of(app_art(app), "icon", ability->element ? ability->element->id : kind, kind);
}

void illustrate_story(const struct app *app, struct pane *pane, const char *stage)
{
    struct look speaker = look_of(app_art(app), "story", stage, NULL);
    if (speaker.text[0] != '\0')
        pane_portrait(pane, speaker.text);
}

struct ground *illustrate_map(const struct app *app, struct view *view, const struct named_map *map,
                              const char *region)
{
    const struct battle_map *tiles = &map->grid;
    struct ground *scene = view_scene(view);
    scene->region = look_of(app_art(app), "region", region, "meadow");
    scene->width = tiles->width;
    scene->height = tiles->height;
    for (int index = 0; index < tiles->terrain_count; index++) {
        const struct terrain *terrain = tiles->terrains[index];
        scene->terrains[index] = look_of(app_art(app), "terrain", terrain->id,
                                         terrain->blocks_movement ? "wall" : "floor");
    }
    for (int index = 0; index < tiles->width * tiles->height; index++)
        scene->tiles[index] = tiles->cells[index / tiles->width][index % tiles->width];
    return scene;
}

void illustrate_fight(const struct app *app, struct view *view, const struct stage *stage,
                      int fight)
{
    const struct fight *shown = &stage->fights[fight];
    struct ground *scene = illustrate_map(app, view, shown->map, stage->id);
    struct tile_set goals = shown->objective.tiles;
    /* The enemies stand on them, and must still find room. */
    for (struct tile tile; scene->standing_count + shown->enemy_count < GROUND_MAX_STANDING &&
                           tile_set_pop(&goals, &tile);)
        ground_place(scene, look_of(app_art(app), "icon", "goal", NULL), tile.x, tile.y, 100);
    FOR_EACH (fight_enemy, enemy, shown->enemies, shown->enemy_count) {
        if (enemy->min_golems <= app_content(app)->catalogue.party_size && enemy->arrives == 0)
            ground_place(scene, enemy_look(app, enemy->kind), enemy->at.x, enemy->at.y,
                         enemy->kind->traits.boss ? BOSS_PERCENT : 100);
    }
}

void illustrate_party(const struct app *app, struct view *view)
{
    const struct golemist_view *golemist = app_golemist(app);
    struct ground *scene = view_scene(view);
    const struct expedition_view *run = mirror_expedition(app_mirror(app));
    bool is_below = run != NULL && run->state != EXPEDITION_OVER;
    scene->region =
        look_of(app_art(app), "region", is_below ? run->area.id : golemist->next_stage, "meadow");
    scene->terrains[0] = look_of(app_art(app), "terrain", "floor", NULL);
    scene->terrains[1] = look_of(app_art(app), "terrain", "wall", NULL);
    scene->terrains[2] = look_of(app_art(app), "terrain", "reeds", NULL);
    scene->width = 2 * golemist->party_count + 3;
    scene->height = 3;
    scene->tiles[0] = scene->tiles[scene->width - 1] = 1;
    scene->tiles[2 * (size_t)scene->width] = scene->tiles[2 * scene->width - 1] = 2;
    for (int place = 0; place < golemist->party_count; place++) {
        FOR_EACH (golem_view, golem, golemist->golems, golemist->golem_count)
            if (golem->id == golemist->party[place])
                ground_place(scene, golem_look(app, golem->form, golem->job, 0), 2 * place + 2, 2,
                             220);
    }
}
