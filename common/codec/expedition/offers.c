/* The tables of relics and offers, and what fills their views. */
#include "common/codec/expedition/offers.h"

static const struct field held_fields[] = {
    {FIELD(held_relic, id)},
    {FIELD(held_relic, is_lifted), KEY("lifted"), SPARSE},
    FIELDS_END,
};

static const struct field id_fields[] = {
    {FIELD(relic_id, text), KEY("id")},
    FIELDS_END,
};

const struct field pouch_fields[] = {
    {ARRAY(pouch, held, count), AS_OBJECT(held_fields), SPARSE},
    {ARRAY(pouch, offer, offer_count), AS_OBJECT(id_fields), SPARSE},
    {FIELD(pouch, plain_due), RANGE(0, POUCH_MAX_DUE), SPARSE},
    {FIELD(pouch, rare_due), RANGE(0, POUCH_MAX_DUE), SPARSE},
    FIELDS_END,
};

const struct field landmark_visit_fields[] = {
    {FIELD(landmark_visit, landmark)},
    {FULL_ARRAY(landmark_visit, relics), AS_OBJECT(id_fields)},
    {FULL_ARRAY(landmark_visit, is_taken), KEY("taken")},
    FIELDS_END,
};

const struct field relic_view_fields[] = {
    {FIELD(relic_view, id)},
    {FIELD(relic_view, name)},
    {FIELD(relic_view, text)},
    {FIELD(relic_view, is_cursed), KEY("cursed")},
    FIELDS_END,
};

static const struct field option_fields[] = {
    {FIELD(option_view, name)},
    {FIELD(option_view, text)},
    {FIELD(option_view, relic), NULLABLE},
    {FIELD(option_view, price)},
    {FIELD(option_view, obstacle), NULLABLE},
    FIELDS_END,
};

const struct field offer_view_fields[] = {
    {FIELD(offer_view, kind)},
    {FIELD(offer_view, name)},
    {FIELD(offer_view, text)},
    {FIELD(offer_view, step)},
    {ARRAY(offer_view, options, option_count), AS_OBJECT(option_fields)},
    FIELDS_END,
};

static const char *keep_text(struct region *region, struct buffer *text)
{
    const char *kept = region_copy_text(region, buffer_text(text));
    buffer_free(text);
    return kept;
}

int pouch_show(struct region *region, const struct dungeon *dungeon, const struct pouch *pouch,
               struct relic_view **relics)
{
    int count = 0;
    FOR_EACH (held_relic, held, pouch->held, pouch->count) {
        const struct relic *relic = dungeon_find_relic(dungeon, held->id);
        if (relic == NULL)
            continue;
        struct buffer text = {0};
        relic_describe(relic, held->is_lifted, &text);
        struct relic_view shown = {relic->id, relic_face(relic)->name, keep_text(region, &text),
                                   relic->curse != NULL && !held->is_lifted};
        REGION_APPEND(region, *relics, count, shown);
    }
    return count;
}

static const char *name_of(const struct offer_option *option)
{
    if (option->option != NULL && option->option->name[0] != '\0')
        return option->option->name;
    return option->relic != NULL ? relic_face(option->relic)->name : "Nothing";
}

struct offer_view offer_show(struct region *region, const struct journey *journey,
                             const struct offer *offer, int step)
{
    const struct landmark *landmark = offer->landmark;
    struct offer_view view = {
        .kind = landmark != NULL ? landmark_kind_words[landmark->kind] : "relics",
        .name = landmark != NULL ? landmark->name : "Choose a relic",
        .text = landmark != NULL ? landmark->description
                                 : "It works for all your golems, until you are home.",
        .step = step,
    };
    FOR_EACH (offer_option, option, offer->options, offer->count) {
        struct buffer text = {0};
        offer_describe(journey, option, &text);
        view.options[view.option_count++] = (struct option_view){
            .name = name_of(option),
            .text = keep_text(region, &text),
            .relic = option->relic != NULL ? option->relic->id : NULL,
            .obstacle = option->obstacle,
            .price = option->price,
        };
    }
    return view;
}
