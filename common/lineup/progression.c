/* Takes a Golemist through the campaign on paper, by the real rules of payment and spending. */
#include "common/lineup/progression.h"

#include <string.h>

#include "common/base/text.h"
#include "common/lineup/pay.h"
#include "common/lineup/scaling.h"
#include "common/planner/planner.h"
#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/tags.h"

struct journey {
    const struct content *content;
    const struct stage *destination;
    struct golemist *golemist;
    const struct career *careers;
    int career_count;
    int golem_ids[GOLEMIST_MAX_PARTY]; /* of each career; 0 until its golem exists */
    const struct job *goals[GOLEMIST_MAX_PARTY];
};

static bool is_listed(const int *ids, int count, int id)
{
    for (int i = 0; i < count; i++)
        if (ids[i] == id)
            return true;
    return false;
}

/* A golem of that form with no career yet: a starter, or else a new one. 0 if there can be none. */
static int find_or_forge(struct journey *journey, const struct form *form)
{
    struct golemist *golemist = journey->golemist;
    for (int i = 0; i < golemist->golem_count; i++) {
        const struct golem *golem = &golemist->golems[i];
        if (strcmp(golem->form, form->id) == 0 &&
            !is_listed(journey->golem_ids, journey->career_count, golem->id))
            return golem->id;
    }
    char name[NAME_MAX_CHARACTERS + 1];
    text_copy(name, sizeof name, form->id);
    if (foundry_forge(&journey->content->catalogue, golemist, form->id, name) != WORKSHOP_ACCEPTED)
        return 0;
    return golemist->golems[golemist->golem_count - 1].id;
}

/* The first golem that is not in `party`, looking from the starter who began in that place. */
static int find_stand_in(const struct golemist *golemist, const int *party, int count, int place)
{
    for (int i = 0; i < golemist->golem_count; i++) {
        int id = golemist->golems[(place + i) % golemist->golem_count].id;
        if (!is_listed(party, count, id))
            return id;
    }
    return 0;
}

static void form_party(struct journey *journey)
{
    int party[GOLEMIST_MAX_PARTY];
    for (int place = 0; place < journey->career_count; place++) {
        if (journey->golem_ids[place] == 0)
            journey->golem_ids[place] = find_or_forge(journey, journey->careers[place].form);
        party[place] = journey->golem_ids[place];
    }
    for (int place = 0; place < journey->career_count; place++) {
        journey->goals[place] = party[place] != 0 ? journey->careers[place].goal : NULL;
        if (party[place] == 0)
            party[place] = find_stand_in(journey->golemist, party, journey->career_count, place);
    }
    /* With no careers, or too few golems for them, the party stays as it is. */
    if (party_set(&journey->content->catalogue, journey->golemist, party, journey->career_count) !=
        WORKSHOP_ACCEPTED)
        memset((void *)journey->goals, 0, sizeof journey->goals);
}

static void win_fight(struct journey *journey, const struct outing *outing)
{
    const struct content *content = journey->content;
    struct golemist *golemist = journey->golemist;
    struct payment payment = {.golem_count = golemist->party_count};
    memcpy(payment.golem_ids, golemist->party, sizeof golemist->party);

    struct setup_unit enemies[FIGHT_MAX_UNITS];
    int count = enemies_for_outing(&content->tuning, outing, payment.golem_count, enemies);
    for (int i = 0; i < count; i++) {
        payment.xp += enemies[i].sheet.xp;
        payment.gold += enemies[i].sheet.gold;
    }
    payment.xp = xp_share(payment.xp, payment.golem_count);
    pay_add_stage(content, outing, &payment);
    payment.chest = (struct loot){0};

    struct payment_report report;
    golemist_pay(&content->catalogue, golemist, &payment, &report);
}

static void win_fights(struct journey *journey, const struct stage *stage)
{
    for (int fight = 0; fight < stage->fight_count; fight++)
        win_fight(journey, &(struct outing){stage, fight, DIFFICULTY_NORMAL});
}

/* Wins the open quests of the boon's guild until it is for sale, and buys it if there is the gold.
 * True while that is all that is lacking. */
static bool pursue_boon(struct journey *journey, const struct boon *boon)
{
    const struct catalogue *catalogue = &journey->content->catalogue;
    struct golemist *golemist = journey->golemist;
    for (int i = journey->content->stage_count; i < catalogue->milestone_count; i++) {
        const struct stage *quest = &journey->content->stages[i];
        if (boon->guild != NULL && strcmp(boon->guild, quest->milestone->guild) == 0 &&
            boon_check(catalogue, golemist, boon) == WORKSHOP_REFUSED_MISSING_TAG &&
            quest != journey->destination && !campaign_is_cleared(golemist, quest->milestone) &&
            campaign_is_open(catalogue, golemist, quest->milestone))
            win_fights(journey, quest);
    }
    return boon_buy(catalogue, golemist, boon) == WORKSHOP_REFUSED_NOT_ENOUGH_GOLD;
}

static void visit_workshop(struct journey *journey)
{
    const struct catalogue *catalogue = &journey->content->catalogue;
    bool is_saving = false;
    for (int place = 0; place < journey->career_count; place++) {
        struct word_list tags = journey->careers[place].form->requires;
        for (int i = 0; i < tags.count; i++) {
            const struct boon *boon = tag_names_boon(catalogue, tags.words[i]);
            is_saving |= boon != NULL && pursue_boon(journey, boon);
        }
    }
    form_party(journey);
    /* Savings are kept out of the planner's sight. */
    int savings = is_saving ? journey->golemist->gold : 0;
    journey->golemist->gold -= savings;
    planner_spend(catalogue, journey->golemist, journey->goals);
    journey->golemist->gold += savings;
}

static void earn_tags(struct journey *journey, struct word_list tags, int depth);

/* Wins a stage that is not yet cleared, and first whatever opens it. */
static void win_stage(struct journey *journey, const struct stage *stage, int depth)
{
    if (campaign_is_cleared(journey->golemist, stage->milestone))
        return;
    earn_tags(journey, stage->milestone->requires, depth + 1);
    win_fights(journey, stage);
    visit_workshop(journey);
}

/* Two stages may each give what the other needs, so `depth` is what ends the search. */
static void earn_tags(struct journey *journey, struct word_list tags, int depth)
{
    const struct content *content = journey->content;
    for (int i = 0; i < tags.count && depth <= content->catalogue.milestone_count; i++) {
        const struct milestone *giver = tag_names_stage(&content->catalogue, tags.words[i]);
        if (giver != NULL && !golemist_has_tag(journey->golemist, tags.words[i]))
            win_stage(journey, content_stage_of(content, giver), depth);
    }
}

struct golemist *progression_before(const struct content *content, const struct stage *stage,
                                    const struct career *careers, int career_count)
{
    struct journey journey = {
        .content = content,
        .destination = stage,
        .golemist = golemist_create(&content->catalogue),
        .careers = careers,
        .career_count = career_count,
    };
    /* A newcomer goes straight to the first battle, without shopping. */
    form_party(&journey);
    bool is_side_quest = stage->milestone->guild != NULL;
    for (int i = 0; !is_side_quest && &content->stages[i] < stage; i++)
        if (content->stages[i].level < stage->level)
            win_stage(&journey, &content->stages[i], 0);
    earn_tags(&journey, stage->milestone->requires, 0);
    return journey.golemist;
}

const struct stage *progression_stage_at(const struct content *content, int level)
{
    const struct stage *stage = content->stages;
    while (stage + 1 < content->stages + content->stage_count && stage[1].level <= level)
        stage++;
    return stage;
}

struct golemist *progression_at_level(const struct content *content, int level)
{
    return progression_before(content, progression_stage_at(content, level), NULL, 0);
}
