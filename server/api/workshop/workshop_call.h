/* One call to the Workshop: the checks that every method begins with, and the ways it ends.
 *
 * A change is checked and made in one step on the loop, and saved in the change set that its reply
 * waits for. So two connections cannot spend the same gold, and a refusal leaves nothing behind. */
#pragma once

#include "common/json/json.h"
#include "common/rules/workshop/golemist.h"
#include "common/rules/workshop/refusal.h"
#include "server/api/gate.h"
#include "server/api/workshop/methods.h"

/* The families, each in its own file. A handler's context is a `struct workshop_services`. */
extern const struct method workshop_golemist_methods[];
extern const struct method workshop_transfer_methods[];
extern const struct method workshop_foundry_methods[];
extern const struct method workshop_golem_methods[];
extern const struct method workshop_shop_methods[];
extern const struct method workshop_estate_methods[];
extern const struct method workshop_loadout_methods[];
extern const struct method workshop_practice_methods[];

struct workshop_call {
    const struct workshop_services *services;
    const struct catalogue *catalogue;
    struct call *call;
    const struct json *params;
    struct golemist *golemist;
    struct golem *golem; /* the one that the parameter `golem` names, or NULL without it */
    int golem_id;        /* its id, which stays good when the golems move in memory */
    struct stats before; /* its stats as the call began */
};

/* For a call that names no golem and changes nothing. */
struct workshop_call workshop_call_begin(void *context, struct call *call);

void workshop_call_refuse(const struct workshop_call *work, enum workshop_refusal refusal);

/* Those that return false have refused the call. */
MUST_USE bool workshop_call_to_read(struct workshop_call *work, void *context, struct call *call);
MUST_USE bool workshop_call_to_change(struct workshop_call *work, void *context, struct call *call);
MUST_USE bool workshop_call_accepts(const struct workshop_call *work,
                                    enum workshop_refusal refusal);
MUST_USE bool workshop_call_read_name(const struct workshop_call *work, const char *text,
                                      char name[NAME_SIZE]);

/* workshop_call_accepts for something with a requirement, naming the tag that `golem` (or with NULL
 * the Golemist) lacks when that is the reason. */
MUST_USE bool workshop_call_accepts_tagged(const struct workshop_call *work,
                                           enum workshop_refusal refusal, const struct golem *golem,
                                           struct word_list required);

/* Saves the Golemist and replies, taking `result`; or with the golem as it is now. */
void workshop_call_commit(const struct workshop_call *work, struct json *result);
void workshop_call_commit_golem(const struct workshop_call *work, const struct golem *golem);

/* The same, with what workshop_call_add_change gives. */
void workshop_call_commit_change(const struct workshop_call *work);

/* Adds the call's golem, if it has one, with its stats before and after. Returns `result`. */
struct json *workshop_call_add_change(const struct workshop_call *work, struct json *result);
