/* A name may hold spaces, so where it ends in "/w Old Hal psst" depends on who is online. */
#include "server/api/chat/whisper.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/api/arena/arena_methods.h"

struct hearers {
    struct account *last;
    size_t count;
    const char *message; /* what follows the last one's name */
};

static void try_name(struct accounts *accounts, const char *name, size_t length,
                     const char *message, struct hearers *hearers)
{
    char *copy = memory_copy(name, length);
    struct account *account = accounts_find_named(accounts, copy);
    free(copy);
    if (account != NULL && account->seat != NULL)
        *hearers = (struct hearers){account, hearers->count + 1, message + strspn(message, " ")};
}

static struct hearers read_name(struct accounts *accounts, const char *text)
{
    struct hearers hearers = {0};
    const char *closing_quote = text[0] == '"' ? strchr(text + 1, '"') : NULL;
    if (closing_quote != NULL) {
        try_name(accounts, text + 1, (size_t)(closing_quote - text - 1), closing_quote + 1,
                 &hearers);
        return hearers;
    }
    for (size_t length = 1; length < NAME_SIZE && text[length - 1] != '\0'; length++)
        if (text[length] == ' ' || text[length] == '\0')
            try_name(accounts, text, length, text + length, &hearers);
    return hearers;
}

struct account *whisper_find_hearer(struct accounts *accounts, struct call *call, const char **text)
{
    struct hearers hearers = {0};
    const char *to = json_get_string(call->params, "to", NULL);
    if (to != NULL)
        try_name(accounts, to, strlen(to), *text, &hearers);
    else
        hearers = read_name(accounts, *text);

    if (hearers.count == 0) {
        call_refuse(call, "no_hearer", "Nobody of that name is online, so nothing was said.");
    } else if (hearers.count > 1) {
        call_refuse(call, "no_hearer",
                    "That could mean two players. Put the name in quotes: /w \"NAME\" TEXT.");
    } else if (hearers.last == call->account) {
        call_answer_arena(call, ARENA_REFUSED_NOT_YOURSELF);
    } else {
        *text = hearers.message;
        return hearers.last;
    }
    return NULL;
}
