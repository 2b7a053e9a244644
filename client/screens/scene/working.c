/* Writing out the damage formula. */
#include "client/screens/scene/working.h"

#include "common/base/buffer.h"

static void add_strength(struct buffer *text, const struct damage_working *working)
{
    buffer_format(text, "%d power × ", abs(working->power));
    if (working->type == ABILITY_PHYSICAL)
        buffer_format(text, "%d PA", working->pa);
    else if (working->type == ABILITY_MAGICAL)
        buffer_format(text, "%d MA", working->ma);
    else
        buffer_format(text, "(%d PA + %d MA) ÷ 2", working->pa, working->ma);
}

static void add_factor(struct buffer *text, int percent, const char *meaning)
{
    if (percent != 100)
        buffer_format(text, " × %g %s", percent / 100.0, meaning);
}

/* Whether the first bracket comes to its least, 1. The rules are asked, with every factor but one
 * taken out; that one is 2, because the bracket may end in a half. */
static bool is_stopped_by_defense(const struct damage_working *working)
{
    struct damage_working doubled = *working;
    doubled.element_percent = 200;
    doubled.variance_percent = doubled.bonus_percent = doubled.hit_percent = 100;
    doubled.critical = doubled.guarded = false;
    return damage_amount(&doubled) <= 2;
}

struct label working_words(const struct damage_working *working)
{
    struct buffer text = {0};
    if (working->power < 0) {
        add_strength(&text, working);
        add_factor(&text, working->variance_percent, "roll");
    } else {
        bool is_floored = is_stopped_by_defense(working);
        buffer_append_text(&text, is_floored ? "max(" : "(");
        add_strength(&text, working);
        buffer_format(&text, " − %d defense ÷ 2%s)", working->defense, is_floored ? ", 1" : "");
        add_factor(&text, working->element_percent,
                   working->element_percent > 100 ? "weak" : "resisted");
        add_factor(&text, working->critical ? CRITICAL_PERCENT : 100, "critical");
        add_factor(&text, working->variance_percent, "roll");
        add_factor(&text, working->guarded ? GUARD_PERCENT : 100, "guard");
        add_factor(&text, working->bonus_percent,
                   working->bonus_percent > 100 ? "bonus" : "shield");
        add_factor(&text, working->hit_percent, "hit chance");
    }
    struct label label = label_format("%s", buffer_text(&text));
    buffer_free(&text);
    return label;
}
