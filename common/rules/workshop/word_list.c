/* Searches a list of strings. */
#include "common/rules/workshop/word_list.h"

#include <string.h>

bool word_list_has(struct word_list list, const char *word)
{
    for (int i = 0; i < list.count; i++)
        if (strcmp(list.words[i], word) == 0)
            return true;
    return false;
}
