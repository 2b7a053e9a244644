/*
 * What only this computer knows of the shell dungeon: which directory each party is in, and the key
 * that hides directories from servers. It is kept in shell.json in the user's data folder:
 *
 *     {"version": 1, "key": HEX, "parties": {"SERVER/NAME": {"here": PLACE, "before": PLACE}}}
 *
 * A PLACE is {"path", "below"}, with the path in hex, because it need not be UTF-8.
 */
#pragma once

#include "client/shell/flags.h"
#include "client/shell/place.h"

struct whereabouts {
    char *party;
    int lock;
    uint8_t key[PLACE_KEY_BYTES];
    struct place home;
    struct place here;
    struct place before; /* where `cd -` goes */
};

/* Waits until no other command is playing, and reads where the party is. Close it even on failure.
 */
MUST_USE bool whereabouts_open(struct whereabouts *whereabouts, const struct shell_flags *flags,
                               struct problem *problem);
void whereabouts_close(struct whereabouts *whereabouts);

MUST_USE bool whereabouts_save(struct whereabouts *whereabouts, struct problem *problem);

/* The file that a shell reads for its prompt, so that no prompt waits for a program. The caller
 * frees the path, which is NULL when the user has no home. */
MUST_USE char *whereabouts_prompt_path(void);

/* Puts a line in that file; or with NULL, nothing. */
void whereabouts_set_prompt(const char *piece);
