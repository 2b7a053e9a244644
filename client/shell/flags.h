/* The flags of the shell dungeon's commands. */
#pragma once

#include "common/cli/cli.h"

struct shell_flags {
    const char *server; /* NULL: the user's own */
    const char *name;
    bool run;
    bool bribe;
    bool force;
    bool quiet;
    /* A shell's hook is calling: play in the working directory, be quick, and fail in silence. */
    bool from_shell;
    int64_t patience; /* the seconds that such a call may take */
    bool json;
    bool raw;
    const char *golem;
    int64_t count;
    struct cli_list hooks;
};

/* The `approach` of expedition.step. */
static inline const char *shell_flags_approach(const struct shell_flags *flags)
{
    return flags->force ? "force" : flags->run ? "run" : flags->bribe ? "bribe" : "fight";
}
