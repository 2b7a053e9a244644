/* Looking for what the party could learn, buy or wear. It names only what is sure to be accepted.
 */
#include "client/screens/glossary/reminders.h"

#include <string.h>

#include "client/core/label.h"
#include "common/codec/golemist/shapes.h"
#include "common/content/content.h"
#include "common/rules/workshop/formulas.h"

enum {
    GEAR_LEVELS_BEHIND = 3, /* fewer would bring a reminder after every battle */
};

static bool can_learn(const struct catalogue *catalogue, const struct golem_view *golem)
{
    const struct job *job = catalogue_find_job(catalogue, golem->job);
    const struct job_progress_view *progress = elements_find(
        (struct elements){golem->jobs, sizeof *golem->jobs, golem->job_count}, golem->job);
    if (job == NULL || progress == NULL)
        return false;
    FOR_EACH (lesson, lesson, job->lessons, job->lesson_count) {
        const char *id = lesson_id(lesson);
        if (lesson->requires.count == 0 && lesson_jp_cost(lesson) <= progress->jp &&
            !word_list_has(golem->abilities, id) && !word_list_has(golem->boosts, id) &&
            !word_list_has(golem->skills, id))
            return true;
    }
    return false;
}

static bool can_outfit(const struct catalogue *catalogue, const struct golemist_view *golemist,
                       const struct golem_view *golem)
{
    for (enum gear_slot slot = 0; slot < GEAR_SLOT_COUNT; slot++) {
        int level = golem->gear[slot] + GEAR_LEVELS_BEHIND;
        if (level <= golemist->level && gear_price(&catalogue->gear[slot], level) <= golemist->gold)
            return true;
    }
    return false;
}

/* One from the bag for which the golem has a free finger, or NULL. */
static const struct ring *spare_ring(const struct catalogue *catalogue,
                                     const struct golemist_view *golemist,
                                     const struct golem_view *golem)
{
    FOR_EACH (stack, item, golemist->items, golemist->item_count) {
        const struct ring *ring = catalogue_find_ring(catalogue, item->id);
        bool has_room = false;
        bool wears_it = false;
        for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
            has_room |= golem->rings[slot][0] == '\0';
            wears_it |= strcmp(golem->rings[slot], item->id) == 0;
        }
        if (ring != NULL && item->count > 0 && has_room && !wears_it)
            return ring;
    }
    return NULL;
}

static bool is_in_party(const struct golemist_view *golemist, const struct golem_view *golem)
{
    for (int i = 0; i < golemist->party_count; i++)
        if (golemist->party[i] == golem->id)
            return true;
    return false;
}

void reminders_add(const struct app *app, struct view *view)
{
    const struct catalogue *catalogue = &app_content(app)->catalogue;
    const struct golemist_view *golemist = app_golemist(app);
    struct label learners = {{0}};
    bool can_buy = false;
    const struct ring *ring = NULL;
    FOR_EACH (golem_view, golem, golemist->golems, golemist->golem_count) {
        if (!is_in_party(golemist, golem))
            continue;
        if (can_learn(catalogue, golem))
            label_append(&learners, ", ", label_format("%s", golem->name));
        can_buy |= can_outfit(catalogue, golemist, golem);
        ring = ring != NULL ? ring : spare_ring(catalogue, golemist, golem);
    }
    if (learners.text[0] == '\0' && !can_buy && ring == NULL)
        return;
    struct pane *pane = view_pane(view, PLACE_RIGHT, "Waiting in the Workshop");
    if (learners.text[0] != '\0')
        pane_text(pane, STYLE_JP, "JP to spend: %s.", learners.text);
    if (can_buy)
        pane_text(pane, STYLE_GOLD, "Better gear, for your %d gold.", golemist->gold);
    if (ring != NULL)
        pane_text(pane, STYLE_ACCENT, "A ring to put on: %s.", ring->name);
}
