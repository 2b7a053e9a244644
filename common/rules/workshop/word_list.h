/* A borrowed list of strings: tags, or lines of text. */
#pragma once

struct word_list {
    const char *const *words;
    int count;
};
