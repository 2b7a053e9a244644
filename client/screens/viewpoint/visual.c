/* Reading visuals. */
#include "client/screens/viewpoint/visual.h"

#include "common/base/text.h"
#include "common/codec/fields.h"

static const char *const shape_words[] = {"bolt",  "beam",  "burst", "rain",
                                          "swirl", "flash", "shake", NULL};

/* The two lists are in the same order. */
static const char *const colour_words[] = {"white", "red",  "orange", "yellow", "brown", "green",
                                           "mint",  "cyan", "blue",   "violet", "pink",  NULL};
static const enum style colour_styles[] = {STYLE_STRONG, STYLE_BAD,  STYLE_FIRE,  STYLE_GOLD,
                                           STYLE_EARTH,  STYLE_GOOD, STYLE_WIND,  STYLE_ICE,
                                           STYLE_MP,     STYLE_JP,   STYLE_ACCENT};

static const struct field part_fields[] = {
    {FIELD(visual_part, shape), AS_WORD(shape_words)},
    {FIELD(visual_part, colour), KEY("color"), AS_WORD(colour_words), OPTIONAL},
    {FIELD(visual_part, ms), RANGE(30, 1000), DEFAULT(200)},
    {FIELD(visual_part, glyphs), OPTIONAL},
    FIELDS_END,
};

static const struct field visual_fields[] = {
    {FIELD(visual, sound), OPTIONAL},
    {ARRAY(visual, parts, part_count), AS_OBJECT(part_fields)},
    FIELDS_END,
};

bool visual_decode(const struct json *json, struct visual *visual)
{
    struct problem problem;
    *visual = (struct visual){0};
    return json && fields_decode(visual_fields, json, visual, NULL, &problem);
}

void visual_dress_cue(const struct visual_part *part, struct board_cue *cue)
{
    cue->shape = part->shape;
    cue->style = colour_styles[part->colour];
    cue->glyph_count = 0;
    const char *text = part->glyphs;
    for (int32_t glyph = text_next(&text); glyph != 0 && cue->glyph_count < CUE_MAX_GLYPHS;
         glyph = text_next(&text))
        if (text_character_is_safe(glyph) && text_character_width(glyph) == 1)
            cue->glyphs[cue->glyph_count++] = glyph;
    if (cue->glyph_count == 0)
        cue->glyphs[cue->glyph_count++] = '*';
}
