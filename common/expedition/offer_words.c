/* Says what an option does. The words are made from its figures, so they cannot go stale. */
#include <stdlib.h>

#include "common/expedition/journey.h"
#include "common/expedition/offers.h"

PRINTF_LIKE(2, 3)
static void add_sentence(struct buffer *text, const char *format, ...)
{
    if (text->length > 0)
        buffer_append_text(text, " ");
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(text, format, arguments);
    va_end(arguments);
}

static const char *description_of(const struct ability *face)
{
    return face->description != NULL ? face->description : "";
}

void relic_describe(const struct relic *relic, bool is_lifted, struct buffer *text)
{
    if (relic->knack == NULL)
        add_sentence(text, "Your golems can all use %s.", relic->ability->name);
    add_sentence(text, "%s", description_of(relic_face(relic)));
    if (relic->curse != NULL && !is_lifted)
        add_sentence(text, "Its curse, %s: %s", relic->curse->ability.name,
                     description_of(&relic->curse->ability));
}

static void add_change(const struct journey *journey, int percent, const char *stat,
                       struct buffer *text)
{
    percent = journey != NULL ? journey_healing(journey, percent) : percent;
    if (percent != 0)
        add_sentence(text, "%s %d%% %s.", percent > 0 ? "Restores" : "Costs", abs(percent), stat);
}

static void add_outcome(const struct journey *journey, const struct landmark_outcome *outcome,
                        struct buffer *text)
{
    if (outcome->takes_relic)
        add_sentence(text, "Costs your newest relic.");
    add_change(journey, outcome->hp_percent, "HP", text);
    add_change(journey, outcome->mp_percent, "MP", text);
    if (outcome->gold_percent > 0 && journey != NULL)
        add_sentence(text, "Gives %d gold.", journey_gold(journey, outcome->gold_percent));
    else if (outcome->gold_percent > 0)
        add_sentence(text, "Gives gold.");
    if (outcome->relic != POOL_NONE && journey == NULL)
        add_sentence(text, "Gives a %s relic.", relic_pool_words[outcome->relic]);
    if (outcome->lifts_curse)
        add_sentence(text, "Lifts your oldest curse, and leaves you its relic.");
    if (outcome->offers_relics)
        add_sentence(text, "Gives a choice of relics.");
}

void offer_describe(const struct journey *journey, const struct offer_option *shown,
                    struct buffer *text)
{
    const struct landmark_option *option = shown->option;
    if (option != NULL && option->price_percent > 0 && journey == NULL)
        add_sentence(text, "Costs gold.");
    if (option != NULL && option->chance < 100)
        add_sentence(text, "%d%% of the time:", option->chance);
    if (option != NULL)
        add_outcome(journey, &option->outcome, text);
    if (option != NULL && option->name[0] != '\0' && shown->relic != NULL)
        add_sentence(text, "Gives %s:", relic_face(shown->relic)->name);
    if (shown->relic != NULL)
        relic_describe(shown->relic, false, text);
    if (option != NULL && option->chance < 100) {
        add_sentence(text, "Otherwise:");
        size_t before = text->length;
        add_outcome(journey, &option->mishap, text);
        if (text->length == before)
            add_sentence(text, "Nothing.");
    }
}
