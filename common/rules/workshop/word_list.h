/* A borrowed list of strings: tags, or lines of text. */
#pragma once

#include <stdbool.h>

struct word_list {
    const char *const *words;
    int count;
};

bool word_list_has(struct word_list list, const char *word);
