/* Finding the remark of the round. */
#include "client/screens/battle/story.h"

#include "common/content/content.h"

static const struct remark *remark_of_round(const struct screen *screen)
{
    const struct battle_screen *state = state_of(screen);
    const struct stage *stage = content_find_stage(app_content(screen->app), state->terms.place);
    if (state->terms.mode != MODE_CAMPAIGN || !stage || state->terms.fight >= stage->fight_count ||
        battle_is_over(state->viewpoint.battle))
        return NULL;
    const struct fight *fight = &stage->fights[state->terms.fight];
    FOR_EACH (remark, remark, fight->remarks, fight->remark_count)
        if (remark->round == state->viewpoint.battle->round)
            return remark;
    return NULL;
}

void story_follow(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    const struct remark *remark = remark_of_round(screen);
    if (remark && state->told_round != remark->round) {
        state->told_round = remark->round;
        battle_log_add(&state->viewpoint.narration.log, SENTENCE_MINOR, STYLE_ACCENT, "%s: \"%s\"",
                       remark->speaker, remark->text);
    }
}

void story_add_speech(const struct screen *screen, struct board *board)
{
    const struct battle_screen *state = state_of(screen);
    const struct remark *remark = remark_of_round(screen);
    if (remark && state->heard_round != remark->round && state->step == STEP_COMMANDS &&
        !board->is_past) {
        board->speech = (struct board_speech){board_text(board, remark->speaker),
                                              board_text(board, remark->portrait),
                                              board_text(board, remark->text)};
    }
}

void story_skip(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    if (state->step != STEP_WATCH &&
        timeline_backlog_ms(&state->viewpoint.timeline, app_now_ms(screen->app)) == 0)
        state->heard_round = state->viewpoint.battle->round;
}
