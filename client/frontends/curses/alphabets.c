/* A terminal tells which character was typed and never which key, so the layouts are listed. */
#include "client/frontends/curses/alphabets.h"

#include <locale.h>
#include <string.h>

#include "common/base/text.h"

#define LOWER_KEYS "qwertyuiop[]asdfghjkl;'zxcvbnm,."
#define UPPER_KEYS "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>"

/* Each letter is on the key at the same place in `keys`. A space stands for a key with none. */
static const struct {
    const char *letters;
    const char *keys;
    bool is_cyrillic;
} layouts[] = {
    {"йцукенгшщзхъфывапролджэячсмитьбю", LOWER_KEYS, true},
    {"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ", UPPER_KEYS, true},
    {"іїєІЇЄ", "s]'S}\"", true}, /* where Ukrainian differs from Russian */
    {" ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ", LOWER_KEYS, false},
    {"  ΕΡΤΥΘΙΟΠ  ΑΣΔΦΓΗΞΚΛ  ΖΧΨΩΒΝΜ", UPPER_KEYS, false},
    {"  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ", LOWER_KEYS, false},
};

/* These languages put the same letters on other keys, where a guess would give a wrong order. */
static bool has_other_cyrillic_layout(void)
{
    static const char *const languages[] = {"bg_", "mk_", "mn_", "sr_"};
    const char *locale = setlocale(LC_CTYPE, NULL);
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        if (strncmp(locale, languages[i], strlen(languages[i])) == 0)
            return true;
    return false;
}

uint32_t alphabet_latin_key(uint32_t typed)
{
    for (size_t i = 0; i < COUNT_OF(layouts) && typed > '~'; i++) {
        const char *letters = layouts[i].letters;
        for (const char *key = layouts[i].keys; *letters != '\0'; key++) {
            if ((uint32_t)text_next(&letters) == typed) {
                bool is_unsure = layouts[i].is_cyrillic && has_other_cyrillic_layout();
                return is_unsure ? typed : (uint32_t)*key;
            }
        }
    }
    return typed;
}
