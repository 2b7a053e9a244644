/* Summing up an ability. */
#include "client/screens/glossary/glossary.h"

#include <stdlib.h>

enum style glossary_ability_style(const struct ability *ability)
{
    return style_of_element(ability->element ? ability->element->id : NULL);
}

void glossary_ability_kind(struct line *line, const struct ability *ability)
{
    if (ability->element)
        line_text(line, glossary_ability_style(ability), "%s", ability->element->id);
    else if (ability->power > 0)
        line_text(line, STYLE_NORMAL, "%s", ability_type_words[ability->type]);
    else
        line_text(line, STYLE_NORMAL, ability->power < 0 ? "healing" : "support");
}

void glossary_ability_range(struct line *line, const struct ability *ability)
{
    if (ability->aim == AIM_SELF)
        line_text(line, STYLE_NORMAL, "self");
    else if (ability->min_range == ability->max_range)
        line_text(line, STYLE_NORMAL, "range %d", ability->max_range);
    else
        line_text(line, STYLE_NORMAL, "range %d–%d", ability->min_range, ability->max_range);
}

void glossary_ability(struct line *line, const struct ability *ability)
{
    glossary_ability_kind(line, ability);
    if (ability->power < 0 || (ability->power > 0 && ability->element))
        line_text(line, STYLE_NORMAL, " · %s", ability_type_words[ability->type]);
    if (ability->power != 0)
        line_text(line, STYLE_NORMAL, " · power %d", abs(ability->power));
    line_text(line, STYLE_NORMAL, " · ");
    glossary_ability_range(line, ability);
    if (ability->area == AREA_FIELD) {
        line_text(line, STYLE_NORMAL, " · whole board");
    } else if (ability->area != AREA_SINGLE) {
        line_text(line, STYLE_NORMAL, " · %s %d", area_shape_words[ability->area],
                  ability->area_size);
    }
    if (ability->delayed)
        line_text(line, STYLE_NORMAL, " · lands next turn");
    if (ability->mp_cost > 0) {
        line_text(line, STYLE_NORMAL, " · ");
        line_text(line, STYLE_MP, "%d MP", ability->mp_cost);
    }
    if (ability->hit < 100)
        line_text(line, STYLE_NORMAL, " · hit %d%%", ability->hit);
}
