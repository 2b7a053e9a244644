/* Summing up terrains and abilities. */
#include "client/screens/scene/glossary.h"

bool terrain_is_plain(const struct terrain *terrain)
{
    return !terrain->blocks_movement && !terrain->blocks_sight && !terrain->rough &&
           !terrain_is_hazard(terrain);
}

struct label terrain_words(const struct terrain *terrain)
{
    struct label traits = {{0}};
    if (terrain->blocks_movement)
        label_append(&traits, ", ", label_format("blocks the way"));
    if (terrain->blocks_sight)
        label_append(&traits, ", ", label_format("blocks sight"));
    if (terrain->rough)
        label_append(&traits, ", ", label_format("costs 2 to enter"));
    if (terrain->damage.flat > 0)
        label_append(&traits, ", ", label_format("hurts for %d", terrain->damage.flat));
    if (terrain->damage.percent > 0)
        label_append(&traits, ", ", label_format("takes %d%% of full HP", terrain->damage.percent));
    if (terrain->status)
        label_append(&traits, ", ", label_format("gives %s", terrain->status->name));
    return label_format("%s%s%s", terrain->name, traits.text[0] ? ": " : "", traits.text);
}

struct label ability_words(const struct ability *ability)
{
    struct label words = {{0}};
    if (ability->element)
        label_append(&words, " · ", label_format("%s", ability->element->name));
    if (ability->power != 0 && ability_find_effect(ability, EFFECT_DAMAGE)) {
        label_append(
            &words, " · ",
            label_format("%s %d", ability->power < 0 ? "heals" : "power", abs(ability->power)));
    }
    if (ability->aim == AIM_SELF) {
        label_append(&words, " · ", label_format("self"));
    } else if (ability->min_range == ability->max_range) {
        label_append(&words, " · ", label_format("range %d", ability->max_range));
    } else {
        label_append(&words, " · ",
                     label_format("range %d–%d", ability->min_range, ability->max_range));
    }
    if (ability->area == AREA_FIELD) {
        label_append(&words, " · ", label_format("whole field"));
    } else if (ability->area != AREA_SINGLE) {
        label_append(&words, " · ",
                     label_format("%s %d", area_shape_words[ability->area], ability->area_size));
    }
    if (ability->delayed)
        label_append(&words, " · ", label_format("lands next turn"));
    if (ability->mp_cost > 0)
        label_append(&words, " · ", label_format("%d MP", ability->mp_cost));
    return words;
}
