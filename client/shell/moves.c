/* The commands of the shell dungeon. */
#include "client/shell/moves.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/shell/say.h"
#include "client/transfer/blocking_link.h"
#include "common/base/text.h"

/* A relative path starts from the party, or if nothing is there, from the working directory. */
static bool find_goal(struct delve *delve, const char *path, struct place *goal)
{
    const struct whereabouts *whereabouts = &delve->whereabouts;
    if (!path || strcmp(path, "~") == 0) {
        *goal = whereabouts->home;
    } else if (strcmp(path, "-") == 0) {
        *goal = whereabouts->before;
    } else if (strcmp(path, "..") == 0 && whereabouts->here.below > 0) {
        *goal = whereabouts->here;
        goal->below--;
    } else {
        return place_find(path, &whereabouts->here, goal, NULL) ||
               (strncmp(path, "~/", 2) == 0
                    ? place_find(path + 2, &whereabouts->home, goal, &delve->problem)
                    : place_find(path, NULL, goal, &delve->problem));
    }
    return true;
}

/* A hook plays where its shell is, though another shell may have led the party off. If it is in
 * that directory already, it stays as far down as it has descended. */
static bool follow_shell(struct delve *delve)
{
    struct place goal;
    return !delve->flags->from_shell ||
           (place_find(".", NULL, &goal, &delve->problem) &&
            (strcmp(goal.path, delve->whereabouts.here.path) == 0 || delve_walk(delve, &goal)));
}

/* A shell shows where it is by itself, but a command that was typed says where it got to. */
static bool travel(struct delve *delve, const struct place *goal)
{
    if (!delve_walk(delve, goal))
        return false;
    const struct whereabouts *whereabouts = &delve->whereabouts;
    if (!delve->flags->quiet) {
        char *place = place_describe(&whereabouts->here, &whereabouts->home);
        say(TONE_DIM, "%s (depth %d)", place, place_depth(&whereabouts->here, &whereabouts->home));
        free(place);
    }
    return true;
}

bool move_cd(struct delve *delve, const char *operand)
{
    struct place goal;
    if (delve->flags->from_shell)
        return place_find(".", NULL, &goal, &delve->problem) && delve_walk(delve, &goal);
    return find_goal(delve, operand, &goal) && travel(delve, &goal);
}

bool move_descend(struct delve *delve, const char *operand)
{
    (void)operand;
    struct place goal = delve->whereabouts.here;
    if (place_depth(&goal, &delve->whereabouts.home) == PLACE_MAX_DEPTH)
        return problem_set(&delve->problem, "There is nothing deeper.");
    goal.below++;
    return travel(delve, &goal);
}

static bool is_at_home(const struct delve *delve)
{
    return place_equal(&delve->whereabouts.here, &delve->whereabouts.home);
}

/* At home a hook has nothing to find or to fight, and so starts no server. */
static bool act_here(struct delve *delve, const char *method)
{
    return follow_shell(delve) &&
           ((delve->flags->from_shell && is_at_home(delve)) || delve_act(delve, method, NULL));
}

bool move_ls(struct delve *delve, const char *operand)
{
    (void)operand;
    return act_here(delve, "expedition.search");
}

bool move_battle(struct delve *delve, const char *operand)
{
    (void)operand;
    return (delve->flags->from_shell && delve->flags->force) || act_here(delve, "expedition.fight");
}

static bool could_command_a_terminal(const char *path)
{
    for (int32_t character; (character = text_next(&path)) != 0;)
        if (character != '\n' && character != '\t' && !text_character_is_safe(character))
            return true;
    return false;
}

/* What goes down a pipe often ends on a terminal too, as in a prompt. So a program gets the very
 * bytes only if they are harmless, or if it asks for them. */
bool move_pwd(struct delve *delve, const char *operand)
{
    (void)operand;
    struct place here = delve->whereabouts.here;
    if (!delve->flags->raw && (isatty(STDOUT_FILENO) || could_command_a_terminal(here.path)))
        text_sanitise(here.path);
    puts(here.path);
    return true;
}

bool move_status(struct delve *delve, const char *operand)
{
    (void)operand;
    if (!delve_look(delve))
        return false;
    const char *name = link_account_name(blocking_link_link(delve->blocking));
    char *place = place_describe(&delve->whereabouts.here, &delve->whereabouts.home);
    if (delve->flags->json) {
        json_set(delve->view, "name", json_new_string(name));
        json_set(delve->view, "place", json_new_string(place));
        char *text = json_to_text(delve->view);
        say(TONE_PLAIN, "%s", text);
        free(text);
    } else {
        say_status(delve->view, name, place);
    }
    free(place);
    return true;
}

/* The parameters that name an item and, if the flag is given, one of these golems. */
static struct json *item_params(struct delve *delve, const char *item, const struct json *golems)
{
    struct json *params = json_new_object();
    char *id = text_fold(item);
    json_add_string(params, "item", id);
    free(id);
    if (!delve->flags->golem)
        return params;
    char *wanted = text_fold(delve->flags->golem);
    JSON_EACH (golem, golems) {
        char *name = text_fold(json_get_string(golem, "name", ""));
        if (strcmp(name, wanted) == 0 && !json_get(params, "golem"))
            json_add_integer(params, "golem", json_get_integer(golem, "id", 0));
        free(name);
    }
    free(wanted);
    if (!json_get(params, "golem")) {
        problem_describe(&delve->problem, "You have no golem called %s here.", delve->flags->golem);
        json_free(params);
        return NULL;
    }
    return params;
}

static bool purchase(struct delve *delve, const char *item, const struct json *golemist)
{
    if (!delve->flags->golem && (strcmp(item, "weapon") == 0 || strcmp(item, "armor") == 0))
        return problem_set(&delve->problem, "Say whom it is for, with --golem NAME.");
    struct json *params = item_params(delve, item, json_get(golemist, "golems"));
    if (params && delve->flags->count > 1)
        json_add_integer(params, "count", delve->flags->count);
    struct json *receipt = params ? delve_call(delve, "shop.buy", params) : NULL;
    if (!receipt)
        return false;
    if (!delve->flags->quiet) {
        say(TONE_GOOD, "Bought for %d gold, which leaves %d.", json_get_int(receipt, "paid", 0),
            json_get_int(receipt, "gold", 0));
    }
    json_free(receipt);
    return true;
}

static bool browse(struct delve *delve, const struct json *golemist)
{
    struct json *shop = delve_call(delve, "shop.list", NULL);
    if (!shop)
        return false;
    say_shop(shop, golemist);
    json_free(shop);
    return true;
}

bool move_buy(struct delve *delve, const char *operand)
{
    if (!delve_look(delve))
        return false;
    if (!is_at_home(delve))
        return problem_set(&delve->problem, "The shop is at home. 'golemist cd' goes there.");
    struct json *golemist = delve_call(delve, "golemist.get", NULL);
    bool is_done =
        golemist && (operand ? purchase(delve, operand, golemist) : browse(delve, golemist));
    json_free(golemist);
    return is_done;
}

bool move_use(struct delve *delve, const char *operand)
{
    struct json *params =
        delve_look(delve)
            ? item_params(delve, operand, json_get(view_member(delve->view), "golems"))
            : NULL;
    if (!params)
        return false;
    json_add_boolean(params, "shell", true);
    return delve_act(delve, "expedition.use", params);
}

bool move_todo(struct delve *delve, const char *operand)
{
    (void)operand;
    struct json *journal = delve_call(delve, "expedition.journal", NULL);
    if (!journal)
        return false;
    say_journal(journal);
    json_free(journal);
    return true;
}
