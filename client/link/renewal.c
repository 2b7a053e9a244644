/* Recognises a renewed certificate. */
#include "client/link/renewal.h"

#include <string.h>
#include <strings.h>

static const char *next_name(const char *names)
{
    names += strcspn(names, " ");
    return names + strspn(names, " ");
}

static bool holds(const char *names, const char *name, size_t length)
{
    for (; *names != '\0'; names = next_name(names))
        if (strcspn(names, " ") == length && strncasecmp(names, name, length) == 0)
            return true;
    return false;
}

bool renewal_names_include(const char *names, const char *host)
{
    return holds(names, host, strlen(host));
}

bool renewal_keeps_names(const char *old_names, const char *new_names)
{
    for (const char *name = old_names; *name != '\0'; name = next_name(name))
        if (!holds(new_names, name, strcspn(name, " ")))
            return false;
    return old_names[0] != '\0';
}
