#include "common/base/spoken.h"

#include <stdio.h>
#include <string.h>

struct spoken_name spoken_name(const char *name)
{
    struct spoken_name spoken;
    const char *bracket = strrchr(name, '[');
    int digits = bracket != NULL ? (int)strspn(bracket + 1, "0123456789") : 0;
    if (digits == 0 || strcmp(bracket + 1 + digits, "]") != 0)
        snprintf(spoken.text, sizeof spoken.text, "%s", name);
    else if (strcmp(bracket, "[1]") == 0)
        snprintf(spoken.text, sizeof spoken.text, "%.*s", (int)(bracket - name), name);
    else
        snprintf(spoken.text, sizeof spoken.text, "%.*s level %.*s", (int)(bracket - name), name,
                 digits, bracket + 1);
    return spoken;
}
