/* What the handlers of this family share. Their context is the `struct expeditions`. */
#pragma once

#include "server/api/gate.h"
#include "server/arena/expeditions/explorers.h"

extern const struct method party_methods[];
extern const struct method gathering_methods[];
extern const struct method daily_methods[];

void call_refuse_expedition(struct call *call, enum expedition_refusal refusal);

/* The caller's record. If this returns NULL the handler is done: the call has been refused, or will
 * be retried once the record has been read. */
struct explorer *call_explorer(struct expeditions *expeditions, struct call *call);

/* The same, even where the content has no dungeon. */
struct explorer *call_explorer_record(struct expeditions *expeditions, struct call *call);

/* False, having refused the call, if the caller is in a battle or bound for one. */
bool call_is_free(struct expeditions *expeditions, struct call *call);

/* The shell's side of the methods that serve both. */
void shell_answer_get(struct explorer *explorer, struct call *call);
void shell_answer_use(struct explorer *explorer, struct call *call);
