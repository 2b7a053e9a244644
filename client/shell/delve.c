/* Walks the party through directories, telling the server only depths and hashes. */
#include "client/shell/delve.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/link/logins.h"
#include "client/shell/patience.h"
#include "client/shell/say.h"
#include "client/transfer/blocking_link.h"
#include "common/base/text.h"

bool delve_open(struct delve *delve, const struct shell_flags *flags)
{
    *delve = (struct delve){.flags = flags};
    bool is_open = whereabouts_open(&delve->whereabouts, flags, &delve->problem);
    delve->origin = delve->whereabouts.here;
    return is_open;
}

bool delve_close(struct delve *delve)
{
    struct whereabouts *whereabouts = &delve->whereabouts;
    bool is_saved = true;
    if (!place_equal(&whereabouts->here, &delve->origin)) {
        whereabouts->before = delve->origin;
        is_saved = whereabouts_save(whereabouts, &delve->problem);
    }
    if (delve->view) {
        char *piece = say_prompt(delve->view);
        whereabouts_set_prompt(piece);
        free(piece);
    }
    whereabouts_close(whereabouts);
    blocking_link_close(delve->blocking);
    json_free(delve->view);
    return is_saved;
}

/* The token is saved before the account is made, so that a lost reply strands nothing. */
static bool sign_up(struct delve *delve, const char *wanted)
{
    const struct link *link = blocking_link_link(delve->blocking);
    char name[NAME_SIZE];
    char token[TOKEN_SIZE];
    link_make_token(link, token);
    if (!text_normalise_name(wanted, name, &delve->problem) ||
        !logins_set_token(link, name, token, &delve->problem))
        return false;
    if (blocking_link_create(delve->blocking, name, token, &delve->problem))
        return true;
    if (link_state(link) == LINK_READY && !logins_set_token(link, name, NULL, NULL)) {
        problem_describe(&delve->problem, "%s Its login could not be removed.",
                         delve->problem.text);
    }
    return false;
}

static bool log_in(struct delve *delve)
{
    const struct shell_flags *flags = delve->flags;
    if (blocking_link_has_login(delve->blocking, flags->name))
        return blocking_link_log_in(delve->blocking, flags->name, &delve->problem);
    if (flags->server && !flags->name)
        return problem_set(&delve->problem, "You have no Golemist in that arena. Give a --name.");
    char name[NAME_SIZE];
    const char *user = getenv("USER");
    bool is_usable = user && text_normalise_name(user, name, NULL);
    const char *wanted = flags->name ? flags->name : is_usable ? name : "Golemist";
    return blocking_link_has_login(delve->blocking, wanted)
               ? blocking_link_log_in(delve->blocking, wanted, &delve->problem)
               : sign_up(delve, wanted);
}

struct json *delve_call(struct delve *delve, const char *method, struct json *params)
{
    if (!delve->blocking) {
        /* A server that is started here must not keep one of the user's directories busy. */
        bool has_left = chdir("/") == 0 || problem_set(&delve->problem, "Cannot enter /.");
        delve->blocking =
            has_left ? blocking_link_open(delve->flags->server, &delve->problem) : NULL;
        if (!delve->blocking || !log_in(delve)) {
            json_free(params);
            return NULL;
        }
    }
    struct json *result = blocking_link_call(delve->blocking, method, params, &delve->problem);
    if (result)
        patience_renew(delve->flags);
    return result;
}

static void take_view(struct delve *delve, struct json *view)
{
    json_free(delve->view);
    delve->view = view;
    if (json_get_int(view, "depth", 0) == 0)
        delve->whereabouts.here = delve->whereabouts.home;
}

static bool was_wiped(const struct delve *delve)
{
    return strcmp(json_get_string(delve->view, "ending", ""), "wiped") == 0;
}

/* Does a request at a place, where the party is unless it has been sent home. */
static bool act_at(struct delve *delve, const struct place *place, const char *method,
                   struct json *params)
{
    struct json *view = delve_call(delve, method, params);
    if (!view)
        return false;
    char *description = place_describe(place, &delve->whereabouts.home);
    delve->whereabouts.here = *place;
    take_view(delve, view);
    say_log(view, delve->flags);
    if (was_wiped(delve))
        say(TONE_DIM, "They fell in %s.", description);
    free(description);
    return true;
}

bool delve_act(struct delve *delve, const char *method, struct json *params)
{
    struct place here = delve->whereabouts.here;
    return act_at(delve, &here, method, params);
}

bool delve_look(struct delve *delve)
{
    struct json *params = json_new_object();
    json_add_boolean(params, "shell", true);
    struct json *view = delve_call(delve, "expedition.get", params);
    if (view)
        take_view(delve, view);
    return view != NULL;
}

bool delve_walk(struct delve *delve, const struct place *goal)
{
    struct whereabouts *whereabouts = &delve->whereabouts;
    struct place place = whereabouts->here;
    while (place_step_towards(&place, goal)) {
        int depth = place_depth(&place, &whereabouts->home);
        if (depth == PLACE_MAX_DEPTH && !place_equal(&place, goal))
            continue; /* all that lies deeper is one floor */
        char hash[PLACE_HASH_SIZE];
        place_hash(&place, whereabouts->key, hash);
        struct json *params = json_new_object();
        json_add_integer(params, "depth", depth);
        json_add_string(params, "place", hash);
        json_add_string(params, "approach", shell_flags_approach(delve->flags));
        if (!act_at(delve, &place, "expedition.step", params))
            return false;
        if (was_wiped(delve))
            break;
    }
    return true;
}
